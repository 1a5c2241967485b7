//! Breadth-first search on several threads, with the states shared out among them by hash.
//!
//! It takes over from a search on one thread once the queue is long enough. Nodes are expanded in
//! batches, and then counted one by one, so that every result and count is that of one thread.

mod batch;
mod chunk;
mod queue;

use std::ops::Range;
use std::time::Duration;

use batch::Shards;
pub(super) use batch::expand_batch;
use queue::{Block, Location, Queue};

use super::algorithm::{Algorithm, Status};
use super::context::Context;
use crate::budget::Budget;
use crate::error::Error;
use crate::event::Observer;
use crate::outcome::{Stats, Stop};
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{Id, LevelOrder, Store};
use crate::workers::Parallel;

pub(super) type ExpandBatch<P> =
    fn(&mut Shards<P>, &P, Range<Id>, &Budget, &Stats) -> Result<(), Stop>;

pub(crate) struct ShardedBfs<P: Problem> {
    all: Shards<P>,
    /// The nodes that wait, as far as they have been counted.
    waiting: Range<Id>,
    /// The node that is next, or the goal found last.
    current: Id,
    expand_batch: ExpandBatch<P>,
}

impl<P: Problem> Algorithm<P> for ShardedBfs<P> {
    #[inline]
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        if let Some(goal) = self.all.goals.pop_front_if(|goal| *goal < self.waiting.end) {
            self.current = goal;
            return Ok(Status::Goal);
        }
        if self.waiting.is_empty() {
            return Ok(Status::Exhausted);
        }
        self.current = self.waiting.start;
        cx.check_limits()?;
        let Some(counts) = self.all.counts.pop_front() else {
            let allowed = cx.budget.nodes_left(cx.stats.expanded).min(self.waiting.len() as u64);
            let nodes = self.current..self.current + allowed as Id;
            (self.expand_batch)(&mut self.all, &cx.problem, nodes, &cx.budget, &cx.stats)
                .map_err(Error::Stopped)?;
            cx.budget.check_clock_next();
            return Ok(Status::Running);
        };
        if let Some((node, error)) = self.all.failure
            && node == self.current
        {
            return Err(error);
        }
        self.waiting = self.current + 1..self.waiting.end + counts.new;
        cx.count_expansion(counts.generated as usize);
        cx.stats.record_sizes(self.waiting.len(), self.waiting.end as usize);
        Ok(Status::Running)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        (self.state(self.current), self.all.queue.node(self.current).2)
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        let ids = std::iter::successors(Some(self.current), |&id| self.all.queue.node(id).1);
        let mut states: Vec<_> = ids.map(|id| self.state(id).clone()).collect();
        states.reverse();
        Path::new(states, self.goal().1)
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        Some(self.goal_path())
    }
}

impl<P: Problem> ShardedBfs<P> {
    /// Goes on from node `next` of a search whose nodes have all had their goal test.
    pub(super) fn take_over<O>(
        cx: &Context<P, O>,
        store: &Store<P, LevelOrder<P::Cost>>,
        next: Id,
        node_time: Duration,
        parallel: Parallel<ExpandBatch<P>>,
    ) -> Result<Self, Error> {
        let mut shards: Vec<_> =
            (0..parallel.threads).map(|_| store.new_shard(cx.budget.reservation())).collect();
        let (mut block, mut queue) = (Block::new(0), Queue::new());
        for id in 0..store.len() as Id {
            let (key, number) = shards[0].route(store.state(id), shards.len(), id);
            let shard = &mut shards[number];
            if !shard.has_room_for(1) {
                shard.grow(&cx.problem, 1).map_err(Error::Stopped)?;
            }
            let location =
                Location::new(number, shard.len() as Id, Location::bits(parallel.threads));
            shard.insert(&cx.problem, store.state(id).clone(), key)?;
            block.push(location, store.parent(id), store.g(id));
        }
        queue.push(block);
        Ok(Self {
            all: Shards::new(shards, queue, node_time, cx.budget.reservation()),
            waiting: next..store.len() as Id,
            current: next,
            expand_batch: parallel.run,
        })
    }

    fn state(&self, node: Id) -> &P::State {
        let (shard, id) =
            self.all.queue.node(node).0.shard_and_id(Location::bits(self.all.shards.len()));
        self.all.shards[shard].state(id)
    }
}
