//! The table as a part of a web page.

use display::escape::html;

use super::report::Report;
use super::rows::{Cells, Row};

pub(super) fn table(report: &Report) -> String {
    let headings: String =
        report.headings.iter().map(|heading| format!("<th>{heading}</th>")).collect();
    let mut text = format!(
        "<h3>{}</h3>\n<p>{}</p>\n<table>\n<thead><tr>{headings}</tr></thead>\n",
        report.title, report.conventions
    );
    for row in &report.rows {
        let cells: String = match row {
            Row::Note(note) => {
                format!(
                    "<td></td><td colspan=\"{}\"><i>{}</i></td>",
                    report.headings.len() - 1,
                    html(note)
                )
            }
            Row::Step(Cells { selection, children, frontier }) => {
                let children = children.join("; ");
                let cells = selection.iter().chain([&children, frontier]);
                cells.map(|cell| format!("<td>{}</td>", html(cell))).collect()
            }
        };
        text += &format!("<tr>{cells}</tr>\n");
    }
    text + &format!("</table>\n<p>{}</p>\n", html(&report.closing_paragraph()))
}
