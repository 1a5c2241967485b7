//! Hints, explanations and ratings.

mod checker;
mod graded;
mod hints;
mod soundness;
mod techniques;
