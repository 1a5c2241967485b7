//! Propagation on 32 boards at once, one in each vector lane, for grids up to 16×16.
//!
//! There is no queue. A round applies every filter to every board, which needs hardly any branch that is hard
//! to predict.

mod filters;
mod vector;

use fearless_simd::prelude::*;

pub(crate) use self::vector::{LANES, Vector};
use self::vector::{if_single, restrict_all, splat};
use super::cell_set::CellSet;
use super::compile::{DerivedSums, Model};
use super::filter::Filter;
use super::peers::Peers;

/// A lane has 16 bits, for a set of digits or for a sum with its sign.
const MAX_SIZE: usize = 16;
const MAX_SUM: i64 = i16::MAX as i64;
const MAX_SCRATCH_VECTORS: usize = 100_000;
/// With more houses than this, their intersections are left out.
const MAX_INTERSECTED: usize = 128;

/// The rules of a puzzle, compiled for [`Boards`].
pub(crate) struct LanePropagator {
    size: usize,
    filters: Vec<Filter>,
    /// Cells, each with those of its peers that share no house with it.
    further_peers: Vec<(u16, Vec<u16>)>,
    /// For two houses that overlap, the cells that are in just one or just the other.
    intersections: Vec<[Vec<u16>; 2]>,
}

/// A board in each lane.
pub(crate) struct Boards<S: Simd> {
    pub(crate) cells: Vec<Vector<S>>,
    /// For each cell, the digits that had just two places in one of its houses, in the latest round.
    pub(crate) twice: Vec<Vector<S>>,
    scratch: Vec<Vector<S>>,
}

impl LanePropagator {
    pub(crate) fn new(model: &Model<'_>) -> Option<Self> {
        if model.size > MAX_SIZE {
            return None;
        }
        let mut filters = model.filters(DerivedSums::ImpliedAndCombined);
        if !filters.iter().all(fits_lanes) {
            return None;
        }
        // The houses come first, since they remove a guessed digit from its peers.
        filters.sort_by_key(|filter| !matches!(filter, Filter::House(_)));
        let houses =
            Vec::from_iter(model.houses.iter().map(|house| CellSet::new(model.size, house)));
        let (further_peers, intersections) =
            (further_peers(model.peers, &houses), intersections(&houses));
        Some(Self { size: model.size, filters, further_peers, intersections })
    }

    #[inline(always)]
    pub(crate) fn boards<S: Simd>(&self, simd: S) -> Boards<S> {
        let vectors = |count| vec![splat(simd, 0); count];
        let scratch = self.filters.iter().map(scratch_vectors).max().unwrap_or(0);
        Boards {
            cells: vectors(self.size.pow(2)),
            twice: vectors(self.size.pow(2)),
            scratch: vectors(scratch),
        }
    }

    /// Applies every filter once, and returns those of the `live` lanes that met no contradiction. When a
    /// filter other than a house is the first to fail in some lanes, `on_failure` is given their number and
    /// its cells.
    #[inline(always)]
    pub(crate) fn round<S: Simd>(
        &self,
        simd: S,
        Boards { cells, twice, scratch }: &mut Boards<S>,
        mut live: u32,
        mut on_failure: impl FnMut(u32, &[u16]),
    ) -> u32 {
        twice.fill(splat(simd, 0));
        for (cell, peers) in &self.further_peers {
            let digit = if_single(cells[usize::from(*cell)]);
            restrict_all(cells, peers, !digit);
        }
        for filter in &self.filters {
            let fails = match filter {
                Filter::House(house) => filters::house(simd, &house.cells, cells, twice),
                Filter::Pair(pair) => filters::pair(simd, pair, self.size, cells),
                Filter::DigitSets(sets) => filters::digit_sets(simd, sets, cells, scratch),
                Filter::LinearSum(sum) => filters::linear_sum(simd, sum, cells, scratch),
                Filter::Regular(regular) => filters::regular(simd, regular, cells, scratch),
            };
            let failed = fails.to_bitmask() as u32 & live;
            live &= !failed;
            // The first house to notice an empty cell is seldom the cause.
            if failed != 0 && !matches!(filter, Filter::House(_)) {
                on_failure(failed.count_ones(), filter.cells());
            }
        }
        for sides in &self.intersections {
            filters::intersection(simd, sides, cells);
        }
        live
    }
}

fn fits_lanes(filter: &Filter) -> bool {
    if let Filter::LinearSum(sum) = filter {
        let weights: i64 =
            sum.cliques.iter().map(|each| each.weight.abs() * each.cells.len() as i64).sum();
        // On a board that has no solution, a cell can count as one more than the highest digit.
        return weights * (MAX_SIZE as i64 + 1) + sum.total.abs() <= MAX_SUM;
    }
    scratch_vectors(filter) <= MAX_SCRATCH_VECTORS
}

fn scratch_vectors(filter: &Filter) -> usize {
    match filter {
        Filter::House(_) | Filter::Pair(_) => 0,
        Filter::DigitSets(sets) => 3 * sets.cells.len(),
        Filter::LinearSum(sum) => 2 * sum.cliques.len(),
        Filter::Regular(regular) => regular.automaton.node_count(),
    }
}

fn further_peers(peers: &Peers, houses: &[CellSet]) -> Vec<(u16, Vec<u16>)> {
    let mut all = Vec::new();
    for cell in 0..peers.cell_count() as u16 {
        let mut own = houses.iter().filter(|house| house.contains(cell));
        let Some(mut in_houses) = own.next().cloned() else { continue };
        own.for_each(|house| in_houses.add(house));
        let further = Vec::from_iter(
            peers.of(cell).iter().copied().filter(|&peer| !in_houses.contains(peer)),
        );
        if !further.is_empty() {
            all.push((cell, further));
        }
    }
    all
}

fn intersections(houses: &[CellSet]) -> Vec<[Vec<u16>; 2]> {
    let mut all = Vec::new();
    for (place, first) in houses.iter().enumerate().take(MAX_INTERSECTED) {
        // With one cell in common, hidden singles find the same.
        for second in houses[..place]
            .iter()
            .filter(|&second| first.count_common(second) > 1 && second != first)
        {
            all.push([first.without(second), second.without(first)]);
        }
    }
    all
}
