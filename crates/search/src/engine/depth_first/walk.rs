//! The inner loop of DFS, iterative deepening and IDA*.

use super::best_path::BestPath;
use super::children::ChildBuffer;
use super::filter::Filter;
use super::path_stack::{Cursor, NodeOf, PathStack};
use super::round::Tally;
use crate::budget::Budget;
use crate::cost::Cost;
use crate::engine::context::forward_visit;
use crate::error::Error;
use crate::event::{Event, Observer};
use crate::problem::Problem;
use crate::store::Id;

/// A part of a depth-first search, from one pause to the next.
pub(super) struct Walk<'a, P: Problem, const INFORMED: bool> {
    pub(super) filter: Filter<'a, P, INFORMED>,
    pub(super) best: &'a mut BestPath<P>,
    /// It pauses when only this many nodes wait. Those belong to other threads.
    pub(super) floor: usize,
    /// It pauses once the tally has kept this many children. With 0, that is after one node.
    pub(super) most_kept: u64,
    /// It counts this many goals before it pauses at one.
    pub(super) goals_to_count: u64,
}

/// Why a walk has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// It has no node left, or has kept enough children.
    Paused,
    /// The current node is a goal.
    Goal,
    /// The stack or the transposition table must grow before the current node is expanded.
    Full,
    Failed(Error),
}

impl<P: Problem, const INFORMED: bool> Walk<'_, P, INFORMED> {
    pub(super) fn run<O: Observer<P::State, P::Cost>>(
        mut self,
        stack: &mut PathStack<P>,
        tally: &mut Tally<P::Cost>,
        budget: &mut Budget,
        observer: &mut O,
    ) -> End {
        if O::ACTIVE || self.filter.path_set.is_some() || self.filter.transpositions.is_some() {
            self.run_with::<O, true>(stack, tally, budget, observer)
        } else {
            self.run_with::<(), false>(stack, tally, budget, &mut ())
        }
    }

    /// A walk with no observer and no `CHECKS` for duplicates gets its own, faster copy of the loop.
    #[inline(never)]
    fn run_with<O: Observer<P::State, P::Cost>, const CHECKS: bool>(
        &mut self,
        stack: &mut PathStack<P>,
        tally: &mut Tally<P::Cost>,
        budget: &mut Budget,
        observer: &mut O,
    ) -> End {
        let (mut cursor, mut without_slot) = (stack.cursor, Vec::new());
        let end = loop {
            if !cursor.is_pending {
                // Take the next node from the stack.
                if cursor.waiting == self.floor {
                    break End::Paused;
                }
                cursor.select(&stack.nodes, &mut stack.levels);
                if CHECKS
                    && let Some(set) = &mut self.filter.path_set
                    && !set.enter(&stack.nodes, cursor.current, cursor.depth)
                {
                    continue;
                }
                cursor.is_pending = true;
                // If it is a goal, the search has succeeded.
                if self.test(&stack.nodes, cursor, observer) {
                    if tally.goals == self.goals_to_count {
                        break End::Goal;
                    }
                    tally.goals += 1;
                }
            }
            // Otherwise expand it, and push its children.
            if !INFORMED && cursor.depth == self.filter.round.depth_bound {
                // There may be more below, so another round is needed.
                tally.cut_off.add(P::Cost::ZERO);
            } else if self.filter.problem.has_failed() {
                break End::Failed(Error::ProblemFailed);
            } else if let Err(why) = budget.check(tally.stats.expanded) {
                break End::Failed(Error::Stopped(why));
            } else if cursor.len >= stack.capacity
                || CHECKS
                    && self.filter.transpositions.as_ref().is_some_and(|table| table.is_full())
            {
                break End::Full;
            } else if let Err(error) =
                self.expand::<O, CHECKS>(stack, &mut cursor, tally, &mut without_slot, observer)
            {
                break End::Failed(error);
            }
            cursor.is_pending = false;
            if tally.kept >= self.most_kept {
                break End::Paused;
            }
        };
        stack.cursor = cursor;
        end
    }

    #[inline(always)]
    fn test<O: Observer<P::State, P::Cost>>(
        &mut self,
        nodes: &[NodeOf<P>],
        cursor: Cursor,
        observer: &mut O,
    ) -> bool {
        let (problem, id) = (self.filter.problem, cursor.current as usize);
        if INFORMED {
            self.best.offer(nodes, cursor.current, cursor.depth);
        }
        if O::ACTIVE && observer.wants_nodes() {
            observer.observe(Event::Select {
                id,
                node: forward_visit(problem, &nodes[id].state, nodes[id].g),
            });
        }
        problem.is_goal(&nodes[id].state)
    }

    #[inline(always)]
    fn expand<O: Observer<P::State, P::Cost>, const CHECKS: bool>(
        &mut self,
        stack: &mut PathStack<P>,
        cursor: &mut Cursor,
        tally: &mut Tally<P::Cost>,
        without_slot: &mut Vec<NodeOf<P>>,
        observer: &mut O,
    ) -> Result<(), Error> {
        if O::ACTIVE {
            observer.observe(Event::Expand);
        }
        let (nodes, slots) = stack.nodes.split_at_mut(cursor.len);
        let (node, first, depth) =
            (&nodes[cursor.current as usize], cursor.len as Id, cursor.depth + 1);
        let grandparent = if self.filter.round.avoids_cycles && !O::ACTIVE {
            nodes.get(node.parent as usize)
        } else {
            None
        };
        let mut buffer = ChildBuffer {
            slots,
            without_slot,
            parent: cursor.current,
            parent_g: node.g,
            grandparent: grandparent.map(|node| &node.state),
            first,
            len: 0,
            generated: 0,
            has_faulty_cost: false,
        };
        let problem = self.filter.problem;
        problem.expand(&node.state, &mut |child, cost| buffer.add(child, cost, problem.is_tree()));
        let ChildBuffer { len, generated, has_faulty_cost, .. } = buffer;
        if !without_slot.is_empty() {
            stack.nodes.append(without_slot);
        }
        tally.stats.expanded += 1;
        tally.stats.generated += u64::from(generated);

        let end = first + len as Id;
        let by_bound = if CHECKS || has_faulty_cost {
            None
        } else {
            self.filter.by_bound(&mut stack.nodes[cursor.len..][..len], first, &mut tally.cut_off)
        };
        let (next, kept) = match by_bound {
            Some(kept) => kept,
            None => self.filter.by_all_tests(
                &mut stack.nodes,
                first..end,
                (depth, has_faulty_cost),
                tally,
                observer,
            )?,
        };
        cursor.push_level(&mut stack.levels, next..end, kept, depth);
        tally.kept += kept as u64;
        let in_table = match &self.filter.transpositions {
            Some(table) if CHECKS => table.len(),
            _ => 0,
        };
        tally.stats.record_sizes(cursor.waiting, cursor.stored + in_table);
        Ok(())
    }
}
