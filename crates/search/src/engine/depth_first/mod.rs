//! Depth-first search without a visited set: DFS, and its rounds within a rising bound, which are
//! iterative deepening and IDA*. For plain versions to learn from, see [`crate::reference`].

mod best_path;
mod children;
mod duplicates;
mod filter;
mod goal_set;
mod parallel;
mod path_set;
mod path_stack;
mod round;
mod transposition;
mod walk;

use best_path::BestPath;
use duplicates::DuplicateChecks;
use filter::Filter;
use goal_set::GoalSet;
use parallel::SharedWalk;
pub(super) use parallel::search_in_parallel;
use path_set::PathSet;
use path_stack::{NO_PARENT, PathStack, StackNode};
use round::{CutOff, Round, Tally};
use transposition::TranspositionTable;
use walk::{End, Walk};

use super::algorithm::{Algorithm, Status};
use super::context::Context;
use crate::budget::Budget;
use crate::cost::{Cost, add, is_cheaper};
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Rank};
use crate::path::Path;
use crate::problem::Problem;
use crate::store::Id;
use crate::workers::{Parallel, WarmUp};

pub(super) type SearchInParallel<P, const INFORMED: bool> = fn(SharedWalk<'_, P, INFORMED>);

/// IDA* if `INFORMED`. Otherwise it is iterative deepening, or DFS, which is one round with no bound.
pub(crate) struct DepthFirst<P: Problem, const INFORMED: bool> {
    stack: PathStack<P>,
    deepens: bool,
    round: Round<P::Cost>,
    /// The bound on g + h in the round before.
    last_bound: P::Cost,
    cut_off: CutOff<P::Cost>,
    best: BestPath<P>,
    checks: DuplicateChecks<P>,
    /// The goals found so far, unless each path counts as a solution of its own.
    goals: Option<GoalSet<P>>,
    parallel: Option<Parallel<SearchInParallel<P, INFORMED>>>,
}

impl<P: Problem, const INFORMED: bool> Algorithm<P> for DepthFirst<P, INFORMED> {
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        self.run(cx, true)
    }

    fn run<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        one_step: bool,
    ) -> Result<Status, Error> {
        let mut warm_up = WarmUp::default();
        loop {
            // The last goal was stored without asking for its memory.
            if let Some(goals) = &mut self.goals {
                goals.reserve().map_err(Error::Stopped)?;
            }
            while self.stack.is_finished() {
                if self.begin_round(cx)? == Status::Exhausted {
                    return Ok(Status::Exhausted);
                }
            }
            let most_kept = match self.parallel {
                _ if one_step => 0,
                // Threads cannot share the transposition table, so they run only while that is paused.
                Some(parallel) if self.checks.pause_left() > 0 => match warm_up.next_nodes() {
                    Some(nodes) => nodes,
                    None => {
                        self.search_in_parallel(cx, parallel);
                        u64::MAX
                    }
                },
                _ => u64::MAX,
            };
            match self.walk(cx, most_kept) {
                End::Goal
                    if self.checks.verify_path(&mut self.stack)
                        && self.is_new_goal(&cx.problem) =>
                {
                    cx.notify(Event::Goal { id: self.stack.cursor.current as usize, meets: None });
                    return Ok(Status::Goal);
                }
                End::Full => self.make_room(&cx.problem, !O::ACTIVE)?,
                End::Failed(error) => return Err(error),
                End::Paused if one_step => return Ok(Status::Running),
                End::Goal | End::Paused => {}
            }
        }
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        (&self.stack.current().state, self.stack.current().g)
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.stack.path().expect("a goal was just found")
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        if INFORMED { self.best.path() } else { self.stack.path() }
    }
}

impl<P: Problem, const INFORMED: bool> DepthFirst<P, INFORMED> {
    /// One round with no bound and no check for cycles.
    pub(super) fn dfs(
        budget: &Budget,
        parallel: Option<Parallel<SearchInParallel<P, INFORMED>>>,
    ) -> Self {
        Self {
            stack: PathStack::new(budget.reservation()),
            deepens: false,
            round: Round {
                number: 0,
                bound: P::Cost::ZERO,
                depth_bound: u32::MAX,
                avoids_cycles: false,
            },
            last_bound: P::Cost::ZERO,
            cut_off: CutOff::NOTHING,
            best: BestPath::new(),
            checks: DuplicateChecks::new(
                false,
                TranspositionTable::new(Some(false), budget.reservation()),
            ),
            goals: None,
            parallel,
        }
    }

    /// The same with rounds. `visited` is whether to keep a transposition table, if that was chosen.
    pub(super) fn deepening(self, problem: &P, visited: Option<bool>, budget: &Budget) -> Self {
        let avoids_cycles = !problem.is_tree();
        let visited = if problem.is_tree() { Some(visited.unwrap_or(false)) } else { visited };
        Self {
            deepens: true,
            round: Round { avoids_cycles, ..self.round },
            checks: DuplicateChecks::new(
                avoids_cycles,
                TranspositionTable::new(visited, budget.reservation()),
            ),
            goals: (visited != Some(false)).then(|| GoalSet::new(budget.reservation())),
            ..self
        }
    }

    fn walk<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        most_kept: u64,
    ) -> End {
        let (pause_left, goals_to_count) = (self.checks.pause_left(), self.goals_to_count(cx));
        let filter = self.checks.filter::<INFORMED>(&cx.problem, self.round);
        let had_table = filter.transpositions.is_some();
        let most_kept = if had_table { most_kept } else { most_kept.min(pause_left) };
        let walk = Walk { filter, best: &mut self.best, floor: 0, most_kept, goals_to_count };
        let mut tally = Tally::new(cx.stats, self.cut_off);
        let end = walk.run(&mut self.stack, &mut tally, &mut cx.budget, &mut cx.observer);
        self.end_walk(cx, &tally, had_table);
        end
    }

    #[cold]
    fn search_in_parallel<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        parallel: Parallel<SearchInParallel<P, INFORMED>>,
    ) {
        let (most_kept, goals_to_count) = (self.checks.pause_left(), self.goals_to_count(cx));
        let filter = Filter { transpositions: None, ..self.checks.filter(&cx.problem, self.round) };
        let walk = Walk { filter, best: &mut self.best, floor: 0, most_kept, goals_to_count };
        let mut tally = Tally::new(cx.stats, self.cut_off);
        (parallel.run)(SharedWalk {
            walk,
            stack: &mut self.stack,
            tally: &mut tally,
            budget: &cx.budget,
            threads: parallel.threads,
        });
        self.end_walk(cx, &tally, false);
        self.checks.rebuild_path_set(&mut self.stack);
        cx.budget.check_clock_next();
    }

    fn end_walk<O>(&mut self, cx: &mut Context<P, O>, tally: &Tally<P::Cost>, had_table: bool) {
        (cx.stats, self.cut_off) = (tally.stats, tally.cut_off);
        cx.goals_to_count -= tally.goals;
        self.checks.end_walk(&mut self.stack, tally, had_table);
    }

    /// A later round finds the goals of earlier ones again, so only DFS can count them as it goes.
    fn goals_to_count<O: Observer<P::State, P::Cost>>(&self, cx: &Context<P, O>) -> u64 {
        if self.deepens || O::ACTIVE { 0 } else { cx.goals_to_count }
    }

    #[cold]
    fn make_room(&mut self, problem: &P, may_skip_checks: bool) -> Result<(), Error> {
        if self.stack.cursor.len >= self.stack.capacity && self.checks.verify_path(&mut self.stack)
        {
            let in_path_set = if self.round.avoids_cycles { PathSet::BYTES_PER_NODE } else { 0 };
            // A search that ends copies a path out, and IDA* keeps its best one too.
            self.stack
                .grow(problem, in_path_set, 1 + usize::from(INFORMED))
                .map_err(Error::Stopped)?;
        }
        self.checks.make_room(problem, may_skip_checks).map_err(Error::Stopped)
    }

    #[cold]
    fn begin_round<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        let estimate = |problem: &P, state: &P::State| {
            if INFORMED { problem.estimate(state) } else { Some(P::Cost::ZERO) }
        };
        if self.round.number == 0 {
            for h in cx.starts.iter().filter_map(|start| estimate(&cx.problem, start)) {
                self.cut_off.add(add(P::Cost::ZERO, h)?);
            }
        }
        // If the bound cut nothing off, the last round saw everything.
        let Some(bound) = self.cut_off.lowest else {
            return if self.cut_off.has_overflowed {
                Err(Error::CostOverflow)
            } else {
                Ok(Status::Exhausted)
            };
        };
        self.cut_off.forget_lowest();
        self.last_bound = std::mem::replace(&mut self.round.bound, bound);
        if self.deepens {
            self.round.depth_bound = self.round.number as u32;
            cx.notify(Event::Deepen {
                bound: if INFORMED { bound.to_f64() } else { self.round.number as f64 },
            });
        }
        self.round.number += 1;
        let mut starts = Vec::new();
        for state in cx.starts.clone() {
            let fate = match estimate(&cx.problem, &state) {
                None => Fate::DeadEnd,
                Some(h) if is_cheaper(bound, h) => {
                    self.cut_off.add(h);
                    Fate::BeyondBound
                }
                Some(h) => {
                    let id = starts.len();
                    starts.push(StackNode {
                        state: state.clone(),
                        g: P::Cost::ZERO,
                        h,
                        parent: NO_PARENT,
                        sibling: id as Id + 1,
                    });
                    Fate::Added { id, rank: Rank::stacked(0, id), improves: None }
                }
            };
            cx.notify_generated(None, &state, P::Cost::ZERO, fate);
        }
        cx.stats.record_sizes(starts.len(), starts.len());
        self.stack.restart(starts);
        Ok(Status::Running)
    }

    /// Whether the goal at the end of the path is yet to be reported. Every round finds the goals
    /// of earlier rounds again.
    fn is_new_goal(&mut self, problem: &P) -> bool {
        match &mut self.goals {
            Some(goals) => goals.insert(problem, &self.stack.current().state),
            // Each path is a solution, and is new if the bound of the round before cut it off.
            None if self.round.number == 1 => true,
            None if !INFORMED => self.stack.cursor.depth == self.round.depth_bound,
            None => self.stack.path_ids().into_iter().any(|id| {
                let node = &self.stack.nodes[id as usize];
                add(node.g, node.h).is_ok_and(|f| is_cheaper(self.last_bound, f))
            }),
        }
    }
}
