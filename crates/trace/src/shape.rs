//! What drawings are made of.

use std::hash::{Hash, Hasher};

use serde::{Serialize, Serializer};

/// A puzzle's size and its fixed backdrop, in units of its own choosing. The origin is at the top
/// left, and y grows downwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: Length,
    pub(crate) height: Length,
    pub(crate) margin: Length,
    pub(crate) backdrop: Vec<Shape>,
}

impl Picture {
    /// A picture that the page scales to fit, with a small margin.
    pub fn new(width: f64, height: f64, backdrop: impl IntoIterator<Item = Shape>) -> Self {
        let (width, height, margin) = (width.into(), height.into(), 0.0.into());
        Self { width, height, margin, backdrop: Vec::from_iter(backdrop) }
    }

    /// The same picture with room on every side, for shapes that lie outside its size.
    #[must_use]
    pub fn with_margin(self, margin: f64) -> Self {
        Self { margin: margin.into(), ..self }
    }

    /// Its width and its height, with the margins.
    pub(crate) fn extent(&self) -> [f64; 2] {
        [self.width, self.height].map(|side| f64::from(side) + 2.0 * f64::from(self.margin))
    }

    /// The same picture with more shapes.
    #[must_use]
    pub fn with(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.backdrop.extend(shapes);
        self
    }
}

/// What a shape stands for. The page chooses its colour and line width, for light and dark.
///
/// Shapes are painted in the order of their inks below, whatever order they were given in. Places
/// and paths go between [`Spot`](Ink::Spot) and [`Piece`](Ink::Piece), and all text goes on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Ink {
    /// A lightly shaded area, such as a dark square or a sudoku's window.
    Shade,
    /// A tinted area that an explanation refers to, such as a sudoku's row.
    Area,
    /// A brighter area, for the place that an explanation is about.
    Focus,
    /// This and the next seven are pale colours, for rules that have a customary colour. Each fills a
    /// rectangle or a circle, and draws a line a fifth of a unit wide.
    Grey,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Red,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Orange,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Yellow,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Green,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Teal,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Blue,
    /// A pale colour, like [`Grey`](Ink::Grey).
    Purple,
    /// A solid area that cannot be entered.
    Wall,
    /// A thin line between cells.
    Grid,
    /// A dashed line round a cage.
    Cage,
    /// A heavy line round a region or a board.
    Border,
    /// A line or an arrow between two nodes of a graph.
    Edge,
    /// A blank area with an outline, which hides the edges beneath it: a node of a graph. A rectangle
    /// in this ink, or in [`Target`](Ink::Target), has round ends unless it is a square.
    Spot,
    /// A tile or a box, pale enough to write on.
    Piece,
    /// A second kind of piece, solid: a player or a queen.
    Token,
    /// The outline of somewhere to reach, which shows over a piece that stands on it.
    Target,
    /// A disc behind something that a deduction uses or assumes true, such as a candidate in a chain.
    On,
    /// A disc behind something that a deduction assumes false.
    Off,
    /// A disc behind something that a deduction rules out, or a line that strikes it out.
    Removed,
    /// A thin arrow in a chain of deductions, to something that must then be true.
    StrongLink,
    /// A dashed arrow in a chain of deductions, to something that must then be false.
    WeakLink,
    /// Bold text, for givens.
    Strong,
    /// Ordinary text.
    Plain,
    /// Muted text, for pencil marks.
    Pencil,
    /// Muted text on a blank patch, which may lie across a line: a cost or a cage's sum.
    Faint,
    /// Text for a heuristic value. The page leaves it out under a strategy that ignores the heuristic.
    Estimate,
    /// An outline, a line or text in the colour of the selected node, for a [`Remark`](crate::Remark).
    Mark,
}

impl Ink {
    /// The width of a line in a pale colour, in the picture's units.
    pub(crate) const BAND: f64 = 0.2;

    pub(crate) fn is_pale_colour(self) -> bool {
        (Self::Grey..=Self::Purple).contains(&self)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Shade => "shade",
            Self::Area => "area",
            Self::Focus => "focus",
            Self::Grey => "grey",
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Teal => "teal",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Wall => "wall",
            Self::Grid => "grid",
            Self::Cage => "cage",
            Self::Border => "border",
            Self::Edge => "edge",
            Self::Spot => "spot",
            Self::Piece => "piece",
            Self::Token => "token",
            Self::Target => "target",
            Self::On => "on",
            Self::Off => "off",
            Self::Removed => "removed",
            Self::StrongLink => "strong-link",
            Self::WeakLink => "weak-link",
            Self::Strong => "strong",
            Self::Plain => "plain",
            Self::Pencil => "pencil",
            Self::Faint => "faint",
            Self::Estimate => "estimate",
            Self::Mark => "mark",
        }
    }
}

/// One part of a drawing, in the units of its [`Picture`]. Its [`Ink`] decides whether a rectangle
/// or a circle is filled or outlined.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) form: Form,
    pub(crate) ink: Ink,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Rect([Length; 4]),
    Circle([Length; 3]),
    Line(Vec<Length>),
    Arrow([Length; 4]),
    Text([Length; 3], String),
}

impl Shape {
    /// A rectangle with its top left corner at (`x`, `y`).
    pub fn rect(x: f64, y: f64, width: f64, height: f64, ink: Ink) -> Self {
        Self { form: Form::Rect([x, y, width, height].map(Length::from)), ink }
    }

    /// A circle round (`x`, `y`).
    pub fn circle(x: f64, y: f64, radius: f64, ink: Ink) -> Self {
        Self { form: Form::Circle([x, y, radius].map(Length::from)), ink }
    }

    /// A line through `points`. It is never filled.
    pub fn line(points: impl IntoIterator<Item = (f64, f64)>, ink: Ink) -> Self {
        let points = points.into_iter().flat_map(|(x, y)| [x, y].map(Length::from));
        Self { form: Form::Line(points.collect()), ink }
    }

    /// A straight line with the tip of its head at `to`.
    pub fn arrow(from: (f64, f64), to: (f64, f64), ink: Ink) -> Self {
        Self { form: Form::Arrow([from.0, from.1, to.0, to.1].map(Length::from)), ink }
    }

    /// One line of text, centred on (`x`, `y`). `size` is the font size: about 0.6 suits a digit in
    /// a cell of 1, and a character is about 0.6 times as wide as that.
    pub fn text(x: f64, y: f64, size: f64, text: impl Into<String>, ink: Ink) -> Self {
        Self { form: Form::Text([x, y, size].map(Length::from), text.into()), ink }
    }

    /// Shapes are painted in this order: by whether they are text, and then by ink.
    pub(crate) fn layer(&self) -> (bool, Ink) {
        (matches!(self.form, Form::Text(..)), self.ink)
    }

    /// The bytes that it owns on the heap.
    pub(crate) fn heap_bytes(&self) -> usize {
        match &self.form {
            Form::Line(numbers) => numbers.capacity() * size_of::<Length>(),
            Form::Text(_, text) => text.capacity(),
            _ => 0,
        }
    }

    /// The shape as the page reads it: its form, ink, numbers and text.
    pub(crate) fn parts(&self) -> (&'static str, &'static str, &[Length], &str) {
        let ink = self.ink.name();
        match &self.form {
            Form::Rect(numbers) => ("rect", ink, numbers, ""),
            Form::Circle(numbers) => ("circle", ink, numbers, ""),
            Form::Line(numbers) => ("line", ink, numbers, ""),
            Form::Arrow(numbers) => ("arrow", ink, numbers, ""),
            Form::Text(numbers, text) => ("text", ink, numbers, text),
        }
    }
}

/// A coordinate. It is finite and never -0, so that equal shapes hash alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length(f32);

impl From<f64> for Length {
    fn from(value: f64) -> Self {
        let value = value as f32;
        Self(if value.is_normal() { value } else { 0.0 })
    }
}

impl From<Length> for f64 {
    fn from(length: Length) -> Self {
        length.0.into()
    }
}

impl Eq for Length {}

impl Hash for Length {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.to_bits().hash(hasher);
    }
}

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if whole as f32 == self.0 {
            serializer.serialize_i32(whole)
        } else {
            serializer.serialize_f32(self.0)
        }
    }
}
