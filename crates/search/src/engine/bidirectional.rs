//! Breadth-first search from both ends.

use std::ops::Range;

use super::algorithm::{Algorithm, Status};
use super::context::{Context, forward_visit};
use super::meeting::{join, public_id};
use crate::budget::Budget;
use crate::cost::{Cost, add, is_valid};
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Rank, Visit};
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{Duplicates, Id, LevelOrder, Marked, Store};

/// The halves take turns, a whole level at a time and the smaller frontier first. Until they meet,
/// no path is as short as their two depths together, so the first meeting is on a shortest path.
pub(crate) struct Bidirectional<P: Problem> {
    /// The forward half, then the backward half.
    halves: [Half<P>; 2],
    /// The goals, until they have been added to the backward half.
    goals: Option<Vec<P::State>>,
    /// Whether it is the backward half's turn.
    backward: bool,
    /// The id after the last node of the level that is being expanded.
    level_end: Id,
    children: Vec<(P::State, P::Cost)>,
    /// The forward and the backward node at which the halves met.
    meeting: Option<(Id, Id)>,
    solution: Option<Path<P::State, P::Cost>>,
}

struct Half<P: Problem> {
    store: Store<P, LevelOrder<P::Cost>>,
    queue: Range<Id>,
}

impl<P: Problem> Algorithm<P> for Bidirectional<P> {
    #[inline]
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        if let Some(meeting) = self.meeting {
            return self.finish(cx, meeting);
        }
        if self.goals.is_some() && self.add_starts_and_goals(cx)? == Status::Goal {
            return Ok(Status::Goal);
        }
        if self.halves[usize::from(self.backward)].queue.start >= self.level_end {
            self.backward = self.halves[1].queue.len() < self.halves[0].queue.len();
            self.level_end = self.halves[usize::from(self.backward)].queue.end;
        }
        let half = &self.halves[usize::from(self.backward)];
        let Some(node) = half.queue.clone().next() else { return Ok(Status::Exhausted) };
        cx.check_limits()?;
        let emit = &mut |child, cost| self.children.push((child, cost));
        if !self.backward {
            cx.problem.expand(half.store.state(node), emit)
        } else {
            cx.problem.expand_backward(half.store.state(node), emit)
        }
        cx.order_children(&mut self.children, half.store.state(node));
        self.add_children(cx, Some(node), self.backward)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let path = self.solution.as_ref().expect("a goal was just found");
        (path.end(), path.cost())
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.solution.clone().expect("a goal was just found")
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        let forward = &self.halves[0];
        (forward.store.len() > 0).then(|| forward.store.path(forward.queue.start.saturating_sub(1)))
    }
}

impl<P: Problem> Bidirectional<P> {
    pub(super) fn new(problem: &P, budget: &Budget) -> Result<Self, Error> {
        Ok(Self {
            halves: [(); 2].map(|()| Half {
                store: Store::new(Duplicates::Locate, budget.reservation()),
                queue: 0..0,
            }),
            goals: Some(problem.goal_states().ok_or(Error::CannotStepBackward)?),
            backward: false,
            level_end: 0,
            children: Vec::new(),
            meeting: None,
            solution: None,
        })
    }

    #[cold]
    fn add_starts_and_goals<O>(&mut self, cx: &mut Context<P, O>) -> Result<Status, Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        let at_no_cost = |state: &P::State| (state.clone(), P::Cost::ZERO);
        if self.halves[0].store.len() == 0 {
            self.children.extend(cx.starts.iter().map(at_no_cost));
            // The backward half is still empty, so the halves cannot meet here.
            self.add_children(cx, None, false)?;
        }
        self.children.extend(self.goals.iter().flatten().map(at_no_cost));
        let status = self.add_children(cx, None, true)?;
        self.goals = None;
        Ok(status)
    }

    /// Moves `self.children` into one half, and reports a goal if one of them is in the other.
    #[inline]
    fn add_children<O>(
        &mut self,
        cx: &mut Context<P, O>,
        parent: Option<Id>,
        backward: bool,
    ) -> Result<Status, Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        let [first, second] = &mut self.halves;
        let (half, other) = if backward { (second, first) } else { (first, second) };
        let children = &mut self.children;
        if !half.store.has_room_for(children.len()) {
            half.store
                .grow(&cx.problem, children.len())
                .inspect_err(|_| children.clear())
                .map_err(Error::Stopped)?;
        }
        for (child, _) in &*children {
            half.store.prefetch_key(&cx.problem, child);
            other.store.prefetch_key(&cx.problem, child);
        }
        let parent_g = parent.map_or(P::Cost::ZERO, |parent| half.store.g(parent));
        let public_parent = parent.map(|id| public_id(id, backward));
        if let Some(id) = parent {
            half.queue.start += 1;
            if cx.wants_nodes() {
                let node = visit(&cx.problem, half.store.state(id), parent_g, backward);
                cx.notify(Event::Select { id: public_id(id, backward), node });
            }
            cx.count_expansion(children.len());
        }
        let notify_generated = |cx: &mut Context<P, O>, child: &P::State, g, fate| {
            if cx.wants_nodes() {
                let node = visit(&cx.problem, child, g, backward);
                cx.notify(Event::Generate { node, parent: public_parent, fate });
            }
        };
        let mut meeting = None;
        for (child, cost) in children.drain(..) {
            let g = match add(parent_g, cost) {
                Ok(g) => g,
                Err(_) if is_valid(cost) && half.store.has_visited(&cx.problem, &child) => {
                    notify_generated(cx, &child, parent_g, Fate::Seen);
                    continue;
                }
                Err(error) => return Err(error),
            };
            let key = half.store.prefetch_key(&cx.problem, &child);
            let Marked::New(id) = half.store.mark_visited(&child, key, g)? else {
                notify_generated(cx, &child, g, Fate::Seen);
                continue;
            };
            let rank = Rank::queued(id as usize);
            let fate = Fate::Added { id: public_id(id, backward), rank, improves: None };
            notify_generated(cx, &child, g, fate);
            if meeting.is_none()
                && let Some(there) = other.store.find(&cx.problem, &child)
            {
                meeting = Some((id, there));
            }
            half.store.push(&cx.problem, child, parent, g);
            half.queue.end += 1;
        }
        cx.stats.record_sizes(
            half.queue.len() + other.queue.len(),
            half.store.len() + other.store.len(),
        );

        let Some((here, there)) = meeting else { return Ok(Status::Running) };
        let meeting = if backward { (there, here) } else { (here, there) };
        self.meeting = Some(meeting);
        self.finish(cx, meeting)
    }

    /// Reports the solution through the nodes at which the halves met.
    #[cold]
    fn finish<O>(&mut self, cx: &mut Context<P, O>, meeting: (Id, Id)) -> Result<Status, Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        if self.solution.is_some() {
            return Err(Error::OneSolutionOnly);
        }
        let (from_start, from_goal) = meeting;
        let [forward, backward] = &self.halves;
        let solution =
            join(&cx.problem, forward.store.path(from_start), backward.store.path(from_goal));
        // Joining calls `expand` again.
        cx.check_complete()?;
        self.solution = Some(solution?);
        let meets = Some(public_id(from_goal, true));
        cx.notify(Event::Goal { id: public_id(from_start, false), meets });
        Ok(Status::Goal)
    }
}

/// A node of either half. Its h is the estimate to a goal, since this strategy has no other.
fn visit<'a, P: Problem>(
    problem: &P,
    state: &'a P::State,
    g: P::Cost,
    backward: bool,
) -> Visit<'a, P::State, P::Cost> {
    Visit { backward, ..forward_visit(problem, state, g) }
}
