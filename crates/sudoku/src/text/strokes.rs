//! The strokes that are drawn beside and above the cells of a row.

use super::row::Row;
use super::source::Token;

/// What is drawn between two cells, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stroke {
    None,
    Dotted,
    Light,
    /// A heavy line with gaps, as where a cage crosses from one region into the next.
    Dashed,
    Heavy,
}

impl Stroke {
    fn vertical(text: &str) -> Self {
        let stroke = |c| match c {
            ':' | '!' | '¦' | '┆' | '┊' | '╎' => Self::Dotted,
            '|' if text.contains("||") => Self::Heavy,
            '|' | '│' => Self::Light,
            '╏' | '┇' | '┋' => Self::Dashed,
            '┃' | '║' => Self::Heavy,
            _ => Self::None,
        };
        text.chars().take(20).map(stroke).max().unwrap_or(Self::None)
    }

    pub(super) fn horizontal(c: char) -> Self {
        match c {
            '.' | '·' | '┄' | '┈' | '╌' => Self::Dotted,
            '-' | '_' | '~' | '–' | '—' | '─' => Self::Light,
            '╍' | '┅' | '┉' => Self::Dashed,
            '=' | '*' | '━' | '═' => Self::Heavy,
            _ => Self::None,
        }
    }
}

/// Whether a row has nine cells, in groups of three or not grouped at all.
pub(super) fn is_classic_row(row: &Row) -> bool {
    let strokes = strokes_within(row);
    row.cells.len() == 9 && (is_uniform(&strokes) || period(&strokes) == Some(3))
}

pub(super) fn strokes_within(row: &Row) -> Vec<Stroke> {
    row.cells.windows(2).map(|pair| Stroke::vertical(pair[0].up_to(&pair[1]).trim())).collect()
}

pub(super) fn frames_between<'a>(
    upper: &'a Row,
    lower: &'a Row,
) -> impl Iterator<Item = &'a Token> {
    lower.frames_above.iter().filter(|frame| frame.line_number() > upper.line.line_number())
}

/// The stroke just above each cell of the lower row. A cage's sum may hide the start of one.
pub(super) fn strokes_between(upper: &Row, lower: &Row) -> Vec<Stroke> {
    let stroke_above = |cell: &Token| {
        let stroke = |frame: &Token| {
            let mut from_cell = frame.text().chars().skip(cell.characters_before());
            from_cell.find(|c| !c.is_ascii_digit()).map(Stroke::horizontal)
        };
        frames_between(upper, lower).filter_map(stroke).max().unwrap_or(Stroke::None)
    };
    lower.cells.iter().map(stroke_above).collect()
}

pub(super) fn is_uniform<T: PartialEq>(items: &[T]) -> bool {
    items.windows(2).all(|pair| pair[0] == pair[1])
}

/// The length of the equal groups that these boundaries make, if all those between groups are of
/// one sort and all those inside them of another.
pub(super) fn period<T: PartialEq>(boundaries: &[T]) -> Option<usize> {
    let inner = boundaries.first()?;
    let length = boundaries.iter().position(|boundary| boundary != inner)? + 1;
    let expected =
        |place: usize| if place.is_multiple_of(length) { &boundaries[length - 1] } else { inner };
    let is_regular =
        boundaries.iter().zip(1..).all(|(boundary, place)| boundary == expected(place));
    (is_regular && (boundaries.len() + 1).is_multiple_of(length)).then_some(length)
}
