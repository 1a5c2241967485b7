//! What a task is to do, and what that gives.

use std::io::Write;

use search::{Stats, Strategy};
use trace::{Picture, Recording};

use crate::audit::Audit;
use crate::grade::Grade;
use crate::kind::Kind;
use crate::response::{Answer, Count, Exploration};
use crate::settings::Settings;
use crate::solver::SolutionSink;

/// What a task does with its search.
pub(crate) enum Action<'a> {
    Solve,
    SolveAll(SolutionSink<'a>),
    Count {
        limit: Option<u64>,
    },
    /// Tests whether the strategy can search this puzzle at all.
    Applies,
    Record {
        steps: usize,
    },
    Stream {
        steps: usize,
        out: &'a mut dyn Write,
    },
    Grade {
        order: &'a [&'a str],
    },
    Audit,
    Explore,
    Draw,
}

impl Action<'_> {
    /// The strategy to do it with.
    pub(crate) fn strategy(&self, kind: &Kind, settings: &Settings) -> Strategy {
        if settings.paths.is_some() {
            // The questions about paths have algorithms of their own, built on one of these two.
            let is_informed = settings.strategy.unwrap_or(kind.strategy).is_informed();
            return if is_informed { Strategy::AStar } else { Strategy::UniformCost };
        }
        let is_trace =
            matches!(self, Self::Record { .. } | Self::Stream { .. } | Self::Grade { .. });
        match settings.strategy {
            Some(strategy) => settings.tuned(strategy),
            None if is_trace => kind.strategy_to_trace(),
            None if kind.strategy.is_anytime() && !settings.conventions.suit(kind.strategy) => {
                Strategy::AStar
            }
            None => settings.tuned(kind.strategy),
        }
    }
}

/// What each [`Action`] gives.
pub(crate) enum Output {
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
