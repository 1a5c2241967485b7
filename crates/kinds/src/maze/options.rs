//! The options for reading mazes.

use std::str::FromStr;

use classics::Cell;
use classics::maze::{Legend, Reader};
use plugin::{KindOption, Options};

/// A cell as an option names it.
struct CellName(Cell);

impl FromStr for CellName {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let help = "name a maze's cell by its row and column from 1, as in r5c9";
        Cell::from_name(name).map(Self).ok_or(help)
    }
}

pub(super) fn declared() -> [KindOption; 3] {
    let legend = "A maze's symbols, such as wall=%,floor=-,start=P,goal=.";
    [
        KindOption::new("start", "START", "The cell to start at, such as r1c1")
            .parsed_as::<CellName>(),
        KindOption::new("goal", "GOAL", "The cell to reach, such as r5c9").parsed_as::<CellName>(),
        KindOption::new("legend", "LEGEND", legend).parsed_as::<Legend>(),
    ]
}

/// The cell that `--start` or `--goal` names.
pub(super) fn cell(options: &Options, name: &str) -> Option<Cell> {
    options.parsed(name).map(|CellName(cell)| cell)
}

/// Applies the options to a reader. They override what it was given before.
pub(super) fn reader(mut reader: Reader, options: &Options) -> Reader {
    if let Some(legend) = options.parsed("legend") {
        reader = reader.legend(legend);
    }
    if let Some(start) = cell(options, "start") {
        reader = reader.start(start);
    }
    if let Some(goal) = cell(options, "goal") {
        reader = reader.goal(goal);
    }
    reader
}
