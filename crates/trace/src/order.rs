//! The order in which the nodes of a recording would leave the frontier.

use std::collections::BTreeMap;

use search::{Ties, label_key};

use crate::method::Method;
use crate::recording::Node;

/// The nodes that joined the frontier, the first to leave first.
pub(crate) fn of(nodes: &[Node], strings: &[String], method: &Method) -> Vec<usize> {
    let ties = method.conventions.ties;
    let by_label = if method.strategy.has_ties() && matches!(ties, Ties::Name | Ties::Path) {
        alphabetical_positions(nodes, strings, ties == Ties::Path)
    } else {
        Vec::new()
    };
    let mut order = Vec::from_iter(0..nodes.len());
    order.retain(|&node| nodes[node].has_joined());
    order.sort_by_key(|&node| (nodes[node].rank, by_label.get(node)));
    order
}

/// For each node, the position of its label, or of its whole path, in alphabetical order. The paths
/// are put in a trie and numbered in preorder, because comparing long paths directly would be slow.
fn alphabetical_positions(nodes: &[Node], strings: &[String], whole_paths: bool) -> Vec<usize> {
    let mut trie = vec![BTreeMap::new()];
    let mut in_trie = Vec::with_capacity(nodes.len());
    for node in nodes {
        let above = match node.parent {
            Some(parent) if whole_paths => in_trie[parent],
            _ => 0,
        };
        let new = trie.len();
        let branch = *trie[above].entry(label_key(&strings[node.label])).or_insert(new);
        if branch == new {
            trie.push(BTreeMap::new());
        }
        in_trie.push(branch);
    }
    let (mut positions, mut stack) = (vec![0; trie.len()], vec![0]);
    for position in 0.. {
        let Some(branch) = stack.pop() else { break };
        positions[branch] = position;
        stack.extend(trie[branch].values().rev());
    }
    in_trie.into_iter().map(|branch| positions[branch]).collect()
}
