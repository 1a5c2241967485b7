//! The symbols that stand for the digits.

use std::str::FromStr;
use std::sync::Arc;

use crate::{Conflict, Grid, MAX_SIZE};

/// How the digits of a grid are written.
///
/// It is parsed from its symbols in order, with ranges: `WORDPLAYS`, `A-P`, `0-9A-F`, or `0-F` for
/// short. A range of numbers, such as `0-24`, means decimal numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Symbols);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Symbols {
    /// Decimal numbers from this one.
    Numbers(u8),
    Characters(Arc<[char]>),
}

/// Text that describes no [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "an alphabet is up to 64 different letters or digits in order, or a range such as 0-F, A-P or 0-24"
)]
#[non_exhaustive]
pub struct BadAlphabet;

const DIGITS_THEN_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Default for Alphabet {
    /// Decimal numbers from 1.
    fn default() -> Self {
        Self(Symbols::Numbers(1))
    }
}

impl Alphabet {
    pub(super) const NUMBERS_FROM_ZERO: Self = Self(Symbols::Numbers(0));

    /// `size` symbols out of the digits and then the letters, beginning with `first`.
    pub(super) fn beginning_with(first: char, size: usize, lower_case: bool) -> Self {
        let symbols = DIGITS_THEN_LETTERS.chars().skip_while(|&symbol| symbol != first).take(size);
        let cased = |symbol: char| if lower_case { symbol.to_ascii_lowercase() } else { symbol };
        Self(Symbols::Characters(symbols.map(cased).collect()))
    }

    /// How `digit` is written; a blank, 0, is a dot. A digit beyond the alphabet is its number.
    pub fn symbol(&self, digit: u8) -> String {
        match (&self.0, digit.checked_sub(1)) {
            (_, None) => ".".to_owned(),
            (Symbols::Numbers(first), Some(place)) => (first + place).to_string(),
            (Symbols::Characters(symbols), Some(place)) => {
                symbols.get(usize::from(place)).map_or_else(|| digit.to_string(), char::to_string)
            }
        }
    }

    /// The digit that `text` stands for in a grid of this size.
    pub(super) fn digit(&self, text: &str, size: usize) -> Option<u8> {
        let place = match &self.0 {
            Symbols::Numbers(_) if !text.bytes().all(|byte| byte.is_ascii_digit()) => None,
            Symbols::Numbers(first) => text.parse::<usize>().ok()?.checked_sub((*first).into()),
            Symbols::Characters(symbols) => {
                let wanted: char = text.parse().ok()?;
                let exact = symbols.iter().position(|&symbol| symbol == wanted);
                exact.or_else(|| {
                    symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&wanted))
                })
            }
        };
        place.filter(|&place| place < size).map(|place| place as u8 + 1)
    }

    /// Whether it has a symbol for each digit of a grid of this size, and none to spare.
    pub(super) fn fits(&self, size: usize) -> bool {
        match &self.0 {
            Symbols::Numbers(_) => true,
            Symbols::Characters(symbols) => symbols.len() == size,
        }
    }

    /// The length of its longest symbol in a grid of this size.
    pub(super) fn width(&self, size: usize) -> usize {
        self.symbol(size as u8).chars().count()
    }

    /// Whether the symbols of a grid of this size are the characters from `1` to at most `9`.
    pub(super) fn is_ascii_digits(&self, size: usize) -> bool {
        matches!(self.0, Symbols::Numbers(1)) && size <= 9
    }

    /// The whole grid on one line, with spaces between the cells only if some symbols are long.
    pub fn line(&self, grid: &Grid) -> String {
        if self.is_ascii_digits(grid.size()) {
            return grid.ascii_line();
        }
        self.join(grid.digits(), if self.width(grid.size()) > 1 { " " } else { "" })
    }

    pub(super) fn join(&self, digits: &[u8], separator: &str) -> String {
        digits.iter().map(|&digit| self.symbol(digit)).collect::<Vec<_>>().join(separator)
    }
}

impl FromStr for Alphabet {
    type Err = BadAlphabet;

    fn from_str(text: &str) -> Result<Self, BadAlphabet> {
        if let Some((first @ ("0" | "1"), last)) = text.split_once('-')
            && last.parse::<usize>().is_ok_and(|last| last <= MAX_SIZE)
        {
            return Ok(Self(Symbols::Numbers(u8::from(first == "1"))));
        }
        let mut symbols = Vec::new();
        let mut rest: &[char] = &text.chars().collect::<Vec<_>>();
        while !rest.is_empty() {
            if let [first, '-', last, tail @ ..] = rest {
                // From a digit to a letter, the range has only the letters of that case.
                let is_included = |c: &char| {
                    c.is_alphanumeric()
                        && (c.is_numeric() || c.is_lowercase() == last.is_lowercase())
                };
                symbols.extend((*first..=*last).filter(is_included).take(MAX_SIZE + 1));
                rest = tail;
            } else {
                symbols.push(rest[0]);
                rest = &rest[1..];
            }
        }
        let is_valid = |(place, symbol): (usize, &char)| {
            symbol.is_alphanumeric() && !symbols[..place].contains(symbol)
        };
        if (1..=MAX_SIZE).contains(&symbols.len()) && symbols.iter().enumerate().all(is_valid) {
            Ok(Self(Symbols::Characters(symbols.into())))
        } else {
            Err(BadAlphabet)
        }
    }
}

impl Conflict {
    /// Its text as `Display` writes it, but with a repeated digit in this alphabet.
    pub fn message(&self, alphabet: &Alphabet) -> String {
        self.message_with(|digit| alphabet.symbol(digit))
    }
}
