//! Checking a part-filled board against the rules, without any search.

use std::fmt;

use crate::digits::{self, Digits};
use crate::{Cell, Grid, Group, Sudoku};

/// One way in which the givens break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// A digit stands more than once in a house or a cage.
    #[non_exhaustive]
    Repeat {
        /// The digit.
        digit: u8,
        /// The name of the house or cage, such as `column 1`.
        group: String,
        /// Where the digit stands.
        cells: Vec<Cell>,
    },
    /// No digits in a cage's blanks, if it has any, can bring it to its sum.
    #[non_exhaustive]
    Sum {
        /// The sum that it needs.
        sum: u32,
        /// What its givens add up to.
        total: u32,
        /// Its name, such as `cage 3`.
        group: String,
        /// All its cells.
        cells: Vec<Cell>,
    },
}

impl Conflict {
    /// The name of the house or cage, such as `column 1`.
    pub fn group(&self) -> &str {
        let (Self::Repeat { group, .. } | Self::Sum { group, .. }) = self;
        group
    }

    /// The cells involved.
    pub fn cells(&self) -> &[Cell] {
        let (Self::Repeat { cells, .. } | Self::Sum { cells, .. }) = self;
        cells
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Repeat { digit, group, cells } if cells.len() == 2 => {
                write!(f, "{digit} twice in {group}")
            }
            Self::Repeat { digit, group, cells } => {
                write!(f, "{digit} {} times in {group}", cells.len())
            }
            Self::Sum { sum, total: 0, group, .. } => write!(f, "{group} cannot add up to {sum}"),
            Self::Sum { sum, total, group, .. } => {
                write!(f, "{group} cannot add up to {sum}, as its givens make {total}")
            }
        }?;
        let cells: Vec<_> = self.cells().iter().map(Cell::to_string).collect();
        write!(f, " ({})", cells.join(", "))
    }
}

pub(crate) fn find_all(sudoku: &Sudoku) -> Vec<Conflict> {
    let (size, givens) = (sudoku.size(), sudoku.givens());
    let mut conflicts = Vec::new();
    for group in sudoku.rules().groups() {
        let (mut once, mut again): (Digits, Digits) = (0, 0);
        for given in group.indices(size).map(|index| digits::only(givens.digits()[index])) {
            again |= once & given;
            once |= given;
        }
        for digit in digits::each(again) {
            let cells =
                group.cells().iter().copied().filter(|&cell| givens.get(cell) == Some(digit));
            conflicts.push(Conflict::Repeat {
                digit,
                group: group.to_string(),
                cells: cells.collect(),
            });
        }
        if let Some(sum) = group.sum().filter(|_| !can_reach_sum(group, givens)) {
            let total =
                group.cells().iter().filter_map(|&cell| givens.get(cell)).map(u32::from).sum();
            let (group, cells) = (group.to_string(), group.cells().to_vec());
            conflicts.push(Conflict::Sum { sum, total, group, cells });
        }
    }
    conflicts
}

/// Whether the group's sum lies between the least and the most that its blanks could bring it to.
pub(crate) fn can_reach_sum(group: &Group, grid: &Grid) -> bool {
    let (mut unused, mut total, mut blanks) = (digits::up_to(grid.size()), 0, 0);
    for digit in group.indices(grid.size()).map(|index| grid.digits()[index]) {
        unused &= !digits::only(digit);
        total += u32::from(digit);
        blanks += usize::from(digit == 0);
    }
    let missing = group.sum().and_then(|sum| sum.checked_sub(total));
    missing
        .zip(digits::sum_range(unused, blanks))
        .is_some_and(|(missing, range)| range.contains(&missing))
}
