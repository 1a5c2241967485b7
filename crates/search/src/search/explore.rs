//! Measuring a whole state space.

use super::Search;
use super::solutions::until_error;
use crate::engine::Layers;
use crate::error::Error;
use crate::event::Observer;
use crate::problem::Problem;

impl<P: Problem, O: Observer<P::State, P::Cost>> Search<P, O> {
    /// The number of states that are 0, 1, 2 and so on moves from the starts, each as soon as it is
    /// known. Costs and goals play no part. If a limit cuts it short, the last item is [`Error::Stopped`].
    ///
    /// ```
    /// use search::{Extended, Search, from_fn_mut};
    ///
    /// let flips = |&bits: &u8| (0..4).map(move |bit| bits ^ 1 << bit);
    /// let cube = Extended::new(from_fn_mut(flips, |_| false)).reversible();
    /// let layers: Result<Vec<u64>, _> = Search::over(cube, 0).explore().collect();
    /// assert_eq!(layers?, [1, 4, 6, 4, 1]);
    /// # Ok::<(), search::Error>(())
    /// ```
    ///
    /// | if the puzzle has | it keeps |
    /// | --- | --- |
    /// | [`numbered_state`](Problem::numbered_state) | two bits for each state, and uses [`threads`](Search::threads) |
    /// | [`number`](Problem::number) alone | a bit for each state, and the states that wait |
    /// | [`is_reversible`](Problem::is_reversible) | the newest three layers |
    /// | none of these | every state |
    pub fn explore(&mut self) -> impl Iterator<Item = Result<u64, Error>> {
        self.restart();
        let mut layers = Layers::new();
        until_error(move || match layers.next_layer(&mut self.cx, self.threads.layers) {
            Ok(0) => None,
            result => Some(result),
        })
    }
}
