//! The techniques, in the order of Sudoku Explainer 1.2.1. The first that finds a step makes it.

use super::chains::{dynamic, multiple, simple};
use super::deduction::Deduction;
use super::patterns::{bug, exclusion, fish, intersections, singles, subsets, unique_loops, wings};
use super::scan::Scan;
use super::technique::Technique;

/// A function that finds the steps of one technique, or of a few that are tried together.
pub(super) struct Finder {
    /// The easiest of its techniques.
    pub(super) technique: Technique,
    pub(super) find: fn(&Scan<'_>) -> Option<Deduction>,
}

const fn finder(technique: Technique, find: fn(&Scan<'_>) -> Option<Deduction>) -> Finder {
    Finder { technique, find }
}

pub(super) const TABLE: [Finder; 26] = [
    finder(Technique::FullHouse, |scan| {
        singles::full_house(scan).or_else(|| singles::hidden(scan))
    }),
    finder(Technique::DirectPointing, intersections::direct),
    finder(Technique::DirectHiddenPair, subsets::direct_hidden::<2>),
    finder(Technique::NakedSingle, singles::naked),
    finder(Technique::DirectHiddenTriple, subsets::direct_hidden::<3>),
    finder(Technique::Pointing, intersections::find),
    finder(Technique::NakedPair, subsets::naked::<2>),
    finder(Technique::XWing, fish::find::<2>),
    finder(Technique::HiddenPair, subsets::hidden::<2>),
    finder(Technique::NakedTriple, subsets::naked::<3>),
    finder(Technique::Swordfish, fish::find::<3>),
    finder(Technique::HiddenTriple, subsets::hidden::<3>),
    finder(Technique::XyWing, wings::find::<2>),
    finder(Technique::XyzWing, wings::find::<3>),
    finder(Technique::UniqueRectangle, unique_loops::find),
    finder(Technique::NakedQuad, subsets::naked::<4>),
    finder(Technique::Jellyfish, fish::find::<4>),
    finder(Technique::HiddenQuad, subsets::hidden::<4>),
    finder(Technique::Bug, bug::find),
    finder(Technique::AlignedPairExclusion, exclusion::pair),
    finder(Technique::XCycle, simple::find),
    finder(Technique::AlignedTripletExclusion, exclusion::triplet),
    finder(Technique::Nishio, dynamic::nishio),
    finder(Technique::MultipleForcingChains, multiple::find),
    finder(Technique::DynamicForcingChains, dynamic::find),
    finder(Technique::DynamicForcingChainsPlus, dynamic::find_plus),
];

impl Finder {
    /// Whether its steps hold only in a puzzle that has one solution, and no rule but its houses.
    pub(super) fn assumes_uniqueness(&self) -> bool {
        matches!(self.technique, Technique::UniqueRectangle | Technique::Bug)
    }
}
