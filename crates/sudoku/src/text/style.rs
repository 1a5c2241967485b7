//! Writing a grid the way another was written.

use super::Alphabet;
use crate::Grid;

/// The shape and the alphabet of a grid as text. The default is rows of decimal numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(super) shape: Shape,
    pub(super) alphabet: Alphabet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// One line, with this between the cells.
    Line(&'static str),
    /// A line for each row, with this between the cells.
    Rows(&'static str),
    /// A JSON array of rows.
    Array { of_strings: bool },
}

impl Default for Shape {
    fn default() -> Self {
        Self::Rows("")
    }
}

impl Style {
    /// The symbols for the digits.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Whether a grid is one line of cells, and neither rows nor an array.
    pub fn is_line(&self) -> bool {
        matches!(self.shape, Shape::Line(_))
    }

    /// The grid as text, with a line end after it.
    pub fn write(&self, grid: &Grid) -> String {
        let alphabet = &self.alphabet;
        let width = alphabet.width(grid.size());
        let rows = |write: &dyn Fn(u8) -> String, separator: &str| -> Vec<String> {
            let row = |row: &[u8]| {
                row.iter().map(|&digit| write(digit)).collect::<Vec<_>>().join(separator)
            };
            grid.rows().map(row).collect()
        };
        let text = match self.shape {
            Shape::Line("") => alphabet.line(grid),
            Shape::Line(separator) => alphabet.join(grid.digits(), separator),
            Shape::Rows("" | " ") if width > 1 => {
                rows(&|digit| format!("{:>width$}", alphabet.symbol(digit)), " ").join("\n")
            }
            Shape::Rows(separator) => rows(&|digit| alphabet.symbol(digit), separator).join("\n"),
            Shape::Array { of_strings } => {
                let is_numeric = (1..=grid.size() as u8)
                    .all(|digit| alphabet.symbol(digit).parse::<u8>().is_ok());
                let item = |digit| match alphabet.symbol(digit) {
                    symbol if of_strings || !is_numeric => format!("\"{symbol}\""),
                    _ if digit == 0 => {
                        if alphabet.symbol(1) == "0" { "-1" } else { "0" }.to_owned()
                    }
                    symbol => symbol,
                };
                format!("[[{}]]", rows(&item, ",").join("],["))
            }
        };
        text + "\n"
    }
}
