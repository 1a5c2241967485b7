//! The responses to solving, counting and checking.

use std::time::Duration;

use search::{Stats, Stop, Strategy};
use serde_json::Value;

use crate::grid::Grid;
use crate::show::{Drawings, Show};

/// The response to solving.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// How it came out.
    pub verdict: Verdict,
    /// A solution. A search that was stopped while it looked for a second may have one too.
    pub solution: Option<Solution>,
    /// Whether that is the only solution, if this was examined.
    pub unique: Option<bool>,
    /// From an anytime strategy: no solution is better than this.
    pub bound: Option<f64>,
    /// What it took.
    pub work: Work,
}

impl Answer {
    /// An answer with this solution.
    pub fn solved(solution: Solution, unique: Option<bool>) -> Self {
        Self {
            verdict: Verdict::Solved,
            solution: Some(solution),
            unique,
            bound: None,
            work: Work::default(),
        }
    }

    /// An answer without a solution.
    pub fn unsolved(verdict: Verdict) -> Self {
        Self { verdict, solution: None, unique: None, bound: None, work: Work::default() }
    }

    /// The cost of the solution, if that is a path.
    pub fn cost(&self) -> Option<f64> {
        self.solution.as_ref()?.cost()
    }
}

/// The response to counting solutions, and to listing them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// How it came out.
    pub verdict: Verdict,
    /// The solutions found.
    pub found: u128,
    /// Whether there are no others.
    pub complete: bool,
    /// What it took.
    pub work: Work,
}

impl Count {
    /// A count that is complete, or reached the number that was asked for, or else was `stopped`.
    pub fn new(found: u128, complete: bool, stopped: Option<Stop>) -> Self {
        let verdict = match stopped {
            Some(why) => Verdict::stopped(why),
            None if found == 0 && complete => Verdict::Unsolvable(None),
            None => Verdict::Solved,
        };
        Self { verdict, found, complete, work: Work::default() }
    }
}

/// The response to exploring.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exploration {
    /// The number of states that are 0, 1, 2 and so on moves from the start.
    pub layers: Vec<u64>,
    /// The limit that came before the last layer, if one did.
    pub stopped: Option<Stop>,
    /// What it took.
    pub work: Work,
}

/// The response to checking the givens against the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// The ways in which they break a rule. With none, the puzzle is valid.
    pub conflicts: Vec<Conflict>,
    /// The givens, if the puzzle is a grid.
    pub givens: Option<Grid>,
}

/// How a search for solutions came out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// There is a solution.
    Solved,
    /// There is none. If that was known without a search, this is the reason.
    Unsolvable(Option<String>),
    /// The givens break the rules in these ways.
    Invalid(Vec<Conflict>),
    /// The search gave up.
    Stopped {
        /// Which limit it met.
        why: Stop,
        /// That in a sentence, with what to try instead.
        message: String,
    },
}

impl Verdict {
    /// The verdict on a kind's own solver that gave up.
    pub fn stopped(why: Stop) -> Self {
        Self::stopped_under(None, why)
    }

    /// Why the search gave up, if it did.
    pub fn stop(&self) -> Option<Stop> {
        if let Self::Stopped { why, .. } = self { Some(*why) } else { None }
    }

    pub(crate) fn stopped_under(strategy: Option<Strategy>, why: Stop) -> Self {
        Self::Stopped { why, message: advice(strategy, why) }
    }
}

/// Why a search gave up, and what to try instead.
pub(crate) fn advice(strategy: Option<Strategy>, why: Stop) -> String {
    use Strategy::{AnytimeBeam, BranchAndBound, Dfs, IdaStar, Iddfs};
    let advice = match (why, strategy) {
        (Stop::MemoryLimit, Some(Dfs)) => {
            "; try --strategy iddfs, which needs far less, or raise --max-memory"
        }
        (Stop::MemoryLimit, None | Some(Iddfs | IdaStar | BranchAndBound | AnytimeBeam)) => {
            "; raise --max-memory"
        }
        (Stop::MemoryLimit, Some(_)) => {
            "; try --strategy dfs, iddfs or ida-star, which need far less, or raise --max-memory"
        }
        (Stop::BeamEmpty, _) => {
            ", so there may still be a solution; try a greater --width or another strategy"
        }
        (Stop::DepthLimit, _) => {
            ", so there may still be a solution; try a greater --depth-limit, with --visited path"
        }
        _ => "",
    };
    format!("{why}{advice}")
}

/// What solves a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Solution {
    /// The moves from the start to a goal.
    Route(Route),
    /// A filled grid.
    Grid(Grid),
}

impl Solution {
    /// The cost of a route.
    pub fn cost(&self) -> Option<f64> {
        match self {
            Self::Route(route) => Some(route.cost),
            Self::Grid(_) => None,
        }
    }
}

/// A path in words, as the puzzle's [`Show`](crate::Show) describes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// The sum of the moves' costs.
    pub cost: f64,
    /// The moves, or the states that they lead through.
    pub moves: Vec<String>,
    /// The moves on one line.
    pub summary: String,
    /// A drawing for the terminal, if [`Settings::drawings`](crate::Settings::drawings) asked for one.
    pub drawing: Option<String>,
}

impl Route {
    /// A route without a drawing.
    pub fn new(cost: f64, moves: Vec<String>, summary: String) -> Self {
        Self { cost, moves, summary, drawing: None }
    }

    /// The route through these states, as `show` describes it.
    pub fn of<S>(
        path: &[S],
        cost: f64,
        show: &(impl Show<S> + ?Sized),
        drawings: Drawings,
    ) -> Self {
        let drawing = drawings.draw(show, path);
        Self { drawing, ..Self::new(cost, show.moves(path), show.summary(path)) }
    }
}

/// One way in which the givens break a rule.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Conflict {
    /// In words, such as `8 twice in column 1 (r1c1, r4c1)`.
    pub message: String,
    /// The same facts as a JSON object.
    pub details: Value,
}

impl Conflict {
    /// A conflict whose JSON is just its message.
    pub fn new(message: impl ToString) -> Self {
        let message = message.to_string();
        Self { details: serde_json::json!({"message": message}), message }
    }

    /// Sets its JSON.
    #[must_use]
    pub fn details(self, details: Value) -> Self {
        Self { details, ..self }
    }
}

/// The method that gave a response, and what it took.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Work {
    /// Nodes and memory.
    pub stats: Stats,
    /// The time. It is measured for a kind's own solver too.
    pub time: Duration,
    /// The name of the strategy, or of the kind's own method.
    pub method: Option<String>,
    /// The name of the heuristic, if the strategy has one and the kind names it.
    pub heuristic: Option<String>,
    /// The instruction set, if the method chooses one.
    pub simd: Option<&'static str>,
}
