//! Following a course's conventions.

use super::Search;
use crate::conventions::Conventions;
use crate::event::Observer;
use crate::guarantee;
use crate::labels::Labelled;
use crate::problem::Problem;

impl<P: Problem, O: Observer<P::State, P::Cost>> Search<P, O> {
    /// Follows these conventions. If their `visited` is `None`, an earlier [`visited`](Search::visited)
    /// stays. The questions about paths and the walks over all states ignore them.
    pub fn conventions(mut self, conventions: Conventions) -> Self {
        let visited = conventions.visited.or(self.cx.conventions.visited);
        self.cx.conventions = Conventions { visited, ..conventions };
        self.reset()
    }

    /// Names each state, for the [`Conventions`] that go by name. `label` also gets the parent, so that
    /// a state can be named by the move that made it. Call this after `threads` or `observe`.
    pub fn labels<F>(self, label: F) -> Search<P, Labelled<O, F>>
    where
        F: Fn(&P::State, Option<&P::State>) -> String,
    {
        self.map_observer(|observer| Labelled { observer, label })
    }

    /// The conventions in force, with this strategy's defaults filled in.
    pub fn get_conventions(&self) -> Conventions {
        let (chosen, is_tree) = (self.cx.conventions, self.cx.problem.is_tree());
        Conventions {
            goal_test: Some(chosen.goal_test_for(self.strategy)),
            visited: Some(chosen.visited_for(self.strategy, is_tree)),
            ..chosen
        }
    }

    /// The strategy's [guarantee](crate::Strategy::guarantee), as far as it holds under these conventions.
    ///
    /// ```
    /// use search::{Search, Strategy, from_fn};
    ///
    /// let search = Search::over(from_fn(|&n: &u8| [(1 - n, 1)], |_| false), 0).strategy(Strategy::Dfs);
    /// assert_eq!(search.visited(false).guarantee(), "may go round a cycle for ever; any solution");
    /// ```
    pub fn guarantee(&self) -> String {
        guarantee::under(self.cx.conventions, self.strategy, &self.cx.problem)
    }
}
