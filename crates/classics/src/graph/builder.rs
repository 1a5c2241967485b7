//! From names to a checked graph.

use std::hash::BuildHasher;
use std::hint::black_box;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};
use petgraph::graph::{DiGraph, NodeIndex};
use smallvec::SmallVec;

use super::error::{GraphError, Place, is_cost};
use super::problem::Graph;

/// The most names that are compared with an unknown one for a suggestion, so that the error comes quickly.
const MAX_COMPARED: usize = 200_000;

/// A graph under construction. Nodes are numbered as the edges first mention them.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is built"]
pub struct Builder {
    network: DiGraph<String, f64>,
    /// Each node with the hash of its name. The name itself is stored only in the network.
    nodes: HashTable<(u32, NodeIndex)>,
    hasher: DefaultHashBuilder,
    /// The numbers that name a node even if no edge mentions them.
    numbers: Range<u64>,
    /// Second names, by which the start and the goals may be given.
    labels: Vec<(NodeIndex, String)>,
    is_directed: bool,
    estimates: Vec<(String, f64)>,
}

impl Graph {
    /// An undirected graph without edges, to add to.
    pub fn builder() -> Builder {
        Builder::default()
    }
}

impl Builder {
    /// Whether edges lead one way only. By default they lead both ways.
    pub fn directed(self, is_directed: bool) -> Self {
        Self { is_directed, ..self }
    }

    /// Adds an edge, which costs 1 if `cost` is `None`. A node's children come in the order in
    /// which its edges were added.
    pub fn edge(mut self, from: &str, to: &str, cost: impl Into<Option<f64>>) -> Self {
        self.add_edge(from, to, cost.into().unwrap_or(1.0));
        self
    }

    /// Adds an edge in place, which suits a loop.
    pub fn add_edge(&mut self, from: &str, to: &str, cost: f64) {
        let (from, to) = (self.add_node(from), self.add_node(to));
        self.connect(from, to, cost);
    }

    /// Adds edges in place. For a large graph, a few hundred at a time are several times as fast
    /// as one at a time.
    #[doc(hidden)] // For the readers of `backtrek-kinds`.
    pub fn add_edges(&mut self, edges: &[(&str, &str, f64)]) {
        for chunk in edges.chunks(64) {
            self.prefetch(chunk.iter().flat_map(|edge| [edge.0, edge.1]));
            for &(from, to, cost) in chunk {
                self.add_edge(from, to, cost);
            }
        }
    }

    /// Adds a node unless it is there already. Only a node that is on no edge needs this.
    pub fn add_node(&mut self, name: &str) -> NodeIndex {
        let hash = self.hash(name);
        self.lookup(hash, name).unwrap_or_else(|| {
            let node = self.network.add_node(name.to_owned());
            self.nodes.insert_unique(widen(hash), (hash, node), |entry| widen(entry.0));
            node
        })
    }

    /// Sets the numbers that are nodes even if they are on no edge. They take no memory.
    #[doc(hidden)] // For the readers of `backtrek-kinds`.
    pub fn add_numbered_nodes(&mut self, numbers: Range<u64>) {
        self.numbers = numbers;
    }

    /// The node with this name.
    pub fn node(&self, name: &str) -> Option<NodeIndex> {
        self.lookup(self.hash(name), name)
    }

    /// Whether edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// The nodes and the edges so far.
    pub fn network(&self) -> &DiGraph<String, f64> {
        &self.network
    }

    /// Adds an entry to the heuristic table.
    pub fn estimate(mut self, node: &str, value: f64) -> Self {
        self.estimates.push((node.to_owned(), value));
        self
    }

    /// The search from `start` to any of `goals`.
    ///
    /// # Errors
    /// A name that no edge has, no goal, two estimates for a node, or a cost or an estimate that is
    /// negative, infinite or NaN.
    pub fn build(
        mut self,
        start: &str,
        goals: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Graph, GraphError> {
        let edges = self.network.raw_edges();
        if let Some(edge) = edges.iter().position(|edge| !is_cost(edge.weight)) {
            let ends = [edges[edge].source(), edges[edge].target()];
            let [from, to] = ends.map(|node| self.network[node].clone());
            return Err(GraphError::Cost { edge, from, to, cost: edges[edge].weight });
        }

        // If the start is given by its label, paths are shown with labels too.
        let is_by_label = self.node(start).is_none() && self.labelled(start).is_some();
        let start = self.find(start, Place::Start)?;
        let goals = (0..).zip(goals).map(|(at, goal)| self.find(goal.as_ref(), Place::Goal(at)));
        let goals = goals.collect::<Result<Vec<_>, _>>()?;
        if goals.is_empty() {
            return Err(GraphError::NoGoal);
        }

        let estimates = self.take_estimates()?;
        if is_by_label {
            for (node, label) in self.labels {
                self.network[node] = label;
            }
        }
        drop(self.nodes);
        Ok(Graph::new(self.network, self.is_directed, start, goals, estimates))
    }

    /// The heuristic table by node, which is empty if it has no entries.
    fn take_estimates(&mut self) -> Result<Vec<Option<f64>>, GraphError> {
        let mut estimates = Vec::new();
        for (entry, (name, value)) in std::mem::take(&mut self.estimates).into_iter().enumerate() {
            let node = self.find(&name, Place::Estimate(entry))?;
            estimates.resize(self.network.node_count(), None);
            if !is_cost(value) {
                return Err(GraphError::Estimate { entry, name, value });
            } else if estimates[node.index()].replace(value).is_some() {
                return Err(GraphError::RepeatedEstimate { entry, name });
            }
        }
        Ok(estimates)
    }

    pub(super) fn connect(&mut self, from: NodeIndex, to: NodeIndex, cost: f64) {
        self.network.add_edge(from, to, cost);
    }

    pub(super) fn add_label(&mut self, node: NodeIndex, label: String) {
        self.labels.push((node, label));
    }

    /// Loads into the cache the memory that looking up these names will read. One lookup has three
    /// cache misses in a row, but within each short loop here the processor overlaps the misses.
    fn prefetch<'a>(&self, names: impl Iterator<Item = &'a str>) {
        let hashes: SmallVec<[u32; 128]> = names.map(|name| self.hash(name)).collect();
        let find = |&hash: &u32| self.nodes.find(widen(hash), |_| true);
        let entries: SmallVec<[_; 128]> = hashes.iter().filter_map(find).collect();
        let nodes: SmallVec<[_; 128]> = entries.iter().map(|entry| entry.1).collect();
        let names: SmallVec<[_; 128]> =
            nodes.iter().map(|&node| self.network[node].as_bytes()).collect();
        black_box(names.iter().fold(0, |sum, name| sum ^ name.first().unwrap_or(&0)));
    }

    fn hash(&self, name: &str) -> u32 {
        self.hasher.hash_one(name) as u32
    }

    fn lookup(&self, hash: u32, name: &str) -> Option<NodeIndex> {
        let has_name = |entry: &(u32, NodeIndex)| entry.0 == hash && self.network[entry.1] == name;
        self.nodes.find(widen(hash), has_name).map(|entry| entry.1)
    }

    /// The node with this label, if only one has it.
    fn labelled(&self, name: &str) -> Option<NodeIndex> {
        let mut nodes = self.labels.iter().filter(|entry| entry.1 == name).map(|entry| entry.0);
        let first = nodes.next()?;
        nodes.all(|other| other == first).then_some(first)
    }

    /// The node with this name or label. One of `numbers` is added when it is first asked for.
    fn find(&mut self, name: &str, place: Place) -> Result<NodeIndex, GraphError> {
        if let Some(node) = self.node(name).or_else(|| self.labelled(name)) {
            return Ok(node);
        }
        if name.parse().is_ok_and(|n: u64| self.numbers.contains(&n) && n.to_string() == name) {
            return Ok(self.add_node(name));
        }
        let names = self.network.node_weights().chain(self.labels.iter().map(|entry| &entry.1));
        let others = names.map(String::as_str).filter(|&other| other != name);
        let nearest = display::nearest(name, others.take(MAX_COMPARED)).map(str::to_owned);
        Err(GraphError::UnknownNode { place, name: name.to_owned(), nearest })
    }
}

/// hashbrown uses both the lowest and the highest bits of a hash, so the 32 bits are repeated.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
