//! One step of a recording as an SVG image, for slides and sheets.

mod drawing;
mod painter;
mod puzzle;
mod tree;

use std::io::{self, Write};

use drawing::{Drawing, MUTED, TEXT};

use crate::recording::Recording;

/// The space round each drawing, and above it for its title, in pixels.
const MARGIN: f64 = 12.0;
const TITLE_HEIGHT: f64 = 44.0;

/// What an image shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// The puzzle, with the visited states and the frontier.
    #[default]
    Puzzle,
    /// The search tree.
    Tree,
    /// The puzzle before the first step, with no title, for an exercise sheet.
    Exercise,
}

/// Writes an SVG image of `recordings` side by side, after this `step`. Without a step, or beyond the
/// last one, it shows the result.
///
/// # Errors
/// Those of `out`.
pub fn write_svg(
    recordings: &[Recording],
    figure: Figure,
    step: Option<usize>,
    out: &mut (impl Write + ?Sized),
) -> io::Result<()> {
    let mut image = Drawing::new(MARGIN, 0.0);
    for recording in recordings {
        let step = step.filter(|&step| step <= recording.steps());
        let drawing = match figure {
            Figure::Puzzle => titled(puzzle::draw(recording, step), recording, step),
            Figure::Tree => titled(tree::draw(recording, step), recording, step),
            Figure::Exercise => puzzle::draw(recording, Some(0)),
        };
        image.insert(&drawing, image.width, MARGIN);
        image.width += drawing.width + MARGIN;
        image.height = image.height.max(drawing.height + 2.0 * MARGIN);
    }
    out.write_all(image.document().as_bytes())
}

fn titled(drawing: Drawing, recording: &Recording, step: Option<usize>) -> Drawing {
    let moment = match step {
        None => recording.verdict(),
        Some(0) => "The start.".into(),
        Some(step) => {
            format!("Step {step}: take {}.", recording.label(recording.log.steps[step - 1].node))
        }
    };
    let lines = [
        (format!("{}. {moment}", recording.method.heading()), 15.0, TEXT),
        (recording.method.conventions_text(), 11.0, MUTED),
    ];
    let widths = lines.iter().map(|(text, size, _)| drawing::text_width(text, *size));
    let mut whole =
        Drawing::new(widths.fold(drawing.width, f64::max), drawing.height + TITLE_HEIGHT);
    for ((text, size, colour), y) in lines.iter().zip([9.0, 28.0]) {
        whole.text((whole.width / 2.0, y), *size, text, &drawing::filled(colour));
    }
    whole.insert(&drawing, (whole.width - drawing.width) / 2.0, TITLE_HEIGHT);
    whole
}
