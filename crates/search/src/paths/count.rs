//! Counts all paths to a goal. The number of paths to a state is the sum of those to its parents.

use std::collections::VecDeque;

use prefetch_index::prefetch_index;

use crate::engine::Context;
use crate::error::Error;
use crate::memory::Reservation;
use crate::outcome::Stop;
use crate::problem::Problem;
use crate::store::{BATCH, BitSet, Id, StateIndex};

/// The reachable states as numbered nodes. Node 0 stands above the starts.
struct NumberedGraph {
    /// Where each node's children begin, and where the last node's end.
    first_child: Vec<u32>,
    children: Vec<Id>,
    goals: BitSet,
}

pub(crate) fn count_all<P: Problem, O>(cx: &mut Context<P, O>) -> Result<u128, Error> {
    let mut memory = cx.budget.reservation();
    let graph = NumberedGraph::explore(cx, &mut memory)?;
    cx.check_complete()?;
    let for_each_node = size_of::<u128>() + 2 * size_of::<u32>();
    memory.resize(graph.bytes() + graph.len() * for_each_node).map_err(Error::Stopped)?;
    graph.count_paths()
}

impl NumberedGraph {
    /// Expands every reachable state, breadth first, a batch at a time.
    fn explore<P: Problem, O>(
        cx: &mut Context<P, O>,
        memory: &mut Reservation,
    ) -> Result<Self, Error> {
        let mut graph =
            Self { first_child: vec![0], children: Vec::new(), goals: BitSet::default() };
        let mut index = StateIndex::<P>::new(cx.budget.reservation());
        // The children of the batch, and how many of them each of its nodes has.
        let (mut children, mut counts) = (cx.starts.clone(), vec![cx.starts.len()]);
        let (mut keys, mut ids) = (Vec::new(), Vec::new());
        while !counts.is_empty() {
            index.reserve(&cx.problem, children.len(), memory, graph.bytes())?;
            index.prefetch_keys(&cx.problem, &children, &mut keys);
            ids.clear();
            for (child, &key) in children.drain(..).zip(&keys) {
                ids.push(index.insert_at(&cx.problem, key, child)?.0 + 1);
            }
            let mut rest = &ids[..];
            for count in counts.drain(..) {
                graph.add_node(&rest[..count])?;
                rest = &rest[count..];
            }
            cx.stats.record_sizes(index.len() + 1 - graph.len(), index.len());
            for node in graph.len()..=index.len() {
                let (state, before) = (index.state(node as Id - 1), children.len());
                if cx.problem.is_goal(state) {
                    graph.goals.insert(node);
                } else {
                    cx.check_limits()?;
                    cx.problem.expand(state, &mut |child, _| children.push(child));
                    cx.stats.expanded += 1;
                }
                counts.push(children.len() - before);
                if children.len().max(counts.len()) >= BATCH {
                    break;
                }
            }
            cx.stats.generated += children.len() as u64;
        }
        Ok(graph)
    }

    /// Adds the next node. Two moves to the same child make one path.
    #[inline]
    fn add_node(&mut self, children: &[Id]) -> Result<(), Error> {
        let first = self.children.len();
        let mut highest = 0;
        for &child in children {
            if child > highest || !self.children[first..].contains(&child) {
                self.children.push(child);
            }
            highest = highest.max(child);
        }
        let end =
            u32::try_from(self.children.len()).map_err(|_| Error::Stopped(Stop::MemoryLimit))?;
        self.first_child.push(end);
        Ok(())
    }

    fn len(&self) -> usize {
        self.first_child.len() - 1
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.first_child[..]) + size_of_val(&self.children[..]) + self.goals.bytes()
    }

    #[inline]
    fn children_of(&self, node: usize) -> &[Id] {
        &self.children[self.first_child[node] as usize..self.first_child[node + 1] as usize]
    }

    /// Takes the nodes in topological order (Kahn, 1962), which leaves out those beyond a cycle.
    fn count_paths(&self) -> Result<u128, Error> {
        let mut waiting_for = vec![0_u32; self.len()];
        for &child in &self.children {
            waiting_for[child as usize] += 1;
        }
        // A count that overflows does no harm unless it leads to a goal.
        let (mut counts, mut overflowed) = (vec![0_u128; self.len()], BitSet::default());
        counts[0] = 1;
        let mut ready = VecDeque::from([0]);
        while let Some(node) = ready.pop_front().map(|id: Id| id as usize) {
            // The next nodes read scattered entries of these arrays, so those are prefetched.
            if let (Some(&near), Some(&far)) = (ready.get(4), ready.get(8)) {
                prefetch_index(&self.children, self.first_child[far as usize] as usize);
                for &child in self.children_of(near as usize) {
                    prefetch_index(&counts, child as usize);
                    prefetch_index(&waiting_for, child as usize);
                }
            }
            for &id in self.children_of(node) {
                let child = id as usize;
                match counts[child].checked_add(counts[node]) {
                    Some(sum) if !overflowed.contains(node) => counts[child] = sum,
                    _ => {
                        overflowed.insert(child);
                    }
                }
                waiting_for[child] -= 1;
                if waiting_for[child] == 0 {
                    prefetch_index(&self.first_child, child);
                    ready.push_back(id);
                }
            }
        }
        let mut goals = (0..self.len()).filter(|&node| self.goals.contains(node));
        if goals.clone().any(|goal| waiting_for[goal] > 0) {
            return Err(Error::Cycle);
        }
        let add = |total: u128, goal| {
            if overflowed.contains(goal) { None } else { total.checked_add(counts[goal]) }
        };
        goals.try_fold(0, add).ok_or(Error::CountOverflow)
    }
}
