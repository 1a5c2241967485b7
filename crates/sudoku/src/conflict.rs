//! Checking a part-filled board against the rules, without any search.

use std::fmt;

use hashbrown::HashMap;

use crate::constraint::Condition;
use crate::digits::{self, Digits};
use crate::{Cell, Clue, Grid, Group, Rules};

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
    /// No digits in a clue's blanks, if it has any, can satisfy it.
    #[non_exhaustive]
    Clue {
        /// Its name, such as `thermometer 2`.
        clue: String,
        /// All its cells. For a rule of the whole grid, such as anti-knight, only those that break
        /// it.
        cells: Vec<Cell>,
    },
}

impl Conflict {
    /// The name of the house, cage or clue, such as `column 1`.
    pub fn group(&self) -> &str {
        let (Self::Repeat { group, .. } | Self::Sum { group, .. } | Self::Clue { clue: group, .. }) =
            self;
        group
    }

    /// The cells involved.
    pub fn cells(&self) -> &[Cell] {
        let (Self::Repeat { cells, .. } | Self::Sum { cells, .. } | Self::Clue { cells, .. }) =
            self;
        cells
    }

    /// Its text as `Display` writes it, but with `symbol` to write a repeated digit.
    pub(crate) fn message_with(&self, symbol: impl Fn(u8) -> String) -> String {
        let fault = match self {
            Self::Repeat { digit, group, cells } if cells.len() == 2 => {
                format!("{} twice in {group}", symbol(*digit))
            }
            Self::Repeat { digit, group, cells } => {
                format!("{} {} times in {group}", symbol(*digit), cells.len())
            }
            Self::Sum { sum, total: 0, group, .. } => format!("{group} cannot add up to {sum}"),
            Self::Sum { sum, total, group, .. } => {
                format!("{group} cannot add up to {sum}, as its givens make {total}")
            }
            Self::Clue { clue, .. } => format!("{clue} is broken"),
        };
        let cells: Vec<_> = self.cells().iter().map(Cell::to_string).collect();
        format!("{fault} ({})", cells.join(", "))
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message_with(|digit| digit.to_string()))
    }
}

/// Whether a digit repeats in a row, a column or a box of the classic puzzle on this line, where `1`
/// to `9` are givens and any other byte is a blank.
/// [`Sudoku::conflicts`](crate::Sudoku::conflicts) is slower, and says where.
///
/// ```
/// let mut line = [b'.'; 81];
/// line[0] = b'5';
/// assert!(!sudoku::has_conflict(&line));
/// line[10] = b'5';
/// assert!(sudoku::has_conflict(&line));
/// ```
pub fn has_conflict(line: &[u8; 81]) -> bool {
    const BITS: [u32; 256] = {
        let (mut bits, mut digit) = ([0; 256], 0);
        while digit < 9 {
            bits[b'1' as usize + digit] = 1 << digit;
            digit += 1;
        }
        bits
    };
    // The union of a house's bits equals their sum if no digit repeats, and is less otherwise. So
    // the unions of all houses add up to three times the sum of all cells only if none has a repeat.
    let (mut cell_sum, mut union_sum, mut columns) = (0, 0, [0; 9]);
    for band in line.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (column, &byte) in cells.iter().enumerate() {
                let bit = BITS[usize::from(byte)];
                cell_sum += bit;
                row |= bit;
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            union_sum += row;
        }
        union_sum += boxes.iter().sum::<u32>();
    }
    union_sum + columns.iter().sum::<u32>() != 3 * cell_sum
}

pub(crate) fn find_all(rules: &Rules, givens: &Grid) -> Vec<Conflict> {
    let size = rules.size();
    let mut conflicts = Vec::new();
    for group in rules.groups() {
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
        if let Some(sum) = group.sum()
            && !can_reach_sum(group, givens)
        {
            let total =
                group.cells().iter().filter_map(|&cell| givens.get(cell)).map(u32::from).sum();
            let (group, cells) = (group.to_string(), group.cells().to_vec());
            conflicts.push(Conflict::Sum { sum, total, group, cells });
        }
    }
    for clue in rules.clues() {
        add_for_clue(clue, givens, &mut conflicts);
    }
    conflicts
}

fn add_for_clue(clue: &Clue, givens: &Grid, conflicts: &mut Vec<Conflict>) {
    let mut add = |cells| conflicts.push(Conflict::Clue { clue: clue.to_string(), cells });
    if clue.is_global() {
        let cell = |&index: &u16| Cell::from_index(index.into(), givens.size());
        for constraint in clue.constraints() {
            if !constraint.may_hold(|index| givens.candidates(index)) {
                add(constraint.cells.iter().map(cell).collect());
            }
        }
    } else if !may_hold(clue, givens) {
        add(clue.cells());
    }
}

/// Whether a clue might hold, if no other rule is looked at. Its pairs narrow each other's candidates
/// first, so that a thermometer with too little room between two givens is found.
fn may_hold(clue: &Clue, givens: &Grid) -> bool {
    let mut narrowed: HashMap<u16, Digits> = HashMap::new();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for constraint in clue.constraints() {
            let Condition::Pairs(table) = &constraint.condition else { continue };
            for pair in constraint.pairs() {
                let before =
                    pair.map(|cell| *narrowed.entry(cell).or_insert(givens.candidates(cell)));
                let after = table.narrow(before);
                if after[0] == 0 {
                    return false;
                }
                has_changed |= after != before;
                narrowed.extend(pair.into_iter().zip(after));
            }
        }
    }
    let candidates = |cell| narrowed.get(&cell).copied().unwrap_or(givens.candidates(cell));
    clue.constraints().iter().all(|constraint| constraint.may_hold(candidates))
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
