//! The clues in and around the grid, as setters draw them.

use sudoku::text::Alphabet;
use sudoku::{Cell, Clue, Part, Ray, Rules, Variant};
use trace::{Ink, Shape};

use super::geometry::{angle, centre, chevron, corner_label, label, moved, pill, towards};
use super::lines::{self, LineStyles};
use crate::board::{disc, square};

/// The room for one clue outside the grid.
const SLOT: f64 = 0.85;

pub(super) struct ClueShapes {
    pub(super) shapes: Vec<Shape>,
    /// The room that they need on each side of the grid.
    pub(super) margin: f64,
    size: usize,
    /// The clues so far that are beside a row or a column. A second one stands further out.
    rays: Vec<Ray>,
    /// If there are any, the other clues all stand further out.
    little_killers: Vec<Ray>,
    /// The pairs of clones so far. Each gets the next letter.
    clones: usize,
}

impl ClueShapes {
    pub(super) fn of(rules: &Rules, alphabet: &Alphabet) -> Self {
        let clues = rules.parts().filter_map(|part| match part {
            Part::Clue(clue) => Some(clue),
            Part::Group(_) => None,
        });
        let little_killers =
            Vec::from_iter(clues.clone().filter_map(|clue| match clue.variant()? {
                &Variant::LittleKiller(ray, _) => Some(ray),
                _ => None,
            }));
        let margin = if little_killers.is_empty() { 0.0 } else { SLOT };
        let (shapes, rays) = Default::default();
        let mut all = Self { shapes, margin, size: rules.size(), rays, little_killers, clones: 0 };
        let styles = LineStyles::of(rules);
        for clue in clues {
            let shapes = all.draw(clue, &styles, alphabet);
            all.shapes.extend(shapes);
        }
        all
    }

    fn draw(&mut self, clue: &Clue, styles: &LineStyles, alphabet: &Alphabet) -> Vec<Shape> {
        use Variant::*;
        let Some(variant) = clue.variant() else { return other(clue) };
        let tinted = |cell: Cell, ink, corner, letter| {
            vec![square(cell.column, cell.row, 0.06, ink), corner_label(cell, corner, letter)]
        };
        match variant {
            AntiKnight | AntiKing | NonConsecutive | NegativeDifference | NegativeRatio
            | NegativeXv => Vec::new(),
            Odd(cell) => vec![disc(cell.column, cell.row, 0.38, Ink::Grey)],
            Even(cell) => vec![square(cell.column, cell.row, 0.14, Ink::Grey)],
            Minimum(cells) => self.extremes(cells, false),
            Maximum(cells) => self.extremes(cells, true),
            &RowIndexer(cell) => tinted(cell, Ink::Green, (1.0, -1.0), "R"),
            &ColumnIndexer(cell) => tinted(cell, Ink::Red, (1.0, 1.0), "C"),
            &BoxIndexer(cell) => tinted(cell, Ink::Blue, (-1.0, 1.0), "B"),
            &Difference(pair, value) => dot(pair, Ink::Spot, (value != 1).then_some(value)),
            &Ratio(pair, value) => dot(pair, Ink::Token, (value != 2).then_some(value)),
            X(pair) => vec![label(centre(pair), 0.34, "X", Ink::Faint)],
            V(pair) => vec![label(centre(pair), 0.34, "V", Ink::Faint)],
            Quadruple(cells, digits) => quadruple(cells, digits, alphabet),
            Clones(cells, copies) => self.clones(cells, copies),
            Arrow { bulb, line } => lines::arrow(bulb, line),
            &LittleKiller(ray, sum) => self.little_killer(ray, sum),
            &Sandwich(ray, sum) => vec![label(self.slot(ray), 0.46, sum, Ink::Plain)],
            &XSum(ray, sum) => {
                let place = self.slot(ray);
                vec![pill(place, place, 0.36), label(place, 0.38, sum, Ink::Plain)]
            }
            &Skyscraper(ray, count) => {
                let (x, y) = self.slot(ray);
                vec![
                    Shape::rect(x - 0.28, y - 0.34, 0.56, 0.68, Ink::Edge),
                    label((x, y), 0.38, count, Ink::Plain),
                ]
            }
            Thermometer(line) => lines::thermometer(line, Ink::Grey),
            SlowThermometer(line) => lines::slow_thermometer(line),
            Between(line) => lines::between(line),
            DoubleArrow(line) => lines::double_arrow(line),
            Lockout(line) => lines::lockout(line),
            Palindrome(line)
            | Renban(line)
            | Nabner(line)
            | Whispers(line, _)
            | RegionSum(line)
            | Entropic(line)
            | Modular(line)
            | Zipper(line) => styles.of_clue(clue).map_or_else(
                || other(clue),
                |style| style.draw(line, matches!(variant, Zipper(_))),
            ),
            _ => other(clue),
        }
    }

    /// Shaded cells, with a chevron on each side that points to the smaller digit.
    fn extremes(&self, cells: &[Cell], is_maximum: bool) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for &Cell { row, column } in cells {
            shapes.push(square(column, row, 0.0, Ink::Shade));
            let own = centre(&[Cell::new(row, column)]);
            let beside = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            for other in beside.map(|(row, column)| Cell::new(row, column)) {
                if other.row.max(other.column) < self.size && !cells.contains(&other) {
                    let other = centre(&[other]);
                    shapes.push(if is_maximum {
                        chevron(towards(own, other, 0.44), angle(own, other), 0.15)
                    } else {
                        chevron(towards(own, other, 0.32), angle(other, own), 0.15)
                    });
                }
            }
        }
        shapes
    }

    fn clones(&mut self, cells: &[Cell], copies: &[Cell]) -> Vec<Shape> {
        let letter = char::from(b'a' + (self.clones % 26) as u8);
        let name = letter.to_string().repeat(self.clones / 26 % 4 + 1);
        self.clones += 1;
        let shift = |(cell, copy): (&Cell, &Cell)| {
            (copy.row.wrapping_sub(cell.row), copy.column.wrapping_sub(cell.column))
        };
        let is_shifted =
            cells.iter().zip(copies).map(shift).all(|each| each == shift((&cells[0], &copies[0])));
        let mut shapes = Vec::new();
        for (&cell, place) in cells.iter().zip(1..).chain(copies.iter().zip(1..)) {
            // If the copy is turned or scattered, numbers say which cells go together.
            let text = if is_shifted { name.clone() } else { format!("{name}{place}") };
            shapes.extend([
                square(cell.column, cell.row, 0.06, Ink::Yellow),
                corner_label(cell, (1.0, -1.0), text),
            ]);
        }
        shapes
    }

    fn little_killer(&self, ray: Ray, sum: u32) -> Vec<Shape> {
        let back = |ray: Ray, distance: f64| moved(centre(&[ray.first]), heading(ray), -distance);
        let (tip, tail, mut place) = (back(ray, 0.79), back(ray, 1.05), back(ray, 1.33));
        // Two clues in one cell of the margin move apart.
        for &other in self.little_killers.iter().filter(|&&other| other != ray) {
            let (x, y) = back(other, 1.33);
            if (x - place.0).hypot(y - place.1) < 0.3 {
                place = towards((x, y), place, 0.34);
            }
        }
        vec![
            Shape::line([tail, tip], Ink::Edge),
            chevron(tip, heading(ray), 0.13),
            label(place, 0.38, sum, Ink::Plain),
        ]
    }

    /// The place of the next clue that looks along this ray.
    fn slot(&mut self, ray: Ray) -> (f64, f64) {
        let slot = (self.little_killers.len().min(1)
            + self.rays.iter().filter(|&&each| each == ray).count()) as f64;
        self.rays.push(ray);
        self.margin = self.margin.max(SLOT * (slot + 1.0) + 0.05);
        moved(centre(&[ray.first]), heading(ray), -0.55 - SLOT * (slot + 0.5))
    }
}

fn heading(ray: Ray) -> f64 {
    let (down, right) = ray.direction.step();
    (down as f64).atan2(right as f64)
}

fn dot(pair: [Cell; 2], ink: Ink, number: Option<u32>) -> Vec<Shape> {
    let (x, y) = centre(&pair);
    let beside = if pair[0].row == pair[1].row { (x, y - 0.28) } else { (x + 0.26, y) };
    let mut shapes = vec![Shape::circle(x, y, 0.115, ink)];
    shapes.extend(number.map(|number| label(beside, 0.26, number, Ink::Faint)));
    shapes
}

fn quadruple(cells: &[Cell], digits: &[u8], alphabet: &Alphabet) -> Vec<Shape> {
    let ((x, y), rows) = (centre(cells), digits.len().div_ceil(2));
    let mut shapes = vec![Shape::circle(x, y, 0.28, Ink::Spot)];
    for (digits, row) in digits.chunks(2).zip(0..) {
        let text = Vec::from_iter(digits.iter().map(|&digit| alphabet.symbol(digit))).join(" ");
        let (size, down) =
            (if text.len() > 3 { 0.15 } else { 0.21 }, f64::from(row) - (rows - 1) as f64 / 2.0);
        shapes.push(label((x, y + 0.21 * down), size, text, Ink::Pencil));
    }
    shapes
}

/// A clue that has no drawing of its own: its cells are tinted, and marked with the clue's number.
fn other(clue: &Clue) -> Vec<Shape> {
    let number = clue.to_string().rsplit(' ').next().unwrap_or_default().to_owned();
    let cell = |cell: Cell| {
        [square(cell.column, cell.row, 0.06, Ink::Teal), corner_label(cell, (1.0, 1.0), &number)]
    };
    clue.cells().into_iter().flat_map(cell).collect()
}
