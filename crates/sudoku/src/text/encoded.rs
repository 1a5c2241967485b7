//! Finding a puzzle that another program has encoded as one word, anywhere on a line.

use super::parsed::Parsed;
use super::skim::{is_classic, is_separator};
use super::source::{ReadError, Token};
use super::style::Shape;
use super::{killer_string, solo, sumocue};
use crate::Sudoku;

/// Only this many words at the start of a line are tried.
const MAX_WORDS: usize = 32;

/// A word that cannot be decoded is an error only if it is this long or begins its line. Otherwise
/// it may be prose, such as `3x3:easy`.
const SHORTEST_DAMAGED: usize = 24;

/// The killer string, SumoCue string, or game ID of Solo on this line.
pub(super) fn read(line: &Token) -> Option<Result<Parsed, ReadError>> {
    let first = line.words(char::is_whitespace).next()?;
    let at_start = if solo::has_short_params(&first) { decode(&first) } else { None };
    let read = at_start.or_else(|| find(line))?;
    Some(read.map(|sudoku| Parsed::new(sudoku, Shape::OneLine(""), line.line_number())))
}

fn decode(word: &Token) -> Option<Result<Sudoku, ReadError>> {
    killer_string::read(word).or_else(|| sumocue::read(word)).or_else(|| solo::read(word))
}

fn find(line: &Token) -> Option<Result<Sudoku, ReadError>> {
    if !line.text().contains([':', '#', 'V']) || has_classic_field(line) {
        return None;
    }
    let words = line.words(|c| c.is_whitespace() || "\"'`;|<>()[]".contains(c));
    words.take(MAX_WORDS).enumerate().find_map(|(place, word)| {
        if let Some((_, id)) = word.text().split_once("solo.html#") {
            return Some(read_link(&word.part(id)));
        }
        let word = word.part(word.text().trim_end_matches([',', '.']));
        // In a table, other fields may come before it.
        let after_commas = word.text().match_indices(',').map(|(at, _)| at + 1);
        std::iter::once(0).chain(after_commas).take(MAX_WORDS).find_map(|start| {
            let word = word.part(&word.text()[start..]);
            let is_certain = place + start == 0 || word.text().len() >= SHORTEST_DAMAGED;
            decode(&word).filter(|read| read.is_ok() || is_certain)
        })
    })
}

/// Whether some field is 81 plain cells. Such a line is that puzzle, whatever else it holds.
pub(super) fn has_classic_field(line: &Token) -> bool {
    let mut fields = line.text().split(is_separator);
    fields.any(|field| field.as_bytes().try_into().is_ok_and(is_classic))
}

/// Reads the part of a link after `#`, where the marks of a game ID may be escaped.
fn read_link(id: &Token) -> Result<Sudoku, ReadError> {
    let escapes = [("%23", "#"), ("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ",")];
    let text = id.text().trim_end_matches([',', '.']).to_owned();
    let text = escapes.iter().fold(text, |text, (escape, mark)| text.replace(escape, mark));
    let id = Token::whole_line(id.line_number(), &text);
    solo::read(&id)
        .unwrap_or_else(|| Err(solo::no_cells(&id, "this link to Solo holds no game ID")))
}
