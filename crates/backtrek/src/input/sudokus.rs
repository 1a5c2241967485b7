//! Streaming sudokus that are written as text, with a short cut for plain lines.

use std::sync::Arc;

use sudoku::text::{Alphabet, Form, Parsed, ReadError, Reader};

use super::lines::{Halt, Lines, Next};
use super::{InputError, Item, PlainLines, Stream, clean};
use crate::kinds::Sudoku;
use crate::status::Abort;

/// How many plain lines are handed on together. Large batches keep the vector lanes full, but each
/// must stay a small part of the whole, or one thread would be left to finish alone.
fn batch_size(puzzles_so_far: u64) -> usize {
    (puzzles_so_far / 16).clamp(512, 4096) as usize
}

/// What the flags say about how sudokus are written.
#[derive(Clone, Debug)]
pub(super) struct SudokuSettings {
    pub(super) alphabet: Option<Alphabet>,
    pub(super) form: Option<Form>,
}

impl SudokuSettings {
    pub(super) fn reader(&self) -> Reader {
        let reader = self.alphabet.iter().cloned().fold(Reader::new(), Reader::alphabet);
        self.form.into_iter().fold(reader, Reader::form)
    }
}

impl Stream<'_, '_> {
    pub(super) fn read_sudokus(&mut self, lines: &mut Lines) -> Result<(), Halt> {
        let (mut reader, file) = (self.settings.reader(), lines.name.clone());
        loop {
            while self.plain_lines && reader.is_between_puzzles() {
                let plain = lines.take_plain(batch_size(self.count), is_plain);
                if plain.is_empty() {
                    break;
                }
                reader.skip_puzzle();
                let first_index = self.count + 1;
                self.count += plain.len() as u64;
                (self.take)(Item::Lines(PlainLines {
                    first_index,
                    lines: plain,
                    bytes: lines.take_progress(),
                }))?;
            }
            let next = lines.next()?;
            self.progress += lines.take_progress();
            let mut taken = Ok(());
            let found = |item| {
                if taken.is_ok() {
                    taken = self.emit_sudoku(item, &file);
                }
            };
            match &next {
                Next::Line(number, line) => {
                    reader.read_line(*number, &clean::typography(line), found)
                }
                Next::Paused => reader.settle(found),
                Next::End => reader.finish(found),
                Next::Drained => {}
            }
            taken?;
            match next {
                Next::Line(..) => {}
                Next::Drained | Next::Paused => {
                    (self.take)(Item::Wait { is_long: matches!(next, Next::Paused) })?
                }
                Next::End => return Ok(()),
            }
        }
    }

    fn emit_sudoku(
        &mut self,
        item: Result<Parsed, ReadError>,
        file: &Arc<str>,
    ) -> Result<(), Abort> {
        let puzzle = item.map(Sudoku::boxed).map_err(|error| {
            let length = error.line_text()[error.span()].chars().take(100).count();
            InputError::at(
                file,
                (error.line(), error.column()),
                error.line_text(),
                length,
                error.message(),
            )
            .maybe_help(error.help())
        });
        self.emit(self.sudoku(), None, puzzle)
    }
}

/// Digits, with either dots or zeros for blanks. There is no early exit, so that this compiles to
/// a few vector instructions.
fn is_plain(line: &[u8; 81]) -> bool {
    let class = |&byte: &u8| {
        u8::from(byte == b'.')
            | u8::from(byte == b'0') << 1
            | u8::from(!byte.is_ascii_digit() & (byte != b'.')) << 2
    };
    line.iter().map(class).fold(0, |all, class| all | class) < 3
}
