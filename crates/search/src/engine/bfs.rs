//! Breadth-first search, which moves from one thread to several once that pays.

use web_time::Instant;

use super::algorithm::{Algorithm, Status};
use super::context::Context;
use super::graph_search::GraphSearch;
use super::sharded_bfs::{ExpandBatch, ShardedBfs};
use crate::error::Error;
use crate::event::Observer;
use crate::frontier::Queue;
use crate::outcome::Stop;
use crate::problem::Problem;
use crate::workers::{Parallel, threads_for};

/// The queue must hold work for this many threads, so that a small search stays on one.
const THREADS_OF_WORK: usize = 8;
/// It must also hold at least one in this many of all nodes, since sharding copies them all.
const NODES_PER_WAITING: usize = 64;

pub(super) enum Progress<P: Problem> {
    Reached(Status),
    Sharded(Box<ShardedBfs<P>>),
}

/// Runs `bfs` until it has something to report, or a sharded search has taken over from it.
pub(super) fn run_until_sharded<P: Problem, O: Observer<P::State, P::Cost>>(
    bfs: &mut GraphSearch<P, Queue>,
    cx: &mut Context<P, O>,
    parallel: Parallel<ExpandBatch<P>>,
) -> Result<Progress<P>, Error> {
    loop {
        // Pause at each power of two, to see whether threads would pay by now.
        let (started, before) = (Instant::now(), cx.stats.expanded);
        let end = (before + 1).max(16).next_power_of_two();
        if cx.budget.nodes_left(before) <= end - before {
            return bfs.run(cx, false).map(Progress::Reached);
        }
        let limit = cx.budget.replace_node_limit(Some(end));
        let result = bfs.run(cx, false);
        cx.budget.replace_node_limit(limit);
        let (Err(Error::Stopped(Stop::NodeLimit)), Some((store, next))) = (result, bfs.paused_at())
        else {
            return result.map(Progress::Reached);
        };
        let node_time = started.elapsed().div_f64((end - before) as f64);
        let waiting = store.len() - next as usize;
        // An array over all states is faster on one thread than hash tables are on several.
        if !store.is_dense()
            && waiting * NODES_PER_WAITING >= store.len()
            && threads_for(node_time * waiting as u32, THREADS_OF_WORK) == THREADS_OF_WORK
            && let Ok(sharded) = ShardedBfs::take_over(cx, store, next, node_time, parallel)
        {
            return Ok(Progress::Sharded(Box::new(sharded)));
        }
    }
}
