//! Nishio and dynamic forcing chains, whose links may rest on several earlier nodes.

use super::graph::{Graph, Links, Node};
use super::inner_patterns::InnerPatterns;
use super::proof::{self, by_cases, statement};
use super::propagation::Propagation;
use crate::digits;
use crate::logic::bits;
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::Words;

/// Why a conclusion holds. Among steps with the same total, the earlier kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Argument {
    /// This candidate leads to it whether it is on or off.
    Double(usize),
    /// Each member of this cell's choice leads to it.
    Cell(usize),
    /// Each member of a house's choice leads to it. The fields are the choice's first member, which
    /// breaks ties, and the choice.
    Region(usize, usize),
    /// Its opposite, this node, leads to a contradiction.
    Contradiction(Node),
}

/// The nodes that every case so far leads to, each with the sum of its sizes in them.
type Common = Vec<(Node, usize)>;

struct ChainSearch<'a> {
    graph: &'a Graph<'a>,
    propagation: Propagation<'a>,
    best: Option<(usize, Argument, Node)>,
}

/// Finds a contradiction among the places of one digit.
pub(in crate::logic) fn nishio(scan: &Scan<'_>) -> Option<Deduction> {
    let graph = Graph::new(scan);
    let mut search = ChainSearch::new(&graph, Links::X, None);
    let changed = scan.board.changed_digits(scan.since);
    for assumption in graph.false_nodes() {
        if digits::only(graph.digit(assumption.candidate())) & changed != 0 {
            scan.budget.check().ok()?;
            search.assume(assumption);
        }
    }
    search.deduction(scan, Technique::Nishio)
}

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let graph = Graph::new(scan);
    let mut search = ChainSearch::new(&graph, Links::All, None);
    search.try_all(scan)?;
    search.deduction(scan, Technique::DynamicForcingChains)
}

pub(in crate::logic) fn find_plus(scan: &Scan<'_>) -> Option<Deduction> {
    let graph = Graph::new(scan);
    let mut search = ChainSearch::new(&graph, Links::All, Some(InnerPatterns::new(&graph)));
    search.try_all(scan)?;
    search.deduction(scan, Technique::DynamicForcingChainsPlus)
}

impl<'a> ChainSearch<'a> {
    fn new(graph: &'a Graph<'a>, links: Links, patterns: Option<InnerPatterns<'a>>) -> Self {
        Self { graph, propagation: Propagation::new(graph, links, patterns), best: None }
    }

    /// Tries every kind of argument, unless a limit stops it. Each candidate is assumed on only once,
    /// and that case then counts towards all of its choices.
    fn try_all(&mut self, scan: &Scan<'_>) -> Option<()> {
        let graph = self.graph;
        let mut choices = vec![Common::new(); graph.choices().len()];
        for candidate in graph.candidates() {
            scan.budget.check().ok()?;
            self.assume(Node::on(candidate));
            let mut reached = self.first_case();
            for choice in graph.choices_of(candidate) {
                let first = graph.members(choice).min()?;
                if candidate == first {
                    choices[choice].clone_from(&reached);
                } else {
                    self.add_case(&mut choices[choice]);
                }
                if graph.members(choice).max() == Some(candidate) {
                    let argument = if graph.house(choice).is_some() {
                        Argument::Region(first, choice)
                    } else {
                        Argument::Cell(choice)
                    };
                    self.offer_common(argument, &std::mem::take(&mut choices[choice]));
                }
            }
            let is_bivalue = bits::has_at_most(graph.board.candidates(graph.cell(candidate)), 2);
            if !is_bivalue || graph.holds(Node::on(candidate)) {
                self.assume(Node::off(candidate));
            }
            if !is_bivalue {
                self.add_case(&mut reached);
                self.offer_common(Argument::Double(candidate), &reached);
            }
        }
        Some(())
    }

    fn assume(&mut self, assumption: Node) {
        self.propagation.run(assumption);
        if let Some(node) = self.propagation.contradiction {
            let total = self.propagation.size(node) + self.propagation.size(node.opposite());
            self.offer(total, Argument::Contradiction(assumption), assumption.opposite());
        }
    }

    /// The nodes that the last assumption leads to, if they can be conclusions: on before off.
    fn first_case(&mut self) -> Common {
        let reached = self.propagation.on.iter().chain(&self.propagation.off);
        let mut common =
            reached.filter(|&&node| self.graph.holds(node)).map(|&node| (node, 0)).collect();
        self.add_case(&mut common);
        common
    }

    /// Keeps the nodes that the last assumption leads to, as long as they can still win.
    fn add_case(&mut self, common: &mut Common) {
        let most = self.best.map_or(usize::MAX, |best| best.0);
        common.retain_mut(|(node, total)| {
            self.propagation.has_reached(*node) && {
                *total += self.propagation.size(*node);
                *total <= most
            }
        });
    }

    fn offer_common(&mut self, argument: Argument, common: &Common) {
        if let Some(&(conclusion, total)) = common.iter().min_by_key(|(_, total)| total) {
            self.offer(total, argument, conclusion);
        }
    }

    fn offer(&mut self, total: usize, argument: Argument, conclusion: Node) {
        if self.best.is_none_or(|best| (total, argument) < (best.0, best.1)) {
            self.best = Some((total, argument, conclusion));
        }
    }

    fn deduction(mut self, scan: &Scan<'_>, technique: Technique) -> Option<Deduction> {
        let (total, argument, conclusion) = self.best?;
        let deduction = proof::deduction(self.graph, technique, total, conclusion)?;
        Some(deduction.because(scan, |words| self.evidence(argument, conclusion, words)))
    }

    fn evidence(&mut self, argument: Argument, conclusion: Node, words: Words<'_>) -> Evidence {
        let (graph, propagation) = (self.graph, &mut self.propagation);
        let (choice, assumptions) = match argument {
            Argument::Double(candidate) => (None, vec![Node::on(candidate), Node::off(candidate)]),
            Argument::Cell(choice) | Argument::Region(_, choice) => {
                (Some(choice), graph.members(choice).map(Node::on).collect())
            }
            Argument::Contradiction(assumption) => {
                propagation.run(assumption);
                let on = Node::on(propagation.contradiction.unwrap_or(assumption).candidate());
                let proof = propagation.proof(assumption, &[on, on.opposite()], words);
                let reason = format!(
                    "{} But {}. That is a contradiction",
                    proof.text(graph, words),
                    statement(graph, words, on)
                );
                return Evidence::new(reason).chains(vec![proof.chain(graph)]);
            }
        };
        let case = |assumption| {
            propagation.run(assumption);
            propagation.proof(assumption, &[conclusion], words)
        };
        by_cases(graph, words, choice, &Vec::from_iter(assumptions.into_iter().map(case)))
    }
}
