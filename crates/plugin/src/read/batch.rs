//! Consecutive puzzles of one kind, as the lines that a batch solver takes.

use std::iter::Peekable;
use std::sync::Arc;
use std::vec;

use super::entry::Entry;
use super::parsers::Parsers;
use crate::any::AnyPuzzle;
use crate::dataset::{Columns, Fields, Row, Values};
use crate::input::{Context, InputError, LineReader, Text};

/// Consecutive puzzles that a [`BatchSolver`](crate::BatchSolver) can take together.
#[doc(hidden)]
pub struct Batch {
    kind: &'static str,
    first_index: u64,
    /// The length of each line, with its `\n`.
    width: usize,
    lines: Vec<u8>,
    /// The puzzles that were parsed, in order. The others were skimmed, and exist only as lines.
    parsed: Vec<Entry>,
    records: Records,
    /// What reads a skimmed line again.
    parsers: Arc<Parsers<AnyPuzzle>>,
    context: Context,
}

/// The record of each puzzle, if they are from a data set whose fields are kept.
#[derive(Default)]
pub(crate) struct Records {
    columns: Option<Arc<Columns>>,
    values: Values,
}

impl Records {
    /// The record of the puzzle at this place in the batch.
    #[inline]
    pub(crate) fn get(&self, place: usize) -> Option<Row<'_>> {
        Some(Row::new(self.columns.as_ref()?, &self.values, place))
    }
}

/// A batch, taken apart.
pub(crate) struct Parts {
    /// The length of a line with its `\n`.
    pub(crate) width: usize,
    pub(crate) lines: Vec<u8>,
    pub(crate) members: Members,
    pub(crate) records: Records,
}

/// One puzzle of a batch.
pub(crate) enum Member {
    Parsed(Entry),
    Skimmed { index: u64 },
}

/// The puzzles of a batch, in order.
pub(crate) struct Members {
    indices: std::ops::Range<u64>,
    parsed: Peekable<vec::IntoIter<Entry>>,
    parsers: Arc<Parsers<AnyPuzzle>>,
    context: Context,
    reader: Option<Box<dyn LineReader<AnyPuzzle>>>,
}

impl Batch {
    /// An empty batch, with room for `size` puzzles whose lines are as long as `line`.
    pub(super) fn new(
        (kind, first_index): (&'static str, u64),
        line: &[u8],
        size: usize,
        parsers: &Arc<Parsers<AnyPuzzle>>,
        context: &Context,
    ) -> Self {
        let width = line.len() + 1;
        Self {
            kind,
            first_index,
            width,
            lines: Vec::with_capacity(width * size),
            parsed: Vec::new(),
            records: Records::default(),
            parsers: parsers.clone(),
            context: context.clone(),
        }
    }

    /// The name of the puzzles' kind.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The puzzles one by one.
    pub fn into_entries(self) -> Vec<Entry> {
        let Parts { width, lines, mut members, records } = self.into_parts();
        let entry = |(place, line)| {
            members.next().map(|member| members.entry(member, line, records.get(place)))
        };
        lines.chunks(width).enumerate().filter_map(entry).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len() / self.width
    }

    pub(super) fn has_room(&self, size: usize) -> bool {
        self.lines.len() < size * self.width
    }

    pub(super) fn fits(&self, line: &[u8]) -> bool {
        line.len() + 1 == self.width
    }

    #[inline]
    pub(super) fn push(&mut self, line: &[u8], row: Option<Row<'_>>) {
        self.lines.extend_from_slice(line);
        self.lines.push(b'\n');
        if let Some(row) = row {
            self.records.columns.get_or_insert_with(|| row.columns.clone());
            row.append_to(&mut self.records.values);
        }
    }

    pub(super) fn push_parsed(&mut self, line: &[u8], entry: Entry) {
        self.push(line, entry.fields.as_ref().map(Fields::row));
        self.parsed.push(entry);
    }

    pub(crate) fn is_all_skimmed(&self) -> bool {
        self.parsed.is_empty()
    }

    pub(crate) fn into_parts(self) -> Parts {
        let indices = self.first_index..self.first_index + self.len() as u64;
        let Self { width, lines, parsed, records, parsers, context, .. } = self;
        let parsed = parsed.into_iter().peekable();
        let members = Members { indices, parsed, parsers, context, reader: None };
        Parts { width, lines, members, records }
    }
}

impl Members {
    /// The member as an entry. `line` is its line, unsolved.
    pub(crate) fn entry(&mut self, member: Member, line: &[u8], row: Option<Row<'_>>) -> Entry {
        match member {
            Member::Parsed(entry) => entry,
            Member::Skimmed { index } => {
                let entry = Entry::new(index, self.parsers.kind.name, self.parse(line));
                Entry { fields: row.map(Row::to_fields), ..entry }
            }
        }
    }

    fn parse(&mut self, line: &[u8]) -> Result<AnyPuzzle, InputError> {
        let line = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(line));
        if self.reader.is_none() {
            self.reader = (self.parsers.line_reader)(&Text::new(&line, &self.context));
        }
        let puzzle = self.reader.as_mut().and_then(|reader| reader.read_line(1, &line).pop());
        puzzle.unwrap_or_else(|| {
            let message =
                format!("the {} reader skimmed a line that it cannot read", self.parsers.kind.name);
            Err(InputError::new(message).in_file(self.context.name.clone()))
        })
    }
}

impl Iterator for Members {
    type Item = Member;

    #[inline]
    fn next(&mut self) -> Option<Member> {
        let index = self.indices.next()?;
        if self.parsed.peek().is_some_and(|entry| entry.index == index) {
            return self.parsed.next().map(Member::Parsed);
        }
        Some(Member::Skimmed { index })
    }
}
