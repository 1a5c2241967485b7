//! Searching a puzzle that can fail with an error of its own.

use super::Search;
use crate::error::Error;
use crate::event::Observer;
use crate::fallible::{Fallible, TryError};
use crate::outcome::Report;
use crate::problem::Problem;

type ReportOf<P> = Report<<P as Problem>::State, <P as Problem>::Cost>;

impl<P: Fallible, O: Observer<P::State, P::Cost>> Search<P, O> {
    /// As [`run`](Search::run), with the problem's own error if it fails. See
    /// [`try_from_fn`](crate::try_from_fn) for an example.
    ///
    /// # Errors
    /// The problem's, or those of `run`.
    pub fn try_run(&mut self) -> Result<ReportOf<P>, TryError<P::Error>> {
        self.try_with(Self::run)
    }

    /// Asks any other question, and gives the problem's own error if it fails.
    ///
    /// ```
    /// use search::{Search, TryError, try_from_fn};
    ///
    /// let halve = |&n: &u32| if n % 2 == 0 { Ok([n / 2]) } else { Err(n) };
    /// let mut search = Search::over(try_from_fn(halve, |&n| n == 1), 12);
    /// assert_eq!(search.try_with(Search::count_paths), Err(TryError::Problem(3)));
    /// ```
    ///
    /// # Errors
    /// The problem's, or those of `question`.
    pub fn try_with<T>(
        &mut self,
        question: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, TryError<P::Error>> {
        question(self).map_err(|error| match self.problem().take_error() {
            Some(own) => TryError::Problem(own),
            None => TryError::Search(error),
        })
    }
}
