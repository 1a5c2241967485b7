//! Cuts rows into cells: at separators, or into characters.

use super::grid::Grid;
use super::span::{Rows, Span};
use crate::maze::map::MAX_SIDE;
use crate::text::{is_blank, number};
use crate::{Fault, ParseError};

const SPACED: &str = "the spaces between cells are not floor";
const DOUBLED: &str = "a cell is two characters wide";
const UNEVEN: &str = "the walls are not evenly spaced, so each character is a cell";

/// The invisible character that may follow a symbol such as `⬛`.
const EMOJI_SELECTOR: &str = "\u{FE0F}";

/// The cells of a row, each with its byte offset.
type Cells<'a> = Box<dyn Iterator<Item = (usize, &'a str)> + 'a>;

pub(super) fn read<'a>(rows: &Rows<'a>) -> Result<Grid<'a>, ParseError> {
    if let Some(row) = rows.all().get(MAX_SIDE) {
        return Err(Fault::TooLarge { what: "rows", limit: MAX_SIDE }.at(row.line, 1));
    }
    let rows = match rows {
        Rows::Items(rows) => return cut_rows(rows, None, items),
        Rows::Lines(rows) => rows,
    };
    let is_in_every_row =
        |separator: &char| rows.iter().all(|row| row.text.trim().contains(*separator));
    if let Some(separator) = [',', ';'].into_iter().find(is_in_every_row) {
        return cut_rows(&without_last_separator(rows, separator), None, |row| {
            fields(row, separator)
        });
    }
    let trimmed = without_margins(rows);
    if are_words(rows) {
        let has_digits = rows[0].text.contains(|c: char| c.is_ascii_digit());
        cut_rows(rows, if has_digits { None } else { Some(SPACED) }, items)
    } else if trimmed.iter().all(|row| row.text.contains('\t')) {
        cut_rows(rows, None, |row| fields(row, '\t'))
    } else if is_spaced(&trimmed) {
        cut_rows(&trimmed, Some(SPACED), |row| Box::new(row.characters().step_by(2)))
    } else if !is_standard(rows) && is_doubled(&trimmed) {
        cut_rows(&trimmed, Some(DOUBLED), pairs)
    } else {
        let layout = if rows[0].text.contains("--+--") { Some(UNEVEN) } else { None };
        let rows = if is_standard(rows) { without_excess_spaces(rows) } else { trimmed };
        cut_rows(&rows, layout, |row| {
            Box::new(row.characters().filter(|(_, c)| *c != EMOJI_SELECTOR))
        })
    }
}

/// The grid of the cells that `cut` finds in each row. `layout` is the note on how it cuts.
fn cut_rows<'a>(
    rows: &[Span<'a>],
    layout: Option<&'static str>,
    cut: impl Fn(&Span<'a>) -> Cells<'a>,
) -> Result<Grid<'a>, ParseError> {
    let lengths: Vec<_> = rows.iter().map(|row| cut(row).count()).collect();
    let error = |row: &Span<'a>, cell: usize, fault: Fault| {
        let (line, column) = row.location(cut(row).nth(cell).map_or(row.text.len(), |(at, _)| at));
        fault.at(line, column)
    };
    if let Some(long) = lengths.iter().position(|&length| length > MAX_SIDE) {
        let fault = Fault::TooLarge { what: "columns", limit: MAX_SIDE };
        return Err(error(&rows[long], MAX_SIDE, fault));
    }
    let Some(expected) = commonest(lengths.clone()) else {
        return Err(error(&rows[0], 0, Fault::Expected { what: "a cell", fix: "fill the rows" }));
    };
    let ragged = rows.iter().zip(&lengths).find(|(_, found)| **found != expected);
    let ragged = ragged
        .map(|(row, &found)| error(row, found.min(expected), Fault::Ragged { found, expected }));
    let width = lengths.iter().copied().max().unwrap_or(expected);
    // Filling short rows must not make a huge grid of a small text.
    let is_mostly_missing = width * rows.len() > 4 * lengths.iter().sum::<usize>();
    if is_mostly_missing && let Some(error) = ragged {
        return Err(error);
    }
    let mut grid = Grid::new(width, ragged, layout);
    for row in rows {
        cut(row).try_for_each(|(at, text)| grid.push(text, || row.location(at)))?;
        grid.end_row();
    }
    Ok(grid)
}

/// The commonest length other than 0.
fn commonest(mut lengths: Vec<usize>) -> Option<usize> {
    lengths.retain(|&length| length > 0);
    lengths.sort_unstable();
    lengths.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0])
}

/// Whether the rows have a start and a goal in the standard symbols, where every space is floor.
fn is_standard(rows: &[Span]) -> bool {
    let has = |symbols: &[char]| rows.iter().any(|row| row.text.trim().contains(symbols));
    let is_symbol = |c| matches!(c, '#' | '+' | '-' | '|' | ' ' | '.' | 'S' | 'G' | 'E');
    let dashes: usize = rows.iter().map(|row| row.text.matches('-').count()).sum();
    let has_dashed_floor = dashes > rows.len() && !has(&[' ', '.', '|']);
    rows.iter().all(|row| row.text.trim_end().chars().all(is_symbol))
        && has(&['S'])
        && has(&['G', 'E'])
        && !has_dashed_floor
}

/// The rows without the spaces that make some of them longer than the rest.
fn without_excess_spaces<'a>(rows: &[Span<'a>]) -> Vec<Span<'a>> {
    if rows.iter().all(|row| row.text.len() == rows[0].text.len()) {
        return rows.to_vec();
    }
    let width = commonest(rows.iter().map(|row| row.text.trim_end().len()).collect()).unwrap_or(0);
    let cut = |row: &Span<'a>| {
        let spaces = row.text.trim_end_matches(|c: char| c.is_whitespace() && c != ' ').len();
        let end = row.text.floor_char_boundary(spaces.min(width));
        row.part(0, end.max(row.text.trim_end().len()))
    };
    rows.iter().map(cut).collect()
}

/// The rows without the indentation that they share, and without spaces beyond the longest.
fn without_margins<'a>(rows: &[Span<'a>]) -> Vec<Span<'a>> {
    let filled = || rows.iter().map(|row| row.text).filter(|text| !is_blank(text));
    let indent = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
    let left = filled().map(indent).min().unwrap_or(0);
    let right = filled().map(|text| text.trim_end().chars().count()).max().unwrap_or(0);
    let cut = |row: &Span<'a>| {
        let byte =
            |column| row.text.char_indices().nth(column).map_or(row.text.len(), |(at, _)| at);
        row.part(byte(left), byte(right))
    };
    rows.iter().map(cut).collect()
}

/// The rows without their trailing separators, as in `0,1,0,`. They are kept if the rows would then
/// be uneven or have an empty field, since in `S,,` the last comma begins an empty cell.
fn without_last_separator<'a>(rows: &[Span<'a>], separator: char) -> Vec<Span<'a>> {
    let open = |row: &Span<'a>| {
        let text = row.text.trim_end();
        Span { text: text.strip_suffix(separator).unwrap_or(text), ..*row }
    };
    let opened: Vec<_> = rows.iter().map(open).collect();
    let count = |row: &Span| row.text.matches(separator).count();
    let width = count(&opened[0]);
    let is_full = |row: &Span| count(row) == width && !row.text.split(separator).any(is_blank);
    if opened.iter().all(is_full) { opened } else { rows.to_vec() }
}

/// Whether the cells are separated by spaces, as in `0 1 0` or `S . #`. Some symbol must be left to
/// be the floor, or else the spaces are.
fn are_words(rows: &[Span]) -> bool {
    let words = || rows.iter().flat_map(|row| row.text.split_whitespace()).map(normalised);
    // `10` and `11` could be two cells of a matrix each, so they are no evidence.
    let is_cell = |word: &str| {
        word.chars().nth(1).is_none() || word == "-1" || matches!(number(word), Some(12..100))
    };
    let count = |row: &Span| row.text.split_whitespace().count();
    let width = count(&rows[0]);
    if rows.len() < 2 || width < 2 || !words().all(is_cell) {
        return false;
    }
    let is_floor = |word: &str| !"#+|%SGE".contains(word) && (word != "-" || width > 3);
    let is_matrix = ["0", "1"].iter().all(|digit| words().any(|word| word == *digit));
    is_matrix || (words().any(is_floor) && rows.iter().all(|row| count(row) == width))
}

/// Whether a space follows every cell, as in `# # #   #`, where floor is a space too. Some row must
/// have three equal symbols in succession.
fn is_spaced(rows: &[Span]) -> bool {
    let has_gaps = |row: &Span| row.text.chars().skip(1).step_by(2).all(|c| c == ' ');
    let has_run = |row: &Span| {
        let cells = Vec::from_iter(row.text.chars().step_by(2));
        cells.chunk_by(char::eq).any(|run| run.len() >= 3 && run[0] != ' ')
    };
    rows.len() > 1 && rows.iter().all(has_gaps) && rows.iter().any(has_run)
}

/// Whether every cell is written twice, to look square. A letter may stand beside a space.
fn is_doubled(rows: &[Span]) -> bool {
    let is_pair = |pair: &[char]| match *pair {
        [a, b] if a == b => !a.is_ascii_digit(),
        [' ', mark] | [mark, ' '] => mark.is_alphabetic(),
        _ => false,
    };
    let has_pairs = |row: &Span| Vec::from_iter(row.text.chars()).chunks(2).all(is_pair);
    rows.len() > 2 && rows[0].text.chars().count() >= 6 && rows.iter().all(has_pairs)
}

/// The cells of a row in which each is two characters wide.
fn pairs<'a>(row: &Span<'a>) -> Cells<'a> {
    let pairs = row.characters().step_by(2).zip(row.characters().skip(1).step_by(2));
    Box::new(pairs.map(|(left, right)| if left.1 == " " { right } else { left }))
}

/// The fields between separators. An empty one becomes a space, which is floor.
fn fields<'a>(row: &Span<'a>, separator: char) -> Cells<'a> {
    let mut next = 0;
    Box::new(row.text.split(separator).map(move |field| {
        let at = next + field.len() - field.trim_start().len();
        next += field.len() + 1;
        (at, normalised(field.trim()))
    }))
}

/// The items between commas and spaces. One in quotes may be a space or a comma itself.
fn items<'a>(row: &Span<'a>) -> Cells<'a> {
    let (text, mut rest) = (row.text, row.text);
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    Box::new(std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let end = match rest.as_bytes() {
            [] => return None,
            [open @ (b'"' | b'\''), _, close, ..] if open == close => 3,
            _ => rest.find(is_separator).unwrap_or(rest.len()),
        };
        let (at, item) = (text.len() - rest.len(), &rest[..end]);
        rest = &rest[end..];
        Some((at, normalised(item)))
    }))
}

/// An item without its quotes, and with `1.0` and `True` as `1`.
fn normalised(item: &str) -> &str {
    let unquoted = |quote| item.strip_prefix(quote)?.strip_suffix(quote);
    match unquoted('"').or_else(|| unquoted('\'')).unwrap_or(item) {
        "" => " ",
        "True" | "true" => "1",
        "False" | "false" => "0",
        item => match item.split_once('.') {
            Some((whole, zeros))
                if whole.parse::<i8>().is_ok() && zeros.bytes().all(|b| b == b'0') =>
            {
                whole
            }
            _ => item,
        },
    }
}
