//! The table as plain text, and as Markdown.

use display::{Align, Table, escape};

use super::report::Report;
use super::rows::{Cells, Row};

/// Each child has a line of its own.
pub(super) fn plain(report: &Report) -> String {
    let mut table = with_headings(report);
    for row in &report.rows {
        match row {
            Row::Note(note) => table.note(format!("-- {}", escape::terminal(note))),
            Row::Step(Cells { selection, children, frontier }) => {
                let first = children.first().map_or("", String::as_str);
                table.row(
                    selection
                        .iter()
                        .map(String::as_str)
                        .chain([first, frontier])
                        .map(escape::terminal),
                );
                for child in children.iter().skip(1) {
                    table.row(
                        selection.iter().map(|_| String::new()).chain([escape::terminal(child)]),
                    );
                }
            }
        }
    }
    let closing: String = report.closing.iter().map(|line| escape::terminal(line) + "\n").collect();
    format!("{}\n{}\n\n{}\n{closing}", report.title, report.conventions, table.text())
}

pub(super) fn markdown(report: &Report) -> String {
    let mut table = with_headings(report);
    for row in &report.rows {
        match row {
            Row::Note(note) => {
                let before = vec![String::new(); report.headings.len() - 2];
                table.row(
                    before
                        .into_iter()
                        .chain([format!("*{}*", escape::markdown(note)), String::new()]),
                );
            }
            Row::Step(Cells { selection, children, frontier }) => {
                let children = children.join("; ");
                table.row(
                    selection
                        .iter()
                        .chain([&children, frontier])
                        .map(|cell| escape::markdown(cell)),
                );
            }
        }
    }
    // On one line, no name can begin a list or a heading.
    let closing = escape::markdown(&report.closing_paragraph());
    format!("### {}\n\n{}\n\n{}\n{closing}\n", report.title, report.conventions, table.markdown())
}

fn with_headings(report: &Report) -> Table {
    let align =
        |heading: &&str| if Report::is_numeric(heading) { Align::Right } else { Align::Left };
    let mut table = Table::new(report.headings.iter().map(align));
    table.row(report.headings.iter().copied());
    table
}
