//! The digits and candidates of a puzzle that is being solved, indexed for the techniques.

use super::bits::{self, Places};
use super::geometry::Geometry;
use crate::digits::{self, Digits};
use crate::{Grid, Sudoku};

/// Counts the steps, so that a technique can skip what has not changed since it last found nothing.
pub(super) type Time = u32;

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) grid: Grid,
    /// By cell. A filled cell has none.
    candidates: Vec<Digits>,
    /// By house and then by digit.
    places: Vec<Places>,
    houses: Vec<House>,
    /// How many houses have one empty cell.
    pub(super) nearly_full: usize,
    /// When each digit last lost a place.
    digits_changed: Vec<Time>,
    pub(super) time: Time,
}

#[derive(Clone, Copy, Default)]
struct House {
    empty: Places,
    missing: Digits,
    /// The digits that have at most one place, whether or not they are still missing.
    singles: Digits,
    changed: Time,
}

impl<'a> Board<'a> {
    /// The givens, and each candidate that neither a given nor the pencil marks forbid.
    pub(super) fn new(sudoku: &Sudoku, geometry: &'a Geometry) -> Self {
        let (size, grid) = (geometry.size, sudoku.givens().copy());
        let house = |house| {
            let (mut empty, mut placed) = (0, 0);
            for (place, digit) in geometry.cells(house).map(|cell| grid.digits()[cell]).enumerate()
            {
                empty |= Places::from(digit == 0) << place;
                placed |= digits::only(digit);
            }
            House { empty, missing: digits::up_to(size) & !placed, singles: 0, changed: 1 }
        };
        let mut houses: Vec<House> = geometry.houses().map(house).collect();
        let (mut candidates, mut places) = (vec![0; size * size], vec![0; houses.len() * size]);
        for cell in geometry.all_cells().filter(|&cell| grid.digits()[cell] == 0) {
            let memberships = geometry.memberships(cell);
            candidates[cell] = memberships
                .iter()
                .fold(sudoku.candidates(cell), |digits, each| digits & houses[each.house].missing);
            for index in bits::each(candidates[cell]) {
                for each in memberships {
                    places[each.house * size + index] |= each.place;
                }
            }
        }
        for (house, places) in houses.iter_mut().zip(places.chunks(size)) {
            for (index, &places) in places.iter().enumerate() {
                house.singles |= Digits::from(bits::has_at_most(places, 1)) << index;
            }
        }
        let nearly_full = houses.iter().filter(|house| bits::has_exactly(house.empty, 1)).count();
        Self {
            geometry,
            grid,
            candidates,
            places,
            houses,
            nearly_full,
            digits_changed: vec![1; size],
            time: 1,
        }
    }

    #[inline]
    pub(super) fn candidates(&self, cell: usize) -> Digits {
        self.candidates[cell]
    }

    /// Where a digit may still go in a house.
    #[inline]
    pub(super) fn places(&self, house: usize, digit: u8) -> Places {
        self.places[house * self.geometry.size + usize::from(digit) - 1]
    }

    /// The cells of a house where a digit may still go.
    #[inline]
    pub(super) fn cells_for(&self, house: usize, digit: u8) -> impl Iterator<Item = usize> + Clone {
        self.geometry.cells_at(house, self.places(house, digit))
    }

    #[inline]
    pub(super) fn empty(&self, house: usize) -> Places {
        self.houses[house].empty
    }

    /// The digits that a house still lacks.
    #[inline]
    pub(super) fn missing(&self, house: usize) -> Digits {
        self.houses[house].missing
    }

    /// The missing digits that have one place in a house.
    #[inline]
    pub(super) fn hidden_singles(&self, house: usize) -> Digits {
        self.houses[house].singles & self.houses[house].missing
    }

    pub(super) fn is_full(&self) -> bool {
        self.geometry.regions().all(|region| self.empty(region) == 0)
    }

    #[inline]
    pub(super) fn has_changed(&self, house: usize, since: Time) -> bool {
        self.houses[house].changed > since
    }

    /// The digits that have lost a place.
    pub(super) fn changed_digits(&self, since: Time) -> Digits {
        let changed = self.digits_changed.iter().enumerate();
        changed.fold(0, |digits, (index, &time)| digits | Digits::from(time > since) << index)
    }

    /// Fills a cell with one of its candidates, which its peers then lose.
    pub(super) fn place(&mut self, cell: usize, digit: u8) {
        let geometry = self.geometry;
        self.grid.set(cell, digit);
        self.remove(cell, Digits::MAX);
        for each in geometry.memberships(cell) {
            let house = &mut self.houses[each.house];
            house.empty &= !each.place;
            house.missing &= !digits::only(digit);
            self.nearly_full += usize::from(bits::has_exactly(house.empty, 1));
            self.nearly_full -= usize::from(house.empty == 0);
            for peer in geometry.cells_at(each.house, self.places(each.house, digit)) {
                self.remove_one(peer, usize::from(digit) - 1);
            }
        }
    }

    /// Removes those of `digits` that a cell has.
    #[inline]
    pub(super) fn remove(&mut self, cell: usize, digits: Digits) {
        for index in bits::each(self.candidates[cell] & digits) {
            self.remove_one(cell, index);
        }
    }

    /// `index` is one less than the digit.
    #[inline]
    fn remove_one(&mut self, cell: usize, index: usize) {
        self.candidates[cell] &= !(1 << index);
        self.digits_changed[index] = self.time;
        for each in self.geometry.memberships(cell) {
            let places = &mut self.places[each.house * self.geometry.size + index];
            *places &= !each.place;
            let house = &mut self.houses[each.house];
            house.singles |= Digits::from(bits::has_at_most(*places, 1)) << index;
            house.changed = self.time;
        }
    }
}
