//! The four kinds of constraint that every clue is stated in, and what each means.

mod automaton;
mod table;

use smallvec::SmallVec;

pub(crate) use self::automaton::{Automaton, Edge};
pub(crate) use self::table::Table;
use crate::digits::{self, Digits};

/// A condition on the digits of some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Constraint {
    /// As numbers in reading order. Only an automaton may list a cell twice.
    pub(crate) cells: SmallVec<[u16; 8]>,
    pub(crate) condition: Condition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// The one cell holds one of these digits.
    OneOf(Digits),
    /// Each cell and each later one hold a pair of digits that the table allows.
    Pairs(Table),
    /// The digits, each multiplied by its cell's weight, add up to the total. No weight is 0.
    Sum { weights: Box<[i64]>, total: i64 },
    /// The digits, in order, are a word that the automaton accepts.
    Automaton(Automaton),
}

impl Constraint {
    /// Whether it might hold if each cell takes one of its `candidates`, which must not be empty.
    /// False is always right. True is certain only if each cell has one candidate.
    pub(crate) fn may_hold(&self, candidates: impl Fn(u16) -> Digits) -> bool {
        match &self.condition {
            Condition::OneOf(allowed) => candidates(self.cells[0]) & allowed != 0,
            Condition::Pairs(table) => self.pairs().all(|[first, second]| {
                table.narrow([candidates(first), candidates(second)])[0] != 0
            }),
            Condition::Sum { weights, total } => {
                let (mut least, mut most) = (0, 0);
                for (&cell, weight) in self.cells.iter().zip(weights) {
                    let low = weight * i64::from(digits::lowest(candidates(cell)));
                    let high = weight * i64::from(digits::highest(candidates(cell)));
                    least += low.min(high);
                    most += low.max(high);
                }
                (least..=most).contains(total)
            }
            Condition::Automaton(automaton) => {
                automaton.accepts_any(self.cells.iter().map(|&cell| candidates(cell)))
            }
        }
    }

    /// Each of its cells with each later one.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [u16; 2]> {
        let cells = &self.cells;
        (0..cells.len()).flat_map(move |place| {
            cells[place + 1..].iter().map(move |&later| [cells[place], later])
        })
    }

    /// Whether it is known that no digit can repeat among its cells.
    pub(crate) fn forbids_repeats(&self) -> bool {
        matches!(&self.condition, Condition::Pairs(table) if table.forbids_equal())
    }

    /// A measure of the memory and the time that it needs.
    pub(crate) fn cost(&self) -> usize {
        match &self.condition {
            Condition::OneOf(_) => 1,
            Condition::Pairs(_) | Condition::Sum { .. } => self.cells.len().pow(2),
            Condition::Automaton(automaton) => self.cells.len() + automaton.cost(),
        }
    }
}
