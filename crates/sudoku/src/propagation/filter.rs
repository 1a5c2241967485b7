//! The filtering algorithms: each removes the candidates that one constraint rules out.

use super::digit_sets::DigitSets;
use super::domains::{Contradiction, Domains};
use super::house::House;
use super::linear_sum::LinearSum;
use super::pair::Pair;
use super::regular::Regular;

pub(super) enum Filter {
    House(House),
    Pair(Pair),
    DigitSets(DigitSets),
    LinearSum(LinearSum),
    Regular(Regular),
}

impl Filter {
    pub(super) fn cells(&self) -> &[u16] {
        match self {
            Self::House(house) => &house.cells,
            Self::Pair(pair) => &pair.cells,
            Self::DigitSets(sets) => &sets.cells,
            Self::LinearSum(sum) => &sum.cells,
            Self::Regular(regular) => &regular.cells,
        }
    }

    /// A rough measure of the time that it takes to apply.
    pub(super) fn cost(&self) -> usize {
        match self {
            Self::Pair(_) => 0,
            Self::House(_) => 1,
            Self::DigitSets(sets) => 1 + 2 * sets.cells.len(),
            Self::LinearSum(sum) => 1 + 3 * sum.cells.len(),
            Self::Regular(regular) => 1 + 4 * regular.cells.len(),
        }
    }

    /// Whether its own changes need not queue it again.
    pub(super) fn runs_once(&self) -> bool {
        match self {
            Self::House(_) | Self::LinearSum(_) => false,
            // A second run would remove nothing.
            Self::Pair(_) => true,
            Self::Regular(regular) => !regular.has_repeated_cell,
            // A second run seldom removes more. Skipping it cannot let a wrong set pass: if it solved all
            // its cells, their digits come from one of the sets, and they are peers, so none repeats.
            Self::DigitSets(_) => true,
        }
    }

    #[inline]
    pub(super) fn apply(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        match self {
            Self::House(house) => house.apply(domains),
            Self::Pair(pair) => pair.apply(domains),
            Self::DigitSets(sets) => sets.apply(domains),
            Self::LinearSum(sum) => sum.apply(domains),
            Self::Regular(regular) => regular.apply(domains),
        }
    }
}
