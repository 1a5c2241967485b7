//! The key `positions`, which says where each node is drawn.

use classics::graph::{Builder, NodeIndex};

use super::data::Data;
use super::fault::Result;

const FURTHEST: f64 = 10_000.0;
/// The distance between the nodes that have no position.
const SPACING: f64 = 1.2;

/// A node that is on no edge is added.
pub(super) fn read(data: &Data<'_>, builder: &mut Builder) -> Result<Vec<(NodeIndex, [f64; 2])>> {
    let fault = |data: &Data<'_>| {
        data.fault("expected a position for each node").help("write `A: [0, 1.5]`")
    };
    let mut positions = Vec::new();
    for (node, point) in data.entries().ok_or_else(|| fault(data))? {
        let Some([x, y]) = point.items() else { return Err(fault(point)) };
        let position = [x.number()?, y.number()?];
        if !position.iter().all(|coordinate| coordinate.abs() <= FURTHEST) {
            return Err(point.fault(format!("a coordinate must be from -{FURTHEST} to {FURTHEST}")));
        }
        positions.push((builder.add_node(&node.name()?), position));
    }
    Ok(positions)
}

/// A position for each of so many nodes, unless none is `given`. The others stand in a row below.
pub(super) fn completed(given: &[(NodeIndex, [f64; 2])], nodes: usize) -> Option<Vec<[f64; 2]>> {
    let mut x = given.iter().map(|(_, [x, _])| *x).reduce(f64::min)? - SPACING;
    let y = given.iter().map(|(_, [_, y])| *y).reduce(f64::max)? + SPACING;
    let mut positions = vec![None; nodes];
    for &(node, position) in given {
        positions[node.index()] = Some(position);
    }
    let mut next_in_row = || {
        x += SPACING;
        [x, y]
    };
    Some(positions.into_iter().map(|position| position.unwrap_or_else(&mut next_in_row)).collect())
}
