//! A graph with a start and goals, as a search problem.

use std::sync::{Arc, OnceLock};

use display::Number;
use petgraph::graph::{DiGraph, NodeIndex};
use search::Problem;

use super::adjacency::Adjacency;
use super::heuristic::Heuristic;

/// The search for a path through a graph. [`Graph::builder`] makes one. Clones share the edges.
#[derive(Clone, Debug)]
pub struct Graph {
    network: Arc<DiGraph<String, f64>>,
    /// petgraph lists a node's edges newest first, and those that leave it before those that
    /// arrive, so the order in which they were given is kept here.
    children: Arc<Adjacency>,
    /// Made on first use, since few searches run backward.
    parents: Arc<OnceLock<Adjacency>>,
    is_directed: bool,
    start: NodeIndex,
    goals: Vec<NodeIndex>,
    is_goal: Arc<[bool]>,
    /// Empty if there is no table.
    estimates: Arc<[Option<f64>]>,
    heuristic: Heuristic,
}

impl Graph {
    pub(super) fn new(
        network: DiGraph<String, f64>,
        is_directed: bool,
        start: NodeIndex,
        mut goals: Vec<NodeIndex>,
        estimates: Vec<Option<f64>>,
    ) -> Self {
        let children =
            if is_directed { Adjacency::forward(&network) } else { Adjacency::both(&network) };
        let mut is_goal = vec![false; network.node_count()];
        goals.retain(|goal| !std::mem::replace(&mut is_goal[goal.index()], true));
        Self {
            network: network.into(),
            children: children.into(),
            parents: Arc::default(),
            is_directed,
            start,
            goals,
            is_goal: is_goal.into(),
            estimates: estimates.into(),
            heuristic: Heuristic::Table,
        }
    }

    /// Chooses the heuristic. By default it is [`Heuristic::Table`].
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// The heuristic that is chosen.
    pub fn chosen_heuristic(&self) -> Heuristic {
        self.heuristic
    }

    /// The nodes with their names, and the edges with their costs: each once, as it was given,
    /// even if the graph is undirected.
    pub fn network(&self) -> &DiGraph<String, f64> {
        &self.network
    }

    /// Whether edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Where the path begins.
    pub fn start(&self) -> NodeIndex {
        self.start
    }

    /// Where it may end.
    pub fn goals(&self) -> &[NodeIndex] {
        &self.goals
    }

    /// A node's entry in the heuristic table.
    pub fn estimate(&self, node: NodeIndex) -> Option<f64> {
        *self.estimates.get(node.index())?
    }

    /// A node's name.
    pub fn label(&self, node: &NodeIndex) -> String {
        self.network[*node].clone()
    }

    /// A path on one line, with the cheapest edge for each step: `Arad --140--> Sibiu`.
    pub fn draw(&self, path: &[NodeIndex]) -> String {
        let mut text = path.first().map(|node| self.label(node)).unwrap_or_default();
        for pair in path.windows(2) {
            let edges = self.children.of(pair[0]).iter().filter(|edge| edge.0 == pair[1]);
            let cost = edges.map(|edge| edge.1).fold(f64::INFINITY, f64::min);
            text += &format!(" --{}--> {}", Number(cost), self.network[pair[1]]);
        }
        text + "\n"
    }

    /// A place `[x, y]` for each node, by its index, from 0 up. A typical edge is about 1 long, and
    /// a costlier one is longer. The drawing lies along x, with the start towards the left, and is
    /// the same on every run.
    pub fn layout(&self) -> Vec<[f64; 2]> {
        super::layout::arrange(&self.network, self.start.index())
    }

    /// How many pairs of edges cross, if the nodes are at these `places`, which has one for each.
    #[doc(hidden)] // For the exercise generator of `backtrek-kinds`.
    pub fn crossings(&self, places: &[[f64; 2]]) -> usize {
        super::layout::crossings(places, &self.network)
    }
}

impl Problem for Graph {
    type State = NodeIndex;
    type Cost = f64;

    #[inline]
    fn expand(&self, node: &NodeIndex, emit: &mut impl FnMut(NodeIndex, f64)) {
        self.children.of(*node).iter().for_each(|&(child, cost)| emit(child, cost));
    }

    #[inline]
    fn is_goal(&self, node: &NodeIndex) -> bool {
        self.is_goal[node.index()]
    }

    #[inline]
    fn heuristic(&self, node: &NodeIndex) -> f64 {
        match self.heuristic {
            Heuristic::Zero => 0.0,
            Heuristic::Table => self.estimate(*node).unwrap_or(0.0),
        }
    }

    fn goal_states(&self) -> Option<Vec<NodeIndex>> {
        Some(self.goals.clone())
    }

    fn expand_backward(&self, node: &NodeIndex, emit: &mut impl FnMut(NodeIndex, f64)) {
        let parents = if self.is_directed {
            self.parents.get_or_init(|| Adjacency::backward(&self.network))
        } else {
            &self.children
        };
        parents.of(*node).iter().for_each(|&(parent, cost)| emit(parent, cost));
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.network.node_count())
    }

    #[inline]
    fn number(&self, node: &NodeIndex) -> usize {
        node.index()
    }
}
