//! One puzzle's result, in the formats of `solve`, `check` and `count`.

use sudoku::{Grid, Method};

use super::json::{self, Object};
use super::table::{bytes, seconds};
use super::{Chunk, Message};
use crate::cli::Format;
use crate::finding::{Effort, Finding, Solution, Solver};
use crate::input::{Entry, printable};
use crate::kinds::Sudoku;
use crate::status::{Exit, Status};

/// Unless it is asked for, a drawing is left out if it has more lines or columns than this.
const LARGEST_DRAWING: usize = 100;

/// How results are written.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// `None` for the shape that the puzzle came in.
    pub(crate) format: Option<Format>,
    pub(crate) stats: bool,
    pub(crate) colour: bool,
    /// Whether the result is of `check`, and so about the givens.
    pub(crate) shows_givens: bool,
}

impl Layout {
    pub(crate) fn wants_drawing(self) -> bool {
        matches!(self.format, None | Some(Format::Grid))
    }

    /// Adds a result to `chunk`. If it takes several lines, it is set apart from what it `follows`.
    pub(crate) fn write(
        self,
        entry: &Entry<'_>,
        finding: &Finding,
        follows: bool,
        chunk: &mut Chunk,
    ) {
        let is_count = finding.count.is_some() && finding.status == Status::Unsolvable;
        chunk.exit = chunk.exit.max(if is_count { Exit::Success } else { finding.status.exit() });
        let reason = || format!("{}: {}", entry.title(), reasons(finding).join("; "));
        match &entry.puzzle {
            Err(error) => chunk.messages.push(Message::Input(error.clone())),
            Ok(_) if finding.status == Status::Error => {
                chunk.messages.push(Message::Error(reason()))
            }
            Ok(_) if finding.status == Status::Stopped && self.format != Some(Format::Json) => {
                chunk.messages.push(Message::Note(reason()))
            }
            Ok(_) => {}
        }
        if self.format == Some(Format::Json) {
            let givens = entry
                .sudoku()
                .filter(|_| self.shows_givens)
                .map(|sudoku| json::rows(sudoku.puzzle.givens()));
            let object = Object::about(entry).with_finding(finding).maybe("givens", givens);
            let stats = self.stats.then(|| json::stats(&finding.effort));
            return chunk.text.extend(object.maybe("stats", stats).into_line().bytes());
        }

        let is_line = self.format == Some(Format::Line)
            || self.format.is_none() && entry.sudoku().is_some_and(Sudoku::came_as_line);
        let mut text = match (&finding.solution, finding.count, entry.sudoku()) {
            (_, Some((count, complete)), _) => {
                format!("{}{count}\n", if complete { "" } else { "at least " })
            }
            (Some(Solution::Grid(grid)), _, Some(sudoku)) if finding.status == Status::Solved => {
                let has_others = finding.unique == Some(false);
                if has_others && !is_line && self.format.is_none() {
                    chunk.messages.push(Message::Note(format!(
                        "{} has multiple solutions; this is one of them",
                        entry.title()
                    )));
                }
                self.grid(entry, sudoku, grid, is_line, has_others)
            }
            (Some(Solution::Path { cost, summary, drawing, .. }), ..) => {
                self.path(entry, *cost, summary, drawing.as_deref())
            }
            (.., Some(sudoku)) if self.format == Some(Format::Grid) => {
                self.drawn(entry, sudoku, sudoku.puzzle.givens()) + &verdict(finding)
            }
            _ if is_line && !self.shows_givens || self.format == Some(Format::Line) => {
                if finding.status == Status::Invalid {
                    chunk.messages.push(Message::Note(reason()));
                }
                format!("{}\n", finding.status.word())
            }
            _ => verdict(finding),
        };
        let is_block = text.trim_end().contains('\n');
        if self.stats && entry.puzzle.is_ok() {
            text.pop();
            text += &format!(
                "{}# {}\n",
                if self.format == Some(Format::Line) { '\t' } else { '\n' },
                statistics(&finding.effort)
            );
        }
        if follows && is_block {
            chunk.text.push(b'\n');
        }
        chunk.text.extend(text.bytes());
    }

    fn grid(
        self,
        entry: &Entry<'_>,
        sudoku: &Sudoku,
        grid: &Grid,
        is_line: bool,
        has_others: bool,
    ) -> String {
        let text = match self.format {
            Some(Format::Line) => sudoku.style.alphabet().line(grid) + "\n",
            Some(_) => self.drawn(entry, sudoku, grid),
            None => sudoku.style.write(grid),
        };
        match (has_others, is_line, self.format) {
            (true, true, _) => format!("{}\tmultiple\n", text.trim_end()),
            (true, false, Some(_)) => text + "one of multiple solutions\n",
            _ => text,
        }
    }

    fn drawn(self, entry: &Entry<'_>, sudoku: &Sudoku, grid: &Grid) -> String {
        heading(entry)
            + &sudoku::text::draw(&sudoku.puzzle, grid, sudoku.style.alphabet(), self.colour)
    }

    fn path(self, entry: &Entry<'_>, cost: f64, summary: &str, drawing: Option<&str>) -> String {
        let (cost, summary) = (json::number(cost), printable(summary));
        if self.format == Some(Format::Line) {
            return format!("{cost}\t{summary}\n");
        }
        let is_small = |drawing: &&str| {
            drawing
                .lines()
                .enumerate()
                .all(|(row, line)| row.max(line.chars().count()) <= LARGEST_DRAWING)
        };
        let drawing = drawing
            .filter(|drawing| self.format.is_some() || is_small(drawing))
            .unwrap_or_default();
        let drawing: String = drawing.lines().map(|line| printable(line) + "\n").collect();
        format!(
            "{}{drawing}cost {cost}{}{summary}\n",
            heading(entry),
            if summary.is_empty() { "" } else { ": " }
        )
    }
}

fn heading(entry: &Entry<'_>) -> String {
    entry.name.as_ref().map(|_| entry.title() + "\n").unwrap_or_default()
}

fn reasons(finding: &Finding) -> Vec<String> {
    finding.conflicts.iter().map(ToString::to_string).chain(finding.message.clone()).collect()
}

/// The status word, with the reasons that are not reported on standard error.
fn verdict(finding: &Finding) -> String {
    match (finding.status, reasons(finding)) {
        (Status::Invalid | Status::Unsolvable, reasons) if !reasons.is_empty() => {
            format!("{}: {}\n", finding.status.word(), reasons.join("; "))
        }
        (status, _) => format!("{}\n", status.word()),
    }
}

pub(crate) fn statistics(effort: &Effort) -> String {
    let method = match effort.solver {
        Some(Solver::Strategy(strategy)) => format!("{strategy}: "),
        Some(Solver::Sudoku(method @ Method::Vector(simd))) => format!("{method} ({simd}): "),
        Some(Solver::Sudoku(method)) => format!("{method}: "),
        None => String::new(),
    };
    let stats = effort.stats;
    format!(
        "{method}expanded {}, generated {}, largest frontier {}, stored {}, memory {}, time {}",
        stats.expanded,
        stats.generated,
        stats.max_frontier,
        stats.stored,
        bytes(stats.memory),
        seconds(effort.time),
    )
}
