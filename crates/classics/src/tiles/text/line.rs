//! Splits one line into a label and rows of cells.

use super::token::{Token, is_numeric, is_packed_row, is_prose, names_goal};
use crate::text::is_blank;

/// Longer rows are cut short. No board has so many cells, even with other columns around it.
const LONGEST_ROW: usize = 40;
/// Longer words are cut short, since they are no tiles either way and are looked at many times.
const LONGEST_WORD: usize = 32;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
/// These separate fields, which may be empty. Spaces only separate words.
const DELIMITERS: [char; 6] = [',', '\t', '|', '│', '┃', '║'];

pub(super) struct Line<'a> {
    /// Whether it has a label that names the goal, or is one.
    pub(super) names_goal: bool,
    /// No row is empty. A line of prose has no rows.
    pub(super) rows: Vec<Vec<Token<'a>>>,
    pub(super) has_slash: bool,
    /// Whether its brackets are unbalanced, so that a list goes on over several lines.
    pub(super) has_open_list: bool,
}

/// The line up to its comment. A `;` or `//` begins one unless more rows of the board follow it.
pub(super) fn without_comment(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    let line = match line.split_once("//") {
        Some((before, after)) if is_blank(before) || words(after).any(is_prose) => before,
        _ => line,
    };
    without_semicolon_comment(line)
}

/// In `1 2 3; 4 5 6; 7 8 0; 3 moves`, only the last `;` begins a comment.
fn without_semicolon_comment(line: &str) -> &str {
    let Some((first, rest)) = line.split_once(';') else { return line };
    let first_row = tiles(first);
    let is_whole = match first_row[..] {
        [] => true,
        [word] => word.len() == 9,
        _ => is_square_board(first_row.len()) || first.contains('/'),
    };
    if is_whole {
        return first;
    } else if has_cells_between_semicolons(line) {
        return line;
    }
    let is_like_first = |part: &str| match (&first_row[..], &tiles(part)[..]) {
        ([word], [other]) => word.len() == other.len() && word.len() > 2,
        (_, [rows, "x", columns]) if rows == columns => false,
        (_, row) => row.len() == first_row.len() && words(part).count() < 2 * row.len(),
    };
    // A damaged row must be kept, so that it is reported. So keep everything up to the last part
    // that is like the first row and, after such a part, up to the last with several tiles.
    let (mut end, mut length) = (first.len(), first.len());
    for part in rest.split(';') {
        length += 1 + part.len();
        if is_like_first(part) || (end > first.len() && tiles(part).len() > 1) {
            end = length;
        }
    }
    &line[..end]
}

/// The words that are not prose.
fn tiles(text: &str) -> Vec<&str> {
    words(text).filter(|word| !is_prose(word)).take(LONGEST_ROW).collect()
}

/// Spreadsheets in much of Europe put a semicolon between cells.
fn has_cells_between_semicolons(line: &str) -> bool {
    let is_cell = |field| match words(field).take(2).collect::<Vec<_>>()[..] {
        [] => true,
        [word] => !is_prose(word) && !is_packed_row(word),
        _ => false,
    };
    line.matches(';').count() >= 2 && line.split(';').all(is_cell)
}

/// Whether this many cells on one line are surely a whole square board. Four could be just a row.
pub(super) fn is_square_board(cells: usize) -> bool {
    matches!(cells, 9 | 16 | 25)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '/' | ';')
        || [&OPENING[..], &CLOSING, &QUOTES, &DELIMITERS].iter().any(|set| set.contains(&c))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The length of the label that opens a line: `Start:`, `int a[3][3] =`, `np.array` before a bracket,
/// or a word such as `goal`.
fn label_length(text: &str) -> usize {
    if let Some(sign) = text.find([':', '='])
        && words(&text[..sign]).filter(|word| is_numeric(word)).count() <= 2
        // What follows a list, such as `dtype=int`, is no label.
        && !text[..sign].contains("],")
    {
        return sign + 1;
    }
    let first_digit = text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let first_word =
        text[..first_digit].trim_start().split(is_separator).next().unwrap_or_default();
    if names_goal(first_word) || first_word.eq_ignore_ascii_case("start") {
        return text.len() - text.trim_start().len() + first_word.len();
    }
    0
}

impl<'a> Line<'a> {
    /// Splits a line that has no comment.
    pub(super) fn new(number: usize, text: &'a str) -> Self {
        let (label, rest) = text.split_at(label_length(text));
        let mut rows = split(number, label.chars().count() + 1, rest);
        let all = || rows.iter().flatten().map(|cell| cell.word);
        let numbers = all().filter(|word| is_numeric(word)).count();
        // Among numbers, a single letter is more likely a wrong tile than a word.
        let prose = all().filter(|word| is_prose(word) && (word.len() > 1 || numbers == 0)).count();
        let is_sentence = prose > 0 && prose >= numbers;
        let has_board = all().any(|word| word.len() == 9 && is_numeric(word));
        // As in `size: 3` or `moves = 31`.
        let is_setting = !label.is_empty() && all().count() == 1;
        let mut names_goal = names_goal(label);
        if (is_sentence || is_setting) && !has_board && !(names_goal && all().count() == 1) {
            names_goal = label.is_empty() && words(text).count() <= 2 && self::names_goal(text);
            rows.clear();
        }
        let has_open_list = rest.matches(OPENING).count() != rest.matches(CLOSING).count();
        Self { names_goal, rows, has_slash: rest.contains('/'), has_open_list }
    }
}

/// The rows of `text`, which begins in `column` of its line.
fn split(line: usize, mut column: usize, text: &str) -> Vec<Vec<Token<'_>>> {
    let is_spreadsheet = has_cells_between_semicolons(text);
    let (mut rows, mut row) = (Vec::new(), Vec::<Token<'_>>::new());
    // The tokens since the last bracket, and the delimiters since the row began.
    let (mut listed, mut field) = (0, 0);
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let mut length = next.len_utf8();
        if let Some((word, written_length)) = first_word(rest) {
            length = written_length;
            if row.len() < LONGEST_ROW {
                row.push(Token { word, line, column, field });
            }
            listed += 1;
        } else if DELIMITERS.contains(&next) || (next == ';' && is_spreadsheet) {
            field += 1;
        } else if OPENING.contains(&next) || CLOSING.contains(&next) {
            // Code around a list, such as `np.array(` or `dtype=int)`, is no row.
            let is_outside = OPENING.contains(&next) || !rows.is_empty();
            if is_outside && row.iter().all(|cell| is_prose(cell.word)) {
                row.clear();
                field = 0;
            } else if CLOSING.contains(&next) && listed > 1 {
                rows.push(std::mem::take(&mut row));
                field = 0;
            }
            listed = 0;
        } else if matches!(next, '/' | ';') {
            rows.push(std::mem::take(&mut row));
            field = 0;
        }
        column += rest[..length].chars().count();
        rest = &rest[length..];
    }
    rows.push(row);
    rows.retain(|row| !row.is_empty());
    rows
}

/// The word that `text` begins with, if any, and the bytes that it takes. A blank in quotes, as in
/// `[1, '', 2]`, is the empty word.
fn first_word(text: &str) -> Option<(&str, usize)> {
    for blank in ["''", "\"\"", "' '", "\" \""] {
        if let Some(after) = text.strip_prefix(blank)
            && (after.starts_with(',') || after.starts_with(CLOSING))
        {
            return Some(("", blank.len()));
        }
    }
    let length = text.find(is_separator).unwrap_or(text.len());
    (length > 0).then(|| (&text[..text.floor_char_boundary(length.min(LONGEST_WORD))], length))
}
