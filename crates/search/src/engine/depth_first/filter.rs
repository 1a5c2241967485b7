//! Chooses the children that a depth-first search visits: those within the bound that are no duplicates.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::path_set::PathSet;
use super::path_stack::{NodeOf, StackNode};
use super::round::{CutOff, Round, Tally};
use super::transposition::TranspositionTable;
use crate::cost::{Cost, add, is_cheaper, is_valid};
use crate::engine::context::forward_visit;
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Rank};
use crate::problem::Problem;
use crate::store::Id;

/// With `INFORMED`, the round's bound is on g + h.
pub(super) struct Filter<'a, P: Problem, const INFORMED: bool> {
    pub(super) problem: &'a P,
    pub(super) round: Round<P::Cost>,
    /// The two ways to find duplicates, if they are in use.
    pub(super) path_set: Option<&'a mut PathSet>,
    pub(super) transpositions: Option<&'a mut TranspositionTable<P>>,
}

/// The first of the children that are kept, which is linked to the others, and their number.
pub(super) type Kept = (Id, usize);

impl<P: Problem, const INFORMED: bool> Filter<'_, P, INFORMED> {
    /// Tests children against the bound alone, with no unpredictable branch. The first has the id
    /// `first`. The result is `None` if some f cannot be worked out.
    #[inline(always)]
    pub(super) fn by_bound(
        &self,
        children: &mut [NodeOf<P>],
        first: Id,
        cut_off: &mut CutOff<P::Cost>,
    ) -> Option<Kept> {
        if !INFORMED {
            return Some((first, children.len()));
        }
        let (mut id, mut kept) = (first + children.len() as Id, 0);
        let mut next = id;
        for child in children.iter_mut().rev() {
            id -= 1;
            let Some(h) = self.problem.estimate(&child.state) else { continue };
            let f = add(child.g, h).ok()?;
            let is_beyond = is_cheaper(self.round.bound, f);
            cut_off.add_if(is_beyond, f);
            (child.h, child.sibling) = (h, next);
            next = select_unpredictable(is_beyond, next, id);
            kept += usize::from(!is_beyond);
        }
        Some((next, kept))
    }

    /// Makes every test of the children at this depth, and tells the observer of each.
    #[inline(never)]
    pub(super) fn by_all_tests<O: Observer<P::State, P::Cost>>(
        &mut self,
        nodes: &mut [NodeOf<P>],
        children: Range<Id>,
        (depth, has_faulty_cost): (u32, bool),
        tally: &mut Tally<P::Cost>,
        observer: &mut O,
    ) -> Result<Kept, Error> {
        let (mut first, mut last, mut kept) = (children.end, None::<usize>, 0);
        for id in children.start as usize..children.end as usize {
            let fate = match self.decide(nodes, id, (depth, has_faulty_cost), tally)? {
                Decision::Kept(h) => {
                    (nodes[id].h, nodes[id].sibling) = (h, children.end);
                    match last.replace(id) {
                        Some(previous) => nodes[previous].sibling = id as Id,
                        None => first = id as Id,
                    }
                    kept += 1;
                    Fate::Added { id, rank: Rank::stacked(depth.into(), id), improves: None }
                }
                Decision::Skipped(fate) => fate,
            };
            if O::ACTIVE && observer.wants_nodes() {
                let StackNode { ref state, g, parent, .. } = nodes[id];
                observer.observe(Event::Generate {
                    node: forward_visit(self.problem, state, g),
                    parent: Some(parent as usize),
                    fate,
                });
            }
        }
        Ok((first, kept))
    }

    /// Tests one child. The quickest tests come first.
    #[inline(always)]
    fn decide(
        &mut self,
        nodes: &[NodeOf<P>],
        id: usize,
        (depth, has_faulty_cost): (u32, bool),
        tally: &mut Tally<P::Cost>,
    ) -> Result<Decision<P::Cost>, Error> {
        let StackNode { ref state, g, h: cost, parent, .. } = nodes[id];
        let parent = &nodes[parent as usize];
        if has_faulty_cost && let Err(error) = add(parent.g, cost) {
            return self.skip_overflow(nodes, state, cost, error, tally);
        }
        // The child buffer skips a step straight back too, but not if an observer must see it.
        if self.round.avoids_cycles
            && nodes.get(parent.parent as usize).is_some_and(|node| node.state == *state)
        {
            return Ok(Decision::Skipped(Fate::Seen));
        }
        let h = if INFORMED { self.problem.estimate(state) } else { Some(P::Cost::ZERO) };
        let Some(h) = h else { return Ok(Decision::Skipped(Fate::DeadEnd)) };
        let f = match add(g, h) {
            Ok(f) => f,
            Err(error) => return self.skip_overflow(nodes, state, h, error, tally),
        };
        if INFORMED && is_cheaper(self.round.bound, f) {
            tally.cut_off.add(f);
            return Ok(Decision::Skipped(Fate::BeyondBound));
        }
        if self.is_on_path(nodes, state) {
            tally.cycles += 1;
            return Ok(Decision::Skipped(Fate::Seen));
        }
        let distance = if INFORMED { g.rank() } else { depth.into() };
        if self
            .transpositions
            .as_mut()
            .is_some_and(|table| table.prunes(state, distance, self.round.number))
        {
            return Ok(Decision::Skipped(Fate::Seen));
        }
        Ok(Decision::Kept(h))
    }

    /// Skips a child whose cost overflowed when `extra` was added, if that is sound. Otherwise the
    /// result is `error`.
    #[cold]
    fn skip_overflow(
        &self,
        nodes: &[NodeOf<P>],
        state: &P::State,
        extra: P::Cost,
        error: Error,
        tally: &mut Tally<P::Cost>,
    ) -> Result<Decision<P::Cost>, Error> {
        if !is_valid(extra) {
            Err(error)
        } else if self.is_on_path(nodes, state) {
            Ok(Decision::Skipped(Fate::Seen))
        } else if INFORMED {
            tally.cut_off.has_overflowed = true;
            Ok(Decision::Skipped(Fate::BeyondBound))
        } else {
            Err(error)
        }
    }

    #[inline]
    fn is_on_path(&self, nodes: &[NodeOf<P>], state: &P::State) -> bool {
        self.path_set.as_ref().is_some_and(|set| set.contains(nodes, state))
    }
}

enum Decision<C> {
    /// With its h.
    Kept(C),
    Skipped(Fate),
}
