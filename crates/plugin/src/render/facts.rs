//! The facts that a result's formats show, the same for every kind of response.

use std::borrow::Cow;

use search::Stop;

use super::printout::Severity;
use crate::dataset::{Fields, Row};
use crate::error::Error;
use crate::grid::{Grid, GridPuzzle};
use crate::rating::{Difficulty, Rating};
use crate::read::{self, Entry};
use crate::request::Response;
use crate::response::{Answer, Check, Conflict, Count, Solution, Verdict, Work};

/// The puzzle that a result is about.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) index: u64,
    pub(super) kind: &'static str,
    pub(super) name: Option<&'a str>,
    pub(super) grid: Option<&'a dyn GridPuzzle>,
    pub(super) fields: Option<Row<'a>>,
    /// What stands for `grid` if the puzzle was only skimmed.
    pub(super) lines: Option<BatchLines<'a>>,
}

/// A puzzle's line in a batch, before and after solving.
#[derive(Clone, Copy)]
pub(super) struct BatchLines<'a> {
    pub(super) puzzle: &'a [u8],
    pub(super) solution: &'a [u8],
}

impl<'a> Subject<'a> {
    pub(super) fn of(entry: &'a Entry) -> Self {
        let grid = entry.puzzle.as_ref().ok().and_then(|puzzle| puzzle.as_grid());
        Self { grid, ..Self::without_grid(entry) }
    }

    pub(super) fn without_grid<P>(entry: &'a Entry<P>) -> Self {
        let (name, fields) = (entry.name.as_deref(), entry.fields.as_ref().map(Fields::row));
        Self { index: entry.index, kind: entry.kind, name, grid: None, fields, lines: None }
    }

    pub(super) fn title(&self) -> String {
        read::title(self.name, self.index)
    }
}

/// What became of one puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Status {
    #[default]
    Solved,
    Valid,
    Multiple,
    Unrated,
    Unsolvable,
    Invalid,
    Stopped(Stop),
    Error,
}

impl Status {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Valid => "valid",
            Self::Multiple => "multiple",
            Self::Unrated => "unrated",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Stopped(_) => "stopped",
            Self::Error => "error",
        }
    }
}

/// Any response, or the error in its place, in the one shape that every format writes.
#[derive(Default)]
pub(super) struct Facts<'a> {
    pub(super) status: Status,
    pub(super) solution: Option<&'a Solution>,
    pub(super) unique: Option<bool>,
    pub(super) bound: Option<f64>,
    pub(super) conflicts: &'a [Conflict],
    /// The solutions counted, and whether that is all of them.
    pub(super) count: Option<(u128, bool)>,
    /// For a request to rate: the difficulty, if there is one.
    pub(super) rating: Option<Option<&'a Difficulty>>,
    /// Why it was not solved.
    pub(super) reason: Option<&'a str>,
    pub(super) error: Option<&'a Error>,
    pub(super) check: Option<&'a Check>,
    pub(super) work: Option<&'a Work>,
    /// What was not read, if that may be why there is no solution or several.
    pub(super) unread: &'a [String],
}

impl<'a> Facts<'a> {
    pub(super) fn of(result: &'a Result<Response, Error>) -> Self {
        match result {
            Ok(Response::Answer(answer)) => Self::of_answer(answer),
            Ok(Response::Count(count)) => Self::of_count(count),
            Ok(Response::Check(check)) => Self::of_check(check),
            Ok(Response::Rating(rating)) => Self::of_rating(rating),
            Err(error) => Self::of_error(error),
        }
    }

    pub(super) fn of_answer(answer: &'a Answer) -> Self {
        let Answer { verdict, solution, unique, bound, work } = answer;
        Self {
            solution: solution.as_ref(),
            unique: *unique,
            bound: *bound,
            work: Some(work),
            ..Self::of_verdict(verdict)
        }
    }

    pub(super) fn of_count(count: &'a Count) -> Self {
        let Count { verdict, found, complete, work } = count;
        Self { count: Some((*found, *complete)), work: Some(work), ..Self::of_verdict(verdict) }
    }

    pub(super) fn of_check(check: &'a Check) -> Self {
        let status = if check.conflicts.is_empty() { Status::Valid } else { Status::Invalid };
        Self { status, conflicts: &check.conflicts, check: Some(check), ..Self::default() }
    }

    fn of_rating(rating: &'a Rating) -> Self {
        let (status, reason) = match rating {
            Rating::Rated(difficulty) => {
                return Self { rating: Some(Some(difficulty)), ..Self::default() };
            }
            Rating::Unrated(reason) => (Status::Unrated, &**reason),
            Rating::Multiple => (Status::Multiple, "the puzzle has several solutions"),
            Rating::Unsolved(Verdict::Unsolvable(None)) => {
                (Status::Unsolvable, "the puzzle has no solution")
            }
            Rating::Unsolved(verdict) => {
                return Self { rating: Some(None), ..Self::of_verdict(verdict) };
            }
        };
        Self { status, reason: Some(reason), rating: Some(None), ..Self::default() }
    }

    pub(super) fn of_error(error: &'a Error) -> Self {
        Self { status: Status::Error, error: Some(error), ..Self::default() }
    }

    fn of_verdict(verdict: &'a Verdict) -> Self {
        let (status, reason, conflicts) = match verdict {
            Verdict::Solved => (Status::Solved, None, &[][..]),
            Verdict::Unsolvable(reason) => (Status::Unsolvable, reason.as_deref(), &[][..]),
            Verdict::Invalid(conflicts) => (Status::Invalid, None, &conflicts[..]),
            Verdict::Stopped { why, message } => (Status::Stopped(*why), Some(&**message), &[][..]),
        };
        Self { status, reason, conflicts, ..Self::default() }
    }

    pub(super) fn severity(&self) -> Severity {
        match self.status {
            Status::Solved | Status::Valid => Severity::Success,
            // A count of 0 is an answer like any other.
            Status::Unsolvable if self.count.is_some() => Severity::Success,
            Status::Multiple | Status::Unrated | Status::Unsolvable | Status::Invalid => {
                Severity::Negative
            }
            Status::Stopped(Stop::Cancelled) => Severity::Cancelled,
            Status::Stopped(_) => Severity::Stopped,
            Status::Error => Severity::Error,
        }
    }

    /// Whether it shows that the puzzle has no solution or several.
    pub(super) fn lacks_unique_solution(&self) -> bool {
        matches!(self.status, Status::Unsolvable | Status::Invalid | Status::Multiple)
            || self.unique == Some(false)
            || self.count.is_some_and(|(count, _)| count > 1)
    }

    pub(super) fn givens(&self) -> Option<&'a Grid> {
        self.check?.givens.as_ref()
    }

    /// The reason or the error.
    pub(super) fn message(&self) -> Option<Cow<'a, str>> {
        match self.error {
            Some(error) => Some(error.to_string().into()),
            None if self.rating.is_some() && !self.conflicts.is_empty() => {
                Some(self.reasons().into())
            }
            None => self.reason.map(Cow::from),
        }
    }

    /// The conflicts and the reason, in one sentence.
    pub(super) fn reasons(&self) -> String {
        let conflicts = self.conflicts.iter().map(|conflict| conflict.message.as_str());
        conflicts.chain(self.reason).collect::<Vec<_>>().join("; ")
    }

    /// The work. A search that failed has done none, but still names its strategy.
    pub(super) fn work(&self) -> Cow<'a, Work> {
        match (self.work, self.error) {
            (Some(work), _) => Cow::Borrowed(work),
            (None, Some(Error::Search { strategy, .. })) => {
                Cow::Owned(Work { method: Some(strategy.to_string()), ..Work::default() })
            }
            (None, _) => Cow::Owned(Work::default()),
        }
    }
}
