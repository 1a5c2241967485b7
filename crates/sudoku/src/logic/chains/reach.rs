//! Breadth-first searches from many assumptions at once, with a bit for each. This is the
//! multi-source BFS of M. Then et al. (2014). It finds how long the shortest chains are, but not
//! the chains.

use super::graph::{Graph, Links, Node};

/// Bit `i` stands for the `i`th assumption.
pub(super) type Sources = u128;

pub(super) const MAX_SOURCES: usize = Sources::BITS as usize;

/// The indices of the set bits, ascending.
pub(super) fn each(mut sources: Sources) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (sources != 0).then(|| sources.trailing_zeros() as usize);
        sources &= sources.wrapping_sub(1);
        index
    })
}

pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    /// For each candidate, the assumptions that have turned it on, and off.
    pub(super) on: Vec<Sources>,
    pub(super) off: Vec<Sources>,
}

impl<'a> Reach<'a> {
    pub(super) fn new(graph: &'a Graph<'a>, links: Links, assumptions: &[Node]) -> Self {
        let none = vec![0; graph.candidates().len()];
        let mut reach = Self { graph, links, on: none.clone(), off: none };
        for (index, node) in assumptions.iter().enumerate() {
            let reached = if node.is_on() { &mut reach.on } else { &mut reach.off };
            reached[node.candidate()] |= 1 << index;
        }
        reach
    }

    /// Follows one weak link from each on node.
    pub(super) fn follow_weak_links(&mut self) {
        let Self { graph, links, on, off } = self;
        for members in graph.weak_choices(*links).map(|choice| graph.members(choice)) {
            let (mut once, mut twice) = (0, 0);
            for member in members.clone() {
                twice |= once & on[member];
                once |= on[member];
            }
            for member in members {
                off[member] |= twice | once & !on[member];
            }
        }
    }

    /// Follows one strong link from each off node, and says whether that reached anything new.
    pub(super) fn follow_strong_links(&mut self) -> bool {
        let Self { graph, links, on, off } = self;
        let mut new = 0;
        for [one, other] in graph.strong_choices(*links).filter_map(|choice| graph.pair(choice)) {
            new |= off[other] & !on[one] | off[one] & !on[other];
            on[one] |= off[other];
            on[other] |= off[one];
        }
        new != 0
    }

    /// The assumptions that have turned some candidate both on and off.
    pub(super) fn contradicted(&self) -> Sources {
        self.on.iter().zip(&self.off).fold(0, |sources, (on, off)| sources | on & off)
    }
}
