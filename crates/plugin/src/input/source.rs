//! An input: its bytes, and what the user said about them.

use std::fmt;
use std::io::Read;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use search::Cancel;

use super::error::InputError;
use crate::options::Options;

/// Opens a file by its name, relative to the input that mentions it.
type Opener = dyn Fn(&str) -> Result<Input<'static>, InputError> + Send + Sync + RefUnwindSafe;

/// Bytes to read puzzles from: UTF-8, UTF-16 or Windows-1252, with any line ends.
///
/// ```
/// use plugin::Input;
///
/// let input = Input::new("week 3.txt", "867254301".as_bytes()).kind("tiles");
/// ```
///
/// A live source, such as a pipe, can fail a read with [`WouldBlock`](std::io::ErrorKind::WouldBlock)
/// to say that it has nothing more yet, and with [`TimedOut`](std::io::ErrorKind::TimedOut) to say
/// that it has had nothing for a while. The puzzles so far are then given out, and it is read again.
#[must_use]
pub struct Input<'a> {
    pub(crate) bytes: Box<dyn Read + 'a>,
    pub(crate) kind: Option<String>,
    pub(crate) first_index: u64,
    pub(crate) columns: ColumnChoice,
    pub(crate) context: Context,
}

/// What the user said about the columns of a data set.
#[derive(Default)]
pub(crate) struct ColumnChoice {
    pub(crate) puzzle: Option<String>,
    pub(crate) answer: Option<String>,
    pub(crate) keeps_fields: bool,
}

/// What a kind's reader may need to know about the input that a text came from.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) name: Arc<str>,
    pub(crate) options: Arc<Options>,
    pub(crate) cancel: Cancel,
    pub(crate) opener: Option<Arc<Opener>>,
}

impl<'a> Input<'a> {
    /// An input that messages call `name`. If that has a file ending, it may tell the kind.
    pub fn new(name: &str, bytes: impl Read + 'a) -> Self {
        let (options, cancel) = (Arc::default(), Cancel::new());
        let context = Context { name: name.into(), options, cancel, opener: None };
        let columns = ColumnChoice::default();
        Self { bytes: Box::new(bytes), kind: None, first_index: 1, columns, context }
    }

    /// Says what kind of puzzle it holds.
    pub fn kind(self, kind: &str) -> Self {
        Self { kind: Some(kind.to_owned()), ..self }
    }

    /// Says that it is a data set, with a puzzle in this CSV column or JSON key of each record. A
    /// number from 1 names a column too.
    ///
    /// ```
    /// let input = plugin::Input::new("boards.csv", "id,board\n7,867254301".as_bytes()).column("board");
    /// ```
    pub fn column(mut self, name: &str) -> Self {
        self.columns.puzzle = Some(name.to_owned());
        self
    }

    /// Says which column of a data set holds the answers that a check is to grade.
    pub fn answers(mut self, name: &str) -> Self {
        self.columns.answer = Some(name.to_owned());
        self
    }

    /// Keeps the [`fields`](crate::Entry::fields) of a data set's records, even if no column is named.
    pub fn keep_fields(mut self) -> Self {
        self.columns.keeps_fields = true;
        self
    }

    /// Sets the kinds' own options.
    pub fn options(mut self, options: Options) -> Self {
        self.context.options = Arc::new(options);
        self
    }

    /// Numbers its puzzles from `index` and not from 1, because other inputs came before it.
    #[doc(hidden)]
    pub fn first_index(self, index: u64) -> Self {
        Self { first_index: index, ..self }
    }

    /// Ends the reading with an error once `cancel` is cancelled.
    pub fn cancel(mut self, cancel: &Cancel) -> Self {
        self.context.cancel = cancel.clone();
        self
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.context.name
    }

    /// Lets the input refer to other files, as a scenario does to its map. `open` gets their names.
    pub fn beside(
        mut self,
        open: impl Fn(&str) -> Result<Input<'static>, InputError>
        + Send
        + Sync
        + RefUnwindSafe
        + 'static,
    ) -> Self {
        self.context.opener = Some(Arc::new(open));
        self
    }
}

impl Context {
    /// The file's ending, in lower case and without the dot.
    pub(crate) fn ending(&self) -> String {
        let ending = std::path::Path::new(&*self.name).extension();
        ending.unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("name", &self.name).finish_non_exhaustive()
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.context.name).finish_non_exhaustive()
    }
}
