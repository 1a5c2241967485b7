//! Rows of fields, stored compactly enough for millions of them.

use std::ops::Range;

#[derive(Default)]
pub(super) struct Table {
    /// All the fields, joined without a separator.
    text: String,
    /// Where each field ends in `text`.
    ends: Vec<u32>,
    /// For each row, the index in `ends` after its last field, and its offset in the input.
    rows: Vec<(u32, u32)>,
}

/// Some consecutive rows of a table.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    table: &'a Table,
    start: usize,
    end: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    table: &'a Table,
    first: usize,
    /// The number of fields, including empty ones at the end.
    pub(super) len: usize,
    /// Its offset in the input.
    pub(super) offset: usize,
}

impl Table {
    pub(super) fn push<'a>(&mut self, offset: usize, fields: impl IntoIterator<Item = &'a str>) {
        for field in fields {
            self.text.push_str(field);
            self.ends.push(self.text.len() as u32);
        }
        self.rows.push((self.ends.len() as u32, offset as u32));
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        Rows { table: self, start: 0, end: self.rows.len() }
    }
}

impl<'a> Rows<'a> {
    pub(super) fn len(self) -> usize {
        self.end - self.start
    }

    pub(super) fn get(self, row: usize) -> Option<Row<'a>> {
        let (table, index) = (self.table, self.start + row);
        let &(end, offset) = table.rows[..self.end].get(index)?;
        let first = index.checked_sub(1).map_or(0, |previous| table.rows[previous].0);
        Some(Row {
            table,
            first: first as usize,
            len: (end - first) as usize,
            offset: offset as usize,
        })
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Row<'a>> + Clone {
        (0..self.len()).filter_map(move |row| self.get(row))
    }

    /// The rows in `range`, as far as there are any.
    pub(super) fn slice(self, range: Range<usize>) -> Self {
        let [start, end] = [range.start, range.end].map(|row| self.start + row.min(self.len()));
        Self { start, end: end.max(start), ..self }
    }

    pub(super) fn skip(self, count: usize) -> Self {
        self.slice(count..self.len())
    }
}

impl<'a> Row<'a> {
    /// A field, which is empty if the row is too short.
    pub(super) fn field(self, column: usize) -> &'a str {
        if column >= self.len {
            return "";
        }
        let (ends, index) = (&self.table.ends, self.first + column);
        let start = index.checked_sub(1).map_or(0, |previous| ends[previous]);
        &self.table.text[start as usize..ends[index] as usize]
    }

    pub(super) fn fields(
        self,
    ) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        (0..self.len).map(move |column| self.field(column))
    }

    /// The number of fields up to the last that is not empty.
    pub(super) fn width(self) -> usize {
        self.fields().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }
}
