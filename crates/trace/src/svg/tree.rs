//! The search tree at one step, growing downwards as in a textbook.

use std::collections::HashSet;

use display::Number;

use super::drawing::{
    BOLD, DASHED, Drawing, EDGE, MUTED, NOW, PAPER, Point, SOLVED, TEXT, VISITED, WAITS, filled,
    outlined, text_width,
};
use crate::recording::{Ending, Exit, Recording, move_cost};

/// Sizes in pixels.
const NAME_SIZE: f64 = 14.0;
const COSTS_SIZE: f64 = 11.0;
const NODE_HEIGHT: f64 = 38.0;
const LEVEL_HEIGHT: f64 = 84.0;
const GAP: f64 = 12.0;

/// The tree after this step, or else the last one. Expanded nodes are numbered in order.
pub(super) fn draw(recording: &Recording, step: Option<usize>) -> Drawing {
    let (nodes, now) = (&recording.log.nodes, step.unwrap_or(recording.steps()));
    let shown = Vec::from_iter(recording.round_at(now).filter(|&node| nodes[node].rank.is_some()));
    let numbers = recording.expansion_numbers();
    let name = |node: usize| match numbers.get(&node).filter(|_| nodes[node].exit_by(now).is_some())
    {
        Some(number) => format!("{number}. {}", recording.label(node)),
        None => recording.label(node).to_owned(),
    };
    let width = |node: usize| {
        text_width(&name(node), NAME_SIZE)
            .max(text_width(&recording.costs_text(&nodes[node]), COSTS_SIZE))
            + GAP
    };
    let (mut drawing, centres) = lay_out(recording, &shown, width);

    let selected = step.and_then(|step| Some(recording.log.steps.get(step.checked_sub(1)?)?.node));
    let (path, accent) = match (selected, &recording.ending) {
        (None, Ending::Solved(_)) if step.is_none() => (recording.solution_nodes(), SOLVED),
        _ => (
            HashSet::from_iter(selected.into_iter().flat_map(|node| recording.ancestry(node))),
            NOW,
        ),
    };
    let edges = || shown.iter().filter_map(|&node| Some((nodes[node].parent?, node)));
    let ends = |parent: usize, node: usize| {
        let ((x0, y0), (x1, y1)) = (centres[parent], centres[node]);
        [(x0, y0 + NODE_HEIGHT / 2.0), (x1, y1 - NODE_HEIGHT / 2.0)]
    };
    for (parent, node) in edges() {
        let (colour, width) = if path.contains(&node) { (accent.line, 3.0) } else { (EDGE, 1.3) };
        drawing.line(&ends(parent, node), &outlined("none", colour, width));
    }
    for (parent, node) in edges() {
        let [(x0, y0), (x1, y1)] = ends(parent, node);
        let cost = Number(move_cost(nodes[parent].g, nodes[node].g)).to_string();
        drawing.patched_text(
            (x0 + 0.7 * (x1 - x0), y0 + 0.7 * (y1 - y0)),
            COSTS_SIZE,
            &cost,
            &filled(MUTED),
        );
    }
    for &node in &shown {
        let ((x, y), width, exit) = (centres[node], width(node), nodes[node].exit_by(now));
        let style = match exit {
            _ if selected.map_or(path.contains(&node), |selected| node == selected) => {
                outlined(accent.area, accent.line, 2.5)
            }
            None => outlined(WAITS.area, WAITS.line, 1.5) + DASHED,
            Some(Exit::Selected) => filled(VISITED),
            Some(_) => outlined(PAPER, EDGE, 1.0),
        };
        drawing.rect((x - width / 2.0, y - NODE_HEIGHT / 2.0), (width, NODE_HEIGHT), 7.0, &style);
        let is_gone = matches!(exit, Some(Exit::Dropped | Exit::Replaced));
        let style =
            filled(TEXT) + if is_gone { r#" text-decoration="line-through""# } else { BOLD };
        drawing.text((x, y - 7.0), NAME_SIZE, &name(node), &style);
        drawing.text((x, y + 9.0), COSTS_SIZE, &recording.costs_text(&nodes[node]), &filled(TEXT));
    }
    drawing
}

/// An empty drawing of the right size, and the centre of each node. A node stands over the middle of its
/// subtree. Parents precede their children, so two passes replace recursion.
fn lay_out(
    recording: &Recording,
    shown: &[usize],
    width: impl Fn(usize) -> f64,
) -> (Drawing, Vec<Point>) {
    let nodes = &recording.log.nodes;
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
