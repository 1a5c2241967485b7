//! Difficulty, as a number and as a word.

use std::fmt;
use std::ops::RangeInclusive;

/// A value on Sudoku Explainer's scale, from 1.0 for the last empty cell of a house to about 12 for
/// the hardest puzzles known. It prints with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

impl Rating {
    /// Higher than any puzzle's rating.
    pub(crate) const MAX: Self = Self(u8::MAX);

    /// The rating that is this many tenths: 42 for 4.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that it falls in.
    pub fn level(self) -> Level {
        let holds = |level: &&Level| level.ratings().contains(&self);
        *Level::ALL.iter().find(holds).unwrap_or(&Level::Extreme)
    }

    pub(super) fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A range of [`Rating`]s, by the word that a newspaper would print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Below 1.6: hidden singles are enough.
    Easy,
    /// Below 2.6: it can be solved without pencil marks.
    Medium,
    /// Below 5.0: it needs pencil marks, and patterns of a few cells.
    Hard,
    /// Below 7.1: it needs larger patterns or short chains.
    Expert,
    /// It needs long or branching chains.
    Extreme,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its name in lower case, such as `easy`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The ratings that it stands for.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            Self::Easy => (0, 15),
            Self::Medium => (16, 25),
            Self::Hard => (26, 49),
            Self::Expert => (50, 70),
            Self::Extreme => (71, u8::MAX),
        };
        Rating(least)..=Rating(most)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
