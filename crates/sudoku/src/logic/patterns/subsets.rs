//! Pairs, triples and quads: some cells of a house that must take as many digits between them.

use crate::digits::{self, Digits};
use crate::logic::bits::{self, Places};
use crate::logic::board::{Board, Time};
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::{Words, number};

/// Places of a house that must take these digits.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Subset {
    house: usize,
    places: Places,
    digits: Digits,
}

impl Subset {
    /// Calls `found` with each set of `N` cells that have `N` candidates between them, and returns
    /// the first `Some`. A house with fewer than `2 * N` empty cells is skipped: its other cells
    /// would make a smaller hidden set, which is tried earlier.
    pub(in crate::logic) fn find_naked<const N: usize, T>(
        board: &Board<'_>,
        since: Time,
        mut found: impl FnMut(Self) -> Option<T>,
    ) -> Option<T> {
        houses(board, since, 2 * N).find_map(|house| {
            let candidates = |place| board.candidates(board.geometry.cell_at(house, place));
            let members = with_few::<N>(board.empty(house), candidates);
            bits::find_combination(members, (N, N), 0, candidates, |places, digits| {
                found(Self { house, places, digits })
            })
        })
    }

    /// The same for `N` digits that have `N` places between them, in the houses with at least
    /// `least_empty` empty cells.
    pub(in crate::logic) fn find_hidden<const N: usize, T>(
        board: &Board<'_>,
        since: Time,
        least_empty: usize,
        mut found: impl FnMut(Self) -> Option<T>,
    ) -> Option<T> {
        houses(board, since, least_empty).find_map(|house| {
            let places = |index: usize| board.places(house, index as u8 + 1);
            let members = with_few::<N>(board.missing(house), places);
            bits::find_combination(members, (N, N), 0, places, |digits, places| {
                found(Self { house, places, digits })
            })
        })
    }

    /// Its digits in the other cells of its house.
    pub(in crate::logic) fn digits_elsewhere(
        self,
        board: &Board<'_>,
    ) -> impl Iterator<Item = (usize, Digits)> {
        let others = board.geometry.cells_at(self.house, board.empty(self.house) & !self.places);
        others.map(move |cell| (cell, self.digits))
    }

    /// The other digits in its cells.
    pub(in crate::logic) fn other_digits(
        self,
        board: &Board<'_>,
    ) -> impl Iterator<Item = (usize, Digits)> {
        board.geometry.cells_at(self.house, self.places).map(move |cell| (cell, !self.digits))
    }

    pub(in crate::logic) fn describe(self, words: Words<'_>) -> String {
        format!("{} must take {}", self.cell_names(words), words.all_of(self.digits))
    }

    fn cell_names(self, words: Words<'_>) -> String {
        words.cells(words.geometry.cells_at(self.house, self.places))
    }

    fn evidence(self, words: Words<'_>, reason: String) -> Evidence {
        let cells = words.geometry.cells_at(self.house, self.places);
        Evidence::new(reason).houses([self.house]).pattern(cells, self.digits)
    }

    fn hidden_reason(self, words: Words<'_>) -> String {
        format!(
            "In {}, the digits {} fit only in {}. They fill those {} cells",
            words.house(self.house),
            words.all_of(self.digits),
            self.cell_names(words),
            number(self.places.count_ones() as usize),
        )
    }
}

/// The houses that have changed, and have at least so many empty cells.
fn houses(board: &Board<'_>, since: Time, least_empty: usize) -> impl Iterator<Item = usize> {
    board.geometry.houses().filter(move |&house| {
        board.has_changed(house, since) && !bits::has_at_most(board.empty(house), least_empty - 1)
    })
}

/// Those `members` whose sets have from 2 to `N` bits.
#[inline]
pub(super) fn with_few<const N: usize>(members: u64, set_of: impl Fn(usize) -> u64) -> u64 {
    bits::each(members)
        .fold(0, |few, member| few | u64::from(bits::has_between(set_of(member), 2, N)) << member)
}

pub(in crate::logic) fn naked<const N: usize>(scan: &Scan<'_>) -> Option<Deduction> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    Subset::find_naked::<N, _>(scan.board, scan.since, |subset| {
        let deduction =
            Deduction::removing(technique, scan.board, subset.digits_elsewhere(scan.board))?;
        Some(deduction.because(scan, |words| {
            let reason = format!(
                "{} can hold only {}. They use up those {} digits in {}",
                subset.cell_names(words),
                words.all_of(subset.digits),
                number(N),
                words.house(subset.house),
            );
            subset.evidence(words, reason)
        }))
    })
}

pub(in crate::logic) fn hidden<const N: usize>(scan: &Scan<'_>) -> Option<Deduction> {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    Subset::find_hidden::<N, _>(scan.board, scan.since, 2 * N + 1, |subset| {
        let deduction =
            Deduction::removing(technique, scan.board, subset.other_digits(scan.board))?;
        Some(deduction.because(scan, |words| subset.evidence(words, subset.hidden_reason(words))))
    })
}

/// Finds a hidden set that leaves another digit a single place in its house.
pub(in crate::logic) fn direct_hidden<const N: usize>(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    Subset::find_hidden::<N, _>(board, scan.since, N + 1, |subset| {
        let left = |digit| board.places(subset.house, digit) & !subset.places;
        let digit = digits::each(board.missing(subset.house))
            .find(|&digit| bits::has_exactly(left(digit), 1))?;
        let cell = board.geometry.cell_at(subset.house, bits::lowest(left(digit)));
        Some(Deduction::placing(technique, cell, digit).because(scan, |words| {
            let reason = format!(
                "{} and leave only one for {}",
                subset.hidden_reason(words),
                words.digit(digit)
            );
            subset.evidence(words, reason)
        }))
    })
}
