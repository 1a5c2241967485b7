//! The `backtrek` command as a library, so that a puzzle of your own can have all of it: `solve`,
//! `count`, `compare`, `trace` and `audit`, with files, limits, threads and every output format.
//!
//! Implement [`Puzzle`], and register it with an [`App`]:
//!
//! ```
//! use backtrek::search::from_fn;
//! use backtrek::{App, Document, Done, InputError, Kind, Puzzle, Task};
//!
//! /// From 1 to `target`, by adding one or doubling.
//! #[derive(serde::Deserialize)]
//! struct Doubling {
//!     target: u32,
//! }
//!
//! impl Puzzle for Doubling {
//!     fn kind() -> Kind {
//!         Kind::new("doubling", "reach a number by adding one or doubling")
//!     }
//!
//!     fn from_yaml(document: &Document) -> Result<Self, InputError> {
//!         document.parse()
//!     }
//!
//!     fn search(&self, task: Task) -> Done {
//!         let target = u64::from(self.target);
//!         let moves = |&n: &u64| [n + 1, n * 2].into_iter().filter(move |&n| n <= target).map(|n| (n, 1));
//!         task.search(from_fn(moves, |&n| n == target), 1, &u64::to_string)
//!     }
//! }
//!
//! // In a real `main`, `run()` takes the arguments from the command line.
//! let status = App::new().with::<Doubling>().run_with(["doubling", "solve", "{kind: doubling, target: 100}"]);
//! assert_eq!(status, std::process::ExitCode::SUCCESS);
//! ```
//!
//! [`plugin`] has the optional parts of a kind, and the way to get results as values. [`kinds`] has
//! the built-in ones.

mod abort;
mod app;
mod arguments;
mod commands;
// Public only for the Python package.
#[doc(hidden)]
pub mod embed;
mod input;
mod interrupt;
mod invocation;
mod output;
mod pipeline;

pub use app::App;
pub use plugin::{Document, Done, InputError, Kind, Puzzle, Show, Task, Text};
pub use {kinds, plugin, search, trace};
