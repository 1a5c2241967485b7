//! The reachable states and the moves between them. Each move is tested for consistency as it is
//! added, so that the limits on the walk cover that work too.

use super::report::Inconsistency;
use crate::budget::Budget;
use crate::cost::{Cost, add, is_surely_cheaper};
use crate::error::Error;
use crate::memory::Reservation;
use crate::outcome::Stop;
use crate::problem::Problem;
use crate::store::{Duplicates, Id, LevelOrder, Marked, Store};

pub(super) struct StateGraph<P: Problem> {
    pub(super) problem: P,
    store: Store<P, LevelOrder<P::Cost>>,
    /// One for each state of the store.
    pub(super) vertices: Vec<Vertex<P::Cost>>,
    pub(super) moves: Moves<P::Cost>,
    /// The goal with the lowest h above 0.
    inconsistent_goal: Option<Id>,
    /// Of the moves across which h falls too far, the one that begins at the lowest h, and its end.
    inconsistent_move: Option<(Move<P::Cost>, Id)>,
    /// How many moves fit in `moves_memory`.
    moves_capacity: usize,
    moves_memory: Reservation,
    vertices_memory: Reservation,
}

/// What is known about a state.
#[derive(Clone, Copy)]
pub(super) struct Vertex<C> {
    pub(super) h: C,
    /// Whether the heuristic says that it leads to no goal. Its h is then 0.
    pub(super) is_dead_end: bool,
    /// The cost of the cheapest known path to a goal. After the walk, only goals have one.
    pub(super) distance: Option<C>,
    /// The head of the list of the moves that end here.
    last_move: Id,
}

#[derive(Clone, Copy)]
pub(super) struct Move<C> {
    pub(super) from: Id,
    pub(super) cost: C,
    /// The move before it that ends at the same state.
    earlier: Id,
}

/// Ends a list of moves. No move has this index.
const NO_MOVE: Id = Id::MAX;

/// All moves, in a linked list for each state at which they end. That needs no sorting afterwards,
/// which could not be interrupted.
pub(super) struct Moves<C>(Vec<Move<C>>);

impl<C: Cost> Moves<C> {
    /// The moves that end at a state, latest first.
    pub(super) fn ending_at(&self, vertex: Vertex<C>) -> impl Iterator<Item = Move<C>> {
        let get = |index: Id| self.0.get(index as usize).copied();
        std::iter::successors(get(vertex.last_move), move |step| get(step.earlier))
    }
}

impl<P: Problem> StateGraph<P> {
    pub(super) fn new(problem: P, budget: &Budget) -> Self {
        Self {
            problem,
            store: Store::new(Duplicates::Locate, budget.reservation()),
            vertices: Vec::new(),
            moves: Moves(Vec::new()),
            inconsistent_goal: None,
            inconsistent_move: None,
            moves_capacity: 0,
            moves_memory: budget.reservation(),
            vertices_memory: budget.reservation(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.store.len()
    }

    pub(super) fn state(&self, id: Id) -> &P::State {
        self.store.state(id)
    }

    /// The states from the start to this one.
    pub(super) fn path(&self, id: Id) -> Vec<P::State> {
        self.store.path(id).into_states()
    }

    /// Adds all the states and moves that can be reached from `start`, breadth first.
    pub(super) fn explore(&mut self, start: P::State, budget: &mut Budget) -> Result<(), Error> {
        let mut children = vec![(start, P::Cost::ZERO)];
        let mut parent = None;
        for next in 0.. {
            self.make_room(children.len()).map_err(Error::Stopped)?;
            for (child, _) in &children {
                self.store.prefetch_key(&self.problem, child);
            }
            for (child, cost) in children.drain(..) {
                let to = self.add_state(parent, child)?;
                if let Some(from) = parent {
                    self.add_move(from, to, add(P::Cost::ZERO, cost)?);
                }
            }
            if next as usize == self.store.len() {
                break;
            }
            budget.check(next.into()).map_err(Error::Stopped)?;
            parent = Some(next);
            self.problem
                .expand(self.store.state(next), &mut |child, cost| children.push((child, cost)));
            // An expansion that was cancelled may have left children out.
            if budget.is_cancelled() {
                return Err(Error::Stopped(Stop::Cancelled));
            }
        }
        Ok(())
    }

    /// Frees what only the walk needed, so that the rest can run after a memory limit.
    pub(super) fn end_walk(&mut self) -> Result<(), Stop> {
        self.moves_memory.shrink_to(size_of_val(&self.moves.0[..]));
        self.vertices_memory.shrink_to(size_of_val(&self.vertices[..]));
        self.store.drop_visited()
    }

    pub(super) fn smallest_inconsistency(&self) -> Option<Inconsistency<P::State, P::Cost>> {
        let zero = P::Cost::ZERO;
        let at_goal = self.inconsistent_goal.map(|goal| (goal, goal, zero, zero));
        let at_move =
            self.inconsistent_move.map(|(step, to)| (step.from, to, step.cost, self.h(to)));
        let faults = [at_goal, at_move].into_iter().flatten();
        let (from, to, cost, child_h) = faults.min_by_key(|&(from, ..)| self.h(from).rank())?;
        Some(self.inconsistency(from, to, cost, child_h))
    }

    /// A goal that is called a dead end, or a move from a dead end to a state that is not called one and
    /// leads to a goal. The graph must have its distances.
    pub(super) fn false_dead_end(&self) -> Option<Inconsistency<P::State, P::Cost>> {
        let zero = P::Cost::ZERO;
        let mut leading_to_goals =
            (0..).zip(&self.vertices).filter(|(_, vertex)| vertex.distance.is_some());
        leading_to_goals.find_map(|(to, &vertex)| {
            if vertex.is_dead_end {
                let is_goal = self.problem.is_goal(self.state(to));
                return is_goal.then(|| self.inconsistency(to, to, zero, zero));
            }
            let mut moves = self.moves.ending_at(vertex);
            let step = moves.find(|step| self.vertices[step.from as usize].is_dead_end)?;
            Some(self.inconsistency(step.from, to, step.cost, vertex.h))
        })
    }

    fn inconsistency(
        &self,
        from: Id,
        to: Id,
        cost: P::Cost,
        child_h: P::Cost,
    ) -> Inconsistency<P::State, P::Cost> {
        let [state, child] = [from, to].map(|id| self.state(id).clone());
        let Vertex { h, is_dead_end, .. } = self.vertices[from as usize];
        Inconsistency { state, h, is_dead_end, child, child_h, cost, path: self.path(from) }
    }

    fn h(&self, id: Id) -> P::Cost {
        self.vertices[id as usize].h
    }

    /// Reserves memory for this many more moves, and as many states.
    fn make_room(&mut self, children: usize) -> Result<(), Stop> {
        let moves = self.moves.0.len() + children;
        if moves <= self.moves_capacity && self.store.has_room_for(children) {
            return Ok(());
        }
        // The states may have reserved all the memory that was left. They give back what is spare,
        // and grow again once the moves have their part.
        let vertices_bytes = size_of_val(&self.vertices[..]);
        self.store.release_spare_capacity()?;
        self.vertices_memory.shrink_to(vertices_bytes);
        let capacity = moves + moves / 32;
        if capacity >= NO_MOVE as usize {
            return Err(Stop::MemoryLimit);
        }
        self.moves_memory.resize(capacity * size_of::<Move<P::Cost>>())?;
        self.moves_capacity = capacity;
        self.store.grow_with(&self.problem, children, &mut self.vertices_memory, vertices_bytes)
    }

    /// Stores the state if it is new, and gives its id.
    fn add_state(&mut self, parent: Option<Id>, state: P::State) -> Result<Id, Error> {
        let zero = P::Cost::ZERO;
        let key = self.store.prefetch_key(&self.problem, &state);
        let Marked::New(id) = self.store.mark_visited(&state, key, zero)? else {
            return Ok(self.store.find(&self.problem, &state).expect("a seen state is stored"));
        };
        let estimate = self.problem.estimate(&state);
        let (h, is_dead_end) = (add(zero, estimate.unwrap_or(zero))?, estimate.is_none());
        let is_goal = self.problem.is_goal(&state);
        if is_goal
            && is_surely_cheaper(zero, h)
            && self.inconsistent_goal.is_none_or(|goal| h < self.h(goal))
        {
            self.inconsistent_goal = Some(id);
        }
        self.vertices.push(Vertex {
            h,
            is_dead_end,
            distance: is_goal.then_some(zero),
            last_move: NO_MOVE,
        });
        self.store.push(&self.problem, state, parent, zero);
        Ok(id)
    }

    fn add_move(&mut self, from: Id, to: Id, cost: P::Cost) {
        let index = self.moves.0.len() as Id;
        let earlier = std::mem::replace(&mut self.vertices[to as usize].last_move, index);
        let step = Move { from, cost, earlier };
        self.moves.0.push(step);
        // A sum that overflows is higher than any h.
        let h = self.h(from);
        if !self.vertices[to as usize].is_dead_end
            && cost.checked_add(self.h(to)).is_some_and(|sum| is_surely_cheaper(sum, h))
            && self.inconsistent_move.is_none_or(|(lowest, _)| h < self.h(lowest.from))
        {
            self.inconsistent_move = Some((step, to));
        }
    }
}
