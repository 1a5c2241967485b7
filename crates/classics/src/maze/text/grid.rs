//! A maze's cells as symbols that have no meaning yet.

use super::span::Location;
use crate::{Cell, Fault, ParseError};

/// The start and the goal, where they are given as coordinates and not as symbols.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ends {
    pub(super) start: Option<Cell>,
    pub(super) goal: Option<Cell>,
}

impl Ends {
    pub(super) fn or(self, other: Self) -> Self {
        Self { start: self.start.or(other.start), goal: self.goal.or(other.goal) }
    }
}

/// A character, or an item of a list.
pub(super) struct Symbol<'a> {
    pub(super) text: &'a str,
    pub(super) count: usize,
    /// Its first two occurrences, for error messages.
    pub(super) locations: Vec<Location>,
}

pub(super) struct Grid<'a> {
    width: usize,
    /// For each cell in reading order, its index in `symbols`.
    cells: Vec<u8>,
    symbols: Vec<Symbol<'a>>,
    /// How many cells of each row are written in the text. The rest are filled with spaces.
    lengths: Vec<usize>,
    /// The error for the first row whose length is not the commonest.
    ragged: Option<ParseError>,
    /// A note on how the rows were cut into cells, if there was more than one way.
    layout: Option<&'static str>,
}

impl<'a> Grid<'a> {
    pub(super) fn new(
        width: usize,
        ragged: Option<ParseError>,
        layout: Option<&'static str>,
    ) -> Self {
        Self { width, cells: Vec::new(), symbols: Vec::new(), lengths: Vec::new(), ragged, layout }
    }

    /// Adds a cell to the last row.
    pub(super) fn push(
        &mut self,
        text: &'a str,
        location: impl Fn() -> Location,
    ) -> Result<(), ParseError> {
        let index = self.find(text).unwrap_or(self.symbols.len());
        if index == self.symbols.len() {
            // The last index is kept for the space that fills short rows.
            if index == usize::from(u8::MAX) {
                let (line, column) = location();
                return Err(Fault::TooLarge { what: "symbols", limit: index }.at(line, column));
            }
            self.symbols.push(Symbol { text, count: 0, locations: Vec::new() });
        }
        let symbol = &mut self.symbols[index];
        symbol.count += 1;
        if symbol.count <= 2 {
            symbol.locations.push(location());
        }
        self.cells.push(index as u8);
        Ok(())
    }

    /// Ends a row, and fills it with spaces if it is short.
    pub(super) fn end_row(&mut self) {
        let start = self.lengths.len() * self.width;
        self.lengths.push(self.cells.len() - start);
        if self.cells.len() < start + self.width {
            let space = self.find(" ").unwrap_or_else(|| {
                self.symbols.push(Symbol { text: " ", count: 0, locations: vec![(1, 1)] });
                self.symbols.len() - 1
            });
            self.cells.resize(start + self.width, space as u8);
        }
    }

    /// Rows may differ in length only where spaces are cells.
    pub(super) fn check_rows(&self) -> Result<(), ParseError> {
        match &self.ragged {
            Some(error) if self.count(" ") == 0 => Err(error.clone()),
            _ => Ok(()),
        }
    }

    pub(super) fn ragged(&self) -> Option<&ParseError> {
        self.ragged.as_ref()
    }

    pub(super) fn notes(&self) -> Vec<&'static str> {
        let mut notes = Vec::from_iter(self.layout);
        if self.ragged.is_some() {
            notes.push("short rows end in floor");
        }
        notes
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn height(&self) -> usize {
        self.lengths.len()
    }

    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(super) fn symbols(&self) -> &[Symbol<'a>] {
        &self.symbols
    }

    pub(super) fn find(&self, text: &str) -> Option<usize> {
        // For texts this short, comparing byte by byte is faster than calling `memcmp`.
        self.symbols.iter().position(|symbol| symbol.text.bytes().eq(text.bytes()))
    }

    pub(super) fn count(&self, text: &str) -> usize {
        self.find(text).map_or(0, |symbol| self.symbols[symbol].count)
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height()
    }

    pub(super) fn is_written(&self, cell: Cell) -> bool {
        cell.x() < self.lengths[cell.y()]
    }

    pub(super) fn symbol_at(&self, cell: Cell) -> usize {
        self.cells[cell.y() * self.width + cell.x()].into()
    }

    /// The cells whose symbol is `wanted`, in reading order.
    pub(super) fn cells_of(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Cell> {
        let indices = (0..self.cells.len()).filter(move |&at| wanted(self.cells[at].into()));
        indices.map(|at| Cell::new((at % self.width) as u16, (at / self.width) as u16))
    }

    /// The outermost cells, in reading order.
    pub(super) fn border(&self) -> impl Iterator<Item = Cell> {
        let (right, bottom) = (self.width as u16 - 1, self.height() as u16 - 1);
        (0..=bottom).flat_map(move |y| {
            let step = if y == 0 || y == bottom { 1 } else { right.max(1) };
            (0..=right).step_by(step.into()).map(move |x| Cell::new(x, y))
        })
    }

    /// Whether a symbol makes up at least three quarters of the border.
    pub(super) fn fills_border(&self, symbol: usize) -> bool {
        let filled = self.border().filter(|&cell| self.symbol_at(cell) == symbol).count();
        4 * filled >= 3 * self.border().count()
    }
}
