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
mod distance_transform;
mod draw;
mod heuristic;
mod jump_points;
mod map;
mod moving_ai;
mod problem;
mod scenario;
mod stops;
mod text;

pub use distance::Distance;
pub use heuristic::Heuristic;
pub use jump_points::{JumpPoint, JumpPoints};
pub use map::{MAX_SIDE, Map, Terrain};
pub use moving_ai::parse_map;
pub use problem::Maze;
pub use scenario::{Scenario, parse_scenarios};
pub use text::{Legend, LegendError, Reader, parse, resembles};

/// The strategy that suits mazes.
pub const STRATEGY: search::Strategy = search::Strategy::AStar;
