//! Region maps: for each cell its region, numbered from 0 by first cell.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use super::contents::NO_REGION;
use crate::{Cell, Error};

/// The boxes that are as near square as `size` allows and wider than tall. A prime has none.
pub(crate) fn usual_boxes(size: usize) -> Option<(usize, usize)> {
    let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows))?;
    (rows > 1 || size == 1).then_some((rows, size / rows))
}

pub(super) fn boxes(rows: usize, columns: usize) -> Vec<u8> {
    let cells = Cell::all(rows * columns);
    cells.map(|cell| (cell.row / rows * rows + cell.column / columns) as u8).collect()
}

/// The map for [`Rules::with_regions`](crate::Rules::with_regions).
pub(super) fn from_labels<L: Eq + Hash + Display>(
    labels: &[L],
    size: usize,
) -> Result<Vec<u8>, Error> {
    let mut labelled: HashMap<&L, Vec<usize>> = HashMap::new();
    for (index, label) in labels.iter().enumerate() {
        labelled.entry(label).or_default().push(index);
    }
    let mut regions = vec![None; labels.len()];
    let mut count = 0;
    for (first, label) in labels.iter().enumerate() {
        if regions[first].is_some() {
            continue;
        }
        let members = match &labelled[label] {
            all if all.len() <= size => all.clone(),
            _ => connected(first, size, |_, to| labels[to] == *label),
        };
        if members.len() != size {
            let (label, first) = (label.to_string(), Cell::from_index(first, size));
            return Err(Error::RegionSize { label, first, cells: members.len(), size });
        }
        for index in members {
            regions[index] = Some(count);
        }
        count += 1;
    }
    Ok(regions.into_iter().flatten().collect())
}

/// The map in which each label is one region, of any size up to the grid's.
pub(super) fn from_optional_labels<L: Eq + Hash + Display>(
    labels: &[Option<L>],
    size: usize,
) -> Result<Vec<u8>, Error> {
    let (mut regions, mut count) = (vec![NO_REGION; labels.len()], 0);
    for (first, label) in labels.iter().enumerate() {
        let Some(label) = label else { continue };
        if regions[first] != NO_REGION {
            continue;
        }
        let members =
            Vec::from_iter((first..labels.len()).filter(|&at| labels[at].as_ref() == Some(label)));
        if members.len() > size {
            let (label, first) = (label.to_string(), Cell::from_index(first, size));
            return Err(Error::RegionSize { label, first, cells: members.len(), size });
        }
        if count == NO_REGION {
            return Err(Error::TooManyRegions);
        }
        for index in members {
            regions[index] = count;
        }
        count += 1;
    }
    Ok(regions)
}

/// The cells that share an edge with `index`.
pub(crate) fn adjacent(index: usize, size: usize) -> impl Iterator<Item = usize> {
    let Cell { row, column } = Cell::from_index(index, size);
    let sides = [
        (row > 0).then(|| index - size),
        (column > 0).then(|| index - 1),
        (column + 1 < size).then(|| index + 1),
        (row + 1 < size).then(|| index + size),
    ];
    sides.into_iter().flatten()
}

/// The cells that can be reached from `first` by steps for which `is_open(from, to)` holds.
pub(crate) fn connected(
    first: usize,
    size: usize,
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let mut reached = vec![false; size * size];
    reached[first] = true;
    let mut members = vec![first];
    let mut next = 0;
    while let Some(&from) = members.get(next) {
        next += 1;
        for to in adjacent(from, size).filter(|&to| is_open(from, to)) {
            if !std::mem::replace(&mut reached[to], true) {
                members.push(to);
            }
        }
    }
    members
}

/// The areas of cells that are [`connected`] to each other. They and their cells are in reading
/// order.
pub(crate) fn areas(
    size: usize,
    is_open: impl Fn(usize, usize) -> bool,
) -> impl Iterator<Item = Vec<usize>> {
    let mut is_taken = vec![false; size * size];
    (0..size * size).filter_map(move |first| {
        if is_taken[first] {
            return None;
        }
        let mut area = connected(first, size, &is_open);
        area.sort_unstable();
        for &cell in &area {
            is_taken[cell] = true;
        }
        Some(area)
    })
}
