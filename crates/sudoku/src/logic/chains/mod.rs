//! The techniques that follow the consequences of an assumption.
//!
//! A *node* says that a candidate is *on*, which is true, or *off*. A *choice* is a set of candidates
//! of which exactly one is true: those of a cell, or the places of a digit in a house. An on node turns
//! off the rest of its choices, by *weak links*. An off node turns on the other member of each of its
//! choices that has only two, by *strong links*.
//!
//! A node's *size* is the number of nodes that it rests on, with itself and the assumption. A step's
//! *total* is the sum of the sizes of its branches. Each technique takes the step with the lowest
//! rating, and then the lowest total.

mod cycles;
pub(super) mod dynamic;
mod graph;
mod inner_patterns;
pub(super) mod multiple;
mod proof;
mod propagation;
mod reach;
pub(super) mod simple;
mod tree;
