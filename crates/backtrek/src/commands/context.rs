//! What every command works with.

use std::ops::ControlFlow;

use plugin::{Entry, Item, Printout, Registry, Settings};
use search::Cancel;

use super::choice::Choice;
use super::flag_notes::FlagNotes;
use crate::abort::Abort;
use crate::embed::SharedMemory;
use crate::input::{self, Sources, Stream, Sudokus};
use crate::invocation::Inputs;
use crate::output::{Output, OutputGuard};

pub(super) struct Context<'a> {
    pub(super) registry: &'a Registry,
    pub(super) cancel: &'a Cancel,
    pub(super) inputs: Inputs,
    pub(super) guard: OutputGuard,
    pub(super) settings: Settings,
    pub(super) memory: SharedMemory,
    pub(super) flag_notes: FlagNotes,
}

impl Context<'_> {
    pub(super) fn stream(&self, largest_batch: usize) -> Stream<'_> {
        Stream::new(
            Sources::new(&self.inputs, &self.guard, self.cancel),
            self.registry,
            largest_batch,
        )
    }

    pub(super) fn sudokus<'b>(&'b self, inputs: &'b Inputs) -> Sudokus<'b> {
        Sudokus::new(Sources::new(inputs, &self.guard, self.cancel))
    }

    /// Gives `take` the `chosen` puzzle, or else the first.
    pub(super) fn for_chosen_entry(
        &self,
        chosen: Option<u64>,
        output: &mut Output,
        mut take: impl FnMut(&Entry, &mut Output) -> Result<(), Abort>,
    ) -> Result<(), Abort> {
        let mut choice = Choice::new(chosen);
        self.for_each_entry(output, |entry, output| {
            if choice.takes(entry) {
                take(entry, output)?;
            }
            Ok(if choice.is_done() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        choice.finish()
    }

    /// Gives `each` the puzzles one at a time, on this thread, until it breaks.
    pub(super) fn for_each_entry(
        &self,
        output: &mut Output,
        mut each: impl FnMut(&Entry, &mut Output) -> Result<ControlFlow<()>, Abort>,
    ) -> Result<(), Abort> {
        let mut stream = self.stream(1);
        while let Some(item) = stream.next()? {
            for note in self.flag_notes.notes(&item) {
                output.put(Printout::of_note(note))?;
            }
            let entry = match item {
                Item::Entry(entry) => entry,
                Item::Note(note) => {
                    output.put(Printout::of_note(note))?;
                    continue;
                }
                _ => continue,
            };
            output.is_incomplete |= input::ends_input(&entry);
            if each(&entry, output)?.is_break() {
                break;
            }
            output.show_progress(stream.position());
            output.flush()?;
        }
        Ok(())
    }
}
