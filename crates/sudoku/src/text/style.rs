//! Writing a grid the way another was written.

use super::alphabet::Alphabet;
use crate::Grid;
use crate::grid::ascii_symbol;

/// The shape and the alphabet of a grid as text. The default is rows of decimal numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(super) shape: Shape,
    pub(super) alphabet: Alphabet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// One line, with this between the cells.
    OneLine(&'static str),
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

impl Shape {
    /// The one-line shape that has the same separator as these rows.
    pub(super) fn on_one_line(self) -> Self {
        if let Self::Rows(separator) = self { Self::OneLine(separator) } else { self }
    }
}

impl Style {
    /// The symbols for the digits.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Whether a grid is one line of cells, and neither rows nor an array.
    pub fn is_line(&self) -> bool {
        matches!(self.shape, Shape::OneLine(_))
    }

    /// The grid as text, with a line end after it.
    pub fn write(&self, grid: &Grid) -> String {
        if !self.alphabet.is_ascii_digits(grid.size()) {
            return self.write_symbols(grid);
        }
        match self.shape {
            Shape::OneLine("") => grid.ascii_line() + "\n",
            Shape::OneLine(between) => {
                write_ascii(grid, ascii_symbol, ["", between, between, "\n"])
            }
            Shape::Rows(between) => write_ascii(grid, ascii_symbol, ["", between, "\n", "\n"]),
            Shape::Array { of_strings: false } => {
                write_ascii(grid, |digit| b'0' + digit, ["[[", ",", "],[", "]]\n"])
            }
            Shape::Array { of_strings: true } => {
                write_ascii(grid, ascii_symbol, ["[[\"", "\",\"", "\"],[\"", "\"]]\n"])
            }
        }
    }

    /// Writes a grid of any size in any alphabet.
    fn write_symbols(&self, grid: &Grid) -> String {
        let alphabet = &self.alphabet;
        let width = alphabet.width(grid.size());
        let rows = |write: &dyn Fn(u8) -> String, separator: &str| -> Vec<String> {
            let row = |row: &[u8]| {
                row.iter().map(|&digit| write(digit)).collect::<Vec<_>>().join(separator)
            };
            grid.rows().map(row).collect()
        };
        let text = match self.shape {
            Shape::OneLine("") => alphabet.line(grid),
            Shape::OneLine(separator) => alphabet.join(grid.digits(), separator),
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

/// Writes a grid that has one byte for each cell, with one allocation. Each separator must be
/// shorter than 8 bytes.
fn write_ascii(
    grid: &Grid,
    symbol: impl Fn(u8) -> u8,
    [start, between_cells, between_rows, end]: [&str; 4],
) -> String {
    // A cell and the separator after it are stored as one word, whose padding the next overwrites.
    let after_symbol =
        |text: &str| text.bytes().rev().fold(0, |word, byte| (word | u64::from(byte)) << 8);
    let (cell_word, row_word) = (after_symbol(between_cells), after_symbol(between_rows));
    let row_length = grid.size() * (1 + between_cells.len()) + between_rows.len();
    let mut text = vec![0; start.len() + grid.size() * row_length + end.len() + 8];
    text[..start.len()].copy_from_slice(start.as_bytes());
    let mut length = start.len();
    let mut push = |digit: u8, word: u64, separator: &str| {
        text[length..length + 8].copy_from_slice(&(word | u64::from(symbol(digit))).to_le_bytes());
        length += 1 + separator.len();
    };
    for (&last, others) in grid.rows().filter_map(<[u8]>::split_last) {
        for &digit in others {
            push(digit, cell_word, between_cells);
        }
        push(last, row_word, between_rows);
    }
    text.truncate(length - between_rows.len());
    text.extend_from_slice(end.as_bytes());
    String::from_utf8(text).expect("symbols and separators are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_grids_are_written_as_large_ones_are() {
        let separators = ["", " ", ",", ";", "\t"];
        let arrays = [false, true].map(|of_strings| Shape::Array { of_strings });
        let shapes = [&separators.map(Shape::OneLine)[..], &separators.map(Shape::Rows), &arrays];
        for size in 1..=12 {
            let grid = Grid::from_fn(size, |index| (index * 7 % (size + 1)) as u8);
            for shape in shapes.concat() {
                let style = Style { shape, ..Style::default() };
                assert_eq!(style.write(&grid), style.write_symbols(&grid));
            }
            let expected = match size {
                ..=9 => Alphabet::default().join(grid.digits(), "") + "\n",
                _ => Style::default().write_symbols(&grid),
            };
            assert_eq!(format!("{grid}\n"), expected);
        }
    }
}
