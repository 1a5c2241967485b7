//! `generate --format sheet`: exercises to print, and their answer key.

use plugin::{Exercise, Generator, Input, Notation, Printout, Sheet};

use super::context::Context;
use crate::abort::Abort;
use crate::invocation::Generation;
use crate::output::Output;

/// A sheet is made in memory, so its size is limited.
const MAX_EXERCISES: u64 = 1000;

pub(super) fn write(
    generator: &dyn Generator,
    exercise: Exercise,
    seed: u64,
    generation: &Generation,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    output.refuse_terminal("a sheet", "sheet.html")?;
    if generation.count > MAX_EXERCISES {
        return Err(Abort::Refused(format!("a sheet holds at most {MAX_EXERCISES} exercises")));
    }
    let key_output =
        generation.key.as_deref().map(|path| Output::open(Some(path), None)).transpose()?;
    let mut sheet = Sheet::new(exercise, seed, &context.settings);
    for text in generator.puzzles(0..generation.count, Notation::Yaml)? {
        for entry in context.registry.read(Input::new("exercise", text.as_bytes())) {
            sheet.add(entry.get()?)?;
        }
    }
    // After Ctrl-C some searches are unfinished, so the key would lack their answers.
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
