//! The clues outside the grid.

use super::Fault;
use crate::Cell;
use crate::digits::{self, Digits};
use crate::rules::clue::Clue;
use crate::rules::ray::Ray;

/// Up to this size, an automaton also notes which digits it has added. Those cannot come again in a house,
/// so it rejects more. In a larger grid there would be too many sets of them.
const MAX_SIZE_WITH_SETS: usize = 10;

pub(super) fn diagonal(ray: Ray, size: usize) -> Result<Vec<Cell>, Fault> {
    let (down, right) = ray.direction.step();
    if down != 0 && right != 0 && ray.starts_at_edge(size) {
        Ok(ray.cells(size))
    } else {
        Err("must point along a diagonal, from the edge of the grid")
    }
}

pub(super) fn house(ray: Ray, size: usize) -> Result<Vec<Cell>, Fault> {
    let (down, right) = ray.direction.step();
    if (down == 0 || right == 0) && ray.starts_at_edge(size) {
        Ok(ray.cells(size))
    } else {
        Err("must look along a row or a column, from the edge of the grid")
    }
}

/// A sum of different digits, part of the way through.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PartialSum {
    missing: u32,
    used: Digits,
}

impl PartialSum {
    fn new(sum: u32) -> Self {
        Self { missing: sum, used: 0 }
    }

    fn add(self, digit: u8, size: usize) -> Option<Self> {
        let missing = self.missing.checked_sub(digit.into())?;
        let used = if size <= MAX_SIZE_WITH_SETS { self.used | digits::only(digit) } else { 0 };
        (self.used & digits::only(digit) == 0).then_some(Self { missing, used })
    }
}

pub(super) fn sandwich(clue: &mut Clue, house: &[Cell], sum: u32) {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Stage {
        Before,
        Inside(PartialSum),
        After,
    }
    let size = house.len();
    let step = |stage, digit: u8| match (stage, digit == 1 || usize::from(digit) == size) {
        (Stage::Before, true) => Some(Stage::Inside(PartialSum::new(sum))),
        (Stage::Inside(partial), false) => partial.add(digit, size).map(Stage::Inside),
        (Stage::Inside(partial), true) => (partial.missing == 0).then_some(Stage::After),
        (Stage::After, true) => None,
        (Stage::Before | Stage::After, false) => Some(stage),
    };
    clue.automaton(house, Stage::Before, step, |stage| stage == Stage::After);
}

pub(super) fn x_sum(clue: &mut Clue, house: &[Cell], sum: u32) {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Stage {
        First,
        /// With the number of digits that are still to be added.
        Adding(u8, PartialSum),
        After,
    }
    let size = house.len();
    let add = |count: u8, partial: PartialSum, digit| {
        let partial = partial.add(digit, size)?;
        let reach = digits::sum_range(digits::up_to(size) & !partial.used, usize::from(count - 1))?;
        let next = if count == 1 { Stage::After } else { Stage::Adding(count - 1, partial) };
        reach.contains(&partial.missing).then_some(next)
    };
    let step = |stage, digit| match stage {
        Stage::First => add(digit, PartialSum::new(sum), digit),
        Stage::Adding(count, partial) => add(count, partial, digit),
        Stage::After => Some(stage),
    };
    clue.automaton(house, Stage::First, step, |stage| stage == Stage::After);
}

pub(super) fn skyscraper(clue: &mut Clue, house: &[Cell], count: u32) {
    // The state is the number of digits read, the highest of them, and how many were seen.
    let step = |(read, highest, seen): (u8, u8, u32), digit: u8| {
        let (higher, seen) = (highest.max(digit), seen + u32::from(digit > highest));
        // The digits of a house differ, so the highest so far is at least the number read.
        (digit != highest && higher > read && seen <= count).then_some((read + 1, higher, seen))
    };
    clue.automaton(house, (0, 0, 0), step, |(_, _, seen)| seen == count);
}
