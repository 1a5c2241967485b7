//! Finds a data set's delimiter, header and puzzle column, from its start.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::columns::{Columns, unused_name};
use super::csv::CsvSplitter;
use super::json;
use super::values::Values;
use crate::input::{ColumnChoice, InputError, fold};
use crate::kind::Fit;

const DELIMITERS: [u8; 4] = *b",\t;|";
/// The records that are looked at.
const SAMPLE: usize = 40;
/// The most lines of one record that are looked at.
const SAMPLE_LINES: usize = 200;
const MAX_COLUMNS: usize = 1000;
/// A lone word above the puzzles is a title, unless it is one of these or their plurals.
const LONE_HEADERS: [&str; 6] = ["puzzle", "quiz", "quizze", "question", "grid", "board"];

/// How the records of a data set are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RecordFormat {
    Csv {
        delimiter: u8,
    },
    JsonLines,
    /// YAML, or JSON in any other layout.
    Documents,
}

/// What the start of a data set shows about the rest.
pub(crate) struct Layout {
    pub(crate) format: RecordFormat,
    pub(crate) columns: Columns,
    pub(crate) has_header: bool,
    /// The text of the first puzzle, unless the sample has none.
    pub(crate) first_puzzle: Option<String>,
}

/// The first records of a text, as one delimiter splits it.
struct Sample {
    delimiter: u8,
    records: Vec<Values>,
}

/// Where the header and the puzzles are, if the sample's delimiter is the right one.
struct Guess {
    sample: Sample,
    header: Option<usize>,
    column: usize,
    /// The first record that has a puzzle.
    first_record: usize,
}

impl Layout {
    /// The layout of a CSV text, if the fields of one column are `recognised` as puzzles.
    pub(crate) fn detect(
        start: &str,
        choice: &ColumnChoice,
        recognised: fn(&str) -> Fit,
    ) -> Result<Option<Self>, InputError> {
        let guesses = Sample::all(start).filter_map(|sample| sample.detect(choice, recognised));
        // A wrong delimiter leaves other fields attached to the puzzle.
        let best = guesses.min_by_key(|guess| {
            let record = &guess.sample.records[guess.first_record];
            (record.get(guess.column).len(), Reverse(record.len()))
        });
        best.map(|guess| guess.sample.layout(guess.header, guess.column, choice)).transpose()
    }

    /// The layout of a CSV text whose puzzles are in the column with this name or number.
    pub(crate) fn of_csv(
        start: &str,
        column: &str,
        choice: &ColumnChoice,
    ) -> Result<Self, InputError> {
        let mut samples: Vec<_> = Sample::all(start).collect();
        samples.sort_by_key(|sample| Reverse(sample.usual_width()));
        for sample in &samples {
            for (header, record) in sample.records.iter().enumerate() {
                if let Some(puzzle) = place_of_name(column, record.iter()) {
                    return sample.layout(Some(header), puzzle, choice);
                }
            }
        }
        let sample = &samples[0];
        let width = sample.usual_width();
        let first = sample.records.iter().position(|record| record.len() == width);
        let header = first.filter(|&first| is_header(&sample.records[first]));
        let names = sample.names(header, None);
        sample.layout(header, find_column(column, &names, "--column")?, choice)
    }

    /// The layout of JSON records that begin with these `objects`.
    pub(crate) fn of_json(
        objects: &[String],
        format: RecordFormat,
        column: &str,
        choice: &ColumnChoice,
    ) -> Result<Self, InputError> {
        let records: Vec<_> = objects.iter().filter_map(|text| json::members(text).ok()).collect();
        let (mut names, mut seen) = (Vec::new(), HashSet::new());
        for (key, _) in records.iter().flatten() {
            if seen.insert(&key.0) {
                names.push(key.0.to_string());
            }
        }
        let puzzle = find_column(column, &names, "--column")?;
        let puzzles = records.iter().flatten().filter(|(key, _)| key.0 == names[puzzle]);
        let mut texts = puzzles.map(|(_, value)| json::text_of(value.get()).into_owned());
        let first_puzzle = texts.find(|text| !text.trim().is_empty());
        let columns = Columns { is_json: true, ..columns(names, puzzle, choice)? };
        Ok(Self { format, columns, has_header: false, first_puzzle })
    }

    /// The lines of a text, if the first is a whole JSON object.
    pub(crate) fn json_lines(start: &str) -> Option<Vec<String>> {
        let lines = start.lines().filter(|line| !line.trim().is_empty());
        json::members(lines.clone().next()?).ok()?;
        Some(lines.map(String::from).collect())
    }
}

impl Sample {
    fn all(start: &str) -> impl Iterator<Item = Self> {
        let first_line = start.lines().next().unwrap_or_default();
        // Excel's way to state the delimiter.
        let start = if first_line.starts_with("sep=") { &start[first_line.len()..] } else { start };
        let is_used = |&delimiter: &u8| delimiter == b',' || start.contains(char::from(delimiter));
        DELIMITERS.into_iter().filter(is_used).map(|delimiter| Self::new(start, delimiter))
    }

    fn new(start: &str, delimiter: u8) -> Self {
        let (mut splitter, mut records) = (CsvSplitter::new(delimiter), Vec::new());
        let mut lines = start.lines();
        while records.len() < SAMPLE
            && let Some(line) = lines.next()
        {
            let (mut text, mut values) = (line.to_owned(), Values::default());
            if !splitter.split(line, &mut values) {
                for more in lines.by_ref().take(SAMPLE_LINES) {
                    text.extend(["\n", more]);
                    if more.contains('"') && splitter.split(&text, &mut values) {
                        break;
                    }
                }
            }
            if values.filled() > 0 && !is_comment(line) {
                records.push(values);
            }
        }
        Self { delimiter, records }
    }

    /// The number of fields that most records have.
    fn usual_width(&self) -> usize {
        let widths = self.records.iter().map(Values::len);
        let count = |&width: &usize| (widths.clone().filter(|&each| each == width).count(), width);
        widths.clone().max_by_key(count).unwrap_or(0)
    }

    fn detect(self, choice: &ColumnChoice, recognised: fn(&str) -> Fit) -> Option<Guess> {
        let has_puzzle = |record: &Values| record.iter().any(|field| recognised(field) > Fit::No);
        let first = self.records.iter().position(has_puzzle)?;
        let (before, records) = self.records.split_at(first);
        let place = records[0].iter().position(|field| recognised(field) > Fit::No)?;
        let leading = before.iter().flat_map(Values::iter);
        if leading.chain(records[0].iter().take(place + 1)).any(opens_list) {
            return None;
        }
        let width = records[0].len();
        let fits = |record: &Values| {
            is_header(record) && record.len() >= records[0].filled() && record.filled() <= width
        };
        // Of a title and a header, the header has more names.
        let headers = before.iter().enumerate().filter(|(_, record)| fits(record));
        let header = headers.min_by_key(|(_, record)| Reverse(record.filled())).map(|(at, _)| at);
        let is_data_set = match header {
            Some(header) => width > 1 || is_lone_header(before[header].get(0)),
            None => records.iter().all(|record| record.len() > 1),
        };
        if !is_data_set {
            return None;
        }
        let names = self.names(header, None);
        let answer = choice.answer.as_ref().and_then(|name| find_column(name, &names, "").ok());
        let score = |&place: &usize| {
            let fits = records.iter().take(8).map(|record| recognised(record.get(place)));
            [Fit::Yes, Fit::Partly].map(|fit| fits.clone().filter(|&each| each == fit).count())
        };
        let places = (0..width.min(names.len())).filter(|&place| Some(place) != answer);
        let puzzle = places.rev().max_by_key(score).filter(|place| score(place) > [0, 0])?;
        Some(Guess { sample: self, header, column: puzzle, first_record: first })
    }

    /// Without a header, the columns are numbered.
    fn names(&self, header: Option<usize>, puzzle: Option<usize>) -> Vec<String> {
        if let Some(header) = header {
            return self.records[header].iter().map(String::from).collect();
        }
        let name = |place| {
            if puzzle == Some(place) {
                "puzzle".to_owned()
            } else {
                format!("column_{}", place + 1)
            }
        };
        (0..self.usual_width()).map(name).collect()
    }

    fn layout(
        &self,
        header: Option<usize>,
        puzzle: usize,
        choice: &ColumnChoice,
    ) -> Result<Layout, InputError> {
        let records = &self.records[header.map_or(0, |header| header + 1)..];
        let mut puzzles = records.iter().map(|record| record.get(puzzle));
        Ok(Layout {
            format: RecordFormat::Csv { delimiter: self.delimiter },
            columns: columns(self.names(header, Some(puzzle)), puzzle, choice)?,
            has_header: header.is_some(),
            first_puzzle: puzzles.find(|text| !text.trim().is_empty()).map(String::from),
        })
    }
}

fn columns(
    names: Vec<String>,
    puzzle: usize,
    choice: &ColumnChoice,
) -> Result<Columns, InputError> {
    if names.len() > MAX_COLUMNS {
        return Err(InputError::new(format!("this data set has more than {MAX_COLUMNS} columns")));
    }
    let (mut keys, mut taken) = (Vec::new(), HashSet::new());
    for name in &names {
        keys.push(unused_name(name.trim(), |key| taken.contains(key)));
        taken.extend(keys.last().cloned());
    }
    let answer = choice.answer.as_ref().map(|name| find_column(name, &names, "--answers"));
    let is_chosen = choice.puzzle.is_some() || choice.answer.is_some();
    let answer = answer.transpose()?;
    Ok(Columns { names, keys, puzzle, answer, is_json: false, is_chosen, holds_grids: false })
}

/// The place of the column that the user named, or gave by its number from 1.
fn find_column(wanted: &str, names: &[String], flag: &str) -> Result<usize, InputError> {
    let names: Vec<_> = names.iter().map(|name| name.trim()).collect();
    let number = wanted.parse().ok().filter(|number| (1..=names.len()).contains(number));
    let exact = names.iter().position(|name| *name == wanted);
    let named = exact.or_else(|| place_of_name(wanted, names.iter().copied()));
    named.or(number.map(|number: usize| number - 1)).ok_or_else(|| {
        let error = InputError::new(format!("there is no column `{wanted}`, which {flag} names"));
        if names.is_empty() { error } else { error.help(display::suggestion(wanted, &names)) }
    })
}

/// A name that is spelled exactly so, or else one that differs only in case. A number is no name.
fn place_of_name<'a>(wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    if wanted.parse::<usize>().is_ok() {
        return None;
    }
    let plain = |name: &str| fold(name.trim()).to_lowercase();
    let alike = || names.clone().position(|name| plain(name) == plain(wanted));
    names.clone().position(|name| name.trim() == wanted).or_else(alike)
}

/// Whether each field is empty, or is a short text that is mostly not digits.
fn is_header(record: &Values) -> bool {
    let is_name = |field: &str| {
        let letters = field.chars().filter(|c| c.is_alphabetic()).count();
        letters > field.chars().filter(|&c| c.is_numeric() || c == '.').count() && letters <= 60
    };
    record.iter().map(str::trim).all(|field| field.is_empty() || field == "#" || is_name(field))
}

fn is_lone_header(word: &str) -> bool {
    let word = word.trim().to_lowercase();
    LONE_HEADERS.contains(&word.strip_suffix('s').unwrap_or(&word))
}

/// After `#`, a word or a space must follow: a maze's wall, or a column named `#`, is no comment.
pub(crate) fn is_comment(line: &str) -> bool {
    let text = line.trim_start_matches('#');
    line.starts_with("//")
        || line.starts_with("```")
        || (text.len() < line.len() && text.starts_with(|c: char| c == ' ' || c.is_alphabetic()))
}

/// Whether a field begins a list of strings, whose commas separate items and not columns.
fn opens_list(field: &str) -> bool {
    field.rsplit_once('[').is_some_and(|(_, rest)| {
        rest.trim().is_empty() || (rest.trim().starts_with(['"', '\'']) && !rest.contains(']'))
    })
}
