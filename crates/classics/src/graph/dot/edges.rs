//! The edges of a DOT graph, which later statements may still change.

use std::collections::HashMap;

use petgraph::graph::NodeIndex;

use super::attributes::{Direction, EdgeAttributes};
use crate::graph::builder::Builder;

pub(super) struct Edge {
    pub(super) ends: [NodeIndex; 2],
    pub(super) own: EdgeAttributes,
    pub(super) defaults: EdgeAttributes,
}

pub(super) struct Edges {
    pub(super) is_digraph: bool,
    all: Vec<Edge>,
    /// A strict graph has at most one edge between two nodes. This has its index in `all`.
    indices: Option<HashMap<[NodeIndex; 2], usize>>,
}

impl Edge {
    fn attributes(&self) -> EdgeAttributes {
        self.own.or(self.defaults)
    }
}

impl Edges {
    pub(super) fn new(is_strict: bool, is_digraph: bool) -> Self {
        Self { is_digraph, all: Vec::new(), indices: is_strict.then(HashMap::new) }
    }

    pub(super) fn add(&mut self, edge: Edge) {
        let (mut key, next) = (edge.ends, self.all.len());
        if !self.is_digraph {
            key.sort();
        }
        let index = match &mut self.indices {
            Some(indices) => *indices.entry(key).or_insert(next),
            None => next,
        };
        match self.all.get_mut(index) {
            Some(earlier) => earlier.own = edge.own.or(earlier.own),
            None => self.all.push(edge),
        }
    }

    pub(super) fn have_costs(&self) -> bool {
        self.all.iter().any(|edge| edge.attributes().cost.is_some())
    }

    pub(super) fn add_to(self, builder: Builder) -> Builder {
        let usual = if self.is_digraph { Direction::Forward } else { Direction::Both };
        let direction = |edge: &Edge| edge.attributes().direction.unwrap_or(usual);
        let is_directed =
            self.is_digraph || self.all.iter().any(|edge| direction(edge) != Direction::Both);
        let mut builder = builder.directed(is_directed);
        for edge in &self.all {
            let ([from, to], cost) = (edge.ends, edge.attributes().cost.unwrap_or(1.0));
            if direction(edge) != Direction::Back {
                builder.connect(from, to, cost);
            }
            if direction(edge) != Direction::Forward && is_directed {
                builder.connect(to, from, cost);
            }
        }
        builder
    }
}
