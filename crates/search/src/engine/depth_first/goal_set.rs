//! The goals that iterative deepening has reported, so that later rounds do not repeat them.

use hashbrown::HashSet;

use crate::memory::{Reservation, allocated_bytes};
use crate::outcome::Stop;
use crate::problem::Problem;

pub(super) struct GoalSet<P: Problem> {
    goals: HashSet<P::State>,
    /// The size that the reservation must have before the search goes on.
    needed_bytes: usize,
    memory: Reservation,
}

impl<P: Problem> GoalSet<P> {
    pub(super) fn new(memory: Reservation) -> Self {
        Self { goals: HashSet::new(), needed_bytes: 0, memory }
    }

    /// Adds a goal, and says whether it was new. This cannot fail, so that a memory limit never
    /// hides a goal that was found. Call [`reserve`](Self::reserve) before adding another.
    pub(super) fn insert(&mut self, problem: &P, goal: &P::State) -> bool {
        let is_new = self.goals.insert(goal.clone());
        if is_new && self.goals.len().is_power_of_two() {
            // Enough until there are twice as many: the table doubles once on the way, and the old
            // one is there too while it does.
            let owned = 2 * self.goals.len() * allocated_bytes(problem, goal);
            self.needed_bytes = 3 * self.goals.allocation_size() + owned;
        }
        is_new
    }

    /// Reserves the memory for the goals to come.
    #[cold]
    pub(super) fn reserve(&mut self) -> Result<(), Stop> {
        self.memory.resize(self.needed_bytes)
    }
}
