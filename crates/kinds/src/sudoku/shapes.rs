//! A sudoku as shapes, for pages and for print. A cell is 1 wide.

use sudoku::logic::Candidate;
use sudoku::text::Alphabet;
use sudoku::{Cell, Grid, Group, GroupKind, Sudoku};
use trace::{Ink, Picture, Shape};

use crate::board::{caption, grid_lines, outline, square};

/// How far a cage's outline lies inside its cells, and how much further that of a cage which overlaps it.
const CAGE_INSET: f64 = 0.09;
const NESTED_INSET: f64 = 0.06;
const SUM_SIZE: f64 = 0.26;

pub(super) struct BoardShapes<'a> {
    puzzle: &'a Sudoku,
    alphabet: &'a Alphabet,
    /// The room between a cell's candidates and its sides.
    margin: f64,
}

impl<'a> BoardShapes<'a> {
    pub(super) fn new(puzzle: &'a Sudoku, alphabet: &'a Alphabet) -> Self {
        let has_outlines = puzzle.rules().groups().iter().any(is_outlined);
        Self { puzzle, alphabet, margin: if has_outlines { 0.24 } else { 0.05 } }
    }

    /// The rules and the givens.
    pub(super) fn picture(&self) -> Picture {
        let (size, givens) = (self.puzzle.size(), self.puzzle.givens());
        let digits =
            cells(size).filter_map(|cell| Some(self.digit(cell, givens.get(cell)?, Ink::Strong)));
        Picture::new(size as f64, size as f64, self.rules().into_iter().chain(digits))
    }

    fn rules(&self) -> Vec<Shape> {
        let size = self.puzzle.size();
        let mut shapes = Vec::from_iter(grid_lines(size, size).chain([outline(size, size)]));
        // For each cell, how many outlines and sums it has so far.
        let (mut outlines, mut sums) = (vec![0_u8; size * size], vec![0_u8; size * size]);
        let index = |cell: &Cell| cell.row * size + cell.column;
        for group in self.puzzle.rules().groups() {
            match group.kind() {
                GroupKind::Row | GroupKind::Column => {}
                GroupKind::Box | GroupKind::Region => {
                    shapes.extend(border(group, 0.0, Ink::Border))
                }
                GroupKind::Window => shapes.extend(
                    group.cells().iter().map(|cell| square(cell.column, cell.row, 0.0, Ink::Shade)),
                ),
                GroupKind::Diagonal => {
                    let (side, falls) = (size as f64, group.cells().contains(&Cell::new(0, 0)));
                    let ends =
                        if falls { [(0.0, 0.0), (side, side)] } else { [(side, 0.0), (0.0, side)] };
                    shapes.push(Shape::line(ends, Ink::Edge));
                }
                _ => {
                    let depth = group
                        .cells()
                        .iter()
                        .map(|cell| outlines[index(cell)])
                        .max()
                        .unwrap_or(0)
                        .min(3);
                    group.cells().iter().for_each(|cell| outlines[index(cell)] = depth + 1);
                    let inset = CAGE_INSET + NESTED_INSET * f64::from(depth);
                    shapes.extend(border(group, inset, Ink::Cage));
                    let corner =
                        group.cells().iter().min_by_key(|&cell| (sums[index(cell)], *cell));
                    if let Some((cell, sum)) = corner.zip(group.sum()) {
                        // The patch behind the sum must not reach the cell's sides.
                        let text = sum.to_string();
                        let across = 0.4 * f64::from(sums[index(cell)])
                            + SUM_SIZE * 0.29 * text.len() as f64;
                        let (x, y) =
                            (cell.column as f64 + inset + across, cell.row as f64 + inset + 0.1);
                        shapes.push(Shape::text(x, y, SUM_SIZE, text, Ink::Faint));
                        sums[index(cell)] = (sums[index(cell)] + 1).min(2);
                    }
                }
            }
        }
        shapes
    }

    /// The digits of `grid` that are not givens.
    pub(super) fn entries(&self, grid: &Grid) -> Vec<Shape> {
        let blanks = cells(grid.size()).filter(|&cell| self.puzzle.givens().get(cell).is_none());
        blanks.filter_map(|cell| Some(self.digit(cell, grid.get(cell)?, Ink::Plain))).collect()
    }

    pub(super) fn digit(&self, cell: Cell, digit: u8, ink: Ink) -> Shape {
        let size = if self.puzzle.size() > 9 { 0.5 } else { 0.6 };
        caption(cell.column, cell.row, size, self.alphabet.symbol(digit), ink)
    }

    /// A candidate as a pencil mark.
    pub(super) fn candidate(&self, candidate: Candidate, ink: Ink) -> Shape {
        let ((x, y), symbol) = (self.centre(candidate), self.alphabet.symbol(candidate.digit));
        let size = self.radius() * if symbol.chars().count() > 1 { 1.35 } else { 1.6 };
        Shape::text(x, y, size, symbol, ink)
    }

    /// A cell's candidates stand in a small square, as on a telephone.
    pub(super) fn centre(&self, Candidate { cell, digit }: Candidate) -> (f64, f64) {
        let (place, per_row) = (usize::from(digit) - 1, self.candidates_per_row());
        let at = |line: usize, place: usize| {
            line as f64 + self.margin + self.radius() * (2 * place + 1) as f64
        };
        (at(cell.column, place % per_row), at(cell.row, place / per_row))
    }

    /// Half the distance between two candidates.
    pub(super) fn radius(&self) -> f64 {
        (0.5 - self.margin) / self.candidates_per_row() as f64
    }

    fn candidates_per_row(&self) -> usize {
        ((self.puzzle.size() - 1).isqrt() + 1).max(3)
    }
}

/// The cells of a grid, in reading order.
pub(super) fn cells(size: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..size * size).map(move |index| Cell::new(index / size, index % size))
}

/// The digits that a blank cell's pencil marks allow, unless that is all of them.
pub(super) fn pencil_marks(puzzle: &Sudoku, cell: Cell) -> Option<Vec<u8>> {
    let allowed =
        Vec::from_iter((1..=puzzle.size() as u8).filter(|&digit| puzzle.allows(cell, digit)));
    (puzzle.givens().get(cell).is_none() && allowed.len() < puzzle.size()).then_some(allowed)
}

fn is_outlined(group: &Group) -> bool {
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
