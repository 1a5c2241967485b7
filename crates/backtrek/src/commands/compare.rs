//! `compare`: several strategies on each puzzle, one run at a time so that their times are fair.

use search::Strategy;

use super::{failure, for_each_entry};
use crate::cli::{self, CompareFormat, Expand};
use crate::input::{self, Entry};
use crate::memory::Memory;
use crate::output::comparison::{CSV_HEADER, PAGE_END, Row, Section, page_start};
use crate::output::json::{self, Object};
use crate::output::{Chunk, Output};
use crate::plugin::Plugin;
use crate::status::{Abort, Exit, Status};
use crate::task::Job;

pub(super) fn run(mut flags: cli::Compare, plugins: &[Plugin]) -> Result<Exit, Abort> {
    flags.search.limits.default_to_ten_seconds();
    let memory = Memory::new(flags.search.limits.max_memory);
    Output::during(
        &flags.destination,
        &flags.input.inputs,
        input::total_bytes(&flags.input),
        |output| {
            match flags.format {
                CompareFormat::Csv => output.put_text(CSV_HEADER)?,
                CompareFormat::Html => output.put_text(page_start())?,
                _ => {}
            }
            let (mut totals, mut puzzles) = (Vec::new(), 0);
            for_each_entry(&flags.input, plugins, output, |entry, output| {
                let rows = run_all(&flags, &memory, entry, output)?;
                rows.iter().for_each(|row| row.add_to(&mut totals));
                puzzles += u64::from(!rows.is_empty());
                let section = Section {
                    index: Some(entry.index),
                    name: entry.name.as_deref(),
                    title: &entry.title(),
                    rows: &rows,
                };
                let text =
                    if rows.is_empty() { Vec::new() } else { section.render(flags.format).into() };
                output.put(Chunk { text, puzzles: 1, progress: entry.bytes, ..Chunk::default() })
            })?;
            if puzzles > 1 {
                let title = &format!("total over {puzzles} puzzles");
                output.put_text(
                    Section { index: None, name: None, title, rows: &totals }.render(flags.format),
                )?;
            }
            output.put_text(if flags.format == CompareFormat::Html { PAGE_END } else { "" })
        },
    )
}

/// The rows for one puzzle. JSON and errors are written along the way.
fn run_all(
    flags: &cli::Compare,
    memory: &Memory,
    entry: &Entry<'_>,
    output: &mut Output,
) -> Result<Vec<Row>, Abort> {
    let plan = |strategy, expand| flags.search.plan(strategy, expand, memory);
    let applies = |&strategy: &Strategy| {
        strategy != Strategy::Bidirectional
            || entry.search(&plan(strategy, Expand::default()), Job::Probe).status != Status::Error
    };
    let strategies = match &flags.strategies[..] {
        [] => Strategy::ALL.iter().copied().filter(applies).collect(),
        named => named.to_vec(),
    };
    let is_sudoku = entry.sudoku().is_some();
    let mut rows = Vec::new();
    for &expand in &flags.expand[..if is_sudoku { flags.expand.len() } else { 1 }] {
        for &strategy in &strategies {
            let finding = entry.search(&plan(strategy, expand), Job::Solve { draw: false });
            if finding.was_interrupted() {
                return Err(Abort::Interrupted);
            }
            let expand = is_sudoku.then(|| expand.name());
            if flags.format == CompareFormat::Json {
                let object = Object::about(entry)
                    .with("strategy", strategy.name())
                    .maybe("expand", expand.clone());
                output.put_text(
                    object
                        .with_finding(&finding)
                        .with("stats", json::stats(&finding.effort))
                        .into_line(),
                )?;
            }
            if finding.status == Status::Error {
                output.put(failure(entry, finding.message.as_deref()))?;
            }
            if entry.puzzle.is_err() {
                return Ok(rows);
            }
            rows.push(Row::new(strategy.name(), expand, &finding));
        }
    }
    Ok(rows)
}
