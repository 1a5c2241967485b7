//! Tells a CSV file's records from its other lines.

use crate::dataset::{Columns, CsvSplitter, LineJoiner, Values, is_comment};
use crate::input::normalise;
use crate::kind::Fit;

/// What a spreadsheet's last rows begin with.
const SUMMARIES: [&str; 4] = ["total", "sum", "average", "mean"];

/// What a line of a CSV file is.
pub(super) enum LineKind {
    Header,
    Record,
    /// It has only delimiters.
    EmptyRow,
    /// A comment, a title, or anything else without the shape of a record.
    Other,
}

pub(super) struct CsvRecords {
    pub(super) splitter: CsvSplitter,
    pub(super) joiner: LineJoiner,
    has_header: bool,
    is_above_header: bool,
    /// The kind's test of a field, unless the user named the puzzle's column.
    recognised: Option<fn(&str) -> Fit>,
}

impl CsvRecords {
    pub(super) fn new(
        delimiter: u8,
        has_header: bool,
        recognised: Option<fn(&str) -> Fit>,
    ) -> Self {
        let (splitter, joiner) = (CsvSplitter::new(delimiter), LineJoiner::default());
        Self { splitter, joiner, has_header, is_above_header: has_header, recognised }
    }

    /// Whether the next line begins a record.
    #[inline]
    pub(super) fn expects_record(&self) -> bool {
        !self.is_above_header && self.joiner.is_idle()
    }

    /// Splits a line into `values`, and says what it is.
    pub(super) fn classify(
        &mut self,
        line: &str,
        columns: &Columns,
        values: &mut Values,
    ) -> LineKind {
        self.splitter.split(line, values);
        // Files that were joined repeat their header.
        let names = values.iter().map(normalise);
        if self.has_header
            && (names.eq(columns.names.iter().map(String::as_str)) || is_markdown_rule(line))
        {
            self.is_above_header = false;
            LineKind::Header
        } else if self.is_above_header || is_comment(line) || normalise(line).trim().is_empty() {
            LineKind::Other
        } else if values.filled() == 0 && values.len() > 1 {
            LineKind::EmptyRow
        } else if self.is_record(columns, values) {
            LineKind::Record
        } else {
            LineKind::Other
        }
    }

    fn is_record(&self, columns: &Columns, values: &Values) -> bool {
        let (width, puzzle) = (columns.names.len(), values.get(columns.puzzle).trim());
        let is_summary = SUMMARIES.iter().any(|word| values.get(0).eq_ignore_ascii_case(word));
        if is_summary && (puzzle.is_empty() || columns.puzzle == 0) {
            return false;
        }
        let Some(recognised) = self.recognised else { return true };
        if puzzle.starts_with(['#', '%']) {
            false
        } else if values.iter().any(|field| recognised(field) > Fit::No) {
            values.len() > columns.puzzle
        } else if self.has_header {
            let is_cut_short = values.len() < width && values.get(0).starts_with(char::is_numeric);
            values.len() == width || is_cut_short
        } else {
            values.len() == width && !puzzle.starts_with(char::is_alphabetic)
        }
    }

    /// The text of a record's puzzle. Unless the user named its column, fields such as a solution
    /// or a region map follow it, and the kind tells which is which.
    pub(super) fn puzzle_fields<'a>(&self, columns: &Columns, values: &'a Values) -> Vec<&'a str> {
        let puzzle = values.get(columns.puzzle);
        let is_word = |field: &str| !field.trim().contains([' ', '\n', ',']);
        let (Some(recognised), true) = (self.recognised, is_word(puzzle)) else {
            return vec![puzzle];
        };
        let belongs = |&(place, field): &(usize, &str)| {
            let is_as_long = field.len() < 2 * puzzle.len() && puzzle.len() < 2 * field.len();
            let least = if is_as_long { Fit::Partly } else { Fit::Yes };
            place != columns.puzzle
                && Some(place) != columns.answer
                && is_word(field)
                && recognised(field) >= least
        };
        let others = values.iter().enumerate().filter(belongs).map(|(_, field)| field);
        std::iter::once(puzzle).chain(others).collect()
    }
}

/// Such as `| --- | ---: |`, under the header of a table.
fn is_markdown_rule(line: &str) -> bool {
    line.starts_with('|')
        && line.contains("---")
        && line.trim_end().chars().all(|c| "|-: ".contains(c))
}
