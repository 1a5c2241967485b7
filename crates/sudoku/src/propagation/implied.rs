//! The sums that follow from those that the rules state.
//!
//! Every house adds up to the same total, and so a block of houses has a known total too. Take away
//! the cages that lie in it or mostly in it, and what is left is an equation about a few cells:
//! the "innies and outies" of killer solvers.

use std::collections::BTreeSet;

use super::cell_set::CellSet;
use crate::digits;

/// The most cells in an implied equation that only adds. Longer ones seldom rule anything out, and
/// leaving one out is safe, because it follows from the other constraints.
const MAX_PLAIN_CELLS: usize = 8;
/// The same for an equation that also subtracts.
const MAX_MIXED_CELLS: usize = 6;
/// The most rows or columns in a block.
const MAX_BLOCK_LINES: usize = 8;

/// The cells of `added`, less those of `subtracted`, come to `total`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub(super) added: Vec<u16>,
    pub(super) subtracted: Vec<u16>,
    pub(super) total: i64,
}

/// The `stated` equations and some that follow from them. `houses` begin with the rows, the columns and
/// so many `regions`.
pub(super) fn with_implied(
    stated: Vec<Equation>,
    size: usize,
    houses: &[Box<[u16]>],
    regions: usize,
) -> BTreeSet<Equation> {
    let plain = stated.iter().filter(|equation| equation.subtracted.is_empty());
    let cages = Vec::from_iter(plain.map(|cage| (cage, CellSet::new(size, &cage.added))));
    if cages.is_empty() {
        return BTreeSet::from_iter(stated);
    }
    let house_total = digits::each(digits::up_to(size)).map(i64::from).sum::<i64>();
    let (mut equations, mut touching) = (BTreeSet::new(), Vec::new());
    for (block, count) in blocks(size, houses, regions) {
        // Each cage that reaches into the block, with how many of its cells are inside.
        touching.clear();
        touching.extend(
            cages
                .iter()
                .filter(|(_, cells)| cells.overlaps(&block))
                .map(|(cage, cells)| (cage, cells, cells.count_common(&block))),
        );
        // Which cages to take away: those wholly inside, those mostly inside, all that touch it.
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, out| out == 0, |inside, out| inside > out, |inside, _| inside > 0];
        for takes in choices {
            let (mut taken, mut total) = (CellSet::new(size, &[]), house_total * count as i64);
            for &(cage, cells, inside) in &touching {
                if takes(inside, cage.added.len() - inside) && !cells.overlaps(&taken) {
                    taken.add(cells);
                    total -= cage.total;
                }
            }
            equations.extend(remainder(&block, &taken, total));
        }
    }
    equations.extend(stated);
    equations
}

/// The blocks, each with its number of houses, which do not overlap: every house, runs of adjacent
/// rows, runs of adjacent columns, and pairs of regions.
fn blocks(size: usize, houses: &[Box<[u16]>], regions: usize) -> Vec<(CellSet, usize)> {
    let houses = Vec::from_iter(houses.iter().map(|house| CellSet::new(size, house)));
    let mut blocks = Vec::new();
    for lines in [&houses[..size], &houses[size..2 * size]] {
        for first in 0..size {
            let mut block = CellSet::new(size, &[]);
            for (line, count) in lines[first..].iter().zip(1..=MAX_BLOCK_LINES) {
                block.add(line);
                blocks.push((block.clone(), count));
            }
        }
    }
    blocks.extend(houses[2 * size..].iter().map(|house| (house.clone(), 1)));
    if size <= 16 {
        let regions = &houses[2 * size..][..regions];
        for (place, first) in regions.iter().enumerate() {
            for second in &regions[place + 1..] {
                let mut block = first.clone();
                block.add(second);
                blocks.push((block, 2));
            }
        }
    }
    blocks
}

/// The equation that the cells of a `block`, less those `taken` away, come to `total`, if it is short enough.
fn remainder(block: &CellSet, taken: &CellSet, total: i64) -> Option<Equation> {
    let cells = block.count_different(taken);
    // With no cells left, a total other than 0 shows at once that the sums are wrong.
    if cells > MAX_PLAIN_CELLS || (cells == 0 && total == 0) {
        return None;
    }
    let equation = Equation::new(block.without(taken), taken.without(block), total);
    (equation.subtracted.is_empty() || cells <= MAX_MIXED_CELLS).then_some(equation)
}

impl Equation {
    /// The equation in a standard form, so that one found twice is kept once.
    pub(super) fn new(mut added: Vec<u16>, mut subtracted: Vec<u16>, total: i64) -> Self {
        added.sort_unstable();
        subtracted.sort_unstable();
        if added < subtracted {
            Self { added: subtracted, subtracted: added, total: -total }
        } else {
            Self { added, subtracted, total }
        }
    }

    /// The equation for a weighted sum, if each weight is 1 or -1.
    pub(super) fn of(cells: &[u16], weights: &[i64], total: i64) -> Option<Self> {
        let side = |sign| {
            cells
                .iter()
                .zip(weights)
                .filter(|&(_, &weight)| weight == sign)
                .map(|(&cell, _)| cell)
                .collect()
        };
        weights.iter().all(|weight| weight.abs() == 1).then(|| Self::new(side(1), side(-1), total))
    }
}
