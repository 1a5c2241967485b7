//! Sudoku of any size up to 64×64, with boxes or irregular regions, killer cages and the rules of
//! modern variants: solving, counting, checking, generating, reading and writing.
//!
//! ```
//! use sudoku::{Sudoku, Verdict};
//!
//! let puzzle: Sudoku =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let Verdict::Unique(solution) = puzzle.solve() else { panic!() };
//! assert!(solution.to_string().starts_with("534678912"));
//! # Ok::<(), sudoku::text::ReadError>(())
//! ```
//!
//! | to | see |
//! | --- | --- |
//! | make a puzzle | [`text`], or [`Sudoku::new`] with [`Rules`] and a [`Grid`] |
//! | add thermometers, arrows, dots and lines, or a rule of your own | [`Variant`], [`Rule`] |
//! | solve or count, by the fastest exact method | [`Solver`] |
//! | solve millions of classic puzzles | [`Batch`] |
//! | search with a strategy of your choice | [`FirstEmpty`], [`Fewest`], [`Propagate`] |
//! | get a hint, an explanation or a rating | [`logic`] |
//! | make new puzzles | [`Generator`] |
//!
//! # Words
//!
//! - A *given* is a digit that the puzzle starts with; a *candidate* is one that a cell may still take.
//! - A *group* is some cells in which no digit repeats. A *house* is a group that holds every digit:
//!   a row, a column, a box or an irregular region. A *cage* is a group with a sum.
//! - A *clue* is any other condition, such as a thermometer. It never means a given.
//! - A cell's *pencil marks*, if it has any, are the only digits that the puzzle allows there.
//! - A cell's *peers* are the cells that cannot hold the same digit.
//! - A *classic* puzzle is 9×9, with 3×3 boxes and no further rule.

mod cell;
mod conflict;
mod constraint;
mod digits;
mod error;
mod generate;
mod grid;
pub mod logic;
mod nodes;
mod propagation;
mod puzzle;
mod rules;
mod solver;
pub mod text;
mod vector;

pub use cell::Cell;
pub use conflict::{Conflict, has_conflict};
pub use digits::MAX_SIZE;
pub use error::Error;
pub use generate::{Generator, Symmetry};
pub use grid::Grid;
pub use nodes::{Fewest, FirstEmpty, Propagate, SudokuNode};
pub use puzzle::Sudoku;
pub use rules::{
    Cage, Clue, Diagonals, Direction, Group, GroupKind, Part, Ray, Rule, Rules, Variant, Windows,
};
pub use solver::{Answer, Batch, LineVerdict, Method, Solver, Tally, TrueCandidates, Verdict};
pub use vector::InstructionSet;
