//! A sudoku with its rules, in the formats that the command reads back. Each function returns `None`
//! if its format cannot hold some rule.

use serde_json::{Map, Value, json};
use sudoku::text::{Alphabet, Style};
use sudoku::{Grid, Sudoku};

use super::yaml::keys;
use crate::yaml_writer;

impl super::Sudoku {
    /// The givens and the rules as YAML, with the digits as numbers. It is `None` if a document
    /// cannot hold the rules, as with a [`Rule`](sudoku::Rule) of your own.
    pub fn to_yaml(&self) -> Option<String> {
        yaml(&self.puzzle)
    }
}

/// The givens, with the region map beside them if there is one. A line has no room for other rules.
pub(super) fn line(sudoku: &Sudoku) -> Option<String> {
    let mut line = Alphabet::default().line(sudoku.givens());
    if sudoku.to_line().is_none() {
        let mut keys = keys::of(sudoku)?;
        if let Some(regions) = keys.remove("regions") {
            line += &format!(" {}", rows(&regions).concat());
        }
        if !keys.is_empty() {
            return None;
        }
    }
    Some(line + "\n")
}

pub(super) fn yaml(sudoku: &Sudoku) -> Option<String> {
    let mut keys = Map::from_iter([("grid".into(), grid(sudoku.givens()).into())]);
    keys.extend(keys::of(sudoku)?);
    if let Some(regions) = keys.get_mut("regions") {
        *regions = (rows(regions).join("\n") + "\n").into();
    }
    Some(yaml_writer::document(&keys))
}

pub(super) fn json(sudoku: &Sudoku, index: u64) -> Option<String> {
    let givens = Vec::from_iter(sudoku.givens().rows());
    let mut object = json!({"index": index, "kind": "sudoku", "givens": givens});
    object.as_object_mut()?.extend(keys::of(sudoku)?);
    Some(format!("{object}\n"))
}

fn rows(regions: &Value) -> Vec<&str> {
    regions.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

fn grid(givens: &Grid) -> String {
    if givens.size() <= 9 {
        return Style::default().write(givens);
    }
    // The first line of a block sets its indent, so the numbers are padded on their right.
    let padded = |&digit: &u8| format!("{:<3}", Alphabet::default().symbol(digit));
    let row = |row: &[u8]| String::from_iter(row.iter().map(padded)).trim_end().to_owned() + "\n";
    givens.rows().map(row).collect()
}
