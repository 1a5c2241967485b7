//! Cycles: chains that lead from an on node back to itself. Either all of a cycle's on candidates are
//! true, or all of its off ones. So a cell outside it that sees a digit both on and off loses that digit.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::graph::{Graph, Links, Node};
use super::proof::rating;
use super::tree::proof_of_path;
use crate::logic::deduction::{CandidateList, Deduction, Evidence, merged};
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::Words;

pub(super) struct Cycle {
    links: Links,
    /// From the last node back to the start.
    nodes: Vec<Node>,
    removals: CandidateList,
}

impl Cycle {
    /// The first of the shortest cycles that remove something and whose number of nodes is in
    /// `totals`. The caller knows that no shorter one does.
    ///
    /// As in Sudoku Explainer, it looks only at the cycles that close a path of a breadth-first tree.
    pub(super) fn shortest(
        scan: &Scan<'_>,
        graph: &Graph<'_>,
        links: Links,
        totals: RangeInclusive<usize>,
    ) -> Option<Self> {
        let (least, mut most) = (4.max(*totals.start()), *totals.end());
        if least > most {
            return None;
        }
        let CycleLinks { weak, strong } = CycleLinks::new(graph, links);
        // For each candidate, the last start from which it was turned on.
        let mut reached_from = vec![usize::MAX; graph.candidates().len()];
        let (mut tree, mut shortest) = (Vec::new(), None);
        'starts: for start in graph.candidates().filter(|&start| !strong[start].is_empty()) {
            scan.budget.check().ok()?;
            reached_from[start] = start;
            tree.clear();
            tree.push(Branch { on: start, off: start, parent: 0, size: 1 });
            let mut parent = 0;
            while let Some(&Branch { on, size, .. }) = tree.get(parent)
                && size < most
            {
                for off in weak[on].iter().map(|&off| off as usize) {
                    for next in strong[off].iter().map(|&next| next as usize) {
                        if std::mem::replace(&mut reached_from[next], start) != start {
                            tree.push(Branch { on: next, off, parent, size: size + 2 });
                        } else if next == start
                            && size + 1 >= least
                            && let Some(cycle) =
                                Self::closing(graph, links, path(&tree, parent), Node::off(off))
                        {
                            (most, shortest) = (size - 1, Some(cycle));
                            continue 'starts;
                        }
                    }
                }
                parent += 1;
            }
        }
        shortest
    }

    /// The cycle of a `path` and a `last` node that is not on it, if that removes something.
    fn closing(
        graph: &Graph<'_>,
        links: Links,
        path: impl Iterator<Item = Node>,
        last: Node,
    ) -> Option<Self> {
        let nodes: SmallVec<[Node; 16]> = [last].into_iter().chain(path).collect();
        if nodes[1..].contains(&last) {
            return None;
        }
        let (board, mut removals) = (graph.board, CandidateList::new());
        for on in nodes.iter().skip(1).step_by(2).map(|node| node.candidate()) {
            let same_digit = nodes
                .iter()
                .step_by(2)
                .map(|node| node.candidate())
                .filter(|&off| graph.digit(off) == graph.digit(on));
            for off in same_digit {
                let targets = graph.weak_links(on, Links::X).filter(|&target| {
                    let cell = graph.cell(target);
                    board.geometry.are_peers(cell, graph.cell(off))
                        && nodes.iter().all(|node| graph.cell(node.candidate()) != cell)
                });
                targets.for_each(|target| removals.push(graph.in_cell(target)));
            }
        }
        (!removals.is_empty()).then(|| Self { links, nodes: nodes.into_vec(), removals })
    }

    pub(super) fn total(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn start(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub(super) fn deduction(
        &self,
        scan: &Scan<'_>,
        graph: &Graph<'_>,
        technique: Technique,
    ) -> Option<Deduction> {
        let deduction = Deduction::removing(technique, graph.board, merged(&self.removals))?;
        Some(
            deduction
                .rated(rating(technique, self.total()))
                .because(scan, |words| self.evidence(graph, words)),
        )
    }

    fn evidence(&self, graph: &Graph<'_>, words: Words<'_>) -> Evidence {
        let closed = [&[self.start()], &self.nodes[..]].concat();
        let proof = proof_of_path(graph, self.links, &closed);
        let reason = format!(
            "{} That closes a loop, in which either all the digits that it places are true, or all that it \
             rules out. A cell that sees the same digit in both sets loses that digit either way",
            proof.text(graph, words),
        );
        Evidence::new(reason).chains(vec![proof.chain(graph)])
    }
}

/// An on node of a breadth-first tree, which is reached from its parent through an off node.
#[derive(Clone, Copy)]
struct Branch {
    on: usize,
    off: usize,
    /// An index into the tree.
    parent: usize,
    size: usize,
}

/// The nodes from the branch at `index` back to the root of the `tree`.
fn path(tree: &[Branch], index: usize) -> impl Iterator<Item = Node> + Clone {
    let branches = std::iter::successors(Some(tree[index]), |branch| Some(tree[branch.parent]));
    branches.flat_map(|branch| [Node::on(branch.on), Node::off(branch.off)]).take(tree[index].size)
}

/// The links that may be part of a cycle, for each candidate.
struct CycleLinks {
    weak: Vec<SmallVec<[u32; 8]>>,
    strong: Vec<SmallVec<[u32; 4]>>,
}

impl CycleLinks {
    fn new(graph: &Graph<'_>, links: Links) -> Self {
        let count = graph.candidates().len();
        let (mut weak, mut strong) = (vec![SmallVec::new(); count], vec![SmallVec::new(); count]);
        for [one, other] in graph.strong_choices(links).filter_map(|choice| graph.pair(choice)) {
            add_once(&mut strong[one], other);
            add_once(&mut strong[other], one);
        }
        // The nodes of a cycle imply each other, so each link joins a true candidate and a false one.
        for members in graph.weak_choices(links).map(|choice| graph.members(choice)) {
            let linked = members.filter(|&member| !strong[member].is_empty());
            if let Some(truth) = linked.clone().find(|&member| graph.holds(Node::on(member))) {
                for other in linked.filter(|&other| other != truth) {
                    add_once(&mut weak[truth], other);
                    add_once(&mut weak[other], truth);
                }
            }
        }
        let mut cycle_links = Self { weak, strong };
        for candidate in graph.candidates() {
            cycle_links.prune(candidate);
        }
        cycle_links
    }

    /// Unlinks a candidate unless it has a strong link and another link, and then checks its neighbours.
    fn prune(&mut self, candidate: usize) {
        let mut pending = SmallVec::<[u32; 16]>::from_slice(&[candidate as u32]);
        while let Some(next) = pending.pop() {
            if self.weak[next as usize].len() < 2 || self.strong[next as usize].is_empty() {
                self.strong[next as usize].clear();
                for neighbour in std::mem::take(&mut self.weak[next as usize]) {
                    self.weak[neighbour as usize].retain(|other| *other != next);
                    self.strong[neighbour as usize].retain(|other| *other != next);
                    pending.push(neighbour);
                }
            }
        }
    }
}

fn add_once<const N: usize>(list: &mut SmallVec<[u32; N]>, candidate: usize) {
    if !list.contains(&(candidate as u32)) {
        list.push(candidate as u32);
    }
}
