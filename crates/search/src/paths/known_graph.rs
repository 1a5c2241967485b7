//! The part of a puzzle's graph that has been seen, for many searches that avoid different nodes.
//! Each state is expanded once, so later searches run on ids alone.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::cost::{Cost, add, is_cheaper};
use crate::engine::Context;
use crate::error::Error;
use crate::frontier::Entry;
use crate::memory::Reservation;
use crate::outcome::Stop;
use crate::problem::Problem;
use crate::store::{Id, StateIndex};

/// The node whose children are the starts. State 0 of the index is node 1.
pub(super) const ROOT: Id = 0;

/// A node of a path, with the cost up to it.
pub(super) type Step<C> = (Id, C);

/// How a search for the rest of a path ended.
pub(super) enum Completion<C> {
    /// With the steps after those that it began with.
    Found(Vec<Step<C>>),
    Impossible,
    /// It used up its nodes. No path costs less than this rank.
    Unfinished(u64),
}

pub(super) struct KnownGraph<P: Problem> {
    index: StateIndex<P>,
    vertices: Vec<Vertex<P::Cost>>,
    edges: Vec<(Id, P::Cost)>,
    is_informed: bool,
    /// The number of the current search, from 1.
    search: u32,
    frontier: BinaryHeap<Reverse<Entry>>,
    children: Vec<(P::State, P::Cost)>,
    pub(super) has_overflowed: bool,
    memory: Reservation,
}

struct Vertex<C> {
    /// `None` until it is expanded, which a goal never is.
    edges: Option<Range<u32>>,
    /// `None` for a dead end.
    h: Option<C>,
    is_goal: bool,
    /// The last search that reached it. The rest holds for that search only.
    search: u32,
    is_closed: bool,
    g: C,
    parent: Id,
}

impl<P: Problem> KnownGraph<P> {
    pub(super) fn new<O>(cx: &Context<P, O>, is_informed: bool) -> Self {
        Self {
            index: StateIndex::new(cx.budget.reservation()),
            vertices: vec![Vertex::new(Some(P::Cost::ZERO), false)],
            edges: Vec::new(),
            is_informed,
            search: 0,
            frontier: BinaryHeap::new(),
            children: Vec::new(),
            has_overflowed: false,
            memory: cx.budget.reservation(),
        }
    }

    pub(super) fn state(&self, node: Id) -> &P::State {
        self.index.state(node - 1)
    }

    /// A* for the cheapest way to go on from the end of `prefix`, without a node of the prefix, and
    /// without a first step to a `banned` node. It gives up after `allowance` nodes.
    pub(super) fn complete<O>(
        &mut self,
        cx: &mut Context<P, O>,
        prefix: &[Step<P::Cost>],
        banned: &[Id],
        allowance: u64,
    ) -> Result<Completion<P::Cost>, Error> {
        self.search += 1;
        // No path beats a cost of 0, so none returns to these nodes.
        for &(node, _) in prefix {
            let vertex = &mut self.vertices[node as usize];
            (vertex.search, vertex.g) = (self.search, P::Cost::ZERO);
        }
        let (first, first_g) = prefix[prefix.len() - 1];
        self.frontier.clear();
        self.relax_edges(cx, first, first_g, banned)?;
        let end = cx.stats.expanded.saturating_add(allowance);
        while let Some(Reverse(entry)) = self.frontier.pop() {
            let vertex = &mut self.vertices[entry.id() as usize];
            if std::mem::replace(&mut vertex.is_closed, true) {
                continue;
            }
            if vertex.is_goal {
                return Ok(Completion::Found(self.steps_after(first, entry.id())));
            }
            if cx.stats.expanded >= end {
                return Ok(Completion::Unfinished(entry.f()));
            }
            let g = vertex.g;
            self.relax_edges(cx, entry.id(), g, &[])?;
        }
        Ok(Completion::Impossible)
    }

    /// The number of states that have been seen.
    pub(super) fn len(&self) -> usize {
        self.index.len()
    }

    /// Sets each h to the node's distance from a goal, by a backward search over the edges seen so
    /// far. A path that leaves those costs at least the h of the first node that was not expanded.
    pub(super) fn learn_heuristic(&mut self) {
        let mut edges_into = Vec::with_capacity(self.edges.len());
        self.frontier.clear();
        for (node, vertex) in (0..).zip(&mut self.vertices) {
            if let Some(edges) = vertex.edges.clone() {
                let edges = &self.edges[edges.start as usize..edges.end as usize];
                edges_into.extend(edges.iter().map(|&(child, cost)| (child, node, cost)));
                vertex.h = None;
            } else if let Some(h) = vertex.h {
                self.frontier.push(Reverse(Entry::new(h.rank(), 0.0, node)));
            }
        }
        edges_into.sort_unstable_by_key(|&(child, ..)| child);
        while let Some(Reverse(entry)) = self.frontier.pop() {
            let node = entry.id();
            let Some(h) = self.vertices[node as usize].h.filter(|h| h.rank() == entry.f()) else {
                continue;
            };
            let first = edges_into.partition_point(|&(child, ..)| child < node);
            for &(_, parent, cost) in edges_into[first..].iter().take_while(|edge| edge.0 == node) {
                let parent_h = &mut self.vertices[parent as usize].h;
                if let Some(h) = h.checked_add(cost)
                    && parent_h.is_none_or(|old| h.rank() < old.rank())
                {
                    *parent_h = Some(h);
                    self.frontier.push(Reverse(Entry::new(h.rank(), 0.0, parent)));
                }
            }
        }
    }

    #[inline]
    fn relax_edges<O>(
        &mut self,
        cx: &mut Context<P, O>,
        node: Id,
        g: P::Cost,
        banned: &[Id],
    ) -> Result<(), Error> {
        cx.check_limits()?;
        let edges = match self.vertices[node as usize].edges.clone() {
            Some(edges) => edges,
            None => self.expand(cx, node)?,
        };
        if node != ROOT {
            cx.stats.expanded += 1;
            cx.stats.generated += edges.len() as u64;
        }
        for &(child, cost) in &self.edges[edges.start as usize..edges.end as usize] {
            let vertex = &mut self.vertices[child as usize];
            let Some(h) = vertex.h else { continue };
            if banned.contains(&child) {
                continue;
            }
            let is_new = vertex.search != self.search;
            let Some((g, f)) = g.checked_add(cost).and_then(|g| Some((g, g.checked_add(h)?)))
            else {
                self.has_overflowed |= is_new;
                continue;
            };
            if is_new || is_cheaper(g, vertex.g) {
                (vertex.search, vertex.is_closed, vertex.g, vertex.parent) =
                    (self.search, false, g, node);
                self.frontier.push(Reverse(Entry::new(f.rank(), h.to_f64() as f32, child)));
            }
        }
        cx.stats.record_sizes(self.frontier.len(), self.vertices.len() - 1);
        Ok(())
    }

    fn expand<O>(&mut self, cx: &Context<P, O>, node: Id) -> Result<Range<u32>, Error> {
        if node == ROOT {
            self.children.extend(cx.starts.iter().map(|start| (start.clone(), P::Cost::ZERO)));
        } else {
            let children = &mut self.children;
            cx.problem.expand(self.index.state(node - 1), &mut |child, cost| {
                children.push((child, cost))
            });
        }
        // Learning the heuristic copies the edges.
        let edge_bytes = size_of::<(Id, P::Cost)>() + size_of::<(Id, Id, P::Cost)>();
        let bytes = size_of_val(&self.vertices[..]) + self.edges.len() * edge_bytes;
        let bytes = bytes + self.frontier.capacity() * size_of::<Entry>();
        self.index.reserve(&cx.problem, self.children.len(), &mut self.memory, bytes)?;
        let first = self.edges.len() as u32;
        for (child, cost) in self.children.drain(..) {
            let (id, is_new) = self.index.insert(&cx.problem, child)?;
            if is_new {
                let state = self.index.state(id);
                let h =
                    if self.is_informed { cx.problem.estimate(state) } else { Some(P::Cost::ZERO) };
                let h = h.map(|h| add(P::Cost::ZERO, h)).transpose()?;
                self.vertices.push(Vertex::new(h, cx.problem.is_goal(state)));
            }
            self.edges.push((id + 1, add(P::Cost::ZERO, cost)?));
        }
        let end = u32::try_from(self.edges.len()).map_err(|_| Error::Stopped(Stop::MemoryLimit))?;
        self.vertices[node as usize].edges = Some(first..end);
        Ok(first..end)
    }

    fn steps_after(&self, first: Id, last: Id) -> Vec<Step<P::Cost>> {
        let nodes =
            std::iter::successors(Some(last), |&node| Some(self.vertices[node as usize].parent));
        let nodes = nodes.take_while(|&node| node != first);
        let mut steps: Vec<_> = nodes.map(|node| (node, self.vertices[node as usize].g)).collect();
        steps.reverse();
        steps
    }
}

impl<C: Cost> Vertex<C> {
    fn new(h: Option<C>, is_goal: bool) -> Self {
        Self { edges: None, h, is_goal, search: 0, is_closed: false, g: C::ZERO, parent: ROOT }
    }
}
