//! X-wing, swordfish and jellyfish: a digit's places in some lines, the base, all lie in as many lines
//! across them, the cover. The rest of the cover loses that digit.

use super::subsets::with_few;
use crate::digits::{self, Digits};
use crate::logic::bits;
use crate::logic::board::{Board, Time};
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::{Words, number};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Fish {
    digit: u8,
    base: Lines,
    cover: Lines,
}

/// Some rows or some columns: bit `i` of `set` stands for house `first + i`, and for place `i` of a
/// line across them.
#[derive(Clone, Copy)]
struct Lines {
    first: usize,
    set: u64,
}

impl Lines {
    fn houses(self) -> impl Iterator<Item = usize> + Clone {
        bits::each(self.set).map(move |line| self.first + line)
    }

    fn name(self, words: Words<'_>) -> String {
        words.lines(self.first, self.set)
    }
}

impl Fish {
    /// Gives `found` each fish of `N` lines that removes something.
    pub(in crate::logic) fn for_each<const N: usize>(
        board: &Board<'_>,
        since: Time,
        mut found: impl FnMut(Self),
    ) {
        let (columns, rows) = (board.geometry.columns().start, board.geometry.rows().start);
        for digit in digits::each(board.changed_digits(since)) {
            for (base, cover) in [(columns, rows), (rows, columns)] {
                let places = |line| board.places(base + line, digit);
                let open = (0..board.geometry.size)
                    .fold(0, |open, line| open | u64::from(places(line) != 0) << line);
                // With fewer lines open, the other lines would make a smaller fish, which is tried
                // earlier.
                if bits::has_at_most(open, 2 * N - 1) {
                    break;
                }
                bits::find_combination(
                    with_few::<N>(open, places),
                    (N, N),
                    0,
                    places,
                    |lines, across| {
                        let (base, cover) = (
                            Lines { first: base, set: lines },
                            Lines { first: cover, set: across },
                        );
                        if cover.houses().any(|house| board.places(house, digit) & !lines != 0) {
                            found(Self { digit, base, cover });
                        }
                        None::<()>
                    },
                );
            }
        }
    }

    pub(in crate::logic) fn removals(
        self,
        board: &Board<'_>,
    ) -> impl Iterator<Item = (usize, Digits)> {
        self.outside(board, self.cover, self.base)
    }

    /// The candidates that must be gone for it to hold.
    pub(in crate::logic) fn premises(
        self,
        board: &Board<'_>,
    ) -> impl Iterator<Item = (usize, Digits)> {
        self.outside(board, self.base, self.cover)
    }

    /// Its digit in the empty cells of some `lines` that are in none of the lines `across`.
    fn outside(
        self,
        board: &Board<'_>,
        lines: Lines,
        across: Lines,
    ) -> impl Iterator<Item = (usize, Digits)> {
        let cells = lines
            .houses()
            .flat_map(move |line| board.geometry.cells_at(line, board.empty(line) & !across.set));
        cells.map(move |cell| (cell, digits::only(self.digit)))
    }

    pub(in crate::logic) fn describe(self, words: Words<'_>) -> String {
        let (base, cover) = (self.base.name(words), self.cover.name(words));
        format!("{base} must have their {}s in {cover}", words.digit(self.digit))
    }
}

pub(in crate::logic) fn find<const N: usize>(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    let order = |fish: Fish| (fish.base.first, fish.base.set, fish.digit);
    let mut first: Option<Fish> = None;
    Fish::for_each::<N>(board, scan.since, |fish| {
        if first.is_none_or(|first| order(fish) < order(first)) {
            first = Some(fish);
        }
    });
    let fish @ Fish { digit, base, cover } = first?;
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    Some(Deduction::removing(technique, board, fish.removals(board))?.because(scan, |words| {
        let reason = format!(
            "In {}, the digit {} fits only in {}. Those {} {1}s are then the only ones in {2}",
            base.name(words),
            words.digit(digit),
            cover.name(words),
            number(N),
        );
        let cells = base.houses().flat_map(|line| board.cells_for(line, digit));
        Evidence::new(reason)
            .houses(base.houses().chain(cover.houses()))
            .pattern(cells, digits::only(digit))
    }))
}
