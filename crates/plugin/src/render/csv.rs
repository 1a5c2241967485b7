//! Results as CSV: the input's columns, then the status and the results.

use std::io::Write;

use display::{Number, escape};

use super::facts::{Facts, Subject};
use crate::dataset::{Row, unused_name};
use crate::grid::{Grid, GridStyle};
use crate::rating::Difficulty;
use crate::request::Request;
use crate::response::Solution;

/// What stands for the input's columns, unless it is a data set.
const IDENTITY: [&str; 4] = ["index", "name", "kind", "puzzle"];

#[derive(Clone, Copy)]
enum Column {
    Status,
    Solution,
    Unique,
    Cost,
    Path,
    Count,
    Complete,
    Rating,
    AtLeast,
    Level,
    Technique,
    Message,
}

const STATS: [&str; 7] =
    ["expanded", "generated", "max_frontier", "stored", "memory", "seconds", "method"];

#[derive(Clone, Copy)]
pub(super) struct CsvFormat {
    pub(super) request: Request,
    pub(super) stats: bool,
}

impl CsvFormat {
    pub(super) fn header(self, fields: Option<Row<'_>>) -> Vec<u8> {
        let mut names: Vec<String> = match fields.map(|row| row.columns) {
            Some(columns) if columns.is_json => {
                columns.names.iter().map(|name| escape::formula(name).into_owned()).collect()
            }
            Some(columns) => columns.names.clone(),
            None => IDENTITY.map(String::from).to_vec(),
        };
        let mut results: Vec<_> = self.columns(fields).iter().map(|column| column.name()).collect();
        if self.stats {
            results.extend(STATS);
        }
        for name in results {
            let is_taken =
                |name: &str| names.iter().any(|each| each.trim().eq_ignore_ascii_case(name));
            names.push(unused_name(name, is_taken));
        }
        let mut header = Vec::new();
        let mut line = CsvLine(&mut header);
        for name in &names {
            line.add(name);
        }
        line.end();
        header
    }

    pub(super) fn write(self, subject: Subject<'_>, facts: &Facts<'_>, out: &mut Vec<u8>) {
        let mut line = CsvLine(out);
        match subject.fields {
            Some(row) => line.add_fields(row),
            None => line.add_identity(subject),
        }
        for &column in self.columns(subject.fields) {
            line.add_result(column, subject, facts);
        }
        if self.stats {
            let work = facts.work();
            let stats = work.stats;
            for number in [
                stats.expanded,
                stats.generated,
                stats.max_frontier as u64,
                stats.stored as u64,
                stats.memory as u64,
            ] {
                line.add_plain(number);
            }
            line.add_plain(work.time.as_secs_f64());
            line.add(work.method.as_deref().unwrap_or_default());
        }
        line.end();
    }

    /// Only a data set is sure to hold puzzles of one kind.
    fn columns(self, fields: Option<Row<'_>>) -> &'static [Column] {
        use Column::{
            AtLeast, Complete, Cost, Count, Level, Message, Path, Rating, Solution, Status,
            Technique, Unique,
        };
        match (self.request, fields.map(|row| row.columns.holds_grids)) {
            (Request::Solve, Some(true)) => &[Status, Solution, Unique, Message],
            (Request::Solve, Some(false)) => &[Status, Cost, Path, Message],
            (Request::Solve, None) => &[Status, Solution, Unique, Cost, Path, Message],
            (Request::Count { .. }, _) => &[Status, Count, Complete, Message],
            (Request::Check, _) => &[Status, Message],
            (Request::Rate, _) => &[Status, Rating, AtLeast, Level, Technique, Message],
        }
    }
}

impl Column {
    fn name(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Solution => "solution",
            Self::Unique => "unique",
            Self::Cost => "cost",
            Self::Path => "path",
            Self::Count => "count",
            Self::Complete => "complete",
            Self::Rating => "rating",
            Self::AtLeast => "at_least",
            Self::Level => "level",
            Self::Technique => "technique",
            Self::Message => "message",
        }
    }
}

/// Writes a record straight into a buffer. Each field is followed by a comma until the line ends.
struct CsvLine<'a>(&'a mut Vec<u8>);

impl CsvLine<'_> {
    fn add_fields(&mut self, row: Row<'_>) {
        for column in 0..row.columns.names.len() {
            let text = row.text(column);
            // CSV stays as the user has it, but a JSON string has never been in a spreadsheet.
            if row.columns.is_json && row.written(column).starts_with('"') {
                self.add(&escape::formula(&text));
            } else {
                self.add(&text);
            }
        }
    }

    fn add_identity(&mut self, subject: Subject<'_>) {
        self.add_plain(subject.index);
        self.add(&escape::spreadsheet(subject.name.unwrap_or_default()));
        self.add(subject.kind);
        match (subject.lines, subject.grid) {
            (Some(lines), _) => self.add_bytes(lines.puzzle),
            (None, Some(puzzle)) => self.add_grid(subject, &puzzle.givens()),
            (None, None) => self.add(""),
        }
    }

    fn add_result(&mut self, column: Column, subject: Subject<'_>, facts: &Facts<'_>) {
        let word = |value: bool| if value { "true" } else { "false" };
        match (column, facts.solution, facts.count) {
            (Column::Status, ..) => self.add(facts.status.word()),
            (Column::Solution, Some(Solution::Grid(grid)), _) => match subject.lines {
                Some(lines) => self.add_bytes(lines.solution),
                None => self.add_grid(subject, grid),
            },
            (Column::Unique, ..) => self.add(facts.unique.map_or("", word)),
            (Column::Cost, Some(Solution::Route(route)), _) => self.add_plain(Number(route.cost)),
            (Column::Path, Some(Solution::Route(route)), _) => {
                self.add(&escape::spreadsheet(&route.summary));
            }
            (Column::Count, _, Some((count, _))) => self.add_plain(count),
            (Column::Complete, _, Some((_, complete))) => self.add(word(complete)),
            (Column::Message, ..) => match facts.error {
                Some(error) => self.add(&escape::spreadsheet(&error.to_string())),
                None if facts.conflicts.is_empty() && facts.reason.is_none() => self.add(""),
                None => self.add(&escape::spreadsheet(&facts.reasons())),
            },
            _ => self.add_difficulty(column, facts.rating.flatten()),
        }
    }

    fn add_difficulty(&mut self, column: Column, difficulty: Option<&Difficulty>) {
        match (column, difficulty) {
            (Column::Rating, Some(Difficulty { value, is_exact: true, .. }))
            | (Column::AtLeast, Some(Difficulty { value, is_exact: false, .. })) => {
                self.add_plain(format_args!("{value:.1}"))
            }
            (Column::Level, Some(difficulty)) => self.add(difficulty.level),
            (Column::Technique, Some(difficulty)) => {
                self.add(difficulty.technique.unwrap_or_default())
            }
            _ => self.add(""),
        }
    }

    fn add_grid(&mut self, subject: Subject<'_>, grid: &Grid) {
        let text = match subject.grid {
            Some(puzzle) => puzzle.write(grid, GridStyle::Line),
            None => grid.plain_text(GridStyle::Line),
        };
        self.add(&escape::formula(text.trim_end()));
    }

    /// Adds a value that needs no quotes.
    fn add_plain(&mut self, value: impl std::fmt::Display) {
        write!(self.0, "{value},").expect("writing to memory cannot fail");
    }

    #[inline]
    fn add(&mut self, field: &str) {
        self.add_bytes(field.as_bytes());
    }

    #[inline]
    fn add_bytes(&mut self, field: &[u8]) {
        // Without an early exit, this test is vectorised.
        let is_special = |byte| (byte == b',') | (byte == b'"') | (byte == b'\n') | (byte == b'\r');
        if field.iter().fold(false, |any, &byte| any | is_special(byte)) {
            let mut quoted = vec![0; 2 * field.len()];
            let (_, _, length) = csv_core::quote(field, &mut quoted, b'"', b'"', true);
            self.0.extend([&b"\""[..], &quoted[..length], b"\""].concat());
        } else {
            self.0.extend_from_slice(field);
        }
        self.0.push(b',');
    }

    fn end(self) {
        self.0.pop();
        self.0.push(b'\n');
    }
}
