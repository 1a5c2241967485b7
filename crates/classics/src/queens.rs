//! The n queens: place one in each row so that none attacks another.
//!
//! ```
//! use classics::queens::{Queens, STRATEGY};
//! use search::Search;
//!
//! let queens = Queens::new(8)?;
//! assert_eq!(Search::over(queens, queens.start()).strategy(STRATEGY).count(None)?.found, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use search::{Problem, Strategy};

use crate::heuristic::heuristics;
use crate::text::{at_least_one, fields, lines, number};
use crate::{Fault, ParseError};

/// The strategy that suits the queens: all solutions lie at the same depth.
pub const STRATEGY: Strategy = Strategy::Dfs;

/// The largest board.
pub const MAX_SIZE: usize = 32;

heuristics! {
    Zero = "zero": "no estimate",
    Remaining = "remaining": "the queens still to be placed; consistent",
}

/// A size that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the number of queens must be from 1 to {MAX_SIZE}, not {0}")]
#[non_exhaustive]
pub struct SizeError(usize);

/// The puzzle on a board of one size. A move puts a queen in the next row, leftmost column first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queens {
    /// A bit for each column.
    board: u32,
    heuristic: Heuristic,
}

/// Queens in the top rows, none attacking another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The columns of the next row that are attacked from above, and along each diagonal.
    straight: u32,
    rightwards: u32,
    leftwards: u32,
    /// The queens' columns, since different placements can attack the same squares. Word k holds
    /// bit k of every column, with the latest queen in its lowest bit.
    planes: [u32; 5],
}

impl Placement {
    /// The column of the queen in each row so far, from 0.
    pub fn columns(&self) -> Vec<usize> {
        let column = |age: u32| (0..5).map(|k| ((self.planes[k] >> age & 1) as usize) << k).sum();
        (0..self.straight.count_ones()).rev().map(column).collect()
    }
}

impl Queens {
    /// The puzzle of `size` queens, with [`Heuristic::Remaining`].
    ///
    /// # Errors
    /// A size of 0, or above [`MAX_SIZE`].
    pub fn new(size: usize) -> Result<Self, SizeError> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(SizeError(size));
        }
        Ok(Self { board: u32::MAX >> (MAX_SIZE - size), heuristic: Heuristic::Remaining })
    }

    /// Chooses the heuristic.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// The heuristic that is chosen.
    pub fn chosen_heuristic(&self) -> Heuristic {
        self.heuristic
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.board.count_ones() as usize
    }

    /// The empty board.
    pub fn start(&self) -> Placement {
        Placement::default()
    }

    /// The queens' columns from 1, such as `[2 4 1]`.
    pub fn label(&self, state: &Placement) -> String {
        let columns: Vec<_> = state.columns().iter().map(|x| (x + 1).to_string()).collect();
        format!("[{}]", columns.join(" "))
    }

    /// The board, with `Q` for a queen.
    pub fn draw(&self, state: &Placement) -> String {
        let (columns, size) = (state.columns(), self.size());
        let square = |x, y| if columns.get(y) == Some(&x) { "Q" } else { "." };
        let row = |y| (0..size).map(|x| square(x, y)).collect::<Vec<_>>().join(" ") + "\n";
        (0..size).map(row).collect()
    }
}

impl Problem for Queens {
    type State = Placement;
    type Cost = u32;

    #[inline]
    fn expand(&self, state: &Placement, emit: &mut impl FnMut(Placement, u32)) {
        let mut safe = self.board & !(state.straight | state.rightwards | state.leftwards);
        while safe != 0 {
            let column = safe.trailing_zeros();
            let queen = 1 << column;
            safe ^= queen;
            let child = Placement {
                straight: state.straight | queen,
                rightwards: (state.rightwards | queen) << 1,
                leftwards: (state.leftwards | queen) >> 1,
                planes: std::array::from_fn(|k| state.planes[k] << 1 | column >> k & 1),
            };
            emit(child, 1);
        }
    }

    #[inline]
    fn is_goal(&self, state: &Placement) -> bool {
        state.straight == self.board
    }

    #[inline]
    fn heuristic(&self, state: &Placement) -> u32 {
        match self.heuristic {
            Heuristic::Zero => 0,
            Heuristic::Remaining => (self.board & !state.straight).count_ones(),
        }
    }

    fn is_tree(&self) -> bool {
        true
    }
}

/// Reads board sizes, separated by white space. A size may be written as `8`, `8x8`,
/// `8 queens`, `8-queens` or `n = 8`. A `#` or `;` begins a comment.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Queens, ParseError>> {
    const NO_SIZE: Fault =
        Fault::Expected { what: "a number of queens", fix: "write a whole number from 1 to 32" };
    let puzzles = lines(text).flat_map(|(line, text)| {
        let text = text.split(['#', ';']).next().unwrap_or_default();
        let fields = fields(text, |c| c.is_whitespace() || c == '=');
        fields.filter(|(_, field)| !is_label(field)).map(move |(column, field)| {
            let fault = match size(field).map(Queens::new) {
                Some(Ok(queens)) => return Ok(queens),
                Some(Err(SizeError(1..))) => Fault::TooLarge { what: "queens", limit: MAX_SIZE },
                _ => NO_SIZE,
            };
            Err(fault.at(line, column))
        })
    });
    at_least_one(puzzles, Err(NO_SIZE.at(1, 1)))
}

/// Whether a word only says what the number is, as in `n = 8`.
fn is_label(field: &str) -> bool {
    let labels = ["n", "size", "queens", "n-queens", "nqueens"];
    labels.iter().any(|label| label.eq_ignore_ascii_case(field))
}

fn size(field: &str) -> Option<usize> {
    let field = field.trim_end_matches(',').to_lowercase();
    let field = field.strip_suffix("-queens").or(field.strip_suffix("queens")).unwrap_or(&field);
    match field.split_once(['x', '×']) {
        Some((rows, columns)) if rows == columns => number(rows),
        _ => number(field),
    }
}
