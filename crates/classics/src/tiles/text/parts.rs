//! Divides rows into boards, size lines and names of goals.

use super::board::{self, ParsedBoard};
use super::columns::Columns;
use super::rows::{Gap, Row};
use super::size::Size;
use crate::ParseError;
use crate::board_error::MAX_CELLS;
use crate::tiles::goal::Goal;

/// Enough rows for a size line and two boards.
const LOOK_AHEAD: usize = 2 * MAX_CELLS + 1;

/// A board, a size line or a goal's name, with how it was written.
pub(super) struct Part {
    pub(super) content: Content,
    pub(super) line: usize,
    pub(super) is_goal: bool,
    /// Whether it follows the part before it with no gap.
    pub(super) is_joined: bool,
    pub(super) has_slash: bool,
}

pub(super) enum Content {
    Board(Result<ParsedBoard, ParseError>),
    Size(Size),
    NamedGoal(Goal),
}

/// The board or the size line that stands just above some rows.
#[derive(Clone, Copy, Default)]
struct Above {
    height: usize,
    is_size: bool,
}

pub(super) fn parts<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    columns: Option<Columns>,
) -> impl Iterator<Item = Part> {
    let mut rows = rows.peekable();
    let mut ahead = Vec::new();
    let mut above = Above::default();
    std::iter::from_fn(move || {
        ahead.extend(rows.by_ref().take(LOOK_AHEAD - ahead.len()));
        let first = ahead.first()?;
        let (line, is_goal, has_slash) = (first.cells[0].line, first.begins_goal, first.has_slash);
        let is_joined = first.gap == Gap::None;
        let (content, length) =
            first_part(&ahead, columns, if is_joined { above } else { Above::default() });
        // A block this long is one error, so the rest of it is skipped.
        if length == LOOK_AHEAD {
            while rows.next_if(|row| row.gap == Gap::None).is_some() {}
        }
        ahead.drain(..length);
        above = match content {
            Content::Size(Size::Two(height, _)) => Above { height, is_size: true },
            _ => Above { height: length, is_size: false },
        };
        Some(Part { content, line, is_goal, is_joined, has_slash })
    })
}

/// What the rows begin with, and how many of them that takes.
fn first_part(rows: &[Row<'_>], columns: Option<Columns>, above: Above) -> (Content, usize) {
    let first = &rows[0];
    if first.begins_goal
        && let [cell] = first.cells[..]
        && let Some(goal) = Goal::named(cell.word)
    {
        return (Content::NamedGoal(goal), 1);
    }
    let block = &rows[..1 + rows[1..].iter().take_while(|row| row.gap == Gap::None).count()];
    let whole = parse_board(block);
    if (block.len() == 1 || whole.is_err())
        && let Some(board) = columns.and_then(|columns| columns.board(first))
    {
        return (Content::Board(board), 1);
    }
    if let Some(spaced) = double_spaced(rows)
        && let Ok(board) = parse_board(spaced)
    {
        return (Content::Board(Ok(board)), spaced.len());
    }
    if whole.is_ok() {
        return (Content::Board(whole), block.len());
    }
    // The block is no single board. It may begin with a size line, or hold several boards.
    let size = if first.has_slash || above.is_size { None } else { Size::of(&first.cells) };
    if let Some(size) = size
        && is_size_line(size, block)
    {
        return (Content::Size(size), 1);
    }
    if let Some(height) = first_height(block, above.height) {
        return (Content::Board(parse_board(&block[..height])), height);
    }
    if let Some(size) = size
        && first_height(&block[1..], 0).is_some()
    {
        return (Content::Size(size), 1);
    }
    // In a list with a board on each line, the error ends at the next line that fits the columns.
    let fits_columns = |row| columns.and_then(|columns| columns.board(row)).is_some();
    let bad = &block[..1 + block[1..].iter().take_while(|&row| !fits_columns(row)).count()];
    (Content::Board(parse_board(bad)), bad.len())
}

/// Whether the first row is really a size line. It is if the rows below it are wider, or if they make
/// a board of that size, which ends with the block or at a repeat of the size line.
fn is_size_line(size: Size, block: &[Row<'_>]) -> bool {
    let (first, rest) = (&block[0], &block[1..]);
    let is_narrow =
        first.cells.len() < 3 && rest.iter().take(2).all(|row| row.cells.len() > first.cells.len());
    let is_repeat = |row: &Row<'_>| {
        row.cells.iter().map(|cell| cell.word).eq(first.cells.iter().map(|cell| cell.word))
    };
    let ends = (1..=rest.len()).filter(|&end| rest.get(end).is_none_or(is_repeat));
    let mut boards = ends.filter_map(|end| parse_board(&rest[..end]).ok());
    is_narrow || boards.any(|below| size.apply(&below.board, true).is_some())
}

/// The height of the first of several boards with nothing between them. Two of these must hold: the
/// height is that of the board before or of a square, those rows make a board, and another board or
/// its size line follows.
fn first_height(block: &[Row<'_>], last_height: usize) -> Option<usize> {
    let side = width(block.first()?);
    let fits = |&height: &usize| {
        let is_usual = height == last_height || (height == side && side >= 3);
        let Some((first, rest)) = block.split_at_checked(height) else { return false };
        let Ok(ParsedBoard { board, .. }) = parse_board(first) else {
            return is_usual && rest.get(..height).is_some_and(is_board);
        };
        let size = rest.first().and_then(|row| Size::of(&row.cells));
        is_usual
            || rest.get(..height).is_some_and(is_board)
            || size.is_some_and(|size| size.apply(&board, false).is_some())
    };
    // The greatest height is tried first, since the top rows of a board can be a board themselves.
    (2..=MAX_CELLS / side.max(2)).rfind(fits)
}

/// The rows of a square, if an empty line follows each.
fn double_spaced<'r, 'a>(rows: &'r [Row<'a>]) -> Option<&'r [Row<'a>]> {
    let square = rows.get(..width(&rows[0])).filter(|square| square.len() >= 3)?;
    square[1..].iter().all(|row| row.gap == Gap::EmptyLine).then_some(square)
}

/// The number of cells, where a row of one word has a cell for each character.
fn width(row: &Row<'_>) -> usize {
    match row.cells[..] {
        [cell] => cell.word.chars().count(),
        _ => row.cells.len(),
    }
}

fn parse_board(rows: &[Row<'_>]) -> Result<ParsedBoard, ParseError> {
    let cells: Vec<_> = rows.iter().map(|row| &row.cells[..]).collect();
    board::parse(&cells, !rows[0].has_slash)
}

fn is_board(rows: &[Row<'_>]) -> bool {
    !rows.is_empty() && parse_board(rows).is_ok()
}
