//! The search tree at one step, growing downwards as in a textbook.

use std::collections::HashSet;

use display::Number;

use super::drawing::{
    BOLD, DASHED, Drawing, EDGE, FRONTIER, MUTED, PAPER, Point, SELECTED, SOLVED, TEXT, VISITED,
    filled, outlined, text_width,
};
use crate::recording::{Ending, Exit, Recording, move_cost};

/// Sizes in pixels.
const NAME_SIZE: f64 = 14.0;
const COSTS_SIZE: f64 = 11.0;
const NODE_HEIGHT: f64 = 38.0;
const LEVEL_HEIGHT: f64 = 84.0;
const GAP: f64 = 12.0;

/// The tree after this step, or else after the last one. Expanded nodes are numbered in order.
pub(super) fn draw(recording: &Recording, step: Option<usize>) -> Drawing {
    let (nodes, now) = (&recording.log.nodes, step.unwrap_or(recording.steps()));
    let (shown, numbers) = (recording.tree_at(now), recording.expansion_numbers());
    let name = |node: usize| match numbers.get(&node) {
        Some(number) if nodes[node].exit_by(now).is_some() => {
            format!("{number}. {}", recording.label(node))
        }
        _ => recording.label(node).to_owned(),
    };
    let costs = |node: usize| recording.costs_text(&nodes[node]);
    let width =
        |node| text_width(&name(node), NAME_SIZE).max(text_width(&costs(node), COSTS_SIZE)) + GAP;
    let (mut drawing, centres) = lay_out(recording, &shown, width);

    let selected = step.and_then(|step| Some(recording.step_at(step)?.node));
    let (path, accent) = match (selected, &recording.ending) {
        (Some(node), _) => (recording.ancestry(node).collect(), SELECTED),
        (None, Ending::Solved(_)) if step.is_none() => (recording.solution_nodes(), SOLVED),
        (None, _) => (HashSet::new(), SELECTED),
    };
    draw_edges(&mut drawing, recording, &shown, &centres, |node| {
        if path.contains(&node) { (accent.line, 3.0) } else { (EDGE, 1.3) }
    });
    for &node in &shown {
        let ((x, y), width, exit) = (centres[node], width(node), nodes[node].exit_by(now));
        let is_highlighted = selected.map_or(path.contains(&node), |selected| node == selected);
        let style = match exit {
            _ if is_highlighted => outlined(accent.area, accent.line, 2.5),
            None => outlined(FRONTIER.area, FRONTIER.line, 1.5) + DASHED,
            Some(Exit::Selected) => filled(VISITED),
            Some(_) => outlined(PAPER, EDGE, 1.0),
        };
        drawing.rect((x - width / 2.0, y - NODE_HEIGHT / 2.0), (width, NODE_HEIGHT), 7.0, &style);
        let is_gone = matches!(exit, Some(Exit::Dropped | Exit::Replaced));
        let style =
            filled(TEXT) + if is_gone { r#" text-decoration="line-through""# } else { BOLD };
        drawing.text((x, y - 7.0), NAME_SIZE, &name(node), &style);
        drawing.text((x, y + 9.0), COSTS_SIZE, &costs(node), &filled(TEXT));
    }
    drawing
}

/// Joins each node to its parent. `stroke` gives the colour and the width of the edge to a node.
fn draw_edges(
    drawing: &mut Drawing,
    recording: &Recording,
    shown: &[usize],
    centres: &[Point],
    stroke: impl Fn(usize) -> (&'static str, f64),
) {
    let nodes = &recording.log.nodes;
    let mut costs = Vec::new();
    for &node in shown {
        let Some(parent) = nodes[node].parent else { continue };
        let ((x0, y0), (x1, y1)) = (centres[parent], centres[node]);
        let (y0, y1) = (y0 + NODE_HEIGHT / 2.0, y1 - NODE_HEIGHT / 2.0);
        let (colour, width) = stroke(node);
        drawing.line(&[(x0, y0), (x1, y1)], &outlined("none", colour, width));
        let at = (x0 + 0.7 * (x1 - x0), y0 + 0.7 * (y1 - y0));
        costs.push((at, Number(move_cost(nodes[parent].g, nodes[node].g))));
    }
    // The costs come last, so that no line crosses one.
    for (at, cost) in costs {
        drawing.patched_text(at, COSTS_SIZE, &cost.to_string(), &filled(MUTED));
    }
}

/// An empty drawing of the right size, and the centre of each node. A node stands over the middle of its
/// subtree. Parents precede their children, so two passes replace recursion.
fn lay_out(
    recording: &Recording,
    shown: &[usize],
    width: impl Fn(usize) -> f64,
) -> (Drawing, Vec<Point>) {
    let nodes = &recording.log.nodes;
    // The width of each node's subtree, and the total width of its children's subtrees.
    let (mut subtree, mut below) = (vec![0.0; nodes.len()], vec![0.0_f64; nodes.len()]);
    for &node in shown.iter().rev() {
        subtree[node] = below[node].max(width(node) + GAP);
        if let Some(parent) = nodes[node].parent {
            below[parent] += subtree[node];
        }
    }
    let mut drawing = Drawing::new(0.0, 0.0);
    let (mut centres, mut next_left) = (vec![(0.0, 0.0); nodes.len()], vec![0.0; nodes.len()]);
    for &node in shown {
        let (left, y) = match nodes[node].parent {
            Some(parent) => (&mut next_left[parent], centres[parent].1 + LEVEL_HEIGHT),
            None => (&mut drawing.width, NODE_HEIGHT / 2.0),
        };
        centres[node] = (*left + subtree[node] / 2.0, y);
        *left += subtree[node];
        next_left[node] = centres[node].0 - below[node] / 2.0;
        drawing.height = drawing.height.max(y + NODE_HEIGHT / 2.0);
    }
    (drawing, centres)
}
