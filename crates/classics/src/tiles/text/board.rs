//! Parses the rows of one board.

use super::choice::Choice;
use super::line::is_square_board;
use super::token::{Token, tile};
use crate::board_error::{BoardError, MAX_CELLS};
use crate::tiles::board::Board;
use crate::{Fault, ParseError};

pub(super) const NO_TILE: Fault = Fault::Expected {
    what: "a tile's number",
    fix: "write whole numbers, with 0 or `_` for the blank",
};

/// A board, and what was chosen to make it one.
pub(super) struct ParsedBoard {
    pub(super) board: Board,
    pub(super) choice: Option<Choice>,
}

/// The board with these rows, none of them empty. If `may_be_square`, a single row of 4, 9, 16 or 25
/// tiles is cut into a square.
pub(super) fn parse(rows: &[&[Token<'_>]], may_be_square: bool) -> Result<ParsedBoard, ParseError> {
    if rows.iter().map(|row| row.len()).sum::<usize>() > MAX_CELLS {
        return Err(Fault::Tiles(BoardError::TooLarge).at(rows[0][0].line, 1));
    }
    from_cells(rows.iter().map(|row| row.to_vec()).collect(), may_be_square)
        .or_else(|error| from_cells(unpacked(rows).ok_or(error)?, may_be_square))
}

/// Reads words such as `123 456 780` with a row for each word and a cell for each character, if they
/// could be a board of up to nine cells.
fn unpacked<'a>(rows: &[&[Token<'a>]]) -> Option<Vec<Vec<Token<'a>>>> {
    let words = || rows.iter().copied().flatten();
    let length = |cell: &Token<'_>| cell.word.chars().count();
    let is_one_a_row = rows.iter().all(|row| row.len() == 1) && length(&rows[0][0]) > 1;
    let is_packed = is_one_a_row || words().all(|cell| length(cell) > 2);
    let characters = |&cell: &Token<'a>| {
        let characters = cell.word.split_inclusive(|_| true).zip(cell.column..);
        characters.map(|(word, column)| Token { word, column, ..cell }).collect()
    };
    let fits = words().all(|cell| length(cell) > 0) && words().map(length).sum::<usize>() <= 9;
    (is_packed && fits).then(|| words().map(characters).collect())
}

fn from_cells(
    mut rows: Vec<Vec<Token<'_>>>,
    may_be_square: bool,
) -> Result<ParsedBoard, ParseError> {
    let mut choice = None;
    if !rows.iter().flatten().any(|cell| tile(cell.word) == Some(0)) {
        choice = supply_blank(&mut rows);
    }
    if let [row] = &rows[..]
        && row.len().isqrt().pow(2) == row.len()
        && may_be_square
    {
        rows = row.chunks(row.len().isqrt()).map(<[Token<'_>]>::to_vec).collect();
    }
    let number =
        |cell: &Token<'_>| tile(cell.word).ok_or_else(|| NO_TILE.at(cell.line, cell.column));
    let numbers: Result<Vec<Vec<_>>, _> =
        rows.iter().map(|row| row.iter().map(number).collect()).collect();
    match Board::from_rows(&numbers?) {
        Ok(board) => Ok(ParsedBoard { board, choice }),
        Err(error) => {
            let place = error.place().map(|(y, x)| (rows[y][x].line, rows[y][x].column));
            let (line, column) = place.unwrap_or((rows[0][0].line, 1));
            Err(Fault::Tiles(error).at(line, column))
        }
    }
}

/// Puts a blank into a board that shows none, and says how: in place of the highest number of a
/// square, or else in the one cell that was left empty.
fn supply_blank(rows: &mut [Vec<Token<'_>>]) -> Option<Choice> {
    let count = rows.iter().map(Vec::len).sum();
    if is_square_board(count) {
        let highest = rows.iter_mut().flatten().find(|cell| tile(cell.word) == Some(count))?;
        highest.word = "";
        return Some(Choice::HighestIsBlank);
    }
    let short = (0..rows.len()).min_by_key(|&row| rows[row].len())?;
    let place = match &*rows {
        [row] if is_square_board(count + 1) && row[count - 1].field == count => {
            missing(row.iter().map(|cell| cell.field), 0..=count)
        }
        _ => rows.iter().find_map(|full| missing_beside(&rows[short], full)),
    }?;
    let blank = Token { word: "", ..rows[short][0] };
    rows[short].insert(place, blank);
    Some(Choice::EmptyIsBlank)
}

/// The index of the one cell that `short` lacks, if its others line up with those of `full`.
fn missing_beside(short: &[Token<'_>], full: &[Token<'_>]) -> Option<usize> {
    // Cells line up by their field, their right edge or their left edge.
    let alignments: [fn(&Token<'_>) -> usize; 3] =
        [|cell| cell.field, |cell| cell.column + cell.word.len(), |cell| cell.column];
    alignments.iter().find_map(|at| missing(short.iter().map(at), full.iter().map(at)))
}

/// The index of the one item of `all` that `some` lacks, if it has all the others and they ascend.
fn missing(some: impl Iterator<Item = usize>, all: impl Iterator<Item = usize>) -> Option<usize> {
    let (some, mut all): (Vec<_>, Vec<_>) = (some.collect(), all.collect());
    let place = all.iter().position(|item| !some.contains(item))?;
    all.remove(place);
    (all == some && all.is_sorted_by(|a, b| a < b)).then_some(place)
}
