//! Pointing and claiming: a digit's places in one house all lie in a second, so the rest of the
//! second loses that digit.

use crate::digits::{self, Digits};
use crate::logic::bits;
use crate::logic::board::{Board, Time};
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::geometry::Intersection;
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::Words;

/// A digit whose places in the base of an intersection all lie in its cover.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Locked {
    houses: Intersection,
    digit: u8,
}

impl Locked {
    /// Calls `found` with each locked digit that removes something, and returns the first `Some`.
    pub(in crate::logic) fn find<T>(
        board: &Board<'_>,
        since: Time,
        mut found: impl FnMut(Self) -> Option<T>,
    ) -> Option<T> {
        let (geometry, changed) = (board.geometry, board.changed_digits(since));
        for &houses in &geometry.intersections {
            let Intersection { base, cover, in_base, in_cover } = houses;
            let mut locked =
                changed & board.missing(base) & board.missing(cover) & !board.hidden_singles(base);
            if (locked == 0) | bits::has_at_most(board.empty(base) & in_base, 1) {
                continue;
            }
            for cell in geometry.cells_at(base, board.empty(base) & !in_base) {
                locked &= !board.candidates(cell);
            }
            for digit in digits::each(locked) {
                if board.places(cover, digit) & !in_cover != 0
                    && let Some(result) = found(Self { houses, digit })
                {
                    return Some(result);
                }
            }
        }
        None
    }

    pub(in crate::logic) fn technique(self, board: &Board<'_>) -> Technique {
        let is_from_region = board.geometry.regions().contains(&self.houses.base);
        if is_from_region { Technique::Pointing } else { Technique::Claiming }
    }

    pub(in crate::logic) fn removals(
        self,
        board: &Board<'_>,
    ) -> impl Iterator<Item = (usize, Digits)> + Clone {
        let Intersection { cover, in_cover, .. } = self.houses;
        let cells = board.geometry.cells_at(cover, board.places(cover, self.digit) & !in_cover);
        cells.map(move |cell| (cell, digits::only(self.digit)))
    }

    /// The candidates that must be gone for it to hold.
    pub(in crate::logic) fn premises(
        self,
        board: &Board<'_>,
    ) -> impl Iterator<Item = (usize, Digits)> {
        let Intersection { base, in_base, .. } = self.houses;
        let cells = board.geometry.cells_at(base, board.empty(base) & !in_base);
        cells.map(move |cell| (cell, digits::only(self.digit)))
    }

    pub(in crate::logic) fn describe(self, words: Words<'_>) -> String {
        let Intersection { base, cover, .. } = self.houses;
        format!(
            "{} must have its {} in {}",
            words.house(base),
            words.digit(self.digit),
            words.house(cover)
        )
    }

    fn evidence(self, board: &Board<'_>, words: Words<'_>, continuation: &str) -> Evidence {
        let Intersection { base, cover, .. } = self.houses;
        let (digit, cells) = (words.digit(self.digit), board.cells_for(base, self.digit));
        let reason = format!(
            "In {}, the digit {digit} fits only in {}, which lie in {}. No other cell of {2} can then be {digit}{continuation}",
            words.house(base),
            words.cells(cells.clone()),
            words.house(cover),
        );
        Evidence::new(reason).houses([base, cover]).pattern(cells, digits::only(self.digit))
    }
}

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    Locked::find(board, scan.since, |locked| {
        let deduction =
            Deduction::removing(locked.technique(board), board, locked.removals(board))?;
        Some(deduction.because(scan, |words| locked.evidence(board, words, "")))
    })
}

/// Finds a locked digit that leaves a hidden single in a third house, of the same kind as the base.
pub(in crate::logic) fn direct(scan: &Scan<'_>) -> Option<Deduction> {
    let (board, geometry) = (scan.board, scan.board.geometry);
    Locked::find(board, scan.since, |locked| {
        let (base, digit) = (locked.houses.base, locked.digit);
        let kinds = [geometry.regions(), geometry.columns(), geometry.rows()];
        let (third, left) =
            kinds.into_iter().find(|kind| kind.contains(&base))?.find_map(|third| {
                let lost: u64 = locked
                    .removals(board)
                    .filter_map(|(cell, _)| geometry.place(cell, third))
                    .sum();
                let left = board.places(third, digit) & !lost;
                bits::has_exactly(left, 1).then_some((third, left))
            })?;
        let technique = match locked.technique(board) {
            Technique::Pointing => Technique::DirectPointing,
            _ => Technique::DirectClaiming,
        };
        let cell = geometry.cell_at(third, bits::lowest(left));
        Some(Deduction::placing(technique, cell, digit).because(scan, |words| {
            let continuation = format!(
                ". That leaves one cell for {} in {}",
                words.digit(digit),
                words.house(third)
            );
            locked.evidence(board, words, &continuation).houses([third])
        }))
    })
}
