//! The neighbours of every node, in compressed sparse rows.

use petgraph::graph::{DiGraph, NodeIndex};

type Network = DiGraph<String, f64>;

/// For each node, its neighbours and the cost of the edge to each, in the order of the edges.
#[derive(Debug)]
pub(super) struct Adjacency {
    /// Where each node's neighbours begin in `neighbours`. A last entry holds its length.
    starts: Vec<usize>,
    neighbours: Vec<(NodeIndex, f64)>,
}

impl Adjacency {
    pub(super) fn forward(network: &Network) -> Self {
        Self::new(network, |from, to| [Some((from, to)), None])
    }

    pub(super) fn backward(network: &Network) -> Self {
        Self::new(network, |from, to| [Some((to, from)), None])
    }

    pub(super) fn both(network: &Network) -> Self {
        Self::new(network, |from, to| [Some((from, to)), (from != to).then_some((to, from))])
    }

    #[inline]
    pub(super) fn of(&self, node: NodeIndex) -> &[(NodeIndex, f64)] {
        &self.neighbours[self.starts[node.index()]..self.starts[node.index() + 1]]
    }

    /// A counting sort of the `arcs` that each edge gives.
    fn new(
        network: &Network,
        arcs: impl Fn(NodeIndex, NodeIndex) -> [Option<(NodeIndex, NodeIndex)>; 2],
    ) -> Self {
        let mut starts = vec![0; network.node_count() + 1];
        for edge in network.raw_edges() {
            for (from, _) in arcs(edge.source(), edge.target()).into_iter().flatten() {
                starts[from.index()] += 1;
            }
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each row is filled from its end, which leaves its entry of `starts` at its beginning.
        let mut neighbours = vec![(NodeIndex::end(), 0.0); total];
        for edge in network.raw_edges().iter().rev() {
            for (from, to) in arcs(edge.source(), edge.target()).into_iter().flatten() {
                starts[from.index()] -= 1;
                neighbours[starts[from.index()]] = (to, edge.weight);
            }
        }
        Self { starts, neighbours }
    }
}
