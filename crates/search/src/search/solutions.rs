//! Going past the first solution: listing, counting, and walking over all states.

use super::Search;
use crate::conventions::{Conventions, Visited};
use crate::engine::{Engine, Goals, Status};
use crate::error::Error;
use crate::event::Observer;
use crate::outcome::Count;
use crate::path::PathOf;
use crate::problem::Problem;
use crate::strategy::Strategy;

impl<P: Problem, O: Observer<P::State, P::Cost>> Search<P, O> {
    /// The remaining solutions, found as they are asked for: one path for each goal state.
    ///
    /// If a limit cuts the search short, the last item is [`Error::Stopped`].
    pub fn solutions(&mut self) -> impl Iterator<Item = Result<PathOf<P>, Error>> {
        self.each_goal(Engine::goal_path)
    }

    /// As [`solutions`](Search::solutions), but only each goal and its cost, which saves building
    /// the paths.
    pub fn goals(&mut self) -> impl Iterator<Item = Result<(P::State, P::Cost), Error>> {
        self.each_goal(|engine| {
            let (state, cost) = engine.goal();
            (state.clone(), cost)
        })
    }

    /// Counts the remaining solutions, up to `limit` if there is one.
    ///
    /// # Errors
    /// As for [`run`](Search::run).
    pub fn count(&mut self, limit: Option<u64>) -> Result<Count, Error> {
        let mut count = Count { found: 0, complete: false, stopped: None };
        while limit != Some(count.found) && !count.complete && count.stopped.is_none() {
            // The engine need only pause at the last goal that is wanted.
            let before_last = limit.unwrap_or(u64::MAX) - count.found - 1;
            self.cx.goals_to_count = before_last;
            let next = self.each_goal(|_| ()).next();
            count.found += before_last - std::mem::take(&mut self.cx.goals_to_count);
            match next {
                Some(Ok(())) => count.found += 1,
                Some(Err(Error::Stopped(why))) => count.stopped = Some(why),
                Some(Err(error)) => return Err(error),
                None => count.complete = true,
            }
        }
        Ok(count)
    }

    /// Walks over every reachable state, nearest first, with its distance from the starts. Goals
    /// get no special treatment.
    ///
    /// The distance is the lowest cost. If [`Strategy::Bfs`] was chosen it is the cost of a path
    /// with the fewest moves, which is faster to find, and the same when all moves cost alike. If a
    /// limit cuts the walk short, the last item is [`Error::Stopped`].
    ///
    /// ```
    /// use search::{Search, from_fn};
    ///
    /// let clock = from_fn(|&hour: &u8| [((hour + 4) % 12, 1)], |_| false);
    /// let hours: Result<Vec<_>, _> = Search::over(clock, 0).reachable().collect();
    /// assert_eq!(hours?, [(0, 0), (4, 1), (8, 2)]);
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn reachable(self) -> impl Iterator<Item = Result<(P::State, P::Cost), Error>> {
        let is_bfs = self.strategy == Strategy::Bfs;
        let mut walk = self.strategy(if is_bfs { Strategy::Bfs } else { Strategy::UniformCost });
        let visited = walk
            .cx
            .conventions
            .visited
            .filter(|&chosen| matches!(chosen, Visited::On | Visited::Off));
        walk.cx.conventions = Conventions { visited, ..Conventions::default() };
        walk.cx.goals = Goals::EveryState;
        until_error(move || walk.goals().next())
    }

    fn each_goal<T>(
        &mut self,
        read: impl Fn(&Engine<P>) -> T,
    ) -> impl Iterator<Item = Result<T, Error>> {
        if self.cx.goals == Goals::Best {
            self.cx.goals = Goals::All;
        }
        until_error(move || match self.run_engine(false) {
            _ if self.strategy.is_anytime() => Some(Err(Error::OneSolutionOnly)),
            Ok(Status::Goal) => Some(Ok(read(self.engine()))),
            Ok(Status::Running | Status::Improved | Status::Exhausted) => None,
            Err(error) => Some(Err(error)),
        })
    }
}

/// The items that `next` gives, up to and including the first error.
pub(super) fn until_error<T>(
    mut next: impl FnMut() -> Option<Result<T, Error>>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut failed = false;
    std::iter::from_fn(move || {
        let item = if failed { None } else { next() }?;
        failed = item.is_err();
        Some(item)
    })
}
