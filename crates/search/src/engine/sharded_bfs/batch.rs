//! Expands many nodes of the queue at once, in three phases that each use every thread.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::chunk::{Chunk, Counts};
use super::queue::{Block, Location, Queue};
use crate::budget::Budget;
use crate::error::Error;
use crate::memory::Reservation;
use crate::outcome::{Stats, Stop};
use crate::problem::Problem;
use crate::store::{Id, States};
use crate::workers::{for_each, threads_for};

/// Each thread's children take about this many bytes, and their expansion at most about this long.
const BYTES_PER_THREAD: usize = 4 << 20;
const TIME_PER_THREAD: Duration = Duration::from_millis(20);
/// With several chunks for each thread, a slow one keeps the others waiting less.
const CHUNKS_PER_THREAD: usize = 4;

/// The states and the queue of a sharded search, with the results of its last batch.
pub(crate) struct Shards<P: Problem> {
    pub(super) shards: Vec<States<P>>,
    pub(super) queue: Queue<P::Cost>,
    chunks: Vec<Chunk<P>>,
    /// The time that one thread takes for a node.
    node_time: Duration,
    /// The counts of each node of the batch, the goals among the new nodes, and the first fault.
    pub(super) counts: VecDeque<Counts>,
    pub(super) goals: VecDeque<Id>,
    pub(super) failure: Option<(Id, Error)>,
    memory: Reservation,
}

impl<P: Problem> Shards<P> {
    pub(super) fn new(
        shards: Vec<States<P>>,
        queue: Queue<P::Cost>,
        node_time: Duration,
        memory: Reservation,
    ) -> Self {
        let (counts, goals) = Default::default();
        Self { shards, queue, chunks: Vec::new(), node_time, counts, goals, failure: None, memory }
    }

    /// Shares out the first of `nodes` among chunks. Gives the number of threads, and of chunks.
    fn plan(&mut self, nodes: Range<Id>, stats: &Stats) -> (usize, usize) {
        let children = (stats.generated / stats.expanded.max(1)) as usize + 1;
        let bytes = BYTES_PER_THREAD.min(self.memory.available() / 16 / self.shards.len());
        let in_time = TIME_PER_THREAD.div_duration_f64(self.node_time) as usize;
        let for_thread = (bytes / (children * Chunk::<P>::BYTES_PER_CHILD)).min(in_time).max(1);
        let total = nodes.len().min(for_thread * self.shards.len());
        let threads = threads_for(self.node_time * total as u32, self.shards.len());
        let size = total.div_ceil(if threads == 1 { 1 } else { threads * CHUNKS_PER_THREAD });
        let count = total.div_ceil(size);
        self.chunks.resize_with(count.max(self.chunks.len()), || Chunk::new(self.shards.len()));
        for (chunk, first) in self.chunks.iter_mut().zip((0..total).step_by(size)) {
            chunk.nodes = nodes.start + first as Id..nodes.start + (first + size).min(total) as Id;
        }
        (threads, count)
    }

    /// Puts the chunks' new nodes in the queue, and keeps what the engine has yet to report.
    fn append(&mut self, count: usize) {
        for chunk in &mut self.chunks[..count] {
            self.goals.extend(chunk.goals.drain(..).map(|goal| self.queue.len() + goal));
            self.queue.push(std::mem::replace(&mut chunk.block, Block::new(0)));
            self.counts.extend(&chunk.counts);
            self.failure = self.failure.or(chunk.failure);
        }
    }
}

/// Expands the first of `nodes`: at least one, unless a limit is reached.
pub(crate) fn expand_batch<P>(
    all: &mut Shards<P>,
    problem: &P,
    nodes: Range<Id>,
    budget: &Budget,
    stats: &Stats,
) -> Result<(), Stop>
where
    P: Problem<State: Send + Sync, Cost: Send + Sync> + Sync,
{
    let (started, (threads, count)) = (Instant::now(), all.plan(nodes, stats));
    let Shards { shards, queue, chunks, memory, .. } = all;

    // Each chunk expands its nodes. Those after one that a limit cut short are of no use.
    for_each(threads, chunks[..count].iter_mut(), |chunk| {
        chunk.expand(problem, queue, shards, budget.for_thread());
    });
    let whole =
        chunks[..count].iter().take_while(|chunk| chunk.counts.len() == chunk.nodes.len()).count();
    let chunks = &mut chunks[..count.min(whole + 1)];

    let children: usize = chunks.iter().map(Chunk::children).sum();
    let heap_bytes: usize = chunks.iter().map(|chunk| chunk.heap_bytes).sum();
    memory.resize(queue.bytes() + children * Chunk::<P>::BYTES_PER_CHILD + heap_bytes)?;
    make_room(problem, shards, chunks, threads)?;

    // Each shard takes its children chunk by chunk, so the first of equal states is the one it keeps.
    let mut by_shard: Vec<_> = shards.iter_mut().map(|shard| (shard, Vec::new())).collect();
    for chunk in chunks.iter_mut() {
        for ((_, incoming), partition) in by_shard.iter_mut().zip(&mut chunk.partitions) {
            incoming.push(partition);
        }
    }
    for_each(threads, by_shard.into_iter(), |(shard, incoming)| {
        for partition in incoming {
            partition.insert_into(problem, shard);
        }
    });

    // Each chunk puts its new nodes back in order.
    for chunk in chunks.iter_mut() {
        chunk.block = Block::new(chunk.nodes.start);
    }
    if let Some(small) = queue.pop_small() {
        chunks[0].block = small;
    }
    for_each(threads, chunks.iter_mut(), Chunk::collect);

    let count = chunks.len();
    all.append(count);
    all.node_time = started.elapsed() * threads as u32 / all.counts.len().max(1) as u32;
    Ok(())
}

/// Gives every shard the same room, so that all of them grow at the same time.
fn make_room<P>(
    problem: &P,
    shards: &mut [States<P>],
    chunks: &[Chunk<P>],
    threads: usize,
) -> Result<(), Stop>
where
    P: Problem<State: Send, Cost: Send> + Sync,
{
    let incoming = |shard: usize| {
        chunks.iter().map(|chunk| chunk.partitions[shard].states.len()).sum::<usize>()
    };
    let room =
        (0..shards.len()).map(|shard| shards[shard].len() + incoming(shard)).max().unwrap_or(0);
    if room >= (Id::MAX >> Location::bits(shards.len())) as usize {
        return Err(Stop::MemoryLimit);
    }
    if shards.iter().all(|shard| shard.has_room_for(room - shard.len())) {
        return Ok(());
    }
    let (share, has_failed) = (shards[0].free_bytes() / shards.len(), AtomicBool::new(false));
    for_each(threads, shards.iter_mut(), |shard| {
        has_failed
            .fetch_or(shard.grow_by_at_most(problem, room - shard.len(), share).is_err(), Relaxed);
    });
    if has_failed.into_inner() { Err(Stop::MemoryLimit) } else { Ok(()) }
}
