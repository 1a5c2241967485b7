//! Adding, moving, joining and changing a graph's nodes.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use trace::{Shape, View};

use super::yaml::{self, scalar};
use crate::fault::Fault;
use crate::work::Work;

/// A larger graph is too dense to edit in its picture, and slow to lay out.
const MAX_NODES: usize = 200;
const MAX_EDGES: usize = 2000;

/// A node is known by its name, and an edge by its index. Points are in the picture's units.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Edit {
    Add { node: String, at: [f64; 2] },
    Move { node: String, by: [f64; 2] },
    Rename { node: String, name: String },
    Estimate { node: String, h: Option<f64> },
    Start { node: String },
    Goal { node: String, is_goal: bool },
    Remove { node: String },
    Join { from: String, to: String },
    Cost { edge: usize, cost: f64 },
    Cut { edge: usize },
    Direct { is_directed: bool },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outline {
    is_directed: bool,
    start: String,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Node {
    name: String,
    at: [f64; 2],
    /// Its shape in the picture.
    place: Value,
    h: Option<f64>,
    is_goal: bool,
}

#[derive(Serialize)]
struct Edge {
    from: String,
    to: String,
    cost: f64,
}

pub(super) fn outline(work: &Work) -> Result<Option<Outline>, Fault> {
    let read = work.typed::<kinds::Graph>()?;
    let (graph, view, network) = (read.graph(), read.view(), read.graph().network());
    // The labels of a DOT file may repeat, and then cannot name the nodes.
    let has_unique_names =
        || HashSet::<_>::from_iter(network.node_weights()).len() == network.node_count();
    if network.node_count() > MAX_NODES || network.edge_count() > MAX_EDGES || !has_unique_names() {
        return Ok(None);
    }
    let mut nodes = Vec::new();
    for (node, at) in network.node_indices().zip(read.positions()) {
        let place = serde_json::to_value(view.place(&node).as_ref().map(trace::embed::shape))?;
        let (h, is_goal) = (graph.estimate(node), graph.goals().contains(&node));
        nodes.push(Node { name: graph.label(&node), at, place, h, is_goal });
    }
    let edges = network.raw_edges().iter().map(|edge| Edge {
        from: graph.label(&edge.source()),
        to: graph.label(&edge.target()),
        cost: edge.weight,
    });
    let (is_directed, start) = (graph.is_directed(), graph.label(&graph.start()));
    Ok(Some(Outline { is_directed, start, nodes, edges: edges.collect() }))
}

pub(super) fn apply(work: &Work, edit: &Edit) -> Result<Work, Fault> {
    let mut graph =
        outline(work)?.ok_or_else(|| Fault::new("this graph is changed in its text"))?;
    match edit {
        Edit::Add { node, at } => {
            let name = graph.new_name(node)?;
            graph.nodes.push(Node { name, at: *at, place: Value::Null, h: None, is_goal: false });
        }
        Edit::Move { node, by } => {
            let [x, y] = &mut graph.node(node)?.at;
            (*x, *y) = (*x + by[0], *y + by[1]);
        }
        Edit::Rename { node, name } => graph.rename(node, name)?,
        Edit::Estimate { node, h } => graph.node(node)?.h = h.map(not_negative).transpose()?,
        Edit::Start { node } => graph.start = graph.node(node)?.name.clone(),
        Edit::Goal { node, is_goal } => graph.node(node)?.is_goal = *is_goal,
        Edit::Remove { node } => {
            graph.nodes.retain(|other| other.name != *node);
            graph.edges.retain(|edge| edge.from != *node && edge.to != *node);
        }
        Edit::Join { from, to } => {
            let (from, to) = (graph.node(from)?.name.clone(), graph.node(to)?.name.clone());
            graph.edges.push(Edge { from, to, cost: 1.0 });
        }
        Edit::Cost { edge, cost } => graph.edge(*edge)?.cost = not_negative(*cost)?,
        Edit::Cut { edge } => {
            graph.edge(*edge)?;
            graph.edges.remove(*edge);
        }
        Edit::Direct { is_directed } => graph.is_directed = *is_directed,
    }
    if graph.nodes.iter().all(|node| node.name != graph.start) {
        return Err(Fault::new("the graph needs its start; make another node the start first"));
    }
    if graph.nodes.iter().all(|node| !node.is_goal) {
        return Err(Fault::new("the graph needs a goal; make another node a goal first"));
    }
    yaml::document(work, &graph.yaml_keys())
}

pub(super) fn places(work: &Work, labels: &[&str]) -> Result<Vec<Shape>, Fault> {
    let read = work.typed::<kinds::Graph>()?;
    let (view, network) = (read.view(), read.graph().network());
    let node = |label: &&str| network.node_indices().find(|&node| network[node] == *label);
    Ok(labels.iter().filter_map(node).filter_map(|node| view.place(&node)).collect())
}

fn not_negative(number: f64) -> Result<f64, Fault> {
    if number >= 0.0 { Ok(number) } else { Err(Fault::new("expected a number, 0 or more")) }
}

impl Outline {
    fn node(&mut self, name: &str) -> Result<&mut Node, Fault> {
        let node = self.nodes.iter_mut().find(|node| node.name == name);
        node.ok_or_else(|| Fault::new(format!("there is no node {name:?}")))
    }

    fn edge(&mut self, index: usize) -> Result<&mut Edge, Fault> {
        self.edges.get_mut(index).ok_or_else(|| Fault::new("there is no such edge"))
    }

    fn new_name(&self, name: &str) -> Result<String, Fault> {
        match name.trim() {
            "" => Err(Fault::new("a node needs a name")),
            name if self.nodes.iter().any(|node| node.name == name) => {
                Err(Fault::new(format!("there is a node {name:?} already")))
            }
            name => Ok(name.to_owned()),
        }
    }

    fn rename(&mut self, old: &str, new: &str) -> Result<(), Fault> {
        let new = self.new_name(new)?;
        self.node(old)?.name.clone_from(&new);
        let ends = self.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
        for name in ends.chain([&mut self.start]).filter(|name| *name == old) {
            name.clone_from(&new);
        }
        Ok(())
    }

    fn yaml_keys(&self) -> String {
        let goals = self.nodes.iter().filter(|node| node.is_goal).map(|node| scalar(&node.name));
        let mut keys = format!(
            "directed: {}\nstart: {}\ngoal: [{}]\nedges:{}\n",
            self.is_directed,
            scalar(&self.start),
            Vec::from_iter(goals).join(", "),
            if self.edges.is_empty() { " []" } else { "" },
        );
        for Edge { from, to, cost } in &self.edges {
            keys += &format!("  - [{}, {}, {cost}]\n", scalar(from), scalar(to));
        }
        let estimate = |node: &Node| Some(format!("  {}: {}\n", scalar(&node.name), node.h?));
        let estimates = String::from_iter(self.nodes.iter().filter_map(estimate));
        if !estimates.is_empty() {
            keys += &format!("heuristic:\n{estimates}");
        }
        keys += "positions:\n";
        for Node { name, at: [x, y], .. } in &self.nodes {
            keys += &format!("  {}: [{x:.2}, {y:.2}]\n", scalar(name));
        }
        keys
    }
}
