//! A chain's nodes with their reasons, as arrows and in words.

use super::graph::{Graph, Node};
use crate::logic::deduction::{Deduction, Evidence, merged};
use crate::logic::rating::Rating;
use crate::logic::step::{Chain, Link};
use crate::logic::technique::Technique;
use crate::logic::words::{Words, list};

/// The rating of a chain: its technique's, and a tenth more for each of 4, 6, 8, 12, 16, 24, 32… that
/// `total - 2` exceeds.
pub(super) fn rating(technique: Technique, total: usize) -> Rating {
    let thresholds = (2..32).flat_map(|power| [1_u64 << power, 3 << (power - 1)]);
    technique.rating().plus(thresholds.take_while(|threshold| threshold + 2 < total as u64).count())
}

/// The deduction that `conclusion` holds, rated as a chain of this total.
pub(super) fn deduction(
    graph: &Graph<'_>,
    technique: Technique,
    total: usize,
    conclusion: Node,
) -> Option<Deduction> {
    let candidate = conclusion.candidate();
    let deduction = if conclusion.is_on() {
        Deduction::placing(technique, graph.cell(candidate), graph.digit(candidate))
    } else {
        Deduction::removing(technique, graph.board, [graph.in_cell(candidate)])?
    };
    Some(deduction.rated(rating(technique, total)))
}

/// Why a node follows from its premises.
pub(super) enum Reason {
    /// It is off, because a candidate in one of its choices is on.
    Peer,
    /// It is on, because the rest of this choice is off.
    Last(usize),
    /// It is off, because of the pattern that these words describe.
    Pattern(String),
}

/// What follows from one assumption.
pub(super) struct Proof {
    assumption: Node,
    /// Each comes after those of its premises.
    inferences: Vec<Inference>,
}

struct Inference {
    node: Node,
    reason: Reason,
    premises: Vec<Node>,
}

impl Proof {
    pub(super) fn new(assumption: Node) -> Self {
        Self { assumption, inferences: Vec::new() }
    }

    pub(super) fn add(&mut self, node: Node, reason: Reason, premises: Vec<Node>) {
        self.inferences.push(Inference { node, reason, premises });
    }

    pub(super) fn has(&self, node: Node) -> bool {
        node == self.assumption || self.inferences.iter().any(|inference| inference.node == node)
    }

    pub(super) fn chain(&self, graph: &Graph<'_>) -> Chain {
        let links = self.inferences.iter().flat_map(|Inference { node, premises, .. }| {
            premises
                .iter()
                .map(|&premise| Link { from: graph.claim(premise), to: graph.claim(*node) })
        });
        Chain { assumption: graph.claim(self.assumption), links: links.collect() }
    }

    /// A sentence for the assumption, and one for each digit that it forces. An off node is mentioned
    /// where it is used, or else on its own. A sentence names its causes, unless the one before is all that it needs.
    pub(super) fn text(&self, graph: &Graph<'_>, words: Words<'_>) -> String {
        let mut text = format!("Suppose {}.", statement(graph, words, self.assumption));
        let mut latest = self.assumption;
        for (index, Inference { node, reason, premises }) in self.inferences.iter().enumerate() {
            let (cell, digit) = (
                words.cell(graph.cell(node.candidate())),
                words.digit(graph.digit(node.candidate())),
            );
            let (result, gone) = match reason {
                Reason::Last(choice) => match graph.house(*choice) {
                    Some(house) => (
                        format!("the {digit} of {} is in {cell}", words.house(house)),
                        &premises[..],
                    ),
                    None => (format!("{cell} is {digit}"), &premises[..]),
                },
                Reason::Pattern(pattern) => {
                    (format!("{pattern}, and {cell} cannot be {digit}"), &premises[..])
                }
                Reason::Peer
                    if self.inferences[index..]
                        .iter()
                        .any(|later| later.premises.contains(node)) =>
                {
                    continue;
                }
                Reason::Peer => (format!("{cell} cannot be {digit}"), &[][..]),
            };
            let causes =
                self.causes(if gone.is_empty() { std::slice::from_ref(node) } else { gone });
            if causes.iter().all(|&cause| cause == latest) {
                text += " Then ";
            } else {
                text += &format!(
                    " Since {}, ",
                    list(causes.iter().map(|&cause| statement(graph, words, cause)), "and")
                );
            }
            if !gone.is_empty() && gone != [self.assumption] {
                let gone =
                    Vec::from_iter(gone.iter().map(|premise| graph.in_cell(premise.candidate())));
                text += &format!("{}, so ", words.removals(&merged(&gone)));
            }
            text += &format!("{result}.");
            latest = *node;
        }
        text
    }

    /// The on nodes that turned these nodes off, each once.
    fn causes(&self, nodes: &[Node]) -> Vec<Node> {
        let by_peers = self
            .inferences
            .iter()
            .filter(|each| matches!(each.reason, Reason::Peer) && nodes.contains(&each.node));
        let mut causes = Vec::from_iter(by_peers.map(|each| each.premises[0]));
        causes.sort_unstable();
        causes.dedup();
        causes
    }
}

/// As in `r1c2 is not 5`.
pub(super) fn statement(graph: &Graph<'_>, words: Words<'_>, node: Node) -> String {
    let (cell, digit) = (graph.cell(node.candidate()), graph.digit(node.candidate()));
    format!(
        "{} is {}{}",
        words.cell(cell),
        if node.is_on() { "" } else { "not " },
        words.digit(digit)
    )
}

/// The evidence that some `cases`, of which one holds, all lead to the same node. They are the members
/// of a `choice`, or else one candidate on and off.
pub(super) fn by_cases(
    graph: &Graph<'_>,
    words: Words<'_>,
    choice: Option<usize>,
    cases: &[Proof],
) -> Evidence {
    let first = cases[0].assumption.candidate();
    let (cell, digit, house) =
        (graph.cell(first), graph.digit(first), choice.and_then(|choice| graph.house(choice)));
    let mut reason = match (choice, house) {
        (_, Some(house)) => {
            let cells = words.cells(graph.board.cells_for(house, digit));
            format!(
                "In {}, the digit {} fits only in {cells}.",
                words.house(house),
                words.digit(digit)
            )
        }
        (Some(_), None) => {
            format!("{} is {}.", words.cell(cell), words.one_of(graph.board.candidates(cell)))
        }
        (None, None) => {
            format!("Either {} is {} or it is not.", words.cell(cell), words.digit(digit))
        }
    };
    for case in cases {
        reason += &format!("\n{}", case.text(graph, words));
    }
    let chains = cases.iter().map(|case| case.chain(graph)).collect();
    Evidence::new(reason + "\nEvery case ends the same way").houses(house).chains(chains)
}
