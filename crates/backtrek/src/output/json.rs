//! Results as JSON, an object on each line.

use serde_json::{Map, Value, json};
use sudoku::{Conflict, Grid, Method};

use crate::finding::{Effort, Finding, Solution, Solver};
use crate::input::Entry;
use crate::status::Status;

/// A JSON object that keeps its keys in the order they were set.
pub(crate) struct Object(Map<String, Value>);

impl Object {
    pub(crate) fn new() -> Self {
        Self(Map::new())
    }

    /// An object with the keys that say which puzzle it is about.
    pub(crate) fn about(entry: &Entry<'_>) -> Self {
        Self::new()
            .with("index", entry.index)
            .maybe("name", entry.name.clone())
            .with("kind", entry.kind.name)
    }

    pub(crate) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0.insert(key.to_owned(), value.into());
        self
    }

    pub(crate) fn maybe(self, key: &str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    pub(crate) fn with_finding(self, finding: &Finding) -> Self {
        let object = self.with("status", finding.status.word());
        let object = match &finding.solution {
            Some(Solution::Grid(grid)) => {
                object.with("solution", rows(grid)).with("unique", finding.unique)
            }
            Some(Solution::Path { cost, moves, .. }) => {
                object.with("cost", number(*cost)).with("path", moves.clone())
            }
            None => object,
        };
        let is_judged = matches!(finding.status, Status::Valid | Status::Invalid);
        object
            .maybe(
                "conflicts",
                is_judged.then(|| finding.conflicts.iter().map(conflict).collect::<Vec<_>>()),
            )
            .maybe("count", finding.count.map(|(count, _)| count))
            .maybe("complete", finding.count.map(|(_, complete)| complete))
            .maybe("message", finding.message.clone())
    }

    pub(crate) fn into_line(self) -> String {
        Value::from(self).to_string() + "\n"
    }
}

impl From<Object> for Value {
    fn from(object: Object) -> Self {
        Self::Object(object.0)
    }
}

pub(crate) fn rows(grid: &Grid) -> Value {
    grid.rows().map(Value::from).collect()
}

/// A cost without the noise of rounding in its last digits, and without `.0` if it is whole.
pub(crate) fn number(cost: f64) -> Value {
    let rounded: f64 =
        if cost.fract() == 0.0 { cost } else { format!("{cost:.11e}").parse().unwrap_or(cost) };
    if rounded.fract() == 0.0 && rounded.abs() < 1e18 {
        (rounded as i64).into()
    } else {
        rounded.into()
    }
}

pub(crate) fn stats(effort: &Effort) -> Object {
    let (method, simd) = match effort.solver {
        Some(Solver::Strategy(strategy)) => (Some(strategy.to_string()), None),
        Some(Solver::Sudoku(method @ Method::Vector(simd))) => {
            (Some(method.to_string()), Some(simd.name()))
        }
        Some(Solver::Sudoku(method)) => (Some(method.to_string()), None),
        None => (None, None),
    };
    Object::new()
        .with("expanded", effort.stats.expanded)
        .with("generated", effort.stats.generated)
        .with("max_frontier", effort.stats.max_frontier)
        .with("stored", effort.stats.stored)
        .with("memory", effort.stats.memory)
        .with("seconds", effort.time.as_secs_f64())
        .maybe("method", method)
        .maybe("simd", simd)
}

fn conflict(conflict: &Conflict) -> Value {
    let cells: Vec<_> = conflict.cells().iter().map(ToString::to_string).collect();
    match conflict {
        Conflict::Repeat { digit, .. } => {
            json!({"digit": digit, "house": conflict.group(), "cells": cells})
        }
        Conflict::Sum { sum, total, .. } => {
            json!({"sum": sum, "total": total, "house": conflict.group(), "cells": cells})
        }
        _ => json!({"house": conflict.group(), "cells": cells}),
    }
}
