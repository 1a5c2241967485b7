//! The cheapest paths from the starts to every state, by Dijkstra's algorithm.

use std::fmt;

use super::best_first::BestFirst;
use crate::engine::Context;
use crate::error::Error;
use crate::outcome::{Stats, Stop};
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{AnyOrder, BitSet, Id, Store};

/// The cheapest path to each state that a walk has reached. [`Search::tree`](crate::Search::tree)
/// gives it.
pub struct Tree<P: Problem> {
    problem: P,
    store: Store<P, AnyOrder<P::Cost>>,
    /// The nodes whose cost is final.
    settled: BitSet,
    stopped: Option<Stop>,
    stats: Stats,
}

impl<P: Problem> Tree<P> {
    pub(crate) fn grow<O>(
        mut cx: Context<P, O>,
        mut is_last: impl FnMut(&P::State, P::Cost) -> bool,
    ) -> Result<Self, Error> {
        let (mut search, mut settled) = (BestFirst::new(&cx, false)?, BitSet::default());
        let mut walk = || {
            search.add_starts(&mut cx)?;
            while let Some(node) = search.select(&mut cx, None)? {
                cx.check_complete()?;
                settled.insert(node as usize);
                if is_last(search.store.state(node), search.store.g(node)) {
                    return Ok(());
                }
                search.expand(&mut cx, node)?;
            }
            cx.check_complete()?;
            if search.has_overflowed { Err(Error::CostOverflow) } else { Ok(()) }
        };
        let stopped = match walk() {
            Ok(()) => None,
            Err(Error::Stopped(why)) => Some(why),
            Err(error) => return Err(error),
        };
        let stats = Stats { memory: cx.budget.peak_bytes(), ..cx.stats };
        Ok(Self { problem: cx.problem, store: search.store, settled, stopped, stats })
    }

    /// The lowest cost from a start to `state`, if that was reached.
    pub fn distance(&self, state: &P::State) -> Option<P::Cost> {
        Some(self.store.g(self.find(state)?))
    }

    /// The state before it on a cheapest path. A start has none.
    pub fn parent(&self, state: &P::State) -> Option<&P::State> {
        Some(self.store.state(self.store.parent(self.find(state)?)?))
    }

    /// A cheapest path from a start to `state`, if that was reached.
    pub fn path(&self, state: &P::State) -> Option<Path<P::State, P::Cost>> {
        Some(self.store.path(self.find(state)?))
    }

    /// The states that were reached, with their distances. Each comes after its parent.
    pub fn iter(&self) -> impl Iterator<Item = (&P::State, P::Cost)> {
        let settled = (0..self.store.len() as Id).filter(|&id| self.settled.contains(id as usize));
        settled.map(|id| (self.store.state(id), self.store.g(id)))
    }

    /// The limit that cut the walk short, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// The work that the walk took.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn find(&self, state: &P::State) -> Option<Id> {
        self.store.find(&self.problem, state).filter(|&id| self.settled.contains(id as usize))
    }
}

impl<P: Problem> fmt::Debug for Tree<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree").field("stopped", &self.stopped).finish_non_exhaustive()
    }
}
