//! Gathers the puzzles of an input into batches.

use std::collections::VecDeque;

use super::batch::Batch;
use super::entry::Entry;
use super::reader::{Reader, Step};
use crate::dataset::{Fields, Row};

/// A part of an input.
#[non_exhaustive]
#[doc(hidden)]
pub enum Item {
    /// One puzzle, or the error in its place.
    Entry(Entry),
    /// Two or more puzzles.
    Batch(Batch),
    /// One of the [`notes`](Entry::notes) of a puzzle that follows.
    Note(String),
    /// A live source has nothing more yet, so the results so far should be written.
    Wait {
        /// Whether it has had nothing for a while.
        is_long: bool,
    },
}

/// The parts of an input, in order. [`Reader::items`] gives it.
#[doc(hidden)]
pub struct Items<'a> {
    reader: Reader<'a>,
    largest_batch: usize,
    batch: Option<Batch>,
    ready: VecDeque<Item>,
}

impl<'a> Reader<'a> {
    /// Also reports when a live source waits, and gathers the puzzles that have a
    /// [`batch_line`](crate::Puzzle::batch_line) into batches of at most `largest_batch`. With 1, there are none.
    #[doc(hidden)]
    pub fn items(self, largest_batch: usize) -> Items<'a> {
        Items { reader: self, largest_batch, batch: None, ready: VecDeque::new() }
    }
}

impl<'a> Items<'a> {
    /// The reader, which knows how far it has come.
    pub fn reader(&self) -> &Reader<'a> {
        &self.reader
    }

    /// The size of a batch that begins at this puzzle. Large batches keep a vector's lanes full, but
    /// each must stay a small part of the whole, or one thread would be left to finish alone.
    fn batch_size(&self, index: u64) -> usize {
        ((index / 16).clamp(512, 4096) as usize).min(self.largest_batch)
    }

    /// Takes the lines that the fast path finds, until a batch is complete.
    fn skim(&mut self) {
        let size = self.batch_size(self.reader.next_index());
        // A line that needs a new batch.
        let mut first = None;
        self.reader.skim(|index, line, row| match &mut self.batch {
            Some(batch) if batch.fits(line) && batch.has_room(size) => {
                batch.push(line, row);
                true
            }
            _ => {
                first = Some((index, line.to_vec(), row.map(Row::to_fields)));
                false
            }
        });
        if let Some((index, line, fields)) = first {
            let batch = self.begin_batch(self.reader.parsers().kind.name, index, &line);
            batch.push(&line, fields.as_ref().map(Fields::row));
            if self.ready.is_empty() {
                self.skim();
            }
        }
    }

    fn add(&mut self, mut entry: Entry) {
        if !entry.notes.is_empty() {
            let input = &self.reader.context().name;
            self.ready
                .extend(entry.notes.drain(..).map(|note| Item::Note(format!("{input}: {note}"))));
        }
        let line = match &entry.puzzle {
            Ok(puzzle) if self.largest_batch > 1 => puzzle.batch_line(),
            _ => None,
        };
        let Some(line) = line else {
            self.end_batch();
            return self.ready.push_back(Item::Entry(entry));
        };
        // Parsed puzzles take far more memory than lines.
        let size = self.batch_size(entry.index).min(1024);
        let batch = match &mut self.batch {
            Some(batch)
                if batch.kind() == entry.kind && batch.fits(&line) && batch.has_room(size) =>
            {
                batch
            }
            _ => self.begin_batch(entry.kind, entry.index, &line),
        };
        batch.push_parsed(&line, entry);
    }

    fn begin_batch(&mut self, kind: &'static str, index: u64, line: &[u8]) -> &mut Batch {
        self.end_batch();
        let size = self.batch_size(index);
        let (parsers, context) = (self.reader.parsers(), self.reader.context());
        self.batch.insert(Batch::new((kind, index), line, size, parsers, context))
    }

    fn end_batch(&mut self) {
        match self.batch.take() {
            Some(batch) if batch.len() > 1 => self.ready.push_back(Item::Batch(batch)),
            Some(batch) => self.ready.extend(batch.into_entries().into_iter().map(Item::Entry)),
            None => {}
        }
    }
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            if self.largest_batch > 1 {
                self.skim();
                if !self.ready.is_empty() {
                    break;
                }
            }
            match self.reader.step() {
                Step::Entry(entry) => self.add(entry),
                Step::Progress => {}
                Step::Wait { is_long } => {
                    self.end_batch();
                    self.ready.push_back(Item::Wait { is_long });
                }
                Step::End => {
                    self.end_batch();
                    break;
                }
            }
        }
        self.ready.pop_front()
    }
}
