//! Places for a graph's nodes, such that distances on the page follow distances in the graph.
//!
//! This is stress majorisation (Gansner, Koren and North), begun from Brandes and Pich's pivot MDS.
//! In a large graph only neighbours and a few pivots affect a node, as in the sparse stress model
//! of Ortmann, Klimenta and Brandes. Only arithmetic and square roots are used, which every
//! processor rounds alike. Generated exercises are chosen by their layout, so changing it changes the
//! graphs that a seed gives.

use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, Edge, NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;

type Point = [f64; 2];
type Springs = UnGraph<(), f64>;

/// About how many pairs of a node and a pivot there are. Up to 500 nodes, all are pivots.
const PAIRS: usize = 250_000;
const FEWEST_PIVOTS: usize = 16;
/// About how many terms of the stress are evaluated in all the rounds together.
const STRESS_TERMS: usize = 30_000_000;
/// A graph with this few edges is laid out several times, and the fewest crossings win.
const FEW_EDGES: usize = 60;
const ATTEMPTS: usize = 24;

struct Pivot {
    node: usize,
    /// For each node, its distance from the pivot.
    distances: Vec<f64>,
    /// For each node, the weight of its term: how many nodes the pivot stands in for.
    strengths: Vec<f32>,
}

pub(super) fn arrange(network: &DiGraph<String, f64>, start: usize) -> Vec<Point> {
    let springs = springs(network);
    let pivots = pivots(&springs);
    let guess = first_guess(&pivots);
    let rounds =
        (STRESS_TERMS / (guess.len() * pivots.len() + 2 * springs.edge_count())).clamp(5, 300);
    let settle = |attempt: usize| {
        // Noise separates nodes that have the same neighbours, and lets a straight chain bend.
        let strength = if attempt == 0 { 0.1 } else { 4.0 };
        let mut points = guess.clone();
        for (index, coordinate) in points.as_flattened_mut().iter_mut().enumerate() {
            *coordinate += strength * noise(attempt * 2 * guess.len() + index);
        }
        (0..rounds).for_each(|_| relax(&mut points, &springs, &pivots));
        points
    };
    let mut points = settle(0);
    if springs.edge_count() <= FEW_EDGES {
        let mut fewest = crossings(&points, network);
        for attempt in 1..ATTEMPTS {
            if fewest == 0 {
                break;
            }
            let other = settle(attempt);
            let found = crossings(&other, network);
            if found < fewest {
                (points, fewest) = (other, found);
            }
        }
    }
    orient(&mut points, start);
    points
}

pub(super) fn crossings(points: &[Point], network: &DiGraph<String, f64>) -> usize {
    let ends = |edge: &Edge<f64>| [edge.source(), edge.target()].map(|node| points[node.index()]);
    let lines: Vec<_> = network.raw_edges().iter().map(ends).collect();
    let side = |[a, b]: [Point; 2], p: Point| {
        (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])
    };
    let separates = |line, [p, q]: [Point; 2]| side(line, p) * side(line, q) < 0.0;
    let pairs = (0..lines.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.filter(|&(a, b)| separates(lines[a], lines[b]) && separates(lines[b], lines[a])).count()
}

/// The edges with their wanted lengths, and extra edges that join the connected components.
fn springs(network: &DiGraph<String, f64>) -> Springs {
    let mut costs: Vec<f64> = network.edge_weights().copied().filter(|&cost| cost > 0.0).collect();
    costs.sort_unstable_by(f64::total_cmp);
    let typical = costs.get(costs.len() / 2).copied().unwrap_or(1.0);
    // Very unequal lengths would make nodes overlap.
    let length = |cost: f64| (cost / typical).clamp(0.7, 1.8);
    let mut springs = network.map(|_, _| (), |_, &cost| length(cost)).into_edge_type();
    let mut pieces = UnionFind::new(network.node_count());
    for edge in network.raw_edges() {
        pieces.union(edge.source().index(), edge.target().index());
    }
    for node in (1..network.node_count()).filter(|&node| pieces.union(0, node)) {
        springs.add_edge(NodeIndex::new(0), NodeIndex::new(node), 2.5);
    }
    springs
}

/// Each pivot is the node that is farthest from those before it.
fn pivots(springs: &Springs) -> Vec<Pivot> {
    let n = springs.node_count();
    let mut pivots = Vec::new();
    // For each node, the nearest pivot and its distance.
    let mut nearest = vec![(0, f64::INFINITY); n];
    for index in 0..(PAIRS / n).max(FEWEST_PIVOTS).min(n) {
        let node = (0..n).max_by(|&a, &b| nearest[a].1.total_cmp(&nearest[b].1)).unwrap_or(0);
        let found = dijkstra(springs, NodeIndex::new(node), None, |edge| *edge.weight());
        let distances: Vec<f64> = springs.node_indices().map(|other| found[&other]).collect();
        for (nearest, &distance) in nearest.iter_mut().zip(&distances) {
            if distance < nearest.1 {
                *nearest = (index, distance);
            }
        }
        pivots.push(Pivot { node, distances, strengths: Vec::new() });
    }
    for (index, pivot) in pivots.iter_mut().enumerate() {
        let mut region: Vec<_> = nearest.iter().filter(|it| it.0 == index).map(|it| it.1).collect();
        region.sort_unstable_by(f64::total_cmp);
        // A pivot stands in for the nodes of its region that are nearer to it than to this node.
        let strength = |distance: &f64| region.partition_point(|&own| own <= distance / 2.0) as f32;
        pivot.strengths = pivot.distances.iter().map(strength).collect();
    }
    pivots
}

/// The two main axes of the doubly centred squared distances, found by power iteration.
fn first_guess(pivots: &[Pivot]) -> Vec<Point> {
    let n = pivots[0].distances.len();
    let squares = |pivot: &Pivot| centred(pivot.distances.iter().map(|d| d * d).collect());
    let rows: Vec<_> = pivots.iter().map(squares).collect();
    let mut axes = [vec![0.0; n], vec![0.0; n]];
    for which in 0..2 {
        let mut axis: Vec<_> = (0..n).map(|node| noise(2 * node + which)).collect();
        for _ in 0..30 {
            let weights = centred(rows.iter().map(|row| dot(row, &axis)).collect());
            axis.fill(0.0);
            rows.iter().zip(weights).for_each(|(row, weight)| add(&mut axis, row, weight));
            let overlap = dot(&axis, &axes[0]);
            add(&mut axis, &axes[0], -overlap);
            let length = dot(&axis, &axis).sqrt().max(f64::MIN_POSITIVE);
            for value in &mut axis {
                *value /= length;
            }
        }
        axes[which] = axis;
    }
    // Give each axis the spread that the distances have along it.
    let spreads = axes.each_ref().map(|axis| {
        let energy: f64 = rows.iter().map(|row| dot(row, axis)).map(|sum| sum * sum).sum();
        ((energy * n as f64 / pivots.len() as f64).sqrt() / 2.0).sqrt()
    });
    let place = |node, k: usize| axes[k][node] * spreads[k];
    (0..n).map(|node| [place(node, 0), place(node, 1)]).collect()
}

/// One round of majorisation. Each neighbour and pivot proposes the point at the wanted distance from
/// itself, and the node moves to the weighted mean of those points.
fn relax(points: &mut [Point], springs: &Springs, pivots: &[Pivot]) {
    for node in 0..points.len() {
        let edges = springs.edges(NodeIndex::new(node));
        let near = edges.map(|edge| (edge.target().index(), *edge.weight(), 1.0));
        let far = pivots.iter().map(|it| (it.node, it.distances[node], it.strengths[node].into()));
        let (mut sum, mut total) = ([0.0; 2], 0.0);
        for (other, wanted, strength) in near.chain(far).filter(|pull| pull.0 != node) {
            let offset = [0, 1].map(|k| points[node][k] - points[other][k]);
            let stretch = wanted / dot(&offset, &offset).sqrt().max(1e-9);
            let weight = strength / (wanted * wanted);
            add(&mut sum, &[0, 1].map(|k| points[other][k] + offset[k] * stretch), weight);
            total += weight;
        }
        if total > 0.0 {
            points[node] = sum.map(|coordinate| coordinate / total);
        }
    }
}

/// Turns the drawing so that it is widest along x with the start to the left, and moves it to 0.
fn orient(points: &mut [Point], start: usize) {
    let [xs, ys] = [0, 1].map(|k| centred(points.iter().map(|point| point[k]).collect()));
    let (gap, skew) = (dot(&xs, &xs) - dot(&ys, &ys), 2.0 * dot(&xs, &ys));
    let double_cos = gap / (gap * gap + skew * skew).sqrt().max(f64::MIN_POSITIVE);
    let cos = ((1.0 + double_cos) / 2.0).max(0.0).sqrt();
    let sin = ((1.0 - double_cos) / 2.0).max(0.0).sqrt().copysign(skew);
    for (k, [a, b]) in [[cos, sin], [-sin, cos]].into_iter().enumerate() {
        let sign = if a * xs[start] + b * ys[start] > 0.0 { -1.0 } else { 1.0 };
        let along = |node: usize| sign * (a * xs[node] + b * ys[node]);
        let lowest = (0..points.len()).map(along).fold(f64::INFINITY, f64::min);
        points.iter_mut().enumerate().for_each(|(node, point)| point[k] = along(node) - lowest);
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut [f64], term: &[f64], weight: f64) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += weight * term);
}

fn centred(mut values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    for value in &mut values {
        *value -= mean;
    }
    values
}

/// A fixed number between -0.5 and 0.5 that looks random.
fn noise(seed: usize) -> f64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    f64::from((mix(mix(seed as u64 + 1)) >> 32) as u32) / f64::from(u32::MAX) - 0.5
}
