//! One board with its title and notes, as SVG. Lengths are in points.

use sudoku::logic::{Difficulty, Level};
use trace::Picture;

use super::svg::{document, translated};
use super::text::{Label, NOTE_LINE, Notes};

const IMAGE_MARGIN: f64 = 8.0;
/// A smaller board shows its level only as dots, for lack of room.
const SIDE_FOR_WORD: f64 = 110.0;
/// The size of a note as a part of the title's size.
const NOTE_SIZE: f64 = 0.68;
const MIN_NOTE_SIZE: f64 = 2.0;

/// A board, with a title and a level above it and notes below it.
pub(super) struct Figure {
    pub(super) picture: Picture,
    pub(super) title: String,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) notes: Vec<String>,
}

fn title_size(side: f64) -> f64 {
    (5.0 + side / 42.0).min(14.0)
}

impl Figure {
    /// An image of the figure alone, with a board of this `side`.
    pub(super) fn image(&self, side: f64) -> String {
        let title_height = 1.5 * title_size(side);
        let hidden = if self.title.is_empty() { title_height } else { 0.0 };
        let height = side + self.text_height(side, side) - hidden + 2.0 * IMAGE_MARGIN;
        let elements = translated(&self.elements(side, side), IMAGE_MARGIN, IMAGE_MARGIN - hidden);
        document(side + 2.0 * IMAGE_MARGIN, height, &elements)
    }

    /// The height of the title and the notes.
    pub(super) fn text_height(&self, side: f64, note_room: f64) -> f64 {
        1.5 * title_size(side) + self.notes(side, note_room).height()
    }

    /// The notes under a board of this `side`. If they are higher than `room`, they are joined into one
    /// paragraph, and then shrunk.
    fn notes(&self, side: f64, room: f64) -> Notes {
        let mut size = NOTE_SIZE * title_size(side);
        let mut notes = Notes::new(&self.notes, size, side);
        while notes.height() > room && size > MIN_NOTE_SIZE {
            notes = Notes::new(&[self.notes.join(" ")], size, side);
            size *= 0.93;
        }
        notes
    }

    pub(super) fn elements(&self, side: f64, note_room: f64) -> String {
        let size = title_size(side);
        let (level, level_width) = self
            .difficulty
            .map_or_else(Default::default, |difficulty| level(difficulty, side, size));
        let title = Label::bold(&self.title, size).within(side - level_width);
        let mut svg = level + &title.at(0.0, 0.85 * size, "start");
        svg += &translated(&self.picture.to_svg_elements(side), 0.0, 1.5 * size);
        let notes = self.notes(side, note_room);
        for (note, line) in notes.lines.iter().zip(1..) {
            let y = side + 1.7 * size + NOTE_LINE * notes.size * f64::from(line);
            svg += &Label::new(note, notes.size).within(side).at(0.0, y, "start");
        }
        svg
    }
}

/// The level as a word and as a row of dots that ends at `right`, and the width of those.
fn level(difficulty: Difficulty, right: f64, size: f64) -> (String, f64) {
    let (level, spacing) = (difficulty.rating.level(), 0.72 * size);
    let dots = spacing * Level::ALL.len() as f64;
    let name = level.name()[..1].to_uppercase() + &level.name()[1..];
    let word = Label::new(if right < SIDE_FOR_WORD { "" } else { &name }, 0.85 * size);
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
