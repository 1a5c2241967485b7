//! Clause learning, by the batsat solver, for the puzzles on which backtracking stalls.

use std::time::Duration;

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};
use search::{Budget, Limits, Stats, Stop};

use super::encoding::Encoding;
use super::stages::{Catch, End};
use crate::{Grid, Sudoku, digits};

pub(super) type Sat = batsat::Solver<Meter>;

/// A clause's header and its two watchers, with the slack of the vectors that hold them.
const BYTES_PER_CLAUSE: usize = 40;
const BYTES_PER_LITERAL: usize = 6;

/// Holds the solver to the limits, with a learnt clause as a node.
pub(super) struct Meter {
    /// The time, the memory and cancellation; and apart from them the nodes.
    clock: Budget,
    nodes: Budget,
    ticks: u64,
    expanded: u64,
    bytes: usize,
    stopped: Option<Stop>,
}

impl Meter {
    /// Accounts for a clause that is about to be added.
    pub(super) fn charge(&mut self, literals: usize) -> Result<(), Stop> {
        self.ticks += 1;
        self.bytes += BYTES_PER_CLAUSE + BYTES_PER_LITERAL * literals;
        if self.ticks.is_multiple_of(1024) {
            self.clock.hold(self.bytes)?;
        }
        self.clock.check(self.ticks)
    }
}

impl Callbacks for Meter {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.expanded += 1;
            let allowed = self.charge(clause.len()).and_then(|()| self.nodes.check(self.expanded));
            self.stopped = self.stopped.or(allowed.err());
        }
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(BYTES_PER_CLAUSE + BYTES_PER_LITERAL * clause.len());
    }

    fn stop(&self) -> bool {
        self.stopped.is_some()
    }
}

/// Finds the solutions that `catch` does not have yet. `clock` has been running since the search began.
pub(super) fn solve(
    sudoku: &Sudoku,
    limits: &Limits,
    clock: Budget,
    catch: &mut Catch<'_, '_>,
    stats: &mut Stats,
) -> End {
    let nodes = Budget::new(limits.clone().time(Duration::MAX));
    let meter = Meter { clock, nodes, ticks: 0, expanded: stats.expanded, bytes: 0, stopped: None };
    let mut sat = Sat::new(SolverOpts { var_decay: 0.98, ..SolverOpts::default() }, meter);
    let end = enumerate(sudoku, &mut sat, catch).unwrap_or_else(End::Stopped);
    stats.expanded = sat.cb().expanded;
    stats.generated += sat.num_decisions();
    stats.memory = stats.memory.max(sat.cb().clock.peak_bytes());
    end
}

fn enumerate(sudoku: &Sudoku, sat: &mut Sat, catch: &mut Catch<'_, '_>) -> Result<End, Stop> {
    let (rules, size) = (sudoku.rules(), sudoku.size());
    let Some(cells) = rules.propagator().start(sudoku.all_candidates()) else {
        return Ok(End::Exhausted);
    };
    let encoding = Encoding::new(rules, &cells, sat)?;
    for solution in &catch.remembered {
        encoding.forbid(solution, sat)?;
    }
    // If nothing tells the digits apart, any solution can be relabelled so that the middle row
    // counts up. That spares a proof of impossibility from going through all n! labellings.
    let is_symmetric =
        !rules.has_sums() && cells.iter().all(|&candidates| candidates == digits::up_to(size));
    let mut assumed = Vec::new();
    if is_symmetric && catch.remembered.is_empty() {
        assumed.extend(
            (0..size)
                .filter_map(|column| encoding.literal(size / 2 * size + column, column as u8 + 1)),
        );
    }
    loop {
        let satisfied = sat.solve_limited(&assumed);
        if satisfied != lbool::TRUE {
            return sat
                .cb()
                .stopped
                .filter(|_| satisfied != lbool::FALSE)
                .map_or(Ok(End::Exhausted), Err);
        }
        let solution = encoding.solution(sat);
        // Relabelling also gives a second solution for nothing.
        let swap = |index: usize| match solution.digits()[index] {
            digit @ (1 | 2) => 3 - digit,
            digit => digit,
        };
        let twin = (!assumed.is_empty()).then(|| Grid::from_fn(size, swap));
        assumed.clear();
        for solution in std::iter::once(solution).chain(twin) {
            if !catch.take(|| solution.clone()) {
                return Ok(End::Enough);
            }
            encoding.forbid(&solution, sat)?;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::{Cage, Generator, Rules, Solver};

    fn by_clauses(sudoku: &Sudoku) -> Vec<Grid> {
        let mut all = Vec::new();
        let mut keep = |grid| {
            all.push(grid);
            ControlFlow::Continue(())
        };
        let (limits, stats) = (Limits::new(), &mut Stats::default());
        let end = solve(
            sudoku,
            &limits,
            Budget::new(Limits::new()),
            &mut Catch::new(u64::MAX, Some(&mut keep)),
            stats,
        );
        assert!(matches!(end, End::Exhausted));
        all
    }

    /// The propagating search is itself tested against a plain solver.
    fn assert_agrees_with_search(sudoku: &Sudoku) -> usize {
        let mut learnt = by_clauses(sudoku);
        let count = learnt.len();
        Solver::new().for_each(sudoku, |grid| {
            learnt.swap_remove(
                learnt.iter().position(|other| *other == grid).expect("a solution was missed"),
            );
            ControlFlow::Continue(())
        });
        assert_eq!(learnt, []);
        count
    }

    #[test]
    fn the_encoding_has_exactly_the_solutions() {
        let empty = |rules| Sudoku::new(rules, Grid::empty(4).unwrap()).unwrap();
        assert_eq!(assert_agrees_with_search(&empty(Rules::new(4).unwrap())), 288);
        let unfillable = Rules::with_regions(b"aaabacbbccdbcddd").unwrap();
        assert_agrees_with_search(&empty(unfillable));

        let mut total = 0;
        for killer in Generator::new(7).size(6).killer(true).jigsaw(true).puzzles(0..30).unwrap() {
            // With a few cages gone there are several solutions to tell apart.
            let cages = killer.rules().further_groups().iter().skip(3);
            let mut cages = cages.map(|cage| Cage::new(cage.sum(), cage.cells().iter().copied()));
            let fewer = cages
                .try_fold(Rules::with_regions(killer.rules().regions()).unwrap(), Rules::with)
                .unwrap();
            total += assert_agrees_with_search(&killer.with_rules(fewer).unwrap());
        }
        assert!(total > 40, "{total}");
    }
}
