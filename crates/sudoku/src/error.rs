//! Why a puzzle cannot be made.

use crate::{Cell, MAX_SIZE};

/// A grid, a set of rules or a request that makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Error {
    #[error("the size must be from 1 to {MAX_SIZE}, not {0}")]
    Size(usize),
    #[error("{0} cells do not make a square grid")]
    NotSquare(usize),
    #[error("{cell} holds {digit}, but the digits of a {size}×{size} grid end at {size}")]
    #[non_exhaustive]
    Digit { cell: Cell, digit: u8, size: usize },
    #[error("a {0}×{0} grid cannot be cut into boxes, because {0} is prime; it needs regions")]
    NoBoxes(usize),
    #[error("the grid is {grid}×{grid}, but its boxes or regions are for {rules}×{rules}")]
    #[non_exhaustive]
    SizeMismatch { grid: usize, rules: usize },
    #[error("region {label}, which begins at {first}, has {cells} cells; it needs {size}")]
    #[non_exhaustive]
    RegionSize { label: String, first: Cell, cells: usize, size: usize },
    #[error("{0:?} is not a cell; write its row and column as in r1c2")]
    CellName(String),
    #[error("{cell} is outside the {size}×{size} grid")]
    #[non_exhaustive]
    Outside { cell: Cell, size: usize },
    #[error("{group} lists {cell} twice")]
    #[non_exhaustive]
    RepeatedCell { group: String, cell: Cell },
    #[error(
        "{group} has {cells} cells; as no digit may repeat in it, it can have from 1 to {size}"
    )]
    #[non_exhaustive]
    GroupSize { group: String, cells: usize, size: usize },
    #[error("a {0}×{0} grid has no room for windows")]
    NoWindows(usize),
    #[error("no puzzle can be made: {0}")]
    CannotGenerate(String),
    #[error("{0}")]
    Stopped(search::Stop),
    #[error("the grid and the original puzzle have different rules")]
    DifferentRules,
    #[error("this {clue} {fault}")]
    #[non_exhaustive]
    Clue { clue: &'static str, fault: &'static str },
    #[error("the clues are too many or too large to be solved together")]
    TooManyClues,
    #[error("there can be at most 255 regions")]
    TooManyRegions,
}
