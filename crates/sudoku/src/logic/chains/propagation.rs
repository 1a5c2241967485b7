//! The consequences of one assumption, when each candidate that is turned off leaves the board, so that
//! new strong links appear.

use super::graph::{Graph, Links, Node};
use super::inner_patterns::{InnerPatterns, Removal};
use super::proof::{Proof, Reason};
use crate::logic::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Unreached,
    Assumed,
    /// This on node shares a choice with it.
    Peer(Node),
    /// It is the last of this choice.
    Last(u32),
    /// The removal with this index in [`Propagation::removals`].
    Pattern(u32),
}

/// What is left of a choice.
#[derive(Clone, Copy)]
struct Remainder {
    count: u32,
    /// The sum of its members' numbers, which is the last member when one is left.
    sum: u32,
}

pub(super) struct Propagation<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    patterns: Option<InnerPatterns<'a>>,
    whole_choices: Vec<Remainder>,

    /// The nodes that were reached before any contradiction, in order.
    pub(super) on: Vec<Node>,
    pub(super) off: Vec<Node>,
    /// The node that was reached after its opposite, which ended the propagation.
    pub(super) contradiction: Option<Node>,
    causes: Vec<Cause>,
    choices: Vec<Remainder>,
    removals: Vec<Removal>,

    /// By node: its size once that is known, and else 0.
    sizes: Vec<u32>,
    /// Working space for `count_ancestors`: the nodes counted so far, as a list and by node.
    counted: Vec<Node>,
    is_counted: Vec<bool>,
}

impl<'a> Propagation<'a> {
    pub(super) fn new(
        graph: &'a Graph<'a>,
        links: Links,
        patterns: Option<InnerPatterns<'a>>,
    ) -> Self {
        let whole = |choice| {
            let members = graph.members(choice);
            Remainder { count: members.len() as u32, sum: members.sum::<usize>() as u32 }
        };
        let nodes = 2 * graph.candidates().len();
        Self {
            graph,
            links,
            patterns,
            whole_choices: graph.choices().map(whole).collect(),
            on: Vec::new(),
            off: Vec::new(),
            contradiction: None,
            causes: vec![Cause::Unreached; nodes],
            choices: Vec::new(),
            removals: Vec::new(),
            sizes: vec![0; nodes],
            counted: Vec::new(),
            is_counted: vec![false; nodes],
        }
    }

    /// Starts again, and goes on until nothing more follows or there is a contradiction.
    pub(super) fn run(&mut self, assumption: Node) {
        for node in self.on.drain(..).chain(self.off.drain(..)).chain(self.contradiction.take()) {
            (self.causes[node.index()], self.sizes[node.index()]) = (Cause::Unreached, 0);
        }
        self.choices.clone_from(&self.whole_choices);
        self.removals.clear();
        if let Some(patterns) = &mut self.patterns {
            patterns.restart();
        }
        self.contradiction = self.follow(assumption).err();
    }

    /// Follows the links from each reached node, on nodes before off nodes. The error is a node
    /// that was reached after its opposite.
    fn follow(&mut self, assumption: Node) -> Result<(), Node> {
        let graph = self.graph;
        // With one digit, a candidate's first choice, its cell, is skipped.
        let skipped = usize::from(self.links == Links::X);
        let (mut next_on, mut next_off) = (0, 0);
        self.reach(assumption, Cause::Assumed)?;
        loop {
            if let Some(&node) = self.on.get(next_on) {
                next_on += 1;
                for choice in graph.choices_of(node.candidate()).skip(skipped) {
                    for other in graph.members(choice).filter(|&other| other != node.candidate()) {
                        self.reach(Node::off(other), Cause::Peer(node))?;
                    }
                }
            } else if let Some(&node) = self.off.get(next_off) {
                next_off += 1;
                for choice in graph.choices_of(node.candidate()).skip(skipped) {
                    let left = &mut self.choices[choice];
                    left.count -= 1;
                    left.sum -= node.candidate() as u32;
                    if left.count == 1 {
                        let last = Node::on(left.sum as usize);
                        self.reach(last, Cause::Last(choice as u32))?;
                    }
                }
            } else {
                let Some(patterns) = &mut self.patterns else { return Ok(()) };
                let removals = patterns.find(&self.off);
                if removals.is_empty() {
                    return Ok(());
                }
                for removal in removals {
                    let (node, cause) =
                        (Node::off(removal.candidate), Cause::Pattern(self.removals.len() as u32));
                    self.removals.push(removal);
                    self.reach(node, cause)?;
                }
            }
        }
    }

    /// A node keeps the first cause that is found for it.
    #[inline]
    fn reach(&mut self, node: Node, cause: Cause) -> Result<(), Node> {
        if self.causes[node.index()] != Cause::Unreached {
            return Ok(());
        }
        self.causes[node.index()] = cause;
        if self.causes[node.opposite().index()] != Cause::Unreached {
            return Err(node);
        }
        if node.is_on() { &mut self.on } else { &mut self.off }.push(node);
        Ok(())
    }

    pub(super) fn has_reached(&self, node: Node) -> bool {
        self.causes[node.index()] != Cause::Unreached && self.contradiction != Some(node)
    }

    fn for_each_premise(&self, node: Node, mut each: impl FnMut(Node)) {
        match self.causes[node.index()] {
            Cause::Unreached | Cause::Assumed => {}
            Cause::Peer(peer) => each(peer),
            Cause::Last(choice) => {
                let others =
                    self.graph.members(choice as usize).filter(|&other| other != node.candidate());
                others.map(Node::off).for_each(each);
            }
            Cause::Pattern(index) => {
                self.removals[index as usize].premises(self.graph).into_iter().for_each(each)
            }
        }
    }

    /// The number of nodes that a reached node rests on, with itself.
    pub(super) fn size(&mut self, node: Node) -> usize {
        if self.sizes[node.index()] == 0 {
            self.sizes[node.index()] = match self.causes[node.index()] {
                Cause::Peer(peer) => self.size(peer) + 1,
                _ => self.count_ancestors(node),
            } as u32;
        }
        self.sizes[node.index()] as usize
    }

    fn count_ancestors(&mut self, node: Node) -> usize {
        let (mut counted, mut is_counted) =
            (std::mem::take(&mut self.counted), std::mem::take(&mut self.is_counted));
        counted.push(node);
        let mut count = 0;
        while let Some(&next) = counted.get(count) {
            count += 1;
            self.for_each_premise(next, |premise| {
                if !std::mem::replace(&mut is_counted[premise.index()], true) {
                    counted.push(premise);
                }
            });
        }
        for node in counted.drain(..) {
            is_counted[node.index()] = false;
        }
        (self.counted, self.is_counted) = (counted, is_counted);
        count
    }

    /// How the `assumption` that was run leads to the `conclusions`.
    pub(super) fn proof(&self, assumption: Node, conclusions: &[Node], words: Words<'_>) -> Proof {
        let mut proof = Proof::new(assumption);
        for &conclusion in conclusions {
            self.add_to_proof(conclusion, &mut proof, words);
        }
        proof
    }

    fn add_to_proof(&self, node: Node, proof: &mut Proof, words: Words<'_>) {
        if proof.has(node) {
            return;
        }
        let mut premises = Vec::new();
        self.for_each_premise(node, |premise| premises.push(premise));
        for &premise in &premises {
            self.add_to_proof(premise, proof, words);
        }
        let reason = match self.causes[node.index()] {
            Cause::Last(choice) => Reason::Last(choice as usize),
            Cause::Pattern(index) => Reason::Pattern(self.removals[index as usize].describe(words)),
            _ => Reason::Peer,
        };
        proof.add(node, reason, premises);
    }
}
