//! The clues that run along lines, as setters draw them.

use sudoku::{Cell, Clue, Part, Rules, Variant};
use trace::{Ink, Shape};

use super::geometry::{Point, angle, centre, centres, chevron, diamond, label, pill, towards};

const BULB: f64 = 0.36;
const RING: f64 = 0.4;

/// The colours of a puzzle's plain lines, such as renbans and whispers, which all have the same shape.
pub(in crate::sudoku) struct LineStyles {
    size: usize,
    /// If there are several kinds, each gets a letter too, so that they differ without colour.
    has_letters: bool,
}

pub(in crate::sudoku) struct LineStyle {
    ink: Ink,
    colour: &'static str,
    letter: Option<String>,
}

impl LineStyles {
    pub(in crate::sudoku) fn of(rules: &Rules) -> Self {
        let lettered = Self { size: rules.size(), has_letters: true };
        let mut letters = rules.parts().filter_map(|part| match part {
            Part::Clue(clue) => lettered.of_clue(clue)?.letter,
            Part::Group(_) => None,
        });
        let first = letters.next();
        Self { has_letters: letters.any(|letter| Some(letter) != first), ..lettered }
    }

    pub(in crate::sudoku) fn of_clue(&self, clue: &Clue) -> Option<LineStyle> {
        let (ink, colour, letter) = match *clue.variant()? {
            Variant::Palindrome(_) => (Ink::Grey, "a grey", "P".into()),
            Variant::Renban(_) => (Ink::Purple, "a purple", "R".into()),
            Variant::Nabner(_) => (Ink::Yellow, "a yellow", "N".into()),
            Variant::Whispers(_, least) if least as usize == self.size.div_ceil(2) => {
                (Ink::Green, "a green", "W".into())
            }
            Variant::Whispers(_, least) => (Ink::Orange, "an orange", least.to_string()),
            Variant::RegionSum(_) => (Ink::Blue, "a blue", "S".into()),
            Variant::Entropic(_) => (Ink::Red, "a pink", "E".into()),
            Variant::Modular(_) => (Ink::Teal, "a teal", "M".into()),
            Variant::Zipper(_) => (Ink::Purple, "a purple", "Z".into()),
            _ => return None,
        };
        Some(LineStyle { ink, colour, letter: self.has_letters.then_some(letter) })
    }
}

impl LineStyle {
    /// Such as `a purple line marked R`.
    pub(in crate::sudoku) fn description(&self) -> String {
        let mark =
            self.letter.as_ref().map(|letter| format!(" marked {letter}")).unwrap_or_default();
        format!("{} line{mark}", self.colour)
    }

    pub(super) fn draw(&self, line: &[Cell], has_middle: bool) -> Vec<Shape> {
        let points = centres(line);
        let mut shapes = vec![Shape::line(points.clone(), self.ink)];
        if has_middle && !line.is_empty() {
            let (x, y) = centre(&line[(line.len() - 1) / 2..=line.len() / 2]);
            shapes.push(Shape::circle(x, y, 0.24, self.ink));
        }
        if let (Some(letter), &[first, second, ..]) = (&self.letter, &points[..]) {
            shapes.push(label(towards(first, second, 0.37), 0.2, letter, Ink::Pencil));
        }
        shapes
    }
}

pub(super) fn thermometer(line: &[Cell], ink: Ink) -> Vec<Shape> {
    let points = centres(line);
    let Some(&(x, y)) = points.first() else { return Vec::new() };
    vec![Shape::line(points, ink), Shape::circle(x, y, BULB, ink)]
}

pub(super) fn slow_thermometer(line: &[Cell]) -> Vec<Shape> {
    let mut shapes = thermometer(line, Ink::Blue);
    shapes.extend(centres(line).first().map(|&bulb| pill(bulb, bulb, BULB)));
    shapes
}

pub(super) fn arrow(bulb: &[Cell], line: &[Cell]) -> Vec<Shape> {
    let mut bulb = bulb.to_vec();
    bulb.sort_unstable();
    let nearest = bulb.iter().min_by_key(|cell| {
        cell.row.abs_diff(line[0].row).pow(2) + cell.column.abs_diff(line[0].column).pow(2)
    });
    let mut points = centres(&Vec::from_iter(nearest.into_iter().chain(line).copied()));
    points[0] = towards(points[0], points[1], RING);
    let (before, tip) = (points[points.len() - 2], points[points.len() - 1]);
    let mut shapes = vec![Shape::line(points, Ink::Edge), chevron(tip, angle(before, tip), 0.22)];
    let (first, last) = (bulb[0], bulb[bulb.len() - 1]);
    let is_straight = (first.row == last.row || first.column == last.column)
        && first.row.abs_diff(last.row) + first.column.abs_diff(last.column) == bulb.len() - 1;
    let parts =
        if is_straight { vec![[first, last]] } else { bulb.array_windows().copied().collect() };
    shapes.extend(parts.into_iter().map(|[from, to]| pill(centre(&[from]), centre(&[to]), RING)));
    shapes
}

/// The centres of a line's two end cells, and its points with each end shortened by `gap`.
fn between_ends(line: &[Cell], gap: f64) -> ([Point; 2], Vec<Point>) {
    let mut points = centres(line);
    let (ends, last) = ([points[0], points[line.len() - 1]], line.len() - 1);
    (points[0], points[last]) =
        (towards(ends[0], points[1], gap), towards(ends[1], points[last - 1], gap));
    (ends, points)
}

pub(super) fn between(line: &[Cell]) -> Vec<Shape> {
    let ([first, last], points) = between_ends(line, RING);
    vec![pill(first, first, RING), pill(last, last, RING), Shape::line(points, Ink::Edge)]
}

pub(super) fn double_arrow(line: &[Cell]) -> Vec<Shape> {
    let ([first, last], points) = between_ends(line, RING);
    let head = |tip, end| chevron(tip, angle(tip, end), 0.2);
    let heads = [head(points[0], first), head(points[line.len() - 1], last)];
    between(line).into_iter().chain(heads).collect()
}

pub(super) fn lockout(line: &[Cell]) -> Vec<Shape> {
    let (ends, points) = between_ends(line, 0.48);
    vec![Shape::line(points, Ink::Blue), diamond(ends[0], 0.45), diamond(ends[1], 0.45)]
}
