//! The best solution so far, and the test of a node against it.

use crate::cost::{Cost, add, is_cheaper, is_valid};
use crate::engine::algorithm::Status;
use crate::engine::context::Context;
use crate::error::Error;
use crate::event::{Event, Fate, Observer};
use crate::frontier::Entry;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::Id;

/// A node's costs.
#[derive(Clone, Copy)]
pub(super) struct Costs<C> {
    pub(super) g: C,
    /// g + h: no solution through the node is better.
    pub(super) f: C,
}

impl<C: Cost> Costs<C> {
    /// The best f first, then the node that has come furthest, then the oldest.
    #[inline]
    pub(super) fn order(self, id: Id) -> Entry {
        let h = self.f.to_f64() - self.g.to_f64();
        Entry::new(self.f.rank(), h as f32, id)
    }
}

/// A state that a move leads to, with the cost of the move and the heuristic's estimate.
pub(super) struct Child<P: Problem> {
    pub(super) state: P::State,
    cost: P::Cost,
    h: Option<P::Cost>,
}

impl<P: Problem> Child<P> {
    #[inline]
    pub(super) fn new(problem: &P, state: P::State, cost: P::Cost) -> Self {
        Self { h: problem.estimate(&state), state, cost }
    }

    /// Whether [`Incumbent::prune`] is sure to prune it without an error, once the best solution costs at
    /// most `to_beat`.
    #[inline]
    pub(super) fn is_useless(&self, parent_g: P::Cost, to_beat: Option<P::Cost>) -> bool {
        match (add(parent_g, self.cost), self.h) {
            (Ok(_), None) => true,
            (Ok(g), Some(h)) => {
                add(g, h).is_ok_and(|f| to_beat.is_some_and(|best| !is_cheaper(f, best)))
            }
            (Err(_), _) => false,
        }
    }

    pub(super) fn starts<O>(cx: &Context<P, O>) -> impl Iterator<Item = Self> {
        cx.starts.iter().map(|start| Self::new(&cx.problem, start.clone(), P::Cost::ZERO))
    }
}

/// A child is kept with its costs, or pruned with its g and the reason.
pub(super) enum Pruning<C> {
    Kept(Costs<C>),
    Pruned(C, Fate),
}

pub(super) struct Incumbent<P: Problem> {
    best: Option<Path<P::State, P::Cost>>,
    /// The id of its last node.
    id: Id,
    /// Whether a child was pruned because its cost overflows.
    has_overflowed: bool,
    is_reported: bool,
}

impl<P: Problem> Incumbent<P> {
    pub(super) fn new() -> Self {
        Self { best: None, id: 0, has_overflowed: false, is_reported: false }
    }

    pub(super) fn path(&self) -> Option<&Path<P::State, P::Cost>> {
        self.best.as_ref()
    }

    #[inline]
    pub(super) fn is_beaten_by(&self, cost: P::Cost) -> bool {
        self.best.as_ref().is_none_or(|best| is_cheaper(cost, best.cost()))
    }

    /// The best of the incumbent's cost and these values of f.
    pub(super) fn bound(&self, open: impl Iterator<Item = P::Cost>) -> Option<P::Cost> {
        let open = open.filter(|&f| self.is_beaten_by(f));
        open.min_by_key(|f| f.rank()).or(self.best.as_ref().map(Path::cost))
    }

    /// Prunes a child if it is a dead end, or cannot lead to a better solution.
    #[inline]
    pub(super) fn prune(
        &mut self,
        &Child { cost, h, .. }: &Child<P>,
        parent_g: P::Cost,
    ) -> Result<Pruning<P::Cost>, Error> {
        let g = match add(parent_g, cost) {
            Ok(g) => g,
            Err(error) if P::Cost::IS_PROFIT || !is_valid(cost) => return Err(error),
            Err(_) => return Ok(self.overflow(parent_g)),
        };
        let Some(h) = h else { return Ok(Pruning::Pruned(g, Fate::DeadEnd)) };
        let f = match add(g, h) {
            Ok(f) => f,
            Err(error) if !is_valid(h) => return Err(error),
            Err(_) if P::Cost::IS_PROFIT => P::Cost::NO_ESTIMATE,
            Err(_) => return Ok(self.overflow(g)),
        };
        Ok(if self.is_beaten_by(f) {
            Pruning::Kept(Costs { g, f })
        } else {
            Pruning::Pruned(g, Fate::BeyondBound)
        })
    }

    /// Prunes a child whose cost overflows. That is sound, since any solution that is found costs less.
    #[cold]
    fn overflow(&mut self, g: P::Cost) -> Pruning<P::Cost> {
        self.has_overflowed = true;
        Pruning::Pruned(g, Fate::BeyondBound)
    }

    pub(super) fn improve<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        id: Id,
        path: Path<P::State, P::Cost>,
    ) -> Status {
        cx.notify(Event::Improve { id: id as usize, cost: path.cost() });
        (self.best, self.id) = (Some(path), id);
        Status::Improved
    }

    /// Ends a search that has no node left which could beat the incumbent.
    pub(super) fn finish<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        match self.best {
            Some(_) if self.is_reported => Err(Error::OneSolutionOnly),
            Some(_) => {
                self.is_reported = true;
                cx.notify(Event::Goal { id: self.id as usize, meets: None });
                Ok(Status::Goal)
            }
            None if self.has_overflowed => Err(Error::CostOverflow),
            None => Ok(Status::Exhausted),
        }
    }
}
