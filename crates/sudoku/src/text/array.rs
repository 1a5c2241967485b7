//! Arrays as JSON, Python, NumPy, JavaScript and C write them.

use super::block::Block;
use super::decoder::{Decoder, is_blank};
use super::one_line::{read_field, solves};
use super::parsed::Emit;
use super::row::{MAX_CELLS, Row};
use super::source::{ReadError, Token};
use super::style::Shape;
use super::{fpuzzles, grids};
use crate::MAX_SIZE;

pub(super) const MAX_DEPTH: usize = 64;
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// The words with which a value of an array may begin.
const VALUE_WORDS: [&str; 6] = ["None", "null", "nan", "undefined", "np.", "vec!"];

/// The part of a line from where an array begins, if one does. `board = np.array(` and the `[9][9]`
/// of a C declaration come before that.
pub(super) fn find_start(line: &Token) -> Option<Token> {
    let text = line.text();
    let assignment = text.split_once('=').filter(|(name, _)| {
        !name.contains(['#', '"', '\''])
            && name.len() <= MAX_SIZE
            && !name.trim_start().starts_with(OPENING)
    });
    let value = assignment.map_or(text, |(_, value)| value);
    let (before, from_bracket) = value.split_at(first_bracket(value)?);
    let inside =
        from_bracket.trim_start_matches(|c: char| c.is_whitespace() || OPENING.contains(&c));
    let begins_value = |c: char| c.is_ascii_digit() || "\"'-.#/".contains(c);
    let has_values = inside.is_empty()
        || inside.starts_with(begins_value)
        || starts_with_value_word(inside)
        || is_list_of_cells(inside);

    // Brackets after prose or after a puzzle hold a remark.
    let is_nested = from_bracket[1..].trim_start().starts_with(OPENING);
    let is_code = !before.contains(char::is_alphanumeric)
        || before.trim_end().ends_with(['(', '!', ']'])
        || (before.len() <= 20
            && (is_nested || inside.is_empty())
            && !before.trim_end().ends_with(')'));
    let is_array = has_values && is_code && (is_nested || !is_remark(inside));
    is_array.then(|| line.part(from_bracket))
}

/// Where the first `[` or `{` is, not counting the `[]` of a type, or else where a tuple of rows opens.
fn first_bracket(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices(['[', '{']).map(|(at, _)| at);
    let bracket = brackets.find(|&at| !text[at..].starts_with("[]"));
    bracket.or_else(|| if text.trim() == "(" { text.find('(') } else { text.find("((") })
}

/// Whether the bracket before this text closes after just one value or some words.
fn is_remark(inside: &str) -> bool {
    let Some((list, _)) = inside.split_once(CLOSING) else { return false };
    let list = list.trim();
    let is_word =
        |value: &str| value.starts_with(char::is_alphabetic) && !starts_with_value_word(value);
    !list.contains(['"', '\'', ',', '(']) && (!list.contains(' ') || list.split(' ').any(is_word))
}

/// Whether the first four values are blanks or numbers, but for one that may be a letter or a typo.
fn is_list_of_cells(inside: &str) -> bool {
    let values = inside.split(',').take(4).map(|value| value.trim().trim_end_matches(CLOSING));
    values.filter(|value| is_blank(value) || value.parse::<f64>().is_ok()).count() >= 3
}

fn starts_with_value_word(text: &str) -> bool {
    VALUE_WORDS.iter().any(|word| text.starts_with(word))
}

/// An array that has been opened and not yet closed.
#[derive(Default)]
pub(super) struct Array {
    brackets: Vec<Token>,
    /// The values of the innermost list, and whether they were in quotes.
    values: Vec<Token>,
    of_strings: bool,
    /// The latest value of the innermost list, if that is a list of one-line puzzles.
    latest_puzzle: Option<Token>,
    /// Whether the innermost list has held other lists.
    is_outer: bool,
    /// After an error, brackets are still matched to find the array's end, but values are skipped.
    has_failed: bool,
}

impl Array {
    /// Reads a line, or the end of one, and returns what is left of it if the array ends there.
    pub(super) fn read(
        &mut self,
        line: &Token,
        block: &mut Block,
        decoder: &mut Decoder,
        emit: Emit<'_>,
    ) -> Option<Token> {
        let mut rest = line.text();
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if rest.starts_with('#') || rest.starts_with("//") {
                return None;
            }
            let first = rest.chars().next()?;
            let length = match first {
                '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
                _ if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
                _ if OPENING.contains(&first) || CLOSING.contains(&first) => 1,
                _ => rest
                    .find(|c: char| {
                        c.is_whitespace()
                            || c == ','
                            || OPENING.contains(&c)
                            || CLOSING.contains(&c)
                    })
                    .unwrap_or(rest.len()),
            };
            let (mut piece, after) = rest.split_at(length);
            rest = after;
            if piece.starts_with("/*") || piece == "vec!" {
                continue;
            }
            // NumPy writes a number as `np.int64(5)`.
            if piece.starts_with("np.int")
                && let Some((number, after)) =
                    rest.strip_prefix('(').and_then(|rest| rest.split_once(')'))
            {
                (piece, rest) = (number, after);
            }
            if let Err(error) = self.read_token(line.part(piece), block, decoder, emit) {
                self.fail(error, block, emit);
                if self.brackets.len() >= MAX_DEPTH {
                    self.brackets.clear();
                    return Some(line.end());
                }
            }
            if self.brackets.is_empty() {
                return Some(line.part(rest));
            }
        }
    }

    /// The number of open brackets, if a list could begin here without an error.
    pub(super) fn depth_between_lists(&self) -> Option<usize> {
        (self.values.is_empty() && !self.has_failed).then_some(self.brackets.len())
    }

    /// Goes on as if a whole list had been read.
    pub(super) fn skip_list(&mut self, of_strings: bool) {
        (self.of_strings, self.is_outer, self.latest_puzzle) = (of_strings, true, None);
    }

    /// Reports that the input has ended inside the array.
    pub(super) fn abandon(mut self, block: &mut Block, emit: Emit<'_>) {
        if let Some(bracket) = self.brackets.pop() {
            let error = bracket
                .error("this bracket is never closed")
                .with_help("the end of the array may be missing");
            self.fail(error, block, emit);
        }
    }

    fn fail(&mut self, error: ReadError, block: &mut Block, emit: Emit<'_>) {
        *block = Block::default();
        if !std::mem::replace(&mut self.has_failed, true) {
            emit(Err(error));
        }
    }

    fn read_token(
        &mut self,
        token: Token,
        block: &mut Block,
        decoder: &mut Decoder,
        emit: Emit<'_>,
    ) -> Result<(), ReadError> {
        let text = token.text();
        if text.starts_with(OPENING) {
            if self.brackets.len() == MAX_DEPTH {
                return Err(
                    token.error(format!("the brackets are nested more than {MAX_DEPTH} deep"))
                );
            }
            self.brackets.push(token);
            (self.is_outer, self.latest_puzzle) = (false, None);
            return self.expect_no_values();
        }
        if text.starts_with(CLOSING) {
            let opening = self.brackets.pop().unwrap_or(token);
            if std::mem::replace(&mut self.is_outer, true) {
                self.expect_no_values()?;
                block.finish(decoder, emit);
            } else if !self.has_failed {
                self.close_list(opening, block, decoder, emit);
            }
            return Ok(());
        }
        if text.starts_with(':') && self.brackets.last().is_some_and(|open| open.text() == "{") {
            if let ([open], [key]) = (&self.brackets[..], &self.values[..])
                && let Some(error) = fpuzzles::document_in_text(open, key.text())
            {
                return Err(error);
            }
            let error = token.error("this array holds objects, where cells or rows should be");
            return Err(error.with_help(r#"put the array under a key, as in {"grid": […]}"#));
        }
        self.read_value(&token, decoder, emit);
        Ok(())
    }

    /// Keeps a cell or a row for later. A value that is a whole puzzle is read at once.
    fn read_value(&mut self, token: &Token, decoder: &mut Decoder, emit: Emit<'_>) {
        let text = token.text();
        let value = token.part(text.trim_matches(['"', '\'']).trim());
        self.of_strings =
            text.starts_with(['"', '\'']) || (self.of_strings && !self.values.is_empty());
        if self.has_failed {
            return;
        }
        if value.text().len() > MAX_SIZE || self.latest_puzzle.is_some() {
            self.values.push(value);
            for line in self.values.drain(..) {
                // In an inner list, such as `[[puzzle, solution], …]`, the solution is skipped.
                if self.brackets.len() == 1
                    || !self.latest_puzzle.as_ref().is_some_and(|puzzle| solves(&line, puzzle))
                {
                    emit(if line.text().len() < 16 {
                        Err(line.error("this item of a list of puzzles is no puzzle"))
                    } else {
                        read_field(&line, None, decoder)
                    });
                }
                self.latest_puzzle = Some(line);
            }
        } else if self.values.len() < MAX_CELLS {
            self.values.push(value);
        }
    }

    fn expect_no_values(&mut self) -> Result<(), ReadError> {
        match self.values.drain(..).next() {
            Some(value) => Err(value
                .error(format!("{} stands between the rows, and in none of them", value.quoted()))),
            None => Ok(()),
        }
    }

    /// Passes on the innermost list: a row, a whole grid, or a list of rows as strings.
    fn close_list(
        &mut self,
        opening: Token,
        block: &mut Block,
        decoder: &mut Decoder,
        emit: Emit<'_>,
    ) {
        let cells = std::mem::take(&mut self.values);
        let shape = Shape::Array { of_strings: self.of_strings };
        let row = |line: Token, cells| Row::new(line, cells, shape, false);
        if self.of_strings
            && cells.iter().all(|cell| cell.text().len() >= 4 && !is_blank(cell.text()))
        {
            for text in cells {
                let cells = text.characters().filter(|cell| cell.text() != " ").collect();
                block.push(row(text, cells), decoder, emit);
            }
            block.finish(decoder, emit);
        } else if cells.len() > MAX_SIZE {
            emit(grids::puzzle(&cells, shape, decoder));
        } else if !cells.is_empty() {
            block.follows_puzzle = true;
            block.push(row(opening, cells), decoder, emit);
        }
    }
}
