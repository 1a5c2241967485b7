//! A* from both ends, as in MM (Holte, Felner, Sharon and Sturtevant, 2016).
//!
//! A node's priority is the higher of g + h and 2g, so neither half goes beyond the middle of a
//! cheapest path. Until one is found, some node on it waits in a half with a priority no higher than
//! its cost. So the best meeting is optimal once no priority is below its cost.

use super::algorithm::{Algorithm, Status};
use super::context::Context;
use super::meeting::{join, public_id};
use crate::budget::Budget;
use crate::cost::{Cost, add, is_cheaper, is_valid};
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Visit};
use crate::frontier::{Frontier, Priority};
use crate::memory::Reservation;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{AnyOrder, Duplicates, Id, Marked, Store};
use crate::strategy::Strategy;

pub(crate) struct BidirectionalAStar<P: Problem> {
    /// The forward half, then the backward half.
    halves: [Half<P>; 2],
    /// The goals, until they have been added to the backward half.
    goals: Option<Vec<P::State>>,
    children: Vec<(P::State, P::Cost)>,
    /// The cheapest path so far: its cost, and its forward and backward node with the same state.
    meeting: Option<(P::Cost, [Id; 2])>,
    has_overflowed: bool,
    solution: Option<Path<P::State, P::Cost>>,
}

struct Half<P: Problem> {
    store: Store<P, AnyOrder<P::Cost>>,
    frontier: Priority<P::Cost>,
    frontier_memory: Reservation,
}

impl<P: Problem> Algorithm<P> for BidirectionalAStar<P> {
    #[inline]
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        if self.goals.is_some() {
            self.add_starts_and_goals(cx)?;
        }
        let [Some(forward), Some(back)] = self.halves.each_mut().map(|half| half.frontier.peek())
        else {
            return self.finish(cx);
        };
        let backward = back.without_id() < forward.without_id();
        let next = if backward { back } else { forward };
        if self.meeting.is_some_and(|(cost, _)| cost.rank() <= next.f()) {
            return self.finish(cx);
        }
        cx.check_limits()?;
        let state = self.halves[usize::from(backward)].store.state(next.id());
        let emit = &mut |child, cost| self.children.push((child, cost));
        if !backward {
            cx.problem.expand(state, emit)
        } else {
            cx.problem.expand_backward(state, emit)
        }
        cx.order_children(&mut self.children, state);
        self.add_children(cx, Some(next.id()), backward)?;
        Ok(Status::Running)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let path = self.solution.as_ref().expect("a goal was just found");
        (path.end(), path.cost())
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.solution.clone().expect("a goal was just found")
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        let Half { store, frontier, .. } = &self.halves[0];
        frontier.lowest_h().map(|id| store.path(id))
    }
}

impl<P: Problem> BidirectionalAStar<P> {
    pub(super) fn new(problem: &P, budget: &Budget) -> Result<Self, Error> {
        Ok(Self {
            halves: [(); 2].map(|()| Half {
                store: Store::new(Duplicates::Improve, budget.reservation()),
                frontier: Priority::new(Strategy::BidirectionalAStar),
                frontier_memory: budget.reservation(),
            }),
            goals: Some(problem.goal_states().ok_or(Error::CannotStepBackward)?),
            children: Vec::new(),
            meeting: None,
            has_overflowed: false,
            solution: None,
        })
    }

    #[cold]
    fn add_starts_and_goals<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<(), Error> {
        let at_no_cost = |state: &P::State| (state.clone(), P::Cost::ZERO);
        if self.halves[0].store.len() == 0 {
            self.children.extend(cx.starts.iter().map(at_no_cost));
            self.add_children(cx, None, false)?;
        }
        self.children.extend(self.goals.iter().flatten().map(at_no_cost));
        self.add_children(cx, None, true)?;
        self.goals = None;
        Ok(())
    }

    /// Moves `self.children` into one half, and looks for each in the other.
    #[inline]
    fn add_children<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        parent: Option<Id>,
        backward: bool,
    ) -> Result<(), Error> {
        let [first, second] = &mut self.halves;
        let (Half { store, frontier, frontier_memory }, other) =
            if backward { (second, first) } else { (first, second) };
        if !store.has_room_for(self.children.len()) {
            let frontier_bytes = frontier.bytes();
            store
                .grow_with(&cx.problem, self.children.len(), frontier_memory, frontier_bytes)
                .inspect_err(|_| self.children.clear())
                .map_err(Error::Stopped)?;
        }
        for (child, _) in &self.children {
            store.prefetch_key(&cx.problem, child);
            other.store.prefetch_key(&cx.problem, child);
        }
        let parent_g = parent.map_or(P::Cost::ZERO, |parent| store.g(parent));
        if let Some(id) = parent {
            frontier.remove(id);
            if O::ACTIVE {
                let node = visit(cx, store.state(id), parent_g, backward);
                cx.notify(Event::Select { id: public_id(id, backward), node });
            }
            cx.count_expansion(self.children.len());
        }
        for (child, cost) in self.children.drain(..) {
            let g = match add(parent_g, cost) {
                Ok(g) => g,
                Err(error) if !is_valid(cost) => return Err(error),
                Err(_) => {
                    self.has_overflowed |= !store.has_visited(&cx.problem, &child);
                    continue;
                }
            };
            let marked = store.mark_visited(&child, store.prefetch_key(&cx.problem, &child), g)?;
            let fate = match marked.ids() {
                None => Fate::Seen,
                Some((id, old)) => {
                    if let Some(old) = old {
                        frontier.remove(old);
                    }
                    if let Some(there) = other.store.find(&cx.problem, &child) {
                        let ids = if backward { [there, id] } else { [id, there] };
                        let total = g.checked_add(other.store.g(there));
                        self.has_overflowed |= total.is_none();
                        if let Some(total) = total
                            && self.meeting.is_none_or(|(best, _)| is_cheaper(total, best))
                        {
                            self.meeting = Some((total, ids));
                        }
                    }
                    let improves = old.map(|old| public_id(old, backward));
                    let rank = frontier.push(id, g, || estimate(cx, &child, backward))?;
                    rank.map_or(Fate::DeadEnd, |rank| Fate::Added {
                        id: public_id(id, backward),
                        rank,
                        improves,
                    })
                }
            };
            if O::ACTIVE {
                let (node, parent) =
                    (visit(cx, &child, g, backward), parent.map(|id| public_id(id, backward)));
                cx.notify(Event::Generate { node, parent, fate });
            }
            if !matches!(marked, Marked::Seen) {
                store.push(&cx.problem, child, parent, g);
            }
        }
        let waiting = frontier.len() + other.frontier.len();
        cx.stats.record_sizes(waiting, store.len() + other.store.len());
        Ok(())
    }

    #[cold]
    fn finish<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        let Some((_, [from_start, from_goal])) = self.meeting else {
            return if self.has_overflowed {
                Err(Error::CostOverflow)
            } else {
                Ok(Status::Exhausted)
            };
        };
        if self.solution.is_some() {
            return Err(Error::OneSolutionOnly);
        }
        let [forward, backward] = &self.halves;
        let solution =
            join(&cx.problem, forward.store.path(from_start), backward.store.path(from_goal));
        cx.check_complete()?;
        self.solution = Some(solution?);
        cx.notify(Event::Goal {
            id: public_id(from_start, false),
            meets: Some(public_id(from_goal, true)),
        });
        Ok(Status::Goal)
    }
}

/// The estimate of the cost to a goal or, `backward`, from the nearest start.
#[inline]
fn estimate<P: Problem, O>(
    cx: &Context<P, O>,
    state: &P::State,
    backward: bool,
) -> Option<P::Cost> {
    if !backward {
        return cx.problem.estimate(state);
    }
    let from_starts = cx.starts.iter().map(|start| cx.problem.backward_heuristic(start, state));
    from_starts.reduce(|lowest, h| if h < lowest { h } else { lowest })
}

fn visit<'a, P: Problem, O>(
    cx: &Context<P, O>,
    state: &'a P::State,
    g: P::Cost,
    backward: bool,
) -> Visit<'a, P::State, P::Cost> {
    Visit { state, g, h: estimate(cx, state, backward).unwrap_or(P::Cost::ZERO), backward }
}
