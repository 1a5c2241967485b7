//! `print`: sudokus as PDF or SVG.

use kinds::{Booklet, Sudoku};
use plugin::{Entry, Printout, Puzzle, Severity};

use super::context::Context;
use crate::abort::Abort;
use crate::invocation::BookletFormat;
use crate::output::Output;

/// A booklet is made in memory, so its size is limited.
const MAX_PUZZLES: usize = 2000;

pub(super) fn run(
    mut booklet: Booklet,
    format: Option<BookletFormat>,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    let (Some(format), false) = (format, output.is_terminal()) else {
        return Err(Abort::Refused(
            "name a file that ends in .pdf or .svg, as in -o puzzles.pdf".into(),
        ));
    };
    let entries = read_all(context)?;
    // A booklet that lacked a puzzle would number the later ones wrongly, so none is written.
    for entry in &entries {
        if let Err(error) = entry.get() {
            output.is_incomplete = true;
            output.put(Printout::of_error(&entry.title(), &error))?;
        }
    }
    if output.is_incomplete {
        return Ok(());
    }
    for entry in &entries {
        let obstacle = booklet.add(entry.get()?, entry.name.as_deref(), &context.settings);
        if context.cancel.is_cancelled() {
            return Err(Abort::Interrupted);
        }
        if let Some(obstacle) = obstacle {
            let severity = Booklet::severity(&obstacle);
            let title = entry.title();
            let mut note =
                Printout::of_note(format!("{title} is printed without a level: {obstacle}"));
            note.raise(severity);
            if severity == Severity::Negative {
                note.add_unread(entry, &entry.get()?.unread());
            }
            output.put(note)?;
        }
    }
    let mut document = Printout::default();
    if format == BookletFormat::Svg {
        document.text = booklet.svg().into();
    } else {
        let pdf = booklet.pdf()?;
        if !pdf.missing_characters.is_empty() {
            let missing = display::escape::terminal(&pdf.missing_characters);
            document = Printout::of_note(format!(
                "no font here has the characters {missing}; install one that does, or print to SVG"
            ));
        }
        document.text = pdf.bytes;
    }
    output.put(document)
}

fn read_all(context: &Context<'_>) -> Result<Vec<Entry<Sudoku>>, Abort> {
    let mut sudokus = context.sudokus(&context.inputs);
    let mut entries = Vec::new();
    while let Some(entry) = sudokus.next()? {
        if entries.len() == MAX_PUZZLES {
            let reason = format!("at most {MAX_PUZZLES} puzzles can be printed at once");
            return Err(Abort::Refused(reason));
        }
        entries.push(entry);
    }
    Ok(entries)
}
