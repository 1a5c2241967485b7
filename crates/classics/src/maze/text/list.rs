//! Lists from Python, NumPy, JSON, Java or C: of rows of items, or of strings.

use super::span::{Rows, Span};
use crate::{Fault, ParseError};

const OPENING: [char; 3] = ['[', '{', '('];

/// The byte offset at which a line opens a list, after any `maze =` and `np.array(`.
pub(super) fn opening(line: &str) -> Option<usize> {
    if !line.contains(OPENING) || line.trim_start().starts_with(['#', '/']) {
        return None;
    }
    let mut value = line.split_once(['=', ':']).map_or(line, |(_, value)| value).trim_start();
    if value.starts_with("new ") {
        value = &value[value.find('{')?..];
    }
    let is_name = |c: char| c.is_ascii_alphabetic() || "._!".contains(c);
    let list = value.trim_start_matches(is_name);
    let inner = list.strip_prefix(OPENING)?.trim_start();
    let is_prose = inner.starts_with(char::is_alphabetic) && !inner.starts_with("list(");
    let is_point = list.starts_with('(') && inner.starts_with(|c: char| c.is_ascii_digit());
    (!is_prose && !is_point).then_some(line.len() - list.len())
}

/// An innermost pair of brackets.
struct Leaf<'a> {
    content: Span<'a>,
    strings: Vec<Span<'a>>,
    is_tuple: bool,
}

/// The mazes of the list that `text` begins with, and the text after it.
pub(super) fn read(text: Span<'_>) -> (Vec<Result<Rows<'_>, ParseError>>, Span<'_>) {
    let (mut mazes, mut leaves, mut open) = (Vec::new(), Vec::new(), None::<Leaf>);
    let (mut rest, mut depth) = (text, 0usize);
    while let Some(at) = rest.text.find(|c| "[{()}]\"'#/".contains(c)) {
        let (symbol, after) = (char::from(rest.text.as_bytes()[at]), rest.skip(at + 1));
        rest = after;
        match symbol {
            '"' | '\'' => {
                let end = after.text.find([symbol, '\n']);
                let Some(end) = end.filter(|&end| after.text[end..].starts_with(symbol)) else {
                    continue;
                };
                let string = after.text[..end].trim_end_matches("\\n");
                if let Some(leaf) = &mut open {
                    leaf.strings.push(Span { text: string, ..after });
                }
                rest = after.skip(end + 1);
            }
            // Java prints a wall in a list without quotes.
            '#' if after.text.starts_with([',', ']']) => {}
            // A comment runs to the end of the line.
            '#' | '/' => rest = after.skip(after.text.find('\n').unwrap_or(after.text.len())),
            '[' | '{' | '(' => {
                depth += 1;
                open = Some(Leaf { content: after, strings: Vec::new(), is_tuple: symbol == '(' });
            }
            // A closing bracket.
            _ => {
                depth = depth.saturating_sub(1);
                let is_leaf = open.is_some();
                if let Some(mut leaf) = open.take() {
                    let length = leaf.content.text.len() - after.text.len() - 1;
                    leaf.content.text = &leaf.content.text[..length];
                    leaves.push(leaf);
                }
                let is_last = depth == 0 && !(is_leaf && has_next_row(after.text));
                if is_last || !is_leaf {
                    mazes.extend(rows(std::mem::take(&mut leaves)).map(Ok));
                }
                if is_last {
                    return (mazes, rest);
                }
            }
        }
    }
    let fix = "close it, or see whether the file was cut short";
    let fault = Fault::Expected { what: "an end to this list", fix };
    mazes.push(Err(fault.at(text.line, text.column)));
    (mazes, Span { text: "", ..rest })
}

/// Rows may follow each other with no brackets round them all, as a loop prints them.
fn has_next_row(after: &str) -> bool {
    let rest = after.trim_start_matches([' ', '\t', ',', '\r']);
    rest.strip_prefix('\n').unwrap_or(rest).trim_start_matches([' ', '\t']).starts_with(['[', '{'])
}

/// The rows that neighbouring innermost lists make, or `None` if they are no maze, as a list of
/// `(x, y)` pairs is not.
fn rows(mut leaves: Vec<Leaf<'_>>) -> Option<Rows<'_>> {
    let is_row = |string: &Span| string.text.chars().nth(1).is_some();
    let are_points = |leaf: &Leaf| leaf.is_tuple && leaf.content.text.matches(',').count() == 1;
    if leaves.iter().all(are_points) {
        None
    } else if leaves.iter().all(|leaf| matches!(&leaf.strings[..], [only] if is_row(only))) {
        Some(Rows::Lines(leaves.iter().map(|leaf| leaf.strings[0]).collect()))
    } else if leaves.len() > 1 {
        Some(Rows::Items(leaves.iter().map(|leaf| leaf.content).collect()))
    } else {
        let only = leaves.pop()?;
        if only.strings.iter().any(is_row) {
            return Some(Rows::Lines(only.strings));
        }
        (only.content.text.matches(',').count() > 1).then(|| Rows::Items(vec![only.content]))
    }
}
