//! What keeps the techniques from finishing a puzzle.

use std::fmt;

use search::Stop;

use super::words::list;
use crate::text::Alphabet;
use crate::{Cell, Conflict};

/// Why a puzzle has no rating, or its steps do not reach a solution. It prints in lower case and
/// without a full stop, such as `r1c7 is wrong`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A player's grid disagrees with the puzzle that it began as.
    #[non_exhaustive]
    Mistakes {
        /// The cells that hold a wrong digit.
        entries: Vec<Cell>,
        /// The cells whose pencil marks lack the right digit.
        marks: Vec<Cell>,
    },
    /// There is no solution.
    #[non_exhaustive]
    Unsolvable {
        /// The ways in which the filled cells break a rule, if they do.
        conflicts: Vec<Conflict>,
        /// The cells that may each be the only mistake, as clearing one allows a solution. `None`
        /// if they were not looked for, or a limit stopped that.
        suspects: Option<Vec<Cell>>,
    },
    /// The puzzle that a player's grid began as has no solution itself.
    UnsolvableGivens,
    /// There are several solutions.
    Multiple,
    /// There are rules that the techniques cannot use, with these names, such as `cage`.
    UnusedRules(Vec<&'static str>),
    /// No technique finds a step.
    TooHard,
    /// A limit stopped the search for a solution, so only the techniques up to the wings were tried.
    Unchecked(Stop),
    /// A limit stopped the work.
    Stopped(Stop),
}

impl Obstacle {
    /// The cells that are wrong or may be, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = match self {
            Self::Mistakes { entries, marks } => [&entries[..], marks].concat(),
            Self::Unsolvable { suspects: Some(suspects), .. } if !suspects.is_empty() => {
                suspects.clone()
            }
            Self::Unsolvable { conflicts, .. } => {
                conflicts.iter().flat_map(Conflict::cells).copied().collect()
            }
            _ => Vec::new(),
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Its text as `Display` writes it, but with digits in this `alphabet`.
    pub fn message(&self, alphabet: &Alphabet) -> String {
        fmt::from_fn(|f| self.write(alphabet, f)).to_string()
    }

    fn write(&self, alphabet: &Alphabet, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistakes { entries, marks } => {
                let verb = if entries.len() == 1 { "is" } else { "are" };
                let wrong = format!("{} {verb} wrong", names(entries, "and"));
                let unmarked = format!(
                    "the right digit is missing from the pencil marks of {}",
                    names(marks, "and")
                );
                match (entries.is_empty(), marks.is_empty()) {
                    (false, false) => write!(f, "{wrong}, and {unmarked}"),
                    (false, true) => f.write_str(&wrong),
                    (true, _) => f.write_str(&unmarked),
                }
            }
            Self::Unsolvable { conflicts, suspects } => {
                f.write_str("the grid has no solution")?;
                for (index, conflict) in conflicts.iter().enumerate() {
                    write!(
                        f,
                        "{} {}",
                        if index == 0 { ":" } else { ";" },
                        conflict.message(alphabet)
                    )?;
                }
                match suspects.as_deref() {
                    None => Ok(()),
                    Some([]) => f.write_str("; no single cell is to blame"),
                    Some(suspects) => {
                        write!(f, "; the likely mistake is in {}", names(suspects, "or"))
                    }
                }
            }
            Self::UnsolvableGivens => f.write_str("the original puzzle has no solution"),
            Self::Multiple => {
                f.write_str("the grid has several solutions, so a given may be missing")
            }
            Self::UnusedRules(names) => {
                let names = list(names.iter().map(|&name| name.into()), "and");
                write!(f, "the techniques use only houses, and not this puzzle's {names} rules")
            }
            Self::TooHard => {
                f.write_str("the next step needs nested chains, which are beyond these techniques")
            }
            Self::Unchecked(why) => write!(f, "{why} before the grid was checked for mistakes"),
            Self::Stopped(why) => write!(f, "{why}"),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(&Alphabet::default(), f)
    }
}

impl std::error::Error for Obstacle {}

fn names(cells: &[Cell], conjunction: &str) -> String {
    list(cells.iter().map(Cell::to_string), conjunction)
}
