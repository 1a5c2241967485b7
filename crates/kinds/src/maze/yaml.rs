//! A maze as a YAML or JSON document.

use classics::Cell;
use classics::maze::{Maze, Reader};
use plugin::{Document, InputError, Value, fold};

use super::options;

pub(super) fn read(document: &Document) -> Result<Maze, InputError> {
    let Some(grid) = either(document, "grid", "maze")? else {
        return Err(document.error(&[], "expected the maze, under the key `grid`"));
    };
    document.expect_keys(&["grid", "maze", "start", "goal", "end", "legend"])?;
    let mut reader = Reader::new();
    if let Some(legend) = document.get("legend") {
        let parsed = legend.text().unwrap_or_default().parse();
        reader = reader.legend(parsed.map_err(|error| legend.error(error))?);
    }
    if let Some(start) = document.get("start") {
        reader = reader.start(cell(start)?);
    }
    if let Some(goal) = either(document, "goal", "end")? {
        reader = reader.goal(cell(goal)?);
    }
    let text = match grid.text() {
        Some(text) => fold(text).into_owned(),
        None => as_list(grid)?,
    };
    let mut mazes = options::reader(reader, document.options()).read(&text);
    match (mazes.next(), mazes.next()) {
        (Some(Ok(maze)), None) => Ok(maze),
        (Some(Err(error)), _) => {
            let (line, fault) = (error.line(), error.fault());
            let placed = match grid.get(&(line - 1).to_string()) {
                Some(row) => row.error(fault),
                None => grid.error_within(line, error.column(), fault),
            };
            Err(placed.help(fault.fix()))
        }
        _ => Err(grid.error("expected one maze").help("put `---` between two documents")),
    }
}

/// The value of a key that has two names.
fn either<'a>(
    document: &'a Document,
    key: &str,
    other: &str,
) -> Result<Option<Value<'a>>, InputError> {
    match (document.get(key), document.get(other)) {
        (Some(_), Some(second)) => Err(second.error(format!("`{key}` says this already"))),
        (first, second) => Ok(first.or(second)),
    }
}

/// `r5c9`, or a row and a column from 0 as the indices of the grid.
fn cell(value: Value<'_>) -> Result<Cell, InputError> {
    let indices = || {
        let items = value.items()?.map(|item| item.text()?.parse().ok());
        let [row, column] = items.collect::<Option<Vec<u16>>>()?[..] else { return None };
        Some(Cell::new(column, row))
    };
    let cell = value.text().and_then(Cell::from_name).or_else(indices);
    cell.ok_or_else(|| value.error("expected a cell, as r5c9 from 1 or as [4, 8] from 0"))
}

/// Writes a list of rows back as text for the maze reader. Each row gets a line, so that the line of
/// an error gives its row.
fn as_list(grid: Value<'_>) -> Result<String, InputError> {
    let quoted = |value: Value<'_>| match value.text() {
        Some(text) if !text.contains(['"', '\n']) => Ok(format!("\"{}\"", fold(text))),
        _ => Err(value.error("expected a row or a symbol").help("write `#` in quotes")),
    };
    let row = |row: Value<'_>| match row.items() {
        Some(cells) => {
            Ok(format!("[{}]", cells.map(quoted).collect::<Result<Vec<_>, _>>()?.join(",")))
        }
        None => quoted(row),
    };
    let rows = grid.items().ok_or_else(|| grid.error("expected text, or a list of rows"))?;
    Ok(format!("[{}]", rows.map(row).collect::<Result<Vec<_>, InputError>>()?.join(",\n")))
}
