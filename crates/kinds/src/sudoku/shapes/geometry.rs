//! Points and outlines, in units of a cell.

use std::f64::consts::PI;

use sudoku::Cell;
use trace::{Ink, Shape};

pub(super) type Point = (f64, f64);

/// The centre of these cells.
pub(super) fn centre(cells: &[Cell]) -> Point {
    let mean = |axis: fn(&Cell) -> usize| {
        cells.iter().map(axis).sum::<usize>() as f64 / cells.len() as f64 + 0.5
    };
    (mean(|cell| cell.column), mean(|cell| cell.row))
}

pub(super) fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| centre(&[cell])).collect()
}

pub(super) fn angle(from: Point, to: Point) -> f64 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

pub(super) fn moved(point: Point, angle: f64, distance: f64) -> Point {
    (point.0 + distance * angle.cos(), point.1 + distance * angle.sin())
}

/// The point at this distance from one point towards another.
pub(super) fn towards(from: Point, to: Point, distance: f64) -> Point {
    moved(from, angle(from, to), distance)
}

/// An open arrowhead with its tip at `tip`.
pub(super) fn chevron(tip: Point, angle: f64, length: f64) -> Shape {
    Shape::line(
        [moved(tip, angle + 0.75 * PI, length), tip, moved(tip, angle - 0.75 * PI, length)],
        Ink::Edge,
    )
}

/// An outline with round ends about two points. About one point, it is a circle.
pub(super) fn pill(from: Point, to: Point, radius: f64) -> Shape {
    const PIECES: u8 = 16;
    if from == to {
        return Shape::circle(from.0, from.1, radius, Ink::Edge);
    }
    let along = angle(from, to);
    let cap = |centre, start: f64| {
        (0..=PIECES).map(move |piece| {
            moved(centre, start + PI * f64::from(piece) / f64::from(PIECES), radius)
        })
    };
    let points = Vec::from_iter(cap(to, along - PI / 2.0).chain(cap(from, along + PI / 2.0)));
    Shape::line(points.iter().chain(&points[..1]).copied(), Ink::Edge)
}

pub(super) fn diamond(centre: Point, radius: f64) -> Shape {
    Shape::line((0..6).map(|corner| moved(centre, f64::from(corner) * PI / 2.0, radius)), Ink::Edge)
}

pub(super) fn label((x, y): Point, size: f64, text: impl ToString, ink: Ink) -> Shape {
    Shape::text(x, y, size, text.to_string(), ink)
}

/// A small label in a corner of a cell, which is given as the way to it from the centre.
pub(super) fn corner_label(cell: Cell, (right, down): Point, text: impl ToString) -> Shape {
    let (x, y) = centre(&[cell]);
    label((x + 0.3 * right, y + 0.32 * down), 0.2, text, Ink::Pencil)
}
