//! A graph in any format but YAML.

use std::borrow::Cow;

use classics::graph;
use plugin::{InputError, Text};

use super::draft::{Draft, Reading};
use super::error::{ReadError, Result};
use super::flags::Flags;
use super::nested::source_code;
use super::{estimates, list};

pub(crate) fn from_text(text: &Text) -> std::result::Result<Reading, InputError> {
    let written = text.as_written();
    let flags = Flags::new(text.options(), text.cancel());
    flags.and_then(|flags| draft(written, flags)?.finish()).map_err(|error| {
        error.locate(|offset, message| {
            // The offset is in the text as written. `Text` counts bytes in the folded text, which has
            // the same lines, so the error is placed by line and column.
            let before = &written[..written.floor_char_boundary(offset)];
            let column = before.chars().rev().take_while(|&c| c != '\n').count();
            text.error(before.matches('\n').count() + 1, column + 1, message)
        })
    })
}

/// Chooses the format, and reads the text.
pub(super) fn draft<'a>(text: &str, flags: Flags<'a>) -> Result<Draft<'a>> {
    let mut draft = Draft::new(flags);
    if graph::is_dot(text) {
        draft.set_builder(graph::parse_dot(text, flags.cost, flags.cancel)?);
        // The parser has applied `--cost`, so `finish` must not look for it.
        draft.flags.cost = None;
    } else if graph::is_dimacs(text) {
        draft.set_builder(graph::parse_dimacs(text, flags.cancel)?);
    } else if text.trim_start().starts_with('<') {
        return Err(
            ReadError::new(0, "a graph cannot be read from XML").help("export it as CSV or DOT")
        );
    } else if source_code::fits(text) {
        source_code::read(text, &mut draft)?;
    } else {
        let edges = estimates::take(text, &mut draft)?;
        list::read(&one_edge_per_line(&edges), &mut draft)?;
    }
    if draft.builder.network().node_count() == 0 {
        return Err(ReadError::new(None, "there is no edge in this input"));
    }
    Ok(draft)
}

/// A text of one line, such as an argument, may separate its edges with `;` or `,`. Each of those
/// becomes a line feed, so offsets stay the same.
fn one_edge_per_line(text: &str) -> Cow<'_, str> {
    let line = text.trim();
    let is_edge = |part: &str| part.contains([' ', ',', '>']) || part.contains("--");
    let separates_edges = |separator: &char| {
        let mut parts = line.split_terminator(*separator).map(str::trim);
        line.contains(*separator) && parts.all(is_edge)
    };
    if line.contains(['\n', '"', ':', '(', '{']) {
        return text.into();
    }
    match [';', ','].into_iter().find(separates_edges) {
        Some(separator) => text.replace(separator, "\n").into(),
        None => text.into(),
    }
}
