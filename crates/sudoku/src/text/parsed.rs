//! What reading gives.

use super::source::ReadError;
use super::style::{Shape, Style};
use crate::Sudoku;

/// A puzzle that was read, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The puzzle.
    pub sudoku: Sudoku,
    /// Its shape and alphabet.
    pub style: Style,
    /// Its title: the line just above its rows, or that of an f-puzzles document.
    pub name: Option<String>,
    /// The line on which it begins.
    pub line: usize,
    /// What the reader chose, if the text could also mean another puzzle.
    pub note: Option<&'static str>,
    /// The drawings and the text of an f-puzzles document that may state further rules, each as a phrase.
    /// If the puzzle has no solution or several, these are the likely cause.
    pub unread: Vec<String>,
}

impl Parsed {
    /// An unnamed puzzle in the default alphabet.
    pub(super) fn new(sudoku: Sudoku, shape: Shape, line: usize) -> Self {
        Self {
            sudoku,
            style: Style { shape, ..Style::default() },
            name: None,
            line,
            note: None,
            unread: Vec::new(),
        }
    }
}

/// The callback that receives puzzles and errors, in the order of the input.
pub(super) type Emit<'a> = &'a mut dyn FnMut(Result<Parsed, ReadError>);
