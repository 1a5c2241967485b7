//! What the stream of puzzles is made of.

use std::any::Any;

use super::suggestion;
use crate::finding::Finding;
use crate::kinds::Sudoku;
use crate::plugin::Reading;
use crate::status::Status;
use crate::task::{Job, Plan};
use crate::{Kind, Task};

pub(crate) enum Item<'p> {
    Entry(Entry<'p>),
    Lines(PlainLines),
    /// The input has nothing more for now, or has had nothing for a while.
    Wait {
        is_long: bool,
    },
    /// An input could not be read to its end; the next entry says why.
    Unreadable,
}

/// A puzzle, or the error in its place.
pub(crate) struct Entry<'p> {
    /// Its place among all the puzzles, from 1.
    pub(crate) index: u64,
    pub(crate) kind: &'p Kind,
    pub(crate) name: Option<String>,
    pub(crate) puzzle: Reading,
    /// Its share of the input, for the progress bar.
    pub(crate) bytes: u64,
}

/// Classic sudokus as they were read, each with its line feed.
pub(crate) struct PlainLines {
    pub(crate) first_index: u64,
    pub(crate) lines: Vec<[u8; 82]>,
    pub(crate) bytes: u64,
}

impl Entry<'_> {
    pub(crate) fn sudoku(&self) -> Option<&Sudoku> {
        let puzzle: &dyn Any = &**self.puzzle.as_ref().ok()?;
        puzzle.downcast_ref()
    }

    /// What to call it in a message or a heading.
    pub(crate) fn title(&self) -> String {
        self.name.as_deref().map_or_else(|| format!("puzzle {}", self.index), super::printable)
    }

    /// Does a job with one of the general strategies.
    pub(crate) fn search<'a>(&self, plan: &'a Plan, job: Job<'a>) -> Finding {
        let known: Vec<_> = self.kind.heuristics.iter().map(|&(name, _)| name).collect();
        match (&self.puzzle, plan.heuristic.as_deref()) {
            (Err(error), _) => Finding::because(Status::Error, error),
            (_, Some(heuristic)) if !known.contains(&heuristic) => {
                let hint = if known.is_empty() {
                    "it has just one".to_owned()
                } else {
                    suggestion(heuristic, &known)
                };
                Finding::because(
                    Status::Error,
                    format!("{} has no heuristic `{heuristic}`; {hint}", self.kind.name),
                )
            }
            (Ok(puzzle), _) => puzzle.search(Task::new(plan, job)).0,
        }
    }
}
