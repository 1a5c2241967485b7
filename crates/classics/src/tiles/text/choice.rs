//! What the reader chooses where a text can mean several things.

use std::fmt;

/// How an ambiguous text was read. `Display` gives it as a note for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// The board shows no blank, so its highest number is taken for one.
    HighestIsBlank,
    /// The board shows no blank, so its one empty cell is taken for one.
    EmptyIsBlank,
    /// Only some columns of the line are the board.
    Columns {
        /// The first of them, from 1.
        first: usize,
        /// The last of them.
        last: usize,
    },
    /// The board is a single row or column.
    OneLine,
    /// A size line gives the rows before the columns.
    RowsFirst,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HighestIsBlank => write!(f, "the highest number is the blank"),
            Self::EmptyIsBlank => write!(f, "the empty cell is the blank"),
            Self::Columns { first, last } if first == last => {
                write!(f, "the board is column {first}")
            }
            Self::Columns { first, last } => write!(f, "the board is columns {first} to {last}"),
            Self::OneLine => {
                write!(f, "the board is one row or column, as no size line gives its shape")
            }
            Self::RowsFirst => write!(f, "the size line gives the rows, then the columns"),
        }
    }
}
