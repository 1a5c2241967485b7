//! Cells that are all peers, and hold one of some sets of digits: a cage, or a renban line.

use super::branchless::filter_branchless;
use super::common_peers::CommonPeers;
use super::domains::{Contradiction, Domains};
use super::peers::Peers;
use crate::constraint::Table;
use crate::digits::{self, Digits};

/// With more cells or sets of digits than this, a weaker filter is used.
const MAX_CELLS: usize = 16;
const MAX_SETS: usize = 1000;

pub(super) struct DigitSets {
    pub(super) cells: Box<[u16]>,
    /// Every set of digits that could fill it.
    pub(super) sets: Box<[Digits]>,
    pub(super) common_peers: CommonPeers,
}

impl DigitSets {
    /// The filter for cells that add up to `sum`, if it is small enough.
    pub(super) fn with_sum(cells: &[u16], sum: u32, size: usize, peers: &Peers) -> Option<Self> {
        let mut sets = Vec::new();
        list_sets(size as u8, cells.len(), sum, 0, &mut sets);
        Self::new(cells, sets, peers)
    }

    /// The filter for cells of which any two hold a pair from a symmetric `table`, if it is small enough.
    pub(super) fn of_pairs(
        cells: &[u16],
        table: &Table,
        size: usize,
        peers: &Peers,
    ) -> Option<Self> {
        // Each set so far, with the higher digits that go with all of its own.
        let mut sets = vec![(0, digits::up_to(size))];
        for missing in (0..cells.len() as u32).rev() {
            let mut larger = Vec::new();
            for (set, further) in sets {
                for digit in digits::each(further) {
                    let further = further & table.row(digit) & !digits::up_to(digit.into());
                    if further.count_ones() >= missing {
                        larger.push((set | digits::only(digit), further));
                    }
                }
            }
            if larger.len() > MAX_SETS {
                return None;
            }
            sets = larger;
        }
        Self::new(cells, sets.into_iter().map(|(set, _)| set).collect(), peers)
    }

    fn new(cells: &[u16], sets: Vec<Digits>, peers: &Peers) -> Option<Self> {
        (cells.len() <= MAX_CELLS && sets.len() <= MAX_SETS).then(|| Self {
            cells: cells.into(),
            sets: sets.into(),
            common_peers: CommonPeers::of(cells, peers),
        })
    }

    /// Keeps only the candidates that are part of some set that still fits.
    pub(super) fn apply(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        let (mut placed, mut open, mut count) = (0, [0; MAX_CELLS], 0);
        for &cell in &self.cells {
            placed |= digits::if_single(domains.get(cell));
            open[count % MAX_CELLS] = cell;
            count += usize::from(!digits::is_single(domains.get(cell)));
        }
        // Lengths that are known at compile time let the loops over the cells unroll.
        match count {
            1 => self.narrow::<1>(domains, placed, &open[..1]),
            2 => self.narrow::<2>(domains, placed, &open[..2]),
            3 => self.narrow::<3>(domains, placed, &open[..3]),
            4 => self.narrow::<4>(domains, placed, &open[..4]),
            5 => self.narrow::<5>(domains, placed, &open[..5]),
            _ => self.narrow::<MAX_CELLS>(domains, placed, &open[..count]),
        }
    }

    #[inline(always)]
    fn narrow<const MOST: usize>(
        &self,
        domains: &mut Domains<'_>,
        placed: Digits,
        open: &[u16],
    ) -> Result<(), Contradiction> {
        let (mut candidates, mut allowed, mut filling) = ([0; MOST], [0; MOST], [0; MOST]);
        let mut offered = placed;
        for (candidates, &cell) in candidates.iter_mut().zip(open) {
            *candidates = domains.get(cell);
            offered |= *candidates;
        }
        // The digits that are in every set that fits.
        let mut required = Digits::MAX;
        let mut any_fits = false;
        for sets in self.sets.chunks(64) {
            for set in filter_branchless(sets, |set| (set & !offered) | (placed & !set) == 0) {
                let fits = fill(&candidates[..open.len()], set & !placed, &mut filling);
                // A mask in place of a branch, which would be hard to predict.
                let kept = if fits { Digits::MAX } else { 0 };
                for (allowed, filling) in allowed.iter_mut().zip(&filling[..open.len()]) {
                    *allowed |= filling & kept;
                }
                required &= set | !kept;
                any_fits |= fits;
            }
        }
        if !any_fits {
            return Err(Contradiction);
        }
        for (&cell, allowed) in open.iter().zip(allowed) {
            domains.restrict(cell, allowed)?;
        }
        if required == placed {
            Ok(())
        } else {
            self.common_peers.eliminate(domains, required & !placed)
        }
    }
}

/// Writes to `filling` what each cell could hold if the cells held exactly `set`. Returns false if
/// naked and hidden singles show that they cannot.
#[inline(always)]
fn fill(cells: &[Digits], set: Digits, filling: &mut [Digits]) -> bool {
    let (mut fits, mut taken, mut once, mut again) = (true, 0, 0, 0);
    for own in cells.iter().map(|candidates| candidates & set) {
        fits &= taken & digits::if_single(own) == 0;
        taken |= digits::if_single(own);
        again |= once & own;
        once |= own;
    }
    for (filling, own) in filling.iter_mut().zip(cells.iter().map(|candidates| candidates & set)) {
        let only_here = own & !again;
        *filling = if only_here != 0 { only_here } else { (own & !taken) | digits::if_single(own) };
        fits &= (*filling != 0) & digits::is_single(only_here);
    }
    fits
}

/// Adds to `sets` each way of extending `chosen` by `count` digits, up to `highest`, that add up to
/// `sum`. It stops soon after there are too many.
fn list_sets(highest: u8, count: usize, sum: u32, chosen: Digits, sets: &mut Vec<Digits>) {
    let (top, number) = (u32::from(highest), count as u32);
    let is_in_reach = number <= top
        && (number * (number + 1) / 2..=number * (2 * top + 1 - number) / 2).contains(&sum);
    if sets.len() > MAX_SETS || !is_in_reach {
        return;
    }
    if count == 0 {
        sets.push(chosen);
        return;
    }
    if let Some(rest) = sum.checked_sub(highest.into()) {
        list_sets(highest - 1, count - 1, rest, chosen | digits::only(highest), sets);
    }
    list_sets(highest - 1, count, sum, chosen, sets);
}
