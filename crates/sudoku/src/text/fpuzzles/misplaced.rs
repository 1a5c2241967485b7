//! The errors for f-puzzles JSON in an input that is being read as plain text.

use super::clues;
use super::keys::{SWITCHES, is_known};
use crate::text::source::{ReadError, Token};

const REMOVE_TEXT: &str = "remove what stands before the document's first `{`";

/// The error for a line of text that has a rule of an f-puzzles document. Reading on could take the document's
/// stored solution for the puzzle.
pub(in crate::text) fn rule_in_text(line: &Token) -> Option<ReadError> {
    let text = line.text();
    let key = text.match_indices("\":").find_map(|(end, _)| {
        // No key is longer than this. Looking further back would make a long line slow.
        let start = text.ceil_char_boundary(end.saturating_sub(24));
        let (key, value) = (text[start..end].rsplit('"').next()?, text[end + 2..].trim_start());
        let is_rule = (SWITCHES.iter().any(|(switch, _)| *switch == key)
            && value.starts_with("true"))
            || (clues::fields(key).is_some() && value.starts_with('['));
        is_rule.then_some(key)
    })?;
    let error =
        line.part(key).error("this rule would be ignored, because the input is not read as JSON");
    Some(error.in_sudoku(true).with_help(REMOVE_TEXT))
}

/// The error for a `brace` in a text, if its `first_key` shows that it opens an f-puzzles document.
pub(in crate::text) fn document_in_text(brace: &Token, first_key: &str) -> Option<ReadError> {
    let error = brace.error("this JSON document is not read, because other text stands before it");
    is_known(first_key).then(|| error.in_sudoku(true).with_help(REMOVE_TEXT))
}
