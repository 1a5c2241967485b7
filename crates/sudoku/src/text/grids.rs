//! Cutting a block of rows into grids.

use std::collections::BTreeSet;

use super::borders::Layout;
use super::decoder::Decoder;
use super::frames::drop_frames;
use super::parsed::{Emit, Parsed};
use super::resemblance::are_sudoku_cells;
use super::row::{Row, usual_width};
use super::source::{ReadError, Token};
use super::style::Shape;
use super::walls::is_wall;
use super::{drawn_rules, labels};
use crate::MAX_SIZE;

pub(super) fn read_grids(mut rows: Vec<Row>, decoder: &mut Decoder, emit: Emit<'_>) {
    if rows.iter().all(|row| row.may_be_frame)
        && rows.len() < usual_width(&rows).max(4)
        && !decoder.one_grid
    {
        return;
    }
    // A header must go before rows are counted, or a row of blanks would be dropped in its place.
    labels::strip(&mut rows);
    drop_frames(&mut rows);
    labels::strip(&mut rows);
    let size = usual_width(&rows);
    if size > MAX_SIZE || !rows.len().is_multiple_of(size) {
        let error = match rows.iter().find(|row| row.cells.len() != size) {
            Some(row) if rows.len() >= size / 2 => wrong_width(row, size),
            _ => wrong_height(&rows, size),
        };
        return emit(Err(in_rows(error, &rows, size)));
    }
    for grid in rows.chunks(size) {
        emit(match grid.iter().find(|row| row.cells.len() != size) {
            Some(row) => Err(in_rows(wrong_width(row, size), grid, size)),
            None => read_grid(grid, decoder),
        });
    }
}

/// Reads a square of rows, under the rules that are drawn in it.
pub(super) fn read_grid(rows: &[Row], decoder: &mut Decoder) -> Result<Parsed, ReadError> {
    let shape = rows[0].shape;
    let is_drawn = matches!(shape, Shape::Rows(_)) && !decoder.ignores_borders;
    let layout = if is_drawn { drawn_rules::read(rows) } else { Ok(Layout::default()) };
    let parsed = layout.and_then(|layout| {
        let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().cloned()).collect();
        let parsed = decoder.puzzle(&cells, shape, layout.rules)?;
        Ok(Parsed { note: layout.note.or(parsed.note), ..parsed })
    });
    parsed.map_err(|error| in_rows(error, rows, rows.len()))
}

/// Reads all the cells of a puzzle that is not in rows.
pub(super) fn puzzle(
    cells: &[Token],
    shape: Shape,
    decoder: &mut Decoder,
) -> Result<Parsed, ReadError> {
    let size = (cells.len() as f64).sqrt().round() as usize;
    let parsed = decoder.puzzle(cells, shape, None);
    parsed.map_err(|error| error.in_sudoku(are_sudoku_cells(cells.iter(), size)))
}

/// Notes in an error whether the rows that it is about look like a sudoku.
pub(super) fn in_rows(error: ReadError, rows: &[Row], size: usize) -> ReadError {
    error.in_sudoku(are_sudoku_cells(rows.iter().flat_map(|row| &row.cells), size))
}

/// Splits a grid whose blanks are spaces, by the columns that its digits stand in. That is only safe
/// if every column has a digit somewhere, or the rows are exactly as long as the grid is high.
pub(super) fn by_position(rows: &[Row]) -> Option<Vec<Row>> {
    let size = rows.len();
    let is_digit_or_gap = |c: char| matches!(c, '1'..='9' | ' ') || is_wall(c);
    let is_plain =
        |row: &Row| row.line.text().len() < 200 && row.line.text().chars().all(is_digit_or_gap);
    let is_short = |row: &&Row| row.cells.len() < size;
    if !(4..=9).contains(&size)
        || !rows.iter().all(is_plain)
        || rows.iter().filter(is_short).count() * 2 < size
    {
        return None;
    }
    let columns_of = |test: fn(char) -> bool| -> BTreeSet<_> {
        rows.iter()
            .flat_map(|row| row.line.text().chars().enumerate())
            .filter(|&(_, c)| test(c))
            .map(|(column, _)| column)
            .collect()
    };
    let is_exact =
        rows.iter().all(|row| row.line.text().len() == size && !row.line.text().contains(is_wall));
    let columns = if is_exact { (0..size).collect() } else { columns_of(|c| c.is_ascii_digit()) };
    let cell = |row: &Row, column| match row.line.characters().nth(column) {
        Some(cell) if cell.text() != " " => cell,
        Some(space) => space.end(),
        None => row.line.end(),
    };
    let is_grid = columns.len() == size && columns.is_disjoint(&columns_of(is_wall));
    let with_blanks = |row: &Row| {
        let cells = columns.iter().map(|&column| cell(row, column)).collect();
        Row { cells, shape: Shape::Rows(" "), ..row.clone() }
    };
    is_grid.then(|| rows.iter().map(with_blanks).collect())
}

fn wrong_width(row: &Row, size: usize) -> ReadError {
    let at =
        row.cells.get(size).cloned().unwrap_or_else(|| row.cells.last().unwrap_or(&row.line).end());
    let error =
        at.error(format!("this row has {} cells, but the grid is {size} wide", row.cells.len()));
    error.with_help(if row.cells.len() < size {
        "write each blank, as a dot or a 0"
    } else {
        "remove what is not a cell"
    })
}

fn wrong_height(rows: &[Row], size: usize) -> ReadError {
    let at = &rows[0].cells[0];
    match rows.len() {
        1 => at.error(format!("this line has {size} cells, which is neither a puzzle nor part of one"))
            .with_help("a 9×9 puzzle has 81 cells on one line, or 9 on each of 9 lines"),
        height => at.error(format!("the grid that begins here has {height} rows of {size} cells"))
            .with_help(format!("a grid is square, and at most {MAX_SIZE}×{MAX_SIZE}: look for a missing or extra row")),
    }
}
