//! The values that hold something for each cell: as text, as a list of rows or of cells, or as a
//! list of lists.

use plugin::{InputError, Options, Value, fold};
use sudoku::text::Parsed;
use sudoku::{Error, Rules};

use crate::sudoku::options;
use crate::sudoku::reader::with_help;

/// More labels than this in one row are too many for any grid.
const MAX_LABELS: usize = 5000;

/// The keys under which programs put the digit of a cell that is an object.
pub(super) const DIGIT_KEYS: [&str; 5] = ["value", "val", "digit", "number", "num"];

/// Reads a grid. If the document `has_regions` or a `box`, they override the borders drawn in it.
pub(super) fn read_givens(
    value: Value<'_>,
    options: &Options,
    has_regions: bool,
) -> Result<Parsed, InputError> {
    let as_array = |row: &[String]| {
        if row.iter().all(|cell| cell.parse::<i32>().is_ok()) {
            format!("[{}]", row.join(", "))
        } else {
            serde_json::Value::from(row).to_string()
        }
    };
    let mut text = lines(value, as_array)?.join("\n");
    if is_nested(value) {
        text = format!("[{text}]");
    }
    let reader = options::reader(options).one_grid();
    let reader = if has_regions { reader.ignore_borders() } else { reader };
    let mut grids = reader.read_all(&text).into_iter().map(|grid| {
        grid.map_err(|error| {
            with_help(error_in(value, (error.line(), error.column()), error.message()), &error)
        })
    });
    let first = grids.next().unwrap_or_else(|| Err(value.error("there is no grid here")))?;
    if let Some(second) = grids.next().transpose()? {
        let error = error_in(value, (second.line, 1), "a second grid begins here");
        return Err(error.help("a grid has as many rows as columns"));
    }
    let (rules, size) = (first.sudoku.rules(), first.sudoku.size());
    if (has_regions && rules.boxes().is_none()) || rules.parts().count() > 3 * size {
        let error = value.error("this grid brings rules of its own");
        return Err(error.help("give them as `regions`, `diagonals` and `cages`"));
    }
    Ok(first)
}

/// The cells with the label `no_region` are in none.
pub(super) fn read_regions(value: Value<'_>, no_region: Option<&str>) -> Result<Rules, InputError> {
    let lines = lines(value, |row| row.join(" "))?;
    let rows: Vec<_> = lines.iter().zip(1..).filter(|(line, _)| !line.trim().is_empty()).collect();
    let (mut names, mut places) = (Vec::new(), Vec::new());
    for &(row, line) in &rows {
        let labels = labels(row, rows.len());
        if rows.len() > 1 && labels.len() != rows.len() {
            let (labels, rows) = (labels.len(), rows.len());
            let message =
                format!("this row of `regions` has {labels} labels, but there are {rows} rows");
            return Err(error_in(value, (line, 1), message));
        }
        for label in labels {
            let before = &row[..label.as_ptr().addr() - row.as_ptr().addr()];
            names.push(label);
            places.push((line, before.chars().count() + 1));
        }
    }
    let rules = match no_region {
        None => Rules::with_regions(&names),
        Some(none) => Rules::with_partial_regions(&Vec::from_iter(
            names.iter().map(|&name| (name != none).then_some(name)),
        )),
    };
    rules.map_err(|error| match error {
        Error::RegionSize { first, size, .. } => {
            error_in(value, places[first.row * size + first.column], error)
        }
        _ => value.error(error),
    })
}

/// The labels in a row of a region map that has this many `rows`. They are its words if it has the
/// right number of those, and otherwise its characters.
fn labels(row: &str, rows: usize) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == '|';
    let words: Vec<_> =
        row.split(is_gap).filter(|word| !word.is_empty()).take(MAX_LABELS).collect();
    let are_labels = words.len() == rows || (rows == 1 && words.len() > sudoku::MAX_SIZE);
    if are_labels && words.len() > 1 {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).take(MAX_LABELS).collect()
}

/// Whether it is a list of lists.
fn is_nested(value: Value<'_>) -> bool {
    value.get("0").is_some_and(|first| first.items().is_some())
}

/// The value as lines of text. `join` makes a line of a row of cells.
fn lines(value: Value<'_>, join: fn(&[String]) -> String) -> Result<Vec<String>, InputError> {
    let Some(items) = value.items() else {
        let text =
            fold(value.text().ok_or_else(|| value.error("expected rows, as text or as a list"))?);
        // YAML joins the lines of a string without `|` by spaces.
        let words: Vec<_> = text.split_whitespace().collect();
        let is_joined = !text.trim_end().contains('\n')
            && words.iter().all(|word| word.chars().count() == words.len());
        let lines = if is_joined { words } else { text.lines().collect() };
        return Ok(lines.into_iter().map(String::from).collect());
    };
    if is_nested(value) {
        return items.map(|row| Ok(join(&cells(row)?))).collect();
    }
    let items = cells(value)?;
    if items.len() > 2 && items.iter().all(|item| item.len() <= 2) {
        return Ok(items.chunks(items.len().isqrt()).map(join).collect());
    }
    Ok(items)
}

/// The items of a list as text, with 0 for a null.
fn cells(list: Value<'_>) -> Result<Vec<String>, InputError> {
    list.items().ok_or_else(|| list.error("expected a row, as a list"))?.map(cell).collect()
}

fn cell(item: Value<'_>) -> Result<String, InputError> {
    let item = match item.entries().map(|entries| entries.take(2).collect::<Vec<_>>()).as_deref() {
        None => item,
        Some(&[(key, digit)]) if key.text().is_some_and(|key| DIGIT_KEYS.contains(&key)) => digit,
        // Other keys could give the cell's place, or say that its digit is only a guess.
        Some(_) => {
            let error = item.error("a cell that is an object must hold just its digit");
            return Err(error.help(r#"write 5 or {"value": 5}, and null for a blank"#));
        }
    };
    match item.text() {
        Some(text) => Ok(fold(text).into_owned()),
        None if item.is_null() => Ok("0".to_owned()),
        None => Err(item.error("expected a cell, or a row as text")),
    }
}

/// An error at a line and a column of [`lines`].
fn error_in(
    value: Value<'_>,
    (line, column): (usize, usize),
    message: impl ToString,
) -> InputError {
    if value.items().is_none() {
        return value.error_within(line, column, message);
    }
    value.get(&(line - 1).to_string()).unwrap_or(value).error(message)
}
