//! The true cost from each state to a goal, by Dijkstra's algorithm backwards from the goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::StateGraph;
use super::report::Overestimate;
use crate::budget::Budget;
use crate::cost::{Cost, is_surely_cheaper};
use crate::error::Error;
use crate::memory::{Reservation, next_capacity};
use crate::problem::Problem;
use crate::store::Id;

/// Gives each state that leads to a goal its distance, for as long as `check` allows. The first
/// state whose h is too high goes to `nearest`.
pub(super) fn search<P: Problem>(
    graph: &mut StateGraph<P>,
    budget: &Budget,
    check: &mut impl FnMut() -> Result<(), Error>,
    nearest: &mut Option<Overestimate<P::State, P::Cost>>,
) -> Result<(), Error> {
    graph.end_walk().map_err(Error::Stopped)?;
    let mut queue = Queue { heap: BinaryHeap::new(), memory: budget.reservation() };
    for (id, vertex) in (0..).zip(&graph.vertices) {
        if let Some(distance) = vertex.distance {
            queue.push(distance, id)?;
        }
    }
    while let Some(Reverse((rank, id))) = queue.heap.pop() {
        check()?;
        let vertex = graph.vertices[id as usize];
        let Some(cost) = vertex.distance.filter(|cost| cost.rank() == rank) else { continue };
        if nearest.is_none() && (vertex.is_dead_end || is_surely_cheaper(cost, vertex.h)) {
            let (state, path) = (graph.state(id).clone(), graph.path(id));
            *nearest = Some(Overestimate {
                state,
                h: vertex.h,
                is_dead_end: vertex.is_dead_end,
                cost,
                path,
            });
        }
        for step in graph.moves.ending_at(vertex) {
            // A cost that overflows is higher than any h.
            let Some(through) = cost.checked_add(step.cost) else { continue };
            let distance = &mut graph.vertices[step.from as usize].distance;
            if distance.is_none_or(|known| through < known) {
                *distance = Some(through);
                queue.push(through, step.from)?;
            }
        }
    }
    Ok(())
}

/// States by the rank of their distance, nearest first.
struct Queue {
    heap: BinaryHeap<Reverse<(u64, Id)>>,
    memory: Reservation,
}

impl Queue {
    fn push(&mut self, distance: impl Cost, id: Id) -> Result<(), Error> {
        if self.heap.len() == self.heap.capacity() {
            let capacity = next_capacity(self.heap.len(), 1);
            self.memory.resize(capacity * size_of::<(u64, Id)>()).map_err(Error::Stopped)?;
            self.heap.reserve_exact(capacity - self.heap.len());
        }
        self.heap.push(Reverse((distance.rank(), id)));
        Ok(())
    }
}
