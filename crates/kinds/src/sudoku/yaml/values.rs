//! The values that variant rules are written with.

use plugin::{InputError, Value, fold};
use sudoku::Cell;

pub(super) type Result<T> = std::result::Result<T, InputError>;

pub(super) fn switch(value: Value<'_>) -> Result<bool> {
    match value.text().map(fold).as_deref() {
        Some("true" | "True" | "TRUE") => Ok(true),
        Some("false" | "False" | "FALSE") => Ok(false),
        _ => Err(value.error("expected true or false")),
    }
}

pub(super) fn number(value: Value<'_>) -> Result<u32> {
    value
        .text()
        .and_then(|text| fold(text).parse().ok())
        .ok_or_else(|| value.error("expected a whole number"))
}

pub(super) fn items(value: Value<'_>) -> Result<impl Iterator<Item = Value<'_>>> {
    value.items().ok_or_else(|| value.error("expected a list"))
}

/// A list of the digits of a grid of this size.
pub(super) fn digits(value: Value<'_>, size: usize) -> Result<Vec<u8>> {
    let digit = |item| match number(item) {
        Ok(digit) if (1..=size).contains(&(digit as usize)) => Ok(digit as u8),
        _ => Err(item.error(format!("expected a digit from 1 to {size}"))),
    };
    items(value)?.map(digit).collect()
}

/// A list of the cells of a grid of this size, or one cell alone.
pub(super) fn cells(value: Value<'_>, size: usize) -> Result<Vec<Cell>> {
    let cell = |item: Value<'_>| {
        let name = fold(item.text().ok_or_else(|| item.error("expected a cell, such as r1c2"))?);
        let cell: Cell =
            name.parse().map_err(|error| item.error(error).help("list several as [r1c1, r1c2]"))?;
        if cell.row.max(cell.column) >= size {
            return Err(item.error(format!("{cell} is outside the {size}×{size} grid")));
        }
        Ok(cell)
    };
    value.items().map_or(vec![value], Vec::from_iter).into_iter().map(cell).collect()
}

pub(super) fn exactly<const N: usize>(value: Value<'_>, size: usize) -> Result<[Cell; N]> {
    let wanted = display::counted(N, "cell");
    let found = cells(value, size)?.try_into();
    found.map_err(|cells: Vec<_>| {
        value.error(format!("expected {wanted}, but found {}", cells.len()))
    })
}

pub(super) fn line(value: Value<'_>, size: usize) -> Result<Vec<Cell>> {
    match cells(value, size)? {
        cells if cells.len() > 1 => Ok(cells),
        _ => Err(value
            .error("a line needs at least two cells")
            .help("give each line a list of its own, as in [[r1c1, r1c2], [r5c5, r6c6]]")),
    }
}

/// The values of a mapping that must have just these keys.
pub(super) fn fields<'a, const N: usize>(
    value: Value<'a>,
    keys: [&str; N],
) -> Result<[Value<'a>; N]> {
    value.expect_keys(&keys)?;
    let mut found = [value; N];
    for (found, key) in found.iter_mut().zip(keys) {
        *found = field(value, key)?.ok_or_else(|| {
            value
                .error(format!("this needs the key `{key}`"))
                .help(format!("write {{{}: …}}", keys.join(": …, ")))
        })?;
    }
    Ok(found)
}

/// The value of a key, if this is a mapping that has it.
pub(super) fn field<'a>(value: Value<'a>, key: &str) -> Result<Option<Value<'a>>> {
    let mut matching =
        value.entries().into_iter().flatten().filter(|(name, _)| name.text() == Some(key));
    match (matching.next(), matching.next()) {
        (_, Some((name, _))) => Err(name.error(format!("the key `{key}` is given twice"))),
        (first, None) => Ok(first.map(|(_, value)| value)),
    }
}

/// The choice that a word names.
pub(super) fn one_of<T: Copy>(value: Value<'_>, choices: &[(&str, T)]) -> Result<T> {
    let word = fold(value.text().unwrap_or_default());
    let names = Vec::from_iter(choices.iter().map(|&(name, _)| name));
    let chosen = choices.iter().find(|(name, _)| *name == word);
    chosen
        .map(|&(_, choice)| choice)
        .ok_or_else(|| value.error(format!("expected one of: {}", names.join(", "))))
}
