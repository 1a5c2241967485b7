//! Tells boards of tiles from other text.

use std::collections::HashSet;

use classics::ParseError;
use classics::tiles::{self, Choice, Reading};
use plugin::Fit;

/// The most numbers of a text that is taken for one damaged board: 10×10, and a size line.
const MAX_NUMBERS: usize = 102;

/// Numbers that hold each value from 0 once are seldom anything else.
pub(super) fn fit(text: &str) -> Fit {
    let readings = tiles::read(text);
    let is_board = |read: &&Result<Reading, ParseError>| {
        read.as_ref().is_ok_and(|reading| {
            let board = reading.puzzle.board();
            // Each row of a solved sudoku would pass for a board whose blank is its highest number.
            let is_sudoku_row =
                readings.len() > 2 && reading.choice == Some(Choice::HighestIsBlank);
            board.width().min(board.height()) > 1 && !is_sudoku_row
        })
    };
    let boards = readings.iter().filter(is_board).count();
    if 2 * boards > readings.len() {
        Fit::Yes
    } else if 2 * boards == readings.len() || is_nearly_a_board(text) {
        Fit::Partly
    } else {
        Fit::No
    }
}

/// Whether the text is a few numbers that are nearly all different, and no higher than their count.
fn is_nearly_a_board(text: &str) -> bool {
    let uncommented = text.lines().filter_map(|line| line.split('#').next());
    let words = uncommented.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(MAX_NUMBERS + 1).collect();
    let tiles: HashSet<_> = words.iter().filter_map(|word| tiles::tile(word)).collect();
    let in_range = tiles.iter().filter(|&&tile| tile <= words.len()).count();
    (6..=MAX_NUMBERS).contains(&words.len()) && 5 * in_range >= 4 * words.len()
}
