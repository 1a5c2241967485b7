//! Random irregular regions that can be filled.
//!
//! Regions trade cells a few at a time, and a trade is kept only if the grid can still be filled.
//! So there is always a layout to return, however unlucky the trades.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Generator, Random, fill};
use crate::rules::{adjacent, connected};
use crate::{Diagonals, Error, Grid, Rules};

/// Above this size, refilling the grid after a trade takes too long.
const LARGEST_REFILLED: usize = 16;
const REFILLS: usize = 12;
const NODES: u64 = 3000;

/// Bends the regions of `rules`, and returns the new rules with a solution of them.
pub(super) fn reshape(
    generator: &Generator,
    rules: Rules,
    mut solution: Grid,
    random: &mut Random,
) -> Result<(Rules, Grid), Error> {
    let size = rules.size();
    let with_regions = |regions: &[u8]| {
        let rules = Rules::with_regions(regions)?;
        if generator.diagonals { rules.with(Diagonals) } else { Ok(rules) }
    };
    let mut regions = rules.regions().to_vec();
    let mut trades = size * size;
    for _ in 0..if size <= LARGEST_REFILLED { REFILLS } else { 0 } {
        let mut traded = regions.clone();
        (0..trades).for_each(|_| trade(&mut traded, None, random));
        match fill::attempt(generator, &with_regions(&traded)?, &solution, NODES)? {
            (Some(refilled), _) => (regions, solution) = (traded, refilled),
            (None, _) => trades = (trades / 2).max(size),
        }
    }
    // Cells with the same digit can be traded without any refilling.
    (0..8 * size * size).for_each(|_| trade(&mut regions, Some(&solution), random));
    Ok((with_regions(&regions)?, solution))
}

/// Tries to swap a random cell with one of a neighbouring region, keeping both regions connected,
/// and each region's digits under `solution` if there is one.
fn trade(regions: &mut [u8], solution: Option<&Grid>, random: &mut Random) {
    let size = regions.len().isqrt();
    let given = random.random_range(0..regions.len() as u32) as usize;
    let giver = regions[given];
    let takers: Vec<_> =
        adjacent(given, size).map(|cell| regions[cell]).filter(|&region| region != giver).collect();
    let Some(&taker) = takers.choose(random) else { return };
    let can_return = |&cell: &usize| {
        regions[cell] == taker
            && solution.is_none_or(|solution| solution.digits()[cell] == solution.digits()[given])
            && adjacent(cell, size).any(|next| next != given && regions[next] == giver)
    };
    let returnable: Vec<_> = (0..regions.len()).filter(can_return).collect();
    let Some(&returned) = returnable.choose(random) else { return };
    regions.swap(given, returned);
    let is_whole =
        |cell: usize| connected(cell, size, |from, to| regions[from] == regions[to]).len() == size;
    if !is_whole(given) || !is_whole(returned) {
        regions.swap(given, returned);
    }
}
