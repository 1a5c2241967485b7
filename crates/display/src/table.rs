//! Text in columns.

use unicode_width::UnicodeWidthStr;

/// The columns that `text` takes on a terminal: two for a wide character such as `駅`.
pub fn width(text: &str) -> usize {
    text.width()
}

/// How the cells of a column are aligned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// Rows of cells, printed with their columns lined up.
///
/// ```
/// use display::{Align, Table};
///
/// let mut table = Table::new([Align::Left, Align::Right]);
/// table.row(["town", "km"]);
/// table.row(["東京都", "7"]);
/// assert_eq!(table.text(), "town    km\n東京都   7\n");
/// assert_eq!(table.markdown(), "| town   | km |\n| ------ | -: |\n| 東京都 |  7 |\n");
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<Align>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
enum Row {
    Cells(Vec<String>),
    Note(String),
}

/// The greatest width of a column. A wider cell only pushes the rest of its own row aside.
const WIDEST: usize = 48;

impl Table {
    /// An empty table with these columns.
    pub fn new(columns: impl IntoIterator<Item = Align>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Adds a row, whose cells must already be escaped. It may have fewer cells than there are columns.
    /// Any further cells are not printed.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) {
        self.rows.push(Row::Cells(cells.into_iter().map(Into::into).collect()));
    }

    /// Adds a line that starts in the second column and runs across the others.
    pub fn note(&mut self, note: impl Into<String>) {
        self.rows.push(Row::Note(note.into()));
    }

    /// The table with two spaces between columns.
    pub fn text(&self) -> String {
        let widths = self.widths();
        let line = |row| self.padded(row, &widths).join("  ").trim_end().to_owned() + "\n";
        self.rows.iter().map(line).collect()
    }

    /// The table in Markdown, with its first row as the header.
    pub fn markdown(&self) -> String {
        let widths = self.widths();
        let mut rows: Vec<_> = self.rows.iter().map(|row| self.padded(row, &widths)).collect();
        let rule = |(align, width): (&Align, &usize)| {
            let end = if *align == Align::Left { "-" } else { ":" };
            "-".repeat((*width).max(2) - 1) + end
        };
        rows.insert(rows.len().min(1), self.columns.iter().zip(&widths).map(rule).collect());
        rows.iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.columns.len()];
        for row in &self.rows {
            if let Row::Cells(cells) = row {
                for (widest, cell) in widths.iter_mut().zip(cells) {
                    *widest = width(cell).min(WIDEST).max(*widest);
                }
            }
        }
        widths
    }

    fn padded(&self, row: &Row, widths: &[usize]) -> Vec<String> {
        let pad = |((cell, align), wanted): ((&String, &Align), &usize)| {
            let gap = " ".repeat(wanted.saturating_sub(width(cell)));
            if *align == Align::Left { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
        };
        match row {
            Row::Cells(cells) => cells.iter().zip(&self.columns).zip(widths).map(pad).collect(),
            Row::Note(note) => vec![" ".repeat(*widths.first().unwrap_or(&0)), note.clone()],
        }
    }
}
