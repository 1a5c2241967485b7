//! A maze in a trace and on the terminal.

use classics::Cell;
use classics::maze::{Maze, Terrain};
use plugin::Show;
use trace::{Ink, Picture, Shape, View};

use crate::board::{caption, grid_lines, outline, square};

/// The thickness of a wall between two cells.
const THIN: f64 = 0.12;
/// A maze with at most this many cells along a side has lines between them, so that they can be counted.
const SMALL_SIDE: usize = 16;

pub(super) struct MazeView<'a>(pub(super) &'a Maze);

impl View<Cell> for MazeView<'_> {
    fn label(&self, state: &Cell, _: Option<&Cell>) -> String {
        self.0.label(state)
    }

    fn picture(&self) -> Option<Picture> {
        let map = self.0.map();
        let mut backdrop = vec![outline(map.width(), map.height())];
        if map.width().max(map.height()) <= SMALL_SIDE {
            backdrop.extend(grid_lines(map.width(), map.height()));
        }
        for (y, row) in map.rows().enumerate() {
            // One shape for each run of cells keeps a large map small.
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let ink = if run[0].is_passable() { Ink::Shade } else { Ink::Wall };
                if run[0] != Terrain::Floor {
                    backdrop.push(Shape::rect(x as f64, y as f64, run.len() as f64, 1.0, ink));
                }
                x += run.len();
            }
        }
        for (first, second) in map.thin_walls().unwrap_or_default() {
            let (x, y) = (second.x() as f64 - THIN / 2.0, second.y() as f64 - THIN / 2.0);
            let (width, height) = if first.y() == second.y() { (0.0, 1.0) } else { (1.0, 0.0) };
            backdrop.push(Shape::rect(x, y, width + THIN, height + THIN, Ink::Wall));
        }
        let size = (map.width().max(map.height()) as f64 / 30.0).max(0.7);
        let ends = self.0.goals().iter().map(|&goal| (goal, "G")).chain([(self.0.start(), "S")]);
        backdrop.extend(
            ends.map(|(cell, letter)| caption(cell.x(), cell.y(), size, letter, Ink::Strong)),
        );
        Some(Picture::new(map.width() as f64, map.height() as f64, backdrop))
    }

    fn place(&self, state: &Cell) -> Option<Shape> {
        Some(square(state.x(), state.y(), 0.0, Ink::Shade))
    }
}

impl Show<Cell> for MazeView<'_> {
    fn moves(&self, path: &[Cell]) -> Vec<String> {
        self.0.moves(path).into_iter().map(String::from).collect()
    }

    /// Repeated moves are counted, as in `right×3`.
    fn summary(&self, path: &[Cell]) -> String {
        let run = |run: &[&str]| {
            if run.len() == 1 { run[0].to_owned() } else { format!("{}×{}", run[0], run.len()) }
        };
        self.0.moves(path).chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(" ")
    }

    fn draw(&self, path: &[Cell]) -> Option<String> {
        Some(self.0.draw(path))
    }

    fn drawing_size(&self) -> Option<usize> {
        Some(self.0.map().width().max(self.0.map().height()))
    }
}
