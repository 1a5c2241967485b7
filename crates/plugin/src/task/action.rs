//! What a task is to do, and what that gives.

use std::io::Write;

use search::Stats;
use trace::{Picture, Recording};

use crate::audit::Audit;
use crate::grade::Grade;
use crate::response::{Answer, Count, Exploration};
use crate::solver::SolutionSink;

/// What a task does with its search.
pub(crate) enum Action<'a> {
    Solve,
    SolveAll(SolutionSink<'a>),
    Count { limit: Option<u64> },
    Applies,
    Record { steps: usize },
    Stream { steps: usize, out: &'a mut dyn Write },
    Grade { order: &'a [&'a str] },
    Audit,
    Explore,
    Draw,
}

/// What each [`Action`] gives.
pub(crate) enum Product {
    Answer(Answer),
    Count(Count),
    Applies(bool),
    Recording(Box<Recording>),
    Streamed(Stats),
    Grade(Grade),
    Audit(Box<Audit>),
    Exploration(Exploration),
    Picture(Option<Picture>),
}
