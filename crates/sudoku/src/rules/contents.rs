//! Everything that a set of rules says, without the tables that solvers derive from it.

use super::clue::Clue;
use super::group::{Group, GroupKind};
use crate::constraint::Constraint;
use crate::{Cell, Error};

/// In a region map, a cell that is in no region.
pub(super) const NO_REGION: u8 = u8::MAX;
/// The most that the constraints of all clues may cost. It bounds the memory and the time to set up.
const MAX_COST: usize = 4_000_000;
const MAX_CLUES: usize = 20_000;

/// Equality is derived, so that it cannot overlook a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub(super) size: usize,
    /// Rows by columns, if the regions are boxes.
    pub(super) boxes: Option<(usize, usize)>,
    /// Each cell's region.
    pub(super) regions: Vec<u8>,
    pub(super) region_count: usize,
    /// The rows, the columns, the regions, and then the groups of further rules.
    pub(super) groups: Vec<Group>,
    pub(super) clues: Vec<Clue>,
    cost: usize,
}

/// The kinds of rules that the solvers tell apart. Code that takes a shortcut for some kinds
/// matches on this without a wildcard, so a new kind does not compile until each shortcut has been
/// checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// 9×9, with 3×3 boxes and nothing else.
    Classic,
    /// Only groups without sums, so that the digits of a solution can be exchanged.
    Groups,
    /// Only groups, some with sums.
    Sums,
    /// There are clues.
    Clues,
}

impl Contents {
    /// The rows, the columns and the regions of a map, which are numbered from 0.
    pub(super) fn new(size: usize, boxes: Option<(usize, usize)>, regions: Vec<u8>) -> Self {
        let mut members: Vec<Vec<Cell>> = Vec::new();
        for (cell, &region) in
            Cell::all(size).zip(&regions).filter(|&(_, &region)| region != NO_REGION)
        {
            members.resize(members.len().max(usize::from(region) + 1), Vec::new());
            members[usize::from(region)].push(cell);
        }
        let line = |kind, cell: fn(usize, usize) -> Cell| {
            (0..size).map(move |line| Group::new(kind, (0..size).map(|place| cell(line, place))))
        };
        let rows = line(GroupKind::Row, Cell::new);
        let columns = line(GroupKind::Column, |column, row| Cell::new(row, column));
        let region_kind = if boxes.is_some() { GroupKind::Box } else { GroupKind::Region };
        let (region_count, groups, clues) = (members.len(), Vec::new(), Vec::new());
        let mut contents = Self { size, boxes, regions, region_count, groups, clues, cost: 0 };
        let regions = members.into_iter().map(|cells| Group::new(region_kind, cells));
        for group in rows.chain(columns).chain(regions) {
            contents.add_group(group);
        }
        contents
    }

    /// Adds a group, with the next number of its kind.
    pub(super) fn add_group(&mut self, group: Group) -> &Group {
        let last = self.groups.iter().rfind(|earlier| earlier.kind() == group.kind());
        self.groups.push(group.numbered(last.map_or(0, Group::number) + 1));
        &self.groups[self.groups.len() - 1]
    }

    /// Adds a clue, with the next number for its name.
    pub(super) fn add_clue(&mut self, mut clue: Clue) -> Result<(), Error> {
        clue.check(self.size)?;
        self.cost += clue.constraints().iter().map(Constraint::cost).sum::<usize>();
        if self.cost > MAX_COST || self.clues.len() == MAX_CLUES {
            return Err(Error::TooManyClues);
        }
        let last = self.clues.iter().rfind(|earlier| earlier.name() == clue.name());
        clue.number = last.map_or(0, |last| last.number) + 1;
        self.clues.push(clue);
        Ok(())
    }

    pub(super) fn class(&self) -> Class {
        // Every field is named, so that a new one does not compile until it is considered here.
        let Self { size, boxes, regions: _, region_count, groups, clues, cost: _ } = self;
        let further = &groups[2 * size + region_count..];
        if !clues.is_empty() {
            Class::Clues
        } else if further.iter().any(|group| group.sum().is_some()) {
            Class::Sums
        } else if further.is_empty() && *boxes == Some((3, 3)) {
            Class::Classic
        } else {
            Class::Groups
        }
    }

    pub(super) fn without_clues(&self) -> Self {
        Self {
            regions: self.regions.clone(),
            groups: self.groups.clone(),
            clues: Vec::new(),
            cost: 0,
            ..*self
        }
    }
}
