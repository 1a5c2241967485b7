//! The counts above a list of edges, and the start and goal that may follow a counted list.

use crate::graph::read::draft::{Draft, Endpoint};
use crate::graph::read::error::{ReadError, Result};
use crate::graph::read::table::{Row, Rows};

/// The lines `N`, `N` and `M`, or `N M`, for N nodes and M edges.
pub(super) struct Counts<'a> {
    first: Row<'a>,
    nodes: u64,
    edges: Option<usize>,
    /// The rows after the counts.
    pub(super) rest: Rows<'a>,
}

impl<'a> Counts<'a> {
    /// The counts that the rows begin with, if they do.
    pub(super) fn find(rows: Rows<'a>) -> Option<Self> {
        let (first, second) = (rows.get(0)?, rows.get(1)?);
        let counts = |nodes, edges: Option<u64>, lines| {
            let edges = edges.map(|edges| usize::try_from(edges).unwrap_or(usize::MAX));
            Self { first, nodes, edges, rest: rows.skip(lines) }
        };
        match (&numbers(first)?[..], numbers(second).as_deref()) {
            (&[nodes], Some(&[edges])) => Some(counts(nodes, Some(edges), 2)),
            (&[nodes], _) => Some(counts(nodes, None, 1)),
            (&[nodes, edges], _) if second.width() != 2 => Some(counts(nodes, Some(edges), 1)),
            // This could be an edge as well, so the counts must be right.
            (&[nodes, edges, ref more @ ..], _)
                if more.is_empty() || first.width() != second.width() =>
            {
                Some(counts(nodes, Some(edges), 1)).filter(Self::is_consistent)
            }
            _ => None,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the stated number of edges follows, with no node beyond the stated number.
    pub(super) fn is_consistent(&self) -> bool {
        let is_beyond = |field: &str| field.parse().is_ok_and(|node: u64| node > self.nodes);
        self.edges.is_some()
            && self.split().is_some_and(|(edges, _)| {
                !edges.iter().any(|row| row.fields().take(2).any(is_beyond))
            })
    }

    /// The rows of the edges. One or two names after them are the start and the goal.
    pub(super) fn edges(&self, draft: &mut Draft<'_>) -> Result<Rows<'a>> {
        let Some((edges, after)) = self.split() else {
            let (stated, found) = (self.edges.unwrap_or_default(), self.rest.len());
            let message =
                format!("the count at the top promises {stated} edges, but {found} lines follow");
            return Err(
                ReadError::new(self.first.offset, message).help("correct the count, or remove it")
            );
        };
        if edges.get(0).is_some_and(|edge| edge.width() == self.first.width()) {
            draft.note("the first line counts the nodes and the edges");
        }
        let mut ends = after.iter().flat_map(|row| {
            names(row).map(move |name| Endpoint { name: name.into(), offset: Some(row.offset) })
        });
        if let Some(start) = ends.next() {
            draft.note("what follows the counted edges is no edge, but the start and the goal");
            (draft.start, draft.goals) = (Some(start), ends.next().map(|goal| vec![goal]));
        }
        Ok(edges)
    }

    /// Adds the nodes that the count promises and no edge has.
    pub(super) fn add_nodes(&self, draft: &mut Draft<'_>) {
        let has = |number: u64| draft.builder.node(&number.to_string()).is_some();
        let is_numbered =
            draft.builder.network().node_weights().take(1).all(|name| name.parse::<u64>().is_ok());
        // A single count that equals the number of rows may count the edges, and not the nodes.
        if is_numbered && (self.edges.is_some() || self.nodes != self.rest.len() as u64) {
            // Nodes are numbered from 0 or from 1. If no edge has node 0 or node N, both are added.
            let first = u64::from(has(0) || has(self.nodes));
            let range = first..self.nodes.saturating_add(u64::from(!has(0)));
            draft.builder.add_numbered_nodes(range);
        }
    }

    /// The edges and what follows them, unless the count is wrong.
    fn split(&self) -> Option<(Rows<'a>, Rows<'a>)> {
        let count = self.edges.unwrap_or(self.rest.len());
        let after = self.rest.skip(count);
        let is_consistent =
            count <= self.rest.len() && after.iter().flat_map(names).nth(2).is_none();
        is_consistent.then(|| (self.rest.slice(0..count), after))
    }
}

/// The words of a row. A line of counts often has spaces even where the edges have commas.
fn names(row: Row<'_>) -> impl Iterator<Item = &str> {
    row.fields().flat_map(str::split_whitespace)
}

fn numbers(row: Row<'_>) -> Option<Vec<u64>> {
    names(row).map(|word| word.parse().ok()).collect()
}
