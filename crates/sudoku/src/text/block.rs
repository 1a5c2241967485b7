//! Collecting rows into grids.

use std::collections::BTreeSet;

use super::decoder::{Decoder, is_written_blank};
use super::form::Form;
use super::frames::{drop_titles, end_of_first_grid};
use super::grids::{self, by_position, read_grid, read_grids};
use super::labels;
use super::parsed::Emit;
use super::row::{Row, usual_width};
use super::source::{ReadError, Token};
use crate::MAX_SIZE;
use crate::grid::is_square;
use crate::rules::usual_boxes;

/// Once a block has this many rows, its first grid is read at once, so that memory stays bounded.
pub(super) const LONG_BLOCK: usize = 4 * MAX_SIZE;

/// Only this many frames between two rows are kept.
const MAX_FRAMES: usize = 4;

/// The rows that are not yet part of a puzzle.
#[derive(Default)]
pub(super) struct Block {
    /// The rows since the last empty line.
    rows: Vec<Row>,
    /// The rows before that empty line, if they are too few for a grid. They may be its first
    /// bands.
    partial: Vec<Row>,
    /// Whether the previous grid was cut short or did not end at an empty line, so that the next
    /// may not begin at one either.
    is_misaligned: bool,
    /// The frames since the last row that is certainly one.
    frames: Vec<Token>,
    /// Whether the input has shown that its rows are really whole small puzzles, one a line.
    has_small_puzzles: bool,
    /// Whether the line before the block was a puzzle. A short number is then an error, not a title.
    pub(super) follows_puzzle: bool,
}

impl Block {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.partial.is_empty()
    }

    /// Whether a line of spaces could be a row here: no blank has been written in any other way.
    pub(super) fn may_have_spaces_for_blanks(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).all(|cell| !is_written_blank(cell))
    }

    pub(super) fn push_frame(&mut self, line: Token) {
        if self.frames.len() == MAX_FRAMES {
            self.frames.remove(0);
        }
        self.frames.push(line);
    }

    pub(super) fn push(&mut self, mut row: Row, decoder: &mut Decoder, emit: Emit<'_>) {
        if row.may_be_frame {
            row.frames_above = self.frames.clone();
            self.push_frame(row.line.clone());
        } else {
            row.frames_above = std::mem::take(&mut self.frames);
        }
        self.rows.push(row);
        if self.rows.len() >= LONG_BLOCK {
            let rest = self.rows.split_off(end_of_first_grid(&self.rows));
            self.finish(decoder, emit);
            self.rows = rest;
        }
    }

    /// Handles the line under a Markdown table's header: an empty header is not a row of blanks.
    pub(super) fn end_header(&mut self) {
        if matches!(&self.rows[..], [header] if header.cells.iter().all(|cell| cell.text().is_empty()))
        {
            self.rows.clear();
        }
    }

    /// Reads the rows if they make a whole grid, or are certainly small puzzles.
    pub(super) fn settle(&mut self, decoder: &mut Decoder, emit: Emit<'_>) {
        let rows = || self.partial.iter().chain(&self.rows).filter(|row| !row.may_be_frame);
        let Some(first) = rows().next() else { return };
        let width = first.cells.len();
        let is_whole =
            rows().count() == width && width >= 4 && rows().all(|row| row.cells.len() == width);
        let is_plain = self.rows.iter().all(|row| !row.may_be_frame || row.cells.len() != width)
            && !labels::is_sequence(
                first.cells.iter().skip(usize::from(first.cells[0].text().is_empty())),
            );
        let are_lines = could_be_lines(&self.rows)
            && (self.has_small_puzzles || self.rows.iter().any(has_repeat));
        if (is_whole && is_plain) || are_lines {
            self.finish(decoder, emit);
        }
    }

    /// Handles an empty line, which ends a grid that has all its rows.
    pub(super) fn end_paragraph(&mut self, decoder: &mut Decoder, emit: Emit<'_>) {
        let mut rows = std::mem::take(&mut self.rows);
        let width = usual_width(&rows);
        rows.retain(|row| !row.may_be_frame || row.cells.len() == width || row.cells.is_empty());
        if rows.iter().all(|row| row.cells.is_empty()) {
            return;
        }
        if width != usual_width(&self.partial) {
            self.read_partial(decoder, emit);
        }
        let is_too_long = !self.partial.is_empty() && self.partial.len() + rows.len() > width;
        if is_too_long || self.is_misaligned {
            self.end_grid_within(&mut rows, width, decoder, emit);
        }
        self.partial.append(&mut rows);
        if width < 4 || self.partial.len() >= width {
            self.read_partial(decoder, emit);
        }
    }

    /// Ends the partial grid if the `rows` after an empty line show where: before them, or in their
    /// middle if they are the last band of one grid and the first of the next.
    fn end_grid_within(
        &mut self,
        rows: &mut Vec<Row>,
        width: usize,
        decoder: &mut Decoder,
        emit: Emit<'_>,
    ) {
        let band = rows.len() / 2;
        let are_bands = rows.len() == 2 * band
            && usual_boxes(width).is_some_and(|(short, long)| band == short || band == long)
            && rows.iter().all(|row| row.cells.len() == width)
            && !could_be_lines(rows);
        // Two bands may also be a whole grid after half of one. Repeated digits tell which it is.
        let may_be_grid = rows.len() == width;
        let joined = || self.partial.iter().chain(&rows[..band]);
        if are_bands
            && (!may_be_grid || (self.partial.len() == band && !has_repeat_in_column(joined())))
        {
            let is_unclear = may_be_grid && !has_repeat_in_column(rows.iter());
            self.partial.extend(rows.drain(..band));
            if is_unclear {
                let rows = std::mem::take(&mut self.partial);
                let error = rows[0].line.error("the empty lines do not show where this grid ends");
                emit(Err(grids::in_rows(
                    error.with_help("put an empty line between every two grids"),
                    &rows,
                    width,
                )));
            }
        } else if self.partial.len() + rows.len() <= width {
            return;
        }
        self.read_partial(decoder, emit);
        self.is_misaligned = true;
    }

    /// Reads all the rows, whether or not they make whole grids.
    pub(super) fn finish(&mut self, decoder: &mut Decoder, emit: Emit<'_>) {
        self.end_paragraph(decoder, emit);
        self.read_partial(decoder, emit);
    }

    fn read_partial(&mut self, decoder: &mut Decoder, emit: Emit<'_>) {
        self.is_misaligned = false;
        let mut rows = std::mem::take(&mut self.partial);
        if rows.is_empty() {
            return;
        }
        let follows_puzzle = std::mem::take(&mut self.follows_puzzle);
        if let Some(rows) = by_position(&rows) {
            return emit(read_grid(&rows, decoder));
        }
        rows.retain(|row| !row.cells.is_empty());
        if !decoder.one_grid && !follows_puzzle {
            drop_titles(&mut rows);
        }
        match self.are_lines(&rows, decoder) {
            Ok(true) => {
                self.has_small_puzzles = true;
                for row in &rows {
                    emit(grids::puzzle(&row.cells, row.shape.on_one_line(), decoder));
                }
            }
            Ok(false) => read_grids(rows, decoder, emit),
            Err(error) => emit(Err(error)),
        }
    }

    /// Whether each row is a whole puzzle: 16 cells may be a 4×4 grid or a row of a 16×16 one.
    fn are_lines(&self, rows: &[Row], decoder: &Decoder) -> Result<bool, ReadError> {
        let Some(first) = rows.first() else { return Ok(false) };
        let width = first.cells.len();
        let is_alone = decoder.one_grid && rows.len() == 1 && is_square(width);
        match decoder.form {
            Some(form) => return Ok(form == Form::Lines),
            None if is_alone => return Ok(true),
            None if !could_be_lines(rows) => return Ok(false),
            None => {}
        }
        if self.has_small_puzzles
            || !rows.len().is_multiple_of(width)
            || rows.iter().any(has_repeat)
        {
            return Ok(true);
        }
        if decoder.one_grid || rows.iter().all(|row| row.cells.iter().all(is_written_blank)) {
            return Ok(false);
        }
        let side = width.isqrt();
        let message = format!(
            "these lines can be read as {side}×{side} puzzles or as the rows of a {width}×{width} one"
        );
        Err(first.line.error(message).with_help("say --from lines or --from rows").in_sudoku(true))
    }
}

/// Whether the rows are mostly of a square length, and hold only digits that so small a puzzle has.
fn could_be_lines(rows: &[Row]) -> bool {
    let width = usual_width(rows);
    let is_small = |cell: &&Token| {
        is_written_blank(cell)
            || cell.text().parse().is_ok_and(|digit: usize| digit <= width.isqrt())
    };
    let small_rows = rows.iter().filter(|row| row.cells.iter().all(|cell| is_small(&cell))).count();
    // A typo in one line must not turn the others into rows, unless they would make a square.
    let is_enough = small_rows == rows.len()
        || (small_rows * 2 > rows.len()
            && rows.len().abs_diff(width) > 1
            && rows.iter().any(has_repeat));
    width >= 16 && is_square(width) && is_enough
}

fn has_repeat(row: &Row) -> bool {
    let mut seen = BTreeSet::new();
    row.cells.iter().any(|cell| !is_written_blank(cell) && !seen.insert(cell.text()))
}

fn has_repeat_in_column<'a>(rows: impl Iterator<Item = &'a Row>) -> bool {
    let mut seen = BTreeSet::new();
    let mut cells = rows.flat_map(|row| row.cells.iter().enumerate());
    cells.any(|(column, cell)| !is_written_blank(cell) && !seen.insert((column, cell.text())))
}
