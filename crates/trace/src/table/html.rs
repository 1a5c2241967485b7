//! The table as a part of a web page.

use display::escape::html;

use super::contents::Contents;
use super::rows::Row;

pub(super) fn table(contents: &Contents) -> String {
    let Contents { title, conventions, headings, rows, .. } = contents;
    let head: String = headings.iter().map(|heading| format!("<th>{heading}</th>")).collect();
    let mut text = format!(
        "<h3>{title}</h3>\n<p>{conventions}</p>\n<table>\n<thead><tr>{head}</tr></thead>\n"
    );
    for row in rows {
        let cells = match row {
            Row::Note(note) => {
                let columns = headings.len() - 1;
                format!("<td></td><td colspan=\"{columns}\"><i>{}</i></td>", html(note))
            }
            Row::Step(cells) => format!("<td>{}</td>", cells.escaped(html, "; ").join("</td><td>")),
        };
        text += &format!("<tr>{cells}</tr>\n");
    }
    text + &format!("</table>\n<p>{}</p>\n", html(&contents.closing_paragraph()))
}
