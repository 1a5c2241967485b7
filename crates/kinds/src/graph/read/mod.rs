//! Reads a graph as people and programs write it.
//!
//! `text` and `yaml` are the two ways in. Lines go through `list`, and nested values through
//! `description` and `structure`. Each format adds its edges to a `Draft`, which applies the flags.

mod adjacency_list;
mod arrows;
mod columns;
mod counts;
mod data;
mod description;
mod draft;
mod edge_table;
mod fault;
mod flags;
mod layout;
mod lines;
mod list;
mod literal;
mod matrix;
mod neighbours;
mod positions;
mod program;
mod record;
mod separator;
mod structure;
mod table;
mod text;
mod words;
mod yaml;

pub(super) use draft::Reading;
pub(super) use flags::options;
pub(super) use text::{from_text, recognises};
pub(super) use yaml::from_yaml;
