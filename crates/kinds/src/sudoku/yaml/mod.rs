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

/// The keys that serde reads. The others are read as [`Value`]s, because serde would turn an unquoted
/// line of digits into a float.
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

pub(super) fn read(document: &Document) -> Result<super::puzzle::Sudoku, InputError> {
    let description = parse(document)?;
    let key = if document.get("givens").is_some() { "givens" } else { "grid" };
    let has_regions = document.get("regions").is_some() || description.r#box.is_some();
    let given = document
        .get(key)
        .map(|value| grid::read_givens(value, document.options(), has_regions))
        .transpose()?;
    let note = given.as_ref().and_then(|parsed| parsed.note);
    let grid_rules = given.as_ref().map(|parsed| parsed.sudoku.rules());
    let rules = houses(document, &description, key, grid_rules)?;
    let rules = variants::add(document, add_groups(document, &description, rules)?)?;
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
    Ok(super::puzzle::Sudoku { puzzle, style, name: None, note, unread: Vec::new() })
}

/// Checks the names of all the keys, and reads those that serde can.
fn parse(document: &Document) -> Result<Description, InputError> {
    let has = |key: &str| document.get(key).is_some();
    if !has("grid") && !has("givens") && grid::DIGIT_KEYS.into_iter().any(has) {
        let error = document.error(&[], "this object is one cell, and not a puzzle");
        return Err(error.help(r#"put the list of cells under a key, as in {"grid": […]}"#));
    }
    for cage in document.get("cages").and_then(|cages| cages.items()).into_iter().flatten() {
        cage.expect_keys(&["sum", "cells"])?;
    }
    // `size` alone is a queens puzzle. It is the last of the keys, and is left out in that case.
    let mut entries = document.root().and_then(Value::entries).into_iter().flatten();
    let has_only_size =
        entries.all(|(key, _)| matches!(key.text(), Some("size" | "kind" | "name" | "index")));
    let known = if has_only_size { &KEYS[..KEYS.len() - 1] } else { &KEYS[..] };
    let description = document.parse_part(known)?;
    if has("grid") && has("givens") {
        return Err(document.error(&["givens"], "`grid` and `givens` cannot both be given"));
    }
    Ok(description)
}

/// The rows, the columns, and the boxes or regions. `grid_rules` are those that the grid under `key`
/// was read with, if there is a grid.
fn houses(
    document: &Document,
    description: &Description,
    key: &str,
    grid_rules: Option<&Rules>,
) -> Result<Rules, InputError> {
    let size = size(document, grid_rules)?;
    let rules = match (regions(document, size)?, description.r#box, grid_rules, size) {
        (Some(_), Some(_), ..) => {
            return Err(document.error(&["box"], "`box` and `regions` cannot both be given"));
        }
        (Some(rules), ..) => rules,
        (_, Some((rows, columns)), ..) => {
            Rules::with_boxes(rows, columns).map_err(|error| document.error(&["box"], error))?
        }
        (.., Some(own), _) if own.boxes().is_none_or(|(rows, _)| rows > 1) => own.clone(),
        // A grid of prime size is read with its rows as boxes, which a document must not rely on.
        (.., Some(own), _) => Rules::new(own.size()).map_err(|error| {
            document.error(&[key], error).help("add `regions`, with a label for each cell")
        })?,
        (.., Some(size)) => Rules::new(size).map_err(|error| document.error(&["size"], error))?,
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

/// The size that the grid or the key `size` gives. If both do, they must agree.
fn size(document: &Document, grid_rules: Option<&Rules>) -> Result<Option<usize>, InputError> {
    let of_grid = grid_rules.map(Rules::size);
    let Some(value) = document.get("size") else { return Ok(of_grid) };
    let stated = values::number(value)? as usize;
    Grid::empty(stated).map_err(|error| value.error(error))?;
    match of_grid {
        Some(size) if size != stated => {
            Err(value.error(format!("`size` is {stated}, but the grid is {size}×{size}")))
        }
        _ => Ok(Some(stated)),
    }
}

/// The rules that the key `regions` gives, if it is there.
fn regions(document: &Document, size: Option<usize>) -> Result<Option<Rules>, InputError> {
    let no_region = document
        .get("no_region")
        .map(|label| label.text().ok_or_else(|| label.error("expected a label, such as \".\"")));
    match (document.get("regions"), no_region.transpose()?) {
        (Some(value), _) if value.text() == Some("none") => {
            let labels = vec![None::<u8>; size.unwrap_or(9).pow(2)];
            Rules::with_partial_regions(&labels).map(Some).map_err(|error| value.error(error))
        }
        (Some(value), no_region) => grid::read_regions(value, no_region).map(Some),
        (None, Some(_)) => Err(document.error(&["no_region"], "`no_region` needs `regions`")),
        (None, None) => Ok(None),
    }
}

/// Adds the diagonals, the windows and the cages.
fn add_groups(
    document: &Document,
    description: &Description,
    mut rules: Rules,
) -> Result<Rules, InputError> {
    if let Some(value) = document.get("diagonals") {
        let help = |error: InputError| error.help("for just one, write `falling` or `rising`");
        let added = match value.text() {
            Some("falling") => rules.with(Variant::FallingDiagonal),
            Some("rising") => rules.with(Variant::RisingDiagonal),
            _ if values::switch(value).map_err(help)? => rules.with(Diagonals),
            _ => Ok(rules),
        };
        rules = added.map_err(|error| value.error(error))?;
    }
    if description.windows {
        rules = rules.with(Windows).map_err(|error| document.error(&["windows"], error))?;
    }
    for (index, cage) in description.cages.iter().enumerate() {
        rules = with_cage(rules, cage).map_err(|(cell, error)| {
            // An empty step leads nowhere, so the error is then at the whole list of cells.
            let cell = cell.map(|cell| cell.to_string()).unwrap_or_default();
            document.error(&["cages", &index.to_string(), "cells", &cell], error)
        })?;
    }
    Ok(rules)
}

/// An error comes with the index of the cell that is at fault, if one is.
fn with_cage(rules: Rules, cage: &CageDescription) -> Result<Rules, (Option<usize>, Error)> {
    let mut cells = Vec::new();
    for (index, name) in cage.cells.iter().enumerate() {
        cells.push(plugin::fold(name).parse::<Cell>().map_err(|error| (Some(index), error))?);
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
