//! Layers as stored states, of which the old ones are forgotten if no move can lead back to them.

use crate::engine::context::Context;
use crate::error::Error;
use crate::problem::Problem;
use crate::store::{BATCH, Duplicates, Id, Key, States};

/// The states are stored in the order of their distance.
pub(super) struct StoredLayers<P: Problem> {
    states: States<P>,
    /// The first ids of the layer before the one being expanded, of that one, and of the next.
    firsts: [Id; 3],
    /// The node that is to be expanded next.
    next: Id,
    children: Vec<(P::State, Key)>,
}

impl<P: Problem> StoredLayers<P> {
    pub(super) fn new<O>(cx: &Context<P, O>) -> Self {
        let duplicates = if cx.problem.is_tree() { Duplicates::Keep } else { Duplicates::Skip };
        let states = States::new(duplicates, cx.budget.reservation());
        Self { states, firsts: [0; 3], next: 0, children: Vec::new() }
    }

    pub(super) fn add_starts<O>(&mut self, cx: &mut Context<P, O>) -> Result<u64, Error> {
        self.states.grow(&cx.problem, cx.starts.len()).map_err(Error::Stopped)?;
        for start in &cx.starts {
            self.children.push((start.clone(), self.states.prefetch_key(&cx.problem, start)));
        }
        self.store_children(cx)?;
        Ok(self.states.len() as u64)
    }

    /// Expands the newest layer, and gives the size of the next.
    pub(super) fn expand_layer<O>(&mut self, cx: &mut Context<P, O>) -> Result<u64, Error> {
        self.firsts = [self.firsts[1], self.firsts[2], self.states.len() as Id];
        while self.next < self.firsts[2] {
            cx.check_limits()?;
            cx.problem.expand(self.states.state(self.next), &mut |child, _| {
                let key = self.states.prefetch_key(&cx.problem, &child);
                self.children.push((child, key));
                cx.stats.generated += 1;
            });
            cx.stats.expanded += 1;
            self.next += 1;
            if self.children.len() >= BATCH {
                self.store_children(cx)?;
            }
        }
        self.store_children(cx)?;
        Ok(self.states.len() as u64 - u64::from(self.firsts[2]))
    }

    fn store_children<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Error> {
        if !self.states.has_room_for(self.children.len()) {
            self.forget_old_states(&cx.problem);
        }
        if !self.states.has_room_for(self.children.len()) {
            self.states.grow(&cx.problem, self.children.len()).map_err(Error::Stopped)?;
        }
        self.states.prefetch_matches(self.children.iter().map(|&(_, key)| key));
        for (child, key) in self.children.drain(..) {
            self.states.insert(&cx.problem, child, key)?;
        }
        cx.stats.record_sizes(self.states.len() - self.next as usize, self.states.len());
        Ok(())
    }

    #[cold]
    fn forget_old_states(&mut self, problem: &P) {
        let old = if problem.is_tree() || self.states.is_dense() {
            self.next
        } else if problem.is_reversible() {
            // A move that can be undone changes the distance by at most one.
            self.firsts[0]
        } else {
            0
        };
        // Forgetting takes time in proportion to all the states, so it waits for a good share of them.
        if old as usize > self.states.len() / 4 {
            self.states.forget_first(problem, old);
            self.firsts = self.firsts.map(|first| first.saturating_sub(old));
            self.next -= old;
        }
    }
}
