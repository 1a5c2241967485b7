//! Rows of fields: an edge on each, a matrix, or a node and its neighbours on each.

use super::adjacency_list;
use super::counts::Counts;
use crate::graph::read::draft::Draft;
use crate::graph::read::error::{ReadError, Result};
use crate::graph::read::matrix::Matrix;
use crate::graph::read::table::{Row, Rows};
use crate::graph::read::{attributes, columns, literal, tokens};

/// How many rows show what a column holds.
const SAMPLE: usize = 20;
/// How many edges are added at a time.
const BATCH: usize = 256;

pub(super) fn read(rows: Rows<'_>, draft: &mut Draft<'_>) -> Result<()> {
    if has_named_ends(below_titles(rows)) {
        return read_with_header(below_titles(rows), draft);
    }
    if let Some(matrix) = find_matrix(rows) {
        return matrix.read(&[], draft);
    }
    let counts = Counts::find(rows);
    if !counts.as_ref().is_some_and(Counts::is_consistent) && adjacency_list::fits(rows) {
        return adjacency_list::read(rows, draft);
    }
    let edges = counts.as_ref().map_or(Ok(rows), |counts| counts.edges(draft))?;
    if has_named_ends(edges) || has_words_above_numbers(edges) {
        read_with_header(edges, draft)?;
    } else {
        read_plain(edges, draft)?;
    }
    if let Some(counts) = counts {
        counts.add_nodes(draft);
    }
    Ok(())
}

/// The rows after any titles at the top. A title has at most one field, which is not a number.
pub(super) fn below_titles(rows: Rows<'_>) -> Rows<'_> {
    let is_title = |row: &Row<'_>| {
        let mut texts = row.fields().filter(|field| !field.is_empty());
        texts.next().is_none_or(|text| text.contains(char::is_alphabetic)) && texts.next().is_none()
    };
    rows.skip(rows.iter().take(SAMPLE).take_while(is_title).count())
}

/// The matrix that the rows make, perhaps under its size.
pub(super) fn find_matrix(rows: Rows<'_>) -> Option<Matrix<'_>> {
    Matrix::detect(rows).or_else(|| {
        let counts = Counts::find(rows).filter(|counts| !counts.is_consistent())?;
        Matrix::detect(counts.rest).filter(|matrix| matrix.size() as u64 == counts.nodes())
    })
}

/// Whether the first row names the columns of an edge's ends, and is not itself an edge like `u v 3`.
pub(super) fn has_named_ends(rows: Rows<'_>) -> bool {
    let Some(header) = rows.get(0) else { return false };
    let names: Vec<_> = header.fields().collect();
    columns::ends(&names).is_some_and(|ends| {
        let is_node = |field: &str| ends.iter().any(|&end| names[end] == field);
        let has_those_nodes = || rows.skip(1).iter().any(|row| row.fields().any(is_node));
        // A matrix may have nodes called `u` and `v`.
        let is_sure = |matrix: Matrix<'_>| {
            matrix.has_both_labels() || (matrix.size() > 3 && matrix.has_empty_diagonal())
        };
        let is_matrix = || Matrix::detect(rows).is_some_and(is_sure);
        let has_cost = names.iter().any(|name| tokens::is_number(name) || name.starts_with('{'));
        !(has_cost || (names.len() == 2 && has_those_nodes()) || is_matrix())
    })
}

/// Whether the first row has no number, but a word where all the next rows have one.
fn has_words_above_numbers(rows: Rows<'_>) -> bool {
    let (Some(header), body) = (rows.get(0), rows.slice(1..SAMPLE)) else { return false };
    let is_heading = |index: usize| {
        !tokens::is_null(header.field(index))
            && body.iter().all(|row| tokens::is_number(row.field(index)))
    };
    let is_node =
        |name: &str| rows.skip(1).iter().any(|row| row.fields().take(2).any(|field| field == name));
    body.len() > 0
        && header.fields().all(|field| tokens::number(field).is_none() && !field.starts_with('{'))
        && (0..header.len).any(is_heading)
        && !header.fields().take(2).any(is_node)
}

fn read_with_header(rows: Rows<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let (Some(header), body) = (rows.get(0), rows.skip(1)) else { return Ok(()) };
    let names: Vec<_> = header.fields().collect();
    let ends = columns::ends(&names).unwrap_or_else(|| columns::likely_ends(&names));
    let direction = names.iter().position(|name| columns::is_direction(name));
    let is_one_way = |row: Row<'_>| {
        direction.and_then(|index| columns::is_one_way(names[index], row.field(index)))
    };
    if body.iter().any(|row| is_one_way(row).is_some()) {
        draft.state_direction(body.iter().any(|row| is_one_way(row) == Some(true)));
    }
    let is_mixed = draft.is_directed() && body.iter().any(|row| is_one_way(row) == Some(true));
    draft.assume_direction(false);
    let has_numbers = |index| {
        Some(index) != direction
            && body.iter().take(SAMPLE).any(|row| tokens::is_number(row.field(index)))
    };
    let cost = columns::cost(header.offset, &names, &ends, has_numbers, draft)?;
    if cost.is_none() && header.width() > 2 {
        draft.note("each edge costs 1");
    }
    let is_two_way = |row: Row<'_>| is_mixed && is_one_way(row) != Some(true);
    add_edges(body, ends, is_two_way, draft, |row, _| {
        if row.width() > header.len {
            let message =
                format!("this row has {} fields, but the header has {}", row.width(), header.len);
            return Err(
                ReadError::new(row.offset, message).help("quote a field that holds a separator")
            );
        }
        cost.map(|index| tokens::cost(row.offset, row.field(index))).transpose()
    })
}

/// Reads rows of two nodes and perhaps a cost.
fn read_plain(rows: Rows<'_>, draft: &mut Draft<'_>) -> Result<()> {
    draft.assume_direction(false);
    let has_costs = rows.iter().any(|row| row.width() > 2);
    if has_costs && rows.iter().any(|row| row.len == 2) {
        draft.note("an edge without a cost costs 1");
    }
    add_edges(rows, [0, 1], |_| false, draft, |row, draft| plain_cost(row, has_costs, draft))
}

/// The cost in a row without a header. `has_costs` is whether any row has one.
fn plain_cost(row: Row<'_>, has_costs: bool, draft: &mut Draft<'_>) -> Result<Option<f64>> {
    let third = row.field(2);
    if third.starts_with('{') || third.bytes().any(|byte| byte == b'=') {
        return cost_in_attributes(row, draft).map_err(|error| error.map_offset(|_| row.offset));
    }
    match row.width() {
        2 if !has_costs => Ok(None),
        // Among rows with costs, `A B` is an edge, but `A 5` probably lacks a node.
        2 if row.len == 2 && !tokens::is_number(row.field(1)) => Ok(None),
        2 | 3 => tokens::cost(row.offset, third).map(Some),
        1 => Err(ReadError::new(row.offset, "expected two nodes and perhaps a cost")),
        width => {
            let message =
                format!("expected two nodes and perhaps a cost, but found {width} fields");
            let help =
                "quote names with spaces, name more columns in a header, or make a matrix square";
            Err(ReadError::new(row.offset, message).help(help))
        }
    }
}

/// Adds an edge for each row that is not empty. `ends` are the columns of its nodes.
fn add_edges(
    rows: Rows<'_>,
    ends: [usize; 2],
    is_two_way: impl Fn(Row<'_>) -> bool,
    draft: &mut Draft<'_>,
    cost: impl Fn(Row<'_>, &mut Draft<'_>) -> Result<Option<f64>>,
) -> Result<()> {
    let mut batch = Vec::new();
    for row in rows.iter().filter(|row| row.width() > 0) {
        let cost = cost(row, draft)?;
        let from = tokens::name(row.offset, row.field(ends[0]))?;
        let to = tokens::name(row.offset, row.field(ends[1]))?;
        let cost = draft.checked_cost(row.offset, from, to, cost)?;
        batch.push((from, to, cost));
        if is_two_way(row) {
            batch.push((to, from, cost));
        }
        if batch.len() >= BATCH {
            draft.builder.add_edges(&batch);
            batch.clear();
        }
    }
    draft.builder.add_edges(&batch);
    Ok(())
}

/// The cost in `{'weight': 3}`, as networkx writes it, or in `weight=3`.
fn cost_in_attributes(row: Row<'_>, draft: &mut Draft<'_>) -> Result<Option<f64>> {
    let joined = row.fields().skip(2).collect::<Vec<_>>().join(",");
    let text = if joined.starts_with(['{', '(', '[']) { joined } else { format!("{{{joined}}}") };
    attributes::cost(&literal::Parser::new(&text, 0, draft.flags.cancel).value()?, &[], draft)
}
