//! What is wrong with a player's grid.

use super::obstacle::Obstacle;
use super::work_budget::WorkBudget;
use crate::digits::{self, Digits};
use crate::{Cell, Error, Grid, Rules, Solver, Sudoku, Verdict};

/// The cells of a `position` that disagree with the digits in `truth`, if there are any.
pub(super) fn against(position: &Sudoku, truth: &Grid) -> Option<Obstacle> {
    let (mut entries, mut marks) = (Vec::new(), Vec::new());
    for (index, &digit) in truth.digits().iter().enumerate() {
        if digit != 0 && position.candidates(index) & digits::only(digit) == 0 {
            let list =
                if position.givens().digits()[index] == 0 { &mut marks } else { &mut entries };
            list.push(Cell::from_index(index, truth.size()));
        }
    }
    (entries.len() + marks.len() > 0).then_some(Obstacle::Mistakes { entries, marks })
}

/// The rules of a `position` and its `original`. A grid that is written without rules has the usual ones.
pub(super) fn common_rules(position: &Sudoku, original: &Sudoku) -> Result<Rules, Error> {
    let (own, given) = (position.rules(), original.rules());
    let usual = Rules::new(position.size()).ok();
    if own == given || Some(own) == usual.as_ref() || own.size() != given.size() {
        Ok(given.clone())
    } else if Some(given) == usual.as_ref() {
        Ok(own.clone())
    } else {
        Err(Error::DifferentRules)
    }
}

/// A `position` with any of its `original`'s givens and pencil marks that it lacks.
pub(super) fn combined(position: &Sudoku, original: &Sudoku) -> Sudoku {
    let digit = |index: usize| match position.givens().digits()[index] {
        0 => original.givens().digits()[index],
        entry => entry,
    };
    let marks = |index| position.candidates(index) & original.candidates(index);
    original.with_contents(Grid::from_fn(position.size(), digit), marks)
}

/// The cells of an unsolvable `position` whose entry or pencil marks may alone be to blame, unless a
/// limit stops the search for them. The givens of an `original` are not suspected.
pub(super) fn suspects(
    position: &Sudoku,
    original: Option<&Sudoku>,
    solver: &Solver,
    budget: &WorkBudget,
) -> Option<Vec<Cell>> {
    let size = position.size();
    let start = |index| original.map_or(digits::up_to(size), |original| original.candidates(index));
    let (mut leave_one, mut leave_several) = (Vec::new(), Vec::new());
    for suspect in (0..size * size).filter(|&index| position.candidates(index) != start(index)) {
        budget.check().ok()?;
        let mut grid = position.givens().copy();
        grid.set(suspect, 0);
        let marks = |index| -> Digits {
            if index == suspect { start(index) } else { position.candidates(index) }
        };
        match solver.solve(&position.with_contents(grid, marks)).verdict {
            Verdict::Unique(_) => leave_one.push(Cell::from_index(suspect, size)),
            Verdict::Multiple(_) => leave_several.push(Cell::from_index(suspect, size)),
            Verdict::Stopped { .. } => return None,
            _ => {}
        }
    }
    // Without its one mistake, a proper puzzle has exactly one solution.
    Some(if leave_one.is_empty() { leave_several } else { leave_one })
}
