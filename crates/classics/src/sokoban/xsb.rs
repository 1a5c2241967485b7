//! Collections of levels in XSB text, and in the .sok format that extends it.

use super::level::Level;
use super::notes::{self, Gap};
use super::rows::{LEGEND, parse_rows};
use crate::text::{NumberedLine, at_least_one, is_blank, lines, number};
use crate::{Fault, ParseError};

/// Reads each level of a collection.
///
/// `#` is a wall, `@` or `p` the player, `$` or `b` a box, `.` a goal, `*` or `B` a box on a goal,
/// `+` or `P` the player on a goal, and a space, `-` or `_` floor. A number repeats the character or
/// the group in brackets after it, and `|` ends a row.
///
/// Other lines are notes or saved moves, as is all from `Comment:` to `Comment-End:`. A level's name
/// is a `Title:` directly below it, else a `Title:` or the last other note above it, else the note
/// directly below it.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Level, ParseError>> {
    let mut lines = lines(text);
    let (mut boards, mut gaps, mut gap) = (Vec::new(), Vec::new(), Gap::default());
    while let Some(line) = lines.next() {
        if let Some(after) = after_comment(line.1, lines.clone()) {
            lines = after;
        } else if !may_be_row(line.1) {
            gap.add(line.1);
        } else {
            let board = take_board(line, &mut lines);
            if board.iter().any(|(_, text)| is_row(text)) {
                boards.push(board);
                gaps.push(std::mem::replace(&mut gap, Gap::after_level()));
            } else {
                for (_, text) in &board {
                    gap.add(text);
                }
            }
        }
    }
    gaps.push(gap);
    let levels = boards.into_iter().zip(notes::names(&gaps)).map(|(board, name)| {
        let rows: Vec<_> = board.into_iter().map(|(line, text)| (line, 1, text)).collect();
        parse_rows(name, &rows)
    });
    at_least_one(levels, Err(Fault::Expected { what: "a level", fix: LEGEND }.at(1, 1)))
}

/// If `first` is `Comment:`, the lines after its `Comment-End:`. Without that end, it is an ordinary note.
fn after_comment<'a, L: Iterator<Item = NumberedLine<'a>>>(first: &str, mut rest: L) -> Option<L> {
    let key = |line: &str| {
        let line = line.trim().trim_start_matches(';').trim_start();
        let key = line.split(':').next().filter(|key| key.len() <= "comment-end".len());
        key.unwrap_or_default().to_ascii_lowercase().replace(['_', ' '], "-")
    };
    if key(first) != "comment" {
        return None;
    }
    let next = rest
        .by_ref()
        .map(|(_, line)| key(line))
        .find(|key| key == "comment" || key == "comment-end");
    (next? == "comment-end").then_some(rest)
}

/// The rows of the board that begins with `first`.
fn take_board<'a>(
    first: NumberedLine<'a>,
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
) -> Vec<NumberedLine<'a>> {
    let continues = |text: &str| {
        may_be_row(text) || (text.trim_end().ends_with('#') && !text.contains([';', ':']))
    };
    let has_pieces = |rows: &[NumberedLine]| {
        rows.iter().any(|(_, text)| text.contains(['@', '+', '$', '.', 'p', 'P', 'b']))
    };
    let mut board = vec![first];
    board.extend(take_while(lines, continues));
    let mut is_playable = has_pieces(&board);
    // A line of dashes is an empty row, unless the rows on both sides have pieces and so are two levels.
    while is_row(first.1) {
        let mut ahead = lines.clone();
        let empty = take_while(&mut ahead, is_row_without_wall);
        let more = take_while(&mut ahead, continues);
        if !more.first().is_some_and(|row| is_row(row.1)) || (is_playable && has_pieces(&more)) {
            break;
        }
        is_playable |= has_pieces(&more);
        board.extend(empty.into_iter().chain(more));
        *lines = ahead;
    }
    board
}

/// Takes lines as long as they are `wanted`, and leaves the first that is not.
fn take_while<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
    wanted: impl Fn(&str) -> bool,
) -> Vec<NumberedLine<'a>> {
    let taken: Vec<_> = lines.clone().take_while(|(_, text)| wanted(text)).collect();
    lines.take(taken.len()).for_each(drop);
    taken
}

fn is_symbol(c: char) -> bool {
    "#@+$*. -_|".contains(c) || c.is_ascii_digit()
}

/// Whether a line is a valid row. With letters or brackets it must end in a wall, so that `# B` and `#1 (2)` stay titles.
fn is_row(line: &str) -> bool {
    let line = line.trim_end();
    let ends_in_wall = line.trim_end_matches([')', '|']).ends_with('#');
    line.contains('#')
        && line.chars().all(|c| is_symbol(c) || (ends_in_wall && "pPbB()".contains(c)))
}

fn is_row_without_wall(line: &str) -> bool {
    let is_filler = |c: char| "-_* ".contains(c) || c.is_ascii_digit();
    !is_blank(line) && line.chars().all(is_filler) && line.trim_end().ends_with(['-', '_', '*'])
}

/// Whether a line is a row, or a row with a mistake in it. `#12` is a title.
fn may_be_row(line: &str) -> bool {
    let is_title = line.trim().strip_prefix('#').and_then(|rest| number(rest.trim())).is_some();
    let mut lead = line.chars().take_while(|&c| is_symbol(c) || c.is_whitespace() || c == '(');
    !is_title && (lead.any(|c| c == '#') || is_row(line))
}
