//! Expands the nodes of a beam's layer before their turn, on several threads. Each node's children
//! are still added in that node's turn, so the search is that of one thread.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::incumbent::Child;
use crate::budget::Budget;
use crate::memory::{Reservation, allocated_bytes};
use crate::problem::Problem;
use crate::store::Id;
use crate::workers::{for_each, threads_for};

/// The nodes that are timed, to tell whether threads will pay.
const SAMPLE: usize = 8;
/// A thread's nodes take about this long, and their children about this many bytes.
const TIME_PER_THREAD: Duration = Duration::from_millis(20);
const BYTES_PER_THREAD: usize = 1 << 18;
const CHUNKS_PER_THREAD: usize = 4;
/// Threads pay only if a node takes longer than handing its children over, at this rate.
const BYTES_PER_MICROSECOND: u128 = 1000;

/// A node's id, state and g.
type Node<'a, P> = (Id, &'a <P as Problem>::State, <P as Problem>::Cost);

/// The nodes of a layer that still wait, and what expanding them needs.
pub(crate) struct RestOfLayer<'a, P: Problem> {
    pub(super) problem: &'a P,
    /// In the order of their turns.
    pub(super) nodes: &'a mut dyn Iterator<Item = Node<'a, P>>,
    /// The cost of the best solution so far.
    pub(super) to_beat: Option<P::Cost>,
    pub(super) budget: &'a Budget,
    pub(super) threads: usize,
}

pub(in crate::engine) type ExpandInParallel<P> =
    fn(&mut SpeculativeChildren<P>, RestOfLayer<'_, P>);

/// The children of the nodes that were expanded before their turn.
pub(crate) struct SpeculativeChildren<P: Problem> {
    chunks: VecDeque<Chunk<P>>,
    /// Whether threads may pay for the rest of this layer.
    pub(super) is_promising: bool,
    memory: Reservation,
}

struct Chunk<P: Problem> {
    /// Each node's id, its number of children, and how many of those are here.
    nodes: VecDeque<(Id, usize, usize)>,
    children: VecDeque<Child<P>>,
}

impl<P: Problem> SpeculativeChildren<P> {
    pub(super) fn new(memory: Reservation) -> Self {
        Self { chunks: VecDeque::new(), is_promising: false, memory }
    }

    /// Begins a layer of this many nodes.
    pub(super) fn begin_layer(&mut self, nodes: usize) {
        self.chunks.clear();
        self.is_promising = nodes >= 2 * SAMPLE;
    }

    /// If the node has been expanded here, moves its useful children to `children`, and gives the
    /// number of all its children. Any nodes before it were dropped, so their children are discarded.
    #[inline]
    pub(super) fn take(&mut self, node: Id, children: &mut Vec<Child<P>>) -> Option<usize> {
        loop {
            let chunk = self.chunks.front_mut()?;
            match chunk.nodes.pop_front() {
                Some((id, generated, kept)) if id == node => {
                    children.extend(chunk.children.drain(..kept));
                    return Some(generated);
                }
                Some((.., kept)) => drop(chunk.children.drain(..kept)),
                None => drop(self.chunks.pop_front()),
            }
        }
    }
}

/// Expands a few of the nodes and, if that shows that threads will pay, many more.
pub(in crate::engine) fn expand_in_parallel<P>(
    speculative: &mut SpeculativeChildren<P>,
    rest: RestOfLayer<'_, P>,
) where
    P: Problem<State: Send + Sync, Cost: Send + Sync> + Sync,
{
    let RestOfLayer { problem, nodes, to_beat, budget, threads } = rest;
    let mut sample = Chunk::new(SAMPLE);
    let first = Vec::from_iter(nodes.take(SAMPLE));
    let (own_budget, started) = (budget.for_thread(), Instant::now());
    sample.expand(problem, &first, to_beat, own_budget);
    let node_time = started.elapsed() / SAMPLE as u32;
    let node_bytes = sample.bytes(problem) / SAMPLE + 1;
    speculative.chunks.push_back(sample);

    let bytes = (threads * BYTES_PER_THREAD).min(speculative.memory.available() / 16);
    let in_time = (TIME_PER_THREAD * threads as u32).div_duration_f64(node_time) as usize;
    let most = (bytes / node_bytes).min(in_time).min(nodes.size_hint().1.unwrap_or(0));
    let threads = threads_for(node_time * most as u32, threads);
    speculative.is_promising = threads > 1
        && node_time.as_nanos() * BYTES_PER_MICROSECOND > node_bytes as u128 * 1000
        && speculative.memory.resize(most * node_bytes).is_ok();
    if speculative.is_promising {
        let nodes = Vec::from_iter(nodes.take(most));
        let parts = nodes.chunks(most.div_ceil(threads * CHUNKS_PER_THREAD));
        let mut chunks: Vec<_> = parts.clone().map(|part| Chunk::new(part.len())).collect();
        for_each(threads, chunks.iter_mut().zip(parts), |(chunk, nodes)| {
            chunk.expand(problem, nodes, to_beat, budget.for_thread());
        });
        speculative.chunks.extend(chunks);
    }
}

impl<P: Problem> Chunk<P> {
    fn new(nodes: usize) -> Self {
        Self { nodes: VecDeque::with_capacity(nodes), children: VecDeque::with_capacity(2 * nodes) }
    }

    fn bytes(&self, problem: &P) -> usize {
        let heap: usize =
            self.children.iter().map(|child| allocated_bytes(problem, &child.state)).sum();
        self.children.len() * size_of::<Child<P>>() + heap
    }

    fn expand(
        &mut self,
        problem: &P,
        nodes: &[Node<'_, P>],
        to_beat: Option<P::Cost>,
        mut budget: Budget,
    ) {
        for &(id, state, g) in nodes {
            if budget.check(self.nodes.len() as u64).is_err() {
                return;
            }
            let (before, mut generated) = (self.children.len(), 0);
            problem.expand(state, &mut |child, cost| {
                generated += 1;
                let child = Child::new(problem, child, cost);
                if !child.is_useless(g, to_beat) {
                    self.children.push_back(child);
                }
            });
            self.nodes.push_back((id, generated, self.children.len() - before));
        }
    }
}
