//! One step of a solution, with its evidence.

use std::fmt;

use super::rating::Rating;
use super::technique::Technique;
use crate::{Cell, Group};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit, from 1.
    pub digit: u8,
}

/// A node of a chain: the claim that a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    /// The cell and the digit.
    pub candidate: Candidate,
    /// Whether the cell is said to hold the digit.
    pub is_on: bool,
}

/// An arrow of a chain. A claim that has several arrows to it follows from all of them together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// What is assumed, or follows from earlier links.
    pub from: Claim,
    /// What follows.
    pub to: Claim,
}

/// What follows from one assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// What is assumed.
    pub assumption: Claim,
    /// The arrows, each after those that it rests on.
    pub links: Vec<Link>,
}

/// One deduction, and why it holds. It prints as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Rating,
    /// The reason and the result, in whole sentences.
    pub text: String,
    /// The digits that it fills in. Their peers lose those candidates without that being listed.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The houses in which the pattern lies.
    pub houses: Vec<Group>,
    /// The candidates that make the pattern, and for a single the filled cells that force it.
    pub pattern: Vec<Candidate>,
    /// For a chain: one for each case that it considers.
    pub chains: Vec<Chain>,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
