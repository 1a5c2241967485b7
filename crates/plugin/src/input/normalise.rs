//! Makes a line read the same however it was typed or saved.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

/// The zeros of the decimal digits of other scripts, each followed by its 1 to 9.
const ZEROS: [char; 19] = [
    '\u{0660}', '\u{06F0}', '\u{07C0}', '\u{0966}', '\u{09E6}', '\u{0A66}', '\u{0AE6}', '\u{0B66}',
    '\u{0BE6}', '\u{0C66}', '\u{0CE6}', '\u{0D66}', '\u{0DE6}', '\u{0E50}', '\u{0ED0}', '\u{0F20}',
    '\u{1040}', '\u{17E0}', '\u{1810}',
];

/// Decodes a line, as Windows-1252 if it is not UTF-8.
#[inline]
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// Unusual spaces become plain ones, unusual line ends become `\n`, and invisible characters are
/// dropped.
#[inline]
pub(crate) fn normalise(text: &str) -> Cow<'_, str> {
    // Unlike `all`, this has no early exit, so it is vectorised.
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let plain = |c: char| match c {
        // The byte-order mark, the end mark of DOS, and characters without width.
        '\u{FEFF}' | '\x1A' | '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' => None,
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\x0B' | '\x0C' => Some('\n'),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// Turns full-width forms, the digits of other scripts, and a word processor's dots and quotes into
/// plain ASCII. It is for grids and numbers. Names must not be folded: `駅１` and `駅1` differ.
///
/// ```
/// assert_eq!(plugin::fold("５３…٧"), "53...7");
/// ```
#[inline]
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |c: char| match c {
        '\u{2212}' => '-',
        '\u{3002}' | '\u{2024}' | '\u{066B}' => '.',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        _ => narrow(c).or_else(|| digit(c)).unwrap_or(c),
    };
    text.replace('…', "...").chars().map(plain).collect()
}

/// Turns only full-width punctuation into ASCII, so no two names with other letters become one.
pub(crate) fn fold_punctuation(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.chars().map(|c| narrow(c).filter(char::is_ascii_punctuation).unwrap_or(c)).collect()
}

/// The ASCII character that `c` is the full-width form of.
fn narrow(c: char) -> Option<char> {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        _ => None,
    }
}

fn digit(c: char) -> Option<char> {
    ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10))
}
