//! The propagating search that is the default for every puzzle but the classic one.

use std::cell::RefCell;

use search::Problem;

use super::activity::Activity;
use crate::digits::{self, Digits};
use crate::propagation::{Propagator, Scratch};
use crate::{Grid, Rules};

/// On a contradiction, the failed constraint's cells together gain this many times as much activity
/// as the guessed cell.
const CONSTRAINT_SHARE: f32 = 4.0;

/// Branches two ways: a cell has a digit, or it has not. The cell is the one with the most activity
/// for its number of candidates. That choice affects only the order of the search,
/// since the two branches always cover every solution.
pub(super) struct Backtrack<'a> {
    propagator: &'a Propagator,
    /// For each cell, the digit to try first.
    preferred: Option<&'a Grid>,
    activity: RefCell<Activity>,
    scratch: RefCell<Scratch>,
}

impl<'a> Backtrack<'a> {
    pub(super) fn new(rules: &'a Rules, preferred: Option<&'a Grid>) -> Self {
        Self {
            propagator: rules.propagator(),
            preferred,
            activity: RefCell::new(Activity::new(rules.size().pow(2))),
            scratch: RefCell::default(),
        }
    }
}

fn branching_cell(cells: &[Digits], activity: &Activity) -> Option<usize> {
    let (mut best, mut highest) = (None, 0.0);
    for (cell, (&candidates, &activity)) in cells.iter().zip(activity.scores()).enumerate() {
        if !digits::is_single(candidates) {
            let score = activity / (candidates.count_ones() - 1) as f32;
            if best.is_none() || score > highest {
                (best, highest) = (Some(cell), score);
            }
        }
    }
    best
}

impl Problem for Backtrack<'_> {
    /// Each cell's candidates, with every forced move made.
    type State = Box<[Digits]>;
    type Cost = u32;

    fn expand(&self, cells: &Self::State, emit: &mut impl FnMut(Self::State, u32)) {
        let activity = &mut *self.activity.borrow_mut();
        let scratch = &mut *self.scratch.borrow_mut();
        let Some(cell) = branching_cell(cells, activity) else { return };
        let preferred =
            self.preferred.map_or(0, |grid| digits::only(grid.digits()[cell]) & cells[cell]);
        let guess =
            if preferred != 0 { preferred } else { digits::only(digits::lowest(cells[cell])) };
        for allowed in [guess, !guess] {
            let mut child = cells.clone();
            match self.propagator.assume(&mut child, cell, allowed, scratch) {
                Ok(()) => emit(child, 1),
                Err(_) => {
                    activity.bump(&[cell as u16], 1.0);
                    activity.bump(self.propagator.failed_cells(scratch), CONSTRAINT_SHARE);
                    activity.decay();
                }
            }
        }
    }

    fn is_goal(&self, cells: &Self::State) -> bool {
        cells.iter().all(|&candidates| digits::is_single(candidates))
    }

    fn heap_bytes(&self, cells: &Self::State) -> usize {
        size_of_val(&**cells)
    }

    fn is_tree(&self) -> bool {
        true
    }
}
