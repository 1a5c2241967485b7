//! The fast path for a classic puzzle in one field of a line.
//!
//! Each rule here is stricter than its counterpart in `one_line.rs` or in the classification of
//! lines, so a line that passes means the same to both. Any other line is left to them.

use crate::MAX_SIZE;

/// The characters besides white space that end a field.
const SEPARATORS: &str = ",;:|/&\"'#<>()[]{}=";

/// A longer field before a full grid could be a puzzle that was cut short.
const MAX_BEFORE_FULL_GRID: usize = 15;

/// A longer field after the puzzle could be a region map that was cut short.
const MAX_FIELD_AFTER: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ByteClass {
    Text,
    Separator,
    /// It could open an array or be part of `4.3E+78`, or it is not printable ASCII.
    Refused,
}

const BYTE_CLASSES: [ByteClass; 256] = {
    let mut classes = [ByteClass::Refused; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        classes[byte as usize] = ByteClass::Text;
        byte += 1;
    }
    let classes = with_class(classes, SEPARATORS, ByteClass::Separator);
    let classes = with_class(classes, " \t", ByteClass::Separator);
    with_class(classes, "([{+", ByteClass::Refused)
};

const fn with_class(mut all: [ByteClass; 256], bytes: &str, class: ByteClass) -> [ByteClass; 256] {
    let mut index = 0;
    while index < bytes.len() {
        all[bytes.as_bytes()[index] as usize] = class;
        index += 1;
    }
    all
}

/// Whether this character ends a field, here and in the general parser.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c)
}

/// The cells of the one classic puzzle on this line, if it certainly holds just that.
#[inline]
pub(super) fn find_puzzle(line: &[u8]) -> Option<&[u8; 81]> {
    if line.len() < 81 {
        return None;
    }
    match line.try_into() {
        Ok(cells) => is_classic(cells).then_some(cells),
        Err(_) => find_among_fields(line),
    }
}

/// Whether these are digits, with either dots or zeros for blanks. There is no early exit, so that
/// this compiles to a few vector instructions.
#[inline]
pub(super) fn is_classic(cells: &[u8; 81]) -> bool {
    let (mut only_dots, mut only_zeros) = (true, true);
    for &byte in cells {
        only_dots &= is_given(byte) | (byte == b'.');
        only_zeros &= byte.is_ascii_digit();
    }
    only_dots | only_zeros
}

#[inline]
fn is_given(byte: u8) -> bool {
    byte.wrapping_sub(b'1') < 9
}

fn is_full(cells: &[u8; 81]) -> bool {
    cells.iter().fold(true, |all, &byte| all & is_given(byte))
}

/// Whether this is a full grid with too few equal neighbours to be taken for a region map.
fn is_solution(cells: &[u8; 81]) -> bool {
    let repeats = |distance: usize| -> u8 {
        cells
            .iter()
            .zip(&cells[distance..])
            .fold(0, |sum, (a, b)| sum.wrapping_add(u8::from(a == b)))
    };
    is_full(cells) && repeats(1) + repeats(9) <= 27
}

/// Whether `puzzle` is classic, has givens and blanks, and agrees with the full grid `solution`.
fn solves(solution: &[u8; 81], puzzle: &[u8; 81]) -> bool {
    let (mut agrees, mut has_given) = (true, false);
    for (&full, &cell) in solution.iter().zip(puzzle) {
        agrees &= (cell == full) | !is_given(cell);
        has_given |= is_given(cell);
    }
    agrees && has_given && is_full(solution) && is_classic(puzzle) && !is_full(puzzle)
}

fn find_among_fields(line: &[u8]) -> Option<&[u8; 81]> {
    // Other first characters could begin a comment, or show that the first field is missing.
    if !(line[0].is_ascii_alphanumeric() || matches!(line[0], b'.' | b'"' | b'\'')) {
        return None;
    }
    let mut start = 0;
    let (mut puzzle, mut rest) = loop {
        if let Some((cells, rest)) = split_grid(&line[start..])
            && is_classic(cells)
        {
            break (cells, rest);
        }
        // A field of more than `MAX_SIZE` could be a puzzle. A colon could end a key or a game ID's size.
        start += field_length(&line[start..], MAX_SIZE.checked_sub(start)?)?;
        if *line.get(start)? == b':' {
            return None;
        }
        start += 1;
    };
    if start > MAX_BEFORE_FULL_GRID + 1 && is_full(puzzle) {
        return None;
    }
    while let [_separator, fields @ ..] = rest {
        rest = match split_grid(fields) {
            Some((cells, rest)) if is_solution(cells) => rest,
            Some((cells, rest)) if solves(puzzle, cells) => {
                puzzle = cells;
                rest
            }
            _ => &fields[field_length(fields, MAX_FIELD_AFTER)?..],
        };
    }
    Some(puzzle)
}

/// The first 81 bytes and the rest, if a field could end there.
fn split_grid(bytes: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let (cells, rest) = bytes.split_first_chunk()?;
    let ends_field = rest.first().is_none_or(|&byte| class_of(byte) == ByteClass::Separator);
    (ends_field && class_of(cells[1]) == ByteClass::Text).then_some((cells, rest))
}

/// The length of the first field, unless it is over `limit` or holds a refused byte.
fn field_length(bytes: &[u8], limit: usize) -> Option<usize> {
    let length = bytes.iter().take_while(|&&byte| class_of(byte) == ByteClass::Text).count();
    let is_refused = bytes.get(length).is_some_and(|&byte| class_of(byte) == ByteClass::Refused);
    (length <= limit && !is_refused).then_some(length)
}

fn class_of(byte: u8) -> ByteClass {
    BYTE_CLASSES[usize::from(byte)]
}
