//! Adjacency matrices, with or without labels.

use std::collections::{HashMap, HashSet};

use super::draft::Draft;
use super::error::{ReadError, Result};
use super::table::{Row, Rows};
use super::tokens;

/// A smaller square could also be a list of edges, which has two or three columns.
const MIN_CERTAIN_SIZE: usize = 4;

pub(super) struct Matrix<'a> {
    rows: Rows<'a>,
    /// The names of the columns, if they are above them.
    header: Option<Vec<&'a str>>,
    /// Whether each row begins with its name.
    has_row_names: bool,
}

impl<'a> Matrix<'a> {
    /// The matrix that the rows make, unless they are more likely a list of edges.
    pub(super) fn detect(rows: Rows<'a>) -> Option<Self> {
        Self::parse(rows).filter(|matrix| {
            let size = matrix.size();
            matrix.has_both_labels()
                || size >= MIN_CERTAIN_SIZE
                || ((size > 2 || matrix.header.is_some()) && matrix.has_empty_diagonal())
        })
    }

    /// The matrix that the rows make, with labels above, to the left, on both sides or on neither.
    pub(super) fn parse(all: Rows<'a>) -> Option<Self> {
        let (first, size) = (all.get(0)?, all.len());
        let has_size =
            |rows: Rows<'_>, size| rows.iter().all(|row| row.len >= size && row.width() <= size);
        let body = all.skip(1);
        let names: Vec<_> = first.fields().take(first.width()).collect();
        let header = names.get(names.len().saturating_sub(body.len())..).map(<[_]>::to_vec);
        let has_header = (size - 1..=size).contains(&names.len()) && size > 1;

        let matrix = if has_header && has_size(body, size) && labels_match(first, body) {
            return Some(Self { rows: body, header, has_row_names: true });
        } else if has_size(all, size) && first.fields().all(is_cell) {
            Self { rows: all, header: None, has_row_names: false }
        } else if names.len() == size - 1
            && has_size(body, size - 1)
            && !names.iter().any(|name| is_cell(name))
        {
            Self { rows: body, header, has_row_names: false }
        } else if has_size(all, size + 1) && !is_cell(first.field(0)) {
            Self { rows: all, header: None, has_row_names: true }
        } else {
            return None;
        };
        let skipped = usize::from(matrix.has_row_names);
        let is_numeric = matrix.rows.get(0)?.fields().skip(skipped).all(is_cell);
        is_numeric.then_some(matrix)
    }

    pub(super) fn size(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn has_both_labels(&self) -> bool {
        self.header.is_some() && self.has_row_names
    }

    pub(super) fn has_empty_diagonal(&self) -> bool {
        let cell =
            |(node, row): (usize, Row<'a>)| row.field(usize::from(self.has_row_names) + node);
        self.rows.iter().enumerate().map(cell).all(|cell| is_gap(cell) || is_zero(cell))
    }

    /// Adds the edges. Without labels of its own, the nodes are the `given` names or else numbers.
    pub(super) fn read(&self, given: &[String], draft: &mut Draft<'_>) -> Result<()> {
        let names = self.names(given, draft)?;
        let indices: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
        let mut rows: Vec<_> = self.rows.iter().collect();
        if indices.len() < names.len() {
            return Err(ReadError::new(
                rows[0].offset,
                "two nodes of this matrix have the same name",
            ));
        }
        if self.has_row_names {
            rows.sort_by_key(|row| indices.get(row_name(*row)));
        }
        let (size, skipped) = (rows.len(), usize::from(self.has_row_names));
        let cell = |(from, to): (usize, usize)| rows[from].field(skipped + to);
        let pairs = (0..size).flat_map(|from| (0..size).map(move |to| (from, to)));

        let has_zero_costs = pairs.clone().any(|pair| pair.0 != pair.1 && is_zero(cell(pair)))
            && pairs.clone().any(|pair| pair.0 != pair.1 && is_infinite(cell(pair)));
        if has_zero_costs {
            draft.note("infinity is no edge, so 0 is an edge that costs nothing");
        }
        let cost = |(from, to): (usize, usize)| match cell((from, to)) {
            text if is_gap(text) || (is_zero(text) && (from == to || !has_zero_costs)) => Ok(None),
            text => tokens::cost(rows[from].offset, text).map(Some),
        };
        let is_symmetric = pairs
            .clone()
            .all(|(from, to)| from >= to || cost((from, to)).ok() == cost((to, from)).ok());
        if is_symmetric {
            draft.state_direction(false);
        } else {
            draft.assume_direction(true);
        }
        for name in &names {
            draft.builder.add_node(name);
        }
        // A two-way edge is in both halves of the matrix, and is added from the upper one.
        let skips_lower_half = is_symmetric && !draft.is_directed();
        for (from, to) in pairs {
            if let Some(cost) = cost((from, to))?
                && (from <= to || !skips_lower_half)
            {
                let added = draft.add_edge(rows[from].offset, &names[from], &names[to], Some(cost));
                added.map_err(|error| error.help("write 0, inf or - where there is no edge"))?;
            }
        }
        Ok(())
    }

    fn names(&self, given: &[String], draft: &mut Draft<'_>) -> Result<Vec<String>> {
        let size = self.rows.len();
        if let Some(header) = &self.header {
            Ok(header.iter().map(|&name| name.to_owned()).collect())
        } else if self.has_row_names {
            self.rows
                .iter()
                .map(|row| tokens::name(row.offset, row_name(row)).map(String::from))
                .collect()
        } else if given.len() == size {
            Ok(given.to_vec())
        } else {
            let numbering =
                format!("this is a matrix, whose nodes are numbered from 0 to {}", size - 1);
            draft.node_help = Some(numbering.clone());
            draft.note(numbering);
            Ok((0..size).map(|node| node.to_string()).collect())
        }
    }
}

/// Whether the first column has the names that the `header` has.
fn labels_match(header: Row<'_>, body: Rows<'_>) -> bool {
    let has_corner = header.width() > body.len();
    let names = header.fields().take(header.width()).skip(usize::from(has_corner));
    let is_repeated = names.clone().collect::<HashSet<_>>() == body.iter().map(row_name).collect();
    let has_cells = body.get(0).is_some_and(|row| row.fields().skip(1).all(is_cell));
    // The first row and column of a symmetric matrix without labels are equal too.
    let first_cell = body.get(0).map_or("", |row| row.field(1));
    let is_first_row = has_corner
        && header.fields().all(is_cell)
        && (!header.field(0).is_empty() || (first_cell.is_empty() && !counts_up(names)));
    // A count such as `6 2` may also equal the first nodes of the two edges below it.
    let is_count = !has_corner && header.fields().all(is_cell) && !counts_up(header.fields());
    is_repeated && has_cells && !is_first_row && !is_count
}

/// Whether the names are consecutive numbers from 0 or from 1.
fn counts_up<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..2).any(|first| {
        (first..).zip(names.clone()).all(|(number, name): (usize, _)| name.parse() == Ok(number))
    })
}

fn row_name(row: Row<'_>) -> &str {
    row.field(0).trim_end_matches(':')
}

fn is_cell(text: &str) -> bool {
    // `x` and `X` can mean "no edge", but are more often the names of nodes.
    tokens::number(text).is_some() || (is_gap(text) && !text.eq_ignore_ascii_case("x"))
}

/// Whether a cell says that there is no edge, other than by 0.
fn is_gap(text: &str) -> bool {
    matches!(text, "" | "-" | "–" | "—" | "." | "x" | "X" | "null" | "None") || is_infinite(text)
}

fn is_zero(text: &str) -> bool {
    text == "0" || tokens::number(text) == Some(0.0)
}

fn is_infinite(text: &str) -> bool {
    !text.starts_with(|c: char| c.is_ascii_digit()) && tokens::number(text) == Some(f64::INFINITY)
}
