//! The bivalue universal grave. Suppose that each empty cell has two candidates, and each missing
//! digit two places in each house. Then any solution gives a second, in which each cell takes its other
//! candidate. So of the *extras*, the candidates that keep a grid from that state, one is true.

use crate::digits::{self, Digits};
use crate::logic::bits;
use crate::logic::board::Board;
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::rating::Rating;
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::{Words, list};

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let extras_of = extras(scan.board)?;
    let cells = scan.board.geometry.all_cells().filter(|&cell| extras_of[cell] != 0).collect();
    let extras = extras_of.iter().fold(0, |all, &extras| all | extras);
    let grave = Grave { scan, extras_of, cells, extras };
    match grave.cells[..] {
        [] => None,
        [cell] => grave.step([(cell, !extras)], 56, |words| grave.evidence(words, "")),
        _ => grave.one_extra().or_else(|| grave.locked_digit()).or_else(|| grave.naked_set()),
    }
}

/// The extras of each cell, if the grid without them is a grave.
fn extras(board: &Board<'_>) -> Option<Vec<Digits>> {
    let geometry = board.geometry;
    let missing = || {
        geometry
            .houses()
            .flat_map(|house| digits::each(board.missing(house)).map(move |digit| (house, digit)))
    };
    let mut extras = vec![0; geometry.all_cells().len()];
    for (house, digit) in
        missing().filter(|&(house, digit)| !bits::has_exactly(board.places(house, digit), 2))
    {
        let mut crowded = board
            .cells_for(house, digit)
            .filter(|&cell| !bits::has_at_most(board.candidates(cell), 2));
        if let (cell, None) = (crowded.next()?, crowded.next()) {
            extras[cell] |= digits::only(digit);
        }
    }
    let left = |cell: usize| board.candidates(cell) & !extras[cell];
    let has_two_candidates = |cell| board.candidates(cell) == 0 || bits::has_exactly(left(cell), 2);
    let has_two_places = |(house, digit)| {
        matches!(
            board
                .cells_for(house, digit)
                .filter(|&cell| left(cell) & digits::only(digit) != 0)
                .count(),
            0 | 2
        )
    };
    (geometry.all_cells().all(has_two_candidates) && missing().all(has_two_places))
        .then_some(extras)
}

struct Grave<'a> {
    scan: &'a Scan<'a>,
    extras_of: Vec<Digits>,
    /// The cells that have extras, and all their extras.
    cells: Vec<usize>,
    extras: Digits,
}

impl Grave<'_> {
    /// Type 2: all the extras are one digit, so a cell that sees them all loses it.
    fn one_extra(&self) -> Option<Deduction> {
        if !digits::is_single(self.extras) {
            return None;
        }
        let geometry = self.scan.board.geometry;
        let sees_all =
            |&cell: &usize| self.cells.iter().all(|&other| geometry.are_peers(cell, other));
        let targets = geometry.peers(self.cells[0]).filter(sees_all);
        self.step(targets.map(|cell| (cell, self.extras)), 57, |words| self.evidence(words, ""))
    }

    /// Type 4: one of the two cells must take a digit that is no extra, so the other takes its
    /// extra.
    fn locked_digit(&self) -> Option<Deduction> {
        let (board, &[one, other]) = (self.scan.board, &self.cells[..]) else { return None };
        let (house, _) = board.geometry.common_houses(&self.cells).next()?;
        let shared = board.candidates(one) & board.candidates(other) & !self.extras;
        if !bits::has_exactly(shared, 1) {
            return None;
        }
        self.step([one, other].map(|cell| (cell, !(shared | self.extras_of[cell]))), 57, |words| {
            let continuation = format!(
                ". The other cell is then the only place for {} in {}",
                words.all_of(shared),
                words.house(house)
            );
            self.evidence(words, &continuation).houses([house]).pattern([one, other], shared)
        })
    }

    /// Type 3: the cells act as one cell that has all the extras, in a naked set.
    fn naked_set(&self) -> Option<Deduction> {
        let (board, geometry) = (self.scan.board, self.scan.board.geometry);
        let mut sets = geometry
            .common_houses(&self.cells)
            .flat_map(|house| (2..=6).map(move |size| (house, size)));
        sets.find_map(|((house, own), size)| {
            let others = board.empty(house) & !own;
            let candidates = |place| board.candidates(geometry.cell_at(house, place));
            bits::find_combination(others, (size - 1, size), 0, candidates, |places, digits| {
                if self.extras & !digits != 0 {
                    return None;
                }
                let targets = geometry.cells_at(house, others & !places);
                self.step(targets.map(|cell| (cell, digits)), 56 + size as u8, |words| {
                    let partners = geometry.cells_at(house, places);
                    let (names, used) = (words.cells(partners.clone()), words.all_of(digits));
                    let continuation = format!(
                        ". Together with {names}, that cell uses up {used} in {}",
                        words.house(house)
                    );
                    self.evidence(words, &continuation).houses([house]).pattern(partners, digits)
                })
            })
        })
    }

    fn step(
        &self,
        removals: impl IntoIterator<Item = (usize, Digits)>,
        tenths: u8,
        evidence: impl FnOnce(Words<'_>) -> Evidence,
    ) -> Option<Deduction> {
        let deduction = Deduction::removing(Technique::Bug, self.scan.board, removals)?;
        Some(deduction.rated(Rating(tenths)).because(self.scan, evidence))
    }

    fn evidence(&self, words: Words<'_>, continuation: &str) -> Evidence {
        let claim = |&cell: &usize| {
            format!("{} is {}", words.cell(cell), words.one_of(self.extras_of[cell]))
        };
        let reason = format!(
            "Unless {}, every empty cell has two candidates, and every digit two places in each house. \
             Such a grid never has exactly one solution{continuation}",
            list(self.cells.iter().map(claim), "or"),
        );
        self.cells.iter().fold(Evidence::new(reason), |evidence, &cell| {
            evidence.pattern([cell], self.extras_of[cell])
        })
    }
}
