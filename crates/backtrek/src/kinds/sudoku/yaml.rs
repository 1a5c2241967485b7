//! A sudoku from a YAML document.

use serde::Deserialize;
use serde::de::IgnoredAny;
use sudoku::text::Style;
use sudoku::{Cage, Cell, Diagonals, Error, Grid, Rules, Sudoku, Windows};

use crate::{Document, InputError};

/// `grid` and `regions` are read by themselves: as text, unless they are lists. Through a value of
/// any type, an unquoted line of digits would become a float.
#[derive(Deserialize)]
#[expect(dead_code, reason = "the ignored fields only make their keys known")]
struct Description {
    #[serde(alias = "givens")]
    grid: Option<IgnoredAny>,
    regions: Option<IgnoredAny>,
    r#box: Option<(usize, usize)>,
    #[serde(default)]
    diagonals: bool,
    #[serde(default)]
    windows: bool,
    #[serde(default)]
    cages: Vec<CageDescription>,
    /// As `generate` writes it.
    index: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cage, as {sum: 7, cells: [r1c1, r2c1]}")]
struct CageDescription {
    sum: Option<u32>,
    cells: Vec<String>,
}

pub(super) fn read(document: &Document) -> Result<(Sudoku, Style), InputError> {
    let description: Description = document.parse()?;
    let key = if document.has("givens") { "givens" } else { "grid" };
    let given = read_grid(document, key)?;
    let mut rules = match (read_regions(document)?, description.r#box, &given) {
        (Some(_), Some(_), _) => {
            return Err(document.error(&["box"], "`box` and `regions` cannot both be given"));
        }
        (Some(rules), ..) => rules,
        (_, Some((rows, columns)), _) => {
            Rules::with_boxes(rows, columns).map_err(|error| document.error(&["box"], error))?
        }
        (.., Some((sudoku, _))) => Rules::new(sudoku.size()).map_err(|error| {
            document.error(&[key], error).help("add `regions`, with a label for each cell")
        })?,
        _ if description.cages.is_empty() => {
            return Err(document
                .error(&[], "this sudoku has no `grid`")
                .help("for another kind of puzzle, add a line such as `kind: graph`"));
        }
        _ => Rules::classic(),
    };
    let size = rules.size();
    if let Some((sudoku, _)) = given.as_ref().filter(|(sudoku, _)| sudoku.size() != size) {
        let key = if description.r#box.is_some() { "box" } else { "regions" };
        return Err(document.error(
            &[key],
            format!("this is for a {size}×{size} grid, but the grid is {0}×{0}", sudoku.size()),
        ));
    }
    if description.diagonals {
        rules = rules.with(Diagonals).map_err(|error| document.error(&["diagonals"], error))?;
    }
    if description.windows {
        rules = rules.with(Windows).map_err(|error| document.error(&["windows"], error))?;
    }
    for (place, cage) in description.cages.iter().enumerate() {
        let at = |cell: Option<usize>, error: Error| {
            let (cage, cell) = (place.to_string(), cell.map(|cell| cell.to_string()));
            document.error(
                &["cages", &cage, "cells"].into_iter().chain(cell.as_deref()).collect::<Vec<_>>(),
                error,
            )
        };
        let parse = |(place, name): (usize, &String)| {
            name.parse::<Cell>().map_err(|error| at(Some(place), error))
        };
        let cells = cage.cells.iter().enumerate().map(parse).collect::<Result<Vec<_>, _>>()?;
        rules = rules.with(Cage::new(cage.sum, cells.iter().copied())).map_err(
            |error| match error {
                Error::Outside { cell, .. } | Error::RepeatedCell { cell, .. } => {
                    at(cells.iter().rposition(|&each| each == cell), error)
                }
                _ => at(None, error),
            },
        )?;
    }
    let (sudoku, style) = match given {
        Some((sudoku, style)) => (sudoku.with_rules(rules), style),
        None => (Grid::empty(size).and_then(|empty| Sudoku::new(rules, empty)), Style::default()),
    };
    Ok((sudoku.map_err(|error| document.error(&[key], error))?, style))
}

/// The value of `key` as lines: those of its text, or one for each item of its list, where `join`
/// makes a line of a row of values.
fn lines(
    document: &Document,
    key: &str,
    join: fn(&[String]) -> String,
) -> Result<Option<Vec<String>>, InputError> {
    let filled = |row: Vec<Option<String>>| {
        row.into_iter().map(|cell| cell.unwrap_or_else(|| "0".to_owned())).collect::<Vec<_>>()
    };
    Ok(match document.list_depth(key) {
        _ if !document.has(key) => None,
        0 => document.value::<String>(key)?.map(|text| {
            // YAML joins the lines of a string without `|` by spaces.
            let words: Vec<_> = text.split_whitespace().collect();
            let is_folded = !text.trim_end().contains('\n')
                && words.iter().all(|word| word.chars().count() == words.len());
            if is_folded { words } else { text.lines().collect() }
                .into_iter()
                .map(String::from)
                .collect()
        }),
        1 => document.value::<Vec<Option<String>>>(key)?.map(filled).map(|items| {
            match items.iter().all(|item| item.len() <= 2) && items.len() > 2 {
                true => items.chunks(items.len().isqrt()).map(join).collect(),
                false => items,
            }
        }),
        _ => document
            .value::<Vec<_>>(key)?
            .map(|rows| rows.into_iter().map(|row| join(&filled(row))).collect()),
    })
}

fn error_in(
    document: &Document,
    key: &str,
    (line, column): (usize, usize),
    message: impl ToString,
) -> InputError {
    match document.list_depth(key) {
        0 => document.error_within(key, (line, column), message),
        _ => document.error(&[key, &(line - 1).to_string()], message),
    }
}

fn read_grid(document: &Document, key: &str) -> Result<Option<(Sudoku, Style)>, InputError> {
    let as_array = |row: &[String]| match row.iter().all(|cell| cell.parse::<i32>().is_ok()) {
        true => format!("[{}]", row.join(", ")),
        false => serde_json::Value::from(row).to_string(),
    };
    let Some(lines) = lines(document, key, as_array)? else { return Ok(None) };
    let text = if document.list_depth(key) > 1 {
        format!("[{}]", lines.join("\n"))
    } else {
        lines.join("\n")
    };
    let mut grids = document.sudoku_reader().read_all(&text).into_iter().map(|grid| {
        grid.map_err(|error| {
            error_in(document, key, (error.line(), error.column()), error.message())
                .maybe_help(error.help())
        })
    });
    let first =
        grids.next().unwrap_or_else(|| Err(document.error(&[key], "there is no grid here")))?;
    if let Some(second) = grids.next().transpose()? {
        return Err(error_in(document, key, (second.line, 1), "a second grid begins here")
            .help("a grid has as many rows as columns"));
    }
    let (rules, size) = (first.sudoku.rules(), first.sudoku.size());
    if rules.boxes().is_none() || rules.groups().len() > 3 * size {
        return Err(document
            .error(&[key], "this grid brings rules of its own")
            .help("give them as `regions`, `diagonals` and `cages`"));
    }
    Ok(Some((first.sudoku, first.style)))
}

fn read_regions(document: &Document) -> Result<Option<Rules>, InputError> {
    let Some(lines) = lines(document, "regions", |row| row.join(" "))? else { return Ok(None) };
    let rows: Vec<_> = lines.iter().zip(1..).filter(|(line, _)| !line.trim().is_empty()).collect();
    let mut labels = Vec::new();
    for &(row, line) in &rows {
        // Labels are words if that makes the row as long as it should be, and otherwise characters.
        let is_gap = |c: char| c.is_whitespace() || c == ',' || c == '|';
        let words: Vec<_> = row.split(is_gap).filter(|word| !word.is_empty()).take(5000).collect();
        let are_words = words.len() == rows.len() || (rows.len() == 1 && words.len() > 64);
        let cells: Vec<_> = if are_words && words.len() > 1 {
            words
        } else {
            words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).take(5000).collect()
        };
        if rows.len() > 1 && cells.len() != rows.len() {
            let message = format!(
                "this row of `regions` has {} labels, but there are {} rows",
                cells.len(),
                rows.len()
            );
            return Err(error_in(document, "regions", (line, 1), message));
        }
        let column =
            |label: &str| row[..label.as_ptr().addr() - row.as_ptr().addr()].chars().count() + 1;
        labels.extend(cells.into_iter().map(|label| (label, (line, column(label)))));
    }
    let (names, places): (Vec<_>, Vec<_>) = labels.into_iter().unzip();
    Rules::with_regions(&names).map(Some).map_err(|error| match error {
        Error::RegionSize { first, size, .. } => {
            error_in(document, "regions", places[first.row * size + first.column], error)
        }
        _ => document.error(&["regions"], error),
    })
}
