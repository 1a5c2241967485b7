//! Listing and counting paths, where other requests list and count goals.

use search::{Budget, Path, Problem, Strategy};

use super::run::{LabelledSearch, Run};
use crate::error::Error;
use crate::response::Count;
use crate::settings::Paths;
use crate::solver::SolutionSink;

impl<'a, P: Problem> Run<'a, P> {
    pub(super) fn list_paths(&self, sink: SolutionSink<'_>) -> Result<Count, search::Error> {
        self.for_each_path(|path| sink(self.solution(&path)).is_continue())
    }

    pub(super) fn count_paths(&self, limit: Option<u64>) -> Result<Count, Error> {
        let failed = |error| Error::Search { strategy: self.strategy, error };
        if self.settings.paths != Some(Paths::Cheapest) {
            let mut left = limit.unwrap_or(u64::MAX);
            let take = |_| {
                left -= 1;
                left > 0
            };
            return self.for_each_path(take).map_err(failed);
        }
        let mut search = self.search_for_paths();
        let most = limit.map(u128::from);
        let count = search.cheapest_paths().and_then(|paths| paths.count());
        let (found, complete, stop) = match (count, most) {
            (Ok(found), Some(most)) if found > most => (most, false, None),
            (Ok(found), _) => (found, true, None),
            (Err(search::Error::CountOverflow), Some(most)) => (most, false, None),
            (Err(search::Error::Stopped(why)), _) => (0, false, Some(why)),
            (Err(search::Error::Cycle), _) => {
                let reason = "there are infinitely many cheapest paths, because they can go round a cycle \
                    that costs nothing; `solve --paths cheapest` lists those that repeat no state";
                return Err(Error::Refused(reason.into()));
            }
            (Err(error), _) => return Err(failed(error)),
        };
        Ok(self.counted(found, complete, stop, search.stats()))
    }

    fn search_for_paths(&self) -> LabelledSearch<'a, P> {
        if self.is_admissible {
            self.search()
        } else {
            self.search().strategy(Strategy::UniformCost)
        }
    }

    /// Gives `take` each path that was asked for, until it returns false.
    fn for_each_path(
        &self,
        mut take: impl FnMut(Path<P::State, P::Cost>) -> bool,
    ) -> Result<Count, search::Error> {
        // There may be more paths than could ever be listed, so each counts against the limits.
        let mut budget = Budget::new(self.settings.limits.clone());
        // This starts the clock. A limit that is already reached is reported by the next check.
        let _ = budget.check(0);
        let (mut search, mut found) = (self.search_for_paths(), 0);
        let mut list = |paths: &mut dyn Iterator<Item = Result<_, search::Error>>| {
            for path in paths {
                let path = path?;
                budget.check(found).map_err(search::Error::Stopped)?;
                found += 1;
                if !take(path) {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        let (listed, most) = match self.settings.paths {
            Some(Paths::Best(most)) => (
                list(&mut search.simple_paths().take(most.try_into().unwrap_or(usize::MAX))),
                Some(most),
            ),
            _ => (search.cheapest_paths().and_then(|paths| list(&mut paths.iter().map(Ok))), None),
        };
        let (complete, stop) = match listed {
            Ok(complete) => (complete && most != Some(found), None),
            Err(search::Error::Stopped(why)) => (false, Some(why)),
            Err(error) => return Err(error),
        };
        Ok(self.counted(found.into(), complete, stop, search.stats()))
    }
}
