//! The travelling salesman: the shortest tour from a depot through every place and back, perhaps
//! with a time window for each place.
//!
//! ```
//! use classics::tour::{STRATEGY, Tour};
//! use search::Search;
//!
//! let tour = Tour::from_points(&[[0.0, 0.0], [4.0, 3.0], [4.0, 0.0], [0.0, 3.0]])?;
//! let problem = tour.problem::<1>().unwrap();
//! let path = Search::over(&problem, problem.start()).strategy(STRATEGY).run()?.into_solution().unwrap();
//! assert_eq!(path.cost().to_string(), "14");
//! assert_eq!(Vec::from_iter(path.states().iter().map(|state| problem.place(state))), [0, 3, 1, 2, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod heuristic;
mod instance;
mod length;
mod matrix_file;
mod place_set;
mod problem;
mod spanning_tree;
mod tables;
mod tsplib;

pub use error::TourError;
pub use heuristic::Heuristic;
pub use instance::{MAX_PLACES, MAX_PLACES_WITH_WINDOWS, Tour};
pub use length::Length;
pub use matrix_file::parse_matrix;
pub use problem::{TourProblem, TourState};
pub use tsplib::{is_tsplib, parse_tsplib};

/// The strategy that suits tours. It proves the optimum in little memory, and has a good tour whenever
/// it is stopped.
pub const STRATEGY: search::Strategy = search::Strategy::AnytimeBeam;
