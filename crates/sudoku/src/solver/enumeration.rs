//! Finding solutions in stages: depth-first search and, if that stalls, search in lockstep or clause learning.

use search::{Limits, NodeProblem, Problem, Search, Stats, Strategy};

use super::answer::{Method, Tally};
use super::backtrack::Backtrack;
use super::canonical::canonical_grid;
use super::clauses;
use super::lockstep::Lockstep;
use super::sink::{OnSolution, SolutionSink, StageEnd};
use super::stage_budget::StageBudget;
use super::stall::{StallDetector, stall_limit};
use crate::constraint::Condition;
use crate::propagation::{LanePropagator, placed_digits};
use crate::rules::Class;
use crate::vector::VectorNode;
use crate::{Grid, InstructionSet, Part, Rules, Sudoku};

/// A search for one puzzle's solutions.
pub(crate) struct Enumeration<'a> {
    pub(crate) sudoku: &'a Sudoku,
    /// For each cell, the digit to try first.
    pub(crate) preferred: Option<&'a Grid>,
    pub(crate) limits: &'a Limits,
    pub(crate) instruction_set: InstructionSet,
}

impl Enumeration<'_> {
    /// Finds up to `limit` solutions, and gives each to `on_solution` until that breaks.
    pub(crate) fn run(&self, limit: u64, on_solution: Option<&mut OnSolution<'_>>) -> Tally {
        let mut sink = SolutionSink::new(limit, on_solution);
        // The time limit is for all stages together, so its clock starts here.
        let mut budget = StageBudget::start(self.limits);
        let mut method = if self.sudoku.rules().is_classic() {
            Method::Vector(self.instruction_set)
        } else {
            Method::Propagation
        };
        let mut end = match method {
            _ if limit == 0 => StageEnd::Enough,
            Method::Vector(_) => self.vector_search(&mut sink, &mut budget.stats),
            _ => self.propagating_search(&mut sink, &mut budget.stats),
        };
        if let StageEnd::Stalled = end {
            (method, end) = match self.lane_propagator() {
                Some(propagator) => self.take_turns(propagator, &mut budget, &mut sink),
                None => (
                    Method::ClauseLearning,
                    clauses::solve(self.sudoku, u64::MAX, &mut budget, &mut sink),
                ),
            };
        }
        let stopped = if let StageEnd::Stopped(why) = end { Some(why) } else { None };
        Tally {
            found: sink.found,
            complete: matches!(end, StageEnd::Exhausted),
            stopped,
            method,
            stats: budget.stats,
        }
    }

    /// The first stage for classic rules.
    fn vector_search(&self, sink: &mut SolutionSink<'_, '_>, stats: &mut Stats) -> StageEnd {
        let root = VectorNode::new(self.sudoku, self.instruction_set);
        let problem = StallDetector::new(NodeProblem::default(), stall_limit(self.sudoku));
        self.depth_first(problem, root, VectorNode::grid, sink, stats)
    }

    /// The first stage for all other rules.
    fn propagating_search(&self, sink: &mut SolutionSink<'_, '_>, stats: &mut Stats) -> StageEnd {
        let (sudoku, rules) = (self.sudoku, self.sudoku.rules());
        let is_empty = sudoku.givens().digits().iter().all(|&digit| digit == 0);
        let canonical = match rules.class() {
            Class::Classic | Class::Groups if is_empty => rules.boxes().map(canonical_grid),
            Class::Classic | Class::Groups | Class::Sums | Class::Clues => None,
        };
        let root = rules.propagator().start(sudoku.all_candidates());
        let backtrack = Backtrack::new(rules, self.preferred.or(canonical.as_ref()));
        let problem = StallDetector::new(backtrack, stall_limit(sudoku));
        self.depth_first(problem, root, |cells| placed_digits(cells), sink, stats)
    }

    /// The propagator for a search in lockstep, if the rules have sums or clues and fit the lanes.
    fn lane_propagator(&self) -> Option<&LanePropagator> {
        match self.sudoku.rules().class() {
            Class::Classic | Class::Groups => None,
            Class::Sums | Class::Clues => self.sudoku.rules().lane_propagator(),
        }
    }

    /// Searches in lockstep. Clause learning is far better on a few puzzles, so it gets a short turn now and then.
    fn take_turns(
        &self,
        propagator: &LanePropagator,
        budget: &mut StageBudget,
        sink: &mut SolutionSink<'_, '_>,
    ) -> (Method, StageEnd) {
        let (sudoku, method) = (self.sudoku, Method::Lockstep(self.instruction_set));
        let Some(root) = sudoku.rules().propagator().start(sudoku.all_candidates()) else {
            return (method, StageEnd::Exhausted);
        };
        let mut lockstep = Lockstep::new(propagator, &root, self.instruction_set);
        let (mut guesses, mut clauses) = first_turns(sudoku.rules());
        loop {
            match lockstep.run(guesses, budget, sink) {
                StageEnd::Stalled => {}
                end => return (method, end),
            }
            if sink.remembers_next() {
                match clauses::solve(sudoku, clauses, budget, sink) {
                    StageEnd::Stalled => {}
                    end => return (Method::ClauseLearning, end),
                }
            }
            (guesses, clauses) = (guesses.saturating_mul(4), clauses.saturating_mul(4));
        }
    }

    /// Gives `sink` the solutions below `root`, which is `None` if propagation alone has found a
    /// contradiction.
    fn depth_first<P: Problem>(
        &self,
        problem: StallDetector<P>,
        root: Option<P::State>,
        grid: impl Fn(&P::State) -> Grid,
        sink: &mut SolutionSink<'_, '_>,
        stats: &mut Stats,
    ) -> StageEnd {
        let Some(root) = root else { return StageEnd::Exhausted };
        // Most everyday puzzles need no guess, and so no search.
        if problem.inner.is_goal(&root) {
            return if sink.take_only(grid(&root)) {
                StageEnd::Exhausted
            } else {
                StageEnd::Enough
            };
        }
        let mut search =
            Search::over(&problem, root).strategy(Strategy::Dfs).limits(self.limits.clone());
        let end = search.goals().find_map(|goal| match goal {
            Ok((state, _)) if problem.inner.is_goal(&state) => {
                if sink.remembers_next() {
                    problem.restart();
                } else if self.lane_propagator().is_some() {
                    // The search in lockstep lists many solutions faster. This one is not counted,
                    // as that search will find it again.
                    return Some(StageEnd::Stalled);
                } else {
                    problem.disable();
                }
                if sink.take(|| grid(&state)) { None } else { Some(StageEnd::Enough) }
            }
            Ok(_) => Some(StageEnd::Stalled),
            Err(search::Error::Stopped(why)) => Some(StageEnd::Stopped(why)),
            Err(error) => unreachable!("every move costs 1: {error}"),
        });
        *stats = search.stats();
        end.unwrap_or(StageEnd::Exhausted)
    }
}

/// The lengths of the first turns: the guesses in lockstep, and then the clauses that may be
/// learnt. A clause takes as long as about 40 guesses. Clause learning is poor at sums, and does
/// better on large grids.
fn first_turns(rules: &Rules) -> (u64, u64) {
    let has_sum = |part| match part {
        Part::Group(group) => group.sum().is_some(),
        Part::Clue(clue) => {
            clue.constraints().iter().any(|each| matches!(each.condition, Condition::Sum { .. }))
        }
    };
    match (rules.size(), rules.parts().any(has_sum)) {
        (..=9, true) => (500_000, 1000),
        (..=9, false) => (30_000, 2500),
        (_, true) => (50_000, 2000),
        (_, false) => (5000, 5000),
    }
}
