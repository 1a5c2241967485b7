//! The table as plain text, and as Markdown.

use display::{Align, Table, escape};

use super::contents::Contents;
use super::rows::{Cells, Row};

/// Each child has a line of its own.
pub(super) fn plain(contents: &Contents) -> String {
    let mut table = with_headings(contents);
    for row in &contents.rows {
        match row {
            Row::Note(note) => table.note(format!("-- {}", escape::terminal(note))),
            Row::Step(Cells { selection, children, frontier }) => {
                let first = children.first().map_or("", String::as_str);
                let cells = selection.iter().map(String::as_str).chain([first, frontier]);
                table.row(cells.map(escape::terminal));
                for child in children.iter().skip(1) {
                    let blanks = selection.iter().map(|_| String::new());
                    table.row(blanks.chain([escape::terminal(child)]));
                }
            }
        }
    }
    let closing: String =
        contents.closing.iter().map(|line| escape::terminal(line) + "\n").collect();
    format!("{}\n{}\n\n{}\n{closing}", contents.title, contents.conventions, table.text())
}

pub(super) fn markdown(contents: &Contents) -> String {
    let mut table = with_headings(contents);
    for row in &contents.rows {
        match row {
            Row::Note(note) => {
                let mut cells = vec![String::new(); contents.headings.len() - 2];
                cells.extend([format!("*{}*", escape::markdown(note)), String::new()]);
                table.row(cells);
            }
            Row::Step(cells) => table.row(cells.escaped(escape::markdown, "; ")),
        }
    }
    // This is a single line, so that no name stands at the start of one and is read as a list or a heading.
    let closing = escape::markdown(&contents.closing_paragraph());
    format!(
        "### {}\n\n{}\n\n{}\n{closing}\n",
        contents.title,
        contents.conventions,
        table.markdown()
    )
}

fn with_headings(contents: &Contents) -> Table {
    let align =
        |heading: &&str| if Contents::is_numeric(heading) { Align::Right } else { Align::Left };
    let mut table = Table::new(contents.headings.iter().map(align));
    table.row(contents.headings.iter().copied());
    table
}
