//! A graph in a program's source or in JSON: one value, several edges, or some variables.

use super::edges::{self, Role};
use super::keys;
use crate::graph::read::data::{Content, Data};
use crate::graph::read::draft::Draft;
use crate::graph::read::error::{ReadError, Result};
use crate::graph::read::literal::Parser;
use crate::graph::read::{estimates, lines, tokens};

/// Whether a text is values in brackets, or assigns one to a variable.
pub(crate) fn fits(text: &str) -> bool {
    let is_nested = |(_, value): (&str, &str)| {
        value.contains(['[', '{', '(']) && !value.starts_with(['"', '\''])
    };
    begins_with_value(text)
        || lines::content(text).take(100).filter_map(|line| assignment(line.1)).any(is_nested)
}

pub(crate) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    if !begins_with_value(text) {
        return read_variables(text, draft);
    }
    let mut values = Parser::new(text, 0, draft.flags.cancel).values()?;
    // A single value is the whole graph, unless it is one edge such as `(A, B, 5)`.
    let is_whole = |data: &Data<'_>| match &data.content {
        Content::List(items) => {
            items.iter().all(Data::is_nested)
                || items.iter().all(|item| item.text().is_some_and(|text| text.contains(' ')))
        }
        _ => !keys::is_edge(data),
    };
    let data = match &values[..] {
        [only] if is_whole(only) => values.swap_remove(0),
        _ => Data {
            offset: values.first().map_or(0, |first| first.offset),
            content: Content::List(values),
        },
    };
    keys::read_any(&data, Role::Unknown, draft)
}

/// Whether the first line opens a value, and is not an edge between tuples such as `(0, 0) (0, 1) 5`.
fn begins_with_value(text: &str) -> bool {
    lines::content(text).next().is_some_and(|(_, line)| {
        let line = line.trim().trim_start_matches("- ");
        let mut pieces =
            tokens::split(line, |byte| b" \t,;:".contains(&byte)).filter(|piece| !piece.is_empty());
        line.starts_with(['[', '{'])
            || line.starts_with("array(")
            || (line.starts_with('(')
                && (pieces.nth(1).is_none()
                    || line.contains(['"', '\'']) && line.trim_end_matches(',').ends_with(')')))
    })
}

/// The name and the value in `roads = {…}`, `const roads = {…}` or `int roads[4][4] = {…}`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (target, value) =
        line.split_once('=').filter(|(_, value)| !value.starts_with(['=', '>']))?;
    let declaration = target.split(':').next()?;
    let name = declaration.split_whitespace().next_back()?.split('[').next()?;
    let is_name =
        name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.') && !name.is_empty();
    (is_name
        && !declaration.contains(['(', '{', ',', '-', '"'])
        && !target.ends_with('[')
        && !declaration.contains(" ["))
    .then(|| (name, value.trim_start()))
}

/// A variable's name in lower case, and its value.
type Variable<'a> = (String, Data<'a>);

fn read_variables(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let variables = variables(text, draft)?;
    let named = |test: fn(&str) -> bool| {
        variables.iter().rfind(|(name, _)| test(name)).map(|(_, value)| value)
    };
    let mut graphs = variables.iter().filter(|(name, value)| holds_edges(name, value));
    let (name, edges) =
        graphs.next().ok_or_else(|| ReadError::new(0, "no variable here holds a graph"))?;
    if let Some((other, value)) = graphs.next() {
        let message = format!("both `{name}` and `{other}` could be the graph");
        return Err(value.error(message).help("keep one of them"));
    }
    let changes = |line: &str| {
        let line = line.trim_start().to_lowercase();
        line.strip_prefix(name).is_some_and(|rest| {
            ["[", ".add", ".append", ".update"].iter().any(|call| rest.starts_with(call))
        })
    };
    if let Some((offset, _)) =
        lines::content(text).find(|&(offset, line)| offset > edges.offset && changes(line))
    {
        return Err(ReadError::new(
            offset,
            "this line may change the graph, and programs are not run",
        ));
    }

    let nodes = named(is_nodes).filter(|nodes| nodes.items().is_some());
    let nodes = nodes.map_or(Ok(Vec::new()), |nodes| keys::read_nodes(nodes, draft))?;
    if nodes.is_empty() {
        keys::read_any(edges, Role::of(name), draft)?;
    } else {
        edges::read(edges, Role::of(name), &nodes, draft)?;
        keys::add_nodes(&nodes, draft);
    }
    if let Some(table) = named(is_estimates).filter(|table| table.entries().is_some()) {
        estimates::add_value(table, draft)?;
    }
    let start = named(|name| matches!(name, "start" | "start_node" | "source"));
    let goal = named(|name| matches!(name, "goal" | "goals" | "goal_node" | "target" | "end"));
    keys::read_ends(start, goal, draft)
}

/// The variables that are set to literals. All other code is skipped, and so is anything indented
/// further than the graph, such as a function's body.
fn variables<'a>(text: &'a str, draft: &Draft<'_>) -> Result<Vec<Variable<'a>>> {
    let (mut variables, mut end, mut graph_indent) = (Vec::new(), 0, None);
    for (offset, line) in lines::content(text) {
        let indent = line.len() - line.trim_start().len();
        if offset < end || graph_indent.is_some_and(|graph_indent| indent > graph_indent) {
            continue;
        }
        let Some((name, value)) = assignment(line) else { continue };
        let mut parser = Parser::new(text, offset + line.len() - value.len(), draft.flags.cancel);
        match parser.value() {
            Ok(data) => {
                if holds_edges(name, &data) {
                    graph_indent = Some(indent);
                }
                variables.push((name.to_lowercase(), data));
            }
            Err(error) if value.starts_with(['[', '{']) && graph_indent.is_none() => {
                return Err(error);
            }
            Err(_) => {}
        }
        end = parser.offset;
    }
    Ok(variables)
}

fn holds_edges(name: &str, value: &Data<'_>) -> bool {
    let is_other = is_nodes(name)
        || is_estimates(name)
        || ["pos", "coord", "locat"].iter().any(|word| name.contains(word));
    let has_edges = match &value.content {
        Content::List(items) => items.iter().any(Data::is_nested),
        Content::Map(entries) => {
            entries.iter().any(|(key, value)| key.is_nested() || value.is_nested())
        }
        _ => false,
    };
    has_edges && !is_other
}

fn is_nodes(name: &str) -> bool {
    matches!(name, "nodes" | "vertices" | "labels" | "names" | "cities")
}

fn is_estimates(name: &str) -> bool {
    name == "h" || name.starts_with("h_") || name.contains("heur")
}
