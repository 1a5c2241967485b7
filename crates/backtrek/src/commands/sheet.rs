//! `generate --format sheet`: exercises to print, and their key.

use plugin::{Exercise, Generator, Input, Notation, Printout, Sheet};

use super::context::Context;
use crate::abort::Abort;
use crate::invocation::Generation;
use crate::output::Output;

/// A sheet is made in memory, and nobody prints more than this.
const MOST_EXERCISES: u64 = 1000;

pub(super) fn write(
    generator: &dyn Generator,
    exercise: Exercise,
    generation: &Generation,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    if output.is_terminal() {
        return Err(Abort::Refused(
            "a sheet cannot be shown on a terminal; add -o sheet.html and open that".into(),
        ));
    } else if generation.count > MOST_EXERCISES {
        return Err(Abort::Refused(format!("a sheet holds at most {MOST_EXERCISES} exercises")));
    }
    let key_output =
        generation.key.as_deref().map(|path| Output::open(Some(path), None)).transpose()?;
    let mut sheet = Sheet::new(exercise, &context.settings);
    for text in generator.puzzles(0..generation.count, Notation::Yaml)? {
        for entry in context.registry.read(Input::new("exercise", text.as_bytes())) {
            sheet.add(entry.get()?)?;
        }
    }
    // The searches of a run that was cancelled are incomplete, and so would the key be.
    if context.cancel.is_cancelled() {
        return Err(Abort::Interrupted);
    }
    output.put(Printout::of_text(sheet.page(key_output.is_none())))?;
    if let Some(mut key_output) = key_output {
        let written = key_output.put(Printout::of_text(sheet.key()));
        key_output.close(written)?;
    }
    Ok(())
}
