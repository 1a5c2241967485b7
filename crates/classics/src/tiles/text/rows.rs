//! The rows of a text, with what separates them.

use std::collections::VecDeque;

use super::line::{Line, is_square_board, without_comment};
use super::token::{Token, is_packed_row};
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
    pub(super) cells: Vec<Token<'a>>,
    pub(super) gap: Gap,
    /// Whether a label says that the goal begins here.
    pub(super) begins_goal: bool,
    /// Whether its line has a `/`, and so shows the board's shape.
    pub(super) has_slash: bool,
}

pub(super) struct Rows<'a, I> {
    lines: I,
    /// The rows that have been read but not yet returned, since one line may hold several.
    ready: VecDeque<Row<'a>>,
    /// The gap before the next row.
    gap: Gap,
    /// The line of a label that names the goal, until a row follows it.
    goal_label: Option<usize>,
    /// The cells so far of a list that has a line for each, as indented JSON does.
    list: Option<Vec<Token<'a>>>,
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
        if self.add_to_list(&line, text) {
            return;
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
        let is_whole = line.has_slash || (line.rows.len() > 1 && !line.has_open_list);
        if is_whole || line.names_goal || line.rows.is_empty() {
            self.gap = Gap::NewBoard;
        }
        for cells in line.rows {
            self.push(cells, line.has_slash);
        }
        if is_whole {
            self.gap = Gap::NewBoard;
        }
    }

    /// Takes a line with a single tile as an item of the open list, and returns whether it did.
    fn add_to_list(&mut self, line: &Line<'a>, text: &str) -> bool {
        let [row] = &line.rows[..] else { return false };
        let [cell] = row[..] else { return false };
        if cell.word.len() >= 3 && !cell.word.starts_with(char::is_alphabetic) {
            return false;
        }
        // Python's pprint puts the first item on the line of the bracket.
        let closes_list = text.contains([']', ')']);
        if line.has_open_list && !closes_list {
            self.list.get_or_insert_default();
        }
        let Some(list) = &mut self.list else { return false };
        list.push(cell);
        if closes_list {
            self.end_list();
        }
        true
    }

    fn push(&mut self, cells: Vec<Token<'a>>, has_slash: bool) {
        let is_whole = !has_slash
            && match cells[..] {
                [cell] => cell.word.chars().count() == 9,
                [a, b, c] => [a, b, c].iter().all(|cell| is_packed_row(cell.word)),
                _ => is_square_board(cells.len()),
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
                // A goal label with no board after it must be an error, so it becomes a row that is no board.
                if let Some(line) = self.goal_label {
                    self.push(vec![Token { word: "goal", line, column: 1, field: 0 }], false);
                }
                break;
            };
            self.read(number, text);
        }
        self.ready.pop_front()
    }
}

/// Whether a line is only punctuation, as `+---+---+` and `],` do.
fn is_frame(text: &str) -> bool {
    let is_blank_tile = matches!(text.trim_matches([' ', '\t', ',', '/']), "_" | ".");
    !is_blank_tile && !text.contains(char::is_alphanumeric)
}
