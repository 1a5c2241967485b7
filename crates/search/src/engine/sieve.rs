//! Which children iterative deepening goes on to: those within the bound and not seen.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::recall::Recall;
use super::trail::{Nursery, Step};
use crate::cost::{add, is_cheaper};
use crate::{Cost, Error, Fate, Problem, Rank};

/// All that the children of one node are judged by.
pub(super) struct Sieve<'a, P: Problem, const INFORMED: bool> {
    pub(super) problem: &'a P,
    pub(super) nursery: Nursery<'a, P::State, P::Cost>,
    pub(super) recall: &'a mut Recall<P>,
    /// A tree has no cycles to find, and so has neither of these.
    pub(super) grandparent: Option<&'a P::State>,
    pub(super) hasher: Option<&'a DefaultHashBuilder>,
    /// The depth of the children.
    pub(super) depth: u64,
    pub(super) round: u64,
    /// The bound on g + h, and the lowest value beyond it so far.
    pub(super) bound: P::Cost,
    pub(super) next_bound: Option<P::Cost>,
}

impl<P: Problem, const INFORMED: bool> Sieve<'_, P, INFORMED> {
    /// Adds a child to the nursery if it passes each test, the cheapest first. Gives its g and fate.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        state: P::State,
        parent_g: P::Cost,
        cost: P::Cost,
    ) -> Result<(P::Cost, Fate), Error> {
        let g = add(parent_g, cost)?;
        // Stepping straight back is the commonest cycle.
        if self.grandparent == Some(&state) {
            return Ok((g, Fate::Seen));
        }
        let h = if INFORMED { self.problem.heuristic(&state) } else { P::Cost::ZERO };
        let f = add(g, h)?;
        if INFORMED && is_cheaper(self.bound, f) {
            lower_to(&mut self.next_bound, f);
            return Ok((g, Fate::BeyondBound));
        }
        let hash = self.hasher.map(|hasher| hasher.hash_one(&state) as u32);
        let distance = if INFORMED { g.rank() } else { self.depth };
        if hash.is_some_and(|hash| self.nursery.is_on_path(&state, hash))
            || self.recall.prunes(&state, distance, self.round)
        {
            return Ok((g, Fate::Seen));
        }
        let id = self.nursery.next_id();
        self.nursery.add(Step { state, g, h, hash: hash.unwrap_or(0) });
        Ok((g, Fate::Added { id, rank: Rank::stacked(self.depth, id), improves: None }))
    }
}

#[inline(always)]
pub(super) fn lower_to<C: Cost>(lowest: &mut Option<C>, value: C) {
    if lowest.is_none_or(|lowest| value < lowest) {
        *lowest = Some(value);
    }
}
