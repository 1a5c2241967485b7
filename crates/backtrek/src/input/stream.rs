//! The inputs as one stream of puzzles of any kind.

use plugin::{Entry, Item, Items, Registry};

use super::sources::Sources;
use crate::abort::Abort;

/// The puzzles of all the inputs, in order.
pub(crate) struct Stream<'a> {
    sources: Sources<'a>,
    registry: &'a Registry,
    largest_batch: usize,
    current: Option<Items<'static>>,
    /// The index of the current input's first puzzle.
    first_index: u64,
    /// The size of the inputs before the current one.
    earlier_bytes: u64,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(sources: Sources<'a>, registry: &'a Registry, largest_batch: usize) -> Self {
        Self { sources, registry, largest_batch, current: None, first_index: 1, earlier_bytes: 0 }
    }

    /// The next item, or `None` at the end.
    pub(crate) fn next(&mut self) -> Result<Option<Item>, Abort> {
        let item = self.read();
        self.sources.check()?;
        Ok(item)
    }

    /// How many bytes the items so far took.
    pub(crate) fn position(&self) -> u64 {
        self.earlier_bytes + self.current.as_ref().map_or(0, |items| items.reader().position())
    }

    fn read(&mut self) -> Option<Item> {
        loop {
            if let Some(item) = self.current.as_mut().and_then(Iterator::next) {
                return Some(item);
            }
            self.earlier_bytes = self.position();
            if let Some(ended) = self.current.take() {
                self.first_index = ended.reader().next_index();
            }
            match self.sources.open_next(self.first_index)? {
                Ok(input) => {
                    self.current = Some(self.registry.read(input).items(self.largest_batch))
                }
                Err(error) => {
                    let kind = self.registry.kind(self.sources.kind()).map_or("", |kind| kind.name);
                    let entry = Entry::unreadable(self.first_index, kind, error);
                    self.first_index += 1;
                    return Some(Item::Entry(entry));
                }
            }
        }
    }
}
