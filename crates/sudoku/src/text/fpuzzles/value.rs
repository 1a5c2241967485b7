//! JSON values as f-puzzles writes them.

use miniserde::json::{self, Value};

use super::error::FpuzzlesError;
use crate::Cell;

pub(super) type Result<T> = std::result::Result<T, FpuzzlesError>;

#[derive(Clone, Copy)]
pub(super) struct Object<'a>(&'a json::Object);

impl<'a> Object<'a> {
    pub(super) fn of(value: &'a Value) -> Result<Self> {
        match value {
            Value::Object(members) => Ok(Self(members)),
            _ => Err(unexpected(value, "an object")),
        }
    }

    pub(super) fn keys(self) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn has(self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// A key that is absent has the value null.
    pub(super) fn get(self, key: &str) -> &'a Value {
        self.0.get(key).unwrap_or(&Value::Null)
    }

    pub(super) fn field<T>(
        self,
        key: &str,
        read: impl FnOnce(&'a Value) -> Result<T>,
    ) -> Result<T> {
        read(self.get(key)).map_err(|error| error.within(key))
    }

    /// Refuses any unknown key, since it may be a rule, unless its value is off or is a remark.
    pub(super) fn check_keys(self, is_known: impl Fn(&str) -> bool) -> Result<()> {
        let is_harmless = |value| is_off(value) || is_remark(value);
        match self.keys().find(|key| !is_known(key) && !is_harmless(self.get(key))) {
            Some(key) => Err(unknown_key(key)),
            None => Ok(()),
        }
    }
}

pub(super) fn unknown_key(key: &str) -> FpuzzlesError {
    FpuzzlesError::new(format!("unknown key `{key:.40}`, which may be a rule"))
        .with_help("if the puzzle can be solved without it, remove it from the JSON")
        .within(key)
}

pub(super) fn text(value: &Value) -> Option<&str> {
    if let Value::String(text) = value { Some(text) } else { None }
}

/// Whether it is null, false or empty, which all mean that a key is not used.
pub(super) fn is_off(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// Whether it is a string that does not spell a switch, a number or a cell.
fn is_remark(value: &Value) -> bool {
    let Some(text) = text(value).map(str::trim) else { return false };
    let is_switch = ["true", "yes", "on"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let has_cell = text.split([' ', ',']).next().is_some_and(|word| word.parse::<Cell>().is_ok());
    !is_switch && !has_cell && text.parse::<f64>().is_err()
}

pub(super) fn unexpected(value: &Value, wanted: &str) -> FpuzzlesError {
    let found = match value {
        Value::Null => "nothing".to_owned(),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        _ => format!("{:.40}", json::to_string(value)),
    };
    FpuzzlesError::new(format!("expected {wanted}, but found {found}"))
}

pub(super) fn switch(value: &Value) -> Result<bool> {
    match value {
        Value::Bool(true) => Ok(true),
        _ if is_off(value) => Ok(false),
        _ => Err(unexpected(value, "true or false")),
    }
}

pub(super) fn items(value: &Value) -> Result<&[Value]> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_off(value) => Ok(&[]),
        _ => Err(unexpected(value, "a list")),
    }
}

pub(super) fn list<'a, T>(
    value: &'a Value,
    read: impl Fn(&'a Value) -> Result<T>,
) -> Result<Vec<T>> {
    let read = |(place, item): (usize, _)| read(item).map_err(|error| error.within(place));
    items(value)?.iter().enumerate().map(read).collect()
}

/// A whole number, which may be in quotes, or nothing.
pub(super) fn number(value: &Value) -> Result<Option<u32>> {
    if is_off(value) {
        return Ok(None);
    }
    let number = match *value {
        Value::Number(json::Number::U64(number)) => Some(number as f64),
        Value::Number(json::Number::F64(number)) => Some(number),
        _ => text(value).and_then(|text| text.trim().parse().ok()),
    };
    let whole = number.filter(|&number| f64::from(number as u32) == number);
    whole.map(|number| Some(number as u32)).ok_or_else(|| unexpected(value, "a whole number"))
}

pub(super) fn digit(value: &Value, size: usize) -> Result<u8> {
    match number(value) {
        Ok(Some(digit)) if (1..=size).contains(&(digit as usize)) => Ok(digit as u8),
        _ => Err(unexpected(value, &format!("a digit from 1 to {size}"))),
    }
}

/// The row and the column of a name such as `R1C2`, where 0 is the margin.
pub(super) fn position(value: &Value) -> Result<(usize, usize)> {
    let name = text(value).and_then(|name| name.trim().strip_prefix(['R', 'r']));
    let (row, column) = name.and_then(|name| name.split_once(['C', 'c'])).unwrap_or_default();
    row.parse()
        .ok()
        .zip(column.parse().ok())
        .ok_or_else(|| unexpected(value, "a cell such as \"R1C2\""))
}

pub(super) fn cell(value: &Value, size: usize) -> Result<Cell> {
    let (row, column) = position(value)?;
    if (1..=size).contains(&row) && (1..=size).contains(&column) {
        Ok(Cell::new(row - 1, column - 1))
    } else {
        Err(FpuzzlesError::new(format!("R{row}C{column} is outside the {size}×{size} grid")))
    }
}
