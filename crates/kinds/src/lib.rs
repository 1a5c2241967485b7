//! The built-in kinds of puzzle. Each is written on the public API of [`plugin`], as an outside
//! one would be.
//!
//! ```
//! use plugin::{Input, Settings};
//!
//! let yaml = "{kind: graph, start: A, goal: C, edges: [[A, B, 2], [B, C, 3], [A, C, 9]]}";
//! for entry in kinds::registry().read(Input::new("roads.yaml", yaml.as_bytes())) {
//!     let answer = entry.get()?.solve(&Settings::default())?;
//!     assert_eq!(answer.cost(), Some(5.0));
//! }
//! # Ok::<(), plugin::Error>(())
//! ```
//!
//! To get a puzzle as its own type, read just its kind:
//!
//! ```
//! use plugin::Input;
//!
//! let mut mazes = plugin::read::<kinds::Maze>(Input::new("tiny.maze", "S.#\n..G".as_bytes()));
//! assert_eq!(mazes.next().unwrap().puzzle?.maze().map().width(), 3);
//! # Ok::<(), plugin::InputError>(())
//! ```

mod board;
mod classic;
mod exercises;
mod graph;
mod maze;
mod queens;
mod sokoban;
mod sudoku;
mod tiles;
mod tour;
mod yaml_writer;

pub use graph::Graph;
pub use maze::Maze;
use plugin::Registry;
pub use queens::Queens;
pub use sokoban::Sokoban;
pub use tiles::Tiles;
pub use tour::Tour;

#[cfg(feature = "pdf")]
pub use self::sudoku::Pdf;
pub use self::sudoku::{Booklet, CandidateGrid, Paper, Sudoku, Walkthrough};

/// All the built-in kinds, with sudoku as the default.
pub fn registry() -> Registry {
    Registry::new::<Sudoku>()
        .with::<Graph>()
        .with::<Maze>()
        .with::<Tiles>()
        .with::<Queens>()
        .with::<Sokoban>()
        .with::<Tour>()
}
