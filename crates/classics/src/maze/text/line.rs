//! Classifies a single line: a row of a maze, a title, or a label for the start or the goal.

use super::legend::Legend;
use super::span::Span;
use crate::Cell;
use crate::text::{fields, is_blank, number};

/// The letters that are commonly used as cells. A run of only these is not taken for a word.
const ROW_LETTERS: &str = "abefghopswx";
const START_WORDS: [&str; 4] = ["start", "source", "entry", "entrance"];
const GOAL_WORDS: [&str; 6] = ["goal", "end", "exit", "finish", "target", "dest"];

#[derive(Clone, Copy)]
pub(super) enum LineKind<'a> {
    Blank,
    /// A comment or a title, with the name that it gives.
    Caption(Option<&'a str>),
    /// As in `start = (0, 0)`.
    Start(Cell),
    Goal(Cell),
    /// A start or a goal whose numbers are not a plain pair, as in `start: x=1, y=2`.
    Coordinates,
    Row,
}

pub(super) fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with(';')
}

pub(super) fn classify<'a>(text: &'a str, legend: &Legend) -> LineKind<'a> {
    let text = text.trim();
    let named =
        |name: &'a str| LineKind::Caption(Some(name.trim()).filter(|name| !name.is_empty()));
    if is_blank(text) {
        LineKind::Blank
    } else if let Some(comment) = text.strip_prefix(';') {
        named(comment)
    } else if let Some(label) = label(text) {
        label
    } else if text.starts_with("```") {
        LineKind::Caption(None)
    } else if has_word(text, legend) || is_code_comment(text) {
        let title = text.trim_matches(['#', '/', '=', '-', ':', ' ']);
        let is_code = title.contains(['=', ':']) || title.contains("import ");
        if is_code { LineKind::Caption(None) } else { named(title) }
    } else {
        LineKind::Row
    }
}

/// Whether a line is a program's comment, such as `# by me`, whose words `has_word` would miss.
fn is_code_comment(text: &str) -> bool {
    let has_letters = || text.split(|c: char| !c.is_lowercase()).any(|run| run.len() > 1);
    text.starts_with("//") || (text.starts_with("# ") && !text.ends_with('#') && has_letters())
}

/// Whether a run of letters has at least three different ones, and one that is not used as a cell.
fn has_word(text: &str, legend: &Legend) -> bool {
    let is_symbol = |c: char| ROW_LETTERS.contains(c.to_ascii_lowercase()) || legend.mentions(c);
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        let Some(first) = run.chars().next() else { return false };
        let second = run.chars().find(|&c| c != first);
        run.chars().any(|c| c != first && Some(c) != second) && !run.chars().all(is_symbol)
    })
}

/// A line that says where the start or the goal is.
fn label(text: &str) -> Option<LineKind<'static>> {
    let (key, value) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_')?);
    let key = key.to_ascii_lowercase();
    let is_start = START_WORDS.iter().any(|word| key.starts_with(word));
    if !is_start && !GOAL_WORDS.iter().any(|word| key.starts_with(word)) {
        return None;
    }
    let value = value.split('#').next().unwrap_or_default();
    let value = value.trim_matches(|c| " \t=:()[]{};".contains(c));
    let coordinate = |n: usize| u16::try_from(n).unwrap_or(u16::MAX);
    let cell = match numbers(value).as_deref() {
        Some(&[row, column]) => Some(Cell::new(coordinate(column), coordinate(row))),
        _ => Cell::from_name(value),
    };
    match cell {
        Some(cell) if is_start => Some(LineKind::Start(cell)),
        Some(cell) => Some(LineKind::Goal(cell)),
        None => fields(value, |c| !c.is_ascii_digit()).nth(1).map(|_| LineKind::Coordinates),
    }
}

/// The numbers of a line such as `7 13` or `7x13`: at most six, of at most four digits each.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
    let is_product = text.matches(['x', '×']).count() == 1 && !text.contains(',');
    let is_separator = |c| " \t,()".contains(c) || (is_product && "x×".contains(c));
    let small = |(_, field): (usize, &str)| if field.len() <= 4 { number(field) } else { None };
    let numbers: Vec<_> = fields(text, is_separator).take(7).map(small).collect::<Option<_>>()?;
    let is_size = numbers.len() == 2 && numbers.iter().all(|&side| side > 1);
    ((1..=6).contains(&numbers.len()) && (is_size || !is_product)).then_some(numbers)
}

/// The row without the quotes that make it a string in a program.
pub(super) fn unquoted(row: Span<'_>) -> Span<'_> {
    let text = row.text;
    if is_comment(text) || !text.contains(['"', '\'']) {
        return row;
    }
    if let Some(at) = text.find("\"\"\"").or(text.find("'''")) {
        let opens = is_blank(&text[..at]) || text[..at].trim_end().ends_with('=');
        let end = text.trim_end_matches(['\\', ';']).len();
        return if opens { row.part(at + 3, end) } else { row.part(0, at) };
    }
    let from = text.len() - text.trim_start().len() + 1;
    let quoted = text.trim_start().trim_end_matches([' ', ',', '+', ';']);
    match quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.contains('"') => {
            row.part(from, from + inner.trim_end_matches("\\n").len())
        }
        _ => row,
    }
}
