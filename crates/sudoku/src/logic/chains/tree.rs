//! A breadth-first search from one assumption, along the links that the board has as it stands.

use super::graph::{Graph, Links, Node};
use super::proof::{Proof, Reason};

pub(super) struct Tree<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    /// The nodes in the order in which they were reached.
    pub(super) order: Vec<Node>,
    /// By node. One that has not been reached has size 0.
    sizes: Vec<u32>,
    parents: Vec<Node>,
}

impl<'a> Tree<'a> {
    /// What follows from an assumption, up to the nodes of `max_size`.
    pub(super) fn new(
        graph: &'a Graph<'a>,
        links: Links,
        assumption: Node,
        max_size: usize,
    ) -> Self {
        let nodes = 2 * graph.candidates().len();
        let mut tree = Self {
            graph,
            links,
            order: Vec::new(),
            sizes: vec![0; nodes],
            parents: vec![assumption; nodes],
        };
        tree.add(assumption, assumption);
        let mut next = 0;
        while let Some(&node) = tree.order.get(next)
            && tree.size(node) < max_size
        {
            next += 1;
            if node.is_on() {
                graph
                    .weak_links(node.candidate(), links)
                    .for_each(|other| tree.add(Node::off(other), node));
            } else {
                graph
                    .strong_links(node.candidate(), links)
                    .for_each(|(other, _)| tree.add(Node::on(other), node));
            }
        }
        tree
    }

    #[inline]
    fn add(&mut self, node: Node, parent: Node) {
        if self.sizes[node.index()] == 0 {
            self.sizes[node.index()] = self.sizes[parent.index()] + 1;
            self.parents[node.index()] = parent;
            self.order.push(node);
        }
    }

    fn size(&self, node: Node) -> usize {
        self.sizes[node.index()] as usize
    }

    pub(super) fn has_reached(&self, node: Node) -> bool {
        self.size(node) != 0
    }

    pub(super) fn proof(&self, conclusion: Node) -> Proof {
        let path = std::iter::successors(Some(conclusion), |node| Some(self.parents[node.index()]));
        proof_of_path(self.graph, self.links, &Vec::from_iter(path.take(self.size(conclusion))))
    }
}

/// The proof that is a single path, which is given from its last node back to its assumption.
pub(super) fn proof_of_path(graph: &Graph<'_>, links: Links, backwards: &[Node]) -> Proof {
    let mut proof = Proof::new(backwards[backwards.len() - 1]);
    for link in backwards.windows(2).rev() {
        let (node, parent) = (link[0], link[1]);
        let strong = graph
            .strong_links(parent.candidate(), links)
            .find(|&(other, _)| Node::on(other) == node);
        proof.add(
            node,
            strong.map_or(Reason::Peer, |(_, choice)| Reason::Last(choice)),
            vec![parent],
        );
    }
    proof
}
