//! The plug-in interface of backtrek. It reads puzzles of any kind from bytes, searches them, and
//! turns the results into text. It knows no puzzle, and uses no files, threads or terminal.
//!
//! Implement [`Puzzle`], and a kind of puzzle gets every strategy, format and front end:
//!
//! ```
//! use plugin::search::from_fn;
//! use plugin::{Document, Done, Input, InputError, Kind, Puzzle, Registry, Settings, Task};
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
//! let registry = Registry::new::<Doubling>();
//! for entry in registry.read(Input::new("example", "target: 100".as_bytes())) {
//!     let answer = entry.get()?.solve(&Settings::default())?;
//!     assert_eq!(answer.cost(), Some(8.0));
//! }
//! # Ok::<(), plugin::Error>(())
//! ```
//!
//! | step | see |
//! | --- | --- |
//! | bytes to puzzles | [`Input`], [`Registry::read`], or [`read`] for one kind |
//! | a puzzle to a response | [`AnyPuzzle`], [`Settings`], [`Answer`] |
//! | a response to text | [`Printer`], [`Comparison`], [`Trace`], [`Sheet`] |
//! | a kind's own reader | [`Document`], [`Text`], [`LineReader`] |
//! | a kind's own methods | [`Solver`], [`BatchSolver`], [`Generator`], [`KindOption`] |

mod any;
mod audit;
mod comparison_plan;
mod conventions;
mod dataset;
mod erased;
mod error;
mod generator;
mod grade;
mod grid;
mod input;
mod kind;
mod options;
mod progress;
mod puzzle;
mod rating;
mod read;
mod registry;
mod render;
mod request;
mod response;
mod settings;
mod show;
mod solver;
mod task;
mod typed_order;
mod yaml;

pub use any::AnyPuzzle;
pub use audit::{Audit, Counterexample};
pub use comparison_plan::ComparisonPlan;
pub use conventions::set_convention;
pub use dataset::Fields;
pub use error::Error;
pub use generator::{Exercise, Generator, GeneratorSettings, Notation};
pub use grade::Grade;
pub use grid::{Grid, GridPuzzle, GridStyle};
pub use input::{Input, InputError, LineReader, Place, Text, fold};
pub use kind::{Fit, Kind};
pub use options::{KindOption, Options};
pub use progress::{Progress, ProgressSink};
pub use puzzle::Puzzle;
pub use rating::{Difficulty, Rating};
pub use read::{Batch, Entry, Item, Items, Reader, read};
pub use registry::Registry;
pub use render::{
    Comparison, ComparisonFormat, Format, Message, Printable, Printer, Printout, Severity, Sheet,
    Trace, TraceFormat,
};
pub use request::{Request, Response};
pub use response::{Answer, Check, Conflict, Count, Exploration, Route, Solution, Verdict, Work};
pub use settings::{Paths, Settings};
pub use show::{Drawings, Show};
pub use solver::{BatchSolver, BatchVerdict, SolutionSink, Solver};
pub use task::{Done, Task};
pub use yaml::{Document, Value};
pub use {search, trace};
