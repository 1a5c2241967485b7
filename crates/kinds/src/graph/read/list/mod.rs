//! Graphs that are written as lines: lists of edges, CSV, matrices, arrows and `A: B C`.

mod adjacency_list;
mod arrows;
mod counts;
mod edge_table;
mod layout;
mod separator;

use self::arrows::COLON;
use self::layout::Layout;
pub(super) use self::layout::is_edge_and_cost;
use super::draft::{Draft, Endpoint};
use super::error::Result;
use super::flags::Flags;
use super::lines::{self, End};
use super::tokens;

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    match layout::of(text, &draft.flags)? {
        // In this layout, `start: A B` lists the neighbours of a node called `start`.
        Layout::Colons => return arrows::read(lines::content(text), &[COLON], draft),
        Layout::Arrows(marks) => {
            arrows::read(
                lines::rows(text).skip_while(|line| lines::is_count(line.1)),
                &marks,
                draft,
            )?;
        }
        Layout::Fields(separator) => {
            edge_table::read(separator.table(text, &draft.flags)?.rows(), draft)?
        }
    }
    if text.contains(':') || text.contains('=') {
        read_labels(text, draft);
    }
    Ok(())
}

/// Whether only a graph begins like this: with a header that names an edge's ends, or as a matrix
/// with labels.
pub(super) fn is_distinctive(text: &str, flags: &Flags<'_>) -> bool {
    let Ok(Layout::Fields(separator)) = layout::of(text, flags) else { return false };
    separator.table(text, flags).is_ok_and(|table| {
        let rows = table.rows();
        let edges = edge_table::below_titles(rows);
        let is_tabular =
            edges.get(0).zip(edges.get(1)).is_some_and(|(header, row)| header.len == row.len);
        (is_tabular && edge_table::has_named_ends(edges))
            || edge_table::find_matrix(rows).is_some_and(|matrix| matrix.has_both_labels())
    })
}

fn read_labels(text: &str, draft: &mut Draft<'_>) {
    for (offset, line) in lines::content(text) {
        match lines::label(line) {
            Some((End::Start, node)) => {
                draft.start =
                    Some(Endpoint { name: tokens::unquoted(node).into(), offset: Some(offset) });
            }
            Some((End::Goal, nodes)) => {
                draft.goals = Some(draft.split_goals(Some(offset), tokens::unquoted(nodes)))
            }
            None => {}
        }
    }
}
