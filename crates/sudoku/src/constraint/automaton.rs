//! A finite automaton for words of one length, unrolled into a graph with a layer for each cell.
//! This is the form of Pesant's `regular` constraint (2004).

use std::hash::Hash;
use std::ops::Range;

use hashbrown::HashMap;

use crate::digits::{self, Digits};

/// The most transitions that are followed to build one.
const MAX_TRANSITIONS: usize = 1 << 22;
/// In a list of transitions: the digit is rejected.
const REJECTED: u32 = u32::MAX;

/// The accepted words are the paths from the first layer's node to [`END`](Self::END). Every node lies
/// on such a path, so an automaton that accepts nothing has no nodes in its layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Automaton {
    /// For each cell, the nodes at which its digit is read.
    layers: Box<[Range<u32>]>,
    /// For each node, its part of `edges`.
    nodes: Box<[Range<u32>]>,
    edges: Box<[Edge]>,
    /// How many transitions were followed to build it.
    followed: usize,
}

/// Any of the digits leads to the node `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) digits: Digits,
    pub(crate) to: u32,
}

impl Automaton {
    pub(crate) const END: u32 = 0;

    /// The automaton for words of `length` digits, which is at least 1, unless it has too many states.
    pub(crate) fn new<S: Copy + Eq + Hash>(
        size: usize,
        length: usize,
        start: S,
        step: impl Fn(S, u8) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Option<Self> {
        // For each layer and each of its states, the state of the next layer that each digit leads to.
        let mut transitions: Vec<Vec<u32>> = Vec::with_capacity(length);
        let (mut states, mut numbers, mut followed) = (vec![start], HashMap::new(), 0);
        for _ in 0..length {
            followed += states.len() * size;
            if followed > MAX_TRANSITIONS {
                return None;
            }
            let (mut targets, mut next_states) =
                (Vec::with_capacity(states.len() * size), Vec::new());
            numbers.clear();
            for &state in &states {
                for digit in 1..=size as u8 {
                    targets.push(step(state, digit).map_or(REJECTED, |next| {
                        *numbers.entry(next).or_insert_with(|| {
                            next_states.push(next);
                            next_states.len() as u32 - 1
                        })
                    }));
                }
            }
            transitions.push(targets);
            states = next_states;
        }
        let ends =
            states.into_iter().map(|state| if accepts(state) { Self::END } else { REJECTED });
        Some(Self { followed, ..Self::minimal(size, transitions, ends.collect()) })
    }

    /// Builds the smallest equivalent automaton, from the last layer back: it drops the states that
    /// cannot reach the end, and merges those that have the same transitions. `later` has the node
    /// for each state after the last cell.
    fn minimal(size: usize, transitions: Vec<Vec<u32>>, mut later: Vec<u32>) -> Self {
        let (mut layers, mut nodes, mut edges) = (Vec::new(), Vec::new(), Vec::new());
        nodes.push(0..0);
        for mut targets in transitions.into_iter().rev() {
            for target in targets.iter_mut().filter(|target| **target != REJECTED) {
                *target = later[*target as usize];
            }
            let (first, mut known) = (nodes.len() as u32, HashMap::new());
            later.clear();
            for row in targets.chunks(size) {
                if row.iter().all(|&target| target == REJECTED) {
                    later.push(REJECTED);
                    continue;
                }
                later.push(*known.entry(row).or_insert_with(|| {
                    nodes.push(add_edges(row, &mut edges));
                    nodes.len() as u32 - 1
                }));
            }
            layers.push(first..nodes.len() as u32);
        }
        layers.reverse();
        Self { layers: layers.into(), nodes: nodes.into(), edges: edges.into(), followed: 0 }
    }

    pub(crate) fn start(&self) -> Option<u32> {
        self.layers[0].clone().next()
    }

    pub(crate) fn layers(&self) -> &[Range<u32>] {
        &self.layers
    }

    #[inline]
    pub(crate) fn edges(&self, node: u32) -> &[Edge] {
        let range = &self.nodes[node as usize];
        &self.edges[range.start as usize..range.end as usize]
    }

    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// A measure of its memory and of the time that it took to build.
    pub(crate) fn cost(&self) -> usize {
        self.edges.len().max(self.followed / 8)
    }

    /// Whether it accepts some word that has one of these candidates in each place.
    pub(crate) fn accepts_any(&self, candidates: impl Iterator<Item = Digits>) -> bool {
        let mut reached = Vec::from_iter(self.start());
        for candidates in candidates {
            let edges = reached.iter().flat_map(|&node| self.edges(node));
            reached =
                edges.filter(|edge| edge.digits & candidates != 0).map(|edge| edge.to).collect();
            reached.sort_unstable();
            reached.dedup();
        }
        !reached.is_empty()
    }
}

/// Adds an edge for each node in a `row` of transitions, and returns where they are.
fn add_edges(row: &[u32], edges: &mut Vec<Edge>) -> Range<u32> {
    let first = edges.len();
    for (&to, digit) in row.iter().zip(1..).filter(|&(&to, _)| to != REJECTED) {
        match edges[first..].iter_mut().find(|edge| edge.to == to) {
            Some(edge) => edge.digits |= digits::only(digit),
            None => edges.push(Edge { digits: digits::only(digit), to }),
        }
    }
    first as u32..edges.len() as u32
}
