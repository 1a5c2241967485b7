//! A whole input in a kind's own text format.

use search::Cancel;

use super::error::InputError;
use super::lines::Lines;
use super::listing::Listing;
use super::normalise::fold;
use super::source::{Context, Input};
use crate::options::Options;

/// Enough for the largest map.
const MAX_TEXT: usize = 128 << 20;

/// An input that is not YAML: decoded, with plain spaces and digits, and `\n` after each line.
#[derive(Debug)]
pub struct Text {
    listing: Listing,
    /// The text before it was folded, if that changed it.
    written: Option<String>,
    context: Context,
}

impl Input<'_> {
    /// The input as text that reads the same: decoded, with plain spaces and `\n` after each line.
    ///
    /// # Errors
    /// If it is not text, or is larger than 128 MiB.
    #[doc(hidden)]
    pub fn into_text(self) -> Result<String, InputError> {
        let Self { bytes, context, .. } = self;
        let text = Text::read(&mut Lines::new(bytes, &context.cancel), &context);
        Ok(text.map_err(|error| error.in_file(context.name.clone()))?.as_written().to_owned())
    }
}

impl Text {
    pub(crate) fn new(text: &str, context: &Context) -> Self {
        let listing = Listing::new(&context.name, (1, 1), "");
        let mut new = Self { listing, written: None, context: context.clone() };
        for line in text.lines() {
            new.push(line);
        }
        new
    }

    fn push(&mut self, line: &str) {
        let folded = fold(line);
        if self.written.is_none() && folded != line {
            self.written = Some(self.listing.as_str().to_owned());
        }
        if let Some(written) = &mut self.written {
            written.extend([line, "\n"]);
        }
        self.listing.push(&folded);
    }

    /// Reads all the remaining lines.
    pub(crate) fn read(lines: &mut Lines<'_>, context: &Context) -> Result<Self, InputError> {
        let mut text = Self::new("", context);
        while lines.wait_for_line()? {
            text.push(lines.current().1);
            if text.listing.bytes() > MAX_TEXT {
                let error = InputError::new("this input is larger than 128 MiB");
                return Err(error.help("split it into several files"));
            }
        }
        Ok(text)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        self.listing.as_str()
    }

    /// The same lines without [folding](crate::fold), for a format that holds names.
    pub fn as_written(&self) -> &str {
        self.written.as_deref().unwrap_or(self.as_str())
    }

    /// The flag that cancels the run, which a slow reader should watch.
    pub fn cancel(&self) -> &Cancel {
        &self.context.cancel
    }

    /// The values of the kind's own options.
    pub fn options(&self) -> &Options {
        &self.context.options
    }

    /// An error at this line and column of the text, both counted from 1.
    pub fn error(&self, line: usize, column: usize, message: impl ToString) -> InputError {
        self.listing.error(line, column, message)
    }

    /// An error at this byte of the text.
    pub fn error_at(&self, offset: usize, message: impl ToString) -> InputError {
        self.listing.error_at(offset, message)
    }

    /// Reads another file, whose name is relative to this one's folder.
    ///
    /// # Errors
    /// If there is no such file, or it is not text.
    pub fn read_beside(&self, name: &str) -> Result<Self, InputError> {
        let Some(open) = &self.context.opener else {
            return Err(InputError::new("other files cannot be opened here").in_file(name));
        };
        let Input { bytes, context, .. } = open(name)?;
        let context =
            Context { name: context.name, opener: context.opener, ..self.context.clone() };
        Self::read(&mut Lines::new(bytes, &context.cancel), &context)
            .map_err(|error| error.in_file(context.name.clone()))
    }
}
