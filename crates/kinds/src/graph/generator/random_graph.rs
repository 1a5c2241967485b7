//! A random planar graph, with a heuristic of a chosen quality.

use classics::graph::Graph;
use serde_json::{Map, Value, json};

use crate::exercises::Random;

/// The names of the nodes between the start and the goal.
const LETTERS: [&str; 12] = ["A", "B", "C", "D", "E", "F", "H", "J", "K", "L", "M", "N"];
const MAX_COST: usize = 9;
/// Further than any path.
const UNREACHABLE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quality {
    Consistent,
    OnlyAdmissible,
    Inadmissible,
}

/// From, to and cost.
type Edge = (usize, usize, usize);

/// The start is the first node, and the goal the last.
pub(super) struct RandomGraph {
    names: Vec<&'static str>,
    is_directed: bool,
    edges: Vec<Edge>,
    h: Vec<usize>,
}

impl RandomGraph {
    /// `None` if some node is on no path from the start to the goal, or if the random heuristic is
    /// not of the wanted `quality`.
    pub(super) fn new(
        nodes: usize,
        is_directed: bool,
        quality: Quality,
        random: &mut Random,
    ) -> Option<Self> {
        let mut names = LETTERS[..nodes - 2].to_vec();
        random.shuffle(&mut names);
        let names = [&["S"], &names[..], &["G"]].concat();
        let mut pairs = neighbours_on_grid(nodes, random);
        random.shuffle(&mut pairs);
        pairs.truncate(nodes * 3 / 2);
        let mut edges = Vec::new();
        for (mut from, mut to) in pairs {
            // Most one-way edges lead towards the goal.
            let is_reversed =
                if is_directed { random.within(1..=6) == 1 } else { names[from] > names[to] };
            if is_reversed {
                (from, to) = (to, from);
            }
            edges.push((from, to, random.within(1..=MAX_COST)));
        }
        // Children come in the order of their edges, so this makes that order alphabetical.
        edges.sort_by_key(|&(from, to, _)| (names[from], names[to]));
        let mut graph = Self { names, is_directed, edges, h: Vec::new() };

        let moves = graph.moves();
        let from_start = distances_to(0, nodes, &reversed(&moves));
        let to_goal = distances_to(nodes - 1, nodes, &moves);
        if from_start.contains(&UNREACHABLE) || to_goal.contains(&UNREACHABLE) {
            return None;
        }
        graph.h = heuristic(&to_goal, &moves, quality, random)?;
        Some(graph)
    }

    pub(super) fn graph(&self) -> Graph {
        let mut builder = Graph::builder().directed(self.is_directed);
        for &(from, to, cost) in &self.edges {
            builder.add_edge(self.names[from], self.names[to], cost as f64);
        }
        for (name, &h) in self.names.iter().zip(&self.h) {
            builder = builder.estimate(name, h as f64);
        }
        builder.build("S", ["G"]).expect("every node is on an edge")
    }

    /// The keys of its document.
    pub(super) fn keys(&self) -> Value {
        let edge = |&(from, to, cost): &Edge| json!([self.names[from], self.names[to], cost]);
        let edges = Vec::from_iter(self.edges.iter().map(edge));
        let mut h = Map::from_iter(
            self.names.iter().zip(&self.h).map(|(&name, &h)| (name.into(), h.into())),
        );
        h.sort_keys();
        json!({"directed": self.is_directed, "start": "S", "goal": "G", "edges": edges, "heuristic": h})
    }

    /// The edges, in each direction that they can be taken.
    fn moves(&self) -> Vec<Edge> {
        let mut moves = self.edges.clone();
        if !self.is_directed {
            moves.extend(reversed(&self.edges));
        }
        moves
    }
}

/// Pairs of nodes that can all be joined without a crossing. The nodes fill the columns of a grid, and
/// each square has one of its diagonals.
fn neighbours_on_grid(nodes: usize, random: &mut Random) -> Vec<(usize, usize)> {
    let rows = if nodes < 7 { 2 } else { 3 };
    let mut pairs = Vec::new();
    for node in 0..nodes {
        pairs.push((node, node + rows));
        if node % rows < rows - 1 {
            pairs.push((node, node + 1));
            pairs.push(if random.within(0..=1) == 0 {
                (node, node + rows + 1)
            } else {
                (node + 1, node + rows)
            });
        }
    }
    pairs.retain(|&pair| pair.1 < nodes && pair != (0, nodes - 1));
    pairs
}

/// A random part of each distance to the goal, or `None` if that lacks the wanted `quality`.
fn heuristic(
    to_goal: &[usize],
    moves: &[Edge],
    quality: Quality,
    random: &mut Random,
) -> Option<Vec<usize>> {
    let max_percent = if quality == Quality::Inadmissible { 150 } else { 100 };
    let estimate = |distance: &usize| (distance * random.within(30..=max_percent)).div_ceil(100);
    let h = Vec::from_iter(to_goal.iter().map(estimate));
    let consistent = relaxed(h.clone(), moves);
    let overestimates = h.iter().zip(to_goal).any(|(h, distance)| h > distance);
    match quality {
        Quality::Consistent => Some(consistent),
        Quality::OnlyAdmissible => (h != consistent).then_some(h),
        Quality::Inadmissible => overestimates.then_some(h),
    }
}

fn reversed(edges: &[Edge]) -> Vec<Edge> {
    edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect()
}

fn distances_to(end: usize, nodes: usize, moves: &[Edge]) -> Vec<usize> {
    let mut distances = vec![UNREACHABLE; nodes];
    distances[end] = 0;
    relaxed(distances, moves)
}

/// Lowers `values` until none exceeds a move's cost plus the value where that move leads. From 0 at one
/// node, that gives the distances to it; from a heuristic, it gives a consistent one.
fn relaxed(mut values: Vec<usize>, moves: &[Edge]) -> Vec<usize> {
    while let Some(&(from, to, cost)) =
        moves.iter().find(|&&(from, to, cost)| values[from] > cost + values[to])
    {
        values[from] = cost + values[to];
    }
    values
}
