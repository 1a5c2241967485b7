//! The fast path for classic grids in rows. It follows what `Block` does with rows of nine cells.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use super::held::HeldLines;
use super::skeleton::{Kind, Skeletons};
use crate::text::block::LONG_BLOCK;
use crate::text::parsed::Emit;
use crate::text::parser::Parser;
use crate::text::skim::is_classic;
use crate::text::style::Shape;

/// No more frames are held, so that memory stays bounded.
const MAX_FRAMES: usize = 4 * LONG_BLOCK;

#[derive(Default)]
pub(super) struct RowReader {
    skeletons: Skeletons,
    /// Rows, frames, and empty lines inside a grid.
    held: HeldLines,
    rows: VecDeque<HeldRow>,
    /// The number of held lines of [`Kind::Frame`], which the parser does not count.
    frames: usize,
    /// The numbers of held lines, and of such frames among them, after the last row.
    lines_after_rows: usize,
    frames_after_rows: usize,
    /// The numbers of rows and of counted lines up to the last held empty line, or zeros if there is none.
    rows_before_gap: usize,
    lines_to_gap: usize,
}

struct HeldRow {
    cells: [u8; 9],
    shape: Shape,
    number: usize,
    /// The numbers of held lines, and of frames among them, between the previous row and this one.
    lines_before: usize,
    frames_before: usize,
}

impl RowReader {
    #[inline]
    pub(super) fn holds_lines(&self) -> bool {
        !self.held.is_empty()
    }

    fn counted_lines(&self) -> usize {
        self.held.len() - self.frames
    }

    /// Returns whether the line was read. If not, nothing was given to `emit`.
    pub(super) fn read_line(
        &mut self,
        parser: &mut Parser,
        number: usize,
        text: &str,
        emit: Emit<'_>,
    ) -> bool {
        let mut cells = [0; 81];
        let Some(kind) = self.classify(parser, text, &mut cells) else { return false };
        match kind {
            Kind::Ignored => {}
            Kind::Frame if self.held.is_empty() => {}
            Kind::Frame if self.frames >= MAX_FRAMES => return false,
            Kind::Frame => {
                self.held.push(number, text);
                self.frames += 1;
                self.frames_after_rows += 1;
                self.lines_after_rows += 1;
            }
            Kind::Row(_) | Kind::StoredFrame => {
                if self.counted_lines() + 1 >= LONG_BLOCK && !self.emit_first(parser, emit) {
                    return false;
                }
                self.held.push(number, text);
                if let Kind::Row(shape) = kind {
                    let cells = std::array::from_fn(|column| cells[column]);
                    let lines_before = std::mem::take(&mut self.lines_after_rows);
                    let frames_before = std::mem::take(&mut self.frames_after_rows);
                    self.rows.push_back(HeldRow {
                        cells,
                        shape,
                        number,
                        lines_before,
                        frames_before,
                    });
                } else {
                    self.lines_after_rows += 1;
                }
            }
            Kind::Empty if self.counted_lines() == self.lines_to_gap => {
                parser.block.follows_puzzle = false;
            }
            // An empty line between the bands of a grid.
            Kind::Empty if (self.rows_before_gap + 1..9).contains(&self.rows.len()) => {
                self.held.push(number, text);
                self.lines_after_rows += 1;
                (self.rows_before_gap, self.lines_to_gap) = (self.rows.len(), self.counted_lines());
            }
            Kind::Empty => return self.emit_all(parser, emit),
            Kind::Prose(extra_field) => {
                if !self.emit_all(parser, emit) {
                    return false;
                }
                parser.note_prose(number, text, extra_field, emit);
            }
            Kind::Puzzle(shape) => {
                if !is_classic(&cells) || !self.emit_all(parser, emit) {
                    return false;
                }
                emit(Ok(parser.classic(&cells, shape, number)));
            }
        }
        true
    }

    #[inline]
    fn classify(&mut self, parser: &Parser, text: &str, cells: &mut [u8; 81]) -> Option<Kind> {
        let line = text.as_bytes();
        if let Some(kind) = self.skeletons.find(line, cells) {
            return Some(kind);
        }
        if let Some(shape) = read_row_with_empty_fields(line, cells) {
            return Some(Kind::Row(shape));
        }
        if self.skeletons.learn(text, &parser.decoder) {
            self.skeletons.find(line, cells)
        } else {
            None
        }
    }

    /// Gives every held grid. Returns false, having given none, unless they are all whole and classic.
    pub(super) fn emit_all(&mut self, parser: &mut Parser, emit: Emit<'_>) -> bool {
        if self.held.is_empty() {
            return true;
        }
        let grids = self.rows.len() / 9;
        let are_whole = self.rows.len().is_multiple_of(9)
            && (grids == 1 || (grids > 1 && self.lines_to_gap == 0));
        if !are_whole || !(1..grids).all(|grid| is_classic(&self.cells_of(grid))) {
            return false;
        }
        // Only the first can still be refused.
        let is_emitted = (0..grids).all(|grid| self.emit_grid(grid, parser, emit));
        if is_emitted {
            self.clear();
        }
        is_emitted
    }

    /// Gives the first grid of a long block. Returns false unless it is whole and classic.
    fn emit_first(&mut self, parser: &mut Parser, emit: Emit<'_>) -> bool {
        if self.rows.len() < 9 || self.lines_to_gap > 0 || !self.emit_grid(0, parser, emit) {
            return false;
        }
        self.frames -= self.rows.range(..9).map(|row| row.frames_before).sum::<usize>();
        let lines = self.rows.drain(..9).map(|row| row.lines_before + 1).sum();
        self.held.remove_first(lines);
        true
    }

    fn emit_grid(&self, grid: usize, parser: &mut Parser, emit: Emit<'_>) -> bool {
        let (cells, first) = (self.cells_of(grid), &self.rows[9 * grid]);
        if !is_classic(&cells) {
            return false;
        }
        parser.block.follows_puzzle = false;
        emit(Ok(parser.classic(&cells, first.shape, first.number)));
        true
    }

    fn cells_of(&self, grid: usize) -> [u8; 81] {
        let mut cells = [0; 81];
        for (target, row) in cells.as_chunks_mut().0.iter_mut().zip(self.rows.range(9 * grid..)) {
            *target = row.cells;
        }
        cells
    }

    /// Whether `Block::settle` could act: there is just one grid, or no row since an empty line.
    pub(super) fn could_settle(&self) -> bool {
        self.rows.len() == 9 || self.rows.len() == self.rows_before_gap
    }

    pub(super) fn replay(&mut self, parser: &mut Parser) {
        self.held.replay(parser);
        self.clear();
    }

    fn clear(&mut self) {
        self.held.clear();
        self.rows.clear();
        (self.lines_after_rows, self.rows_before_gap, self.lines_to_gap) = (0, 0, 0);
        (self.frames, self.frames_after_rows) = (0, 0);
    }
}

/// Reads a row such as `8,,,,,,6,,2`, as spreadsheets save it. These have too many skeletons to learn.
fn read_row_with_empty_fields(line: &[u8], cells: &mut [u8; 81]) -> Option<Shape> {
    // From one digit to eight: a line of nothing but delimiters may be a frame.
    if !(9..=16).contains(&line.len()) {
        return None;
    }
    let is_digit = |byte: u8| matches!(byte, b'1'..=b'9');
    let delimiter = match line[usize::from(is_digit(line[0]))] {
        b',' => ",",
        b';' => ";",
        b'\t' => "\t",
        _ => return None,
    };
    // There is no branch on the bytes, because the blanks are unpredictable.
    let byte_at = |offset: usize| line[offset.min(line.len() - 1)];
    let (mut offset, mut is_valid) = (0, true);
    for (column, cell) in cells[..9].iter_mut().enumerate() {
        let byte = byte_at(offset);
        *cell = select_unpredictable(is_digit(byte), byte, b'.');
        offset += usize::from(is_digit(byte));
        if column < 8 {
            is_valid &= byte_at(offset) == delimiter.as_bytes()[0];
            offset += 1;
        }
    }
    // `labels::strip` may take `,1,2,3,4,5,6,7,8` for a header.
    let is_row = is_valid && offset == line.len() && !cells.starts_with(b".12345678");
    is_row.then_some(Shape::Rows(delimiter))
}
