//! Making puzzles: fill a grid at random, then take givens away for as long as it stays unique.

mod cages;
mod classic;
mod cyclic;
mod fill;
mod generator;
mod graded;
mod jigsaw;
mod random;
mod reduce;
mod settings;
mod symmetry;

pub use generator::Generator;
pub use symmetry::Symmetry;
