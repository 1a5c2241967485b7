//! How a store grows within its memory reservation.

use super::Store;
use super::id::Id;
use super::parents::Parents;
use super::visited::{Duplicates, VisitedSet};
use crate::memory::{Reservation, allocated_bytes, next_capacity};
use crate::outcome::Stop;
use crate::problem::Problem;

impl<P: Problem, L: Parents<P::Cost>> Store<P, L> {
    /// Gives back the part of the reservation that is for nodes not yet stored.
    pub(crate) fn release_spare_capacity(&mut self) -> Result<(), Stop> {
        let nodes = size_of_val(&self.states[..]) + self.heap_bytes + self.parents.bytes();
        self.memory.resize(nodes + self.visited.bytes_for(self.len()))?;
        (self.capacity, self.heap_capacity) = (self.len(), self.heap_bytes);
        Ok(())
    }

    /// Frees the visited set of a store to which nothing more will be added.
    pub(crate) fn drop_visited(&mut self) -> Result<(), Stop> {
        self.visited = VisitedSet::new(Duplicates::Keep);
        self.release_spare_capacity()
    }

    /// The bytes of a path to the newest node. A search that ends copies a path out, and in a deep
    /// search that is a good part of the store.
    fn path_bytes(&self, problem: &P) -> usize {
        let path = self.ancestry((self.len() as Id).checked_sub(1));
        path.map(|id| size_of::<P::State>() + allocated_bytes(problem, self.state(id))).sum()
    }

    /// Makes room for at least `nodes` more, as far as the memory limit allows.
    #[cold]
    pub(crate) fn grow(&mut self, problem: &P, nodes: usize) -> Result<(), Stop> {
        self.grow_by_at_most(problem, nodes, usize::MAX)
    }

    /// As [`grow`](Self::grow), but it takes at most this many more bytes.
    #[cold]
    pub(crate) fn grow_by_at_most(
        &mut self,
        problem: &P,
        nodes: usize,
        bytes: usize,
    ) -> Result<(), Stop> {
        let available = self.memory.available().min(self.memory.bytes().saturating_add(bytes));
        let plan = self.plan_growth(problem, nodes, available, 0)?;
        self.memory.resize(plan.bytes)?;
        self.allocate(&plan)
    }

    /// The bytes that the memory limit has left.
    pub(crate) fn free_bytes(&self) -> usize {
        self.memory.available().saturating_sub(self.memory.bytes())
    }

    /// As [`grow`](Self::grow), together with a structure that grows in proportion to the store,
    /// such as a frontier. That structure uses `other_bytes` now. Its reservation, `other`, is resized
    /// to match the store's new capacity, so that neither takes memory that the other will need.
    #[cold]
    pub(crate) fn grow_with(
        &mut self,
        problem: &P,
        nodes: usize,
        other: &mut Reservation,
        other_bytes: usize,
    ) -> Result<(), Stop> {
        let available = self.memory.available_with(other);
        let plan = self.plan_growth(problem, nodes, available, other_bytes)?;
        let other_bytes = self.extrapolate(other_bytes, plan.capacity);
        // Only the sum is known to fit, so whichever shrinks must do so first.
        other.shrink_to(other_bytes);
        self.memory.resize(plan.bytes - other_bytes)?;
        other.resize(other_bytes)?;
        self.allocate(&plan)
    }

    /// What `bytes` will be at `capacity` nodes, if each node adds as much as those so far did.
    fn extrapolate(&self, bytes: usize, capacity: usize) -> usize {
        (bytes as f64 * capacity as f64 / self.len().max(1) as f64) as usize
    }

    /// Chooses the next capacity, such that the store and the extrapolated `other_bytes` fit in
    /// `available`. Before the first node, it also chooses the kind of visited set.
    fn plan_growth(
        &mut self,
        problem: &P,
        nodes: usize,
        available: usize,
        other_bytes: usize,
    ) -> Result<GrowthPlan, Stop> {
        let len = self.len();
        if len == 0 {
            // An array that takes nearly everything would leave no room for the nodes themselves.
            self.visited.prefer_dense(problem, |bytes| bytes <= available - available / 8);
        }
        let variable_bytes =
            self.heap_bytes + self.parents.bytes() + self.path_bytes(problem) + other_bytes;
        let bytes_for = |capacity: usize, visited_capacity: usize| {
            capacity
                .saturating_mul(size_of::<P::State>())
                .saturating_add(self.extrapolate(variable_bytes, capacity))
                .saturating_add(self.visited.bytes_for(visited_capacity))
        };
        let fits = |capacity| bytes_for(capacity, capacity) <= available;
        let affordable = |wanted: usize| largest_that_fits(len, wanted.min(Id::MAX as usize), fits);

        let needed = len + nodes;
        let capacity = affordable(next_capacity(len, nodes));
        // Growing takes time in proportion to the store, so a gain below 1/128 is refused.
        if capacity < needed.max(len + len / 128) {
            return Err(Stop::MemoryLimit);
        }
        // A hash table is filled before it grows, and then doubles if the nodes to fill it fit too.
        let visited_capacity = match self.visited.capacity() {
            Some(present) if present < needed => affordable((present * 2).max(capacity).max(48)),
            Some(present) => present,
            None => capacity,
        };
        let capacity = capacity.min(visited_capacity);
        Ok(GrowthPlan { capacity, visited_capacity, bytes: bytes_for(capacity, visited_capacity) })
    }

    fn allocate(&mut self, plan: &GrowthPlan) -> Result<(), Stop> {
        let extra = plan.capacity - self.len();
        self.states.try_reserve_exact(extra).map_err(|_| Stop::MemoryLimit)?;
        self.parents.try_reserve(extra).map_err(|_| Stop::MemoryLimit)?;
        self.visited.reserve(&self.states, plan.visited_capacity)?;
        self.capacity = plan.capacity;
        self.heap_capacity = self.extrapolate(self.heap_bytes, plan.capacity);
        Ok(())
    }
}

/// The capacities of a store after it has grown, in nodes.
struct GrowthPlan {
    capacity: usize,
    visited_capacity: usize,
    /// What the store and the structure that grows with it then need together.
    bytes: usize,
}

/// Binary search for the largest number up to `high` that `fits`. If none above `low` does, `low`.
fn largest_that_fits(mut low: usize, mut high: usize, fits: impl Fn(usize) -> bool) -> usize {
    if fits(high) {
        return high;
    }
    while low + 1 < high {
        let middle = low.midpoint(high);
        if fits(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
