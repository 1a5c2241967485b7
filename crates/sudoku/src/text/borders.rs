//! The borders that are drawn between the cells of a grid, and the boxes or regions that they make.

use super::row::Row;
use super::source::{ReadError, Token};
use super::strokes::{Stroke, frames_between, is_uniform, period, strokes_between, strokes_within};
use crate::rules::{areas, usual_boxes};
use crate::{Cell, Rules};

const UNUSUAL_BOXES: &str =
    "the boxes are taken from the layout of the grid, and are not the usual ones";
const JIGSAW: &str = "the borders that are drawn are taken as the regions of a jigsaw";
const NO_BOXES: &str = "the borders that are drawn make no boxes, so the usual boxes are taken";

/// The rules that a grid's layout shows, if they are not the usual ones, and a note for the user.
#[derive(Default)]
pub(super) struct Layout {
    pub(super) rules: Option<Rules>,
    pub(super) note: Option<&'static str>,
}

/// The strokes between the cells of a square grid.
pub(super) struct Borders<'a> {
    rows: &'a [Row],
    /// For each row, the stroke to the right of each cell but the last.
    right: Vec<Vec<Stroke>>,
    /// For each row but the last, the stroke below each cell.
    below: Vec<Vec<Stroke>>,
}

impl<'a> Borders<'a> {
    pub(super) fn new(rows: &'a [Row]) -> Self {
        let right = rows.iter().map(strokes_within).collect();
        let below = rows.windows(2).map(|pair| strokes_between(&pair[0], &pair[1])).collect();
        Self { rows, right, below }
    }

    /// The areas that are enclosed by vertical and horizontal strokes which pass these tests.
    pub(super) fn areas(
        &self,
        separates_columns: impl Fn(Stroke) -> bool,
        separates_rows: impl Fn(Stroke) -> bool,
    ) -> impl Iterator<Item = Vec<usize>> {
        let size = self.rows.len();
        areas(size, move |from, to| {
            let Cell { row, column } = Cell::from_index(from.min(to), size);
            if from / size == to / size {
                !separates_columns(self.right[row][column])
            } else {
                !separates_rows(self.below[row][column])
            }
        })
    }

    /// The regions that strokes of at least these strengths enclose, if each has as many cells as a
    /// row. The rows or columns of a table are no regions.
    pub(super) fn regions(&self, vertical: Stroke, horizontal: Stroke) -> Option<Rules> {
        let size = self.rows.len();
        let mut labels = vec![0; size * size];
        let areas = self.areas(|stroke| stroke >= vertical, |stroke| stroke >= horizontal);
        for (label, area) in areas.enumerate() {
            if area.len() != size {
                return None;
            }
            for cell in area {
                labels[cell] = label;
            }
        }
        let is_table =
            labels.chunks(size).all(is_uniform) || labels[size..] == labels[..size * (size - 1)];
        if is_table { None } else { Rules::with_regions(&labels).ok() }
    }

    /// Whether some, but not all, of the boundaries without a heavier stroke have a light one.
    pub(super) fn has_uneven_light_strokes(&self) -> bool {
        [&self.right, &self.below].into_iter().any(|strokes| {
            let mut inner = strokes.iter().flatten().filter(|&&stroke| stroke < Stroke::Dashed);
            inner.clone().any(|&stroke| stroke == Stroke::Light)
                && inner.any(|&stroke| stroke != Stroke::Light)
        })
    }

    /// The regions that the strongest strokes enclose, or else the boxes that their spacing shows.
    pub(super) fn layout(&self) -> Result<Layout, ReadError> {
        let size = self.rows.len();
        let horizontal = strengths(&self.below);
        for vertical in strengths(&self.right) {
            if let Some(rules) = horizontal.iter().find_map(|&other| self.regions(vertical, other))
            {
                return Ok(Layout::of(rules));
            }
        }
        let Some(usual) = usual_boxes(size) else { return Ok(Layout::default()) };
        let (boxes, note) = match (self.box_height(), self.box_width()) {
            (Some(height), Some(width)) if height * width == size => ((height, width), None),
            (Some(_), Some(_)) => (usual, Some(NO_BOXES)),
            // One direction alone can only turn the usual boxes on their side.
            (height, width) if height == Some(usual.1) || width == Some(usual.0) => {
                ((usual.1, usual.0), None)
            }
            _ => (usual, None),
        };
        self.expect_straight_borders(boxes.1)?;
        Ok(match Rules::with_boxes(boxes.0, boxes.1) {
            Ok(rules) if boxes != usual => Layout::of(rules),
            _ => Layout { rules: None, note },
        })
    }

    /// The number of rows between frames or empty lines, if that is regular.
    fn box_height(&self) -> Option<usize> {
        let boundary = |pair: &[Row]| {
            let frames = frames_between(&pair[0], &pair[1]);
            let strongest =
                frames.flat_map(|frame| frame.text().chars()).map(Stroke::horizontal).max();
            (strongest, pair[1].line.line_number().abs_diff(pair[0].line.line_number()) > 1)
        };
        period(&self.rows.windows(2).map(boundary).collect::<Vec<_>>())
    }

    /// The number of cells between strokes, or else between wider gaps, if most rows agree on it.
    fn box_width(&self) -> Option<usize> {
        let width = |(row, strokes): (&Row, &Vec<Stroke>)| {
            let spacing = |measure: fn(&[Token]) -> usize| {
                period(&row.cells.windows(2).map(measure).collect::<Vec<_>>())
            };
            period(strokes)
                .or_else(|| spacing(|pair| pair[0].up_to(&pair[1]).len()))
                // Numbers of several lengths are aligned at their ends.
                .or_else(|| spacing(|pair| pair[0].up_to(&pair[1].end()).len()))
        };
        let widths: Vec<_> = self.rows.iter().zip(&self.right).filter_map(width).collect();
        let is_common = |width: &usize| {
            widths.iter().filter(|&other| other == width).count() * 2 > self.rows.len()
        };
        widths.iter().copied().find(is_common)
    }

    /// Fails if two or more rows have a border inside a box. In one row that is a typo, but in two
    /// it shows regions that could not be read.
    fn expect_straight_borders(&self, box_width: usize) -> Result<(), ReadError> {
        let size = self.rows.len();
        let strongest = self.right.iter().flatten().copied().fold(Stroke::Light, Stroke::max);
        let is_straight = |column: usize| {
            (column + 1).is_multiple_of(box_width)
                || self.right.iter().filter(|row| row[column] == strongest).count() * 2 > size
        };
        let mut strays = self.rows.iter().zip(&self.right).filter_map(|(row, strokes)| {
            let is_stray = |&column: &usize| strokes[column] == strongest && !is_straight(column);
            (0..size - 1).find(is_stray).map(|column| row.cells[column].end())
        });
        let (Some(first), Some(_)) = (strays.next(), strays.next()) else { return Ok(()) };
        let message =
            format!("the borders of this grid make neither boxes nor regions of {size} cells");
        Err(first
            .error(message)
            .with_help("mend the drawing, or give `grid` and `regions` in a YAML file"))
    }
}

impl Layout {
    pub(super) fn of(rules: Rules) -> Self {
        let note = match rules.boxes() {
            None => Some(JIGSAW),
            boxes if boxes == usual_boxes(rules.size()) => None,
            Some(_) => Some(UNUSUAL_BOXES),
        };
        Self { rules: Some(rules), note }
    }
}

/// The sorts of stroke among these, the strongest first.
fn strengths(strokes: &[Vec<Stroke>]) -> Vec<Stroke> {
    let all = [Stroke::Heavy, Stroke::Dashed, Stroke::Light, Stroke::Dotted];
    all.into_iter().filter(|sort| strokes.iter().any(|row| row.contains(sort))).collect()
}
