//! Costs, names and tables as text, so that every backtrek crate prints them alike.
//!
//! This crate is for backtrek's own use, and its items may change in any release.
//!
//! | to | see |
//! | --- | --- |
//! | print a cost | [`Number`] |
//! | print a count, a size or a time | [`grouped`], [`counted`], [`bytes`], [`seconds`] |
//! | put a user's text on a terminal, in a page or in a spreadsheet | [`escape`] |
//! | line up columns | [`Table`] |
//! | suggest the name that was meant | [`nearest`], [`suggestion`] |

pub mod escape;
mod number;
mod suggest;
mod table;

pub use number::{Number, bytes, counted, grouped, seconds};
pub use suggest::{nearest, suggestion};
pub use table::{Align, Table, width};
