//! From the inputs named on the command line to one stream of puzzles.

mod pipe;
mod source;
mod sudokus;

use std::ffi::OsString;
use std::slice;

use plugin::{Entry, Input, Item, Items, Registry};
use search::Cancel;
pub(crate) use sudokus::Sudokus;

use crate::abort::Abort;
use crate::invocation::Inputs;
use crate::output::OutputGuard;

/// The puzzles of all the inputs, in order.
pub(crate) struct Stream<'a> {
    inputs: &'a Inputs,
    guard: &'a OutputGuard,
    registry: &'a Registry,
    cancel: &'a Cancel,
    largest_batch: usize,
    unopened: slice::Iter<'a, OsString>,
    current: Option<Items<'static>>,
    /// The index of the current input's first puzzle, and the bytes of the inputs before it.
    first_index: u64,
    earlier_bytes: u64,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(
        inputs: &'a Inputs,
        guard: &'a OutputGuard,
        registry: &'a Registry,
        cancel: &'a Cancel,
        largest_batch: usize,
    ) -> Self {
        let unopened = inputs.names.iter();
        Self {
            inputs,
            guard,
            registry,
            cancel,
            largest_batch,
            unopened,
            current: None,
            first_index: 1,
            earlier_bytes: 0,
        }
    }

    /// The next item, or `None` at the end.
    pub(crate) fn next(&mut self) -> Result<Option<Item>, Abort> {
        let item = self.read();
        self.guard.check()?;
        if self.cancel.is_cancelled() { Err(Abort::Interrupted) } else { Ok(item) }
    }

    /// The bytes that the items so far took.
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
            let kind = self.inputs.kind.as_deref();
            let input = match source::open(self.unopened.next()?, kind.is_some(), self.guard) {
                Ok(input) => input,
                Err(error) => {
                    let kind = self.registry.kind(kind).map_or("", |kind| kind.name);
                    self.first_index += 1;
                    return Some(Item::Entry(Entry::unreadable(self.first_index - 1, kind, error)));
                }
            };
            let input = described(input, self.inputs).first_index(self.first_index);
            self.current =
                Some(self.registry.read(input.cancel(self.cancel)).items(self.largest_batch));
        }
    }
}

/// The input with what the flags say about it.
fn described(mut input: Input<'static>, inputs: &Inputs) -> Input<'static> {
    if let Some(kind) = &inputs.kind {
        input = input.kind(kind);
    }
    if let Some(column) = &inputs.column {
        input = input.column(column);
    }
    if let Some(answers) = &inputs.answers {
        input = input.answers(answers);
    }
    if inputs.keeps_fields {
        input = input.keep_fields();
    }
    input.options(inputs.options.clone())
}

/// The size of all the inputs, if they are all files.
pub(crate) fn total_bytes(inputs: &Inputs) -> Option<u64> {
    let size =
        |name| std::fs::metadata(name).ok().filter(|file| file.is_file()).map(|file| file.len());
    inputs.names.iter().map(size).sum()
}

/// Whether the entry stands for the rest of an input that could not be read.
pub(crate) fn ends_input<P>(entry: &Entry<P>) -> bool {
    entry.puzzle.as_ref().is_err_and(|error| error.ends_input())
}
