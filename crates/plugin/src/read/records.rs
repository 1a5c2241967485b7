//! Reads a data set: a puzzle, or an error in its place, for each record.

use std::sync::Arc;

use super::csv_records::{CsvRecords, LineKind};
use super::field::read_field;
use super::parsers::Parsers;
use crate::dataset::{
    Columns, Fields, Layout, RecordFormat, Row, Values, has_field_at, split_object,
};
use crate::input::{ColumnChoice, Context, InputError, LineReader, Text, fold, normalise};
use crate::yaml::{Document, Splitter};

/// A record's puzzle, with its fields if they are kept.
pub(super) type Record<T> = (Result<T, InputError>, Option<Fields>);

pub(super) struct RecordReader<T> {
    splitter: RecordSplitter,
    columns: Arc<Columns>,
    parsers: Arc<Parsers<T>>,
    context: Context,
    keeps_fields: bool,
    is_column_named: bool,
    skimmer: Option<Box<dyn LineReader<T>>>,
    /// Reads the lines between records, which may hold puzzles in the kind's other forms.
    between_records: Option<Box<dyn LineReader<T>>>,
    /// The numbers of the empty rows since the last record. Spreadsheets add such rows at the end,
    /// so they count only if a record follows.
    empty_rows: Vec<usize>,
    /// The fields of the current record.
    values: Values,
    records: Vec<Record<T>>,
}

enum RecordSplitter {
    Csv(Box<CsvRecords>),
    JsonLines,
    Documents(Box<Splitter>),
}

impl<T> RecordReader<T> {
    pub(super) fn new(
        layout: Layout,
        choice: &ColumnChoice,
        parsers: &Arc<Parsers<T>>,
        context: &Context,
    ) -> Self {
        let is_column_named = choice.puzzle.is_some();
        let splitter = match layout.format {
            RecordFormat::Csv { delimiter } => {
                let recognised = (!is_column_named).then_some(parsers.recognises_field);
                RecordSplitter::Csv(Box::new(CsvRecords::new(
                    delimiter,
                    layout.has_header,
                    recognised,
                )))
            }
            RecordFormat::JsonLines => RecordSplitter::JsonLines,
            RecordFormat::Documents => RecordSplitter::Documents(Box::new(Splitter::new(context))),
        };
        let first_puzzle = Text::new(&layout.first_puzzle.unwrap_or_default(), context);
        Self {
            splitter,
            keeps_fields: choice.keeps_fields || layout.columns.is_chosen,
            columns: Arc::new(Columns { holds_grids: parsers.kind.fills_grid, ..layout.columns }),
            parsers: parsers.clone(),
            context: context.clone(),
            is_column_named,
            skimmer: (parsers.line_reader)(&first_puzzle),
            between_records: None,
            empty_rows: Vec::new(),
            values: Values::default(),
            records: Vec::new(),
        }
    }

    /// The fast path. If the line is a whole record with a puzzle that the kind skims, this gives
    /// `take` that and the fields, and returns true.
    #[inline]
    pub(super) fn skim(&mut self, line: &[u8], take: impl FnOnce(&[u8], Option<Row<'_>>)) -> bool {
        let is_idle = self.between_records.is_none() && self.empty_rows.is_empty();
        // Any other line could be a comment, or begin with a byte-order mark.
        let is_plain = line.first().is_some_and(|first| first.is_ascii() && !b"#/".contains(first));
        let expects_record = match &self.splitter {
            RecordSplitter::Csv(csv) => csv.expects_record(),
            RecordSplitter::JsonLines => true,
            RecordSplitter::Documents(_) => false,
        };
        if !is_idle || !is_plain || !expects_record || (self.keeps_fields && !self.split(line)) {
            return false;
        }
        let Some(skimmer) = &mut self.skimmer else { return false };
        let (place, row) = (self.columns.puzzle, Row::new(&self.columns, &self.values, 0));
        let field;
        let puzzle = match &self.splitter {
            // The whole line is skimmed, since another field could hold a region map.
            RecordSplitter::Csv(csv) if !self.is_column_named => {
                let delimiter = csv.splitter.delimiter();
                skimmer.skim(line).filter(|puzzle| has_field_at(line, delimiter, place, puzzle))
            }
            _ => {
                field = row.text(place);
                skimmer.skim(field.as_bytes())
            }
        };
        let Some(puzzle) = puzzle else { return false };
        take(puzzle, self.keeps_fields.then_some(row));
        true
    }

    /// Fills `values` from a line, and says whether that is a whole record with no extra field.
    #[inline]
    fn split(&mut self, line: &[u8]) -> bool {
        let (Ok(line), width) = (str::from_utf8(line), self.columns.width()) else { return false };
        let RecordSplitter::Csv(csv) = &mut self.splitter else {
            return split_object(line, &self.columns.names, &mut self.values).is_ok();
        };
        let is_closed = csv.splitter.split(line, &mut self.values);
        let fits = self.values.len() <= width || self.values.filled() <= width;
        self.values.resize(width);
        is_closed && fits
    }

    /// Reads a line as it was written, and returns the records that it completes.
    pub(super) fn read_line(
        &mut self,
        number: usize,
        line: &str,
    ) -> Result<Vec<Record<T>>, InputError> {
        match &mut self.splitter {
            RecordSplitter::Csv(csv) => {
                let lines = csv.joiner.push(number, line, &mut csv.splitter);
                self.read_csv(lines);
            }
            RecordSplitter::JsonLines if normalise(line).trim().is_empty() => {}
            RecordSplitter::JsonLines => {
                let puzzle = self.read_object(line).map_err(|error| located(error, number, line));
                self.add(puzzle);
            }
            RecordSplitter::Documents(splitter) => {
                splitter.check_size()?;
                let documents = splitter.read_line(number, &normalise(line));
                self.read_documents(&documents);
            }
        }
        Ok(std::mem::take(&mut self.records))
    }

    /// Returns what is complete when the input has been silent for a while, or `has_ended`.
    pub(super) fn settle(&mut self, has_ended: bool) -> Vec<Record<T>> {
        match &mut self.splitter {
            RecordSplitter::Csv(csv) if has_ended => {
                let lines = csv.joiner.finish();
                self.read_csv(lines);
                self.end_other_lines();
            }
            RecordSplitter::Documents(splitter) => {
                let documents = if has_ended { splitter.finish() } else { splitter.pause() };
                self.read_documents(&documents);
            }
            RecordSplitter::Csv(_) | RecordSplitter::JsonLines => {}
        }
        std::mem::take(&mut self.records)
    }

    fn read_csv(&mut self, lines: Vec<(usize, String)>) {
        for (number, line) in lines {
            let RecordSplitter::Csv(csv) = &mut self.splitter else { return };
            match csv.classify(&line, &self.columns, &mut self.values) {
                LineKind::Header => self.end_other_lines(),
                LineKind::EmptyRow if self.between_records.is_none() => {
                    self.empty_rows.push(number)
                }
                LineKind::EmptyRow | LineKind::Other => self.read_other_line(number, &line),
                LineKind::Record => {
                    self.values.resize(self.values.len().max(self.columns.width()));
                    let fields = csv.puzzle_fields(&self.columns, &self.values);
                    let column = line.find(fields[0]).map_or(0, |at| line[..at].chars().count());
                    let puzzle = self
                        .read_puzzle(&fields.join(" "))
                        .map_err(|error| located(error.moved(number - 1, column), number, &line));
                    self.end_other_lines();
                    for row in std::mem::take(&mut self.empty_rows) {
                        self.add_without_fields(Err(located(self.no_puzzle(), row, "")));
                    }
                    self.add(puzzle);
                }
            }
        }
    }

    fn read_other_line(&mut self, number: usize, line: &str) {
        let line = normalise(line);
        if self.is_column_named || (self.between_records.is_none() && line.trim().is_empty()) {
            return;
        }
        if self.between_records.is_none() {
            self.between_records = (self.parsers.line_reader)(&Text::new(&line, &self.context));
        }
        for (part, number) in line.split('\n').zip(number..) {
            let Some(reader) = &mut self.between_records else { return };
            for puzzle in reader.read_line(number, &fold(part)) {
                self.add_without_fields(puzzle);
            }
        }
    }

    fn end_other_lines(&mut self) {
        let Some(mut reader) = self.between_records.take() else { return };
        for puzzle in reader.finish() {
            self.add_without_fields(puzzle);
        }
    }

    fn read_documents(&mut self, documents: &[Document]) {
        for document in documents {
            self.values.clear();
            let puzzle = document.to_json().and_then(|object| {
                let key = self.columns.names[self.columns.puzzle].clone();
                self.read_object(&object)
                    .map_err(|error| error.with_place(document.error(&[&key], "").place()))
            });
            self.add(puzzle);
        }
    }

    /// An error in the puzzle has no place, since JSON's escapes change its columns.
    fn read_object(&mut self, object: &str) -> Result<T, InputError> {
        if let Err(error) = split_object(object, &self.columns.names, &mut self.values) {
            self.values.clear();
            return Err(InputError::new(format!("this is not a JSON record: {error}")));
        }
        let text = Row::new(&self.columns, &self.values, 0).text(self.columns.puzzle);
        self.read_puzzle(&text).map_err(|error| error.with_place(None))
    }

    fn read_puzzle(&self, text: &str) -> Result<T, InputError> {
        if text.trim().is_empty() {
            return Err(self.no_puzzle());
        }
        read_field(text, &self.parsers, &self.context)
    }

    fn no_puzzle(&self) -> InputError {
        let name = &self.columns.keys[self.columns.puzzle];
        InputError::new(format!("this record has no puzzle: its `{name}` is empty"))
    }

    fn add(&mut self, puzzle: Result<T, InputError>) {
        let fields = self.keeps_fields.then(|| Fields::new(&self.columns, self.values.clone()));
        self.records.push((puzzle, fields));
    }

    fn add_without_fields(&mut self, puzzle: Result<T, InputError>) {
        let fields = self.keeps_fields.then(|| Fields::new(&self.columns, Values::default()));
        self.records.push((puzzle, fields));
    }
}

/// An error without a place is put at the start of its line.
fn located(error: InputError, number: usize, line: &str) -> InputError {
    if error.place().is_some() { error } else { error.at(number, 1..2, line) }
}
