//! Sudokus in data sets: which field holds one, and whether an answer solves it.

use plugin::{Conflict, Fit};
use serde_json::json;
use sudoku::text::{Reader, Style};
use sudoku::{Cell, Grid, MAX_SIZE, Sudoku};

use super::cells::cells;

/// The cells of a 4×4 grid. Anything shorter is more likely a number.
const SHORTEST_FIELD: usize = 16;

/// A grid with blanks is a puzzle. A full one may be its solution or its region map.
pub(super) fn recognises_field(field: &str) -> Fit {
    let field = plugin::fold(field.trim());
    if field.len() < SHORTEST_FIELD {
        return Fit::No;
    }
    let is_cell = |c: char| c.is_alphanumeric() || ".-_*?".contains(c);
    let has_only_cells = field.chars().all(is_cell) && field.contains(char::is_alphanumeric);
    match field.parse::<Sudoku>() {
        // A link holds the whole puzzle, even if that has no givens.
        Ok(_) if field.contains("://") => Fit::Yes,
        Ok(sudoku) if sudoku.givens().digits().iter().all(|&digit| digit == 0) => Fit::Partly,
        Ok(sudoku) if sudoku.givens().digits().contains(&0) => Fit::Yes,
        Ok(_) => Fit::Partly,
        // Too long for a row or a hash, so it is damaged or in an alphabet of its own.
        Err(_) if has_only_cells && field.len() > MAX_SIZE => Fit::Partly,
        Err(_) => Fit::No,
    }
}

/// The grid in `answer`, if it fills each cell as the givens and pencil marks allow.
pub(super) fn read_answer(puzzle: &Sudoku, style: &Style, answer: &str) -> Result<Grid, Conflict> {
    let read = |reader: Reader| reader.one_grid().read_all(answer);
    let mut grids = read(Reader::new().alphabet(style.alphabet().clone()));
    if grids.iter().any(Result::is_err) {
        grids = read(Reader::new());
    }
    let grid = match &grids[..] {
        [] => return Err(Conflict::new("there is no answer")),
        [Ok(parsed)] => parsed.sudoku.givens(),
        [Err(error), ..] => {
            return Err(Conflict::new(format!("the answer cannot be read: {}", error.message())));
        }
        _ => return Err(Conflict::new("the answer is more than one grid")),
    };
    let size = puzzle.size();
    if grid.size() != size {
        let message =
            format!("the answer is {0}×{0}, but the puzzle is {size}×{size}", grid.size());
        return Err(Conflict::new(message));
    }
    let reject = |what: &str, is_faulty: &dyn Fn(Cell, u8) -> bool| {
        let faulty =
            cells(size).zip(grid.digits()).filter(|&(cell, &digit)| is_faulty(cell, digit));
        let cells: Vec<_> = faulty.map(|(cell, _)| cell.to_string()).collect();
        let message = match &cells[..] {
            [] => return Ok(()),
            [only] => format!("the answer {what} {only}"),
            [first, others @ ..] => format!("the answer {what} {first} and {} more", others.len()),
        };
        Err(Conflict::new(&message).details(json!({"message": message, "cells": cells})))
    };
    let is_given = |cell| puzzle.givens().get(cell).is_some();
    reject("has a blank at", &|_, digit| digit == 0)?;
    reject("changes the given at", &|cell, digit| is_given(cell) && !puzzle.allows(cell, digit))?;
    reject("breaks the pencil marks at", &|cell, digit| !puzzle.allows(cell, digit))?;
    Ok(grid.clone())
}
