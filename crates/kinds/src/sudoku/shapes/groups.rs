//! The grid with its regions, diagonals, windows and cages.

use std::collections::BTreeMap;

use sudoku::{Cell, Group, GroupKind, Rules};
use trace::{Ink, Shape};

use super::geometry::corner_label;
use crate::board::{grid_lines, outline, square};

/// How far a cage's outline lies inside its cells, and how much further that of a cage which overlaps it.
const CAGE_INSET: f64 = 0.09;
const NESTED_INSET: f64 = 0.06;
const SUM_SIZE: f64 = 0.26;

pub(super) fn draw(rules: &Rules) -> Vec<Shape> {
    let size = rules.size();
    let mut shapes = Vec::from_iter(grid_lines(size, size).chain([outline(size, size)]));
    let mut cages = Cages::new(size);
    for group in rules.groups() {
        match group.kind() {
            GroupKind::Row | GroupKind::Column | GroupKind::Disjoint => {}
            GroupKind::Box | GroupKind::Region => shapes.extend(border(group, 0.0, Ink::Border)),
            GroupKind::Window | GroupKind::ExtraRegion => shapes.extend(
                group.cells().iter().map(|cell| square(cell.column, cell.row, 0.0, Ink::Shade)),
            ),
            GroupKind::Diagonal => {
                let (side, falls) = (size as f64, group.cells().contains(&Cell::new(0, 0)));
                let ends =
                    if falls { [(0.0, 0.0), (side, side)] } else { [(side, 0.0), (0.0, side)] };
                shapes.push(Shape::line(ends, Ink::Edge));
            }
            _ => shapes.extend(cages.draw(group)),
        }
    }
    shapes.extend(extra_region_numbers(rules));
    shapes
}

/// Draws cages so that those which overlap can be told apart.
struct Cages {
    size: usize,
    /// For each cell, how many outlines and how many sums it has so far.
    outlines: Vec<u8>,
    sums: Vec<u8>,
}

impl Cages {
    fn new(size: usize) -> Self {
        Self { size, outlines: vec![0; size * size], sums: vec![0; size * size] }
    }

    fn draw(&mut self, cage: &Group) -> Vec<Shape> {
        let Self { size, outlines, sums } = self;
        let index = |cell: &Cell| cell.row * *size + cell.column;
        let depth = cage.cells().iter().map(|cell| outlines[index(cell)]).max().unwrap_or(0).min(3);
        for cell in cage.cells() {
            outlines[index(cell)] = depth + 1;
        }
        let inset = CAGE_INSET + NESTED_INSET * f64::from(depth);
        let mut shapes = border(cage, inset, Ink::Cage);
        let corner = cage.cells().iter().min_by_key(|&cell| (sums[index(cell)], *cell));
        if let Some((cell, sum)) = corner.zip(cage.sum()) {
            // The patch behind the sum must not reach the cell's sides.
            let text = sum.to_string();
            let across = 0.4 * f64::from(sums[index(cell)]) + SUM_SIZE * 0.29 * text.len() as f64;
            let (x, y) = (cell.column as f64 + inset + across, cell.row as f64 + inset + 0.1);
            shapes.push(Shape::text(x, y, SUM_SIZE, text, Ink::Faint));
            sums[index(cell)] = (sums[index(cell)] + 1).min(2);
        }
        shapes
    }
}

/// A number in each cell of the extra regions, unless their shapes alone tell them apart.
fn extra_region_numbers(rules: &Rules) -> Vec<Shape> {
    let regions = Vec::from_iter(
        rules.groups().iter().filter(|group| group.kind() == GroupKind::ExtraRegion),
    );
    let touches = |cell: &Cell, group: &Group| {
        group
            .cells()
            .iter()
            .any(|other| other.row.abs_diff(cell.row) + other.column.abs_diff(cell.column) == 1)
    };
    let is_unclear = |(place, region): (usize, &&Group)| {
        region.cells().iter().any(|cell| {
            !touches(cell, region) || regions[..place].iter().any(|other| touches(cell, other))
        })
    };
    if regions.len() < 2 || !regions.iter().enumerate().any(is_unclear) {
        return Vec::new();
    }
    let mut numbers = BTreeMap::<Cell, Vec<String>>::new();
    for (region, number) in regions.iter().zip(1..) {
        region
            .cells()
            .iter()
            .for_each(|&cell| numbers.entry(cell).or_default().push(format!("{number}")));
    }
    numbers
        .into_iter()
        .map(|(cell, numbers)| corner_label(cell, (-1.0, 1.0), numbers.join(",")))
        .collect()
}

pub(super) fn is_outlined(group: &Group) -> bool {
    matches!(group.kind(), GroupKind::Cage | GroupKind::Other(_))
}

/// The lines around a group, drawn `inset` inside its cells.
fn border(group: &Group, inset: f64, ink: Ink) -> Vec<Shape> {
    let holds = |x: isize, y: isize| {
        x >= 0 && y >= 0 && group.cells().contains(&Cell::new(y as usize, x as usize))
    };
    let mut lines = Vec::new();
    for (x, y) in group.cells().iter().map(|cell| (cell.column as isize, cell.row as isize)) {
        for (dx, dy) in
            [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|(dx, dy)| !holds(x + dx, y + dy))
        {
            // Each end stops short at an outer corner, and runs on at an inner one.
            let end = |way: isize| {
                let (along_x, along_y) = (dy * way, dx * way);
                let reach = match (
                    holds(x + along_x, y + along_y),
                    holds(x + along_x + dx, y + along_y + dy),
                ) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                let at = |cell: isize, out: isize, along: isize| {
                    cell as f64 + 0.5 + out as f64 * (0.5 - inset) + along as f64 * reach
                };
                (at(x, dx, along_x), at(y, dy, along_y))
            };
            lines.push(Shape::line([end(-1), end(1)], ink));
        }
    }
    lines
}
