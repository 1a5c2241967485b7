//! Small mazes in which the straight way is blocked.

use classics::maze::Reader;
use plugin::{AnyPuzzle, Error, Exercise, GeneratorSettings, KindOption, Settings};
use search::Strategy;
use serde_json::{Value, json};

use super::Maze;
use crate::exercises::{Proposer, Random, size, strategies_or};

const WALL_PERCENT: usize = 28;

pub(super) fn options() -> [KindOption; 1] {
    [KindOption::new(
        "size",
        "N",
        "The cells along a side, or WIDTHxHEIGHT, from 3 to 100 [default: 6x5]",
    )]
}

pub(super) struct MazeProposer {
    width: usize,
    height: usize,
    strategies: Vec<Strategy>,
}

impl MazeProposer {
    pub(super) fn new(settings: &GeneratorSettings) -> Result<Self, Error> {
        let (width, height) = size(settings, (6, 5), 3..=100)?;
        let strategies = strategies_or(
            settings,
            &[Strategy::Dfs, Strategy::Bfs, Strategy::BestFirst, Strategy::AStar],
        );
        Ok(Self { width, height, strategies })
    }
}

impl Proposer for MazeProposer {
    const KIND: &str = "maze";

    fn attempts(&self) -> usize {
        10_000
    }

    fn propose(&self, random: &mut Random, _: usize) -> Result<Option<Value>, Error> {
        let Self { width, height, .. } = *self;
        let mut cell = || if random.within(1..=100) <= WALL_PERCENT { '#' } else { '.' };
        let mut rows =
            Vec::from_iter((0..height).map(|_| Vec::from_iter((0..width).map(|_| cell()))));
        // The start is in the left third, and the goal in the right one.
        let [(x0, y0), (x1, y1)] =
            [(); 2].map(|()| (random.within(0..=(width - 1) / 3), random.within(0..=height - 1)));
        let x1 = width - 1 - x1;
        (rows[y0][x0], rows[y1][x1]) = ('S', 'G');
        let text = String::from_iter(rows.iter().flat_map(|row| row.iter().chain(&['\n'])));
        let Some(Ok(maze)) = Reader::new().read(&text).next() else { return Ok(None) };
        let is_read_whole =
            maze.note().is_none() && (maze.map().width(), maze.map().height()) == (width, height);
        let cost = AnyPuzzle::from(Maze(maze)).solve(&Settings::default())?.cost();
        let has_detour = cost.is_some_and(|cost| cost > (x1 - x0 + y0.abs_diff(y1)) as f64);
        Ok((is_read_whole && has_detour).then(|| json!({"grid": text})))
    }

    fn failure(&self) -> String {
        "no maze of this size was found that needs a detour; choose another --size".into()
    }

    fn exercise(&self) -> Exercise {
        let instructions = "Find a way from S to G. A cell is named (x, y), from (0, 0) at the top left. Its \
            children are given in the order up, right, down, left, and each move costs 1. The heuristic h \
            is the Manhattan distance to G.";
        Exercise::new(instructions, self.strategies.clone())
    }
}
