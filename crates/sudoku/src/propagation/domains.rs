//! The cells' candidates during propagation, and the work that their changes cause.

use super::branchless::filter_branchless;
use crate::constraint::Edge;
use crate::digits::{self, Digits};

/// The candidates cannot be completed to a solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contradiction;

/// The filters on one cell, as a sparse bit set: the index and bits of each word that is not zero.
pub(super) type Watchers = Vec<(usize, u64)>;

/// Buffers that are reused from one propagation to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    /// Solved cells whose digit has not yet been taken from their peers.
    pub(super) solved: Vec<u16>,
    /// The filters to be applied again, as a bit set.
    pub(super) pending: Vec<u64>,
    /// The filter that was applied last.
    pub(super) last_applied: Option<usize>,
    /// For each clique of a linear sum, its least and its greatest digits.
    pub(super) extremes: Vec<(Digits, Digits)>,
    pub(super) paths: Paths,
}

/// The paths through an automaton that the candidates allow.
#[derive(Default)]
pub(super) struct Paths {
    /// For each node, whether a path leads to it from the start, and from it to the end.
    pub(super) is_reached: Vec<bool>,
    pub(super) reaches_end: Vec<bool>,
    /// The edges that the candidates allow from the nodes reached, each with that node and its layer.
    pub(super) edges: Vec<(u32, u32, Edge)>,
    /// For each layer, the digits of those edges that lead to the end.
    pub(super) kept: Vec<Digits>,
}

/// Each cell's candidates. Removing one queues the filters on that cell.
pub(super) struct Domains<'a> {
    pub(super) all_digits: Digits,
    pub(super) watchers: &'a [Watchers],
    pub(super) cells: &'a mut [Digits],
    pub(super) scratch: &'a mut Scratch,
}

impl Domains<'_> {
    #[inline]
    pub(super) fn get(&self, cell: u16) -> Digits {
        self.cells[usize::from(cell)]
    }

    /// Takes from a cell the candidates that are not `allowed`.
    #[inline]
    pub(super) fn restrict(&mut self, cell: u16, allowed: Digits) -> Result<(), Contradiction> {
        let before = self.get(cell);
        if before & !allowed == 0 { Ok(()) } else { self.replace(cell, before & allowed) }
    }

    #[inline]
    pub(super) fn restrict_all(
        &mut self,
        cells: &[u16],
        allowed: Digits,
    ) -> Result<(), Contradiction> {
        for cells in cells.chunks(64) {
            for cell in filter_branchless(cells, |cell| self.get(cell) & !allowed != 0) {
                self.replace(cell, self.get(cell) & allowed)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn replace(&mut self, cell: u16, candidates: Digits) -> Result<(), Contradiction> {
        if candidates == 0 {
            return Err(Contradiction);
        }
        self.cells[usize::from(cell)] = candidates;
        if digits::is_single(candidates) {
            self.scratch.solved.push(cell);
        }
        let pending = &mut self.scratch.pending[..];
        for &(word, bits) in &self.watchers[usize::from(cell)] {
            pending[word] |= bits;
        }
        Ok(())
    }
}
