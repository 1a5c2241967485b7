//! Variant rules and the f-puzzles format, against a checker that shares no code with the crate.

mod checker;
mod corpus;
mod links;
mod properties;
mod random;
mod reading;
mod rules;
