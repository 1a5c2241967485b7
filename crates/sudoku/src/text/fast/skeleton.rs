//! Recognising a line by its skeleton: the text that is left without its cells or a title's number.
//!
//! The first line with a new skeleton goes through [`line_kind::classify`]. A character may vary
//! only where that function's result cannot depend on it, so later lines with the skeleton are of
//! the same kind.

use super::held::MAX_LINE_BYTES;
use crate::text::decoder::Decoder;
use crate::text::line_kind::{self, ExtraField, LineKind};
use crate::text::row::Row;
use crate::text::source::Token;
use crate::text::strokes::is_classic_row;
use crate::text::style::Shape;
use crate::text::walls::is_wall;

/// With more than this, all are forgotten. One format needs only a few.
const MAX_SKELETONS: usize = 16;

/// The kinds of line that may stand in a file of classic grids.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Nine cells.
    Row(Shape),
    /// A field for each of the 81 cells.
    Puzzle(Shape),
    /// Such as `-----------`. The parser stores it as a row, and drops it for its width later.
    StoredFrame,
    /// Any other frame. It matters only if the parser must read the grid after all.
    Frame,
    Ignored,
    Empty,
    Prose(Option<ExtraField>),
}

struct Skeleton {
    kind: Kind,
    /// The offset and value of each byte that must be the same.
    fixed: Vec<(usize, u8)>,
    /// The offsets where any digit may stand, and in a line of cells also a dot.
    open: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Skeletons {
    known: Vec<Skeleton>,
    /// Whether the input has had a line of classic cells.
    has_cells: bool,
}

impl Skeletons {
    /// The kind of the line, if its skeleton is known. Its cells are put at the start of `cells`.
    #[inline]
    pub(super) fn find(&self, line: &[u8], cells: &mut [u8; 81]) -> Option<Kind> {
        let found = self.known.iter().find(|skeleton| skeleton.matches(line, cells));
        found.map(|skeleton| skeleton.kind)
    }

    /// Classifies a line and remembers its skeleton. Returns whether it is of a [`Kind`].
    #[cold]
    pub(super) fn learn(&mut self, text: &str, decoder: &Decoder) -> bool {
        if text.len() > MAX_LINE_BYTES {
            return false;
        }
        let cells = cell_offsets(text);
        // Until a line of classic cells is seen, text is not learnt: in a file of other puzzles,
        // each line would be classified twice for nothing. A frame is learnt, as it may come before
        // the first row.
        if !self.has_cells && cells.is_none() && text.contains(char::is_alphanumeric) {
            return false;
        }
        let line = Token::whole_line(0, text);
        let (kind, open) = match (line_kind::classify(&line, &mut decoder.clone(), || true), cells)
        {
            (LineKind::Row(row), Some(cells))
                if has_cells_at(&row, &cells) && is_classic_row(&row) =>
            {
                (Kind::Row(row.shape), cells)
            }
            (LineKind::LongRow(row), Some(cells)) if has_cells_at(&row, &cells) => {
                (Kind::Puzzle(row.shape.on_one_line()), cells)
            }
            (LineKind::Row(row), _) if is_stored_frame(&row) => (Kind::StoredFrame, Vec::new()),
            // A header separator acts only on a row of empty cells, and none is ever held.
            (LineKind::Frame | LineKind::HeaderSeparator, _) => (Kind::Frame, Vec::new()),
            (LineKind::Ignored, _) => (Kind::Ignored, number_offsets(text)),
            (LineKind::Empty, _) => (Kind::Empty, Vec::new()),
            (LineKind::Prose(extra_field), _) => (Kind::Prose(extra_field), number_offsets(text)),
            _ => return false,
        };
        self.has_cells |= kind.has_cells();
        if self.known.len() == MAX_SKELETONS {
            self.known.clear();
        }
        let fixed = text.bytes().enumerate().filter(|(offset, _)| !open.contains(offset)).collect();
        self.known.push(Skeleton { kind, fixed, open });
        true
    }
}

impl Kind {
    fn has_cells(self) -> bool {
        matches!(self, Self::Row(_) | Self::Puzzle(_))
    }
}

impl Skeleton {
    /// Whether the line has this skeleton. Its open characters are copied into `cells`.
    #[inline]
    fn matches(&self, line: &[u8], cells: &mut [u8; 81]) -> bool {
        if line.len() != self.fixed.len() + self.open.len()
            || self.fixed.iter().any(|&(offset, byte)| line[offset] != byte)
        {
            return false;
        }
        let blank = if self.kind.has_cells() { b'.' } else { b'0' };
        let mut are_allowed = true;
        for (&offset, cell) in self.open.iter().zip(cells) {
            *cell = line[offset];
            are_allowed &= cell.is_ascii_digit() | (*cell == blank);
        }
        are_allowed
    }
}

/// Where the digits and dots are, if there are 9 or 81 of them, and only separators besides. More
/// than nine together could be a small puzzle or not, depending on their values.
fn cell_offsets(text: &str) -> Option<Vec<usize>> {
    let (mut offsets, mut run) = (Vec::new(), 0);
    for (offset, c) in text.char_indices() {
        match c {
            '0'..='9' | '.' if run < 9 => {
                offsets.push(offset);
                run += 1;
            }
            ' ' | '\t' | ',' | ';' | '"' => run = 0,
            _ if is_wall(c) => run = 0,
            _ => return None,
        }
    }
    matches!(offsets.len(), 9 | 81).then_some(offsets)
}

/// Whether the row's cells are just the digits and dots of its line.
fn has_cells_at(row: &Row, offsets: &[usize]) -> bool {
    let is_cell = |cell: &Token| matches!(cell.text().as_bytes(), [b'0'..=b'9' | b'.']);
    row.cells.len() == offsets.len() && row.cells.iter().all(is_cell)
}

fn is_stored_frame(row: &Row) -> bool {
    row.may_be_frame && row.cells.len() != 9 && row.cells.iter().any(|cell| !cell.text().is_empty())
}

/// Where the digits are in a line such as `Grid 01` or `# puzzle 7`: words, and then a short number.
fn number_offsets(text: &str) -> Vec<usize> {
    let words = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = words.ends_with([' ', '#'])
        && words.chars().all(|c| c.is_ascii_alphabetic() || c == ' ' || c == '#')
        && text.len() - words.len() <= 9;
    if is_numbered { (words.len()..text.len()).collect() } else { Vec::new() }
}
