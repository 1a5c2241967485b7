//! `trace`: one puzzle's search, step by step.

use plugin::{Entry, Error, Printout, Trace, TraceFormat};
use trace::Figure;

use super::context::Context;
use crate::abort::Abort;
use crate::output::{Output, report_note};

/// Traces the `chosen` puzzle, or else the first.
pub(super) fn run(
    trace: &Trace,
    chosen: Option<u64>,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    if trace.format == TraceFormat::Html {
        output.refuse_terminal("a page", "replay.html")?;
    }
    let is_table =
        matches!(trace.format, TraceFormat::Table | TraceFormat::Markdown | TraceFormat::Latex);
    if trace.listed.is_some() && !is_table {
        report_note("--frontier has no effect: it is for the formats table, markdown and latex");
    }
    if (trace.step.is_some() || trace.figure != Figure::default())
        && trace.format != TraceFormat::Svg
    {
        report_note("--step and --figure have no effect: they are for --format svg");
    }
    context.for_chosen_entry(chosen, output, |entry, output| write(trace, entry, context, output))
}

fn write(
    trace: &Trace,
    entry: &Entry,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    match trace.write(entry, &context.settings, output.writer()) {
        Ok(()) => Ok(()),
        Err(Error::Io(error)) => Err(Abort::Output(error)),
        Err(error) => {
            output.is_incomplete = true;
            output.put(Printout::of_error(&entry.title(), &error))
        }
    }
}
