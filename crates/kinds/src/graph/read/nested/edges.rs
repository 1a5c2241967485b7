//! Nested values as a graph: an adjacency map, a list of edges, a matrix, or a list for each node.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::graph::read::data::{Content, Data, Entry};
use crate::graph::read::draft::Draft;
use crate::graph::read::error::Result;
use crate::graph::read::matrix::Matrix;
use crate::graph::read::neighbours::{Neighbour, Style};
use crate::graph::read::table::Table;
use crate::graph::read::{attributes, columns, estimates, list};

/// What a list of lists is, going by the name of its key or variable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Edges,
    Matrix,
    /// A matrix, or a list of neighbours for each node.
    Adjacency,
    Unknown,
}

impl Role {
    pub(super) fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        if name.contains("matrix") {
            Self::Matrix
        } else if name.contains("adj") || name.contains("neighbo") {
            Self::Adjacency
        } else if ["edge", "link", "arc"]
            .iter()
            .any(|word| name.starts_with(word) || name.ends_with(&format!("{word}s")))
        {
            Self::Edges
        } else {
            Self::Unknown
        }
    }
}

/// Adds the edges. A matrix or a list for each node takes its names from `nodes`, if there are enough.
pub(super) fn read(
    data: &Data<'_>,
    role: Role,
    nodes: &[String],
    draft: &mut Draft<'_>,
) -> Result<()> {
    match &data.content {
        Content::Map(entries) => read_map(&without_estimates(entries, draft)?, draft),
        Content::List(items)
            if !items.is_empty() && items.iter().all(|item| item.text().is_some()) =>
        {
            read_lines(
                items.iter().map(|item| (item.offset, item.text().unwrap_or_default().into())),
                draft,
            )
        }
        Content::List(items) if role == Role::Edges => read_edges(items, draft),
        Content::List(items) => read_lists(items, role, nodes, draft),
        Content::Text(text) => read_embedded(text, |_| data.offset, draft),
        Content::Null => Err(data.error("expected edges")),
    }
}

/// Reads the estimates under a key such as `heuristic`, and returns the other entries.
fn without_estimates<'d, 'a>(
    entries: &'d [Entry<'a>],
    draft: &mut Draft<'_>,
) -> Result<Vec<&'d Entry<'a>>> {
    let (tables, others): (Vec<_>, Vec<_>) =
        entries.iter().partition(|(key, _)| key.text().is_some_and(estimates::is_label));
    for (_, table) in tables {
        estimates::add_value(table, draft)?;
    }
    Ok(others)
}

/// Reads `{(A, B): 5}`, `{A B: 5}`, or a map from each node to its neighbours.
fn read_map(entries: &[&Entry<'_>], draft: &mut Draft<'_>) -> Result<()> {
    let is_pair = |(key, cost): &&Entry<'_>| key.items().is_some() && !cost.is_nested();
    if entries.iter().all(is_pair) {
        draft.assume_direction(false);
        return entries.iter().try_for_each(|(key, cost)| match key.items() {
            Some([from, to]) => {
                draft.add_edge(cost.offset, &from.name()?, &to.name()?, Some(cost.number()?))
            }
            _ => Err(key.error("expected an edge, as (from, to)")),
        });
    }
    let line = |(key, cost): &&Entry<'_>| {
        let line = format!("{}: {}", key.text()?, cost.text()?);
        list::is_edge_and_cost(&line).then(|| (key.offset, line.into()))
    };
    if let Some(lines) = entries.iter().map(line).collect::<Option<Vec<_>>>() {
        return read_lines(lines.into_iter(), draft);
    }

    draft.assume_direction(true);
    let heads = entries.iter().map(|entry| entry.0.name()).collect::<Result<Vec<_>>>()?;
    let mut style = Style::default();
    for (head, (key, value)) in heads.iter().zip(entries) {
        if !style.observe(head, value.text().unwrap_or_default()) {
            return Err(key
                .error(format!("the node {head:?} is given twice"))
                .help("merge the two"));
        }
    }
    heads
        .iter()
        .zip(entries)
        .try_for_each(|(head, entry)| add_neighbours(head, &entry.1, &style, draft))
}

fn add_neighbours(
    node: &str,
    data: &Data<'_>,
    style: &Style<'_>,
    draft: &mut Draft<'_>,
) -> Result<()> {
    draft.builder.add_node(node);
    let neighbours = style.read(data, draft)?;
    neighbours.iter().try_for_each(|next| draft.add_edge(next.offset, node, &next.name, next.cost))
}

/// Reads strings such as `A B 5`, each with its offset, as the lines of a list.
fn read_lines<'a>(
    lines: impl Iterator<Item = (usize, Cow<'a, str>)>,
    draft: &mut Draft<'_>,
) -> Result<()> {
    // For each line, its offset in `text` and in the input.
    let (mut text, mut offsets) = (String::new(), Vec::new());
    for (offset, line) in lines {
        offsets.push((text.len(), offset));
        // YAML takes `- (A, B, 5)` for a string.
        let tuple =
            line.strip_prefix('(').and_then(|rest| rest.trim_end_matches(',').strip_suffix(')'));
        text.extend([tuple.unwrap_or(&line), "\n"]);
    }
    let in_input = |at| offsets[offsets.partition_point(|line| line.0 <= at).saturating_sub(1)].1;
    read_embedded(&text, in_input, draft)
}

/// Reads a list that is held in strings. `in_input` converts an offset in `text` to one in the input.
fn read_embedded(
    text: &str,
    in_input: impl Fn(usize) -> usize,
    draft: &mut Draft<'_>,
) -> Result<()> {
    list::read(text, draft).map_err(|error| error.map_offset(&in_input))?;
    // The edges are read before the keys `start` and `goal`, so these can only come from the list.
    for end in draft.start.iter_mut().chain(draft.goals.iter_mut().flatten()) {
        end.offset = end.offset.map(&in_input);
    }
    Ok(())
}

fn read_edges(edges: &[Data<'_>], draft: &mut Draft<'_>) -> Result<()> {
    draft.assume_direction(false);
    for edge in edges {
        let (from, to, offset, cost) = match (edge.items(), edge.entries()) {
            (Some([from, to]), _) => (from, to, edge.offset, None),
            (Some([from, to, cost]), _) => {
                (from, to, cost.offset, attributes::cost(cost, &[], draft)?)
            }
            (_, Some(entries)) => {
                let no_ends = || edge.error("expected an edge, with the keys `from` and `to`");
                let ends = columns::ends(&attributes::keys(entries)).ok_or_else(no_ends)?;
                (
                    &entries[ends[0]].1,
                    &entries[ends[1]].1,
                    edge.offset,
                    attributes::cost(edge, &ends, draft)?,
                )
            }
            _ => return Err(edge.error("expected an edge, as [from, to] or [from, to, cost]")),
        };
        draft.add_edge(offset, &from.name()?, &to.name()?, cost)?;
    }
    Ok(())
}

/// Reads a list of lists whose name does not say that they are edges.
fn read_lists(
    lists: &[Data<'_>],
    role: Role,
    nodes: &[String],
    draft: &mut Draft<'_>,
) -> Result<()> {
    let find_matrix = if role == Role::Unknown { Matrix::detect } else { Matrix::parse };
    if let Some(table) = as_table(lists)
        && let Some(matrix) = find_matrix(table.rows())
    {
        return matrix.read(nodes, draft);
    }
    let Some(first) = lists.first() else { return Ok(()) };
    let length = |list: &Data<'_>| list.items().map_or(2, <[_]>::len);
    let is_like_edge = |list: &Data<'_>| match list.items() {
        Some([_, to] | [_, to, _]) => !to.is_nested(),
        Some(_) => false,
        None => true,
    };
    let is_uneven = lists.iter().any(|list| length(list) != length(first));
    let has_only_numbers =
        || lists.iter().flat_map(|list| list.items().unwrap_or_default()).all(Data::is_number);
    let is_named = first
        .items()
        .and_then(<[_]>::first)
        .is_some_and(|from| from.text().is_some() && !from.is_number());
    match role {
        Role::Matrix => Err(first.error("expected a square matrix of numbers")),
        Role::Unknown if lists.iter().all(is_like_edge) && is_uneven && has_only_numbers() => {
            Err(first
                .error("these lists could be edges, or the neighbours of each node")
                .help("put `edges =` or `adjacency =` before them"))
        }
        Role::Unknown if is_named || lists.iter().all(is_like_edge) => read_edges(lists, draft),
        _ => read_numbered(lists, nodes, draft),
    }
}

/// The lists as rows, if they are flat and about as long as they are many.
fn as_table(lists: &[Data<'_>]) -> Option<Table> {
    let mut table = Table::default();
    for list in lists {
        let cells = list.items().filter(|cells| {
            cells.len().abs_diff(lists.len()) <= 1 && !cells.iter().any(Data::is_nested)
        })?;
        table.push(list.offset, cells.iter().map(|cell| cell.text().unwrap_or("null")));
    }
    Some(table)
}

/// Reads a list that has the neighbours of each node, in the order of the nodes.
fn read_numbered(lists: &[Data<'_>], nodes: &[String], draft: &mut Draft<'_>) -> Result<()> {
    let numbers: Vec<_> = (0..lists.len()).map(|node| node.to_string()).collect();
    let names = if nodes.len() == lists.len() { nodes } else { &numbers };
    draft.note("each list has the neighbours of one node, in the order of the nodes");
    draft.assume_direction(true);
    let mut style = Style::default();
    for name in names {
        style.observe(name, "");
    }
    for (name, list) in names.iter().zip(lists) {
        // Unknown or repeated neighbours mean that this is a damaged matrix or list of edges.
        let mut seen = HashSet::new();
        let is_valid = |next: &Neighbour| {
            style.is_head(&next.name) && (next.cost.is_some() || seen.insert(next.name.clone()))
        };
        if !style.read(list, draft)?.iter().all(is_valid) {
            return Err(
                list.error("this is no edge, no row of a square matrix, and no list of neighbours")
            );
        }
        add_neighbours(name, list, &style, draft)?;
    }
    Ok(())
}
