//! A sudoku with the style that it was written in, and its grids as text.

use plugin::{GridPuzzle, GridStyle};
use sudoku::text::{Parsed, Style};

/// A sudoku, with the style that it was written in.
#[derive(Clone, Debug)]
pub struct Sudoku {
    pub(super) puzzle: sudoku::Sudoku,
    pub(super) style: Style,
    pub(super) name: Option<String>,
    /// What the reader assumed.
    pub(super) note: Option<&'static str>,
    /// The parts of the input that may state rules but were not read.
    pub(super) unread: Vec<String>,
}

impl Sudoku {
    /// The sudoku itself.
    pub fn sudoku(&self) -> &sudoku::Sudoku {
        &self.puzzle
    }

    /// The shape and the symbols that it was written in.
    pub fn style(&self) -> &Style {
        &self.style
    }
}

impl From<Parsed> for Sudoku {
    fn from(parsed: Parsed) -> Self {
        let Parsed { sudoku, style, name, note, unread, .. } = parsed;
        Self { puzzle: sudoku, style, name, note, unread }
    }
}

impl From<sudoku::Sudoku> for Sudoku {
    fn from(puzzle: sudoku::Sudoku) -> Self {
        Self { puzzle, style: Style::default(), name: None, note: None, unread: Vec::new() }
    }
}

impl GridPuzzle for Sudoku {
    fn givens(&self) -> plugin::Grid {
        to_plugin(self.puzzle.givens())
    }

    fn write(&self, grid: &plugin::Grid, style: GridStyle) -> String {
        let grid = sudoku::Grid::new(grid.cells()).expect("the grid is this puzzle's own");
        let alphabet = self.style.alphabet();
        match style {
            GridStyle::Line => alphabet.line(&grid) + "\n",
            GridStyle::Drawing { colour } => {
                sudoku::text::draw(&self.puzzle, &grid, alphabet, colour)
            }
            _ => self.style.write(&grid),
        }
    }

    fn is_one_line(&self) -> bool {
        self.style.is_line()
    }
}

pub(super) fn to_plugin(grid: &sudoku::Grid) -> plugin::Grid {
    plugin::Grid::new(grid.size(), grid.digits())
}
