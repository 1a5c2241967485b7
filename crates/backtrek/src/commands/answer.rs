//! Answering puzzles, for `solve`, `check` and `count`: by which method, and in which batches.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use search::{Stats, Stop};
use sudoku::{Batch, Grid, LineVerdict, Method, Tally, Verdict};

use crate::Puzzle;
use crate::cli::Format;
use crate::finding::{Effort, Finding, Solution, Solver};
use crate::input::{Entry, PlainLines};
use crate::interrupt::INTERRUPT;
use crate::kinds::Sudoku;
use crate::memory::Memory;
use crate::output::Chunk;
use crate::output::record::Layout;
use crate::status::{Exit, Status};
use crate::task::{Job, Plan};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Solve,
    Check,
    Count(Option<u64>),
}

pub(super) struct Answerer {
    pub(super) question: Question,
    pub(super) layout: Layout,
    /// The plan, whose strategy counts only if it `has_strategy`.
    pub(super) plan: Plan,
    pub(super) has_strategy: bool,
    /// Whether sudokus go to the general strategies, because a flag asks for something of theirs.
    pub(super) searches_sudokus: bool,
    /// Whether classic sudokus may share a batch, which has no statistics or tight limits for each.
    pub(super) may_batch: bool,
    pub(super) solver: sudoku::Solver,
    pub(super) memory: Memory,
    /// Batches that no thread is using.
    pub(super) spare_batches: Mutex<Vec<Batch>>,
}

impl Answerer {
    /// The puzzle as a line for a batch, if it can be in one.
    pub(super) fn batch_line(&self, entry: &Entry<'_>) -> Option<[u8; 81]> {
        entry.sudoku().filter(|_| self.may_batch)?.puzzle.to_line()
    }

    /// Answers puzzles. One that is `alone` on a terminal is drawn.
    pub(super) fn entries(&self, entries: &[Entry<'_>], alone: bool) -> Chunk {
        let draws = alone && self.question == Question::Solve && self.layout.format.is_none();
        let layout =
            if draws { Layout { format: Some(Format::Grid), ..self.layout } } else { self.layout };
        let lines: Option<Vec<_>> = entries.iter().map(|entry| self.batch_line(entry)).collect();
        let mut batched = lines
            .filter(|lines| lines.len() > 1)
            .map(|lines| self.batch(lines))
            .unwrap_or_default()
            .into_iter();
        let mut chunk = Chunk::default();
        for entry in entries {
            let finding = batched
                .next()
                .flatten()
                .unwrap_or_else(|| self.memory.share(|| self.single(entry)));
            if !Self::add(layout, entry, &finding, &mut chunk) {
                break;
            }
        }
        chunk
    }

    /// Adds a result, unless Ctrl-C cut it short, and says whether to go on.
    fn add(layout: Layout, entry: &Entry<'_>, finding: &Finding, chunk: &mut Chunk) -> bool {
        if finding.was_interrupted() {
            chunk.exit = Exit::Interrupted;
            return false;
        }
        layout.write(entry, finding, entry.index > 1, chunk);
        chunk.puzzles += 1;
        chunk.progress += entry.bytes;
        true
    }

    /// Solves plain lines where they lie. If all have just one solution, that is all there is to do.
    pub(super) fn plain_lines(&self, mut plain: PlainLines) -> Chunk {
        let mut chunk =
            Chunk { puzzles: plain.lines.len() as u64, progress: plain.bytes, ..Chunk::default() };
        if INTERRUPT.is_cancelled() {
            return Chunk { exit: Exit::Interrupted, ..chunk };
        }
        let verdicts = self.with_batch(|batch| {
            batch.solve(plain.lines.iter_mut().filter_map(|line| line.first_chunk_mut()))
        });
        let is_plain =
            |verdict: &LineVerdict| matches!(verdict, LineVerdict::Unique | LineVerdict::Solved);
        if verdicts.iter().all(is_plain) {
            return Chunk { text: plain.lines.into_flattened(), ..chunk };
        }
        let kind = Sudoku::kind();
        chunk.text.reserve(plain.lines.len() * 91);
        for ((line, verdict), index) in plain.lines.iter().zip(verdicts).zip(plain.first_index..) {
            match verdict {
                _ if is_plain(&verdict) => chunk.text.extend_from_slice(line),
                LineVerdict::Multiple => {
                    chunk.text.extend_from_slice(&line[..81]);
                    chunk.text.extend_from_slice(b"\tmultiple\n");
                }
                _ => {
                    let entry = Entry {
                        index,
                        kind: &kind,
                        name: None,
                        puzzle: Ok(Sudoku::from_line(line)),
                        bytes: 0,
                    };
                    let finding = entry
                        .sudoku()
                        .and_then(|sudoku| failed(sudoku, verdict))
                        .unwrap_or_else(|| self.single(&entry));
                    if !Self::add(self.layout, &entry, &finding, &mut chunk) {
                        break;
                    }
                    chunk.puzzles -= 1;
                }
            }
        }
        chunk
    }

    fn with_batch<T>(&self, work: impl FnOnce(&mut Batch) -> T) -> T {
        let spares = || self.spare_batches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut batch = spares().pop().unwrap_or_else(|| self.solver.batch());
        let result = work(&mut batch);
        spares().push(batch);
        result
    }

    /// A finding for each line that a batch can settle. The others are left to be done singly.
    fn batch(&self, mut lines: Vec<[u8; 81]>) -> Vec<Option<Finding>> {
        let solved = |(verdict, line): (LineVerdict, &[u8; 81])| {
            let unique = match verdict {
                LineVerdict::Unique => Some(true),
                LineVerdict::Multiple => Some(false),
                LineVerdict::Solved => None,
                _ => return None,
            };
            Some(Finding::solved(
                Solution::Grid(Grid::new(&line.map(|byte| byte - b'0')).ok()?),
                unique,
            ))
        };
        match self.question {
            Question::Solve => self
                .with_batch(|batch| batch.solve(&mut lines))
                .into_iter()
                .zip(&lines)
                .map(solved)
                .collect(),
            Question::Count(limit) => {
                let counted = |count: Option<u64>| {
                    count
                        .filter(|&count| count > 0)
                        .map(|count| Finding::counted(count, Some(count) != limit, None))
                };
                self.with_batch(|batch| batch.count(&lines, limit))
                    .into_iter()
                    .map(counted)
                    .collect()
            }
            Question::Check => Vec::new(),
        }
    }

    fn single(&self, entry: &Entry<'_>) -> Finding {
        let started = Instant::now();
        let effort = |method: Method, stats: Stats| Effort {
            stats,
            time: started.elapsed(),
            solver: Some(Solver::Sudoku(method)),
        };
        match (self.question, entry.sudoku()) {
            (Question::Check, Some(sudoku)) => {
                sudoku.clash().unwrap_or(Finding::new(Status::Valid))
            }
            (Question::Check, None) => entry.puzzle.as_ref().map_or_else(
                |error| Finding::because(Status::Error, error),
                |_| Finding::new(Status::Valid),
            ),
            (Question::Solve, Some(sudoku)) if !self.searches_sudokus => {
                let answer = self.solver.solve(&sudoku.puzzle);
                Finding { effort: effort(answer.method, answer.stats), ..judged(answer.verdict) }
            }
            (Question::Count(limit), Some(sudoku)) if !self.searches_sudokus => {
                let tally = self.solver.count(&sudoku.puzzle, limit);
                Finding { effort: effort(tally.method, tally.stats), ..tallied(sudoku, &tally) }
            }
            (Question::Solve, _) => entry
                .search(&self.plan_for(entry), Job::Solve { draw: self.layout.wants_drawing() }),
            (Question::Count(limit), _) => {
                entry.search(&self.plan_for(entry), Job::Count { limit })
            }
        }
    }

    /// Gives `each` every solution, and returns their count.
    pub(super) fn all_solutions(
        &self,
        entry: &Entry<'_>,
        each: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Finding {
        let Some(sudoku) = entry.sudoku().filter(|_| !self.searches_sudokus) else {
            return entry.search(&self.plan_for(entry), Job::SolveAll(each));
        };
        let started = Instant::now();
        let tally = self.solver.for_each(&sudoku.puzzle, |grid| each(Solution::Grid(grid)));
        let effort = Effort {
            stats: tally.stats,
            time: started.elapsed(),
            solver: Some(Solver::Sudoku(tally.method)),
        };
        Finding { effort, ..tallied(sudoku, &tally) }
    }

    fn plan_for(&self, entry: &Entry<'_>) -> Plan {
        let strategy = if self.has_strategy { self.plan.strategy } else { entry.kind.strategy };
        Plan { strategy, ..self.plan.clone() }
    }
}

fn judged(verdict: Verdict) -> Finding {
    match verdict {
        Verdict::Unique(grid) => Finding::solved(Solution::Grid(grid), Some(true)),
        Verdict::Multiple(grid) => Finding::solved(Solution::Grid(grid), Some(false)),
        Verdict::Solved(grid) => Finding::solved(Solution::Grid(grid), None),
        Verdict::Invalid(conflicts) => Finding::invalid(conflicts),
        Verdict::Stopped { why, solution: None } => Finding::stopped(why, None),
        Verdict::Stopped { why, solution: Some(grid) } => {
            let message =
                format!("{why} while looking for a second solution; --first gives the first");
            Finding {
                solution: Some(Solution::Grid(grid)),
                message: Some(message),
                ..Finding::stopped(why, None)
            }
        }
        Verdict::Unsolvable => Finding::new(Status::Unsolvable),
        other => Finding::because(Status::Error, format!("unexpected verdict: {other:?}")),
    }
}

fn tallied(sudoku: &Sudoku, tally: &Tally) -> Finding {
    match (tally.found == 0).then(|| sudoku.clash()).flatten() {
        Some(invalid) => Finding { count: Some((0, true)), ..invalid },
        None => Finding::counted(
            tally.found,
            tally.complete,
            tally.stopped.map(|why| Finding::stopped(why, None)),
        ),
    }
}

/// The finding for a line that a batch did not solve.
fn failed(sudoku: &Sudoku, verdict: LineVerdict) -> Option<Finding> {
    match verdict {
        LineVerdict::Unsolvable => Some(sudoku.clash().unwrap_or(Finding::new(Status::Unsolvable))),
        LineVerdict::Stopped(why @ (Stop::Cancelled | Stop::TimeLimit)) => {
            Some(Finding::stopped(why, None))
        }
        _ => None,
    }
}
