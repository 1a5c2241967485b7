//! A random planar graph, with a heuristic of a chosen quality.

use classics::graph::Graph;
use serde_json::{Map, Value, json};

use crate::exercises::Random;

/// The names of the nodes between the start and the goal.
const LETTERS: [&str; 12] = ["A", "B", "C", "D", "E", "F", "H", "J", "K", "L", "M", "N"];
const DEAREST_EDGE: usize = 9;
/// Further than any path.
const UNREACHABLE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quality {
    Consistent,
    OnlyAdmissible,
    Inadmissible,
}

type Edge = (usize, usize, usize);

/// The start is the first node, and the goal the last.
pub(super) struct Sketch {
    names: Vec<&'static str>,
    is_directed: bool,
    edges: Vec<Edge>,
    h: Vec<usize>,
}

impl Sketch {
    /// `None` if some node is cut off, or the heuristic has missed its quality.
    pub(super) fn random(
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
            let is_turned =
                if is_directed { random.within(1..=6) == 1 } else { names[from] > names[to] };
            if is_turned {
                (from, to) = (to, from);
            }
            edges.push((from, to, random.within(1..=DEAREST_EDGE)));
        }
        // Children come in the order of their edges, so this makes that order alphabetical.
        edges.sort_by_key(|&(from, to, _)| (names[from], names[to]));
        let mut sketch = Self { names, is_directed, edges, h: Vec::new() };

        let moves = sketch.moves();
        let reversed = Vec::from_iter(moves.iter().map(|&(from, to, cost)| (to, from, cost)));
        let [from_start, to_goal] = [(0, &reversed), (nodes - 1, &moves)].map(|(end, moves)| {
            lowered(
                (0..nodes).map(|node| if node == end { 0 } else { UNREACHABLE }).collect(),
                moves,
            )
        });
        if from_start.contains(&UNREACHABLE) || to_goal.contains(&UNREACHABLE) {
            return None;
        }
        let most = if quality == Quality::Inadmissible { 150 } else { 100 };
        sketch.h = to_goal
            .iter()
            .map(|distance| (distance * random.within(30..=most)).div_ceil(100))
            .collect();
        let consistent = lowered(sketch.h.clone(), &moves);
        let has_quality = match quality {
            Quality::Consistent => {
                sketch.h = consistent;
                true
            }
            Quality::OnlyAdmissible => sketch.h != consistent,
            Quality::Inadmissible => {
                sketch.h.iter().zip(&to_goal).any(|(h, distance)| h > distance)
            }
        };
        has_quality.then_some(sketch)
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
        let back = self.edges.iter().map(|&(from, to, cost)| (to, from, cost));
        self.edges.iter().copied().chain(back.filter(|_| !self.is_directed)).collect()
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

/// Lowers `values` until none exceeds a move's cost plus the value where that move leads. From 0 at one
/// node, that gives the distances to it; from a heuristic, it gives a consistent one.
fn lowered(mut values: Vec<usize>, moves: &[Edge]) -> Vec<usize> {
    while let Some(&(from, to, cost)) =
        moves.iter().find(|&&(from, to, cost)| values[from] > cost + values[to])
    {
        values[from] = cost + values[to];
    }
    values
}
