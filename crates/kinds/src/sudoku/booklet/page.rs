//! The layout of a page, as SVG. Lengths are in points.

use super::figure::Figure;
use super::svg::{self, translated};
use super::text::Label;

const MARGIN: f64 = 46.0;
/// The room for the page's heading, and between two figures.
const HEADING: f64 = 44.0;
const GAP: f64 = 22.0;
const MIN_SIDE: f64 = 20.0;
/// The most of a figure's height that its notes take, unless they would be too small to print.
const NOTE_SHARE: f64 = 0.35;

/// The size of a printed page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub(super) struct Page {
    pub(super) paper: Paper,
    pub(super) heading: String,
    /// How many figures it has room for.
    pub(super) slots: usize,
    pub(super) figures: Vec<Figure>,
}

/// An SVG document of these pages' elements, each below the one before.
pub(super) fn document(paper: Paper, pages: &[String]) -> String {
    let (width, page_height) = paper.size();
    let height = page_height * pages.len().max(1) as f64;
    let mut elements = String::new();
    for (index, page) in pages.iter().enumerate() {
        elements += &translated(page, 0.0, page_height * index as f64);
    }
    svg::document(width, height, &elements)
}

impl Page {
    /// Its SVG elements, with its `number` at the foot.
    pub(super) fn elements(&self, number: Option<usize>) -> String {
        let (width, height) = self.paper.size();
        let (across, down) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADING);
        let mut svg =
            Label::bold(&self.heading, 20.0).within(across).at(MARGIN, MARGIN + 14.0, "start");
        svg += &format!(
            "<rect x=\"{MARGIN}\" y=\"{}\" width=\"{across:.2}\" height=\"1.2\"/>\n",
            MARGIN + 23.0
        );
        if let Some(number) = number {
            svg += &Label::new(&number.to_string(), 9.0).at(
                width / 2.0,
                height - 0.6 * MARGIN,
                "middle",
            );
        }
        let layout = |columns: usize| {
            Layout::new((across, down), columns, self.slots.div_ceil(columns), &self.figures)
        };
        let layout = (1..=self.slots)
            .map(layout)
            .reduce(|best, next| if next.side > best.side { next } else { best });
        let Some(Layout { columns, side, step, note_room }) = layout else { return svg };
        let left = MARGIN + (across - side - step.0 * (columns - 1) as f64) / 2.0;
        for (index, figure) in self.figures.iter().enumerate() {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            svg += &translated(
                &figure.elements(side, note_room),
                left + column * step.0,
                MARGIN + HEADING + row * step.1,
            );
        }
        svg
    }
}

/// Figures in rows and columns.
struct Layout {
    columns: usize,
    /// The side of a board, and the distance from one figure to the next across and down.
    side: f64,
    step: (f64, f64),
    /// The most height that the notes under a board may take.
    note_room: f64,
}

impl Layout {
    fn new((across, down): (f64, f64), columns: usize, rows: usize, figures: &[Figure]) -> Self {
        let share = |room: f64, count: usize| (room + GAP) / count as f64;
        let (width, height) = (share(across, columns) - GAP, share(down, rows) - GAP);
        let note_room = NOTE_SHARE * height;
        let text_height = |side: f64| {
            figures.iter().map(|figure| figure.text_height(side, note_room)).fold(0.0, f64::max)
        };
        // A smaller board has more lines of notes, so its side is found by trial.
        let mut side = width.min(height).max(MIN_SIDE);
        while side > MIN_SIDE && side + text_height(side) > height {
            side *= 0.99;
        }
        let step_down = share(down, rows).min(side + text_height(side) + 3.0 * GAP);
        Self {
            columns,
            side,
            step: (share(across, columns).min(side + 2.0 * GAP), step_down),
            note_room,
        }
    }
}
