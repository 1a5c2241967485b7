//! Rows of a node and its neighbours, with no mark between them: `1 2 3`, or `1 2,5 3,9` with costs.

use std::collections::HashSet;

use crate::graph::read::draft::Draft;
use crate::graph::read::error::Result;
use crate::graph::read::table::{Row, Rows};
use crate::graph::read::tokens;

/// Whether the rows cannot be a list of edges, and each node begins exactly one row.
pub(super) fn fits(rows: Rows<'_>) -> bool {
    let has_pairs = rows.get(0).is_some_and(|row| neighbour(row.field(1)).1.is_some());
    let mut heads = HashSet::new();
    let has_distinct_known_nodes = |row: Row<'_>, heads: &HashSet<&str>| {
        let mut seen = HashSet::new();
        row.fields()
            .take(row.width())
            .map(neighbour)
            .all(|(node, cost)| heads.contains(node) && (cost.is_some() || seen.insert(node)))
    };
    (has_pairs || rows.iter().any(|row| !matches!(row.width(), 2 | 3)))
        && rows.iter().all(|row| heads.insert(row.field(0)))
        && rows.iter().all(|row| has_distinct_known_nodes(row, &heads))
}

pub(super) fn read(rows: Rows<'_>, draft: &mut Draft<'_>) -> Result<()> {
    draft.note("each line is a node and its neighbours");
    // Without costs this is networkx's format, which lists a two-way edge only once.
    draft.assume_direction(rows.iter().any(|row| neighbour(row.field(1)).1.is_some()));
    for row in rows.iter().filter(|row| row.width() > 0) {
        let from = tokens::name(row.offset, row.field(0))?;
        draft.builder.add_node(from);
        for (to, cost) in row.fields().take(row.width()).skip(1).map(neighbour) {
            draft.add_edge(row.offset, from, tokens::name(row.offset, to)?, cost)?;
        }
    }
    Ok(())
}

/// The node and the cost in `2` or `2,5`.
fn neighbour(field: &str) -> (&str, Option<f64>) {
    let pair =
        field.split_once(',').and_then(|(node, cost)| Some((node, Some(tokens::number(cost)?))));
    pair.unwrap_or((field, None))
}
