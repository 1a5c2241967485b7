//! Reads a graph in any of the formats that people and programs write.
//!
//! [`from_text`] and [`from_yaml`] are the entry points. [`list`] reads the formats that are made of
//! lines, and [`nested`] those that are made of lists and maps. Both add their edges to a
//! [`Draft`](draft::Draft), which applies the flags. The other modules are parts that both use.

mod attributes;
mod columns;
mod data;
mod draft;
mod error;
mod estimates;
mod flags;
mod lines;
mod list;
mod literal;
mod matrix;
mod neighbours;
mod nested;
mod recognise;
mod table;
mod text;
mod tokens;

pub(super) use draft::Reading;
pub(super) use flags::options;
pub(super) use nested::yaml::from_yaml;
pub(super) use recognise::fit;
pub(super) use text::from_text;
