//! SVG elements, and the colours of the replay page's light theme.

use display::escape;

pub(super) const PAPER: &str = "#ffffff";
pub(super) const TEXT: &str = "#1b2130";
pub(super) const MUTED: &str = "#565e6e";
pub(super) const EDGE: &str = "#8a92a1";
pub(super) const VISITED: &str = "#c9d0dc";
/// The selected node and its path.
pub(super) const SELECTED: Accent = Accent { line: "#b8400a", area: "#ffd9b8" };
pub(super) const FRONTIER: Accent = Accent { line: "#1559c7", area: "#e3eeff" };
pub(super) const SOLVED: Accent = Accent { line: "#0b7a4b", area: "#c8f0d9" };

pub(super) const DASHED: &str = r#" stroke-dasharray="4 3""#;
pub(super) const BOLD: &str = r#" font-weight="bold""#;

/// A colour for lines, and a paler one for areas.
#[derive(Clone, Copy)]
pub(super) struct Accent {
    pub(super) line: &'static str,
    pub(super) area: &'static str,
}

pub(super) type Point = (f64, f64);

pub(super) fn filled(colour: &str) -> String {
    format!(r#" fill="{colour}""#)
}

pub(super) fn outlined(fill: &str, stroke: &str, width: f64) -> String {
    format!(r#" fill="{fill}" stroke="{stroke}" stroke-width="{width:.2}""#)
}

/// About how wide a line of text is. The true width depends on the viewer's font.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    display::width(text) as f64 * size * 0.58
}

/// SVG elements, measured in pixels. A `style` is a list of attributes, since some viewers ignore CSS.
pub(super) struct Drawing {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) body: String,
}

impl Drawing {
    pub(super) fn new(width: f64, height: f64) -> Self {
        Self { width, height, body: String::new() }
    }

    pub(super) fn rect(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        rounding: f64,
        style: &str,
    ) {
        self.body += &format!(
            "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" rx=\"{rounding:.2}\"{style}/>\n"
        );
    }

    pub(super) fn circle(&mut self, (x, y): Point, radius: f64, style: &str) {
        self.body += &format!("<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\"{style}/>\n");
    }

    pub(super) fn line(&mut self, points: &[Point], style: &str) {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.2},{y:.2}")));
        self.body += &format!("<polyline points=\"{}\"{style}/>\n", points.join(" "));
    }

    /// Writes `text` with its capital letters centred on a point.
    pub(super) fn text(&mut self, (x, y): Point, size: f64, text: &str, style: &str) {
        let (y, text) = (y + 0.35 * size, escape::html(text));
        self.body += &format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{style}>{text}</text>\n"
        );
    }

    /// Writes `text` on a blank patch, which hides any line beneath.
    pub(super) fn patched_text(&mut self, (x, y): Point, size: f64, text: &str, style: &str) {
        let width = text_width(text, size) + size / 4.0;
        self.rect((x - width / 2.0, y - size / 2.0), (width, size), size / 6.0, &filled(PAPER));
        self.text((x, y), size, text, style);
    }

    pub(super) fn insert(&mut self, part: &Self, x: f64, y: f64) {
        self.body += &format!("<g transform=\"translate({x:.2} {y:.2})\">\n{}</g>\n", part.body);
    }

    pub(super) fn document(&self) -> String {
        let (width, height) = (self.width.ceil(), self.height.ceil());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\" text-anchor=\"middle\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n{}</svg>\n",
            self.body
        )
    }
}
