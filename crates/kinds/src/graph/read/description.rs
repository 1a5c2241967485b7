//! A graph described by keys: its edges, and perhaps its nodes, start, goal and estimates.

use super::data::{Data, Shape};
use super::draft::Draft;
use super::fault::Result;
use super::structure::{self, Role};
use super::{columns, positions, record};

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
/// The keys that may hold the edges. networkx keeps other things under `graph`, so that is last.
const EDGES: &[&str] = &["edges", "links", "adjacency", "matrix", "graph"];

/// Reads a description, or a value that is only the edges.
pub(super) fn read_any(data: &Data<'_>, role: Role, draft: &mut Draft<'_>) -> Result<()> {
    if !data.get(EDGES).is_some_and(Data::is_nested) {
        return structure::read(data, role, &[], draft);
    }
    for (key, _) in data.entries().unwrap_or_default() {
        let name = key.text().unwrap_or_default();
        if !KEYS.contains(&name) && !["kind", "name"].contains(&name) {
            return Err(key
                .fault(format!("unknown key `{name}`"))
                .help(display::suggestion(name, KEYS)));
        }
    }
    read(data, draft)
}

/// Reads a map that has no keys but the [`KEYS`].
pub(super) fn read(data: &Data<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let mut holders = EDGES.iter().filter_map(|&key| Some((key, data.get(&[key])?)));
    let (key, edges) = holders.next().ok_or_else(|| data.fault("the key `edges` is missing"))?;
    let is_attributes = |data: &Data<'_>| {
        data.entries().is_some_and(|all| !all.iter().any(|entry| entry.1.is_nested()))
            || data.items().is_some_and(<[_]>::is_empty)
    };
    if let Some((other, more)) =
        holders.find(|&(other, more)| other != "graph" || !is_attributes(more))
    {
        return Err(more.fault(format!("the edges are under both `{key}` and `{other}`")));
    }
    if let Some(directed) = data.get(&["directed"]) {
        draft.state_direction(switch(directed)?);
    } else if key == "edges" && data.get(&["start"]).is_some() && is_plain_list(edges) {
        // This is the manual's own form, whose default needs no note.
        draft.state_direction(false);
    }
    let nodes = data
        .get(&["nodes", "vertices"])
        .map_or(Ok(Vec::new()), |nodes| read_nodes(nodes, draft))?;
    if key == "graph" && edges.get(EDGES).is_some_and(Data::is_nested) {
        read_any(edges, Role::Unknown, draft)?;
    } else {
        structure::read(edges, Role::of(key), &nodes, draft)?;
    }
    add_nodes(&nodes, draft);
    if let Some(data) = data.get(&["positions"]) {
        draft.positions = positions::read(data, &mut draft.builder)?;
    }
    if let Some(estimates) = data.get(&["heuristic", "heuristics"]) {
        read_estimates(estimates, draft)?;
    }
    read_ends(data.get(&["start"]), data.get(&["goal", "goals"]), draft)
}

/// The names in a list of nodes. A node may be a map with an `id` and an estimate `h`.
pub(super) fn read_nodes(nodes: &Data<'_>, draft: &mut Draft<'_>) -> Result<Vec<String>> {
    let mut read = |name: &Data<'_>, attributes: &Data<'_>| {
        let name = name.name()?.into_owned();
        if let Some(estimate) = attributes.get(&["h", "heuristic"]) {
            draft.estimate(estimate.offset, &name, estimate.number()?);
        }
        Ok(name)
    };
    match &nodes.shape {
        Shape::List(items) => items
            .iter()
            .map(|node| read(node.get(&["id", "name", "label"]).unwrap_or(node), node))
            .collect(),
        Shape::Map(entries) => {
            entries.iter().map(|(name, attributes)| read(name, attributes)).collect()
        }
        // A count says nothing that the edges do not.
        _ if nodes.is_number() => Ok(Vec::new()),
        _ => Err(nodes.fault("expected a list of nodes")),
    }
}

/// Adds the listed nodes that are on no edge. If the edges use other names, such as places in the
/// list, none is added: they would make a graph that has a path look as if it had none.
pub(super) fn add_nodes(nodes: &[String], draft: &mut Draft<'_>) {
    let on_edges = nodes.iter().filter(|name| draft.builder.node(name).is_some()).count();
    if on_edges >= draft.builder.network().node_count() {
        for name in nodes {
            draft.builder.add_node(name);
        }
    }
}

pub(super) fn read_estimates(estimates: &Data<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let entries = estimates.entries().ok_or_else(|| {
        estimates
            .fault("expected a number for each node")
            .help("write `A: 5`, with a space after the colon")
    })?;
    for (node, value) in entries {
        draft.estimate(node.offset, &node.name()?, value.number()?);
    }
    Ok(())
}

pub(super) fn read_ends(
    start: Option<&Data<'_>>,
    goal: Option<&Data<'_>>,
    draft: &mut Draft<'_>,
) -> Result<()> {
    let mention = |node: &Data<'_>| Ok((Some(node.offset), node.name()?.into_owned()));
    if let Some(start) = start {
        draft.start = Some(mention(start)?);
    }
    if let Some(goal) = goal {
        let is_node = goal.name().is_ok_and(|name| draft.builder.node(&name).is_some());
        let goals = goal.items().filter(|_| !is_node).unwrap_or(std::slice::from_ref(goal));
        draft.goals = Some(goals.iter().map(mention).collect::<Result<_>>()?);
    }
    Ok(())
}

/// Whether a map is one edge, as `{from: A, to: B}` is.
pub(super) fn is_edge(data: &Data<'_>) -> bool {
    let Some(entries) = data.entries() else { return false };
    let keys = record::keys(entries);
    // In `{start: end, end: null}` the keys are nodes.
    let is_end = |place: usize| entries[place].1.text().is_some_and(|name| !keys.contains(&name));
    columns::ends(&keys).is_some_and(|ends| ends.into_iter().all(is_end))
}

fn is_plain_list(edges: &Data<'_>) -> bool {
    edges.items().is_some_and(|edges| edges.iter().all(Data::is_nested))
}

fn switch(data: &Data<'_>) -> Result<bool> {
    match data.text().map(str::to_lowercase).as_deref() {
        Some("true" | "yes") => Ok(true),
        Some("false" | "no") => Ok(false),
        _ => Err(data.fault("expected true or false")),
    }
}
