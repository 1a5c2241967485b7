//! Clause learning, by the batsat solver, for the puzzles on which backtracking stalls.

use batsat::{SolverInterface, SolverOpts, lbool};
use search::Stop;

use super::encoding::Encoding;
use super::sat::{Sat, SatLimiter};
use super::sink::{SolutionSink, StageEnd};
use super::stage_budget::StageBudget;
use crate::rules::Class;
use crate::{Grid, Sudoku, digits};

/// Finds the solutions that `sink` does not have yet. It stalls after learning `max_clauses` clauses.
pub(super) fn solve(
    sudoku: &Sudoku,
    max_clauses: u64,
    budget: &mut StageBudget,
    sink: &mut SolutionSink<'_, '_>,
) -> StageEnd {
    let options = SolverOpts { var_decay: 0.98, ..SolverOpts::default() };
    let mut sat = Sat::new(options, SatLimiter::new(budget, max_clauses));
    let end = enumerate(sudoku, &mut sat, sink).unwrap_or_else(StageEnd::Stopped);
    let decisions = sat.num_decisions();
    drop(sat);
    budget.stats.generated += decisions;
    end
}

fn enumerate(
    sudoku: &Sudoku,
    sat: &mut Sat,
    sink: &mut SolutionSink<'_, '_>,
) -> Result<StageEnd, Stop> {
    let (rules, size) = (sudoku.rules(), sudoku.size());
    let Some(cells) = rules.propagator().start(sudoku.all_candidates()) else {
        return Ok(StageEnd::Exhausted);
    };
    let encoding = Encoding::new(rules, &cells, sat)?;
    for solution in &sink.remembered {
        encoding.forbid(solution, sat)?;
    }
    // Symmetry breaking. If no given, pencil mark or rule tells the digits apart, any solution can be
    // relabelled so that its middle row counts up. Assuming such a row therefore finds a solution
    // if there is any, and a proof that there is none need not try all n! labellings.
    let is_symmetric = match rules.class() {
        Class::Classic | Class::Groups => {
            cells.iter().all(|&candidates| candidates == digits::up_to(size))
        }
        Class::Sums | Class::Clues => false,
    };
    let mut assumed = Vec::new();
    if is_symmetric && sink.remembered.is_empty() {
        let middle_row = size / 2 * size;
        for column in 0..size {
            assumed.extend(encoding.literal(middle_row + column, column as u8 + 1));
        }
    }
    loop {
        let satisfied = sat.solve_limited(&assumed);
        if satisfied == lbool::FALSE {
            return Ok(StageEnd::Exhausted);
        }
        if satisfied != lbool::TRUE {
            return Ok(sat.cb().stopped.map_or(StageEnd::Stalled, StageEnd::Stopped));
        }
        let mut solutions = vec![encoding.solution(sat)];
        if !assumed.is_empty() {
            // The symmetry also gives a second solution without search. The rest need not have
            // such a middle row, so the assumption ends here.
            solutions.push(with_1_and_2_swapped(&solutions[0]));
            assumed.clear();
        }
        for solution in solutions {
            if !sink.take(|| solution.clone()) {
                return Ok(StageEnd::Enough);
            }
            encoding.forbid(&solution, sat)?;
        }
        // The sink keeps no more solutions, so another stage would report some of them again. This
        // one must finish the search.
        if !sink.remembers_next() {
            sat.cb_mut().clauses_left = u64::MAX;
        }
    }
}

fn with_1_and_2_swapped(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |cell| match grid.digits()[cell] {
        1 => 2,
        2 => 1,
        digit => digit,
    })
}
