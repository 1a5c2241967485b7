//! Pieces of the input that know their line and column, and a maze's rows as such pieces.

/// A line and a column, both from 1.
pub(super) type Location = (usize, usize);

/// A piece of the text, and where it begins.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) text: &'a str,
}

impl<'a> Span<'a> {
    /// The location of the character at this byte offset.
    pub(super) fn location(&self, offset: usize) -> Location {
        let before = &self.text[..offset];
        match before.rsplit_once('\n') {
            Some((_, last)) => (self.line + before.matches('\n').count(), last.chars().count() + 1),
            None => (self.line, self.column + before.chars().count()),
        }
    }

    /// The part between two byte offsets.
    pub(super) fn part(&self, from: usize, to: usize) -> Self {
        let (line, column) = self.location(from);
        Self { line, column, text: &self.text[from..to] }
    }

    /// The rest from this byte on.
    pub(super) fn skip(&self, bytes: usize) -> Self {
        self.part(bytes, self.text.len())
    }

    /// Each character as a string, with its byte offset.
    pub(super) fn characters(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let text = self.text;
        text.char_indices().map(move |(at, c)| (at, &text[at..at + c.len_utf8()]))
    }
}

/// The rows of one maze. There is at least one.
pub(super) enum Rows<'a> {
    /// Lines, or the strings of a list.
    Lines(Vec<Span<'a>>),
    /// The contents of each inner pair of brackets of a list, such as `0, 1, 0`.
    Items(Vec<Span<'a>>),
}

impl<'a> Rows<'a> {
    pub(super) fn all(&self) -> &[Span<'a>] {
        let (Self::Lines(rows) | Self::Items(rows)) = self;
        rows
    }
}
