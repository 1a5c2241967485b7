//! State-space search: describe a puzzle's moves, pick a strategy, get a path.
//!
//! A puzzle is a type with two methods. This one looks for the fewest steps from 1 to 100, where a
//! step adds one or doubles:
//!
//! ```
//! use search::{Node, Search, Strategy};
//!
//! #[derive(Clone, Debug, PartialEq, Eq, Hash)]
//! struct Number(u32);
//!
//! impl Node for Number {
//!     fn expand(&self, emit: &mut impl FnMut(Self)) {
//!         emit(Number(self.0 + 1));
//!         emit(Number(self.0 * 2));
//!     }
//!
//!     fn is_goal(&self) -> bool {
//!         self.0 == 100
//!     }
//! }
//!
//! let report = Search::new(Number(1)).strategy(Strategy::Bfs).run()?;
//! assert_eq!(report.solution().unwrap().cost(), 8);
//! # Ok::<(), search::Error>(())
//! ```
//!
//! | to | see |
//! | --- | --- |
//! | describe a puzzle | [`Node`]; [`Problem`] for shared data or another [`Cost`]; [`from_fn`], [`from_fn_mut`] and [`try_from_fn`] for closures |
//! | choose how to search | [`Strategy`] |
//! | learn how DFS, BFS, best-first, A* and IDA* work | [`reference`](mod@reference), where each is one short function |
//! | break ties, test goals and skip repeated states as a course does | [`Conventions`] |
//! | run, step, resume, list solutions or states | [`Search`] |
//! | find all the cheapest paths, the k cheapest, or one to every state | [`Search::cheapest_paths`], [`Search::simple_paths`], [`Search::tree`] |
//! | optimise within a time limit, or maximise | [`Search::improvements`], [`Problem::dominates`], [`Profit`] |
//! | use several threads, or count the states at each distance | [`Search::threads`], [`Search::explore`] |
//! | bound nodes, time and memory, or cancel | [`Limits`] |
//! | read the result | [`Report`], [`Outcome`], [`Path`], [`Stats`] |
//! | watch it happen | [`Observer`] |
//! | test a heuristic, and the backward moves | [`audit`] |
//!
//! With the `petgraph` feature, `GraphProblem` searches any petgraph graph.

mod audit;
mod budget;
mod closures;
mod conventions;
mod cost;
mod engine;
mod error;
mod event;
mod fallible;
mod frontier;
#[cfg(feature = "petgraph")]
mod graph;
mod guarantee;
mod labels;
mod limits;
mod memory;
mod node;
mod node_problem;
mod outcome;
mod path;
mod paths;
mod problem;
pub mod reference;
mod search;
mod store;
mod strategy;
mod workers;

pub use audit::{Audit, Inconsistency, Mismatch, Overestimate, Verdict, audit};
pub use budget::Budget;
pub use closures::{Child, Extended, FnMutProblem, FnProblem, from_fn, from_fn_mut, try_from_fn};
pub use conventions::{Children, Conventions, GoalTest, Ties, Visited};
pub use cost::{Cost, Profit};
pub use error::Error;
pub use event::{Event, Fate, Observer, Rank, Visit};
pub use fallible::{Fallible, TryError};
#[cfg(feature = "petgraph")]
pub use graph::GraphProblem;
pub use labels::{Labelled, label_key};
pub use limits::{Cancel, Limits};
pub use memory::MemoryPool;
pub use node::Node;
pub use node_problem::NodeProblem;
pub use outcome::{Count, Improvement, Outcome, Report, Stats, Stop};
pub use path::Path;
pub use paths::{CheapestPaths, Tree};
pub use problem::Problem;
pub use search::Search;
pub use strategy::{Strategy, UnknownStrategy};
