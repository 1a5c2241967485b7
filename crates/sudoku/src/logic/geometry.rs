//! A puzzle's houses, and how they meet. Cells are numbered in reading order.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use smallvec::SmallVec;

use super::bits::{self, Places};
use crate::{Cell, Group, Rules};

/// Houses are numbered in the order in which the techniques scan them: the boxes or regions, the
/// columns, the rows, and then those of further rules.
#[derive(Clone)]
pub(super) struct Geometry {
    pub(super) size: usize,
    groups: Vec<Group>,
    /// The cells of each house in turn.
    cells: Vec<u16>,
    memberships: Vec<SmallVec<[Membership; 4]>>,
    peers: Vec<Vec<u16>>,
    /// A bit for each pair of cells, which is set if they are peers.
    peer_matrix: Vec<u64>,
    /// In the order in which they are scanned.
    pub(super) intersections: Vec<Intersection>,
}

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub(super) house: usize,
    pub(super) place: Places,
}

/// Two houses that share two or more cells, and the places of those in each.
#[derive(Clone, Copy)]
pub(super) struct Intersection {
    pub(super) base: usize,
    pub(super) cover: usize,
    pub(super) in_base: Places,
    pub(super) in_cover: Places,
}

impl Geometry {
    pub(super) fn of(rules: &Rules) -> Cow<'static, Self> {
        static CLASSIC: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(&Rules::classic()));
        if rules.is_classic() { Cow::Borrowed(&CLASSIC) } else { Cow::Owned(Self::new(rules)) }
    }

    fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let (rows, columns) = rules.groups()[..2 * size].split_at(size);
        let is_house = |group: &&Group| group.is_house(size);
        // If the regions do not cover the grid, the rows are scanned in their place, and any whole
        // regions count as further houses.
        let (regions, further) = match rules.region_groups() {
            regions if regions.iter().filter(is_house).count() == size => {
                (regions, rules.further_groups())
            }
            _ => (rows, &rules.groups()[2 * size..]),
        };
        let usual = [regions, columns, rows].into_iter().flatten();
        let groups: Vec<Group> = usual.chain(further.iter().filter(is_house)).cloned().collect();
        let cells = groups.iter().flat_map(|group| group.indices(size)).map(|cell| cell as u16);
        let mut geometry = Self {
            size,
            cells: cells.collect(),
            groups,
            memberships: vec![SmallVec::new(); size * size],
            peers: vec![Vec::new(); size * size],
            peer_matrix: vec![0; size.pow(4).div_ceil(64)],
            intersections: Vec::new(),
        };
        for house in geometry.houses_in_cell_order() {
            geometry.join(house);
        }
        geometry.intersections = geometry.find_intersections();
        geometry
    }

    /// Makes the cells of a house its members, and peers of each other.
    fn join(&mut self, house: usize) {
        let cells = &self.cells[house * self.size..][..self.size];
        for (place, &cell) in cells.iter().enumerate() {
            let cell = usize::from(cell);
            self.memberships[cell].push(Membership { house, place: 1 << place });
            for &peer in cells.iter().filter(|&&peer| usize::from(peer) != cell) {
                let pair = cell * self.memberships.len() + usize::from(peer);
                if self.peer_matrix[pair / 64] & 1 << (pair % 64) == 0 {
                    self.peer_matrix[pair / 64] |= 1 << (pair % 64);
                    self.peers[cell].push(peer);
                }
            }
        }
    }

    fn find_intersections(&self) -> Vec<Intersection> {
        let mut intersections = Vec::new();
        for (base, cover) in
            self.houses().flat_map(|base| self.houses().map(move |cover| (base, cover)))
        {
            let in_base = self.places_in(base, cover);
            if base != cover && !bits::has_at_most(in_base, 1) {
                intersections.push(Intersection {
                    base,
                    cover,
                    in_base,
                    in_cover: self.places_in(cover, base),
                });
            }
        }
        let kind = |house: usize| (house / self.size).min(3);
        intersections.sort_by_key(|each| (kind(each.base), kind(each.cover)));
        intersections
    }

    /// The places of `house` that are also in `other`.
    fn places_in(&self, house: usize, other: usize) -> Places {
        self.cells(other).filter_map(|cell| self.place(cell, house)).sum()
    }

    pub(super) fn houses(&self) -> Range<usize> {
        0..self.groups.len()
    }

    /// The houses in the order in which each cell lists its own.
    pub(super) fn houses_in_cell_order(&self) -> impl Iterator<Item = usize> + use<> {
        let further = 3 * self.size..self.groups.len();
        self.regions().chain(self.rows()).chain(self.columns()).chain(further)
    }

    pub(super) fn regions(&self) -> Range<usize> {
        0..self.size
    }

    pub(super) fn columns(&self) -> Range<usize> {
        self.size..2 * self.size
    }

    pub(super) fn rows(&self) -> Range<usize> {
        2 * self.size..3 * self.size
    }

    pub(super) fn all_cells(&self) -> Range<usize> {
        0..self.memberships.len()
    }

    pub(super) fn group(&self, house: usize) -> &Group {
        &self.groups[house]
    }

    pub(super) fn cell(&self, cell: usize) -> Cell {
        Cell::from_index(cell, self.size)
    }

    #[inline]
    pub(super) fn cells(&self, house: usize) -> impl Iterator<Item = usize> + Clone {
        self.cells[house * self.size..][..self.size].iter().map(|&cell| cell.into())
    }

    #[inline]
    pub(super) fn cell_at(&self, house: usize, place: usize) -> usize {
        self.cells[house * self.size + place].into()
    }

    #[inline]
    pub(super) fn cells_at(
        &self,
        house: usize,
        places: Places,
    ) -> impl Iterator<Item = usize> + Clone {
        bits::each(places).map(move |place| self.cell_at(house, place))
    }

    /// A cell's region, row and column, and then its further houses.
    #[inline]
    pub(super) fn memberships(&self, cell: usize) -> &[Membership] {
        &self.memberships[cell]
    }

    /// The place of a cell in a house, if it lies in that.
    #[inline]
    pub(super) fn place(&self, cell: usize, house: usize) -> Option<Places> {
        self.memberships(cell).iter().find(|each| each.house == house).map(|each| each.place)
    }

    /// The houses that hold all of these `cells`, each with their places in it.
    pub(super) fn common_houses(&self, cells: &[usize]) -> impl Iterator<Item = (usize, Places)> {
        self.memberships(cells[0]).iter().filter_map(move |&Membership { house, .. }| {
            let places: Option<Places> = cells.iter().map(|&cell| self.place(cell, house)).sum();
            Some((house, places?))
        })
    }

    /// A cell's peers, in the order of its houses.
    #[inline]
    pub(super) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peers[cell].iter().map(|&peer| peer.into())
    }

    #[inline]
    pub(super) fn are_peers(&self, one: usize, other: usize) -> bool {
        let pair = one * self.memberships.len() + other;
        self.peer_matrix[pair / 64] & 1 << (pair % 64) != 0
    }
}
