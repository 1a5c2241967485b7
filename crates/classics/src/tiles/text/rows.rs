//! The rows of a text, with what parts them.

use std::collections::VecDeque;

use super::line::{Cell, Line, is_square, without_comment};
use super::word::is_packed_row;
use crate::text::{NumberedLine, is_blank};

/// What stands between a row and the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    EmptyLine,
    /// Prose, a label, or the edge of a line that is a whole board.
    NewBoard,
}

pub(super) struct Row<'a> {
    /// At least one.
    pub(super) cells: Vec<Cell<'a>>,
    pub(super) gap: Gap,
    /// Whether a label says that the goal begins here.
    pub(super) begins_goal: bool,
    /// Whether its line has a `/`, and so shows the board's shape.
    pub(super) has_slash: bool,
}

pub(super) struct Rows<'a, I> {
    lines: I,
    ready: VecDeque<Row<'a>>,
    gap: Gap,
    /// The line of a label that names the goal, until a row follows it.
    goal_label: Option<usize>,
    /// The cells so far of a list that has a line for each, as indented JSON does.
    list: Option<Vec<Cell<'a>>>,
}

impl<'a, I: Iterator<Item = NumberedLine<'a>>> Rows<'a, I> {
    pub(super) fn new(lines: I) -> Self {
        Self { lines, ready: VecDeque::new(), gap: Gap::NewBoard, goal_label: None, list: None }
    }

    fn read(&mut self, number: usize, written: &'a str) {
        let text = without_comment(written);
        if is_blank(written) {
            self.gap = self.gap.max(Gap::EmptyLine);
        }
        if is_blank(text) {
            return;
        }
        let line = Line::new(number, text);
        if let [row] = &line.rows[..]
            && let [cell] = row[..]
            && (cell.word.len() < 3 || cell.word.starts_with(char::is_alphabetic))
        {
            // Python's pprint puts the first item on the line of the bracket.
            let closes_list = text.contains([']', ')']);
            if line.has_open_list && !closes_list {
                self.list.get_or_insert_default();
            }
            if let Some(list) = &mut self.list {
                list.push(cell);
                if closes_list {
                    self.end_list();
                }
                return;
            }
        }
        self.end_list();
        if text.trim_end().ends_with('[') {
            self.list = Some(Vec::new());
        }
        if is_frame(text) {
            return;
        }
        if line.names_goal {
            self.goal_label = Some(number);
        }
        if line.names_goal || line.rows.is_empty() {
            self.gap = Gap::NewBoard;
        }
        let is_whole = line.has_slash || (line.rows.len() > 1 && !line.has_open_list);
        if is_whole {
            self.gap = Gap::NewBoard;
        }
        for cells in line.rows {
            self.push(cells, line.has_slash);
        }
        if is_whole {
            self.gap = Gap::NewBoard;
        }
    }

    fn push(&mut self, cells: Vec<Cell<'a>>, has_slash: bool) {
        let is_whole = !has_slash
            && match cells[..] {
                [cell] => cell.word.chars().count() == 9,
                [a, b, c] => [a, b, c].iter().all(|cell| is_packed_row(cell.word)),
                _ => is_square(cells.len()),
            };
        let after = if is_whole { Gap::NewBoard } else { Gap::None };
        let gap = std::mem::replace(&mut self.gap, after).max(after);
        let begins_goal = self.goal_label.take().is_some();
        self.ready.push_back(Row { cells, gap, begins_goal, has_slash });
    }

    fn end_list(&mut self) {
        if let Some(cells) = self.list.take().filter(|cells| !cells.is_empty()) {
            self.push(cells, false);
        }
    }
}

impl<'a, I: Iterator<Item = NumberedLine<'a>>> Iterator for Rows<'a, I> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while self.ready.is_empty() {
            let Some((number, text)) = self.lines.next() else {
                self.end_list();
                // A goal that is announced and missing must end in an error.
                if let Some(line) = self.goal_label {
                    self.push(vec![Cell { word: "goal", line, column: 1, field: 0 }], false);
                }
                break;
            };
            self.read(number, text);
        }
        self.ready.pop_front()
    }
}

/// Whether a line only draws, as `+---+---+` and `],` do.
fn is_frame(text: &str) -> bool {
    let is_blank_tile = matches!(text.trim_matches([' ', '\t', ',', '/']), "_" | ".");
    !is_blank_tile && !text.contains(char::is_alphanumeric)
}
