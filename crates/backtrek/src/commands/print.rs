//! `print`: sudokus as PDF or SVG.

use kinds::Booklet;
use plugin::{Printout, Puzzle, Severity};

use super::context::Context;
use crate::abort::Abort;
use crate::invocation::Printed;
use crate::output::Output;

/// A booklet is made in memory, and nobody prints more than this.
const MOST_PUZZLES: usize = 2000;

pub(super) fn run(
    mut booklet: Booklet,
    format: Option<Printed>,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    let Some(format) = format.filter(|_| !output.is_terminal()) else {
        return Err(Abort::Refused(
            "name a file that ends in .pdf or .svg, as in -o puzzles.pdf".into(),
        ));
    };
    let (mut sudokus, mut entries) = (context.sudokus(&context.inputs), Vec::new());
    while let Some(entry) = sudokus.next()? {
        if entries.len() == MOST_PUZZLES {
            return Err(Abort::Refused(format!(
                "at most {MOST_PUZZLES} puzzles can be printed at once"
            )));
        }
        entries.push(entry);
    }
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
        let warning = booklet.add(entry.get()?, entry.name.as_deref(), &context.settings);
        if context.cancel.is_cancelled() {
            return Err(Abort::Interrupted);
        } else if let Some((severity, reason)) = warning {
            let mut note = Printout::of_note(format!(
                "{} is printed without a level: {reason}",
                entry.title()
            ));
            note.raise(severity);
            if severity == Severity::Negative {
                note.add_unread(entry, &entry.get()?.unread());
            }
            output.put(note)?;
        }
    }
    let mut document = Printout::default();
    if format == Printed::Svg {
        document.text = booklet.svg().into();
    } else {
        let (pdf, missing) = booklet.pdf()?;
        if !missing.is_empty() {
            let missing = display::escape::terminal(&missing);
            document = Printout::of_note(format!(
                "no font here has the characters {missing}; install one that does, or print to SVG"
            ));
        }
        document.text = pdf;
    }
    output.put(document)
}
