//! A graph described by keys: its edges, and perhaps its nodes, start, goal and estimates.

use super::edges::{self, Role};
use crate::graph::read::data::{Content, Data};
use crate::graph::read::draft::{Draft, Endpoint};
use crate::graph::read::error::Result;
use crate::graph::read::{attributes, columns, estimates};

/// Every key. Those that networkx writes are among them.
pub(super) const KEYS: &[&str] = &[
    "start",
    "goal",
    "directed",
    "edges",
    "heuristic",
    "positions",
    "goals",
    "heuristics",
    "nodes",
    "vertices",
    "links",
    "adjacency",
    "matrix",
    "graph",
    "multigraph",
];
/// The keys that may hold the edges. networkx keeps attributes under `graph`, so that is last.
const EDGES: &[&str] = &["edges", "links", "adjacency", "matrix", "graph"];
const SYNONYMS: [[&str; 2]; 3] =
    [["goal", "goals"], ["heuristic", "heuristics"], ["nodes", "vertices"]];
const MAX_COORDINATE: f64 = 10_000.0;

/// Reads a map with the [`KEYS`], or a value that is only the edges.
pub(super) fn read_any(data: &Data<'_>, role: Role, draft: &mut Draft<'_>) -> Result<()> {
    if !data.get(EDGES).is_some_and(Data::is_nested) {
        return edges::read(data, role, &[], draft);
    }
    for (key, _) in data.entries().unwrap_or_default() {
        let name = key.text().unwrap_or_default();
        if !KEYS.contains(&name) && !["kind", "name"].contains(&name) {
            return Err(key
                .error(format!("unknown key `{name}`"))
                .help(display::suggestion(name, KEYS)));
        }
    }
    read(data, draft)
}

/// Reads a map that has no keys but the [`KEYS`].
pub(super) fn read(data: &Data<'_>, draft: &mut Draft<'_>) -> Result<()> {
    for [key, synonym] in SYNONYMS {
        if let (Some(_), Some(second)) = (data.get(&[key]), data.get(&[synonym])) {
            return Err(second.error(format!("`{key}` and `{synonym}` cannot both be given")));
        }
    }
    let (key, edges) = find_edges(data)?;
    if let Some(directed) = data.get(&["directed"]) {
        draft.state_direction(boolean(directed)?);
    } else if key == "edges" && data.get(&["start"]).is_some() && is_plain_list(edges) {
        // This form is documented as two-way by default, so it gets no note.
        draft.state_direction(false);
    }
    let nodes = data
        .get(&["nodes", "vertices"])
        .map_or(Ok(Vec::new()), |nodes| read_nodes(nodes, draft))?;
    if key == "graph" && edges.get(EDGES).is_some_and(Data::is_nested) {
        read_any(edges, Role::Unknown, draft)?;
    } else {
        edges::read(edges, Role::of(key), &nodes, draft)?;
    }
    add_nodes(&nodes, draft);
    if let Some(data) = data.get(&["positions"]) {
        read_positions(data, draft)?;
    }
    if let Some(table) = data.get(&["heuristic", "heuristics"]) {
        estimates::add_value(table, draft)?;
    }
    read_ends(data.get(&["start"]), data.get(&["goal", "goals"]), draft)
}

/// The one key that holds the edges, and its value.
fn find_edges<'d, 'a>(data: &'d Data<'a>) -> Result<(&'static str, &'d Data<'a>)> {
    let mut given = EDGES.iter().filter_map(|&key| Some((key, data.get(&[key])?)));
    let (key, edges) = given.next().ok_or_else(|| data.error("the key `edges` is missing"))?;
    let is_attributes = |value: &Data<'_>| {
        value.entries().is_some_and(|all| !all.iter().any(|entry| entry.1.is_nested()))
            || value.items().is_some_and(<[_]>::is_empty)
    };
    match given.find(|&(other, value)| other != "graph" || !is_attributes(value)) {
        Some((other, value)) => {
            Err(value.error(format!("the edges are under both `{key}` and `{other}`")))
        }
        None => Ok((key, edges)),
    }
}

/// The names in a list of nodes. A node may be a map with an `id` and an estimate `h`.
pub(super) fn read_nodes(nodes: &Data<'_>, draft: &mut Draft<'_>) -> Result<Vec<String>> {
    let mut read = |name: &Data<'_>, attributes: &Data<'_>| {
        let name = name.name()?.into_owned();
        if let Some(estimate) = attributes.get(&["h", "heuristic"]) {
            draft.add_estimate(estimate.offset, &name, estimate.number()?);
        }
        Ok(name)
    };
    match &nodes.content {
        Content::List(items) => items
            .iter()
            .map(|node| read(node.get(&["id", "name", "label"]).unwrap_or(node), node))
            .collect(),
        Content::Map(entries) => {
            entries.iter().map(|(name, attributes)| read(name, attributes)).collect()
        }
        // A count says nothing that the edges do not.
        _ if nodes.is_number() => Ok(Vec::new()),
        _ => Err(nodes.error("expected a list of nodes")),
    }
}

/// Adds the listed nodes that are on no edge. If the edges use other names, such as indices into the
/// list, none is added: they would make a graph that has a path look as if it had none.
pub(super) fn add_nodes(nodes: &[String], draft: &mut Draft<'_>) {
    let on_edges = nodes.iter().filter(|name| draft.builder.node(name).is_some()).count();
    if on_edges >= draft.builder.network().node_count() {
        for name in nodes {
            draft.builder.add_node(name);
        }
    }
}

/// Reads where each node is drawn. A node that is on no edge is added.
fn read_positions(positions: &Data<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let error = |data: &Data<'_>| {
        data.error("expected a position for each node").help("write `A: [0, 1.5]`")
    };
    draft.positions.clear();
    for (node, point) in positions.entries().ok_or_else(|| error(positions))? {
        let Some([x, y]) = point.items() else { return Err(error(point)) };
        let position = [x.number()?, y.number()?];
        if !position.iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
            let message =
                format!("a coordinate must be from -{MAX_COORDINATE} to {MAX_COORDINATE}");
            return Err(point.error(message));
        }
        draft.positions.push((draft.builder.add_node(&node.name()?), position));
    }
    Ok(())
}

pub(super) fn read_ends(
    start: Option<&Data<'_>>,
    goal: Option<&Data<'_>>,
    draft: &mut Draft<'_>,
) -> Result<()> {
    let endpoint = |node: &Data<'_>| {
        Ok(Endpoint { name: node.name()?.into_owned(), offset: Some(node.offset) })
    };
    if let Some(start) = start {
        draft.start = Some(endpoint(start)?);
    }
    if let Some(goal) = goal {
        let is_node = goal.name().is_ok_and(|name| draft.builder.node(&name).is_some());
        // `[0, 1]` is two goals, unless there is a node called `(0, 1)`.
        let goals = match goal.items() {
            Some(goals) if !is_node => goals,
            _ => std::slice::from_ref(goal),
        };
        draft.goals = Some(goals.iter().map(endpoint).collect::<Result<_>>()?);
    }
    Ok(())
}

/// Whether a map is one edge, as `{from: A, to: B}` is.
pub(super) fn is_edge(data: &Data<'_>) -> bool {
    let Some(entries) = data.entries() else { return false };
    let keys = attributes::keys(entries);
    // In `{start: end, end: null}` the keys are nodes.
    let is_end = |index: usize| entries[index].1.text().is_some_and(|name| !keys.contains(&name));
    columns::ends(&keys).is_some_and(|ends| ends.into_iter().all(is_end))
}

fn is_plain_list(edges: &Data<'_>) -> bool {
    edges.items().is_some_and(|edges| edges.iter().all(Data::is_nested))
}

fn boolean(data: &Data<'_>) -> Result<bool> {
    match data.text().map(str::to_lowercase).as_deref() {
        Some("true" | "yes") => Ok(true),
        Some("false" | "no") => Ok(false),
        _ => Err(data.error("expected true or false")),
    }
}
