//! Expands the nodes of a beam's layer before their turn, on several threads. Each node's children
//! are still added in that node's turn, so the search is that of one thread.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::incumbent::Child;
use crate::budget::Budget;
use crate::limits::Cancel;
use crate::memory::{Reservation, allocated_bytes};
use crate::problem::Problem;
use crate::store::Id;
use crate::workers::{for_each, threads_for};

/// The nodes that are timed, to tell whether threads will pay.
const SAMPLE: usize = 8;
/// A thread's nodes take about this long, and their children about this many bytes.
const TIME_PER_THREAD: Duration = Duration::from_millis(20);
const BYTES_PER_THREAD: usize = 1 << 20;
const CHUNKS_PER_THREAD: usize = 4;

/// Nodes with their ids, in the order of their turns.
type Nodes<'a, 'b, P> = &'a mut dyn Iterator<Item = (Id, &'b <P as Problem>::State)>;

pub(in crate::engine) type ExpandEarly<P> =
    fn(&mut EarlyChildren<P>, &P, Nodes<'_, '_, P>, &Budget, usize);

pub(crate) struct EarlyChildren<P: Problem> {
    chunks: VecDeque<Chunk<P>>,
    /// Whether threads may pay for the rest of this layer.
    pub(super) is_promising: bool,
    memory: Reservation,
}

struct Chunk<P: Problem> {
    /// Each node's id and number of children.
    nodes: VecDeque<(Id, usize)>,
    children: VecDeque<Child<P>>,
}

impl<P: Problem> EarlyChildren<P> {
    pub(super) fn new(memory: Reservation) -> Self {
        Self { chunks: VecDeque::new(), is_promising: false, memory }
    }

    /// Begins a layer of this many nodes.
    pub(super) fn begin_layer(&mut self, nodes: usize) {
        self.chunks.clear();
        self.is_promising = nodes >= 2 * SAMPLE;
    }

    /// Moves a node's children to `children`, if it was expanded early. The nodes before it were
    /// dropped, so theirs are too.
    #[inline]
    pub(super) fn take(&mut self, node: Id, children: &mut Vec<Child<P>>) -> bool {
        while let Some(chunk) = self.chunks.front_mut() {
            match chunk.nodes.pop_front() {
                Some((id, count)) if id == node => {
                    children.extend(chunk.children.drain(..count));
                    return true;
                }
                Some((_, count)) => drop(chunk.children.drain(..count)),
                None => drop(self.chunks.pop_front()),
            }
        }
        false
    }
}

/// Expands a few of `nodes` and, if that shows that threads will pay, many more.
pub(in crate::engine) fn expand_early<P>(
    early: &mut EarlyChildren<P>,
    problem: &P,
    nodes: Nodes<'_, '_, P>,
    budget: &Budget,
    threads: usize,
) where
    P: Problem<State: Send + Sync, Cost: Send> + Sync,
{
    let (never, mut sample, first) =
        (Cancel::new(), Chunk::new(), Vec::from_iter(nodes.take(SAMPLE)));
    let (own_budget, started) = (budget.slice(Duration::MAX, &never), Instant::now());
    sample.expand(problem, &first, own_budget);
    let (node_time, node_bytes) =
        (started.elapsed() / SAMPLE as u32, sample.bytes(problem) / SAMPLE + 1);
    early.chunks.push_back(sample);

    let bytes = (threads * BYTES_PER_THREAD).min(early.memory.available() / 16);
    let in_time = (TIME_PER_THREAD * threads as u32).div_duration_f64(node_time) as usize;
    let most = (bytes / node_bytes).min(in_time).min(nodes.size_hint().1.unwrap_or(0));
    let threads = threads_for(node_time * most as u32, threads);
    early.is_promising = threads > 1 && early.memory.resize(most * node_bytes).is_ok();
    if early.is_promising {
        let nodes = Vec::from_iter(nodes.take(most));
        let parts = nodes.chunks(most.div_ceil(threads * CHUNKS_PER_THREAD));
        let mut chunks: Vec<_> = parts.clone().map(|_| Chunk::new()).collect();
        for_each(threads, chunks.iter_mut().zip(parts), |(chunk, nodes)| {
            chunk.expand(problem, nodes, budget.slice(Duration::MAX, &never));
        });
        early.chunks.extend(chunks);
    }
}

impl<P: Problem> Chunk<P> {
    fn new() -> Self {
        Self { nodes: VecDeque::new(), children: VecDeque::new() }
    }

    fn bytes(&self, problem: &P) -> usize {
        let heap: usize =
            self.children.iter().map(|child| allocated_bytes(problem, &child.state)).sum();
        self.children.len() * size_of::<Child<P>>() + heap
    }

    fn expand(&mut self, problem: &P, nodes: &[(Id, &P::State)], mut budget: Budget) {
        for &(id, state) in nodes {
            if budget.check(self.nodes.len() as u64).is_err() {
                return;
            }
            let before = self.children.len();
            problem.expand(state, &mut |child, cost| {
                self.children.push_back(Child::new(problem, child, cost))
            });
            self.nodes.push_back((id, self.children.len() - before));
        }
    }
}
