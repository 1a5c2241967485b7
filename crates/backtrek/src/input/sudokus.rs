//! The inputs as sudokus, for the commands that take no other kind.

use kinds::Sudoku;
use plugin::{Entry, Puzzle, Reader};

use super::sources::Sources;
use crate::abort::Abort;
use crate::output::report_note;

pub(crate) struct Sudokus<'a> {
    sources: Sources<'a>,
    /// The input that is being read, with its name.
    current: Option<(Reader<'static, Sudoku>, String)>,
    next_index: u64,
}

impl<'a> Sudokus<'a> {
    pub(crate) fn new(sources: Sources<'a>) -> Self {
        Self { sources, current: None, next_index: 1 }
    }

    /// The next puzzle, or `None` at the end. The reader's notes are reported at once.
    pub(crate) fn next(&mut self) -> Result<Option<Entry<Sudoku>>, Abort> {
        let entry = self.read();
        self.next_index += 1;
        self.sources.check()?;
        Ok(entry)
    }

    fn read(&mut self) -> Option<Entry<Sudoku>> {
        loop {
            if let Some((reader, name)) = &mut self.current
                && let Some(entry) = reader.next()
            {
                entry.notes.iter().for_each(|note| report_note(&format!("{name}: {note}")));
                return Some(entry);
            }
            match self.sources.open_next(self.next_index)? {
                Ok(input) => {
                    let name = input.name().to_owned();
                    self.current = Some((plugin::read(input), name));
                }
                Err(error) => {
                    return Some(Entry::unreadable(self.next_index, Sudoku::kind().name, error));
                }
            }
        }
    }
}
