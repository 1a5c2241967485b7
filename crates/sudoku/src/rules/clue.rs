//! Clues: the rules that are not groups, stated as constraints.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;

use smallvec::{SmallVec, smallvec};

use super::variant::Variant;
use crate::constraint::{Automaton, Condition, Constraint, Table};
use crate::grid::check_size;
use crate::{Cell, Error, MAX_SIZE, digits};

/// One thing that a setter draws or declares, such as a thermometer or the anti-knight rule. Its methods
/// add conditions on the digits of some cells, all of which must hold. [`Rule`](crate::Rule) has an example.
///
/// It prints as its name, such as `thermometer 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    name: &'static str,
    /// Its place among the clues with its name, from 1.
    pub(super) number: usize,
    size: usize,
    pub(super) variant: Option<Variant>,
    constraints: Vec<Constraint>,
    /// The first error in building it, which is reported when the clue is added to rules.
    error: Option<Error>,
}

impl Clue {
    /// A clue without conditions, for a grid of this size. Messages call it by `name`.
    pub fn new(name: &'static str, size: usize) -> Self {
        let (error, size) = (check_size(size).err(), size.clamp(1, MAX_SIZE));
        Self { name, number: 1, size, variant: None, constraints: Vec::new(), error }
    }

    /// The cell's digit must pass a test.
    pub fn digit(&mut self, cell: Cell, allows: impl Fn(u8) -> bool) {
        let cells = self.indices([cell]);
        self.add(cells, Condition::OneOf(digits::matching(self.size, allows)));
    }

    /// The two digits of each pair of cells must pass a test.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        let table = Table::new(self.size, allows);
        for pair in pairs {
            let cells = self.indices(pair);
            if pair[0] == pair[1] {
                self.add(smallvec![cells[0]], Condition::OneOf(table.diagonal()));
            } else {
                self.add(cells, Condition::Pairs(table.clone()));
            }
        }
    }

    /// Every two of the cells must pass a test, which is given the earlier cell's digit first. A
    /// cell that is listed again is ignored. The solver deduces more from this than from the same
    /// [`pairs`](Self::pairs).
    pub fn all_pairs(&mut self, cells: &[Cell], allows: impl Fn(u8, u8) -> bool) {
        let mut distinct: SmallVec<[u16; 8]> = SmallVec::new();
        for cell in self.indices(cells.iter().copied()) {
            if !distinct.contains(&cell) {
                distinct.push(cell);
            }
        }
        let table = Table::new(self.size, allows);
        if distinct.len() > self.size && table.forbids_equal() {
            // There are too few digits, which a search would be slow to prove.
            distinct.into_iter().for_each(|cell| self.add(smallvec![cell], Condition::OneOf(0)));
        } else if distinct.len() > 1 {
            self.add(distinct, Condition::Pairs(table));
        }
    }

    /// The cells' digits, each multiplied by its weight, must add up to `total`.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i64) {
        let mut weights = BTreeMap::new();
        for (cell, weight) in terms {
            *weights.entry(cell).or_insert(0) += i64::from(weight);
        }
        weights.retain(|_, weight| *weight != 0);
        let cells = self.indices(weights.keys().copied());
        // No digits can reach this total or one beyond it, so clamping changes no solution. It keeps
        // the solver from overflowing when it adds the totals of several sums.
        let weight: i64 = weights.values().map(|weight| weight.abs()).sum();
        let out_of_reach = weight * self.size as i64 + 1;
        let total = total.clamp(-out_of_reach, out_of_reach);
        self.add(cells, Condition::Sum { weights: weights.into_values().collect(), total });
    }

    /// A finite automaton must accept the cells' digits, which it reads in order. It begins in the state
    /// `start`. For each digit, `step` gives the next state, or `None` to reject. The last state must be one
    /// that it `accepts`.
    ///
    /// Every state is visited in advance, so a rule with millions of states is refused.
    pub fn automaton<S: Copy + Eq + Hash>(
        &mut self,
        cells: &[Cell],
        start: S,
        step: impl Fn(S, u8) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) {
        if cells.is_empty() {
            // An automaton needs a cell. An empty sum holds if its total is 0, and otherwise never.
            return self.sum([], if accepts(start) { 0 } else { 1 });
        }
        let cells = self.indices(cells.iter().copied());
        match Automaton::new(self.size, cells.len(), start, step, accepts) {
            Some(automaton) => self.add(cells, Condition::Automaton(automaton)),
            None => self.fail(Error::Clue {
                clue: self.name,
                fault: "has too many cases for a grid of this size",
            }),
        }
    }

    /// What clues of its kind are called, such as `thermometer`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The built-in rule that it comes from, unless it comes from a [`Rule`](crate::Rule) of your own.
    pub fn variant(&self) -> Option<&Variant> {
        self.variant.as_ref()
    }

    /// The cells of its conditions, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut indices =
            Vec::from_iter(self.constraints.iter().flat_map(|each| each.cells.clone()));
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().map(|index| Cell::from_index(index.into(), self.size)).collect()
    }

    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Whether it applies across the grid, as anti-knight does, and is not one mark on it.
    pub(crate) fn is_global(&self) -> bool {
        self.variant.as_ref().is_some_and(Variant::is_global)
    }

    pub(super) fn check(&self, size: usize) -> Result<(), Error> {
        match &self.error {
            Some(error) => Err(error.clone()),
            None if self.size != size => Err(Error::SizeMismatch { grid: self.size, rules: size }),
            None => Ok(()),
        }
    }

    fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    fn add(&mut self, cells: SmallVec<[u16; 8]>, condition: Condition) {
        if self.error.is_none() {
            self.constraints.push(Constraint { cells, condition });
        }
    }

    fn indices(&mut self, cells: impl IntoIterator<Item = Cell>) -> SmallVec<[u16; 8]> {
        let mut indices = SmallVec::new();
        for cell in cells {
            if cell.is_within(self.size) {
                indices.push(cell.index(self.size) as u16);
            } else {
                self.fail(Error::Outside { cell, size: self.size });
                indices.push(0);
            }
        }
        indices
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_global() {
            write!(f, "the {} rule", self.name)
        } else {
            write!(f, "{} {}", self.name, self.number)
        }
    }
}
