//! Sliding tiles: the 8-puzzle, the 15-puzzle and any other rectangle of up to 25 cells.
//!
//! ```
//! use classics::tiles::{AnyTiles, Board, Heuristic, Puzzle, STRATEGY, Tables};
//! use search::Search;
//!
//! let puzzle = Puzzle::new(Board::from_rows(&[[8, 6, 7], [2, 5, 4], [3, 0, 1]])?);
//! assert!(puzzle.is_solvable());
//! let AnyTiles::Small(tiles) = puzzle.problem(Heuristic::Pattern, &Tables::new()) else {
//!     unreachable!("nine cells fit in 64 bits")
//! };
//! let report = Search::over(&tiles, tiles.start()).strategy(STRATEGY).run()?;
//! assert_eq!(report.solution().unwrap().cost(), 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod conflicts;
mod geometry;
mod goal;
mod heuristic;
mod numbering;
mod pattern;
mod problem;
mod puzzle;
mod text;
mod trial;
mod word;

pub use board::Board;
pub use goal::Goal;
pub use heuristic::Heuristic;
pub use pattern::Tables;
pub use problem::{AnyTiles, Tiles};
pub use puzzle::Puzzle;
pub use text::{Choice, Reading, parse, read, tile};
pub use word::Word;

pub use crate::board_error::{BoardError, MAX_CELLS};

/// The strategy that suits sliding tiles. Ask [`Puzzle::is_solvable`] first: no search gets through
/// all the states of a large board.
pub const STRATEGY: search::Strategy = search::Strategy::IdaStar;
