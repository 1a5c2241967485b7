//! Whether a graph's drawing is easy to read.

use classics::graph::Graph;

type Point = [f64; 2];

/// The least distances, where a typical edge is 1 long: between two nodes, and from a node to an edge.
const NODE_GAP: f64 = 0.7;
const EDGE_GAP: f64 = 0.42;

/// Whether no edges cross, and nothing comes close to a node that it does not touch.
pub(super) fn is_clear(graph: &Graph) -> bool {
    let points = graph.layout();
    let edges = graph.network().raw_edges().iter();
    let edges = Vec::from_iter(edges.map(|edge| [edge.source().index(), edge.target().index()]));
    let line = |edge: [usize; 2]| edge.map(|node| points[node]);
    let has_room = |node: usize| {
        let to_node = |other: usize| squared_distance(points[node], [points[other]; 2]);
        let mut others = edges.iter().filter(|edge| !edge.contains(&node));
        (0..node).all(|other| to_node(other) >= NODE_GAP * NODE_GAP)
            && others.all(|&edge| squared_distance(points[node], line(edge)) >= EDGE_GAP * EDGE_GAP)
    };
    (0..points.len()).all(has_room) && graph.crossings(&points) == 0
}

/// The square of the distance from a point to a line segment.
fn squared_distance([x, y]: Point, [from, to]: [Point; 2]) -> f64 {
    let (dx, dy, px, py) = (to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]);
    let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    let (across, down) = (px - along * dx, py - along * dy);
    across * across + down * down
}
