//! The techniques, in the order of Sudoku Explainer 1.2.1. The first that finds a step makes it.

use super::chains::{dynamic, multiple, simple};
use super::deduction::{Deduction, Scan};
use super::patterns::{bug, exclusion, fish, intersections, singles, subsets, unique_loops, wings};
use super::technique::Technique;

pub(super) struct Row {
    /// The easiest of its techniques.
    pub(super) technique: Technique,
    pub(super) find: fn(&Scan<'_>) -> Option<Deduction>,
}

const fn row(technique: Technique, find: fn(&Scan<'_>) -> Option<Deduction>) -> Row {
    Row { technique, find }
}

pub(super) const TABLE: [Row; 26] = [
    row(Technique::FullHouse, |scan| singles::full_house(scan).or_else(|| singles::hidden(scan))),
    row(Technique::DirectPointing, intersections::direct),
    row(Technique::DirectHiddenPair, subsets::direct_hidden::<2>),
    row(Technique::NakedSingle, singles::naked),
    row(Technique::DirectHiddenTriple, subsets::direct_hidden::<3>),
    row(Technique::Pointing, intersections::find),
    row(Technique::NakedPair, subsets::naked::<2>),
    row(Technique::XWing, fish::find::<2>),
    row(Technique::HiddenPair, subsets::hidden::<2>),
    row(Technique::NakedTriple, subsets::naked::<3>),
    row(Technique::Swordfish, fish::find::<3>),
    row(Technique::HiddenTriple, subsets::hidden::<3>),
    row(Technique::XyWing, wings::find::<2>),
    row(Technique::XyzWing, wings::find::<3>),
    row(Technique::UniqueRectangle, unique_loops::find),
    row(Technique::NakedQuad, subsets::naked::<4>),
    row(Technique::Jellyfish, fish::find::<4>),
    row(Technique::HiddenQuad, subsets::hidden::<4>),
    row(Technique::Bug, bug::find),
    row(Technique::AlignedPairExclusion, exclusion::pair),
    row(Technique::XCycle, simple::find),
    row(Technique::AlignedTripletExclusion, exclusion::triplet),
    row(Technique::Nishio, dynamic::nishio),
    row(Technique::MultipleForcingChains, multiple::find),
    row(Technique::DynamicForcingChains, dynamic::find),
    row(Technique::DynamicForcingChainsPlus, dynamic::find_plus),
];

impl Row {
    /// Whether its steps hold only in a puzzle that has one solution, and no rule but its houses.
    pub(super) fn assumes_uniqueness(&self) -> bool {
        matches!(self.technique, Technique::UniqueRectangle | Technique::Bug)
    }
}
