//! A graph's heuristic: in a map, or typed among the edges under a heading, after a label or as `h(A) = 5`.

use std::borrow::Cow;
use std::ops::Range;

use super::data::Data;
use super::draft::Draft;
use super::error::{ReadError, Result};
use super::{lines, tokens};

/// Adds the estimates in `text` to the draft. Returns the text with line feeds in their place, so
/// that the offsets of the edges stay the same.
pub(super) fn take<'a>(text: &'a str, draft: &mut Draft<'_>) -> Result<Cow<'a, str>> {
    let (mut taken, mut end) = (Vec::new(), 0);
    // The line that heads the current table. It is taken only with a row, since `h:` may be a node.
    let mut heading: Option<Range<usize>> = None;
    for line in text.split_inclusive('\n') {
        let span = end..end + line.len();
        end = span.end;
        let line = line.trim_ascii();
        if heading.is_none() && !may_begin_table(line) {
            continue;
        }
        if is_column_heading(line) {
            taken.extend(heading.replace(span));
        } else if is_heading(line) {
            heading = Some(span);
        } else if heading.is_some() && is_edges_heading(line) {
            heading = None;
            taken.push(span);
        } else if lines::is_ignored(line) {
            continue;
        } else if let Some((label, list)) = lines::without_comment(line).split_once([':', '='])
            && is_label(label)
        {
            add_list(span.start, list, draft)?;
            taken.push(span);
        } else if (heading.is_some() || line.starts_with("h("))
            && let Some(estimates) = row(line)
        {
            for (node, value) in estimates {
                draft.add_estimate(span.start, node, value);
            }
            // Later rows get an empty range, so that the heading is not taken again.
            taken.extend(heading.as_mut().map(std::mem::take));
            taken.push(span);
        } else {
            heading = None;
        }
    }
    let mut rest = Cow::from(text);
    for line in taken {
        rest.to_mut().replace_range(line.clone(), &"\n".repeat(line.len()));
    }
    Ok(rest)
}

/// Whether this key or label introduces the estimates. `h` does not, since a node may have that name.
pub(super) fn is_label(label: &str) -> bool {
    let label = label.trim().to_lowercase();
    let rest = label.strip_prefix("heuristics").or(label.strip_prefix("heuristic"));
    rest.is_some_and(|rest| matches!(rest.trim(), "" | "values" | "table" | "h" | "h(n)" | "(h)"))
}

/// Adds the estimates in a map, or in a text that lists them.
pub(super) fn add_value(table: &Data<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let Some(entries) = table.entries() else {
        return add_list(table.offset, table.text().unwrap_or_default(), draft);
    };
    for (node, value) in entries {
        draft.add_estimate(node.offset, &node.name()?, value.number()?);
    }
    Ok(())
}

/// Adds the estimates in a list such as `A=5, B=3`, which stands at `offset`.
fn add_list(offset: usize, list: &str, draft: &mut Draft<'_>) -> Result<()> {
    let estimates = pairs(list.trim().trim_matches(['{', '}'])).ok_or_else(|| {
        ReadError::new(offset, "expected a number for each node").help("write `A: 5, B: 3`")
    })?;
    for (node, value) in estimates {
        draft.add_estimate(offset, node, value);
    }
    Ok(())
}

/// A quick test that nearly all the edges of a large file fail.
fn may_begin_table(line: &str) -> bool {
    line.starts_with(['h', 'H', '#', '%', '/', '[']) || is_column_heading(line)
}

/// The words of a heading, without the marks of a comment or a title.
fn bare(heading: &str) -> &str {
    heading.trim_matches([' ', '\t', '#', '%', '/', '[', ']', ':', '-', '='])
}

fn is_heading(line: &str) -> bool {
    is_label(bare(line)) || matches!(line, "h:" | "h(n):" | "# h" | "# h(n)")
}

/// As in `node,h` or `State  Heuristic`.
fn is_column_heading(line: &str) -> bool {
    let second = ["node", "Node", "state", "State"].iter().find_map(|word| line.strip_prefix(word));
    let second = second.and_then(|rest| rest.strip_prefix([' ', '\t', ',', ';']));
    second.is_some_and(|name| matches!(name.trim(), "h" | "h(n)") || is_label(name))
}

fn is_edges_heading(line: &str) -> bool {
    ["edges", "graph", "roads", "arcs"].iter().any(|word| bare(line).eq_ignore_ascii_case(word))
}

/// The estimates on a line of a table. An edge such as `1 2 5` has none, and nor has `A: B 5`.
fn row(line: &str) -> Option<Vec<(&str, f64)>> {
    let line = lines::without_comment(line);
    if lines::label(line).is_some() {
        return None;
    }
    let is_name =
        |name: &str| !name.contains([' ', '\t']) || line.contains([':', '=', ',', '\t', '"']);
    pairs(line).filter(|estimates| estimates.iter().all(|(name, _)| is_name(name)))
}

/// The names and numbers in `A 5`, `A: 5, B: 3` or `h(A) = 5; h(B) = 3`, if there is nothing else.
fn pairs(text: &str) -> Option<Vec<(&str, f64)>> {
    const MARKS: [char; 6] = [' ', '\t', ':', '=', ',', ';'];
    // In `A = 1,5`, the comma is part of the number.
    let last = text.rsplit([' ', '\t', ':', '=', ';']).next().unwrap_or_default();
    let has_decimal_commas = last != text && last.contains(',') && tokens::is_number(last);
    let is_mark =
        |byte: u8| MARKS.contains(&char::from(byte)) && !(byte == b',' && has_decimal_commas);
    let (mut estimates, mut start, mut end) = (Vec::new(), None, 0);
    for word in tokens::split(text, is_mark) {
        let at = end;
        end += word.len() + 1;
        match (start, tokens::number(word)) {
            (None, _) if !word.is_empty() => start = Some(at),
            (Some(first), Some(value)) => {
                estimates.push((node(text[first..at].trim_end_matches(MARKS))?, value));
                start = None;
            }
            _ => {}
        }
    }
    (start.is_none() && !estimates.is_empty()).then_some(estimates)
}

/// The node in `A`, `"A"` or `h(A)`, unless the text is the two ends of an edge.
fn node(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("h(").and_then(|rest| rest.strip_suffix(')'));
    let is_edge = text.contains([':', '=', ',', ';', '\t', '>', '→']) || text.contains("--");
    let is_enclosed = inside.is_some() || text.starts_with(['"', '\'', '(']);
    (is_enclosed || !is_edge).then(|| tokens::unquoted(inside.unwrap_or(text)))
}
