//! The layout of a page, as SVG. Lengths are in points.

use sudoku::logic::{Difficulty, Level};
use trace::Picture;

use super::text::{Label, NOTE_LINE, Notes};

const MARGIN: f64 = 46.0;
/// The room for the page's heading, and between two figures.
const HEADING: f64 = 44.0;
const GAP: f64 = 22.0;
const LEAST_SIDE: f64 = 20.0;
/// Above a smaller board, a level has no room for its word.
const SIDE_FOR_WORD: f64 = 110.0;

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

/// A board, with a title and a level above it and notes below it.
pub(super) struct Figure {
    pub(super) picture: Picture,
    pub(super) title: String,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) notes: Vec<String>,
}

pub(super) struct Page {
    pub(super) paper: Paper,
    pub(super) heading: String,
    /// How many figures it has room for.
    pub(super) slots: usize,
    pub(super) items: Vec<Figure>,
}

/// An SVG document of these pages' elements, each below the one before.
pub(super) fn document(paper: Paper, pages: &[String]) -> String {
    let (width, page_height) = paper.size();
    let height = page_height * pages.len().max(1) as f64;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height:.2}pt\" viewBox=\"0 0 {width} {height:.2}\" \
         font-family=\"'DejaVu Sans', Verdana, sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height:.2}\" fill=\"#ffffff\"/>\n"
    );
    for (index, page) in pages.iter().enumerate() {
        svg += &moved(page, 0.0, page_height * index as f64);
    }
    svg + "</svg>\n"
}

impl Page {
    /// Its SVG elements, with its `number` at the foot.
    pub(super) fn elements(&self, number: Option<usize>) -> String {
        let (width, height) = self.paper.size();
        let (across, down) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADING);
        let mut svg =
            Label::new(&self.heading, 20.0, true).within(across).at(MARGIN, MARGIN + 14.0, "start");
        svg += &format!(
            "<rect x=\"{MARGIN}\" y=\"{}\" width=\"{across:.2}\" height=\"1.2\"/>\n",
            MARGIN + 23.0
        );
        if let Some(number) = number {
            svg += &Label::new(&number.to_string(), 9.0, false).at(
                width / 2.0,
                height - 0.6 * MARGIN,
                "middle",
            );
        }
        let layout = |columns: usize| {
            Layout::new((across, down), columns, self.slots.div_ceil(columns), &self.items)
        };
        let layout = (1..=self.slots)
            .map(layout)
            .reduce(|best, next| if next.side > best.side { next } else { best });
        let Some(Layout { columns, side, step, note_room }) = layout else { return svg };
        let left = MARGIN + (across - side - step.0 * (columns - 1) as f64) / 2.0;
        for (index, figure) in self.items.iter().enumerate() {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            svg += &moved(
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
            let notes = figures.iter().map(|figure| figure.notes(side, note_room).height());
            1.5 * title_size(side) + notes.fold(0.0, f64::max)
        };
        // A smaller board has more lines of notes, so its side is found by trial.
        let mut side = width.min(height).max(LEAST_SIDE);
        while side > LEAST_SIDE && side + text_height(side) > height {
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

/// The size of a note as a part of the title's size.
const NOTE_SIZE: f64 = 0.68;
/// The most of a figure's height that its notes take, unless they would be smaller than this size.
const NOTE_SHARE: f64 = 0.35;
const LEAST_NOTE_SIZE: f64 = 2.0;

fn title_size(side: f64) -> f64 {
    (5.0 + side / 42.0).min(14.0)
}

impl Figure {
    /// The notes under a board of this `side`. If they need more `room`, they run on, and then shrink.
    fn notes(&self, side: f64, room: f64) -> Notes {
        let mut size = NOTE_SIZE * title_size(side);
        let mut notes = Notes::new(&self.notes, size, side);
        while notes.height() > room && size > LEAST_NOTE_SIZE {
            notes = Notes::new(&[self.notes.join(" ")], size, side);
            size *= 0.93;
        }
        notes
    }

    fn elements(&self, side: f64, note_room: f64) -> String {
        let size = title_size(side);
        let (level, level_width) = self
            .difficulty
            .map_or_else(Default::default, |difficulty| level(difficulty, side, size));
        let title = Label::new(&self.title, size, true).within(side - level_width);
        let mut svg = level + &title.at(0.0, 0.85 * size, "start");
        svg += &moved(&self.picture.to_svg_elements(side), 0.0, 1.5 * size);
        let notes = self.notes(side, note_room);
        for (note, line) in notes.lines.iter().zip(1..) {
            let y = side + 1.7 * size + NOTE_LINE * notes.size * f64::from(line);
            svg += &Label::new(note, notes.size, false).within(side).at(0.0, y, "start");
        }
        svg
    }
}

/// The level as a word and as a row of dots that ends at `right`, and the width of those.
fn level(difficulty: Difficulty, right: f64, size: f64) -> (String, f64) {
    let (level, spacing) = (difficulty.rating.level(), 0.72 * size);
    let dots = spacing * Level::ALL.len() as f64;
    let name = level.name()[..1].to_uppercase() + &level.name()[1..];
    let word = Label::new(if right < SIDE_FOR_WORD { "" } else { &name }, 0.85 * size, false);
    let mut svg = word.at(right - dots - 0.3 * size, 0.85 * size, "end");
    for (&each, place) in Level::ALL.iter().zip(0..) {
        let (x, fill) = (
            right - dots + spacing * (f64::from(place) + 0.65),
            if each <= level { "#000000" } else { "none" },
        );
        svg += &format!(
            "<circle cx=\"{x:.2}\" cy=\"{:.2}\" r=\"{:.2}\" fill=\"{fill}\" stroke=\"#000000\" stroke-width=\"0.6\"/>\n",
            0.54 * size,
            0.25 * size,
        );
    }
    (svg, dots + word.width() + size)
}

fn moved(elements: &str, x: f64, y: f64) -> String {
    format!("<g transform=\"translate({x:.2} {y:.2})\">\n{elements}</g>\n")
}
