//! Data sets: CSV or JSON records that each hold a puzzle among other fields. Knows no puzzle.

mod columns;
mod csv;
mod fields;
mod join;
mod json;
mod layout;
mod values;

pub(crate) use columns::{Columns, unused_name};
pub use fields::Fields;
pub(crate) use fields::Row;
pub(crate) use join::LineJoiner;
pub(crate) use json::split_object;
pub(crate) use layout::{Layout, RecordFormat, is_comment};
pub(crate) use values::Values;

pub(crate) use self::csv::{CsvSplitter, has_field_at};
