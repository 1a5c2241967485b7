//! A whole puzzle in one field of a line, with whatever stands beside it.

use std::cmp::Reverse;

use super::decoder::{BLANK_MARKS, Decoder};
use super::form::Form;
use super::parsed::Parsed;
use super::row::MAX_CELLS;
use super::skim::{is_classic, is_separator};
use super::source::{ReadError, Token};
use super::style::Shape;
use crate::grid::is_square;
use crate::{Cell, Grid, MAX_SIZE, Rules, Sudoku};

const CLASSIC_CELLS: usize = 81;

fn length(field: &Token) -> usize {
    field.text().chars().count()
}

/// The puzzle on this line, if it is a line of that kind.
pub(super) fn read(line: &Token, decoder: &mut Decoder) -> Option<Result<Parsed, ReadError>> {
    let fields: Vec<_> = line.words(is_separator).take(MAX_CELLS).collect();
    if let Some(rounded) = fields.iter().find(|field| is_rounded_grid(field.text())) {
        let error = rounded
            .error("a spreadsheet has turned this puzzle's digits into a rounded number")
            .in_sudoku(true);
        return Some(Err(error.with_help(
            "the digits are lost: go back to the original, and import the column as text",
        )));
    }
    let allows_lines = decoder.form.is_none_or(|form| form == Form::Lines);
    if allows_lines && let Some(cells) = nine_rows(&fields) {
        return Some(decoder.puzzle(&cells, Shape::OneLine(""), None));
    }
    let long = fields.iter().position(is_long_grid);
    // A puzzle that is cut short is an error. Without this, the solution after it would be read in
    // its place, or the words beside it would make the line prose.
    let is_full = |place: usize| !has_blanks(&fields[place]);
    let has_words = fields.iter().any(|field| field.text().chars().all(char::is_alphabetic));
    let could_hide_fragment = long.map_or(has_words && !line.text().contains(['#', '=']), is_full);
    let fragment = fields
        .iter()
        .position(is_fragment)
        .filter(|&place| could_hide_fragment && long.is_none_or(|long| place < long));
    if long == Some(0) && is_full(0) && fields.len() == 1 && line.text().starts_with([',', ';']) {
        return Some(Err(line
            .part(&line.text()[..0])
            .error("the puzzle before this solution is missing")));
    }
    let place = match fragment.or(long) {
        Some(place) => place,
        None if allows_lines => short_grid(&fields)?,
        None => return None,
    };
    let puzzle = &fields[place];
    let is_related = |field: &&Token| {
        let is_cut_map = length(field) * 2 > length(puzzle) && is_region_map(field.text());
        let is_as_long = length(field).abs_diff(length(puzzle)) * 8 <= length(puzzle);
        (is_as_long || is_cut_map) && !is_decimal(field.text())
    };
    Some(with_related_fields(puzzle, fields[place + 1..].iter().filter(is_related), decoder))
}

pub(super) fn has_blanks(field: &Token) -> bool {
    field.text().contains(['.', '0', '-', '_', '*'])
}

/// Whether `solution` is a full grid with the givens of `puzzle`.
pub(super) fn solves(solution: &Token, puzzle: &Token) -> bool {
    let mut pairs = puzzle.text().chars().zip(solution.text().chars());
    !has_blanks(solution)
        && has_blanks(puzzle)
        && length(solution) == length(puzzle)
        && pairs.all(|(given, full)| given == full || ".0-_*".contains(given))
}

/// Whether a field is too long for a number, and has nothing but digits and blanks.
fn is_fragment(field: &Token) -> bool {
    let text = field.text();
    let is_long = text.len() >= 24 || (text.len() >= 16 && text.matches('.').count() > 1);
    is_long && has_blanks(field) && text.contains(char::is_numeric) && is_digits_and_dots(field)
}

pub(super) fn is_digits_and_dots(field: &Token) -> bool {
    field.text().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// The cells of a classic puzzle that is written as nine rows on one line.
fn nine_rows(fields: &[Token]) -> Option<Vec<Token>> {
    let is_row = |field: &Token| field.text().len() == 9 && is_digits_and_dots(field);
    let is_puzzle = fields.len() == 9
        && fields.iter().all(is_row)
        && fields.iter().any(|field| field.text() != "123456789");
    is_puzzle.then(|| fields.iter().flat_map(Token::characters).collect())
}

/// Such as `0.30000000000000004`.
pub(super) fn is_decimal(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.len() <= 24
        && text.split_once('.').is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest))
}

/// Such as `4.30021E+78`.
fn is_rounded_grid(text: &str) -> bool {
    let parts = text.split_once("E+").or_else(|| text.split_once("e+"));
    parts.is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok() && power.parse().is_ok_and(|power: u32| power > 40)
    })
}

/// Whether a field is too long to be a row, and looks like cells rather than a frame or a URL.
fn is_long_grid(field: &Token) -> bool {
    let (text, length) = (field.text(), length(field));
    let is_cell = |c: &char| c.is_alphanumeric() || BLANK_MARKS.contains(*c);
    let is_frame = text.chars().all(|c| !c.is_alphanumeric())
        && text.contains(['-', '*', '_', '+', '─', '═', '━']);
    let is_one_mark = text.chars().all(|c| text.starts_with(c) && BLANK_MARKS.contains(c));
    length > MAX_SIZE
        && text.chars().filter(is_cell).count() * 2 > length
        && (!is_frame || (is_one_mark && length == CLASSIC_CELLS))
}

/// The field that holds a small puzzle, where other fields show that the line is not a row.
fn short_grid(fields: &[Token]) -> Option<usize> {
    let is_small_grid = |field: &Token| {
        let (text, side) = (field.text(), length(field).isqrt());
        let is_cell = |c: char| {
            BLANK_MARKS.contains(c) || c.to_digit(10).is_some_and(|digit| digit as usize <= side)
        };
        let has_blank = text.contains(|c| c == '0' || BLANK_MARKS.contains(c));
        side >= 4
            && side * side == text.len()
            && has_blank
            && text.chars().all(is_cell)
            && !text.chars().all(|c| c == '-')
    };
    // A long number beside a puzzle may pass for a 4×4 one.
    let places =
        (0..fields.len()).filter(|&place| fields.len() > 1 && is_small_grid(&fields[place]));
    places.min_by_key(|&place| (is_decimal(fields[place].text()), Reverse(length(&fields[place]))))
}

/// Reads `puzzle`, given the fields of about its length that follow it: solutions or a region map.
fn with_related_fields<'a>(
    mut puzzle: &'a Token,
    others: impl Iterator<Item = &'a Token>,
    decoder: &mut Decoder,
) -> Result<Parsed, ReadError> {
    let mut rules = None;
    for other in others {
        let is_one_character = other.text().chars().all(|c| other.text().starts_with(c));
        if solves(puzzle, other) && !is_one_character {
            // The solution came first.
            puzzle = other;
        } else if other.text().contains('.') && !is_one_character {
            let error = other.error("this line holds a second puzzle");
            return Err(error.with_help("put each puzzle on a line of its own"));
        } else if is_region_map(other.text()) && !is_one_character {
            let labels: Vec<_> = other.text().chars().collect();
            rules = Some(
                Rules::with_regions(&labels)
                    .map_err(|error| other.error(format!("in this region map, {error}")))?,
            );
        }
    }
    read_field(puzzle, rules, decoder)
}

/// In a region map many cells equal the one to their right or below; in a solution almost none do.
fn is_region_map(text: &str) -> bool {
    let (labels, side) = (text.as_bytes(), text.len().isqrt());
    let repeats =
        |distance: usize| labels.iter().zip(&labels[distance..]).filter(|(a, b)| a == b).count();
    (repeats(1) + repeats(side)) * 3 > labels.len()
}

/// Reads a puzzle that has one character for each cell, or for each candidate of each cell.
pub(super) fn read_field(
    field: &Token,
    rules: Option<Rules>,
    decoder: &mut Decoder,
) -> Result<Parsed, ReadError> {
    let is_plain = rules.is_none() && decoder.alphabet.is_none();
    if is_plain && let Some(sudoku) = classic(field.text()).or_else(|| sukaku(field.text())) {
        return Ok(Parsed::new(sudoku, Shape::OneLine(""), field.line_number()));
    }
    let cells = length(field);
    if cells == CLASSIC_CELLS * 9 && !field.text().contains(char::is_alphabetic) && is_plain {
        let misplaced = field
            .characters()
            .zip("123456789".chars().cycle())
            .find(|(cell, digit)| !cell.text().starts_with(['.', '0', *digit]));
        let at = misplaced.map_or_else(|| field.clone(), |(cell, _)| cell);
        return Err(at.error("in a line of 729 candidates, each digit must stand in its own place among its cell's nine"));
    }
    if !is_square(cells) || cells > MAX_SIZE * MAX_SIZE {
        // A puzzle that is far too short was most likely a classic one.
        let side = ((cells as f64).sqrt().round() as usize).clamp(9, MAX_SIZE);
        let at = field.characters().nth(side * side).unwrap_or_else(|| field.end());
        let error = at.error(format!(
            "this puzzle has {cells} cells, but a {side}×{side} one has {}",
            side * side
        ));
        return Err(error.with_help(if cells < side * side {
            "write each blank, as a dot or a 0; a spreadsheet may have dropped leading zeros"
        } else {
            "remove what is not a cell, or part it from the puzzle by a space"
        }));
    }
    decoder.puzzle(&field.characters().collect::<Vec<_>>(), Shape::OneLine(""), rules)
}

/// The commonest case by far, read without a token for each cell.
fn classic(text: &str) -> Option<Sudoku> {
    let bytes: &[u8; CLASSIC_CELLS] = text.as_bytes().try_into().ok()?;
    is_classic(bytes).then(|| Sudoku::from_line(bytes))
}

/// Nine characters for each cell: the digit where it is a candidate, and a blank where it is not.
fn sukaku(text: &str) -> Option<Sudoku> {
    let (cells, []) = text.as_bytes().as_chunks::<9>() else { return None };
    let candidates = |cell: &[u8; 9]| {
        let marked = (1..=9).zip(cell).filter(|(_, byte)| !matches!(byte, b'.' | b'0'));
        marked
            .map(|(digit, &byte)| (byte == b'0' + digit).then_some(digit))
            .collect::<Option<Vec<u8>>>()
    };
    if cells.len() != CLASSIC_CELLS {
        return None;
    }
    let cells: Vec<_> = cells.iter().map(candidates).collect::<Option<_>>()?;
    let givens = Grid::from_fn(9, |index| if let [digit] = cells[index][..] { digit } else { 0 });
    let mut sudoku = Sudoku::new(Rules::classic(), givens).ok()?;
    for (cell, digits) in Cell::all(9).zip(&cells) {
        sudoku = sudoku.with_candidates(cell, digits).ok()?;
    }
    Some(sudoku)
}
