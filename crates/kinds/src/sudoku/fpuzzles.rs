//! A sudoku from a document in the format of f-puzzles.

use plugin::{Document, InputError};
use sudoku::text::read_fpuzzles;

use super::puzzle::Sudoku;

/// The keys that every kind takes.
const COMMON_KEYS: [&str; 3] = ["kind", "name", "index"];

/// The puzzle, if the document is in that format or in SudokuPad's, which is refused.
pub(super) fn read(document: &Document) -> Option<Result<Sudoku, InputError>> {
    let has_cell_objects =
        |key| document.get(key).and_then(|rows| rows.get("0")?.get("0")?.entries()).is_some();
    let has_any = |keys: &[&str]| keys.iter().any(|key| document.get(key).is_some());
    let is_fpuzzles = has_cell_objects("grid") && has_any(&["size", "title", "author", "ruleset"]);
    let is_sudokupad = has_cell_objects("cells")
        && !has_any(&["grid"])
        && has_any(&["regions", "cages", "lines", "metadata", "cellSize"]);
    (is_fpuzzles || is_sudokupad).then(|| convert(document))
}

fn convert(document: &Document) -> Result<Sudoku, InputError> {
    let mut object: serde_json::Map<_, _> = document.parse()?;
    object.retain(|key, _| !COMMON_KEYS.contains(&&**key));
    let parsed = read_fpuzzles(&serde_json::Value::from(object).to_string()).map_err(|error| {
        let path = Vec::from_iter(error.path().iter().map(String::as_str));
        match error.help() {
            Some(help) => document.error(&path, &error).help(help),
            None => document.error(&path, &error),
        }
    })?;
    Ok(parsed.into())
}
