//! Boards as plain text.
//!
//! `line` and `rows` split the text into rows of tokens, `parts` divides those among the boards,
//! `board` parses each, and `reading` gives it its size and its goal.

mod board;
mod choice;
mod columns;
mod line;
mod parts;
mod reading;
mod rows;
mod size;
mod token;

use std::str::FromStr;

pub use choice::Choice;
use columns::Columns;
pub use reading::Reading;
use rows::Rows;
pub use token::tile;

use super::goal::Goal;
use super::puzzle::Puzzle;
use crate::text::lines;
use crate::{Fault, ParseError};

/// Reads boards. One without a goal gets that of [`Puzzle::new`].
///
/// ```
/// use classics::tiles::parse;
///
/// for text in ["3\n8 6 7\n2 5 4\n3 0 1", "8 6 7; 2 5 4; 3 x 1", "(8,6,7,2,5,4,3,0,1)", "867254301"] {
///     assert_eq!(parse(text).next().unwrap()?.board().label(), "8 6 7/2 5 4/3 _ 1");
/// }
/// # Ok::<(), classics::ParseError>(())
/// ```
///
/// - Spaces, commas or bars separate the tiles. Up to nine cells need nothing between them.
/// - The blank is `0`, or a placeholder such as `_`, `x`, `-1` or `None`.
/// - A line end, `/`, `;` or a closing bracket ends a row. One row of 4, 9, 16 or 25 tiles is a
///   square, unless a `/` ends it, and may have an index before it and a few columns after it.
/// - A line such as `3` or `2 3` above a board is its size.
/// - A board that is labelled `goal` is the goal of those above it. Other labels, prose and frames
///   are ignored. `#` begins a comment, and so does a `;` that no row follows.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Puzzle, ParseError>> {
    read(text).into_iter().map(|read| read.map(|reading| reading.puzzle))
}

/// As [`parse`], with what was assumed about each puzzle. There is at least one result.
pub fn read(text: &str) -> Vec<Result<Reading, ParseError>> {
    let rows = || Rows::new(lines(text));
    let readings = reading::readings(parts::parts(rows(), Columns::of(rows())));
    if readings.is_empty() { vec![Err(board::NO_TILE.at(1, 1))] } else { readings }
}

/// Reads a goal's [name](Goal::name) in any case, or one board. `spiral` is another name for `snail`.
impl FromStr for Goal {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if let Some(goal) = Self::named(text) {
            return Ok(goal);
        }
        match &reading::readings(parts::parts(Rows::new(lines(text)), None))[..] {
            [Ok(reading)] => Ok(Self::Board(reading.puzzle.board().clone())),
            [Err(error)] if matches!(error.fault(), Fault::Tiles(_)) => Err(error.fault().clone()),
            _ => Err(Fault::Expected {
                what: "a board, `blank-last`, `blank-first` or `snail`",
                fix: "write the goal as the board is written, or name it",
            }),
        }
    }
}
