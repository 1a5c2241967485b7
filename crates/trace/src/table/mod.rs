//! A recording as the table of a textbook.

mod contents;
mod html;
mod latex;
mod rows;
mod text;

use std::io::{self, Write};

use contents::Contents;

use crate::recording::Recording;

/// How many nodes a list names by default before it only counts the rest.
const LISTED: usize = 8;

/// The language that a table is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Markup {
    /// Plain text in columns.
    Text,
    /// Markdown, with GitHub's tables.
    Markdown,
    /// A whole LaTeX document.
    Latex,
    /// A part of a web page, without any style.
    Html,
}

/// Writes the [table](Recording::write_table) of each recording. The frontier's column names the first
/// `listed` nodes, 8 by default, and counts the rest.
///
/// # Errors
/// Those of `out`.
pub fn write_tables(
    recordings: &[Recording],
    markup: Markup,
    listed: Option<usize>,
    out: &mut (impl Write + ?Sized),
) -> io::Result<()> {
    if markup == Markup::Latex {
        out.write_all(latex::beginning(recordings).as_bytes())?;
    }
    for (index, recording) in recordings.iter().enumerate() {
        let contents = Contents::of(recording, listed.unwrap_or(LISTED));
        let text = match markup {
            Markup::Text => text::plain(&contents),
            Markup::Markdown => text::markdown(&contents),
            Markup::Latex => latex::table(&contents),
            Markup::Html => html::table(&contents),
        };
        write!(out, "{}{text}", if index > 0 { "\n" } else { "" })?;
    }
    if markup == Markup::Latex {
        out.write_all(latex::END.as_bytes())?;
    }
    Ok(())
}

impl Recording {
    /// Writes a row a step: the node selected with its g, h and f, its children and what became of
    /// each, and the frontier afterwards, next node first. The outcome and the counts follow.
    ///
    /// A strategy that ignores costs has no column for f.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_table(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        write_tables(std::slice::from_ref(self), Markup::Text, None, out)
    }
}
