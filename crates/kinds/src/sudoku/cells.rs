//! Small functions on a sudoku's cells that the drawings and the writers share.

use sudoku::text::Alphabet;
use sudoku::{Cell, Sudoku};

/// The cells of a grid, in reading order.
pub(super) fn cells(size: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..size * size).map(move |index| Cell::new(index / size, index % size))
}

/// The digits that a blank cell's pencil marks allow, unless that is all of them.
pub(super) fn pencil_marks(puzzle: &Sudoku, cell: Cell) -> Option<Vec<u8>> {
    let allowed =
        Vec::from_iter((1..=puzzle.size() as u8).filter(|&digit| puzzle.allows(cell, digit)));
    (puzzle.givens().get(cell).is_none() && allowed.len() < puzzle.size()).then_some(allowed)
}

/// What stands between a cell's candidates in text: a comma if a symbol can have several characters.
pub(super) fn candidate_separator(alphabet: &Alphabet, size: usize) -> &'static str {
    if alphabet.symbol(size as u8).chars().count() > 1 { "," } else { "" }
}

/// A cell's text between two brackets, centred by `padding` spaces in all.
pub(super) fn centred(text: &str, [open, close]: [char; 2], padding: usize) -> String {
    format!("{}{open}{text}{close}{}", " ".repeat(padding / 2), " ".repeat(padding - padding / 2))
}
