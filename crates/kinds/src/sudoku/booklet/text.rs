//! Text on a printed page. Lengths are in points.

use display::escape;

/// Text that is too long shrinks to this part of its size, and is then cut short.
const MIN_SHRINK: f64 = 0.6;
/// The distance between two lines, as a part of their size.
pub(super) const NOTE_LINE: f64 = 1.47;

/// A figure's notes, broken into lines.
pub(super) struct Notes {
    pub(super) lines: Vec<String>,
    pub(super) size: f64,
}

impl Notes {
    pub(super) fn new(paragraphs: &[String], size: f64, width: f64) -> Self {
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        for (place, word) in paragraphs.iter().flat_map(|note| note.split(' ').enumerate()) {
            let (length, space) = (text_width(word, size), text_width(" ", size));
            match lines.last_mut() {
                Some(line) if place > 0 && used + space + length <= width => {
                    line.extend([" ", word]);
                    used += space + length;
                }
                _ => {
                    lines.push(word.into());
                    used = length;
                }
            }
        }
        Self { lines, size }
    }

    pub(super) fn height(&self) -> f64 {
        NOTE_LINE * self.size * self.lines.len() as f64
    }
}

/// One line of text.
pub(super) struct Label {
    text: String,
    size: f64,
    is_bold: bool,
}

impl Label {
    pub(super) fn new(text: &str, size: f64) -> Self {
        Self {
            text: escape::terminal(&Vec::from_iter(text.split_whitespace()).join(" ")),
            size,
            is_bold: false,
        }
    }

    pub(super) fn bold(text: &str, size: f64) -> Self {
        Self { is_bold: true, ..Self::new(text, size) }
    }

    pub(super) fn width(&self) -> f64 {
        text_width(&self.text, self.size) * if self.is_bold { 1.14 } else { 1.0 }
    }

    /// The same label, shrunk and then cut short until it fits this width.
    pub(super) fn within(mut self, room: f64) -> Self {
        self.size *= (room / self.width()).clamp(MIN_SHRINK, 1.0);
        let mut kept: Vec<char> = self.text.chars().take(400).collect();
        while self.width() > room + 0.01 && kept.pop().is_some() {
            self.text = kept.iter().chain(&['…']).collect();
        }
        self
    }

    /// The element, with its baseline at `y`.
    pub(super) fn at(&self, x: f64, y: f64, anchor: &str) -> String {
        let (size, weight) = (self.size, if self.is_bold { "bold" } else { "normal" });
        let text = escape::html(&self.text);
        format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\">{text}</text>\n"
        )
    }
}

/// An estimate, since an SVG viewer may choose another font.
fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 't' | 'f' | 'r' | 'I' | '.' | ',' | '\'' => 0.36,
        'm' | 'w' | 'M' | 'W' => 0.97,
        _ if c.is_uppercase() => 0.74,
        _ => 0.63 * display::width(c.encode_utf8(&mut [0; 4])) as f64,
    };
    text.chars().map(ems).sum::<f64>() * size
}
