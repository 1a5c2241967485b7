//! Cells in which no digit repeats.

use std::fmt;

use crate::{Cell, Error};

/// Cells in which no digit repeats, and which may have to add up to a sum. One with as many cells
/// as there are digits is a *house*: it holds each digit once.
///
/// It prints as its name, such as `column 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    kind: GroupKind,
    /// Its place among the groups of its kind, from 1.
    number: usize,
    cells: Vec<Cell>,
    sum: Option<u32>,
}

/// The rule that a [`Group`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A rectangular region.
    Box,
    /// An irregular region.
    Region,
    /// One of the two long diagonals.
    Diagonal,
    /// A window, as in windoku.
    Window,
    /// A killer cage.
    Cage,
    /// A group of a [`Rule`](crate::Rule) of your own, and what to call it.
    Other(&'static str),
    /// An extra region.
    ExtraRegion,
    /// The cells at one place of every region.
    Disjoint,
}

impl Group {
    /// Cells in which no digit repeats.
    pub fn new(kind: GroupKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, number: 1, cells: cells.into_iter().collect(), sum: None }
    }

    /// The same cells, which must also add up to `sum`.
    #[must_use]
    pub fn with_sum(self, sum: u32) -> Self {
        Self { sum: Some(sum), ..self }
    }

    /// The rule that it comes from.
    pub fn kind(&self) -> GroupKind {
        self.kind
    }

    /// Its cells.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What its digits must add up to, if anything.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// Whether it holds every digit of a grid of this size.
    pub(crate) fn is_house(&self, size: usize) -> bool {
        self.cells.len() == size
    }

    pub(super) fn number(&self) -> usize {
        self.number
    }

    pub(super) fn numbered(self, number: usize) -> Self {
        Self { number, ..self }
    }

    /// Its cells, as numbers in reading order.
    pub(crate) fn indices(&self, size: usize) -> impl Iterator<Item = usize> + Clone {
        self.cells.iter().map(move |cell| cell.index(size))
    }

    pub(super) fn check(&self, size: usize) -> Result<(), Error> {
        if !(1..=size).contains(&self.cells.len()) {
            return Err(Error::GroupSize {
                group: self.to_string(),
                cells: self.cells.len(),
                size,
            });
        }
        for (place, &cell) in self.cells.iter().enumerate() {
            if !cell.is_within(size) {
                return Err(Error::Outside { cell, size });
            }
            if self.cells[..place].contains(&cell) {
                return Err(Error::RepeatedCell { group: self.to_string(), cell });
            }
        }
        Ok(())
    }
}

impl GroupKind {
    /// What one of its groups is called, such as `row`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Cage => "cage",
            Self::Other(name) => name,
            Self::ExtraRegion => "extra region",
            Self::Disjoint => "disjoint group",
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.number)
    }
}
