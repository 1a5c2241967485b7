//! The words of a line, and what they stand for.

use crate::text::number;

const BLANK_SYMBOLS: &str = "_.-*?–·□■xXbBeEoO";
const BLANK_WORDS: [&str; 11] =
    ["", "-1", "__", "--", "..", "xx", "none", "null", "nil", "nan", "blank"];

/// A word of the text, with its location.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) word: &'a str,
    pub(super) line: usize,
    pub(super) column: usize,
    /// How many delimiters, such as commas, come before it in its row.
    pub(super) field: usize,
}

/// The tile that a word stands for: a whole number such as `5` or `5.0`, or 0 for a blank such as
/// `_`, `x`, `-1` or `None`.
#[doc(hidden)] // For the YAML reader of `backtrek-kinds`.
pub fn tile(word: &str) -> Option<usize> {
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    number(whole).or_else(|| {
        let is_symbol = word.chars().count() == 1 && BLANK_SYMBOLS.contains(word);
        let is_word = BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word));
        (is_symbol || is_word).then_some(0)
    })
}

/// Whether a word is one or more tiles, as `12` and `b12` are, or would be but for a typing mistake.
pub(super) fn is_numeric(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let others = word.chars().filter(|&c| !c.is_ascii_digit() && !BLANK_SYMBOLS.contains(c));
    digits > others.count()
}

/// Whether a word is three tiles, and not one as `5.0` and `005` are.
pub(super) fn is_packed_row(word: &str) -> bool {
    word.len() == 3 && is_numeric(word) && !word.ends_with(".0") && !word.starts_with("00")
}

/// Whether a word belongs to prose and not to a board.
pub(super) fn is_prose(word: &str) -> bool {
    !is_numeric(word) && tile(word).is_none()
}

/// Whether a label such as `Goal state` or `int[][] goalBoard` says that a goal follows.
pub(super) fn names_goal(label: &str) -> bool {
    let label = label.to_lowercase();
    let words: Vec<_> =
        label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let has = |start: &str| words.iter().any(|word| word.starts_with(start));
    // `Final state` names the goal, but Java's `final int[][] board` does not.
    let is_end = matches!(words[..], ["final" | "end"] | ["final" | "end", _]);
    (has("goal") || has("target") || is_end) && !has("start") && !has("init")
}
