//! Shapes as SVG elements, in colour or in black and white.

use super::drawing::{
    BOLD, Drawing, EDGE, FRONTIER, MUTED, PAPER, SELECTED, SOLVED, TEXT, filled, outlined,
};
use crate::shape::{Form, Ink, Length, Picture, Shape};

const ARROWHEAD: f64 = 11.0;
const BLACK: &str = "#000000";

/// A shape's fill, its outline, and the width of that.
type Style = (&'static str, &'static str, f64);

/// The colours of the replay page's light theme.
fn in_colour(ink: Ink) -> Style {
    match ink {
        Ink::Shade => ("#e9ebef", "none", 1.0),
        Ink::Area => (FRONTIER.area, "none", 1.0),
        Ink::Focus => ("#fff1bf", "none", 1.0),
        Ink::Grey => ("#cfd2d8", "none", 1.0),
        Ink::Red => ("#f9b4b4", "none", 1.0),
        Ink::Orange => ("#ffc98f", "none", 1.0),
        Ink::Yellow => ("#f3e27a", "none", 1.0),
        Ink::Green => ("#9fe3a5", "none", 1.0),
        Ink::Teal => ("#8fdcdc", "none", 1.0),
        Ink::Blue => ("#a9ccfb", "none", 1.0),
        Ink::Purple => ("#e3b6f5", "none", 1.0),
        Ink::Wall => ("#343c4d", "none", 1.0),
        Ink::Grid => ("none", "#b9bec8", 1.0),
        Ink::Cage | Ink::Faint | Ink::Pencil => ("none", MUTED, 1.1),
        Ink::Border => ("none", TEXT, 2.6),
        Ink::Edge => ("none", EDGE, 1.7),
        Ink::Spot => (PAPER, EDGE, 1.5),
        Ink::Piece => ("#f1dfb8", MUTED, 1.4),
        Ink::Token => (TEXT, "none", 1.0),
        Ink::Target => ("none", SOLVED.line, 2.4),
        Ink::On => (SOLVED.area, SOLVED.line, 1.0),
        Ink::Off => (PAPER, FRONTIER.line, 1.0),
        Ink::Removed => ("#ffdcdc", "#c81e2b", 1.0),
        Ink::StrongLink => ("none", SELECTED.line, 1.2),
        Ink::WeakLink => ("none", FRONTIER.line, 1.2),
        Ink::Strong => ("none", TEXT, 2.0),
        Ink::Plain => ("none", TEXT, 1.4),
        Ink::Estimate => ("none", FRONTIER.line, 1.0),
        Ink::Mark => ("none", SELECTED.line, 3.0),
    }
}

/// Lines and text are black, since a printer would break a thin grey one into dots.
fn in_print(ink: Ink) -> Style {
    match (ink, in_colour(ink)) {
        (_, style) if ink.is_pale_colour() => style,
        (Ink::Grid, _) => ("none", BLACK, 0.5),
        (Ink::Cage, _) => ("none", BLACK, 0.75),
        (Ink::Border, _) => ("none", BLACK, 3.1),
        (Ink::Edge, (fill, _, width)) => (fill, "#909090", width),
        (Ink::Wall | Ink::Token, _) => (BLACK, "none", 1.0),
        (_, (_, "none", width)) => ("#dddddd", "none", width),
        (_, ("none", _, width)) => ("none", BLACK, width),
        (_, (_, _, width)) => (PAPER, BLACK, width),
    }
}

impl Picture {
    /// The picture as SVG elements for printing: in black and white, except for the pale colours. It
    /// starts at the origin and is `width` wide. The document round it must set a font and
    /// `text-anchor="middle"`.
    #[doc(hidden)] // For the sudoku booklets.
    pub fn to_svg_elements(&self, width: f64) -> String {
        let scale = width / self.extent()[0];
        let line_scale = (scale / 36.0).clamp(0.45, 1.1);
        let mut painter = Painter { palette: in_print, line_scale, ..Painter::new(self, scale) };
        let mut shapes = Vec::from_iter(&self.backdrop);
        shapes.sort_by_key(|shape| shape.layer());
        for shape in shapes {
            painter.shape(shape, false);
        }
        painter.finish().body
    }
}

/// Draws in a picture's units.
pub(super) struct Painter {
    pub(super) drawing: Drawing,
    pub(super) scale: f64,
    palette: fn(Ink) -> Style,
    line_scale: f64,
    margin: Length,
}

impl Painter {
    /// A painter in colour, on an empty drawing of the picture's size. A unit is `scale` pixels.
    pub(super) fn new(picture: &Picture, scale: f64) -> Self {
        let [width, height] = picture.extent();
        let drawing = Drawing::new(width * scale, height * scale);
        Self { drawing, scale, palette: in_colour, line_scale: 1.0, margin: picture.margin }
    }

    /// What has been drawn, moved past the picture's margin.
    pub(super) fn finish(self) -> Drawing {
        let [margin] = self.pixels([self.margin]);
        if margin <= 0.0 {
            return self.drawing;
        }
        let mut whole = Drawing::new(self.drawing.width, self.drawing.height);
        whole.insert(&self.drawing, margin, margin);
        whole
    }

    pub(super) fn pixels<const N: usize>(&self, lengths: [Length; N]) -> [f64; N] {
        lengths.map(|length| f64::from(length) * self.scale)
    }

    /// A shape that `is_new` was added by the last move, and is highlighted.
    pub(super) fn shape(&mut self, &Shape { ref form, ink }: &Shape, is_new: bool) {
        let (fill, stroke, width) =
            if is_new { (SELECTED.area, SELECTED.line, 3.0) } else { (self.palette)(ink) };
        let width =
            if ink.is_pale_colour() { Ink::BAND * self.scale } else { width * self.line_scale };
        let colour = if stroke == "none" { fill } else { stroke };
        let extra = match ink {
            Ink::Cage | Ink::WeakLink => {
                &format!(r#" stroke-dasharray="{:.2} {:.2}""#, 4.0 * width, 3.0 * width)
            }
            Ink::Border => r#" stroke-linecap="square" stroke-linejoin="miter""#,
            _ if ink.is_pale_colour() => r#" stroke-linecap="round" stroke-linejoin="round""#,
            // Smoothed edges would leave a seam between neighbours.
            Ink::Wall | Ink::Shade if matches!(form, Form::Rect(_)) => {
                r#" shape-rendering="crispEdges""#
            }
            _ => "",
        };
        let style = match form {
            Form::Text(..) if ink == Ink::Strong || is_new => filled(colour) + BOLD,
            Form::Text(..) => filled(colour),
            Form::Line(_) | Form::Arrow(_) => outlined("none", colour, width) + extra,
            Form::Rect(_) | Form::Circle(_) => outlined(fill, stroke, width) + extra,
        };
        self.form(form, ink, &style);
        if let Form::Arrow(ends) = form {
            self.arrowhead(*ends, colour);
        }
    }

    pub(super) fn form(&mut self, form: &Form, ink: Ink, style: &str) {
        match form {
            Form::Rect(numbers) => {
                let [x, y, width, height] = self.pixels(*numbers);
                let rounding = match ink {
                    Ink::Spot | Ink::Target if width != height => 0.5,
                    Ink::Piece => 0.1,
                    _ => 0.0,
                };
                self.drawing.rect((x, y), (width, height), rounding * width.min(height), style);
            }
            Form::Circle(numbers) => {
                let [x, y, radius] = self.pixels(*numbers);
                self.drawing.circle((x, y), radius, style);
            }
            Form::Line(numbers) => self.line(numbers, style),
            Form::Arrow(numbers) => self.line(numbers, style),
            Form::Text(numbers, text) => {
                let [x, y, size] = self.pixels(*numbers);
                match ink {
                    Ink::Faint | Ink::Estimate => {
                        self.drawing.patched_text((x, y), size, text, style)
                    }
                    _ => self.drawing.text((x, y), size, text, style),
                }
            }
        }
    }

    fn arrowhead(&mut self, ends: [Length; 4], colour: &str) {
        let [from_x, from_y, x, y] = self.pixels(ends);
        let angle = (y - from_y).atan2(x - from_x);
        let corner = |side: f64| {
            (x - ARROWHEAD * (angle + side).cos(), y - ARROWHEAD * (angle + side).sin())
        };
        self.drawing.line(&[corner(-0.4), (x, y), corner(0.4)], &filled(colour));
    }

    fn line(&mut self, numbers: &[Length], style: &str) {
        let points = Vec::from_iter(
            numbers.as_chunks().0.iter().map(|&point| self.pixels::<2>(point).into()),
        );
        self.drawing.line(&points, style);
    }
}
