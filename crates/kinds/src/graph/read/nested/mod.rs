//! Graphs that are written as nested lists and maps.
//!
//! [`yaml`] and [`source_code`] turn their input into [`Data`](super::data::Data). [`keys`] reads
//! `start`, `goal` and the like from that, and [`edges`] reads the edges.

mod edges;
mod keys;
pub(super) mod source_code;
pub(super) mod yaml;
