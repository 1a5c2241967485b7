//! Sokoban, solved with the fewest pushes.
//!
//! ```
//! use classics::sokoban::{self, STRATEGY, Sokoban};
//! use search::Search;
//!
//! let level = sokoban::parse("#######\n#@ $ .#\n#######").next().unwrap()?;
//! let sokoban = Sokoban::new(level);
//! let report = Search::over(&sokoban, sokoban.start()).strategy(STRATEGY).run()?;
//! assert_eq!(sokoban.moves(report.solution().unwrap().states()), "rRR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distances;
mod floor;
mod freeze;
mod level;
mod lurd;
mod matching;
mod problem;
mod xsb;

pub use level::Level;
pub use problem::{Position, Sokoban};
pub use xsb::parse;

/// The strategy that suits sokoban, where many orders of pushes lead to the same position.
pub const STRATEGY: search::Strategy = search::Strategy::AStar;

/// The most rows, and the most columns, that a level may have.
pub const MAX_SIDE: usize = 255;

/// The most squares that the player may be able to walk on.
pub const MAX_FLOOR: usize = 4096;

/// The most boxes that a level may have.
pub const MAX_BOXES: usize = 255;

/// With more boxes than this, [`Heuristic::Matching`] acts as [`Heuristic::Nearest`]. A matching
/// takes cubic time, and one expansion would outlast any time limit.
pub const MAX_MATCHED: usize = 64;

/// The estimate for a position in which the boxes cannot all be given a goal. None is higher.
pub const HOPELESS: u32 = 9999;

crate::heuristic::heuristics! {
    Zero = "zero": "no estimate",
    Nearest = "nearest": "the pushes from each box to its nearest goal; consistent",
    Matching = "matching": "the fewest pushes that give each box a goal of its own; consistent",
}
