//! The cells: their givens, regions and candidates.

use miniserde::json::Value;

use super::error::FpuzzlesError;
use super::value::{self, Object, Result};
use crate::grid::check_size;
use crate::rules::usual_boxes;
use crate::{Cell, Error, Grid, Rules, Sudoku};

/// The first four are read. The others are a player's notes and colours, or repeat `odd` and `even`.
const KEYS: [&str; 11] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "parity",
];

struct Entry {
    given: u8,
    region: Region,
    /// If this is empty, every digit is allowed.
    candidates: Vec<u8>,
}

enum Region {
    UsualBox,
    Numbered(u32),
    None,
}

/// The puzzle without any further rule.
pub(super) fn read(document: Object<'_>) -> Result<Sudoku> {
    let size = document.field("size", |size| match value::number(size)? {
        Some(size) => Ok(check_size(size as usize)?),
        None => Err(value::unexpected(size, "the size of the grid")),
    })?;
    let entries = document.field("grid", |grid| {
        exactly(size, "rows", grid, |row| exactly(size, "cells", row, |cell| entry(cell, size)))
    })?;
    let entries = Vec::from_iter(Cell::all(size).zip(entries.into_iter().flatten()));
    let (rows, columns) = usual_boxes(size).unwrap_or((1, size));
    let region = |(cell, entry): &(Cell, Entry)| match entry.region {
        Region::UsualBox => Some((cell.row / rows * rows + cell.column / columns) as u32),
        Region::Numbered(number) => Some(number),
        Region::None => None,
    };
    let labels = Vec::from_iter(entries.iter().map(region));
    let rules = Rules::with_partial_regions(&labels).map_err(|error| match error {
        Error::RegionSize { first, .. } => {
            FpuzzlesError::from(error).within(first.column).within(first.row).within("grid")
        }
        _ => FpuzzlesError::from(error).within("grid"),
    })?;
    let mut sudoku = Sudoku::new(rules, Grid::from_fn(size, |index| entries[index].1.given))?;
    for (cell, entry) in entries.iter().filter(|(_, entry)| !entry.candidates.is_empty()) {
        sudoku = sudoku.with_candidates(*cell, &entry.candidates)?;
    }
    Ok(sudoku)
}

fn exactly<T>(
    size: usize,
    what: &str,
    list: &Value,
    read: impl Fn(&Value) -> Result<T>,
) -> Result<Vec<T>> {
    match value::items(list)?.len() {
        count if count == size => value::list(list, read),
        count => {
            Err(FpuzzlesError::new(format!("there are {count} {what} here, but `size` is {size}")))
        }
    }
}

fn entry(cell: &Value, size: usize) -> Result<Entry> {
    let object = Object::of(cell)?;
    object.check_keys(|key| KEYS.contains(&key))?;
    // A digit that is not marked as given is someone's entry, and may be wrong.
    let has_given = object.field("given", value::switch)? && !value::is_off(object.get("value"));
    let given =
        if has_given { object.field("value", |digit| value::digit(digit, size))? } else { 0 };
    let region = match object.field("region", value::number)? {
        Some(number) => Region::Numbered(number),
        None if object.has("region") => Region::None,
        None => Region::UsualBox,
    };
    let candidates = object
        .field("givenPencilMarks", |marks| value::list(marks, |digit| value::digit(digit, size)))?;
    Ok(Entry { given, region, candidates })
}
