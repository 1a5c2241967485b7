//! A graph in any text format, and whether a text is one.

use std::borrow::Cow;

use classics::graph;
use plugin::{Fit, InputError, Text};

use super::draft::{Draft, Reading};
use super::fault::{Fault, Result};
use super::flags::Flags;
use super::{list, program};

/// A start of this size is likely cut off, so that it may fail where the whole would not.
const LONG_START: usize = 1 << 13;

pub(crate) fn from_text(text: &Text) -> std::result::Result<Reading, InputError> {
    let written = text.as_written();
    let flags = Flags::new(text.options(), text.cancel());
    flags.and_then(|flags| draft(written, flags)?.finish()).map_err(|fault| {
        fault.locate(|offset, message| {
            // Folding keeps the lines, but not the bytes.
            let before = &written[..written.floor_char_boundary(offset)];
            let column = before.chars().rev().take_while(|&c| c != '\n').count();
            text.error(before.matches('\n').count() + 1, column + 1, message)
        })
    })
}

pub(crate) fn recognises(start: &Text) -> Fit {
    let text = start.as_written();
    let Ok(flags) = Flags::new(start.options(), start.cancel()) else { return Fit::Partly };
    if graph::is_dot(text) || graph::is_dimacs(text) || list::is_distinctive(text, &flags) {
        return Fit::Yes;
    }
    let is_asked_for = flags.start.is_some_and(|start| !is_cell(start))
        || flags.is_directed.is_some()
        || flags.cost.is_some();
    let Ok(draft) = draft(text, flags) else {
        return match is_asked_for {
            true if text.len() >= LONG_START => Fit::Yes,
            true => Fit::Partly,
            false => Fit::No,
        };
    };
    let network = draft.builder.network();
    let has_start = flags
        .start
        .or(draft.start.as_ref().map(|start| &*start.1))
        .is_some_and(|start| draft.builder.node(start).is_some());
    // Any two words make an edge, and any square of numbers a matrix, so more is needed.
    let has_shared_nodes = network.node_count() < 2 * network.edge_count();
    let is_name = |name: &String| name.starts_with(char::is_alphabetic);
    let has_names = network.node_weights().all(is_name)
        && network.raw_edges().iter().all(|edge| edge.source() != edge.target());
    if is_asked_for || (has_start && (flags.start.is_some() || draft.goals.is_some())) {
        Fit::Yes
    } else if has_shared_nodes && has_names {
        Fit::Partly
    } else {
        Fit::No
    }
}

fn draft<'a>(text: &str, flags: Flags<'a>) -> Result<Draft<'a>> {
    let mut draft = Draft::new(flags);
    if graph::is_dot(text) {
        draft.adopt(graph::parse_dot(text, flags.cost, flags.cancel)?);
        draft.flags.cost = None;
    } else if graph::is_dimacs(text) {
        draft.adopt(graph::parse_dimacs(text, flags.cancel)?);
    } else if text.trim_start().starts_with('<') {
        return Err(
            Fault::new(0, "a graph cannot be read from XML").help("export it as CSV or DOT")
        );
    } else if program::is_program(text) {
        program::read(text, &mut draft)?;
    } else {
        list::read(&with_an_edge_a_line(text), &mut draft)?;
    }
    if draft.builder.network().node_count() == 0 {
        return Err(Fault::new(None, "there is no edge in this input"));
    }
    Ok(draft)
}

/// A text of one line, such as an argument, may part its edges with `;` or `,`. No byte moves.
fn with_an_edge_a_line(text: &str) -> Cow<'_, str> {
    let line = text.trim();
    let is_edge = |part: &str| part.contains([' ', ',', '>']) || part.contains("--");
    let parts_edges = |separator: &char| {
        let mut parts = line.split_terminator(*separator).map(str::trim);
        line.contains(*separator) && parts.all(is_edge)
    };
    if line.contains(['\n', '"', ':', '(', '{']) {
        return text.into();
    }
    match [';', ','].into_iter().find(parts_edges) {
        Some(separator) => text.replace(separator, "\n").into(),
        None => text.into(),
    }
}

/// Whether a start is a maze's, as `r1c1` is.
fn is_cell(start: &str) -> bool {
    let numbers = start.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    numbers.is_some_and(|(row, column)| row.parse::<u32>().is_ok() && column.parse::<u32>().is_ok())
}
