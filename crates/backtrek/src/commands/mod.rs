//! The commands. Each joins the inputs, the threads and the output to what `plugin` does.

mod answer;
mod candidates;
mod choice;
mod compare;
mod context;
mod flag_notes;
mod generate;
mod output_name;
mod print;
mod sheet;
mod solve_all;
mod steps;
mod trace;

use std::ops::ControlFlow;
use std::path::Path;

use context::Context;
use flag_notes::FlagNotes;
use plugin::{Printout, Registry, Severity};
use search::Cancel;

use crate::abort::Abort;
use crate::embed::SharedMemory;
use crate::input;
use crate::invocation::{Command, Generation, Inputs, Invocation};
use crate::output::{Output, OutputGuard, is_same_file, report_note};

pub(crate) fn run(
    invocation: Invocation,
    registry: &Registry,
    cancel: &Cancel,
) -> Result<Severity, Abort> {
    let Invocation { command, inputs, output, mut settings, max_memory } = invocation;
    let guard = OutputGuard::new(output.as_deref(), &inputs.names);
    guard.check()?;
    if let Some(path) = &output {
        check_output_path(path, &command)?;
    }
    let mut output = Output::open(output.as_deref(), total_work(&command, &inputs))?;
    let memory = SharedMemory::new(max_memory);
    settings.limits = settings.limits.cancel(cancel).memory_pool(memory.pool());
    settings.progress = output.search_progress();
    let flag_notes = FlagNotes::new(&command, &settings, registry);
    let context = Context { registry, cancel, inputs, guard, settings, memory, flag_notes };
    let result = match dispatch(command, &context, &mut output) {
        Ok(()) if cancel.is_cancelled() => Err(Abort::Interrupted),
        result => result,
    };
    output.close(result)
}

/// What the progress bar counts up to: the puzzles to make, or the bytes to read.
fn total_work(command: &Command, inputs: &Inputs) -> Option<u64> {
    match command {
        Command::Generate(generation) => Some(generation.count),
        Command::Trace { .. }
        | Command::Grade { .. }
        | Command::Steps { .. }
        | Command::Candidates(_)
        | Command::Print { .. } => None,
        _ => input::total_bytes(inputs),
    }
}

fn check_output_path(path: &Path, command: &Command) -> Result<(), Abort> {
    if let Command::Generate(Generation { key: Some(key), .. }) = command
        && is_same_file(key, path)
    {
        return Err(Abort::Refused(
            "--key and --output name the same file; leave --key out to get both in one".into(),
        ));
    }
    if let Some(note) = output_name::note(path, command) {
        report_note(&note);
    }
    Ok(())
}

fn dispatch(command: Command, context: &Context<'_>, output: &mut Output) -> Result<(), Abort> {
    match command {
        Command::Answer { request, printer, may_batch } => {
            answer::run(request, printer, may_batch, context, output)
        }
        Command::SolveAll(printer) => solve_all::run(printer, context, output),
        Command::Compare { plan, format } => compare::run(&plan, format, context, output),
        Command::Trace { trace, puzzle } => trace::run(&trace, puzzle, context, output),
        Command::Grade { order, puzzle, printer } => {
            context.for_chosen_entry(puzzle, output, |entry, output| {
                let grade = entry.get().and_then(|puzzle| puzzle.grade(&order, &context.settings));
                output.put(printer.print_grade(entry, &grade))
            })
        }
        Command::Audit(printer) => context.for_each_entry(output, |entry, output| {
            let audit = entry.get().and_then(|puzzle| puzzle.audit(&context.settings));
            output.put(printer.print_audit(entry, &audit)).map(ControlFlow::Continue)
        }),
        Command::Explore(printer) => context.for_each_entry(output, |entry, output| {
            let exploration = entry.get().and_then(|puzzle| puzzle.explore(&context.settings));
            output.put(printer.print_exploration(entry, &exploration)).map(ControlFlow::Continue)
        }),
        Command::Steps { steps, puzzle, format } => {
            steps::run(&steps, puzzle, format, context, output)
        }
        Command::Candidates(printer) => candidates::run(printer, context, output),
        Command::Print { booklet, format } => print::run(booklet, format, context, output),
        Command::Generate(generation) => generate::run(&generation, context, output),
        Command::List(printer) => output.put(printer.print_list(context.registry)),
        Command::Completions(script) => output.put(Printout::of_text(script)),
    }
}
