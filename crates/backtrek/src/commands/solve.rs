//! `solve`, `check` and `count`: a result for each puzzle, in order.

use std::ops::ControlFlow;
use std::time::Duration;

use search::{Limits, Strategy};

use super::answer::{Answerer, Question};
use super::pipeline::{self, Submit};
use super::{for_each_entry, instruction_set};
use crate::cli::{self, Expand, Format, InputFlags, PlainFormat, SearchFlags};
use crate::finding::Finding;
use crate::input::{self, Entry, Item};
use crate::memory::Memory;
use crate::output::record::{Layout, statistics};
use crate::output::{Chunk, Output};
use crate::plugin::Plugin;
use crate::status::{Abort, Exit, Status};
use crate::task::Plan;

/// The most parsed puzzles in one batch.
const BATCH: usize = 1024;
/// No puzzle stays in a batch for this long, so a time limit that is longer cannot bind there.
const BATCH_TIME: Duration = Duration::from_millis(100);

pub(super) fn solve(flags: &cli::Solve, plugins: &[Plugin]) -> Result<Exit, Abort> {
    Output::during(
        &flags.destination,
        &flags.input.inputs,
        input::total_bytes(&flags.input),
        |output| {
            let layout = Layout {
                format: flags.format,
                stats: flags.stats,
                colour: output.has_colour(),
                shows_givens: false,
            };
            let mut answerer =
                answerer(Question::Solve, layout, flags.strategy, flags.expand, &flags.search)?;
            answerer.solver = answerer.solver.first_only(flags.first);
            match flags.all {
                true => for_each_entry(&flags.input, plugins, output, |entry, output| {
                    solve_all(&answerer, entry, output)
                }),
                false => {
                    answer_each(&answerer, &flags.input, plugins, flags.threads.count(), output)
                }
            }
        },
    )
}

pub(super) fn count(flags: &cli::Count, plugins: &[Plugin]) -> Result<Exit, Abort> {
    Output::during(
        &flags.destination,
        &flags.input.inputs,
        input::total_bytes(&flags.input),
        |output| {
            let format = (flags.format == Some(PlainFormat::Json)).then_some(Format::Json);
            let layout = Layout { format, stats: flags.stats, colour: false, shows_givens: false };
            let mut answerer = answerer(
                Question::Count(flags.limit),
                layout,
                flags.strategy,
                flags.expand,
                &flags.search,
            )?;
            answerer.solver = answerer.solver.threads(flags.threads.count());
            answer_each(&answerer, &flags.input, plugins, flags.threads.count(), output)
        },
    )
}

pub(super) fn check(flags: &cli::Check, plugins: &[Plugin]) -> Result<Exit, Abort> {
    Output::during(
        &flags.destination,
        &flags.input.inputs,
        input::total_bytes(&flags.input),
        |output| {
            let answerer = Answerer {
                question: Question::Check,
                layout: Layout {
                    format: flags.format,
                    stats: false,
                    colour: output.has_colour(),
                    shows_givens: true,
                },
                plan: Plan {
                    strategy: Strategy::Dfs,
                    heuristic: None,
                    expand: Expand::default(),
                    visited: None,
                    limits: Limits::new(),
                },
                has_strategy: false,
                searches_sudokus: false,
                may_batch: true,
                solver: sudoku::Solver::new(),
                memory: Memory::new(Some(0)),
                spare_batches: Default::default(),
            };
            answer_each(&answerer, &flags.input, plugins, flags.threads.count(), output)
        },
    )
}

fn answerer(
    question: Question,
    layout: Layout,
    strategy: Option<Strategy>,
    expand: Option<Expand>,
    flags: &SearchFlags,
) -> Result<Answerer, Abort> {
    let memory = Memory::new(flags.limits.max_memory);
    let plan = flags.plan(strategy.unwrap_or_default(), expand.unwrap_or_default(), &memory);
    let searches_sudokus = strategy.is_some()
        || expand.is_some()
        || flags.visited.is_some()
        || flags.heuristic.is_some();
    let has_tight_limits = flags.limits.max_nodes.is_some()
        || flags.limits.timeout.is_some_and(|time| time < BATCH_TIME);
    Ok(Answerer {
        question,
        layout,
        has_strategy: strategy.is_some(),
        searches_sudokus,
        may_batch: !searches_sudokus && !has_tight_limits && !layout.stats,
        solver: sudoku::Solver::new()
            .limits(plan.limits.clone())
            .instruction_set(instruction_set()?),
        plan,
        memory,
        spare_batches: Default::default(),
    })
}

fn answer_each(
    answerer: &Answerer,
    flags: &InputFlags,
    plugins: &[Plugin],
    threads: usize,
    output: &mut Output,
) -> Result<(), Abort> {
    let on_terminal = output.is_terminal();
    let writes_lines = matches!(answerer.layout.format, None | Some(Format::Line));
    let plain_lines =
        answerer.may_batch && answerer.question == Question::Solve && writes_lines && !on_terminal;
    let mut is_incomplete = false;
    let answered = pipeline::run(threads, output, |submit| {
        let mut waiting = Waiting { answerer, entries: Vec::new(), on_terminal };
        input::read(flags, plugins, plain_lines, &mut |item| match item {
            Item::Entry(entry) => waiting.add(entry, submit),
            Item::Lines(lines) => {
                waiting.submit(false, submit)?;
                submit(Some(Box::new(move || answerer.plain_lines(lines))))
            }
            // On a terminal, only a pause shows that the first puzzle is the only one.
            Item::Wait { is_long: false } if on_terminal => Ok(()),
            Item::Wait { .. } => waiting.submit(true, submit).and_then(|()| submit(None)),
            Item::Unreadable => {
                is_incomplete = true;
                Ok(())
            }
        })?;
        waiting.submit(true, submit)
    });
    output.is_incomplete = is_incomplete;
    answered
}

/// Puzzles that wait for company in a batch, or to see whether they are alone.
struct Waiting<'a> {
    answerer: &'a Answerer,
    entries: Vec<Entry<'a>>,
    on_terminal: bool,
}

impl<'a> Waiting<'a> {
    fn add(&mut self, entry: Entry<'a>, submit: Submit<'_, 'a>) -> Result<(), Abort> {
        let can_batch = |entry: &Entry<'_>| self.answerer.batch_line(entry).is_some();
        let joins = can_batch(&entry);
        if !joins
            || self.entries.len() == BATCH
            || self.entries.first().is_some_and(|first| !can_batch(first))
        {
            self.submit(false, submit)?;
        }
        let may_be_alone = self.on_terminal && entry.index == 1;
        self.entries.push(entry);
        if joins || may_be_alone {
            Ok(())
        } else {
            self.submit(false, submit).and_then(|()| submit(None))
        }
    }

    /// `is_last` says that no other puzzle follows for now.
    fn submit(&mut self, is_last: bool, submit: Submit<'_, 'a>) -> Result<(), Abort> {
        let (answerer, entries) = (self.answerer, std::mem::take(&mut self.entries));
        let alone = is_last
            && self.on_terminal
            && matches!(&entries[..], [only] if only.index == 1 && only.sudoku().is_some());
        if entries.is_empty() {
            Ok(())
        } else {
            submit(Some(Box::new(move || answerer.entries(&entries, alone))))
        }
    }
}

/// Writes each solution as it is found, and then what ended the search unless that was its end.
fn solve_all(answerer: &Answerer, entry: &Entry<'_>, output: &mut Output) -> Result<(), Abort> {
    let layout = Layout { stats: false, ..answerer.layout };
    let (mut follows, mut written) = (entry.index > 1, Ok(()));
    let finding = answerer.all_solutions(entry, &mut |solution| {
        let mut chunk = Chunk::default();
        layout.write(
            entry,
            &Finding::solved(solution, None),
            std::mem::replace(&mut follows, true),
            &mut chunk,
        );
        written = output.put(chunk);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    if finding.was_interrupted() {
        return Err(Abort::Interrupted);
    }
    let mut chunk = Chunk { puzzles: 1, progress: entry.bytes, ..Chunk::default() };
    match (finding.status, answerer.layout.stats, layout.format) {
        (Status::Solved, false, _) => {}
        (Status::Solved, true, Some(Format::Json)) => {
            answerer.layout.write(entry, &finding, follows, &mut chunk)
        }
        (Status::Solved, true, _) => {
            chunk.text = format!("# {}\n", statistics(&finding.effort)).into()
        }
        _ => answerer.layout.write(entry, &Finding { count: None, ..finding }, follows, &mut chunk),
    }
    output.put(chunk)
}
