//! Six classic puzzles, written on the public API of the `search` crate.
//!
//! ```
//! use classics::maze;
//! use search::Search;
//!
//! let maze = maze::parse("S.#.\n#...\n..#G").next().unwrap()?;
//! let report = Search::over(&maze, maze.start()).run()?;
//! let path = report.solution().unwrap().states();
//! assert_eq!(maze.moves(path), ["E", "S", "E", "E", "S"]);
//! assert_eq!(maze.draw(path), "S*# \n#***\n  #G\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | module | problem | a move costs |
//! | --- | --- | --- |
//! | [`graph`] | [`graph::Graph`] | its edge's weight |
//! | [`maze`] | [`maze::Maze`] | 1, or √2 along a diagonal |
//! | [`tiles`] | [`tiles::Tiles`] | 1 |
//! | [`queens`] | [`queens::Queens`] | 1 a queen |
//! | [`sokoban`] | [`sokoban::Sokoban`] | 1 a push; walking is free |
//! | [`tour`] | [`tour::TourProblem`] | the distance to the next place |
//!
//! Each problem has a `start`. All but tours have a one-line `label` for a state, and a `draw` for the
//! terminal. Each module has a `Heuristic`, and a `STRATEGY` that is exact and suits the puzzle.

mod board_error;
mod cell;
mod error;
pub mod graph;
mod heuristic;
pub mod maze;
pub mod queens;
pub mod sokoban;
mod text;
pub mod tiles;
pub mod tour;

pub use cell::Cell;
pub use error::{Fault, ParseError};
pub use heuristic::UnknownHeuristic;
