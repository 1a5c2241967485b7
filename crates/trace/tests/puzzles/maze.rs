//! A square field with scattered walls.

use search::{Problem, Search};
use trace::{Ink, Picture, Shape, View};

type Cell = (u32, u32);

/// The way across a field of this many cells a side.
pub(crate) struct Maze(pub(crate) u32);

impl Maze {
    pub(crate) fn search(&self) -> Search<&Self> {
        Search::over(self, (self.0 / 5, self.0 / 3))
    }

    fn goal(&self) -> Cell {
        (self.0 - 3, self.0 - 4)
    }

    fn is_open(&self, (x, y): Cell) -> bool {
        let noise = (x << 16 | y).wrapping_mul(0x9e37_79b9);
        let noise = (noise ^ noise >> 15).wrapping_mul(0x85eb_ca6b);
        let is_inside = (1..self.0 - 1).contains(&x) && (1..self.0 - 1).contains(&y);
        (x, y) == self.goal() || is_inside && noise >> 24 > 64
    }
}

impl Problem for Maze {
    type State = Cell;
    type Cost = u32;

    fn expand(&self, &(x, y): &Cell, emit: &mut impl FnMut(Cell, u32)) {
        let neighbours = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)];
        neighbours.into_iter().filter(|&cell| self.is_open(cell)).for_each(|cell| emit(cell, 1));
    }

    fn is_goal(&self, &cell: &Cell) -> bool {
        cell == self.goal()
    }

    fn heuristic(&self, &(x, y): &Cell) -> u32 {
        x.abs_diff(self.goal().0) + y.abs_diff(self.goal().1)
    }

    fn goal_states(&self) -> Option<Vec<Cell>> {
        Some(vec![self.goal()])
    }
}

fn square((x, y): Cell, ink: Ink) -> Shape {
    Shape::rect(x.into(), y.into(), 1.0, 1.0, ink)
}

impl View<Cell> for Maze {
    fn label(&self, (x, y): &Cell, _: Option<&Cell>) -> String {
        format!("({x},{y})")
    }

    fn picture(&self) -> Option<Picture> {
        let cells = (0..self.0).flat_map(|y| (0..self.0).map(move |x| (x, y)));
        let walls = cells.filter(|&cell| !self.is_open(cell)).map(|cell| square(cell, Ink::Wall));
        let goal = square(self.goal(), Ink::Target);
        Some(Picture::new(self.0.into(), self.0.into(), walls.chain([goal])))
    }

    fn place(&self, &cell: &Cell) -> Option<Shape> {
        Some(square(cell, Ink::Spot))
    }
}
