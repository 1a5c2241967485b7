//! One puzzle under one strategy.

use search::{Cost, Labelled, Outcome, Path, Problem, Search, Stats, Strategy};

use super::action::{Action, Output};
use crate::audit::Audit;
use crate::error::Error;
use crate::response::{Answer, Count, Route, Solution, Verdict, Work};
use crate::settings::Settings;
use crate::show::Show;
use crate::solver::SolutionSink;

/// Lets a search use threads, if its puzzle allows that.
pub(super) type WithThreads<P> = fn(Search<&P>, usize) -> Search<&P>;

/// Every search gets labels of this one type, so that its engines are compiled only once for a puzzle.
pub(super) type Label<'a, S> = &'a dyn Fn(&S, Option<&S>) -> String;
pub(super) type LabelledSearch<'a, P> =
    Search<&'a P, Labelled<(), Label<'a, <P as Problem>::State>>>;

pub(super) struct Run<'a, P: Problem> {
    pub(super) problem: &'a P,
    pub(super) start: P::State,
    pub(super) show: &'a dyn Show<P::State>,
    pub(super) label: Label<'a, P::State>,
    pub(super) settings: &'a Settings,
    pub(super) strategy: Strategy,
    pub(super) is_admissible: bool,
    pub(super) with_threads: WithThreads<P>,
}

impl<'a, P: Problem> Run<'a, P> {
    pub(super) fn respond(
        &self,
        action: Action<'_>,
        known: Option<Verdict>,
    ) -> Result<Output, Error> {
        let (strategy, show) = (self.strategy, self.show);
        let has_paths = self.settings.paths.is_some();
        let response = match (action, known) {
            (Action::Solve, Some(verdict)) => Ok(Output::Answer(Answer::unsolved(verdict))),
            (Action::SolveAll(_) | Action::Count { .. }, Some(verdict)) => {
                Ok(Output::Count(Count { verdict, ..Count::new(0, true, None) }))
            }
            (Action::Solve, None) if strategy.is_anytime() => self.optimise().map(Output::Answer),
            (Action::SolveAll(sink), None) if has_paths => self.list_paths(sink).map(Output::Count),
            (Action::Count { limit }, None) if has_paths => {
                return self.count_paths(limit).map(Output::Count);
            }
            (Action::Solve, None) => self.solve().map(Output::Answer),
            (Action::SolveAll(sink), None) => self.solve_all(sink).map(Output::Count),
            (Action::Count { limit }, None) => self.count(limit).map(Output::Count),
            (Action::Applies, _) => Ok(Output::Applies(self.search().step().is_ok())),
            (Action::Record { steps }, known) => {
                self.record(steps, known).map(|recording| Output::Recording(Box::new(recording)))
            }
            (Action::Stream { steps, out }, known) => {
                return self.stream(steps, known, out).map(Output::Streamed);
            }
            (Action::Grade { order }, _) => self.grade(order).map(Output::Grade),
            (Action::Explore, _) => self.explore().map(Output::Exploration),
            (Action::Draw, _) => {
                let picture = show.picture().map(|picture| picture.with(show.shapes(&self.start)));
                Ok(Output::Picture(picture))
            }
            (Action::Audit, _) => self.audit().map(|audit| Output::Audit(Box::new(audit))),
        };
        response.map_err(|error| Error::Search { strategy, error })
    }

    pub(super) fn search(&self) -> LabelledSearch<'a, P> {
        (self.with_threads)(self.unlabelled_search(), self.settings.threads).labels(self.label)
    }

    pub(super) fn unlabelled_search(&self) -> Search<&'a P> {
        Search::over(self.problem, self.start.clone())
            .strategy(self.strategy)
            .conventions(self.settings.conventions)
            .limits(self.settings.limits.clone())
    }

    fn audit(&self) -> Result<Audit, search::Error> {
        let Self { problem, start, .. } = self;
        let audit = search::audit(*problem, start.clone(), self.settings.limits.clone())?;
        let is_zero_at_start = problem.heuristic(start).to_f64() == 0.0 && !problem.is_goal(start);
        Ok(Audit::new(&audit, is_zero_at_start, self.show))
    }

    fn solve(&self) -> Result<Answer, search::Error> {
        let report = self.search().run()?;
        let answer = match report.outcome {
            Outcome::Solved(path) => Answer::solved(self.solution(&path), None),
            Outcome::Exhausted => Answer::unsolved(Verdict::Unsolvable(None)),
            Outcome::Stopped { why, .. } => {
                Answer::unsolved(Verdict::stopped_under(Some(self.strategy), why))
            }
        };
        Ok(Answer { work: Work { stats: report.stats, ..Work::default() }, ..answer })
    }

    fn solve_all(&self, sink: SolutionSink<'_>) -> Result<Count, search::Error> {
        let (mut search, goals) = (self.search(), self.goal_count());
        let (mut found, mut complete, mut stopped) = (0, true, None);
        for path in search.solutions() {
            let path = match path {
                Ok(path) => path,
                Err(search::Error::Stopped(why)) => {
                    (complete, stopped) = (false, Some(why));
                    break;
                }
                Err(error) => return Err(error),
            };
            found += 1;
            if sink(self.solution(&path)).is_break() || Some(found) == goals {
                complete = Some(found) == goals;
                break;
            }
        }
        Ok(self.counted(found.into(), complete, stopped, search.stats()))
    }

    fn count(&self, limit: Option<u64>) -> Result<Count, search::Error> {
        let (mut search, goals) = (self.search(), self.goal_count());
        let count = search.count([limit, goals].into_iter().flatten().min())?;
        let complete = count.complete || Some(count.found) == goals;
        Ok(self.counted(count.found.into(), complete, count.stopped, search.stats()))
    }

    /// The number of goals, if the puzzle lists them. A search for all can then stop at the last.
    fn goal_count(&self) -> Option<u64> {
        if self.settings.counts_each_path() {
            return None;
        }
        self.problem.goal_states().map(|goals| goals.len() as u64)
    }

    pub(super) fn counted(
        &self,
        found: u128,
        complete: bool,
        stop: Option<search::Stop>,
        stats: Stats,
    ) -> Count {
        let mut count = Count::new(found, complete, None);
        count.work.stats = stats;
        if let Some(why) = stop {
            count.verdict = Verdict::stopped_under(Some(self.strategy), why);
        }
        count
    }

    pub(super) fn solution(&self, path: &Path<P::State, P::Cost>) -> Solution {
        if let Some(grid) = self.show.goal_grid(path.end()) {
            return Solution::Grid(grid);
        }
        Solution::Route(Route::of(
            path.states(),
            path.cost().to_f64(),
            self.show,
            self.settings.drawings,
        ))
    }
}
