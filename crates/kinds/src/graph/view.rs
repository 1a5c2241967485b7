//! A graph in a trace and on the terminal.

use std::cell::OnceCell;

use classics::graph::{Graph, Heuristic, NodeIndex};
use display::Number;
use plugin::Show;
use trace::{Ink, Picture, Shape, View};

/// Sizes, where a typical edge is 1 long.
const TEXT: f64 = 0.18;
const SMALL_TEXT: f64 = 0.15;
const HALF_HEIGHT: f64 = 0.16;
const MARGIN: (f64, f64) = (0.8, 0.45);
/// Names are wider than they are high, so the layout is stretched to match.
const STRETCH: f64 = 1.35;
/// How far a goal's ring lies outside its node.
const RING: f64 = 0.04;

pub(super) struct GraphView<'a> {
    graph: &'a Graph,
    /// The positions that the input gives, if any.
    positions: Option<&'a [[f64; 2]]>,
    /// The layout. It is slow to compute, and only a picture needs it.
    centres: OnceCell<Vec<[f64; 2]>>,
}

impl<'a> GraphView<'a> {
    pub(super) fn new(graph: &'a Graph, positions: Option<&'a [[f64; 2]]>) -> Self {
        Self { graph, positions, centres: OnceCell::new() }
    }

    pub(super) fn centres(&self) -> &[[f64; 2]] {
        self.centres.get_or_init(|| {
            let points = match self.positions {
                Some(positions) => positions.to_vec(),
                None => self.graph.layout().iter().map(|[x, y]| [x * STRETCH, *y]).collect(),
            };
            let [left, top] = [0, 1]
                .map(|axis| points.iter().map(|point| point[axis]).fold(f64::INFINITY, f64::min));
            points.iter().map(|[x, y]| [x - left + MARGIN.0, y - top + MARGIN.1]).collect()
        })
    }

    fn centre(&self, node: NodeIndex) -> (f64, f64) {
        self.centres()[node.index()].into()
    }

    fn name(&self, node: NodeIndex) -> String {
        let name = self.graph.label(&node);
        if name.chars().count() > 12 {
            name.chars().take(11).chain(['…']).collect()
        } else {
            name
        }
    }

    fn half_width(&self, node: NodeIndex) -> f64 {
        (display::width(&self.name(node)) as f64 * TEXT * 0.29 + 0.09).max(HALF_HEIGHT * 1.25)
    }

    fn pill(&self, node: NodeIndex, padding: f64, ink: Ink) -> Shape {
        let ((x, y), across, down) =
            (self.centre(node), self.half_width(node) + padding, HALF_HEIGHT + padding);
        Shape::rect(x - across, y - down, 2.0 * across, 2.0 * down, ink)
    }

    /// An edge and its cost. Two opposite arrows each run a little to one side, so that both show.
    fn edge(&self, from: NodeIndex, to: NodeIndex, cost: f64) -> [Shape; 2] {
        let ((x0, y0), (x1, y1)) = (self.centre(from), self.centre(to));
        let length = (x1 - x0).hypot(y1 - y0).max(f64::EPSILON);
        let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
        let is_two_way = self.graph.is_directed() && self.graph.network().contains_edge(to, from);
        let aside = if is_two_way { 0.07 } else { 0.0 };
        let at = |distance: f64| (x0 + dx * distance - dy * aside, y0 + dy * distance + dx * aside);
        let to_rim =
            |node| (self.half_width(node) / dx.abs()).min(HALF_HEIGHT / dy.abs()).min(length / 2.0);
        let (start, end) = (to_rim(from), length - to_rim(to));
        let line = if self.graph.is_directed() {
            Shape::arrow(at(start), at(end), Ink::Edge)
        } else {
            Shape::line([at(0.0), at(length)], Ink::Edge)
        };
        let (x, y) = at(start + (end - start) * if is_two_way { 0.35 } else { 0.5 });
        [line, Shape::text(x, y, SMALL_TEXT, Number(cost).to_string(), Ink::Faint)]
    }

    fn node(&self, node: NodeIndex) -> impl Iterator<Item = Shape> {
        let (x, y) = self.centre(node);
        let ring = self.graph.goals().contains(&node).then(|| self.pill(node, RING, Ink::Target));
        [self.pill(node, 0.0, Ink::Spot), Shape::text(x, y, TEXT, self.name(node), Ink::Strong)]
            .into_iter()
            .chain(ring)
            .chain(self.estimate(node))
    }

    /// A node's heuristic value, on the side where it is furthest from the node's edges.
    fn estimate(&self, node: NodeIndex) -> Option<Shape> {
        if self.graph.chosen_heuristic() != Heuristic::Table {
            return None;
        }
        let h = self.graph.estimate(node)?;
        let (text, (x, y)) = (format!("h={}", Number(h)), self.centre(node));
        let across = self.half_width(node) + text.len() as f64 * SMALL_TEXT * 0.3 + 2.0 * RING;
        let down = HALF_HEIGHT + RING + SMALL_TEXT * 0.7;
        let sides = [(0.0, -down), (0.0, down), (across, 0.0), (-across, 0.0)];
        let corners = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| (0.8 * across * x, 0.9 * down * y));
        // The cosine of the angle to the nearest edge. Beyond 50 degrees, any side is as good as another.
        let nearness = |&(dx, dy): &(f64, f64)| {
            let others =
                self.graph.network().neighbors_undirected(node).map(|other| self.centre(other));
            let cosine = |(x1, y1): (f64, f64)| {
                ((x1 - x) * dx + (y1 - y) * dy) / ((x1 - x).hypot(y1 - y) * dx.hypot(dy))
            };
            others.map(cosine).fold(0.64, f64::max)
        };
        let (dx, dy) =
            sides.into_iter().chain(corners).min_by(|a, b| nearness(a).total_cmp(&nearness(b)))?;
        Some(Shape::text(x + dx, y + dy, SMALL_TEXT, text, Ink::Estimate))
    }
}

impl View<NodeIndex> for GraphView<'_> {
    fn label(&self, state: &NodeIndex, _: Option<&NodeIndex>) -> String {
        self.graph.label(state)
    }

    fn picture(&self) -> Option<Picture> {
        let network = self.graph.network();
        let edges = network.raw_edges().iter().filter(|edge| edge.source() != edge.target());
        let edges = edges.flat_map(|edge| self.edge(edge.source(), edge.target(), edge.weight));
        let nodes = network.node_indices().flat_map(|node| self.node(node));
        let far = |(width, height): (f64, f64), (x, y)| (width.max(x), height.max(y));
        let (width, height) =
            network.node_indices().map(|node| self.centre(node)).fold((0.0, 0.0), far);
        Some(Picture::new(width + MARGIN.0, height + MARGIN.1, edges.chain(nodes)))
    }

    fn place(&self, state: &NodeIndex) -> Option<Shape> {
        Some(self.pill(*state, 0.0, Ink::Spot))
    }
}

impl Show<NodeIndex> for GraphView<'_> {
    fn draw(&self, path: &[NodeIndex]) -> Option<String> {
        Some(self.graph.draw(path))
    }
}
