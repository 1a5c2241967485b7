//! Tells a graph from other text.

use classics::graph;
use plugin::{Fit, Text};

use super::flags::Flags;
use super::{list, text, tokens};

/// A sample of this many bytes is probably cut off, so it may fail to parse where the whole input
/// would not.
const LARGE_SAMPLE: usize = 1 << 13;

pub(crate) fn fit(start: &Text) -> Fit {
    let sample = start.as_written();
    let Ok(flags) = Flags::new(start.options(), start.cancel()) else { return Fit::Partly };
    if graph::is_dot(sample) || graph::is_dimacs(sample) || list::is_distinctive(sample, &flags) {
        return Fit::Yes;
    }
    let has_graph_flags = flags.start.is_some_and(|start| !is_maze_cell(start))
        || flags.is_directed.is_some()
        || flags.cost.is_some();
    let Ok(draft) = text::draft(sample, flags) else {
        return match has_graph_flags {
            true if sample.len() >= LARGE_SAMPLE => Fit::Yes,
            true => Fit::Partly,
            false => Fit::No,
        };
    };
    let network = draft.builder.network();
    let has_start = flags
        .start
        .or(draft.start.as_ref().map(|start| &*start.name))
        .is_some_and(|start| draft.builder.node(start).is_some());
    // Any two words make an edge, and any square of numbers a matrix, so more is needed.
    let has_shared_nodes = network.node_count() < 2 * network.edge_count();
    let is_name = |name: &String| name.starts_with(char::is_alphabetic) && !tokens::is_prose(name);
    let has_names = network.node_weights().all(is_name)
        && network.raw_edges().iter().all(|edge| edge.source() != edge.target());
    if has_graph_flags || (has_start && (flags.start.is_some() || draft.goals.is_some())) {
        Fit::Yes
    } else if has_shared_nodes && has_names {
        Fit::Partly
    } else {
        Fit::No
    }
}

/// Whether a name has the form `r1c1`. So has `r0c0`, for which a maze has the better error.
fn is_maze_cell(name: &str) -> bool {
    let numbers = name.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    numbers.is_some_and(|(row, column)| row.parse::<u32>().is_ok() && column.parse::<u32>().is_ok())
}
