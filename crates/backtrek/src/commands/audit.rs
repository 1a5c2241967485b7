//! `audit`: whether each puzzle's heuristic is admissible and consistent.

use search::Strategy;

use super::{failure, for_each_entry};
use crate::cli::{self, PlainFormat};
use crate::input;
use crate::memory::Memory;
use crate::output::json::Object;
use crate::output::{Chunk, Message, Output};
use crate::plugin::Plugin;
use crate::status::{Abort, Exit, Status};
use crate::task::{Job, Plan};

pub(super) fn run(flags: &cli::Audit, plugins: &[Plugin]) -> Result<Exit, Abort> {
    let limits = flags.limits.limits(&Memory::new(flags.limits.max_memory));
    let plan = Plan {
        strategy: Strategy::Bfs,
        heuristic: flags.heuristic.clone(),
        expand: flags.expand,
        visited: None,
        limits,
    };
    let is_json = flags.format == Some(PlainFormat::Json);
    Output::during(
        &flags.destination,
        &flags.input.inputs,
        input::total_bytes(&flags.input),
        |output| {
            for_each_entry(&flags.input, plugins, output, |entry, output| {
                let mut report = None;
                let finding = entry.search(&plan, Job::Audit(&mut report));
                if finding.was_interrupted() {
                    return Err(Abort::Interrupted);
                }
                let Some(report) = report else {
                    let text = if is_json {
                        Object::about(entry).with_finding(&finding).into_line()
                    } else {
                        "error\n".to_owned()
                    };
                    return output.put(Chunk {
                        text: text.into(),
                        ..failure(entry, finding.message.as_deref())
                    });
                };
                let is_stopped = finding.status == Status::Stopped;
                let text = match is_json {
                    true => report
                        .add_to(Object::about(entry))
                        .maybe("status", is_stopped.then_some("stopped"))
                        .maybe("message", finding.message.clone())
                        .into_line(),
                    false => format!(
                        "{}{}\n{}",
                        if entry.index > 1 { "\n" } else { "" },
                        entry.title(),
                        report.text()
                    ),
                };
                let messages = finding
                    .message
                    .iter()
                    .map(|why| Message::Note(format!("{}: {why}", entry.title())))
                    .collect();
                let exit = finding.status.exit().max(if report.has_fault() {
                    Exit::Negative
                } else {
                    Exit::Success
                });
                output.put(Chunk {
                    text: text.into(),
                    messages,
                    exit,
                    puzzles: 1,
                    progress: entry.bytes,
                })
            })
        },
    )
}
