//! The candidates that occur in some solution.

use std::ops::ControlFlow;

use search::{Budget, Stop};

use super::enumeration::Enumeration;
use super::single::Solver;
use crate::digits::{self, Digits};
use crate::{Cell, Grid, Sudoku};

/// Listing this many solutions is quicker than testing each candidate.
const FEW_SOLUTIONS: u64 = 1000;

/// For each cell, the digits that it holds in some solution. [`Solver::true_candidates`] finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrueCandidates {
    /// Two different solutions, or as many as were found.
    pub solutions: Vec<Grid>,
    /// Why the search gave up, if it did. Some digits are then [`undecided`](Self::undecided).
    pub stopped: Option<Stop>,
    /// For each cell: the digits of the solutions so far, and those that have not been ruled out.
    found: Box<[Digits]>,
    possible: Box<[Digits]>,
}

impl TrueCandidates {
    /// The digits that the cell holds in some solution, ascending.
    pub fn digits(&self, cell: Cell) -> Vec<u8> {
        self.index(cell).map_or_else(Vec::new, |index| digits::each(self.found[index]).collect())
    }

    /// The digits that were neither found in the cell nor ruled out, ascending.
    pub fn undecided(&self, cell: Cell) -> Vec<u8> {
        self.index(cell).map_or_else(Vec::new, |index| digits::each(self.untried(index)).collect())
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        cell.checked_index(self.found.len().isqrt())
    }

    fn untried(&self, index: usize) -> Digits {
        self.possible[index] & !self.found[index]
    }

    fn add(&mut self, solution: Grid) {
        for (found, &digit) in self.found.iter_mut().zip(solution.digits()) {
            *found |= digits::only(digit);
        }
        if self.solutions.len() < 2 {
            self.solutions.push(solution);
        }
    }
}

impl Solver {
    /// Finds the candidates that occur in some solution, which shows a setter where a puzzle is still open.
    /// The limits are for all of that together.
    ///
    /// ```
    /// use sudoku::{Cell, Solver};
    ///
    /// let found = Solver::new().true_candidates(&"..343412..434321".parse()?);
    /// assert_eq!((found.digits(Cell::new(0, 0)), found.solutions.len()), (vec![1, 2], 2));
    /// # Ok::<(), sudoku::text::ReadError>(())
    /// ```
    pub fn true_candidates(&self, sudoku: &Sudoku) -> TrueCandidates {
        let simpler = sudoku.with_clues_as_marks();
        let sudoku = simpler.as_ref().unwrap_or(sudoku);
        let none = Box::from(vec![0; sudoku.size().pow(2)]);
        let possible = sudoku.rules().propagator().start(sudoku.all_candidates());
        let result = TrueCandidates {
            solutions: Vec::new(),
            stopped: None,
            possible: possible.unwrap_or_else(|| Box::clone(&none)),
            found: none,
        };
        let mut search = CandidateSearch {
            solver: self,
            budget: Budget::new(self.limits.clone()),
            nodes: 0,
            result,
        };
        search.result.stopped = search.run(sudoku).err();
        search.result
    }
}

/// Lists solutions and, if there are too many, looks for one with each candidate that has not yet
/// occurred.
struct CandidateSearch<'a> {
    solver: &'a Solver,
    budget: Budget,
    nodes: u64,
    result: TrueCandidates,
}

impl CandidateSearch<'_> {
    fn run(&mut self, sudoku: &Sudoku) -> Result<(), Stop> {
        if self.add_solutions(sudoku, None, FEW_SOLUTIONS)? < FEW_SOLUTIONS {
            self.result.possible = self.result.found.clone();
        }
        for cell in 0..self.result.found.len() {
            while self.result.untried(cell) != 0 {
                let result = &self.result;
                let digit = digits::only(digits::lowest(result.untried(cell)));
                let marks = |index| if index == cell { digit } else { result.possible[index] };
                let assumed = sudoku.with_contents(sudoku.givens().copy(), marks);
                // Prefer the other untried digits: each that is in the solution needs no search of
                // its own.
                let untried = |index| digits::each(result.untried(index)).next().unwrap_or(0);
                let preferred = Grid::from_fn(sudoku.size(), untried);
                if self.add_solutions(&assumed, Some(&preferred), 1)? == 0 {
                    self.result.possible[cell] &= !digit;
                }
            }
        }
        Ok(())
    }

    /// Adds up to `limit` solutions, and returns their number.
    fn add_solutions(
        &mut self,
        sudoku: &Sudoku,
        preferred: Option<&Grid>,
        limit: u64,
    ) -> Result<u64, Stop> {
        self.budget.check(self.nodes)?;
        let time = self.budget.time_left();
        if time.is_zero() {
            return Err(Stop::TimeLimit);
        }
        let limits =
            &self.solver.limits.clone().time(time).nodes(self.budget.nodes_left(self.nodes));
        let enumeration =
            Enumeration { sudoku, preferred, limits, instruction_set: self.solver.instruction_set };
        let mut add = |solution| {
            self.result.add(solution);
            ControlFlow::Continue(())
        };
        let tally = enumeration.run(limit, Some(&mut add));
        self.nodes += tally.stats.expanded;
        tally.stopped.map_or(Ok(tally.found), Err)
    }
}
