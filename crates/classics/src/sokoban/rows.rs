//! The rows of one level: its symbols, and run-length encoding.

use super::level::{Level, MAX_SIDE, Mark};
use crate::{Fault, ParseError};

pub(super) const LEGEND: &str = "use `#` wall, `@` player, `$` box, `.` goal, `*` box on goal, `+` \
                                 player on goal, and space, `-` or `_` floor; begin a comment with `;`";

/// The letters of the .sok format, and the symbols that they stand for.
const LETTERS: [(char, char); 4] = [('p', '@'), ('P', '+'), ('b', '$'), ('B', '*')];
/// The letters of many programming courses. A level has these if its player is `&`.
const COURSE_LETTERS: [(char, char); 3] = [('&', '@'), ('B', '$'), ('X', '*')];
const COURSE_NOTE: &str = "`&` is read as the player, `B` as a box and `X` as a box on a goal";

/// The most characters of a level, with an end for each row.
const MAX_MARKS: usize = (MAX_SIDE + 1) * MAX_SIDE;

/// Reads one level from its rows, for a format that holds them in some other way than
/// [`parse`](super::parse) expects. Each row comes with the line and the column, from 1, at which
/// it begins.
///
/// # Errors
/// An unknown symbol, or a level that cannot be played.
#[doc(hidden)] // For the `.slc` reader of `backtrek-kinds`.
pub fn parse_rows(name: Option<&str>, rows: &[(usize, usize, &str)]) -> Result<Level, ParseError> {
    let is_from_course = rows.iter().any(|row| row.2.contains('&'))
        && !rows.iter().any(|row| row.2.contains(['@', '+', '$', '*']));
    let letters = if is_from_course { &COURSE_LETTERS[..] } else { &LETTERS };
    let mut decoded = Vec::new();
    for &(line, column, text) in rows {
        let mut row = Vec::new();
        for mark in expand(line, column, text, letters)? {
            if mark.symbol == '|' && decoded.len() == MAX_SIDE {
                return Err(too_many("rows", mark));
            } else if mark.symbol == '|' {
                decoded.push(std::mem::take(&mut row));
            } else if row.len() == MAX_SIDE {
                return Err(too_many("columns", mark));
            } else {
                row.push(mark);
            }
        }
    }
    let line = rows.first().map_or(1, |row| row.0);
    let mut level = Level::new(name.map(str::to_owned), line, &decoded)?;
    level.note = is_from_course.then_some(COURSE_NOTE);
    Ok(level)
}

fn too_many(what: &'static str, mark: Mark) -> ParseError {
    mark.error(Fault::TooLarge { what, limit: MAX_SIDE })
}

/// A line's symbols with its runs and groups written out, and `|` after each row.
fn expand(
    line: usize,
    first_column: usize,
    text: &str,
    letters: &[(char, char)],
) -> Result<Vec<Mark>, ParseError> {
    let text = text.trim_end();
    let (mut marks, mut count) = (Vec::new(), None::<usize>);
    // For each open group: its bracket, where its marks begin, and its count.
    let mut groups: Vec<(Mark, usize, usize)> = Vec::new();
    let unpaired = |bracket: Mark| {
        let fix = "write a repeated group such as `#-#-#-` as `3(#-)`";
        bracket.error(Fault::Expected { what: "brackets in pairs", fix })
    };
    let is_closed = text.trim_end_matches(')').ends_with('|');
    let written = text.chars().chain((!is_closed).then_some('|'));
    for (column, written) in (first_column..).zip(written) {
        let symbol = letters.iter().find(|pair| pair.0 == written).map_or(written, |pair| pair.1);
        let mark = Mark { symbol, line, column };
        if let Some(digit) = symbol.to_digit(10) {
            count = Some((count.unwrap_or(0) * 10 + digit as usize).min(MAX_SIDE + 1));
            continue;
        } else if !"#@+$*. -_|()".contains(symbol) {
            return Err(mark.error(Fault::Character { found: symbol, legend: LEGEND }));
        } else if count == Some(0) || (count.is_some() && "|)".contains(symbol)) {
            let what = "a count from 1, and then a character to repeat";
            let fix = "write a run such as `####` as `4#`";
            return Err(Fault::Expected { what, fix }.at(line, column - 1));
        }
        let times = count.take().unwrap_or(1);
        let (from, times) = match symbol {
            '(' => {
                groups.push((mark, marks.len(), times));
                continue;
            }
            ')' => {
                groups.pop().map(|(_, from, times)| (from, times)).ok_or_else(|| unpaired(mark))?
            }
            _ => {
                marks.push(mark);
                (marks.len() - 1, times)
            }
        };
        let to = marks.len();
        if from + (to - from) * times > MAX_MARKS {
            return Err(too_many("rows or columns", mark));
        }
        (1..times).for_each(|_| marks.extend_from_within(from..to));
    }
    match groups.first() {
        Some(&(bracket, ..)) => Err(unpaired(bracket)),
        None => Ok(marks),
    }
}
