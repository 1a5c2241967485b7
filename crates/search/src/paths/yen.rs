//! The paths without a repeated state, cheapest first, by Yen's algorithm in Lawler's form.
//!
//! The paths still to come are split into classes: those that begin with some prefix, and then avoid
//! some next nodes. The next path is the cheapest of any class, and the rest of its class is split
//! again, by where they leave it. A class is only searched when its lower bound is the lowest, and
//! only for a while, since in an infinite space one search might never end.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::known_graph::{Completion, KnownGraph, ROOT, Step};
use crate::cost::Cost;
use crate::engine::Context;
use crate::error::Error;
use crate::memory::Reservation;
use crate::path::{Path, PathOf};
use crate::problem::Problem;
use crate::store::Id;

/// The least number of nodes that a class's first search may take.
const FIRST_ALLOWANCE: u64 = 256;

pub(crate) struct Yen<P: Problem> {
    graph: KnownGraph<P>,
    /// By the rank of their cost or lower bound. Of equals, a searched one is first, then the oldest.
    classes: BTreeMap<(u64, bool, u64), Class<P::Cost>>,
    added: u64,
    /// The most nodes that a successful search has taken.
    longest_search: u64,
    has_found: bool,
    /// The nodes expanded, and the states seen, when the heuristic was last learnt.
    learnt_at: (u64, usize),
    /// The bytes of all paths and classes so far.
    bytes: usize,
    memory: Reservation,
}

struct Class<C> {
    /// It begins with the first `prefix` steps of this path.
    path: Arc<[Step<C>]>,
    prefix: usize,
    banned: Vec<Id>,
    /// Whether `path` is its cheapest member.
    is_searched: bool,
    allowance: u64,
}

impl<P: Problem> Yen<P> {
    pub(crate) fn new<O>(cx: &Context<P, O>, is_informed: bool) -> Self {
        let mut yen = Self {
            graph: KnownGraph::new(cx, is_informed),
            classes: BTreeMap::new(),
            added: 0,
            longest_search: 0,
            has_found: false,
            learnt_at: (0, 0),
            bytes: 0,
            memory: cx.budget.reservation(),
        };
        let path = Arc::new([(ROOT, P::Cost::ZERO)]);
        yen.add(
            0,
            Class { path, prefix: 1, banned: Vec::new(), is_searched: false, allowance: u64::MAX },
        );
        yen
    }

    pub(crate) fn next_path<O>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Option<PathOf<P>>, Error> {
        if P::Cost::IS_PROFIT {
            return Err(Error::CannotMaximise);
        }
        while let Some(((rank, ..), class)) = self.classes.pop_first() {
            cx.check_complete()?;
            self.memory.resize(self.bytes).map_err(Error::Stopped)?;
            if class.is_searched {
                self.split(rank, &class);
                self.has_found = true;
                let states =
                    class.path[1..].iter().map(|&(node, _)| self.graph.state(node).clone());
                return Ok(Some(Path::new(states.collect(), class.path[class.path.len() - 1].1)));
            }
            self.search(cx, class)?;
        }
        cx.check_complete()?;
        if self.graph.has_overflowed && !self.has_found {
            Err(Error::CostOverflow)
        } else {
            Ok(None)
        }
    }

    fn search<O>(&mut self, cx: &mut Context<P, O>, class: Class<P::Cost>) -> Result<(), Error> {
        let (prefix, before) = (&class.path[..class.prefix], cx.stats.expanded);
        // Learning costs about as much as a search of all the states seen, so it waits for that much work.
        let (expanded, seen) = self.learnt_at;
        if self.graph.len() > seen && before - expanded > 2 * self.graph.len() as u64 {
            self.graph.learn_heuristic();
            self.learnt_at = (before, self.graph.len());
        }
        match self.graph.complete(cx, prefix, &class.banned, class.allowance)? {
            Completion::Found(rest) => {
                self.longest_search = self.longest_search.max(cx.stats.expanded - before);
                let (cost, path) = (rest[rest.len() - 1].1, Arc::from([prefix, &rest].concat()));
                self.bytes += size_of_val::<[_]>(&path);
                self.add(cost.rank(), Class { path, is_searched: true, ..class });
            }
            Completion::Unfinished(rank) => {
                self.add(rank, Class { allowance: class.allowance.saturating_mul(4), ..class });
            }
            Completion::Impossible => {}
        }
        Ok(())
    }

    /// Adds a class for each place at which another member could leave the class's cheapest path.
    fn split(&mut self, rank: u64, class: &Class<P::Cost>) {
        let allowance = FIRST_ALLOWANCE.max(2 * self.longest_search);
        // The longest prefixes come first, because their searches are the shortest.
        for prefix in (class.prefix..class.path.len()).rev() {
            let mut banned = if prefix == class.prefix { class.banned.clone() } else { Vec::new() };
            banned.push(class.path[prefix].0);
            // A map's nodes are half empty, and the smallest allocation takes 32 bytes.
            self.bytes +=
                2 * size_of::<((u64, bool, u64), Class<P::Cost>)>() + 32 + size_of_val(&banned[..]);
            self.add(
                rank,
                Class { path: class.path.clone(), prefix, banned, is_searched: false, allowance },
            );
        }
    }

    fn add(&mut self, rank: u64, class: Class<P::Cost>) {
        self.added += 1;
        self.classes.insert((rank, !class.is_searched, self.added), class);
    }
}
