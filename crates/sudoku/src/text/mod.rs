//! Reading and writing sudokus as text.
//!
//! A [`Reader`] takes lines and gives puzzles, each with the [`Style`] it was written in, so that
//! its solution can be written the same way.
//!
//! ```
//! use sudoku::text::Reader;
//!
//! let parsed = Reader::new().read_all("1 . | . .\n. . | 2 .\n. 3 | . .\n. . | . 4").remove(0)?;
//! assert_eq!(parsed.sudoku.givens().to_string(), "1.....2..3.....4");
//! assert!(parsed.style.write(parsed.sudoku.givens()).starts_with("1 . . .\n. . 2 .\n"));
//! # Ok::<(), sudoku::text::ReadError>(())
//! ```

// `reader` offers each line to the fast paths (`skim`, `fast`) and then to `parser`. That asks
// `line_kind` what the line is, collects rows in `block`, and turns cells into a puzzle in `decoder`.
//
// - A *field* is a piece of a line between separators, as in CSV.
// - A *frame* is a line that is drawn above, between or below rows, such as `---+---`.
// - A *wall* is a character that is drawn between the cells of a row, such as `|`.
// - A *stroke* is the weight of a wall, or of a frame where it passes a cell.
// - *Prose* is any other text, such as a title or the header of a table.

mod alphabet;
mod array;
mod block;
mod borders;
mod cell_name;
mod decoder;
mod draw;
mod drawn_rules;
mod encoded;
mod fast;
mod form;
mod fpuzzles;
mod frames;
mod grids;
mod hodoku;
mod killer_string;
mod labels;
mod legend;
mod line_kind;
mod one_line;
mod parsed;
mod parser;
mod prose;
mod reader;
mod resemblance;
mod row;
mod sections;
mod short_links;
mod skim;
mod solo;
mod source;
mod strokes;
mod style;
mod sumocue;
#[cfg(test)]
mod tests;
mod walls;

pub use alphabet::{Alphabet, BadAlphabet};
pub use draw::{draw, draw_cells};
pub use form::Form;
pub use fpuzzles::{FpuzzlesError, read_fpuzzles};
pub use parsed::Parsed;
pub use reader::Reader;
pub use source::ReadError;
pub use style::Style;
