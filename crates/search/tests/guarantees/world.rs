//! Random graphs, with their true distances from petgraph's Dijkstra.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::prelude::{any, prop};
use proptest::strategy::Strategy as _;
use search::{Path, Problem};

/// A directed graph with zero-cost edges, loops and parallel edges. The start is node 0.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) edges: Vec<(usize, usize, u32)>,
    pub(crate) goals: BTreeSet<usize>,
    pub(crate) h: Vec<u32>,
    pub(crate) numbered: bool,
}

impl Problem for World {
    type State = usize;
    type Cost = u32;

    fn expand(&self, node: &usize, emit: &mut impl FnMut(usize, u32)) {
        self.edges.iter().filter(|edge| edge.0 == *node).for_each(|edge| emit(edge.1, edge.2));
    }

    fn expand_backward(&self, node: &usize, emit: &mut impl FnMut(usize, u32)) {
        self.edges.iter().filter(|edge| edge.1 == *node).for_each(|edge| emit(edge.0, edge.2));
    }

    fn is_goal(&self, node: &usize) -> bool {
        self.goals.contains(node)
    }

    fn heuristic(&self, node: &usize) -> u32 {
        self.h[*node]
    }

    fn goal_states(&self) -> Option<Vec<usize>> {
        Some(self.goals.iter().copied().collect())
    }

    fn state_count(&self) -> Option<usize> {
        self.numbered.then_some(self.h.len())
    }

    fn number(&self, node: &usize) -> usize {
        *node
    }
}

impl World {
    pub(crate) fn distances(&self, from: usize, price: fn(u32) -> u32) -> BTreeMap<usize, u32> {
        let mut graph = DiGraph::<(), u32, usize>::default();
        self.h.iter().for_each(|_| _ = graph.add_node(()));
        graph.extend_with_edges(&self.edges);
        let found = dijkstra(&graph, NodeIndex::new(from), None, |edge| price(*edge.weight()));
        found.into_iter().map(|(node, distance)| (node.index(), distance)).collect()
    }

    pub(crate) fn to_goal(&self, from: usize, price: fn(u32) -> u32) -> Option<u32> {
        let distances = self.distances(from, price);
        self.goals.iter().filter_map(|goal| distances.get(goal)).min().copied()
    }

    /// Checks that the path follows edges from the start, and that some choice of them has its cost.
    pub(crate) fn assert_walkable(&self, path: &Path<usize, u32>) {
        assert_eq!(path.states()[0], 0);
        let mut totals = BTreeSet::from([0]);
        for pair in path.states().windows(2) {
            let edges = self.edges.iter().filter(|edge| [edge.0, edge.1] == pair);
            totals = edges.flat_map(|edge| totals.iter().map(move |sum| sum + edge.2)).collect();
        }
        assert!(totals.contains(&path.cost()), "{path:?} is no path");
    }
}

/// Worlds whose heuristic is a random share, up to `most` percent, of the true cost: at 100 it is
/// admissible, and rarely consistent.
pub(crate) fn worlds(most: u32) -> impl proptest::strategy::Strategy<Value = World> {
    (2..14usize, prop::sample::select(vec![3u32, 20, 2000])).prop_flat_map(move |(n, dearest)| {
        let edges = prop::collection::vec((0..n, 0..n, 0..dearest), 0..3 * n);
        let goals = prop::collection::btree_set(0..n, 0..3.min(n));
        let shares = prop::collection::vec(0..=most, n);
        (edges, goals, shares, any::<bool>()).prop_map(|(edges, goals, h, numbered)| {
            let mut world = World { edges, goals, h, numbered };
            world.h = (0..world.h.len())
                .map(|node| world.to_goal(node, |cost| cost).unwrap_or(50) * world.h[node] / 100)
                .collect();
            world
        })
    })
}
