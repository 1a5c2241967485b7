//! Multiple forcing chains: every member of a choice leads to the same node, by a simple chain.
//!
//! A chain from a member to a node, read backwards, is a chain from that node's opposite to the member
//! being off. So the search looks for an assumption that turns off a whole choice.

use super::graph::{Graph, Links, Node};
use super::proof::{self, by_cases};
use super::reach::{self, MAX_SOURCES, Reach, Sources};
use super::tree::Tree;
use crate::logic::bits;
use crate::logic::deduction::Deduction;
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;

/// A choice of which every member leads to some node. The fields are in the order in which they break
/// ties, and the least wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    total: usize,
    is_house: bool,
    first_member: usize,
    choice: usize,
}

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let graph = Graph::new(scan);
    let found = shortest(scan, &graph)?;
    let best @ Rank { total, first_member, choice, .. } = found.iter().map(|each| each.0).min()?;
    let tree = |member| Tree::new(&graph, Links::All, Node::on(member), total);
    // Among equals, on comes before off, each in the order in which the first member leads to them.
    let reached = tree(first_member).order.into_iter();
    let conclusion =
        reached.filter(|&node| found.contains(&(best, node))).min_by_key(|node| !node.is_on())?;
    let deduction = proof::deduction(&graph, Technique::MultipleForcingChains, total, conclusion)?;
    Some(deduction.because(scan, |words| {
        let cases = graph.members(choice).map(|member| tree(member).proof(conclusion));
        by_cases(&graph, words, Some(choice), &Vec::from_iter(cases))
    }))
}

/// Choices with the nodes that they lead to, including all that have the least total. `None` if a limit
/// stops the search.
fn shortest(scan: &Scan<'_>, graph: &Graph<'_>) -> Option<Vec<(Rank, Node)>> {
    let first_member = |choice| graph.members(choice).next().unwrap_or_default();
    // Sudoku Explainer scans a choice at its first member, and skips the cells with two candidates.
    let is_scanned = |&choice: &usize| {
        !bits::has_at_most(scan.board.candidates(graph.cell(first_member(choice))), 2)
    };
    let choices: Vec<usize> = graph.choices().filter(is_scanned).collect();
    let (mut found, mut least) = (Vec::new(), usize::MAX);
    for assumptions in Vec::from_iter(graph.false_nodes()).chunks(MAX_SOURCES) {
        let mut reach = Reach::new(graph, Links::All, assumptions);
        // The off nodes after each round, and the assumptions that have turned off each choice.
        let (mut rounds, mut emptied) = (Vec::<Vec<Sources>>::new(), vec![0; choices.len()]);
        let mut goes_on = true;
        while goes_on && 2 * rounds.len() < least {
            scan.budget.check().ok()?;
            reach.follow_weak_links();
            goes_on = reach.follow_strong_links();
            rounds.push(reach.off.clone());
            for (&choice, emptied) in choices.iter().zip(&mut emptied) {
                let all =
                    graph.members(choice).fold(Sources::MAX, |all, member| all & reach.off[member]);
                for source in reach::each(all & !std::mem::replace(emptied, all)) {
                    let assumption = assumptions[source];
                    let size = |member: usize| {
                        let round =
                            1 + rounds.partition_point(|off| off[member] & 1 << source == 0);
                        2 * round - usize::from(!assumption.is_on())
                    };
                    let total = graph.members(choice).map(size).sum();
                    if total <= least {
                        least = total;
                        let (is_house, first_member) =
                            (graph.house(choice).is_some(), first_member(choice));
                        let rank = Rank { total, is_house, first_member, choice };
                        found.push((rank, assumption.opposite()));
                    }
                }
            }
        }
    }
    Some(found)
}
