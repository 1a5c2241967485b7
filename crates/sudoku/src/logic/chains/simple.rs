//! Simple chains, which lead from a node to its opposite along one path, and cycles.

use super::cycles::Cycle;
use super::graph::{Graph, Links, Node};
use super::proof::{self, rating};
use super::reach::{self, MAX_SOURCES, Reach};
use super::tree::Tree;
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::rating::Rating;
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;

/// Each kind of links, with what its cycles and its chains are called.
const KINDS: [(Links, Technique, Option<Technique>); 3] = [
    (Links::X, Technique::XCycle, Some(Technique::XChain)),
    (Links::Y, Technique::YCycle, None),
    (Links::All, Technique::BidirectionalCycle, Some(Technique::ForcingChain)),
];

struct Best {
    technique: Technique,
    links: Links,
    total: usize,
    start: Node,
    cycle: Option<Cycle>,
}

impl Best {
    /// The least wins.
    fn order(&self) -> (Rating, usize, Links, usize, bool) {
        (
            rating(self.technique, self.total),
            self.total,
            self.links,
            self.start.candidate(),
            self.cycle.is_none(),
        )
    }

    fn offer(self, best: &mut Option<Self>) {
        if best.as_ref().is_none_or(|best| self.order() < best.order()) {
            *best = Some(self);
        }
    }
}

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let graph = Graph::new(scan);
    let assumptions = Vec::from_iter(graph.false_nodes().filter(|node| node.is_on()));
    let mut best = None;
    for (links, as_cycle, as_chain) in KINDS {
        // What a cycle removes is also refuted by a chain along it, which is at most two nodes longer.
        let longest = longest_to_win(as_cycle, best.as_ref()).saturating_add(2);
        let Some((total, refuted)) = shortest_chains(scan, &graph, links, &assumptions, longest)
        else {
            continue;
        };
        if let Some(technique) = as_chain {
            let start = first_start(&graph, links, total, &refuted);
            Best { technique, links, total, start, cycle: None }.offer(&mut best);
        }
        let totals = total - 2..=longest_to_win(as_cycle, best.as_ref());
        if let Some(cycle) = Cycle::shortest(scan, &graph, links, totals) {
            Best {
                technique: as_cycle,
                links,
                total: cycle.total(),
                start: cycle.start(),
                cycle: Some(cycle),
            }
            .offer(&mut best);
        }
    }
    let Best { technique, links, total, start, cycle } = best?;
    if let Some(cycle) = cycle {
        return cycle.deduction(scan, &graph, technique);
    }
    Some(proof::deduction(&graph, technique, total, start.opposite())?.because(scan, |words| {
        let proof = Tree::new(&graph, links, start, total).proof(start.opposite());
        let reason = format!("{} That contradicts the assumption", proof.text(&graph, words));
        Evidence::new(reason).chains(vec![proof.chain(&graph)])
    }))
}

/// The greatest total with which a technique is no worse than the `best` so far.
fn longest_to_win(technique: Technique, best: Option<&Best>) -> usize {
    let Some(best) = best else { return usize::MAX };
    let to_beat = (rating(best.technique, best.total), best.total);
    (1..).take_while(|&total| (rating(technique, total), total) <= to_beat).count()
}

/// The total of the shortest chains from one of the `assumptions` to its opposite, if that is at most
/// `longest`, and the assumptions that have such a chain.
///
/// The search goes only half way. If an assumption leads to a node and to its opposite, then the first
/// chain and the reverse of the second join up.
fn shortest_chains(
    scan: &Scan<'_>,
    graph: &Graph<'_>,
    links: Links,
    assumptions: &[Node],
    mut longest: usize,
) -> Option<(usize, Vec<Node>)> {
    let mut refuted = Vec::new();
    for assumptions in assumptions.chunks(MAX_SOURCES) {
        let mut reach = Reach::new(graph, links, assumptions);
        for total in (2..=longest).step_by(2) {
            scan.budget.check().ok()?;
            if total % 4 == 2 {
                reach.follow_weak_links();
            } else if !reach.follow_strong_links() {
                break;
            }
            let contradicted = reach.contradicted();
            if contradicted != 0 {
                if total < longest {
                    refuted.clear();
                }
                refuted.extend(reach::each(contradicted).map(|source| assumptions[source]));
                longest = total;
                break;
            }
        }
    }
    (!refuted.is_empty()).then_some((longest, refuted))
}

/// The first node that has a chain of this `total`, given the on nodes that do. A chain from an off node
/// begins with a strong link to one of those.
fn first_start(graph: &Graph<'_>, links: Links, total: usize, refuted: &[Node]) -> Node {
    let partners = refuted.iter().flat_map(|node| graph.strong_links(node.candidate(), links));
    let mut earlier: Vec<Node> =
        partners.map(|(partner, _)| Node::off(partner)).filter(|&node| node < refuted[0]).collect();
    earlier.sort_unstable();
    earlier.dedup();
    let has_chain =
        |&node: &Node| Tree::new(graph, links, node, total).has_reached(node.opposite());
    earlier.into_iter().find(has_chain).unwrap_or(refuted[0])
}
