//! The inputs as sudokus, for the commands that take no other kind.

use std::ffi::OsString;
use std::slice;

use kinds::Sudoku;
use plugin::{Entry, Puzzle, Reader};
use search::Cancel;

use super::{described, source};
use crate::abort::Abort;
use crate::invocation::Inputs;
use crate::output::{OutputGuard, report_note};

pub(crate) struct Sudokus<'a> {
    inputs: &'a Inputs,
    guard: &'a OutputGuard,
    cancel: &'a Cancel,
    unopened: slice::Iter<'a, OsString>,
    /// The input that is being read, with its name.
    current: Option<(Reader<'static, Sudoku>, String)>,
    next_index: u64,
}

impl<'a> Sudokus<'a> {
    pub(crate) fn new(inputs: &'a Inputs, guard: &'a OutputGuard, cancel: &'a Cancel) -> Self {
        Self { inputs, guard, cancel, unopened: inputs.names.iter(), current: None, next_index: 1 }
    }

    /// The next puzzle, or `None` at the end. The reader's notes are reported at once.
    pub(crate) fn next(&mut self) -> Result<Option<Entry<Sudoku>>, Abort> {
        let entry = self.read();
        self.next_index += 1;
        self.guard.check()?;
        if self.cancel.is_cancelled() { Err(Abort::Interrupted) } else { Ok(entry) }
    }

    fn read(&mut self) -> Option<Entry<Sudoku>> {
        loop {
            if let Some((reader, name)) = &mut self.current
                && let Some(entry) = reader.next()
            {
                entry.notes.iter().for_each(|note| report_note(&format!("{name}: {note}")));
                return Some(entry);
            }
            let input =
                match source::open(self.unopened.next()?, self.inputs.kind.is_some(), self.guard) {
                    Ok(input) => described(input, self.inputs)
                        .first_index(self.next_index)
                        .cancel(self.cancel),
                    Err(error) => {
                        return Some(Entry::unreadable(
                            self.next_index,
                            Sudoku::kind().name,
                            error,
                        ));
                    }
                };
            let name = input.name().to_owned();
            self.current = Some((plugin::read(input), name));
        }
    }
}
