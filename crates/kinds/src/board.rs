//! Shapes on a board whose squares are 1 wide. `x` is the column and `y` the row, from 0.

use trace::{Ink, Shape};

/// A square, less a margin on each side.
pub(crate) fn square(x: usize, y: usize, margin: f64, ink: Ink) -> Shape {
    Shape::rect(x as f64 + margin, y as f64 + margin, 1.0 - 2.0 * margin, 1.0 - 2.0 * margin, ink)
}

pub(crate) fn disc(x: usize, y: usize, radius: f64, ink: Ink) -> Shape {
    Shape::circle(x as f64 + 0.5, y as f64 + 0.5, radius, ink)
}

pub(crate) fn caption(x: usize, y: usize, size: f64, text: impl Into<String>, ink: Ink) -> Shape {
    Shape::text(x as f64 + 0.5, y as f64 + 0.5, size, text, ink)
}

/// The lines between the squares.
pub(crate) fn grid_lines(width: usize, height: usize) -> impl Iterator<Item = Shape> {
    let down = (1..width).map(move |x| [(x, 0), (x, height)]);
    let across = (1..height).map(move |y| [(0, y), (width, y)]);
    down.chain(across).map(|ends| Shape::line(ends.map(|(x, y)| (x as f64, y as f64)), Ink::Grid))
}

pub(crate) fn outline(width: usize, height: usize) -> Shape {
    Shape::rect(0.0, 0.0, width as f64, height as f64, Ink::Border)
}
