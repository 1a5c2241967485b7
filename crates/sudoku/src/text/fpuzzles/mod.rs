//! The format of f-puzzles.com and its browser extensions, as JSON and as links.

mod clues;
mod document;
mod error;
mod grid;
mod keys;
mod link;
mod lz_string;
mod misplaced;
mod unread;
mod value;

pub use document::read_fpuzzles;
pub use error::FpuzzlesError;
pub(super) use link::{read_links, short_link};
pub(super) use misplaced::{document_in_text, rule_in_text};
