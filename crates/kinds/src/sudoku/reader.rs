//! Streams sudokus that are written as text.

use plugin::{InputError, LineReader, Options};
use sudoku::text::{Parsed, ReadError, Reader};

use super::options;
use super::puzzle::Sudoku;

pub(super) struct TextReader(Reader);

impl TextReader {
    pub(super) fn new(options: &Options) -> Self {
        Self(options::reader(options))
    }
}

impl LineReader<Sudoku> for TextReader {
    fn read_line(&mut self, number: usize, line: &str) -> Vec<Result<Sudoku, InputError>> {
        let mut puzzles = Vec::new();
        self.0.read_line(number, line, |item| puzzles.push(converted(item)));
        puzzles
    }

    fn pause(&mut self) -> Vec<Result<Sudoku, InputError>> {
        let mut puzzles = Vec::new();
        self.0.settle(|item| puzzles.push(converted(item)));
        puzzles
    }

    fn finish(&mut self) -> Vec<Result<Sudoku, InputError>> {
        let mut puzzles = Vec::new();
        self.0.finish(|item| puzzles.push(converted(item)));
        puzzles
    }

    fn skim<'a>(&mut self, line: &'a [u8]) -> Option<&'a [u8]> {
        self.0.skim(line).map(|cells| &cells[..])
    }
}

fn converted(item: Result<Parsed, ReadError>) -> Result<Sudoku, InputError> {
    item.map(Sudoku::from).map_err(|error| {
        let (column, text) = (error.column(), error.line_text());
        let length = text[error.span()].chars().take(100).count();
        with_help(
            InputError::new(error.message()).at(error.line(), column..column + length, text),
            &error,
        )
    })
}

/// Adds the fix that the sudoku reader suggests, if it has one.
pub(super) fn with_help(located: InputError, error: &ReadError) -> InputError {
    match error.help() {
        Some(help) => located.help(help),
        None => located,
    }
}
