//! `trace`: one puzzle's search, step by step.

use search::Strategy;

use super::{failure, for_each_entry};
use crate::cli::{self, TraceFormat};
use crate::input::Entry;
use crate::memory::Memory;
use crate::output::{Output, report_note};
use crate::plugin::Plugin;
use crate::status::{Abort, Exit, Status};
use crate::task::Job;

pub(super) fn run(mut flags: cli::Trace, plugins: &[Plugin]) -> Result<Exit, Abort> {
    flags.search.limits.default_to_ten_seconds();
    let wanted = flags.puzzle.unwrap_or(1);
    Output::during(&flags.destination, &flags.input.inputs, None, |output| {
        if flags.format == TraceFormat::Html && output.is_terminal() {
            return Err(Abort::Refused(
                "a page cannot be shown on a terminal; add -o replay.html and open that".into(),
            ));
        }
        let mut last = 0;
        for_each_entry(&flags.input, plugins, output, |entry, output| {
            last = entry.index;
            if entry.index == wanted || output.is_incomplete {
                trace(&flags, entry, output)?;
            } else if entry.index > wanted {
                report_note("the input holds more puzzles; choose another with --puzzle N");
            }
            if entry.index > wanted || flags.puzzle == Some(entry.index) {
                Err(Abort::Enough)
            } else {
                Ok(())
            }
        })?;
        if last < wanted {
            Err(Abort::Refused(format!("there is no puzzle {wanted}: the input holds {last}")))
        } else {
            Ok(())
        }
    })
}

fn trace(flags: &cli::Trace, entry: &Entry<'_>, output: &mut Output) -> Result<(), Abort> {
    let memory = Memory::new(flags.search.limits.max_memory);
    let usual =
        [if entry.kind.strategy == Strategy::Dfs { Strategy::Dfs } else { Strategy::AStar }];
    let is_for_reading = matches!(flags.format, TraceFormat::Table | TraceFormat::Dot);
    let steps = flags.max_steps.unwrap_or(if is_for_reading { 1000 } else { 20_000 });
    let mut recordings = Vec::new();
    for &strategy in if flags.strategies.is_empty() { &usual[..] } else { &flags.strategies } {
        let plan = flags.search.plan(strategy, flags.expand, &memory);
        let mut written = Ok(());
        let job = match flags.format {
            TraceFormat::Json => Job::Stream { steps, out: output.writer(), written: &mut written },
            _ => Job::Record { steps, into: &mut recordings },
        };
        let finding = entry.search(&plan, job);
        written?;
        if finding.status == Status::Error {
            output.is_incomplete = true;
            return output.put(failure(entry, finding.message.as_deref()));
        }
    }
    let out = output.writer();
    if flags.format == TraceFormat::Html {
        return Ok(trace::write_page(
            entry.name.as_deref().unwrap_or(entry.kind.name),
            &recordings,
            out,
        )?);
    }
    for (place, recording) in recordings.iter().enumerate() {
        out.write_all(if place > 0 { b"\n" } else { b"" })?;
        if flags.format == TraceFormat::Dot {
            recording.write_dot(out)
        } else {
            recording.write_table(out)
        }?;
    }
    Ok(())
}
