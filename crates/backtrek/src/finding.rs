//! What was found out about one puzzle, before it is put into any format.

use std::time::Duration;

use search::{Stats, Stop, Strategy};
use sudoku::{Conflict, Grid, Method};

use crate::status::Status;

pub(crate) struct Finding {
    pub(crate) status: Status,
    /// Why, for a puzzle that was not solved.
    pub(crate) message: Option<String>,
    pub(crate) stop: Option<Stop>,
    pub(crate) solution: Option<Solution>,
    pub(crate) unique: Option<bool>,
    pub(crate) conflicts: Vec<Conflict>,
    /// The solutions counted, and whether that is all of them.
    pub(crate) count: Option<(u64, bool)>,
    pub(crate) effort: Effort,
}

pub(crate) enum Solution {
    Grid(Grid),
    Path { cost: f64, moves: Vec<String>, summary: String, drawing: Option<String> },
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Effort {
    pub(crate) stats: Stats,
    pub(crate) time: Duration,
    pub(crate) solver: Option<Solver>,
}

#[derive(Clone, Copy)]
pub(crate) enum Solver {
    Strategy(Strategy),
    Sudoku(Method),
}

impl Finding {
    pub(crate) fn new(status: Status) -> Self {
        Self {
            status,
            message: None,
            stop: None,
            solution: None,
            unique: None,
            conflicts: Vec::new(),
            count: None,
            effort: Effort::default(),
        }
    }

    pub(crate) fn because(status: Status, message: impl ToString) -> Self {
        Self { message: Some(message.to_string()), ..Self::new(status) }
    }

    pub(crate) fn solved(solution: Solution, unique: Option<bool>) -> Self {
        Self { solution: Some(solution), unique, ..Self::new(Status::Solved) }
    }

    pub(crate) fn invalid(conflicts: Vec<Conflict>) -> Self {
        Self { conflicts, ..Self::new(Status::Invalid) }
    }

    /// A search that gave up, with a hint at what to try instead.
    pub(crate) fn stopped(why: Stop, strategy: Option<Strategy>) -> Self {
        use Strategy::{Dfs, IdaStar, Iddfs};
        let hint = match (why, strategy) {
            (Stop::MemoryLimit, Some(Dfs)) => {
                "; try --strategy iddfs, which needs far less, or raise --max-memory"
            }
            (Stop::MemoryLimit, None | Some(Iddfs | IdaStar)) => "; raise --max-memory",
            (Stop::MemoryLimit, Some(_)) => {
                "; try --strategy dfs, iddfs or ida-star, which need far less, or raise --max-memory"
            }
            (Stop::BeamEmpty, _) => {
                ", so there may still be a solution; try a greater --width or another strategy"
            }
            _ => "",
        };
        Self { stop: Some(why), ..Self::because(Status::Stopped, format!("{why}{hint}")) }
    }

    /// The result of counting, which is complete or reached its limit unless it was `stopped`.
    pub(crate) fn counted(found: u64, complete: bool, stopped: Option<Self>) -> Self {
        let status = if found == 0 && complete { Status::Unsolvable } else { Status::Solved };
        Self { count: Some((found, complete)), ..stopped.unwrap_or(Self::new(status)) }
    }

    pub(crate) fn was_interrupted(&self) -> bool {
        self.stop == Some(Stop::Cancelled)
    }
}
