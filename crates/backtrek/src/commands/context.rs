//! What every command works with.

use std::ops::ControlFlow;

use plugin::{Entry, Item, Printout, Registry, Settings};
use search::Cancel;

use super::flag_notes::FlagNotes;
use crate::abort::Abort;
use crate::embed::SharedMemory;
use crate::input::{self, Stream, Sudokus};
use crate::invocation::Inputs;
use crate::output::{Output, OutputGuard, report_note};

/// For a command that shows only the first puzzle.
pub(super) const MORE_PUZZLES: &str =
    "the input holds more puzzles; choose another with --puzzle N";

/// Checks that an input of `count` puzzles has the `wanted` one.
pub(super) fn check_has_puzzle(wanted: u64, count: u64) -> Result<(), Abort> {
    if count < wanted {
        return Err(Abort::Refused(format!(
            "there is no puzzle {wanted}: the input holds {count}"
        )));
    }
    Ok(())
}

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
        Stream::new(&self.inputs, &self.guard, self.registry, self.cancel, largest_batch)
    }

    pub(super) fn sudokus<'b>(&'b self, inputs: &'b Inputs) -> Sudokus<'b> {
        Sudokus::new(inputs, &self.guard, self.cancel)
    }

    /// Gives `take` the `chosen` puzzle, or else the first.
    pub(super) fn for_chosen_entry(
        &self,
        chosen: Option<u64>,
        output: &mut Output,
        mut take: impl FnMut(&Entry, &mut Output) -> Result<(), Abort>,
    ) -> Result<(), Abort> {
        let (wanted, mut last) = (chosen.unwrap_or(1), 0);
        self.for_each_entry(output, |entry, output| {
            last = entry.index;
            if entry.index == wanted || output.is_incomplete {
                take(entry, output)?;
            } else if entry.index > wanted {
                report_note(MORE_PUZZLES);
            }
            let is_done = entry.index > wanted || chosen == Some(entry.index);
            Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        check_has_puzzle(wanted, last)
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
