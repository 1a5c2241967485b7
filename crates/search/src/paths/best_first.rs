//! A* or uniform-cost search, a node at a time, that can also keep the moves which tie.
//!
//! Nodes of equal f may be expanded in any order, so their children are stored in batches, whose
//! cache misses overlap.

use crate::cost::{Cost, add, is_cheaper, is_valid};
use crate::engine::Context;
use crate::error::Error;
use crate::frontier::{Frontier, Priority};
use crate::memory::Reservation;
use crate::problem::Problem;
use crate::store::{AnyOrder, BATCH, Duplicates, Id, Key, Store};
use crate::strategy::Strategy;

/// A state with its key, its parent, and the cost of the move from there.
type Child<P> = (<P as Problem>::State, Key, Option<Id>, <P as Problem>::Cost);

pub(super) struct BestFirst<P: Problem> {
    pub(super) store: Store<P, AnyOrder<P::Cost>>,
    frontier: Priority<P::Cost>,
    /// The children that are yet to be stored.
    children: Vec<Child<P>>,
    /// The rank of the f of the node selected last.
    f: u64,
    /// If they are kept: the moves, from one node to another, that reach it at its cost, in the
    /// order in which they were generated.
    pub(super) tight_moves: Option<Vec<(Id, Id)>>,
    /// Whether a move to a new state was skipped because its cost overflows.
    pub(super) has_overflowed: bool,
    memory: Reservation,
}

impl<P: Problem> BestFirst<P> {
    pub(super) fn new<O>(cx: &Context<P, O>, is_informed: bool) -> Result<Self, Error> {
        if P::Cost::IS_PROFIT {
            return Err(Error::CannotMaximise);
        }
        Ok(Self {
            store: Store::new(Duplicates::Improve, cx.budget.reservation()),
            frontier: Priority::new(if is_informed {
                Strategy::AStar
            } else {
                Strategy::UniformCost
            }),
            children: Vec::new(),
            f: 0,
            tight_moves: None,
            has_overflowed: false,
            memory: cx.budget.reservation(),
        })
    }

    pub(super) fn add_starts<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Error> {
        self.store.grow(&cx.problem, cx.starts.len()).map_err(Error::Stopped)?;
        for start in &cx.starts {
            let key = self.store.prefetch_key(&cx.problem, start);
            self.children.push((start.clone(), key, None, P::Cost::ZERO));
        }
        self.store_children(cx)
    }

    /// Takes a node with the lowest f, unless that is above `limit`.
    #[inline]
    pub(super) fn select<O>(
        &mut self,
        cx: &mut Context<P, O>,
        limit: Option<P::Cost>,
    ) -> Result<Option<Id>, Error> {
        let mut next = self.frontier.peek();
        if self.children.len() >= BATCH || next.is_none_or(|next| next.f() != self.f) {
            self.store_children(cx)?;
            next = self.frontier.peek();
        }
        let limit = limit.map_or(u64::MAX, |cost| cost.rank().saturating_add(P::Cost::TOLERANCE));
        let Some(next) = next.filter(|next| next.f() <= limit) else { return Ok(None) };
        self.f = next.f();
        Ok(self.frontier.pop(|_| {}))
    }

    #[inline]
    pub(super) fn expand<O>(&mut self, cx: &mut Context<P, O>, node: Id) -> Result<(), Error> {
        cx.check_limits()?;
        let before = self.children.len();
        cx.problem.expand(self.store.state(node), &mut |child, cost| {
            let key = self.store.prefetch_key(&cx.problem, &child);
            self.children.push((child, key, Some(node), cost));
        });
        cx.stats.expanded += 1;
        cx.stats.generated += (self.children.len() - before) as u64;
        Ok(())
    }

    fn store_children<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Error> {
        let Self { store, frontier, children, tight_moves, memory, .. } = self;
        if !store.has_room_for(children.len()) {
            // The moves are later copied once, into the graph of the cheapest paths.
            let moves_bytes = 2 * tight_moves.as_deref().map_or(0, size_of_val);
            let bytes = frontier.bytes() + moves_bytes;
            store.grow_with(&cx.problem, children.len(), memory, bytes).map_err(Error::Stopped)?;
        }
        store.prefetch_matches(children.iter().map(|&(_, key, ..)| key));
        for (child, key, parent, cost) in children.drain(..) {
            let parent_g = parent.map_or(P::Cost::ZERO, |parent| store.g(parent));
            let g = match add(parent_g, cost) {
                Ok(g) => g,
                Err(error) if !is_valid(cost) => return Err(error),
                Err(_) => {
                    self.has_overflowed |= !store.has_visited(&cx.problem, &child);
                    continue;
                }
            };
            let mut tie = None;
            let marked = store.mark_visited_if(&child, key, |old, old_g| {
                tie = (!is_cheaper(old_g, g)).then_some(old);
                is_cheaper(g, old_g)
            })?;
            if let Some((id, old)) = marked.ids() {
                if let Some(old) = old {
                    frontier.remove(old);
                }
                frontier.push(id, g, || cx.problem.estimate(&child))?;
                store.push(&cx.problem, child, parent, g);
                tie = Some(id);
            }
            if let (Some(moves), Some(from), Some(to)) = (&mut *tight_moves, parent, tie) {
                moves.push((from, to));
            }
        }
        cx.stats.record_sizes(frontier.len(), store.len());
        Ok(())
    }
}
