//! Mazes: plain text with four directions, and Nathan Sturtevant's Moving AI maps with eight.
//!
//! ```
//! use std::sync::Arc;
//!
//! use classics::maze::{parse_map, parse_scenarios};
//! use search::Search;
//!
//! let map = Arc::new(parse_map("type octile\nheight 2\nwidth 3\nmap\n.@.\n...")?);
//! for scenario in parse_scenarios("version 1\n0 tiny.map 3 2 0 0 2 0 4") {
//!     let maze = scenario?.maze(&map)?;
//!     let report = Search::over(&maze, maze.start()).run()?;
//!     assert_eq!(report.solution().unwrap().cost().to_string(), "4");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distance;
mod map;
mod moving_ai;
mod plain;
mod problem;
mod scenario;

pub use distance::Distance;
pub use map::{Map, Terrain};
pub use moving_ai::parse_map;
pub use plain::parse;
pub use problem::Maze;
pub use scenario::{Scenario, parse_scenarios};

/// The strategy that suits mazes.
pub const STRATEGY: search::Strategy = search::Strategy::AStar;

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 8192;

crate::heuristic::heuristics! {
    Zero = "zero": "no estimate",
    Manhattan = "manhattan":
        "rows plus columns; consistent with four directions, but too high with eight",
    Octile = "octile": "the shortest way in eight directions if there were no walls; consistent",
}
