//! Solving as people do: hints, explanations, and ratings on the scale of Sudoku Explainer 1.2.1 by
//! Nicolas Juillerat.
//!
//! ```
//! use sudoku::Sudoku;
//! use sudoku::logic::{Explainer, Level, Technique};
//!
//! let puzzle: Sudoku =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let explainer = Explainer::new();
//!
//! let difficulty = explainer.rate(&puzzle)?;
//! assert_eq!((difficulty.rating.value(), difficulty.rating.level()), (1.2, Level::Easy));
//!
//! let step = &explainer.hint(&puzzle).steps[0];
//! assert_eq!(step.technique, Technique::HiddenSingle);
//! assert!(step.text.ends_with("so r1c6 must be 8."));
//! assert_eq!(explainer.explain(&puzzle).steps.len(), 51);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each step is made by the first [`Technique`] that finds one, and a puzzle's rating is that of its
//! hardest step. The techniques use houses, of any size and shape, and no other rule.

mod bits;
mod board;
mod candidates;
mod chains;
mod deduction;
mod difficulty;
mod explainer;
mod geometry;
mod mistakes;
mod obstacle;
mod patterns;
mod rating;
mod scan;
mod step;
mod stepper;
mod table;
mod technique;
mod words;
mod work_budget;

pub use candidates::Candidates;
pub use difficulty::Difficulty;
pub(crate) use difficulty::Rater;
pub use explainer::{Explainer, Explanation};
pub use obstacle::Obstacle;
pub use rating::{Level, Rating};
pub use step::{Candidate, Chain, Claim, Link, Step};
pub use technique::{Technique, UnknownTechnique};
