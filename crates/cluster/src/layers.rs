//! One process's part of the search: its share of the newest layers.

use std::mem::take;

use hashbrown::HashSet;
use search::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::checkpoint::{Checkpoints, Summary};
use crate::error::{Error, check_problem};
use crate::exchange::Exchange;
use crate::hash::owner;

/// A process sends about this many children in a round.
const CHILDREN_PER_ROUND: usize = 1 << 15;

/// What one process sends to another in a round.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Message<S> {
    /// Children that the receiver owns, and whether the sender has more of this layer to expand.
    Children { states: Vec<S>, has_more: bool },
    /// The sender's part of a finished layer.
    Layer { size: u64, has_goal: bool },
}

pub(crate) struct Layers<'a, P: Problem> {
    problem: &'a P,
    processes: usize,
    /// The earlier states that a move could still lead to.
    earlier: HashSet<P::State>,
    pub(crate) newest: HashSet<P::State>,
    pub(crate) summary: Summary,
}

/// The depth of the earliest layer that a move from layer `depth` can lead back to.
pub(crate) fn first_needed(problem: &impl Problem, depth: usize) -> usize {
    if problem.is_tree() {
        depth
    } else if problem.is_reversible() {
        depth.saturating_sub(1)
    } else {
        0
    }
}

impl<'a, P: Problem<State: Serialize + DeserializeOwned + Send + 'static>> Layers<'a, P> {
    pub(crate) fn at_start(
        problem: &'a P,
        start: P::State,
        process: usize,
        processes: usize,
    ) -> Result<Self, Error> {
        let summary = Summary { layers: vec![1], goal: problem.is_goal(&start).then_some(0) };
        check_problem(problem)?;
        let newest = HashSet::from_iter((owner(&start, processes) == process).then_some(start));
        Ok(Self { problem, processes, earlier: HashSet::new(), newest, summary })
    }

    pub(crate) fn resume(
        problem: &'a P,
        checkpoints: &Checkpoints,
        depth: usize,
        processes: usize,
    ) -> Result<Self, Error> {
        let (mut earlier, mut newest) = (HashSet::new(), HashSet::new());
        for depth in first_needed(problem, depth)..depth {
            checkpoints.read(depth, &mut earlier)?;
        }
        let summary = checkpoints.read(depth, &mut newest)?;
        Ok(Self { problem, processes, earlier, newest, summary })
    }

    /// Finds the next layer, together with the other processes. The result is false if there is none.
    pub(crate) fn advance(
        &mut self,
        exchange: &mut Exchange<'_, Message<P::State>>,
    ) -> Result<bool, Error> {
        let next = self.expand_newest(exchange)?;
        let has_goal = next.iter().any(|state| self.problem.is_goal(state));
        check_problem(self.problem)?;
        let own = Message::Layer { size: next.len() as u64, has_goal };
        let (mut total, depth) = (0, self.summary.layers.len());
        for message in exchange.round(vec![own; self.processes])? {
            if let Message::Layer { size, has_goal } = message {
                total += size;
                if has_goal {
                    self.summary.goal.get_or_insert(depth);
                }
            }
        }
        if total == 0 {
            return Ok(false);
        }
        self.summary.layers.push(total);
        let expanded = std::mem::replace(&mut self.newest, next);
        if self.problem.is_reversible() {
            self.earlier = expanded;
        } else if !self.problem.is_tree() {
            self.earlier.extend(expanded);
        }
        Ok(true)
    }

    /// Sends the newest layer's children to their owners, and gives the new ones among those sent here.
    fn expand_newest(
        &self,
        exchange: &mut Exchange<'_, Message<P::State>>,
    ) -> Result<HashSet<P::State>, Error> {
        let (mut waiting, mut next) = (self.newest.iter(), HashSet::new());
        let mut outboxes = vec![Vec::new(); self.processes];
        // Every process takes part in every round, until none has more to expand.
        let mut any_has_more = true;
        while any_has_more {
            any_has_more = false;
            let mut children = 0;
            while children < CHILDREN_PER_ROUND
                && let Some(state) = waiting.next()
            {
                self.problem.expand(state, &mut |child, _| {
                    outboxes[owner(&child, self.processes)].push(child);
                    children += 1;
                });
            }
            check_problem(self.problem)?;
            let messages = outboxes.iter_mut().map(|outbox| Message::Children {
                states: take(outbox),
                has_more: waiting.len() > 0,
            });
            for message in exchange.round(messages.collect())? {
                if let Message::Children { states: mut children, has_more } = message {
                    any_has_more |= has_more;
                    // A pass for each set lets the cache misses of neighbouring children overlap.
                    children.retain(|child| !self.earlier.contains(child));
                    children.retain(|child| !self.newest.contains(child));
                    for child in children {
                        next.insert(child);
                    }
                }
            }
        }
        Ok(next)
    }
}
