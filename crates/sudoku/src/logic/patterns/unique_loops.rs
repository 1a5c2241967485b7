//! Unique rectangles and loops. If an even loop of cells held only two digits, alternately, the two
//! could be swapped to give a second solution. So one of its cells takes another digit, an *extra*.
//! The cells that have extras are the loop's *guardians*.

use smallvec::SmallVec;

use crate::digits::{self, Digits};
use crate::logic::bits::{self, Places};
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::rating::Rating;
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::Words;

/// The longest loop of a 9×9 grid. In larger grids, longer ones would take too long to rule out.
const MAX_CELLS: usize = 18;

type Cells = SmallVec<[usize; MAX_CELLS]>;

/// How the extras are used: the usual types 1 to 4. Of two steps with one rating, the lower type wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LoopType {
    OneGuardian,
    OneExtra,
    Subset,
    LockedDigit,
}

pub(in crate::logic) fn find(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    let parities = vec![[false; 2]; board.geometry.houses().len()];
    let mut search = LoopSearch { scan, pair: 0, path: Cells::new(), parities, best: None };
    for start in
        board.geometry.all_cells().filter(|&cell| bits::has_exactly(board.candidates(cell), 2))
    {
        scan.budget.check().ok()?;
        search.pair = board.candidates(start);
        search.extend(start, None, 0, 0);
    }
    search.best.map(|(_, deduction)| deduction)
}

/// A depth-first search for the loops of one pair of digits.
struct LoopSearch<'a> {
    scan: &'a Scan<'a>,
    pair: Digits,
    path: Cells,
    /// For each house, whether it holds an even and an odd cell of the path.
    parities: Vec<[bool; 2]>,
    /// The easiest step so far.
    best: Option<(LoopType, Deduction)>,
}

impl LoopSearch<'_> {
    /// Adds a cell that was reached `through` a house. `with_extras` counts the path's guardians,
    /// including this cell if it is one.
    fn extend(
        &mut self,
        cell: usize,
        through: Option<usize>,
        with_extras: usize,
        mut extras: Digits,
    ) {
        let (board, parity) = (self.scan.board, self.path.len() % 2);
        let memberships = board.geometry.memberships(cell);
        if self.path.len() == MAX_CELLS
            || memberships.iter().any(|each| self.parities[each.house][parity])
        {
            return;
        }
        self.path.push(cell);
        for each in memberships {
            self.parities[each.house][parity] = true;
        }
        for each in memberships.iter().filter(|each| Some(each.house) != through) {
            let places = digits::each(self.pair)
                .fold(!each.place, |places, digit| places & board.places(each.house, digit));
            for next in board.geometry.cells_at(each.house, places) {
                if next == self.path[0] && self.path.len() >= 4 {
                    self.close();
                } else if !self.path.contains(&next) {
                    // As in Sudoku Explainer, the extras of the cells that were tried before count too.
                    let own = board.candidates(next) & !self.pair;
                    extras |= own;
                    if own == 0 || with_extras < 2 || digits::is_single(extras) {
                        self.extend(
                            next,
                            Some(each.house),
                            with_extras + usize::from(own != 0),
                            extras,
                        );
                    }
                }
            }
        }
        for each in memberships {
            self.parities[each.house][parity] = false;
        }
        self.path.pop();
    }

    fn close(&mut self) {
        let mut memberships =
            self.path.iter().flat_map(|&cell| self.scan.board.geometry.memberships(cell));
        if !memberships.all(|each| self.parities[each.house] == [true; 2]) {
            return;
        }
        for (kind, deduction) in Loop::new(self.scan, &self.path, self.pair).steps() {
            if self
                .best
                .as_ref()
                .is_none_or(|best| (deduction.rating, kind) < (best.1.rating, best.0))
            {
                self.best = Some((kind, deduction));
            }
        }
    }
}

struct Loop<'a> {
    scan: &'a Scan<'a>,
    cells: &'a [usize],
    pair: Digits,
    extras: Digits,
    /// The cells that have extras.
    guardians: Cells,
}

impl<'a> Loop<'a> {
    fn new(scan: &'a Scan<'a>, cells: &'a [usize], pair: Digits) -> Self {
        let extras_of = |cell: usize| scan.board.candidates(cell) & !pair;
        let guardians: Cells = cells.iter().copied().filter(|&cell| extras_of(cell) != 0).collect();
        let extras = guardians.iter().fold(0, |extras, &cell| extras | extras_of(cell));
        Self { scan, cells, pair, extras, guardians }
    }

    /// Every step that it allows.
    fn steps(&self) -> Vec<(LoopType, Deduction)> {
        let mut steps = Vec::new();
        let mut add = |kind, step: Option<Deduction>| steps.extend(step.map(|step| (kind, step)));
        match self.guardians.len() {
            0 => {}
            1 => add(LoopType::OneGuardian, self.one_guardian()),
            _ if digits::is_single(self.extras) => add(LoopType::OneExtra, self.one_extra()),
            _ => {
                for size in self.extras.count_ones() as usize..=4 {
                    for (house, places) in self.scan.board.geometry.common_houses(&self.guardians) {
                        add(LoopType::Subset, self.naked_set(house, places, size));
                        add(LoopType::Subset, self.hidden_set(house, places, size));
                    }
                }
            }
        }
        if self.guardians.len() == 2 {
            add(LoopType::LockedDigit, self.locked_digit());
        }
        steps
    }

    fn one_guardian(&self) -> Option<Deduction> {
        self.step([(self.guardians[0], self.pair)], 0, |words| {
            self.evidence(
                words,
                format!("Only {} can take another digit", words.cell(self.guardians[0])),
            )
        })
    }

    fn one_extra(&self) -> Option<Deduction> {
        let geometry = self.scan.board.geometry;
        let sees_all = |&cell: &usize| {
            self.guardians.iter().all(|&guardian| geometry.are_peers(cell, guardian))
        };
        let targets = geometry.peers(self.guardians[0]).filter(sees_all);
        self.step(targets.map(|cell| (cell, self.extras)), 0, |words| {
            self.evidence(words, self.extra_needed(words))
                .pattern(self.guardians.clone(), self.extras)
        })
    }

    /// The guardians act as one cell with the extras, in a naked set of this `size`.
    fn naked_set(&self, house: usize, guardians: Places, size: usize) -> Option<Deduction> {
        let (board, geometry) = (self.scan.board, self.scan.board.geometry);
        if bits::has_at_most(board.empty(house), 2 * size - 1) {
            return None;
        }
        let others = board.empty(house) & !guardians;
        let candidates = |place| board.candidates(geometry.cell_at(house, place));
        let in_both = self
            .guardians
            .iter()
            .fold(self.extras, |digits, &guardian| digits & board.candidates(guardian));
        bits::find_combination(
            others,
            (size - 1, size),
            self.extras,
            candidates,
            |places, digits| {
                if bits::each(places).fold(in_both, |digits, place| digits | candidates(place))
                    != digits
                {
                    return None;
                }
                let targets = geometry.cells_at(house, others & !places);
                self.step(targets.map(|cell| (cell, digits)), size - 1, |words| {
                    let partners = geometry.cells_at(house, places);
                    let reason = format!(
                        "{}. Together with {}, it uses up {} in {}",
                        self.extra_needed(words),
                        words.cells(partners.clone()),
                        words.all_of(digits),
                        words.house(house),
                    );
                    self.evidence(words, reason)
                        .houses([house])
                        .pattern(partners.chain(self.guardians.clone()), digits)
                })
            },
        )
    }

    /// The guardians act as one cell with the pair, in a hidden set of this `size`.
    fn hidden_set(&self, house: usize, guardians: Places, size: usize) -> Option<Deduction> {
        let board = self.scan.board;
        if bits::has_at_most(board.empty(house), 2 * size) {
            return None;
        }
        let places = |index: usize| board.places(house, index as u8 + 1) & !guardians;
        let of_pair = bits::each(self.pair).fold(0, |union, index| union | places(index));
        let step = |more: Digits, places: Places| {
            let (digits, partners) = (self.pair | more, board.geometry.cells_at(house, places));
            self.step(partners.clone().map(|cell| (cell, !digits)), size - 2, |words| {
                let reason = format!(
                    "At most one of {} can then be {}. In {}, the digits {} fit only in those two and in {}",
                    words.cells(self.guardians.clone()),
                    words.one_of(self.pair),
                    words.house(house),
                    words.all_of(digits),
                    words.cells(partners.clone()),
                );
                self.evidence(words, reason).houses([house]).pattern(partners, digits)
            })
        };
        match size {
            2 if bits::has_exactly(of_pair, 1) => step(0, of_pair),
            2 => None,
            _ => {
                let members = board.missing(house) & !self.pair & !self.extras;
                bits::find_combination(members, (size - 2, size - 1), of_pair, places, step)
            }
        }
    }

    /// One of the guardians holds one digit of the pair, so neither can hold the other.
    fn locked_digit(&self) -> Option<Deduction> {
        let board = self.scan.board;
        let (digit, house) = digits::each(self.pair).find_map(|digit| {
            let mut houses = board.geometry.common_houses(&self.guardians);
            houses
                .find(|&(house, places)| board.places(house, digit) == places)
                .map(|(house, _)| (digit, house))
        })?;
        let other = self.pair ^ digits::only(digit);
        self.step(self.guardians.iter().map(|&cell| (cell, other)), 0, |words| {
            let reason = format!(
                "In {}, one of {} is {}, and the other must take a third digit",
                words.house(house),
                words.cells(self.guardians.clone()),
                words.digit(digit),
            );
            self.evidence(words, reason).houses([house])
        })
    }

    /// The step with these removals, if there are any. It is `harder` than the loop by so many tenths.
    fn step(
        &self,
        removals: impl IntoIterator<Item = (usize, Digits)>,
        harder: usize,
        evidence: impl FnOnce(Words<'_>) -> Evidence,
    ) -> Option<Deduction> {
        let (technique, tenths) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let deduction = Deduction::removing(technique, self.scan.board, removals)?;
        Some(deduction.rated(Rating(tenths).plus(harder)).because(self.scan, evidence))
    }

    fn extra_needed(&self, words: Words<'_>) -> String {
        format!(
            "One of {} must then be {}",
            words.cells(self.guardians.clone()),
            words.one_of(self.extras)
        )
    }

    fn evidence(&self, words: Words<'_>, continuation: String) -> Evidence {
        let cells = self.cells.iter().copied();
        let reason = format!(
            "If {} held only {}, those could be swapped, but the puzzle has only one solution. {continuation}",
            words.cells(cells.clone()),
            words.all_of(self.pair),
        );
        Evidence::new(reason).pattern(cells, self.pair)
    }
}
