//! Iterative deepening and IDA*: rounds of depth-first search within a rising bound.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::recall::Recall;
use super::sieve::{Sieve, lower_to};
use super::trail::{Step, Trail};
use super::{Algorithm, Context, Halt};
use crate::cost::{add, is_cheaper};
use crate::store::heap_cost;
use crate::{Cost, Error, Event, Fate, Observer, Path, Problem, Rank, Visit};

/// IDA* if `INFORMED`, where the bound is on g + h; otherwise the bound is on depth.
pub(crate) struct Deepening<P: Problem, const INFORMED: bool> {
    trail: Trail<P>,
    recall: Recall<P>,
    hasher: DefaultHashBuilder,
    /// Rounds begun. The bound on depth is one less.
    round: u64,
    /// The bound on g + h in this round and the one before, and the lowest value beyond it.
    bound: P::Cost,
    last_bound: P::Cost,
    next_bound: Option<P::Cost>,
    /// Whether the end of the trail is still to be expanded.
    interrupted: bool,
    finds_cycles: bool,
    /// The goals found so far, unless each path counts as a solution of its own.
    goals: Option<HashSet<P::State>>,
    /// The memory to ask the budget for on their behalf.
    goal_bytes: usize,
}

impl<P: Problem, const INFORMED: bool> Algorithm<P> for Deepening<P, INFORMED> {
    #[inline(always)]
    fn step<O: Observer<P::State, P::Cost>>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt> {
        if !self.interrupted {
            while !self.trail.advance() {
                self.begin_round(cx)?;
            }
            self.interrupted = true;
            self.test(cx)?;
        }
        if !INFORMED && self.trail.height() as u64 == self.round {
            // At the depth bound. There may be more below, so another round is needed.
            self.next_bound = Some(P::Cost::ZERO);
        } else {
            cx.check_limits()?;
            self.make_room(cx)?;
            self.expand(cx)?;
        }
        self.interrupted = false;
        Ok(())
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let end = self.trail.at(self.trail.height() - 1);
        (&end.state, end.g)
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.trail.path().expect("a goal was just found")
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        if INFORMED { self.trail.best_path() } else { self.trail.path() }
    }
}

impl<P: Problem, const INFORMED: bool> Deepening<P, INFORMED> {
    pub(super) fn new(problem: &P, visited: Option<bool>) -> Self {
        let visited = visited.or(problem.is_tree().then_some(false));
        Self {
            trail: Trail::new(),
            recall: Recall::new(visited),
            hasher: DefaultHashBuilder::default(),
            round: 0,
            bound: P::Cost::ZERO,
            last_bound: P::Cost::ZERO,
            next_bound: None,
            interrupted: false,
            finds_cycles: !problem.is_tree(),
            goals: (visited != Some(false)).then(HashSet::new),
            goal_bytes: 0,
        }
    }

    #[cold]
    fn begin_round<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        if self.round == 0 {
            for start in &cx.starts {
                let h = add(P::Cost::ZERO, Self::estimate(&cx.problem, start))?;
                lower_to(&mut self.next_bound, h);
            }
        }
        // If the bound cut nothing off, the last round saw everything.
        let bound = self.next_bound.take().ok_or(Halt::Exhausted)?;
        self.last_bound = std::mem::replace(&mut self.bound, bound);
        cx.tell(Event::Deepen { bound: if INFORMED { bound.to_f64() } else { self.round as f64 } });
        self.round += 1;
        self.trail.clear();
        let mut nursery = self.trail.begin_family();
        for start in cx.starts.clone() {
            let h = Self::estimate(&cx.problem, &start);
            let hash = self.hasher.hash_one(&start) as u32;
            let fate = if is_cheaper(self.bound, h) {
                lower_to(&mut self.next_bound, h);
                Fate::BeyondBound
            } else {
                let id = nursery.next_id();
                nursery.add(Step { state: start.clone(), g: P::Cost::ZERO, h, hash });
                Fate::Added { id, rank: Rank::stacked(0, id), improves: None }
            };
            cx.tell_generated(None, &start, P::Cost::ZERO, false, fate);
        }
        let end = nursery.next_id();
        self.trail.end_family(end);
        cx.note_sizes(self.trail.waiting(), self.trail.len());
        Ok(())
    }

    #[inline(always)]
    fn estimate(problem: &P, state: &P::State) -> P::Cost {
        if INFORMED { problem.heuristic(state) } else { P::Cost::ZERO }
    }

    /// Halts if the end of the trail is a goal that has not been found before.
    #[inline(always)]
    fn test<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        if INFORMED {
            self.trail.offer_as_best();
        }
        let depth = self.trail.height() - 1;
        let (id, node) = (self.trail.id_at(depth), self.trail.at(depth));
        cx.tell_selected(id, &node.state, node.g, false);
        if cx.is_goal(&node.state) && self.is_new_goal(&cx.problem) {
            cx.tell(Event::Goal { id, meets: None });
            return Err(Halt::Goal);
        }
        Ok(())
    }

    /// Each round finds the goals of the rounds before it again.
    #[cold]
    fn is_new_goal(&mut self, problem: &P) -> bool {
        let height = self.trail.height();
        match &mut self.goals {
            Some(goals) => {
                let goal = &self.trail.at(height - 1).state;
                let is_new = goals.insert(goal.clone());
                if is_new && goals.len().is_power_of_two() {
                    // Enough until there are twice as many: the table doubles once on the way, and
                    // the old one is there too while it does.
                    let owned = 2 * goals.len() * heap_cost(problem, goal);
                    self.goal_bytes = 3 * goals.allocation_size() + owned;
                    self.trail.forfeit_room();
                }
                is_new
            }
            None if !INFORMED => height as u64 == self.round,
            None => {
                let mut path = (0..height).map(|depth| self.trail.at(depth));
                let was_cut_off = |f| is_cheaper(self.last_bound, f);
                self.round == 1 || path.any(|node| add(node.g, node.h).is_ok_and(was_cut_off))
            }
        }
    }

    #[inline(always)]
    fn make_room<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt> {
        if self.trail.is_full() {
            self.trail.grow(&cx.problem, &mut cx.budget, self.recall.bytes() + self.goal_bytes)?;
        }
        if self.recall.is_full() {
            self.recall.review(
                &cx.problem,
                &mut cx.budget,
                self.trail.bytes() + self.goal_bytes,
            )?;
        }
        Ok(())
    }

    /// Puts on the trail those children of its end that are within the bound and not seen.
    #[inline(always)]
    fn expand<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        cx.stats.expanded += 1;
        cx.tell(Event::Expand);
        let Context { problem, observer, stats, .. } = cx;
        let depth = self.trail.height();
        let parent = self.trail.id_at(depth - 1);
        let nursery = self.trail.begin_family();
        let node = nursery.back(0).expect("a node was selected");
        let mut sieve = Sieve::<P, INFORMED> {
            problem,
            grandparent: nursery.back(1).filter(|_| self.finds_cycles).map(|step| &step.state),
            nursery,
            recall: &mut self.recall,
            hasher: self.finds_cycles.then_some(&self.hasher),
            depth: depth as u64,
            round: self.round,
            bound: self.bound,
            next_bound: self.next_bound,
        };
        let (mut generated, mut fault) = (0, None);
        let emit = &mut inlined(
            #[inline(always)]
            |state: P::State, cost| {
                generated += 1;
                let copy = O::ACTIVE.then(|| state.clone());
                match (sieve.offer(state, node.g, cost), &copy) {
                    (Err(error), _) => fault = fault.or(Some(error)),
                    (Ok((g, fate)), Some(state)) => {
                        let node = Visit { state, g, h: problem.heuristic(state), backward: false };
                        observer.observe(Event::Generate { node, parent: Some(parent), fate });
                    }
                    (Ok(_), None) => {}
                }
            },
        );
        problem.expand(&node.state, emit);
        stats.generated += generated;
        self.next_bound = sieve.next_bound;
        let end = sieve.nursery.next_id();
        self.trail.end_family(end);
        cx.note_sizes(self.trail.waiting(), self.trail.len() + self.recall.len());
        fault.map_or(Ok(()), Err)
    }
}

/// Lets a closure carry `#[inline(always)]`, which stable Rust allows only on an argument.
#[inline(always)]
fn inlined<F>(closure: F) -> F {
    closure
}
