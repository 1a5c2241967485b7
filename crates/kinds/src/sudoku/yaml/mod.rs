//! A sudoku from a YAML document.

mod grid;
pub(super) mod keys;
mod values;
mod variants;

use std::sync::LazyLock;

use plugin::{Document, InputError, Value};
use serde::Deserialize;
use sudoku::text::Style;
use sudoku::{Cage, Cell, Diagonals, Error, Grid, Rules, Sudoku, Variant, Windows};

const OWN_KEYS: [&str; 9] = [
    "grid",
    "givens",
    "regions",
    "no_region",
    "box",
    "diagonals",
    "windows",
    "cages",
    "pencil_marks",
];
static KEYS: LazyLock<Vec<&str>> =
    LazyLock::new(|| OWN_KEYS.into_iter().chain(variants::keys()).chain(["size"]).collect());

/// The other keys are taken as they were written. Through serde, an unquoted line of digits would become a
/// float.
#[derive(Deserialize)]
struct Description {
    r#box: Option<(usize, usize)>,
    #[serde(default)]
    windows: bool,
    #[serde(default)]
    cages: Vec<CageDescription>,
}

#[derive(Deserialize)]
#[serde(expecting = "a cage, as {sum: 7, cells: [r1c1, r2c1]}")]
struct CageDescription {
    sum: Option<u32>,
    cells: Vec<String>,
}

pub(super) fn read(document: &Document) -> Result<super::grid::Sudoku, InputError> {
    let has = |key: &str| document.get(key).is_some();
    if !has("grid") && !has("givens") && grid::DIGIT_KEYS.into_iter().any(has) {
        let error = document.error(&[], "this object is one cell, and not a puzzle");
        return Err(error.help(r#"put the list of cells under a key, as in {"grid": […]}"#));
    }
    for cage in document.get("cages").and_then(|cages| cages.items()).into_iter().flatten() {
        cage.expect_keys(&["sum", "cells"])?;
    }
    // `size` with no other key is a queens puzzle.
    let keys = document.root().and_then(Value::entries).into_iter().flatten();
    let has_more = keys
        .into_iter()
        .any(|(key, _)| !matches!(key.text(), Some("size" | "kind" | "name" | "index")));
    let description: Description =
        document.parse_part(&KEYS[..KEYS.len() - usize::from(!has_more)])?;
    if has("grid") && has("givens") {
        return Err(document.error(&["givens"], "`grid` and `givens` cannot both be given"));
    }
    let key = if document.get("givens").is_some() { "givens" } else { "grid" };
    let has_regions = has("regions") || description.r#box.is_some();
    let given = document
        .get(key)
        .map(|value| grid::read_givens(value, document.options(), has_regions))
        .transpose()?;
    let note = given.as_ref().and_then(|parsed| parsed.note);
    let mut rules =
        houses(document, &description, key, given.as_ref().map(|parsed| parsed.sudoku.rules()))?;
    if let Some(value) = document.get("diagonals") {
        rules = match value.text() {
            Some("falling") => rules.with(Variant::FallingDiagonal),
            Some("rising") => rules.with(Variant::RisingDiagonal),
            _ if values::switch(value)
                .map_err(|error| error.help("for just one, write `falling` or `rising`"))? =>
            {
                rules.with(Diagonals)
            }
            _ => Ok(rules),
        }
        .map_err(|error| value.error(error))?;
    }
    if description.windows {
        rules = rules.with(Windows).map_err(|error| document.error(&["windows"], error))?;
    }
    for (place, cage) in description.cages.iter().enumerate() {
        rules = with_cage(rules, cage).map_err(|(cell, error)| {
            // Without a cell, the path ends at the list of cells.
            let cell = cell.map(|cell| cell.to_string()).unwrap_or_default();
            document.error(&["cages", &place.to_string(), "cells", &cell], error)
        })?;
    }
    rules = variants::add(document, rules)?;
    let (sudoku, style) = match given {
        Some(parsed) => (parsed.sudoku.with_rules(rules), parsed.style),
        None => (
            Grid::empty(rules.size()).and_then(|empty| Sudoku::new(rules, empty)),
            Style::default(),
        ),
    };
    let mut puzzle = sudoku.map_err(|error| document.error(&[key], error))?;
    if let Some(marks) = document.get("pencil_marks") {
        puzzle = with_pencil_marks(puzzle, marks)?;
    }
    Ok(super::grid::Sudoku { puzzle, style, name: None, note, unread: Vec::new() })
}

/// The rows, the columns, and the boxes or regions. The grid under `key` was read with these `own`.
fn houses(
    document: &Document,
    description: &Description,
    key: &str,
    own: Option<&Rules>,
) -> Result<Rules, InputError> {
    let stated = document.get("size").map(values::number).transpose()?.map(|size| size as usize);
    if let Some(stated) = stated {
        Grid::empty(stated).map_err(|error| document.error(&["size"], error))?;
    }
    if let Some((stated, own)) =
        stated.zip(own.map(Rules::size)).filter(|(stated, own)| stated != own)
    {
        return Err(
            document.error(&["size"], format!("`size` is {stated}, but the grid is {own}×{own}"))
        );
    }
    let size = own.map(Rules::size).or(stated);
    let no_region = document
        .get("no_region")
        .map(|label| label.text().ok_or_else(|| label.error("expected a label, such as \".\"")));
    let regions = match (document.get("regions"), no_region.transpose()?) {
        (Some(value), _) if value.text() == Some("none") => {
            let labels = vec![None::<u8>; size.unwrap_or(9).pow(2)];
            Some(Rules::with_partial_regions(&labels).map_err(|error| value.error(error))?)
        }
        (Some(value), no_region) => Some(grid::read_regions(value, no_region)?),
        (None, Some(_)) => {
            return Err(document.error(&["no_region"], "`no_region` needs `regions`"));
        }
        (None, None) => None,
    };
    let rules = match (regions, description.r#box, own) {
        (Some(_), Some(_), _) => {
            return Err(document.error(&["box"], "`box` and `regions` cannot both be given"));
        }
        (Some(rules), ..) => rules,
        (_, Some((rows, columns)), _) => {
            Rules::with_boxes(rows, columns).map_err(|error| document.error(&["box"], error))?
        }
        // A grid of prime size is read with its rows as boxes.
        (.., Some(own)) if own.boxes().is_none_or(|(rows, _)| rows > 1) => own.clone(),
        (.., Some(own)) => Rules::new(own.size()).map_err(|error| {
            document.error(&[key], error).help("add `regions`, with a label for each cell")
        })?,
        _ if stated.is_some() => {
            Rules::new(stated.unwrap_or(9)).map_err(|error| document.error(&["size"], error))?
        }
        _ if description.cages.is_empty()
            && variants::keys().all(|key| document.get(key).is_none()) =>
        {
            let error = document.error(&[], "this sudoku has no `grid`");
            return Err(error.help("for another kind of puzzle, add a line such as `kind: graph`"));
        }
        _ => Rules::classic(),
    };
    match size {
        Some(size) if size != rules.size() => {
            let key = if description.r#box.is_some() { "box" } else { "regions" };
            let message =
                format!("this is for a {0}×{0} grid, but the grid is {size}×{size}", rules.size());
            Err(document.error(&[key], message))
        }
        _ => Ok(rules),
    }
}

/// An error comes with the place of the cell that is at fault, if one is.
fn with_cage(rules: Rules, cage: &CageDescription) -> Result<Rules, (Option<usize>, Error)> {
    let mut cells = Vec::new();
    for (place, name) in cage.cells.iter().enumerate() {
        cells.push(plugin::fold(name).parse::<Cell>().map_err(|error| (Some(place), error))?);
    }
    rules.with(Cage::new(cage.sum, cells.iter().copied())).map_err(|error| match error {
        Error::Outside { cell, .. } | Error::RepeatedCell { cell, .. } => {
            (cells.iter().rposition(|&each| each == cell), error)
        }
        _ => (None, error),
    })
}

fn with_pencil_marks(mut puzzle: Sudoku, marks: Value<'_>) -> Result<Sudoku, InputError> {
    let entries = marks
        .entries()
        .ok_or_else(|| marks.error("expected cells with their digits, as in {r1c1: [1, 2]}"))?;
    for (name, list) in entries {
        let ([cell], digits) =
            (values::exactly(name, puzzle.size())?, values::digits(list, puzzle.size())?);
        if digits.is_empty() {
            return Err(list
                .error("this allows no digit")
                .help("to allow them all, leave the cell out"));
        }
        puzzle = puzzle.with_candidates(cell, &digits).map_err(|error| list.error(error))?;
    }
    Ok(puzzle)
}
