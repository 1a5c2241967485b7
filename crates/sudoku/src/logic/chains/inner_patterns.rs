//! The patterns that a chain of the "plus" kind may use, on the board that its off nodes have left.

use super::graph::{Graph, Node};
use crate::digits::Digits;
use crate::logic::board::Board;
use crate::logic::patterns::fish::Fish;
use crate::logic::patterns::intersections::Locked;
use crate::logic::patterns::subsets::Subset;
use crate::logic::words::Words;

#[derive(Clone, Copy)]
enum Pattern {
    Locked(Locked),
    HiddenPair(Subset),
    NakedPair(Subset),
    XWing(Fish),
}

/// A candidate that a pattern turns off.
pub(super) struct Removal {
    pub(super) candidate: usize,
    pattern: Pattern,
}

impl Removal {
    /// The off nodes without which the pattern would not be there.
    pub(super) fn premises(&self, graph: &Graph<'_>) -> Vec<Node> {
        let cells: Vec<(usize, Digits)> = match self.pattern {
            Pattern::Locked(locked) => locked.premises(graph.board).collect(),
            Pattern::HiddenPair(pair) => pair.digits_elsewhere(graph.board).collect(),
            Pattern::NakedPair(pair) => pair.other_digits(graph.board).collect(),
            Pattern::XWing(fish) => fish.premises(graph.board).collect(),
        };
        cells.into_iter().flat_map(|cell| graph.numbers(cell)).map(Node::off).collect()
    }

    pub(super) fn describe(&self, words: Words<'_>) -> String {
        match self.pattern {
            Pattern::Locked(locked) => locked.describe(words),
            Pattern::HiddenPair(pair) | Pattern::NakedPair(pair) => pair.describe(words),
            Pattern::XWing(fish) => fish.describe(words),
        }
    }
}

pub(super) struct InnerPatterns<'a> {
    graph: &'a Graph<'a>,
    /// The graph's board without the candidates that are off, and the number of off nodes that have
    /// been removed so far.
    reduced: Option<(Board<'a>, usize)>,
}

impl<'a> InnerPatterns<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        Self { graph, reduced: None }
    }

    pub(super) fn restart(&mut self) {
        self.reduced = None;
    }

    /// All the removals of the easiest kind of pattern that has any. `off` only grows until a restart.
    pub(super) fn find(&mut self, off: &[Node]) -> Vec<Removal> {
        let graph = self.graph;
        let (board, removed) = self.reduced.get_or_insert_with(|| (graph.board.clone(), 0));
        // The graph's own board has no pattern, or an earlier technique would have found it.
        let since = graph.board.time;
        board.time = since + 1;
        for (cell, digit) in off[*removed..].iter().map(|node| graph.in_cell(node.candidate())) {
            board.remove(cell, digit);
        }
        *removed = off.len();

        let (board, mut removals) = (&*board, Vec::new());
        let add = |removals: &mut Vec<Removal>,
                   pattern,
                   cells: &mut dyn Iterator<Item = (usize, Digits)>| {
            let candidates = cells
                .flat_map(|(cell, digits)| graph.numbers((cell, digits & board.candidates(cell))));
            removals.extend(candidates.map(|candidate| Removal { candidate, pattern }));
            None::<()>
        };
        Locked::find(board, since, |locked| {
            add(&mut removals, Pattern::Locked(locked), &mut locked.removals(board))
        });
        if removals.is_empty() {
            Subset::find_hidden::<2, _>(board, since, 5, |pair| {
                add(&mut removals, Pattern::HiddenPair(pair), &mut pair.other_digits(board))
            });
        }
        if removals.is_empty() {
            Subset::find_naked::<2, _>(board, since, |pair| {
                add(&mut removals, Pattern::NakedPair(pair), &mut pair.digits_elsewhere(board))
            });
        }
        if removals.is_empty() {
            Fish::for_each::<2>(board, since, |fish| {
                _ = add(&mut removals, Pattern::XWing(fish), &mut fish.removals(board))
            });
        }
        removals
    }
}
