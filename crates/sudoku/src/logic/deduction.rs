//! What a technique finds.

use smallvec::SmallVec;

use super::board::Board;
use super::rating::Rating;
use super::scan::Scan;
use super::step::{Candidate, Chain, Step};
use super::technique::Technique;
use super::words::Words;
use crate::digits::{self, Digits};

/// Some candidates, as cells with their digits.
pub(super) type CandidateList = SmallVec<[(usize, Digits); 4]>;

/// A step as a technique finds it.
pub(super) struct Deduction {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    placement: Option<(usize, u8)>,
    removals: CandidateList,
    evidence: Option<Box<Evidence>>,
}

/// Why a deduction holds.
#[derive(Default)]
pub(super) struct Evidence {
    /// It ends without a full stop, so that ", so" and the result can follow.
    reason: String,
    houses: Vec<usize>,
    pattern: Vec<(usize, Digits)>,
    chains: Vec<Chain>,
}

impl Evidence {
    pub(super) fn new(reason: String) -> Self {
        Self { reason, ..Self::default() }
    }

    pub(super) fn houses(mut self, houses: impl IntoIterator<Item = usize>) -> Self {
        self.houses.extend(houses);
        self
    }

    /// Adds to the pattern those of `digits` that each of the `cells` holds or may hold.
    pub(super) fn pattern(
        mut self,
        cells: impl IntoIterator<Item = usize>,
        digits: Digits,
    ) -> Self {
        self.pattern.extend(cells.into_iter().map(|cell| (cell, digits)));
        self
    }

    pub(super) fn chains(self, chains: Vec<Chain>) -> Self {
        Self { chains, ..self }
    }
}

impl Deduction {
    /// The deduction that a cell holds a digit.
    #[inline]
    pub(super) fn placing(technique: Technique, cell: usize, digit: u8) -> Self {
        let (rating, placement) = (technique.rating(), Some((cell, digit)));
        Self { technique, rating, placement, removals: CandidateList::new(), evidence: None }
    }

    /// The deduction that removes these candidates, unless the board has none of them.
    #[inline]
    pub(super) fn removing(
        technique: Technique,
        board: &Board<'_>,
        removals: impl IntoIterator<Item = (usize, Digits)>,
    ) -> Option<Self> {
        let mut present = CandidateList::new();
        for (cell, digits) in removals {
            if board.candidates(cell) & digits != 0 {
                present.push((cell, board.candidates(cell) & digits));
            }
        }
        if present.is_empty() {
            return None;
        }
        let rating = technique.rating();
        Some(Self { technique, rating, placement: None, removals: present, evidence: None })
    }

    #[inline]
    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// Adds the evidence, if the scan asks for it.
    #[inline]
    pub(super) fn because(
        mut self,
        scan: &Scan<'_>,
        evidence: impl FnOnce(Words<'_>) -> Evidence,
    ) -> Self {
        self.evidence = scan.words.map(|words| Box::new(evidence(words)));
        self
    }

    pub(super) fn is_placement(&self) -> bool {
        self.placement.is_some()
    }

    #[inline]
    pub(super) fn apply(&self, board: &mut Board<'_>) {
        board.time += 1;
        if let Some((cell, digit)) = self.placement {
            board.place(cell, digit);
        }
        for &(cell, digits) in &self.removals {
            board.remove(cell, digits);
        }
    }

    /// The step, on a `board` to which it has not yet been applied.
    pub(super) fn to_step(&self, board: &Board<'_>, words: Words<'_>) -> Step {
        let no_evidence = Evidence::default();
        let Evidence { reason, houses, pattern, chains } =
            self.evidence.as_deref().unwrap_or(&no_evidence);
        let placement = self.placement.map(|(cell, digit)| (cell, digits::only(digit)));
        let removals = merged(&self.removals);
        let result = match self.placement {
            Some((cell, digit)) => format!("{} must be {}", words.cell(cell), words.digit(digit)),
            None => words.removals(&removals),
        };
        let listed = |list: &[(usize, Digits)]| {
            let of_cell = |&(cell, digits): &(usize, Digits)| {
                let present = board.candidates(cell) | digits::only(board.grid.digits()[cell]);
                let cell = board.geometry.cell(cell);
                digits::each(digits & present).map(move |digit| Candidate { cell, digit })
            };
            list.iter().flat_map(of_cell).collect()
        };
        Step {
            technique: self.technique,
            rating: self.rating,
            text: format!("{reason}, so {result}."),
            placements: listed(placement.as_slice()),
            eliminations: listed(&removals),
            houses: houses.iter().map(|&house| board.geometry.group(house).clone()).collect(),
            pattern: listed(&merged(pattern)),
            chains: chains.clone(),
        }
    }
}

/// The same candidates, with each cell once and in reading order.
pub(super) fn merged(list: &[(usize, Digits)]) -> Vec<(usize, Digits)> {
    let mut list = list.to_vec();
    list.sort_unstable();
    let cells = list.chunk_by(|one, other| one.0 == other.0);
    cells.map(|same| (same[0].0, same.iter().fold(0, |digits, each| digits | each.1))).collect()
}
