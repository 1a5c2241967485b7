//! Whether text that cannot be read is a damaged sudoku, or something else altogether.

use std::collections::BTreeMap;

use super::decoder::{is_written_blank, undecorated};
use super::one_line::{is_decimal, is_digits_and_dots};
use super::row::MAX_CELLS;
use super::skim::is_separator;
use super::source::{ReadError, Token};

/// A shorter run of digits and dots in prose is not taken for a puzzle.
const SHORTEST_RUN: usize = 32;

/// Whether these cells are much like those of a sudoku of this size. A maze has too few symbols,
/// a board of tiles has numbers above its size, and a list of boards has one blank in each row.
pub(super) fn are_sudoku_cells<'a>(cells: impl Iterator<Item = &'a Token>, size: usize) -> bool {
    let (mut all, mut blanks, mut digits) = (0, 0, BTreeMap::new());
    for cell in cells {
        let text = undecorated(cell.text());
        let letter = || if size > 9 { text.parse::<char>().ok()?.to_digit(36) } else { None };
        all += 1;
        if is_written_blank(cell) {
            blanks += 1;
        } else if let Some(digit) =
            text.parse().ok().or_else(letter).filter(|&digit| digit as usize <= size)
        {
            *digits.entry(digit).or_insert(0) += 1;
        }
    }
    let givens: usize = digits.values().sum();
    size >= 4
        && all * 3 >= size * size
        && (givens + blanks) * 8 >= all * 7
        && digits.len() >= 3
        && digits.values().all(|&count| count * 2 <= givens)
        && (blanks * size > all || (blanks == 0 && size == 9))
}

/// Whether the longest field of a line is much like a sudoku with a character for each cell.
pub(super) fn has_sudoku_field(line: &Token) -> bool {
    line.words(is_separator).max_by_key(|field| field.text().len()).is_some_and(|field| {
        let cells: Vec<_> = field.characters().take(MAX_CELLS).collect();
        are_sudoku_cells(cells.iter(), cells.len().isqrt().max(9))
    })
}

/// The error for a line that would pass for prose, but seems to hold a puzzle.
pub(super) fn hidden_puzzle(line: &Token) -> Option<ReadError> {
    if line.text().len() < SHORTEST_RUN {
        return None;
    }
    let fields: Vec<_> = line.words(is_separator).take(MAX_CELLS).collect();
    let are_alike = |one: &Token, other: &Token| {
        is_digits_and_dots(one)
            && is_digits_and_dots(other)
            && one.text().len() == other.text().len()
    };
    if let Some(run) = fields.chunk_by(are_alike).find(|run| is_run_of_cells(run)) {
        let error =
            run[0].error("this looks like a puzzle, but cannot be read with the words beside it");
        return Some(error.with_help(
            "put all its cells on a line of their own, or begin the line with # to skip it",
        ));
    }
    let code = line.words(|c| c.is_whitespace() || ",;|".contains(c)).find(is_code)?;
    let error = code.error("this looks like a puzzle, in a format that is not known");
    Some(error.with_help("export it as a line of 81 cells, or begin the line with # to skip it"))
}

/// Whether fields of one length hold many cells, with givens and blanks, and are not measurements.
fn is_run_of_cells(run: &[Token]) -> bool {
    let cells = run.len() * run[0].text().len();
    let blanks: usize = run.iter().map(|field| field.text().matches(['.', '0']).count()).sum();
    is_digits_and_dots(&run[0])
        && cells >= SHORTEST_RUN
        && blanks * 3 >= cells
        && cells - blanks >= 4
        && !run.iter().all(|field| is_decimal(field.text()))
}

/// Whether a word has room for every cell of a classic puzzle, is rich in digits, and is no link.
fn is_code(word: &Token) -> bool {
    let text = word.text();
    text.len() >= 81
        && text.bytes().filter(u8::is_ascii_digit).count() * 3 >= text.len()
        && !text.contains("://")
}
