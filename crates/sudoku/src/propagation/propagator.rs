//! Applies the filters until none of them removes a candidate.

use super::compile::{DerivedSums, Model};
use super::domains::{Contradiction, Domains, Scratch, Watchers};
use super::filter::Filter;
use super::peers::Peers;
use crate::Grid;
use crate::digits::{self, Digits};

/// The rules of a puzzle, compiled for propagation.
pub(crate) struct Propagator {
    all_digits: Digits,
    limited_cells: Vec<(u16, Digits)>,
    peers: Peers,
    /// The cheapest first.
    filters: Vec<Filter>,
    /// Whether the next filter is the next pending one in the list, and not the cheapest pending
    /// one. That is faster, but for rules without clues it would change the puzzles that a seed
    /// gives.
    is_round_robin: bool,
    /// For each cell, the filters that read it.
    watchers: Vec<Watchers>,
}

impl Propagator {
    pub(crate) fn new(model: &Model<'_>) -> Self {
        let (size, filters) = (model.size, model.filters(DerivedSums::Implied));
        let mut watchers: Vec<Watchers> = vec![Watchers::new(); size * size];
        for (number, filter) in filters.iter().enumerate() {
            for &cell in filter.cells() {
                let words = &mut watchers[usize::from(cell)];
                match words.last_mut() {
                    Some((word, bits)) if *word == number / 64 => *bits |= 1 << (number % 64),
                    _ => words.push((number / 64, 1 << (number % 64))),
                }
            }
        }
        let (limited_cells, peers) = (model.limited_cells(), model.peers.clone());
        Self {
            all_digits: digits::up_to(size),
            limited_cells,
            peers,
            filters,
            is_round_robin: !model.constraints.is_empty(),
            watchers,
        }
    }

    /// The candidates that are left after every forced move, unless those end in a contradiction.
    pub(crate) fn start(&self, candidates: Box<[Digits]>) -> Option<Box<[Digits]>> {
        let mut cells = candidates.clone();
        let mut scratch = Scratch::default();
        let mut domains = self.domains(&mut cells, &mut scratch);
        for (cell, &allowed) in candidates.iter().enumerate() {
            domains.replace(cell as u16, allowed).ok()?;
        }
        for &(cell, allowed) in &self.limited_cells {
            domains.restrict(cell, allowed).ok()?;
        }
        // Queue every filter, because one without cells is not queued by any change.
        for number in 0..self.filters.len() {
            domains.scratch.pending[number / 64] |= 1 << (number % 64);
        }
        self.propagate(&mut domains).ok()?;
        Some(cells)
    }

    /// Limits one cell of a fully propagated board to `allowed`, and makes the moves that this forces.
    pub(crate) fn assume(
        &self,
        cells: &mut [Digits],
        cell: usize,
        allowed: Digits,
        scratch: &mut Scratch,
    ) -> Result<(), Contradiction> {
        let mut domains = self.domains(cells, scratch);
        domains.restrict(cell as u16, allowed)?;
        self.propagate(&mut domains)
    }

    /// After a contradiction, the cells of the filter that was applied last.
    pub(crate) fn failed_cells(&self, scratch: &Scratch) -> &[u16] {
        scratch.last_applied.map_or(&[], |number| self.filters[number].cells())
    }

    fn domains<'a>(&'a self, cells: &'a mut [Digits], scratch: &'a mut Scratch) -> Domains<'a> {
        scratch.solved.clear();
        scratch.pending.clear();
        scratch.pending.resize(self.filters.len().div_ceil(64), 0);
        scratch.last_applied = None;
        Domains { all_digits: self.all_digits, watchers: &self.watchers, cells, scratch }
    }

    /// Works through the solved cells and the pending filters until there are none.
    fn propagate(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        let mut next = 0;
        loop {
            while let Some(cell) = domains.scratch.solved.pop() {
                domains.restrict_all(self.peers.of(cell), !domains.get(cell))?;
            }
            let pending = &mut domains.scratch.pending;
            let Some(number) = first_pending(pending, next).or_else(|| first_pending(pending, 0))
            else {
                return Ok(());
            };
            let word = number / 64;
            pending[word] &= !(1 << (number % 64));
            next = if self.is_round_robin { number + 1 } else { 0 };
            domains.scratch.last_applied = Some(number);
            let filter = &self.filters[number];
            filter.apply(domains)?;
            if filter.runs_once() {
                domains.scratch.pending[word] &= !(1 << (number % 64));
            }
        }
    }
}

/// The first pending filter whose number is at least `from`.
#[inline]
fn first_pending(pending: &[u64], from: usize) -> Option<usize> {
    let mut wanted = u64::MAX << (from % 64);
    for (word, bits) in pending.iter().enumerate().skip(from / 64) {
        if bits & wanted != 0 {
            return Some(word * 64 + (bits & wanted).trailing_zeros() as usize);
        }
        wanted = u64::MAX;
    }
    None
}

/// The grid of those cells that have one candidate.
pub(crate) fn placed_digits(cells: &[Digits]) -> Grid {
    let digit = |index: usize| {
        if cells[index].count_ones() == 1 { digits::lowest(cells[index]) } else { 0 }
    };
    Grid::from_fn(cells.len().isqrt(), digit)
}
