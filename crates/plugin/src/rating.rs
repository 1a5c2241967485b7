//! How hard a puzzle is for a person.

use crate::response::Verdict;

/// The response to rating.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Rating {
    /// The puzzle is this hard.
    Rated(Difficulty),
    /// It gets no rating, because it has several solutions.
    Multiple,
    /// It gets no rating, because it has no solution or a limit was reached.
    Unsolved(Verdict),
    /// The scale does not apply to it, for this reason.
    Unrated(String),
}

/// A place on a kind's own scale of difficulty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating, which is printed with one decimal.
    pub value: f64,
    /// Whether that is the true rating, and not just the least that it can be.
    pub is_exact: bool,
    /// The rating as a word, such as `easy`.
    pub level: &'static str,
    /// The name of the hardest technique that the puzzle needs.
    pub technique: Option<&'static str>,
    /// Further figures, under JSON keys that need no escapes.
    pub figures: Vec<(&'static str, f64)>,
}

impl Difficulty {
    /// An exact rating, with no technique.
    pub fn new(value: f64, level: &'static str) -> Self {
        Self { value, is_exact: true, level, technique: None, figures: Vec::new() }
    }
}
