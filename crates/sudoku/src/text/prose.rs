//! Telling prose from a row of cells, which may be letters or have a typo.

use super::decoder::{BLANK_MARKS, Decoder, is_blank, undecorated};
use super::source::Token;
use super::walls::is_gap;
use crate::MAX_SIZE;

/// Whether a line with this `text`, which was split at `separator` into `cells`, is prose.
pub(super) fn is_prose(text: &str, cells: &[Token], separator: &str, decoder: &Decoder) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| {
        cells.iter().filter(|cell| test(undecorated(cell.text()))).count()
    };
    let is_known = |text: &str| {
        decoder.alphabet.as_ref().is_some_and(|alphabet| alphabet.digit(text, MAX_SIZE).is_some())
    };
    let plain = count(&|text| {
        is_blank(text) || text.bytes().all(|byte| byte.is_ascii_digit()) || is_known(text)
    });
    if is_date(text.trim()) || is_serial_number(text.trim()) {
        return true;
    }
    if plain == cells.len() {
        return false;
    }
    // A title padded with empty fields, as spreadsheets save it.
    let empty = count(&str::is_empty);
    let words =
        count(&|text| text.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_blank(text));
    if words > 0 && words * 3 > plain - empty {
        return true;
    }
    // Letters may be digits, but then they are all of one case and evenly spaced.
    let letters: Vec<_> = cells
        .iter()
        .filter_map(|cell| cell.text().parse::<char>().ok())
        .filter(char::is_ascii_alphabetic)
        .collect();
    let is_one_case = letters.iter().all(char::is_ascii_uppercase)
        || letters.iter().all(char::is_ascii_lowercase);
    let mut groups = text.split(is_gap).filter(|group| !group.is_empty()).map(str::len);
    let is_even = !separator.is_empty()
        || groups.next().is_some_and(|first| groups.all(|length| length == first));
    let symbols = count(&|text| {
        text.len() == 1 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) || is_blank(text)
    });
    let fits = |letter: &char| (letter.to_ascii_uppercase() as usize - 'A' as usize) < cells.len();
    let is_distinct =
        || letters.iter().enumerate().all(|(place, letter)| !letters[..place].contains(letter));
    let has_blanks = count(&is_blank) * 5 >= cells.len();
    let is_lettered = is_one_case
        && is_even
        && symbols + 1 >= cells.len()
        && cells.len() >= 4
        && (has_blanks || (letters.len() <= MAX_SIZE && letters.iter().all(fits) && is_distinct()));
    // Otherwise it is a row with a typo in it only if most cells are digits or blanks, and it has no word.
    let has_word = text
        .split(|c: char| !c.is_alphabetic() || BLANK_MARKS.contains(c))
        .any(|word| word.len() >= 3);
    let has_only_signs = !text.contains(char::is_alphabetic) && text.contains(char::is_numeric);
    !is_lettered && (has_word || (plain * 3 < cells.len() * 2 && !has_only_signs))
}

/// As in `No. 4512`, which a newspaper puts above its puzzle.
fn is_serial_number(text: &str) -> bool {
    let number =
        ["No.", "No ", "Nr.", "Nr ", "N°", "№"].iter().find_map(|word| text.strip_prefix(word));
    number.is_some_and(|number| number.trim_start().replace(',', "").parse::<u32>().is_ok())
}

fn is_date(text: &str) -> bool {
    let is_year = |part: &str| part.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    let is_day =
        |part: &str| part.len() == 2 && part.parse().is_ok_and(|day: u32| (1..=31).contains(&day));
    match text.split(['-', '.', '/']).take(4).collect::<Vec<_>>()[..] {
        [first, middle, last] => {
            is_day(middle) && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
        }
        _ => false,
    }
}
