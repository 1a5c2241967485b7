//! `generate`: new puzzles.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use plugin::{Error, Generator, GeneratorSettings, Notation, Printout};
use search::Conventions;

use super::context::Context;
use super::sheet;
use crate::abort::Abort;
use crate::invocation::{Generation, GenerationFormat};
use crate::output::Output;
use crate::pipeline;

pub(super) fn run(
    generation: &Generation,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    let kind = context.registry.kind(generation.kind.as_deref())?.name;
    let count = generation.count;
    let mut settings = GeneratorSettings::default();
    settings.seed = generation.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    settings.options = generation.options.clone();
    settings.cancel = context.cancel.clone();
    settings.strategies = generation.strategies.clone();
    settings.conventions = context.settings.conventions;
    let generator = &*context.registry.generator(kind, &settings)?;
    let is_for_course = generation.format == GenerationFormat::Sheet
        || !settings.strategies.is_empty()
        || settings.conventions != Conventions::default();
    let drawing = Notation::Drawing { colour: output.has_colour() };
    let notation = match (generation.format, generator.exercise()) {
        (_, None) if is_for_course => {
            let reason = format!(
                "{kind} puzzles make no exercises in search; try --kind graph, maze or tiles"
            );
            return Err(Abort::Refused(reason));
        }
        (GenerationFormat::Sheet | GenerationFormat::SheetIfPossible, Some(exercise)) => {
            return sheet::write(generator, exercise, settings.seed, generation, context, output);
        }
        _ if generation.key.is_some() => {
            return Err(Abort::Refused("--key is for --format sheet".into()));
        }
        (GenerationFormat::Text(Notation::Drawing { .. }), _) => drawing,
        (GenerationFormat::Text(notation), _) => notation,
        _ if count == 1 && output.is_terminal() => drawing,
        _ => generator.notation(),
    };
    // The first puzzle is made alone, so that an impossible request gets one error and not `count`.
    output.put(printed(generator, 0..count.min(1), notation)?)?;
    let step = generator.batch_size().max(1);
    pipeline::run(context.settings.threads, output, context.cancel, |jobs| {
        for first in (1..count).step_by(step as usize) {
            let end = count.min(first.saturating_add(step));
            jobs.submit(end, move || {
                printed(generator, first..end, notation).unwrap_or_else(|error| {
                    Printout::of_error(&format!("puzzle {}", first + 1), &error)
                })
            })?;
        }
        Ok(())
    })
}

fn printed(
    generator: &dyn Generator,
    numbers: Range<u64>,
    notation: Notation,
) -> Result<Printout, Error> {
    let mut printout = Printout::default();
    for (puzzle, number) in generator.puzzles(numbers.clone(), notation)?.iter().zip(numbers) {
        if number > 0 {
            printout.text.extend(notation.separator().as_bytes());
        }
        printout.text.extend(puzzle.as_bytes());
        printout.puzzles += 1;
    }
    Ok(printout)
}
