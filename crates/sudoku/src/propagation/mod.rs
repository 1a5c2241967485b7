//! Making every forced move, under any rules.
//!
//! A solved cell's digit is removed from its peers at once. Every other deduction is made by a filter,
//! which is applied again only when one of its cells has lost a candidate.

mod branchless;
mod cell_set;
mod combined;
mod common_peers;
mod compile;
mod digit_sets;
mod domains;
mod filter;
mod house;
mod implied;
mod lanes;
mod linear_sum;
mod pair;
mod peers;
mod propagator;
mod regular;

pub(crate) use compile::Model;
pub(crate) use domains::Scratch;
pub(crate) use lanes::{Boards, LANES, LanePropagator, Vector};
pub(crate) use peers::Peers;
pub(crate) use propagator::{Propagator, placed_digits};
