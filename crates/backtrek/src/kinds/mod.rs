//! The built-in kinds of puzzle. Each is plugged in just as an outside one is.

mod graph;
mod maze;
mod queens;
mod sokoban;
mod sudoku;
mod tiles;

use classics::ParseError;
pub(crate) use graph::Graph;
pub(crate) use maze::Maze;
pub(crate) use queens::Queens;
pub(crate) use sokoban::Sokoban;
pub(crate) use tiles::Tiles;
use trace::{Ink, Shape};

pub(crate) use self::sudoku::{Sudoku, write as write_sudoku};
use crate::{InputError, Task, Text};

fn located(text: &Text, error: &ParseError) -> InputError {
    text.error(error.line(), error.column(), error.fault()).help(error.fault().fix())
}

/// The heuristic that the task names, if it names one.
fn heuristic<H: std::str::FromStr>(task: &Task) -> Option<H> {
    task.heuristic()?.parse().ok()
}

/// The square of a board at column `x` and row `y`, less a margin on each side.
fn square(x: usize, y: usize, margin: f64, ink: Ink) -> Shape {
    Shape::rect(x as f64 + margin, y as f64 + margin, 1.0 - 2.0 * margin, 1.0 - 2.0 * margin, ink)
}

fn disc(x: usize, y: usize, radius: f64, ink: Ink) -> Shape {
    Shape::circle(x as f64 + 0.5, y as f64 + 0.5, radius, ink)
}

fn caption(x: usize, y: usize, size: f64, text: impl Into<String>, ink: Ink) -> Shape {
    Shape::text(x as f64 + 0.5, y as f64 + 0.5, size, text, ink)
}

fn outline(width: usize, height: usize) -> Shape {
    Shape::rect(0.0, 0.0, width as f64, height as f64, Ink::Border)
}
