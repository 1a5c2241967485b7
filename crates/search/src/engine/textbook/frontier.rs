//! One frontier for every strategy and every way to break ties: a sorted set.

use std::collections::BTreeSet;

use super::tree::TreeNode;
use crate::conventions::Ties;
use crate::cost::{Cost, add};
use crate::error::Error;
use crate::event::Rank;
use crate::strategy::Strategy;

/// What an allocator adds to a text, about.
const TEXT_OVERHEAD: usize = 24;

/// A node's rank, then its labels if ties go by those, then its id.
type SortKey = (Rank, String, usize);

pub(super) struct OrderedFrontier {
    strategy: Strategy,
    ties: Ties,
    waiting: BTreeSet<SortKey>,
    /// The key of every node that has joined, by its id. Only a priority queue needs these.
    keys: Vec<SortKey>,
    text_bytes: usize,
    expansions: u64,
    /// The depth up to which a beam has been cut to its width.
    beam_depth: Option<u64>,
}

impl OrderedFrontier {
    pub(super) fn new(strategy: Strategy, ties: Ties) -> Self {
        let (waiting, keys) = Default::default();
        Self { strategy, ties, waiting, keys, text_bytes: 0, expansions: 0, beam_depth: None }
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }

    /// The nodes of a B-tree are at least half full.
    pub(super) fn bytes(&self) -> usize {
        (2 * self.waiting.len() + self.keys.len()) * size_of::<SortKey>() + 2 * self.text_bytes
    }

    /// Says that the nodes which follow are the children of another node.
    pub(super) fn begin_siblings(&mut self) {
        self.expansions += 1;
    }

    /// Adds a node. `label` gives the sort key of its label.
    pub(super) fn push<S, C: Cost>(
        &mut self,
        id: usize,
        node: &TreeNode<S, C>,
        label: impl FnOnce() -> String,
    ) -> Result<Rank, Error> {
        if !self.strategy.has_ties() {
            let rank = if self.strategy.is_depth_first() {
                Rank::stacked(self.expansions, id)
            } else {
                Rank::queued(id)
            };
            self.waiting.insert((rank, String::new(), id));
            return Ok(rank);
        }
        let (tie, labels) = match self.ties {
            Ties::LowH => {
                let h = (node.h.to_f64() as f32).abs();
                (u64::from(h.to_bits()) << 32 | id as u64, String::new())
            }
            Ties::Oldest => (id as u64, String::new()),
            Ties::Newest => (!(id as u64), String::new()),
            Ties::Name => (0, label()),
            Ties::Path => {
                let to_parent = node.parent.map_or("", |parent| &self.keys[parent].1);
                (0, [to_parent, &label()].concat())
            }
        };
        let layer =
            if matches!(self.strategy, Strategy::Beam { .. }) { node.depth.into() } else { 0 };
        let f = match self.strategy {
            Strategy::BestFirst => self.rounded(layer, add(C::ZERO, node.h)?),
            Strategy::WeightedAStar { weight } => {
                self.rounded(layer, add(node.g.to_f64(), weight * node.h.to_f64())?)
            }
            _ => self.rounded(layer, add(node.g, node.h)?),
        };
        let rank = rank_of(layer, f, tie);
        if !labels.is_empty() {
            self.text_bytes += labels.len() + TEXT_OVERHEAD;
        }
        self.keys.push((rank, labels.clone(), id));
        self.waiting.insert((rank, labels, id));
        Ok(rank)
    }

    /// Takes out a node, if it still waits, because a cheaper path to its state was found.
    pub(super) fn remove(&mut self, id: usize) {
        self.waiting.remove(&self.keys[id]);
    }

    /// Takes the next node. A beam that has reached a new depth first calls `dropped` with each node
    /// that does not fit.
    pub(super) fn pop(&mut self, dropped: impl FnMut(usize)) -> Option<usize> {
        let Rank(depth, _) = self.waiting.first()?.0;
        if let Strategy::Beam { width } = self.strategy
            && self.beam_depth.replace(depth) != Some(depth)
            && let Some(first_dropped) = self.waiting.iter().nth(width).cloned()
        {
            self.waiting.split_off(&first_dropped).into_iter().map(|(.., id)| id).for_each(dropped);
        }
        self.waiting.pop_first().map(|(.., id)| id)
    }

    /// The rank of `f`, or that of a waiting node's f which differs only by rounding. So 0.1 + 0.2 ties
    /// with 0.3, as it does on paper.
    fn rounded<C: Cost>(&self, layer: u64, f: C) -> u64 {
        // Beyond this, ranks that are so close can be whole numbers apart.
        let tolerance = if f.to_f64() < 1e6 { C::TOLERANCE } else { 0 };
        let lowest = (rank_of(layer, f.rank().saturating_sub(tolerance), 0), String::new(), 0);
        let near = self.waiting.range(lowest..).next().map(|(rank, ..)| *rank);
        match near.map(|Rank(layer, rest)| (layer, (rest >> 64) as u64)) {
            Some((same, other)) if same == layer && other.abs_diff(f.rank()) <= tolerance => other,
            _ => f.rank(),
        }
    }
}

fn rank_of(layer: u64, f: u64, tie: u64) -> Rank {
    Rank(layer, u128::from(f) << 64 | u128::from(tie))
}
