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

/// The least wins: the total, a cell before a house, the choice's first member, and the choice.
type Order = (usize, bool, usize, usize);

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let graph = Graph::new(scan);
    let first_member = |choice| graph.members(choice).next().unwrap_or_default();
    // Sudoku Explainer scans a choice at its first member, and skips the cells with two candidates.
    let is_scanned = |&choice: &usize| {
        !bits::has_at_most(scan.board.candidates(graph.cell(first_member(choice))), 2)
    };
    let choices: Vec<usize> = graph.choices().filter(is_scanned).collect();
    let mut found: Vec<(Order, Node)> = Vec::new();
    let mut least = usize::MAX;
    for assumptions in Vec::from_iter(graph.false_nodes()).chunks(MAX_SOURCES) {
        let mut reach = Reach::new(&graph, Links::All, assumptions);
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
                        found.push((
                            (total, graph.house(choice).is_some(), first_member(choice), choice),
                            assumption.opposite(),
                        ));
                    }
                }
            }
        }
    }
    let best @ (total, _, first, choice) = found.iter().map(|each| each.0).min()?;
    // Among equals, on comes before off, each in the order in which the first member leads to them.
    let reached = Tree::new(&graph, Links::All, Node::on(first), total).order;
    let conclusion = reached
        .into_iter()
        .filter(|&node| found.contains(&(best, node)))
        .min_by_key(|node| !node.is_on())?;
    Some(proof::deduction(&graph, Technique::MultipleForcingChains, total, conclusion)?.because(
        scan,
        |words| {
            let case =
                |member| Tree::new(&graph, Links::All, Node::on(member), total).proof(conclusion);
            by_cases(&graph, words, Some(choice), &Vec::from_iter(graph.members(choice).map(case)))
        },
    ))
}
