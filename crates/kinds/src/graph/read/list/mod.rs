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
use super::table::Rows;
use super::tokens;

/// How many rows must be as long as the header, for a text to be recognised as a table.
const SAMPLE: usize = 5;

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
        is_edge_table(edge_table::below_titles(rows))
            || edge_table::find_matrix(rows).is_some_and(|matrix| matrix.has_both_labels())
    })
}

/// Sentences with commas may have `from` and `to` in them too, so a header is not enough.
fn is_edge_table(rows: Rows<'_>) -> bool {
    let Some(header) = rows.get(0) else { return false };
    rows.len() > 1
        && rows.iter().take(SAMPLE).all(|row| row.len == header.len)
        && !header.fields().any(tokens::is_prose)
        && edge_table::has_named_ends(rows)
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
