//! Drawings such as `+---+`, whose walls run between wide cells.

use std::collections::BTreeMap;
use std::ops::Range;

use super::grid::Grid;
use super::span::{Rows, Span};
use crate::Cell;
use crate::maze::map::MAX_SIDE;

const LAYOUT: &str = "the walls run between cells, and the cost counts moves from cell to cell";

pub(super) struct Drawing<'a> {
    pub(super) grid: Grid<'a>,
    pub(super) walls: Walls,
}

#[derive(Default)]
pub(super) struct Walls {
    /// The neighbours that a wall separates: a cell, and the one to its right or below it.
    pub(super) inner: Vec<(Cell, Cell)>,
    /// The cell behind each gap in the outer wall, in reading order.
    pub(super) openings: Vec<Cell>,
}

/// What a character draws.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Nothing,
    Horizontal,
    Vertical,
    Corner,
    /// A symbol, such as the start.
    Mark,
}

impl Stroke {
    fn of(c: char) -> Self {
        match c {
            ' ' | '\t' | '.' => Self::Nothing,
            '-' | '─' | '━' | '═' => Self::Horizontal,
            '|' | '│' | '┃' | '║' => Self::Vertical,
            '+' | '\u{2500}'..='\u{257F}' => Self::Corner,
            _ => Self::Mark,
        }
    }
}

/// Evenly spaced columns, or rows, along which walls run.
#[derive(Clone, Copy)]
struct Axis {
    first: usize,
    step: usize,
    cells: usize,
}

impl Axis {
    /// The axis with the widest spacing that has a line at each of `places`.
    fn through(places: impl Iterator<Item = usize> + Clone) -> Option<Self> {
        let (first, last) = (places.clone().min()?, places.clone().max()?);
        let step = places.fold(0, |step, place| gcd(step, place - first));
        let cells = (last - first).checked_div(step).filter(|&cells| cells <= MAX_SIDE)?;
        Some(Self { first, step, cells })
    }

    fn line(self, index: usize) -> usize {
        self.first + index * self.step
    }

    fn inside(self, cell: usize) -> Range<usize> {
        self.line(cell) + 1..self.line(cell + 1)
    }

    /// The cell at a column or row of the text. In or beyond the outer wall it is the nearest cell,
    /// and on an inner line there is none.
    fn cell(self, place: usize) -> Option<u16> {
        let cell = (place.saturating_sub(self.first) / self.step).min(self.cells - 1);
        (cell == 0 || place != self.line(cell)).then_some(cell as u16)
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The rows as a drawing, if all their walls lie on a lattice of cells two or more characters wide.
pub(super) fn read<'a>(rows: &Rows<'a>) -> Option<Drawing<'a>> {
    let Rows::Lines(rows) = rows else { return None };
    let strokes = strokes(rows)?;
    let is_post = |stroke: &Stroke| matches!(stroke, Stroke::Vertical | Stroke::Corner);
    let posts = strokes.iter().flat_map(|row| (0..row.len()).filter(move |&x| is_post(&row[x])));
    let is_line = |y: &usize| {
        strokes[*y].contains(&Stroke::Horizontal) || strokes[*y].contains(&Stroke::Corner)
    };
    let (across, down) = (Axis::through(posts)?, Axis::through((0..rows.len()).filter(is_line))?);
    let area = across.line(across.cells) * down.line(down.cells);
    let is_mostly_missing = area > 4 * strokes.iter().map(Vec::len).sum::<usize>();
    if across.step < 3 || down.step < 2 || across.cells * down.cells < 2 || is_mostly_missing {
        return None;
    }
    let at = |x: usize, y: usize| strokes[y].get(x).copied().unwrap_or(Stroke::Nothing);
    // Cells of several rows could be rooms of a maze that has a character for each cell. So they
    // need a corner at every crossing of the lattice.
    let has_corners =
        |y| (0..=across.cells).all(|x| at(across.line(x), down.line(y)) == Stroke::Corner);
    if down.step > 2 && (across.cells.min(down.cells) < 2 || !(0..=down.cells).all(has_corners)) {
        return None;
    }
    let walls = walls(at, across, down)?;
    Some(Drawing { grid: marks(rows, &strokes, across, down)?, walls })
}

/// The walls on the lattice, or `None` if a side of some cell is only partly drawn.
fn walls(at: impl Fn(usize, usize) -> Stroke, across: Axis, down: Axis) -> Option<Walls> {
    let mut walls = Walls::default();
    let cell = |x: usize, y: usize| Cell::new(x as u16, y as u16);
    for (y, x) in (0..=down.cells).flat_map(|y| (0..=across.cells).map(move |x| (y, x))) {
        if x < across.cells {
            let top = across.inside(x).map(|x| at(x, down.line(y)));
            let above = y.checked_sub(1).map(|y| cell(x, y));
            walls.add(is_wall(top)?, above, (y < down.cells).then(|| cell(x, y)));
        }
        if y < down.cells {
            let side = down.inside(y).map(|y| at(across.line(x), y));
            let left = x.checked_sub(1).map(|x| cell(x, y));
            walls.add(is_wall(side)?, left, (x < across.cells).then(|| cell(x, y)));
        }
    }
    walls.openings.sort_unstable();
    Some(walls)
}

impl Walls {
    /// Records the side between two cells. On the outer wall, one of them is `None`.
    fn add(&mut self, is_wall: bool, before: Option<Cell>, after: Option<Cell>) {
        match before.zip(after) {
            Some(pair) if is_wall => self.inner.push(pair),
            None if !is_wall => self.openings.extend(before.or(after)),
            _ => {}
        }
    }
}

/// Whether a cell's side is closed, or `None` if only a part of it is.
fn is_wall(side: impl Iterator<Item = Stroke> + Clone) -> Option<bool> {
    let is_drawn = side.clone().any(|stroke| !matches!(stroke, Stroke::Nothing | Stroke::Mark));
    let has_gap = side.into_iter().any(|stroke| stroke == Stroke::Nothing);
    (!is_drawn || !has_gap).then_some(is_drawn)
}

/// The strokes of each row. Where the first wall begins with `o` or the like, that is a corner.
fn strokes(rows: &[Span]) -> Option<Vec<Vec<Stroke>>> {
    let has_wall = |row: &&Span| row.text.chars().any(|c| Stroke::of(c) == Stroke::Horizontal);
    let first = rows.iter().take(4).find(has_wall)?.text.trim_start().chars().next()?;
    let corners = ["o", "O", "*", "•", ".:'"].into_iter().find(|set| set.contains(first));
    let strokes = |row: &Span| {
        let corners = corners.filter(|set| row.text.trim_start().starts_with(|c| set.contains(c)));
        let is_corner = |c| corners.is_some_and(|set| set.contains(c));
        let stroke = |c| if is_corner(c) { Stroke::Corner } else { Stroke::of(c) };
        row.text.trim_end().chars().map(stroke).collect()
    };
    Some(rows.iter().map(strokes).collect())
}

/// The grid of the symbols in the cells, or `None` if one is between two cells or a cell has several.
fn marks<'a>(
    rows: &[Span<'a>],
    strokes: &[Vec<Stroke>],
    across: Axis,
    down: Axis,
) -> Option<Grid<'a>> {
    let mut marks = BTreeMap::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, (_, text)) in row.characters().enumerate() {
            if strokes[y].get(x) == Some(&Stroke::Mark) {
                let cell = Cell::new(across.cell(x)?, down.cell(y)?);
                if marks.entry(cell).or_insert((text, (row.line, row.column + x))).0 != text {
                    return None;
                }
            }
        }
    }
    let mut grid = Grid::new(across.cells, None, Some(LAYOUT));
    for y in 0..down.cells as u16 {
        for x in 0..across.cells as u16 {
            let floor = (" ", (rows[0].line, 1));
            let (text, place) = marks.get(&Cell::new(x, y)).copied().unwrap_or(floor);
            grid.push(text, || place).ok()?;
        }
        grid.end_row();
    }
    Some(grid)
}
