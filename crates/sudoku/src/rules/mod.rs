//! Rules as data: a size, groups of cells in which no digit repeats, and clues.

mod cage;
mod clue;
mod contents;
mod definitions;
mod diagonals;
mod group;
mod neighbours;
mod ray;
mod regions;
mod rule_set;
mod variant;
mod windows;

pub use cage::Cage;
pub use clue::Clue;
pub(crate) use contents::Class;
pub use diagonals::Diagonals;
pub use group::{Group, GroupKind};
pub use ray::{Direction, Ray};
pub(crate) use regions::{adjacent, areas, connected, usual_boxes};
pub use rule_set::{Part, Rule, Rules};
pub use variant::Variant;
pub use windows::Windows;
