//! A sudoku, filled in reading order.

use search::{Problem, Search};
use trace::{Ink, Picture, Shape, View};

/// A grid with boxes of `order` cells a side. A blank is 0.
pub(crate) struct Digits {
    order: usize,
    givens: Vec<u8>,
}

impl Digits {
    /// A grid that begins with `givens` and is blank after them.
    pub(crate) fn new(order: usize, givens: &str) -> Self {
        let mut givens = Vec::from_iter(givens.bytes().map(|digit| digit - b'0'));
        givens.resize(order.pow(4), 0);
        Self { order, givens }
    }

    pub(crate) fn search(&self) -> Search<&Self> {
        Search::over(self, self.givens.clone())
    }

    fn locate(&self, cell: usize) -> (usize, usize) {
        (cell / self.order.pow(2), cell % self.order.pow(2))
    }

    fn are_peers(&self, a: usize, b: usize) -> bool {
        let (a, b, order) = (self.locate(a), self.locate(b), self.order);
        a.0 == b.0 || a.1 == b.1 || (a.0 / order, a.1 / order) == (b.0 / order, b.1 / order)
    }

    fn digit(&self, cell: usize, digit: u8, ink: Ink) -> Shape {
        let (row, column) = self.locate(cell);
        Shape::text(column as f64 + 0.5, row as f64 + 0.5, 0.6, digit.to_string(), ink)
    }
}

impl Problem for Digits {
    type State = Vec<u8>;
    type Cost = u32;

    fn expand(&self, grid: &Vec<u8>, emit: &mut impl FnMut(Vec<u8>, u32)) {
        let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return };
        for digit in 1..=self.order.pow(2) as u8 {
            if !(0..grid.len()).any(|other| grid[other] == digit && self.are_peers(cell, other)) {
                let mut child = grid.clone();
                child[cell] = digit;
                emit(child, 1);
            }
        }
    }

    fn is_goal(&self, grid: &Vec<u8>) -> bool {
        !grid.contains(&0)
    }

    fn is_tree(&self) -> bool {
        true
    }
}

impl View<Vec<u8>> for Digits {
    fn label(&self, grid: &Vec<u8>, parent: Option<&Vec<u8>>) -> String {
        let changed = parent.and_then(|parent| grid.iter().zip(parent).position(|(a, b)| a != b));
        changed.map_or("givens".into(), |cell| {
            let (row, column) = self.locate(cell);
            format!("r{}c{}={}", row + 1, column + 1, grid[cell])
        })
    }

    fn picture(&self) -> Option<Picture> {
        let side = self.order.pow(2) as f64;
        let lines = (0..=self.order.pow(2)).flat_map(|nth| {
            let (at, ink) =
                (nth as f64, if nth % self.order == 0 { Ink::Border } else { Ink::Grid });
            [Shape::line([(at, 0.0), (at, side)], ink), Shape::line([(0.0, at), (side, at)], ink)]
        });
        let givens = self.givens.iter().enumerate().filter(|&(_, &digit)| digit > 0);
        let givens = givens.map(|(cell, &digit)| self.digit(cell, digit, Ink::Strong));
        Some(Picture::new(side, side, lines.chain(givens)))
    }

    fn shapes(&self, grid: &Vec<u8>) -> Vec<Shape> {
        let placed = (0..grid.len()).filter(|&cell| grid[cell] != self.givens[cell]);
        placed.map(|cell| self.digit(cell, grid[cell], Ink::Plain)).collect()
    }
}
