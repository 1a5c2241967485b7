//! Aligned pair and triplet exclusion. The *excluders* of two or three cells are their common peers with
//! no more candidates than that. A way of filling the cells is ruled out if it repeats a digit between
//! peers or takes all the candidates of an excluder. A candidate that is in no other way is removed.

use smallvec::SmallVec;

use crate::digits::{self, Digits};
use crate::logic::bits;
use crate::logic::board::Board;
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::list;

pub(in crate::logic) fn pair(scan: &Scan<'_>) -> Option<Deduction> {
    let mut partners = Partners::new(scan.board, 2);
    scan.board.geometry.all_cells().find_map(|last| {
        partners.gather(last);
        partners
            .cells
            .iter()
            .find_map(|&(first, shared)| partners.step(scan, [first, last], shared))
    })
}

pub(in crate::logic) fn triplet(scan: &Scan<'_>) -> Option<Deduction> {
    let mut partners = Partners::new(scan.board, 3);
    let mut best: Option<(_, Deduction)> = None;
    for last in scan.board.geometry.all_cells() {
        scan.budget.check().ok()?;
        partners.gather(last);
        for (index, &(second, of_second)) in partners.cells.iter().enumerate() {
            for &(first, of_first) in &partners.cells[..index] {
                let (cells, shared) = ([first, second, last], of_first & of_second);
                if !bits::has_at_most(shared, 1)
                    && let Some(step) = partners.step(scan, cells, shared)
                    && let Some(order) = scan_order(scan.board, cells)
                    && best.as_ref().is_none_or(|best| order < best.0)
                {
                    best = Some((order, step));
                }
            }
        }
    }
    best.map(|(_, step)| step)
}

/// When Sudoku Explainer comes to these cells, if it does. It takes each pair of cells, and then as the
/// third each of their peers that has two or three candidates.
fn scan_order(board: &Board<'_>, [a, b, c]: [usize; 3]) -> Option<(usize, usize, usize)> {
    [(a, b, c), (a, c, b), (b, c, a)].into_iter().find_map(|(first, second, third)| {
        let mut peers = board.geometry.peers(first).chain(board.geometry.peers(second));
        let position = peers.position(|peer| peer == third)?;
        bits::has_at_most(board.candidates(third), 3).then_some((second, first, position))
    })
}

/// The earlier cells that share two or more excluders with one cell.
struct Partners<'a> {
    board: &'a Board<'a>,
    max_candidates: usize,
    /// The first 64 of the cell's excluders. No grid up to 16×16 can have more.
    excluders: Vec<usize>,
    /// Each partner, and which of the excluders it sees.
    cells: Vec<(usize, u64)>,
    seen_by: Vec<u64>,
}

impl<'a> Partners<'a> {
    fn new(board: &'a Board<'a>, max_candidates: usize) -> Self {
        let seen_by = vec![0; board.geometry.all_cells().len()];
        Self { board, max_candidates, excluders: Vec::new(), cells: Vec::new(), seen_by }
    }

    fn gather(&mut self, cell: usize) {
        let (board, geometry) = (self.board, self.board.geometry);
        self.cells.clear();
        if board.candidates(cell) == 0 {
            return;
        }
        let is_excluder =
            |&peer: &usize| bits::has_between(board.candidates(peer), 2, self.max_candidates);
        self.excluders.clear();
        self.excluders.extend(geometry.peers(cell).filter(is_excluder).take(64));
        if self.excluders.len() < 2 {
            return;
        }
        self.seen_by.fill(0);
        for (index, &excluder) in self.excluders.iter().enumerate() {
            for peer in geometry.peers(excluder) {
                self.seen_by[peer] |= 1 << index;
            }
        }
        let earlier = self.seen_by[..cell].iter().copied().enumerate();
        self.cells.extend(earlier.filter(|&(other, shared)| {
            !bits::has_at_most(shared, 1) & (board.candidates(other) != 0)
        }));
    }

    /// The step for some `cells` and the excluders that they share, if it removes anything.
    fn step<const N: usize>(
        &self,
        scan: &Scan<'_>,
        cells: [usize; N],
        shared: u64,
    ) -> Option<Deduction> {
        let board = self.board;
        let all = cells.iter().fold(0, |all, &cell| all | board.candidates(cell));
        let excluders = bits::each(shared).map(|index| self.excluders[index]);
        let excluders = excluders.filter(|&excluder| board.candidates(excluder) & !all == 0);
        let sets: SmallVec<[Digits; 8]> =
            excluders.clone().map(|cell| board.candidates(cell)).collect();
        // Repeats alone remove only what a naked pair does.
        if sets.is_empty() {
            return None;
        }
        let removal = |index: usize| {
            let mut cells = cells;
            cells.swap(0, index);
            (cells[0], unsupported(scan, cells[0], &cells[1..], &sets))
        };
        let technique = if N == 2 {
            Technique::AlignedPairExclusion
        } else {
            Technique::AlignedTripletExclusion
        };
        let removals: [_; N] = std::array::from_fn(removal);
        Some(Deduction::removing(technique, board, removals)?.because(scan, |words| {
            let claims = removals.iter().filter(|(_, digits)| *digits != 0);
            let claims = claims.map(|&(cell, digits)| format!("{} as {}", words.cell(cell), words.one_of(digits)));
            let reason = format!(
                "Try every way to fill {}. Each that has {} repeats a digit in a house, or leaves no candidate in {}",
                words.cells(cells),
                list(claims, "or"),
                list(excluders.clone().map(|cell| words.cell(cell)), "or"),
            );
            Evidence::new(reason).pattern(cells.into_iter().chain(excluders), Digits::MAX)
        }))
    }
}

/// The candidates of a cell that go with no way of filling one or two `others`.
fn unsupported(scan: &Scan<'_>, cell: usize, others: &[usize], excluders: &[Digits]) -> Digits {
    let board = scan.board;
    // With only one other cell, `one` and `other` are that cell, and take the same digit.
    let (one, other) = (others[0], others[others.len() - 1]);
    let sees = |one, other| if board.geometry.are_peers(one, other) { Digits::MAX } else { 0 };
    let (sees_one, sees_other) = (sees(cell, one), sees(cell, other));
    let ruled_out = |x: Digits, y: Digits| {
        let left = excluders.iter().map(|excluder| excluder & !(x | y));
        let taken = left.map(|left| if left == 0 { Digits::MAX } else { digits::if_single(left) });
        taken.fold(x & sees_one | y & sees_other, |all, taken| all | taken)
    };
    // The digits that the others hold in the solution support most candidates, so they are tried
    // first.
    let [x, y] = [one, other].map(|cell| digits::only(scan.solution.digits()[cell]));
    let mut unsupported = board.candidates(cell) & ruled_out(x, y);
    for x in digits::each(board.candidates(one)).map(digits::only) {
        if unsupported == 0 {
            break;
        }
        let choices =
            if one == other { x } else { board.candidates(other) & !(x & sees(one, other)) };
        for y in digits::each(choices).map(digits::only) {
            unsupported &= ruled_out(x, y);
        }
    }
    unsupported
}
