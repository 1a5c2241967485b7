//! The iterator over the puzzles of an input.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use super::documents::DocumentReader;
use super::entry::Entry;
use super::kinds::{Kinds, unknown_kind};
use super::parsers::Parsers;
use super::records::{Record, RecordReader};
use super::select::{Selector, Syntax};
use crate::any::AnyPuzzle;
use crate::dataset::Row;
use crate::input::{ColumnChoice, Context, Input, InputError, LineReader, Lines, Next, Text, fold};
use crate::puzzle::Puzzle;
use crate::yaml::{Document, Splitter};

/// The most notes that one input gets, which keeps the memory bounded.
const MAX_NOTES: usize = 1000;

/// Reads the puzzles of one kind, as their own type. That is also the way to test a kind's reader.
///
/// ```
/// # use plugin::*;
/// # #[derive(serde::Deserialize)]
/// # struct Doubling { target: u32 }
/// # impl Puzzle for Doubling {
/// #     fn kind() -> Kind { Kind::new("doubling", "") }
/// #     fn from_yaml(document: &Document) -> Result<Self, InputError> { document.parse() }
/// #     fn search(&self, task: Task) -> Done {
/// #         let problem = search::from_fn(|&n: &u32| [(n + 1, 1), (n * 2, 1)], |&n| n == self.target);
/// #         task.search(problem, 1, &u32::to_string)
/// #     }
/// # }
/// let input = Input::new("two.yaml", "target: 6\n---\ntarget: six".as_bytes());
/// let mut puzzles = plugin::read::<Doubling>(input).map(|entry| entry.puzzle);
/// assert_eq!(puzzles.next().unwrap()?.target, 6);
/// assert_eq!(puzzles.next().unwrap().err().unwrap().place().unwrap().line, 3);
/// # Ok::<(), InputError>(())
/// ```
pub fn read<P: Puzzle>(input: Input<'_>) -> Reader<'_, P> {
    let parsers = Arc::new(Parsers::of::<P>());
    Reader::new(input, Kinds::new(vec![parsers.clone()], parsers), |puzzle| {
        (puzzle.name(), puzzle.notes())
    })
}

/// The puzzles of an input, in order. They are read as they are asked for.
#[must_use = "nothing is read until the puzzles are asked for"]
pub struct Reader<'a, T = AnyPuzzle> {
    lines: Lines<'a>,
    context: Context,
    kinds: Kinds<T>,
    describe: Describe<T>,
    /// The notes that were given so far.
    noted: HashSet<String>,
    /// The kind of a text, or of the documents that name none.
    parsers: Arc<Parsers<T>>,
    state: State<T>,
    ready: VecDeque<Entry<T>>,
    first_index: u64,
    next_index: u64,
}

/// Gives a puzzle's name and notes.
type Describe<T> = fn(&T) -> (Option<String>, Vec<String>);

enum State<T> {
    /// With the kind and the columns that the user named.
    Start(Option<String>, ColumnChoice),
    Documents(Splitter),
    Lines(Box<dyn LineReader<T>>),
    Records(Box<RecordReader<T>>),
    /// The kind has no line reader, and takes the whole text at once.
    Whole,
    Ended,
}

/// The result of one step of reading.
pub(super) enum Step<T> {
    Entry(Entry<T>),
    /// Something was read, and no puzzle is complete yet.
    Progress,
    Wait {
        is_long: bool,
    },
    End,
}

impl<'a, T> Reader<'a, T> {
    pub(crate) fn new(input: Input<'a>, kinds: Kinds<T>, describe: Describe<T>) -> Self {
        let Input { bytes, kind, first_index, columns, context } = input;
        Self {
            lines: Lines::new(bytes, &context.cancel),
            context,
            parsers: kinds.default.clone(),
            kinds,
            describe,
            noted: HashSet::new(),
            state: State::Start(kind, columns),
            ready: VecDeque::new(),
            first_index,
            next_index: first_index,
        }
    }

    /// The bytes that the puzzles so far took, for a progress bar. If an input was read whole, each
    /// puzzle counts for an equal share.
    #[doc(hidden)]
    pub fn position(&self) -> u64 {
        let (all, waiting) = (self.next_index - self.first_index, self.ready.len() as u64);
        match self.state {
            State::Ended if all > 0 => self.lines.position() / all * (all - waiting),
            _ => self.lines.position(),
        }
    }

    /// The index that the puzzle after all those read so far gets.
    #[doc(hidden)]
    pub fn next_index(&self) -> u64 {
        self.next_index
    }

    pub(super) fn step(&mut self) -> Step<T> {
        if let Some(entry) = self.ready.pop_front() {
            return Step::Entry(entry);
        }
        if let State::Ended = self.state {
            return Step::End;
        }
        match self.read_more() {
            // Puzzles that a pause completed come first, and the source reports the pause again.
            Ok(Next::Drained | Next::Paused) if !self.ready.is_empty() => {}
            Ok(Next::Drained) => return Step::Wait { is_long: false },
            Ok(Next::Paused) => return Step::Wait { is_long: true },
            Ok(Next::Ready) => {}
            Ok(Next::End) if self.next_index > self.first_index => self.state = State::Ended,
            Ok(Next::End) => self.fail(self.no_puzzle()),
            Err(error) => self.fail(error),
        }
        Step::Progress
    }

    /// The kind of the text, or of the documents that name none.
    pub(super) fn parsers(&self) -> &Arc<Parsers<T>> {
        &self.parsers
    }

    pub(super) fn context(&self) -> &Context {
        &self.context
    }

    /// Gives `take` each batch line that the fast path finds in the buffered input, with its index
    /// and its record, until `take` returns false.
    pub(super) fn skim(&mut self, mut take: impl FnMut(u64, &[u8], Option<Row<'_>>) -> bool) {
        let (mut wants_more, index) = (self.ready.is_empty(), &mut self.next_index);
        let mut found = |puzzle: &[u8], row: Option<Row<'_>>| {
            *index += 1;
            take(*index - 1, puzzle, row)
        };
        match &mut self.state {
            State::Lines(reader) => self.lines.take_raw(|line| {
                if wants_more && let Some(puzzle) = reader.skim(line) {
                    wants_more = found(puzzle, None);
                    return true;
                }
                false
            }),
            State::Records(reader) => self.lines.take_raw(|line| {
                wants_more && reader.skim(line, |puzzle, row| wants_more = found(puzzle, row))
            }),
            _ => {}
        }
    }

    fn read_more(&mut self) -> Result<Next, InputError> {
        match &mut self.state {
            State::Start(kind, columns) => {
                let (kind, columns) = (kind.take(), std::mem::take(columns));
                self.state = self.start(kind.as_deref(), &columns)?;
                Ok(Next::Ready)
            }
            State::Documents(splitter) => {
                splitter.check_size()?;
                let next = self.lines.advance()?;
                let (number, line) = self.lines.current();
                let documents = match next {
                    Next::Ready => splitter.read_line(number, line),
                    Next::Drained => Vec::new(),
                    Next::Paused => splitter.pause(),
                    Next::End => splitter.finish(),
                };
                self.add_documents(&documents);
                Ok(next)
            }
            State::Lines(reader) => {
                let Some(next) = self.lines.advance_if_buffered()? else { return Ok(Next::Ready) };
                let (number, line) = self.lines.current();
                let puzzles = match next {
                    Next::Ready => reader.read_line(number, &fold(line)),
                    Next::Drained => Vec::new(),
                    Next::Paused => reader.pause(),
                    Next::End => reader.finish(),
                };
                if !puzzles.is_empty() {
                    self.add_puzzles(puzzles);
                }
                Ok(next)
            }
            State::Records(reader) => {
                let Some(next) = self.lines.advance_if_buffered()? else { return Ok(Next::Ready) };
                let (number, line) = self.lines.current();
                let records = match next {
                    Next::Ready => reader.read_line(number, line)?,
                    Next::Drained => Vec::new(),
                    Next::Paused | Next::End => reader.settle(next == Next::End),
                };
                self.add_records(records);
                Ok(next)
            }
            State::Whole => self.read_whole(),
            State::Ended => Ok(Next::End),
        }
    }

    fn read_whole(&mut self) -> Result<Next, InputError> {
        let text = Text::read(&mut self.lines, &self.context)?;
        let mut puzzles = (self.parsers.from_text)(&text);
        if self.stated().is_none() && puzzles.iter().all(Result::is_err) {
            let kind = self.parsers.kind.name;
            let hint = format!("this was taken for a {kind} puzzle, and --kind names another");
            let with_hint =
                |puzzle: Result<T, InputError>| puzzle.map_err(|error| error.more_help(&hint));
            puzzles = puzzles.into_iter().map(with_hint).collect();
        }
        self.add_puzzles(puzzles);
        Ok(Next::End)
    }

    fn start(
        &mut self,
        kind: Option<&str>,
        columns: &ColumnChoice,
    ) -> Result<State<T>, InputError> {
        self.kinds.check_names(&self.context.options)?;
        self.kinds.forced = kind.map(|name| self.kinds.named(name)).transpose()?;
        self.parsers = self.stated().unwrap_or(&self.kinds.default).clone();
        let (kinds, context) = (&self.kinds, &self.context);
        let syntax;
        (self.parsers, syntax) = Selector { kinds, columns, context }.select(&mut self.lines)?;
        let state = match syntax {
            Syntax::Yaml => return Ok(State::Documents(Splitter::new(context))),
            Syntax::Text(start) => {
                (self.parsers.line_reader)(&start).map_or(State::Whole, State::Lines)
            }
            Syntax::Records(layout) => {
                self.lines.is_verbatim = true;
                State::Records(Box::new(RecordReader::new(layout, columns, &self.parsers, context)))
            }
        };
        context.options.check(&self.parsers.kind.options).map_err(InputError::new)?;
        Ok(state)
    }

    fn stated(&self) -> Option<&Arc<Parsers<T>>> {
        self.kinds.stated(&self.context.ending())
    }

    fn no_puzzle(&self) -> InputError {
        match self.stated() {
            _ if self.lines.position() == 0 => InputError::new("there is no puzzle in this input"),
            Some(stated) => {
                InputError::new(format!("there is no {} puzzle in this input", stated.kind.name))
                    .help("for another kind of puzzle, say --kind; `backtrek list` names them")
            }
            None => unknown_kind(),
        }
    }

    fn add_documents(&mut self, documents: &[Document]) {
        for document in documents {
            let reader = DocumentReader {
                kinds: &self.kinds,
                context: &self.context,
                stated: self.stated(),
            };
            self.add(reader.read(document, self.next_index));
        }
    }

    fn add_records(&mut self, records: Vec<Record<T>>) {
        for (puzzle, fields) in records {
            self.add(Entry {
                fields,
                ..Entry::new(self.next_index, self.parsers.kind.name, puzzle)
            });
        }
    }

    fn add_puzzles(&mut self, puzzles: Vec<Result<T, InputError>>) {
        for puzzle in puzzles {
            let (index, kind) = (self.next_index, self.parsers.kind.name);
            self.add(Entry::new(index, kind, puzzle));
        }
    }

    fn fail(&mut self, error: InputError) {
        self.add(Entry::unreadable(self.next_index, self.parsers.kind.name, error));
        self.state = State::Ended;
    }

    fn add(&mut self, mut entry: Entry<T>) {
        match entry.puzzle {
            Ok(ref puzzle) => {
                let (name, mut notes) = (self.describe)(puzzle);
                notes
                    .retain(|note| self.noted.len() < MAX_NOTES && self.noted.insert(note.clone()));
                (entry.name, entry.notes) = (entry.name.or(name), notes);
            }
            Err(error) => entry.puzzle = Err(error.in_file(self.context.name.clone())),
        }
        self.next_index += 1;
        self.ready.push_back(entry);
    }
}

impl<T> Iterator for Reader<'_, T> {
    type Item = Entry<T>;

    fn next(&mut self) -> Option<Entry<T>> {
        loop {
            match self.step() {
                Step::Entry(entry) => return Some(entry),
                Step::End => return None,
                Step::Progress | Step::Wait { .. } => {}
            }
        }
    }
}
