//! Making a line read the same however it was typed or saved.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

/// The zeros of the decimal digits of other scripts, each followed by its 1 to 9.
const ZEROS: [char; 20] = [
    '\u{0660}', '\u{06F0}', '\u{07C0}', '\u{0966}', '\u{09E6}', '\u{0A66}', '\u{0AE6}', '\u{0B66}',
    '\u{0BE6}', '\u{0C66}', '\u{0CE6}', '\u{0D66}', '\u{0DE6}', '\u{0E50}', '\u{0ED0}', '\u{0F20}',
    '\u{1040}', '\u{17E0}', '\u{1810}', '\u{FF10}',
];

/// Decodes a line, as Windows-1252 if it is not UTF-8, and makes its spaces and digits plain.
pub(super) fn line(bytes: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from);
    if text.is_ascii() && !text.contains(['\x0B', '\x0C', '\x1A']) {
        text
    } else {
        text.chars().filter_map(plain).collect()
    }
}

fn plain(c: char) -> Option<char> {
    let digit =
        ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10));
    match c {
        // The byte-order mark, the end mark of DOS, and what takes no room.
        '\u{FEFF}' | '\x1A' | '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' | '\x0B' | '\x0C' => Some('\n'),
        '\u{2212}' => Some('-'),
        '\u{3002}' | '\u{2024}' | '\u{066B}' => Some('.'),
        // Full-width forms.
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => digit.or(Some(c)),
    }
}

/// Undoes what a word processor does to dots and quotes. Names in YAML are left as they are.
pub(super) fn typography(text: &str) -> Cow<'_, str> {
    match text.is_ascii() {
        true => text.into(),
        false => {
            text.replace('…', "...").replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").into()
        }
    }
}
