//! The Moving AI `.scen` format.

use std::sync::Arc;

use super::map::Map;
use super::problem::{Maze, check};
use crate::text::{NumberedLine, at_least_one, fields, is_blank, lines, number};
use crate::{Cell, Fault, ParseError};

const LAYOUT: &str = "after `version 1`, each line holds: bucket, map, width, height, start x, \
                      start y, goal x, goal y and the shortest length";

/// One line of a scenario file: a start and a goal on a map that is named, but not yet read.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    line: usize,
    bucket: usize,
    length: f64,
    /// These four keep their columns, for errors that are found only once the map is read.
    map_name: (usize, String),
    size: (usize, (usize, usize)),
    start: (usize, Cell),
    goal: (usize, Cell),
}

impl Scenario {
    /// Its line in the text, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The group of similarly long scenarios that it belongs to.
    pub fn bucket(&self) -> usize {
        self.bucket
    }

    /// The map as it is written, often with folders before it.
    pub fn map_name(&self) -> &str {
        &self.map_name.1
    }

    /// The map's name without any folders.
    pub fn map_file(&self) -> &str {
        self.map_name().rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The column at which the map's name stands, from 1.
    pub fn map_column(&self) -> usize {
        self.map_name.0
    }

    /// The shortest length, as the file gives it.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The scenario on its map.
    ///
    /// # Errors
    /// The map is of another size, or the start or the goal is outside it or in a wall. The place
    /// is one in the scenario's text.
    pub fn maze(&self, map: &Arc<Map>) -> Result<Maze, ParseError> {
        let (width, height) = (map.width(), map.height());
        if self.size.1 != (width, height) {
            return Err(Fault::OtherMap { width, height }.at(self.line, self.size.0));
        }
        for ((column, cell), role) in [(self.start, "start"), (self.goal, "goal")] {
            check(map, cell, role).map_err(|fault| fault.at(self.line, column))?;
        }
        Ok(Maze::unchecked(Arc::clone(map), self.start.1, vec![self.goal.1]))
    }
}

/// Reads each scenario of a file. The `version` line may be absent, but if it names another version
/// than 1, nothing after it is read.
pub fn parse_scenarios(text: &str) -> impl Iterator<Item = Result<Scenario, ParseError>> {
    let mut is_readable = true;
    let lines = lines(text).filter(|(_, line)| !is_blank(line));
    let scenarios = lines.filter_map(move |(line, text)| {
        match text.trim().strip_prefix("version").map(str::trim) {
            _ if !is_readable => None,
            None => Some(read((line, text))),
            Some("1" | "1.0") => None,
            Some(_) => {
                is_readable = false;
                Some(Err(expected("`version 1`").at(line, 1)))
            }
        }
    });
    at_least_one(scenarios, Err(expected("a scenario").at(1, 1)))
}

fn expected(what: &'static str) -> Fault {
    Fault::Expected { what, fix: LAYOUT }
}

fn read((line, text): NumberedLine) -> Result<Scenario, ParseError> {
    let split = |is_separator: fn(char) -> bool| {
        fields(text.trim_end(), is_separator).take(10).collect::<Vec<_>>()
    };
    let words = split(char::is_whitespace);
    // With tabs between the fields, a map's name may hold spaces.
    let nine = <[_; 9]>::try_from(&words[..]).or_else(|_| split(|c| c == '\t').try_into());
    let Ok([bucket, name, width, height, start_x, start_y, goal_x, goal_y, length]) = nine else {
        let column = words.get(9).map_or(text.chars().count() + 1, |word| word.0);
        return Err(expected("nine fields").at(line, column));
    };
    let whole = |(column, word): (usize, &str)| {
        number(word.trim()).ok_or(expected("a whole number from 0").at(line, column))
    };
    // No map reaches as far as `u16::MAX`, so a larger number stays outside.
    let coordinate = |field| whole(field).map(|n| u16::try_from(n).unwrap_or(u16::MAX));
    let decimal = length.1.trim().parse().ok().filter(|n: &f64| n.is_finite() && *n >= 0.0);
    Ok(Scenario {
        line,
        bucket: whole(bucket)?,
        map_name: (name.0, name.1.trim().to_owned()),
        size: (width.0, (whole(width)?, whole(height)?)),
        start: (start_x.0, Cell::new(coordinate(start_x)?, coordinate(start_y)?)),
        goal: (goal_x.0, Cell::new(coordinate(goal_x)?, coordinate(goal_y)?)),
        length: decimal.ok_or(expected("a length").at(line, length.0))?,
    })
}
