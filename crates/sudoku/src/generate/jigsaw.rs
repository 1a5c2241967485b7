//! Random irregular regions that can be filled.
//!
//! Neighbouring regions swap cells, and a series of swaps is kept only if the grid can still be
//! filled. So the layout has a solution at every point.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::random::Random;
use super::settings::Settings;
use super::{cyclic, fill};
use crate::rules::{adjacent, connected};
use crate::{Diagonals, Error, Grid, Rules, Sudoku};

/// Up to this size, a grid of prime size starts with its rows as its regions. In a larger one,
/// swaps would leave them looking like rows.
const LARGEST_FROM_ROWS: usize = 9;
/// Above this size, refilling the grid after swaps takes too long.
const LARGEST_REFILLED: usize = 16;
/// How often a series of swaps and a refill are tried, and the node limit of each refill.
const REFILLS: usize = 12;
const NODES: u64 = 3000;
/// The swaps that are tried for each cell after the refills, and in a grid that is too large for any.
const SWEEPS_AFTER_REFILLS: usize = 8;
const SWEEPS: usize = 24;
/// The nodes for filling a large grid around the cells that have left their boxes.
const NODES_AROUND_MOVED: u64 = 10_000;

/// The rules with irregular regions in place of the boxes of `boxed`, and a solution of them.
pub(super) fn solved(
    settings: &Settings,
    boxed: &Rules,
    random: &mut Random,
) -> Result<(Rules, Grid), Error> {
    let size = boxed.size();
    let box_width = boxed.boxes().map(|(_, columns)| columns).filter(|&columns| columns < size);
    let width = cyclic::square_width(size);
    let (regions, solution) = match box_width {
        None if size <= LARGEST_FROM_ROWS => filled(settings, boxed, random)?,
        Some(_) if size <= LARGEST_REFILLED => filled(settings, boxed, random)?,
        _ if !settings.diagonals => cyclic::mirrored(size, width, random),
        None => cyclic::with_diagonals(size, width - 1 + usize::from(random.random_range(0..3u8))),
        Some(box_width) => match with_diagonals(settings, boxed, box_width, random)? {
            // More swaps would only take cells back to their boxes.
            Some((regions, solution)) => return Ok((rules(settings, &regions)?, solution)),
            None => filled(settings, boxed, random)?,
        },
    };
    reshape(settings, regions, solution, random)
}

fn filled(
    settings: &Settings,
    boxed: &Rules,
    random: &mut Random,
) -> Result<(Vec<u8>, Grid), Error> {
    Ok((boxed.regions().to_vec(), fill::solution(settings, boxed, random)?))
}

/// Makes the regions irregular, and returns the new rules with a solution of them.
fn reshape(
    settings: &Settings,
    mut regions: Vec<u8>,
    mut solution: Grid,
    random: &mut Random,
) -> Result<(Rules, Grid), Error> {
    let size = solution.size();
    let mut sweeps = SWEEPS;
    if size <= LARGEST_REFILLED {
        sweeps = SWEEPS_AFTER_REFILLS;
        let mut swaps = size * size;
        for _ in 0..REFILLS {
            let mut swapped = regions.clone();
            for _ in 0..swaps {
                try_swap(&mut swapped, None, random);
            }
            match fill::attempt(settings, &rules(settings, &swapped)?, &solution, NODES)? {
                (Some(refilled), _) => (regions, solution) = (swapped, refilled),
                (None, _) => swaps = (swaps / 2).max(size),
            }
        }
    }
    swap_equal_digits(settings, &mut regions, &solution, sweeps * size * size, random)?;
    Ok((rules(settings, &regions)?, solution))
}

fn rules(settings: &Settings, regions: &[u8]) -> Result<Rules, Error> {
    let rules = Rules::with_regions(regions)?;
    if settings.diagonals { rules.with(Diagonals) } else { Ok(rules) }
}

/// Irregular regions for a large grid with diagonals, which a mirrored solution does not fit.
///
/// The swaps are made on such a solution all the same. Any solution of the boxes that keeps the digits
/// of the swapped cells then fits the new regions too, and boxes are far easier to fill. Where even
/// that stalls, it is tried again with fewer swaps.
fn with_diagonals(
    settings: &Settings,
    boxed: &Rules,
    box_width: usize,
    random: &mut Random,
) -> Result<Option<(Vec<u8>, Grid)>, Error> {
    let size = boxed.size();
    for swaps in [SWEEPS * size * size, size * size, size * size / 4] {
        let (boxes, mirrored) = cyclic::mirrored(size, box_width, random);
        let only = |is_kept: &dyn Fn(usize) -> bool| {
            Grid::from_fn(size, |cell| if is_kept(cell) { mirrored.digits()[cell] } else { 0 })
        };
        let off_diagonals =
            only(&|cell| ![cell / size, size - 1 - cell / size].contains(&(cell % size)));
        let mut regions = boxes.clone();
        swap_equal_digits(settings, &mut regions, &off_diagonals, swaps, random)?;
        let sudoku = Sudoku::new(boxed.clone(), only(&|cell| regions[cell] != boxes[cell]))?;
        let preferred = fill::random_digits(size, random);
        if let (Some(solution), _) =
            fill::complete(settings, &sudoku, &preferred, NODES_AROUND_MOVED)?
        {
            return Ok(Some((regions, solution)));
        }
    }
    Ok(None)
}

/// Tries this many swaps of cells that hold the same digit. Those keep the solution valid.
fn swap_equal_digits(
    settings: &Settings,
    regions: &mut [u8],
    solution: &Grid,
    swaps: usize,
    random: &mut Random,
) -> Result<(), Error> {
    for _ in 0..swaps {
        settings.check_cancelled()?;
        try_swap(regions, Some(solution), random);
    }
    Ok(())
}

/// Tries to swap a random cell with one of a neighbouring region, keeping both regions connected.
/// With a `solution`, the two cells must hold the same digit in it, and not be blank.
fn try_swap(regions: &mut [u8], solution: Option<&Grid>, random: &mut Random) {
    let size = regions.len().isqrt();
    let first = random.random_range(0..regions.len() as u32) as usize;
    let own_region = regions[first];
    let other_regions: Vec<_> = adjacent(first, size)
        .map(|cell| regions[cell])
        .filter(|&region| region != own_region)
        .collect();
    let Some(&other_region) = other_regions.choose(random) else { return };
    let is_equal = |cell: usize, digits: &[u8]| digits[cell] == digits[first] && digits[cell] != 0;
    let is_partner = |&cell: &usize| {
        regions[cell] == other_region
            && solution.is_none_or(|solution| is_equal(cell, solution.digits()))
            && adjacent(cell, size).any(|next| next != first && regions[next] == own_region)
    };
    let partners: Vec<_> = (0..regions.len()).filter(is_partner).collect();
    let Some(&second) = partners.choose(random) else { return };
    regions.swap(first, second);
    let is_connected =
        |cell: usize| connected(cell, size, |from, to| regions[from] == regions[to]).len() == size;
    if !is_connected(first) || !is_connected(second) {
        regions.swap(first, second);
    }
}
