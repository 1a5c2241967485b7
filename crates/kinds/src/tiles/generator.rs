//! Boards at a chosen number of moves from the goal.

use classics::tiles::{self, Board};
use plugin::{AnyPuzzle, Error, Exercise, GeneratorSettings, KindOption, Settings};
use search::Strategy;
use serde_json::{Value, json};

use super::Tiles;
use crate::exercises::{Proposer, Random, size, strategies_or};

/// The boards of a random walk are solved to learn their distance. Beyond this, that is too slow.
const MAX_MOVES: usize = 30;
/// A walk is given up when it is this many times as long as the wanted distance.
const LONGEST_WALK: usize = 4;

pub(super) fn options() -> [KindOption; 2] {
    [
        KindOption::new(
            "size",
            "N",
            "The cells along a side, or WIDTHxHEIGHT, from 2 to 5 [default: 3]",
        ),
        KindOption::new(
            "moves",
            "N",
            "The fewest moves that solve the tiles, up to 30 [default: 5]",
        )
        .parsed_as::<usize>(),
    ]
}

pub(super) struct TilesProposer {
    width: usize,
    height: usize,
    moves: usize,
    strategies: Vec<Strategy>,
}

impl TilesProposer {
    pub(super) fn new(settings: &GeneratorSettings) -> Result<Self, Error> {
        let (width, height) = size(settings, (3, 3), 2..=5)?;
        let moves = settings.options.parsed("moves").unwrap_or(5);
        if !(1..=MAX_MOVES).contains(&moves) {
            return Err(Error::Refused(format!(
                "--moves cannot be {moves}: expected 1 to {MAX_MOVES}"
            )));
        }
        Ok(Self { width, height, moves, strategies: strategies_or(settings, &[Strategy::AStar]) })
    }

    fn goal(&self) -> Vec<usize> {
        (1..self.width * self.height).chain([0]).collect()
    }

    fn rows<'a>(&self, tiles: &'a [usize]) -> Vec<&'a [usize]> {
        tiles.chunks(self.width).collect()
    }

    fn board(&self, tiles: &[usize]) -> Board {
        Board::from_rows(&self.rows(tiles)).expect("these are the tiles of the goal")
    }

    fn neighbours(&self, cell: usize) -> Vec<usize> {
        let place = |cell: usize| (cell % self.width, cell / self.width);
        let is_beside = |&other: &usize| {
            place(other).0.abs_diff(place(cell).0) + place(other).1.abs_diff(place(cell).1) == 1
        };
        (0..self.width * self.height).filter(is_beside).collect()
    }
}

impl Proposer for TilesProposer {
    const KIND: &str = "tiles";

    fn attempts(&self) -> usize {
        200
    }

    /// Walks away from the goal until the board is far enough. A move changes the distance by 1, so
    /// the walk cannot skip the wanted one.
    fn propose(&self, random: &mut Random, _: usize) -> Result<Option<Value>, Error> {
        let (mut tiles, mut settings) = (self.goal(), Settings::default());
        settings.heuristic = Some(tiles::Heuristic::LinearConflict.name().into());
        let (mut blank, mut before) = (tiles.len() - 1, None);
        for walked in 1..=LONGEST_WALK * self.moves {
            let mut choices = self.neighbours(blank);
            choices.retain(|&cell| Some(cell) != before);
            let next = choices[random.within(0..=choices.len() - 1)];
            tiles.swap(blank, next);
            (blank, before) = (next, Some(blank));
            let puzzle =
                AnyPuzzle::from(Tiles::new(tiles::Puzzle::new(self.board(&tiles)), true, None));
            if walked >= self.moves && puzzle.solve(&settings)?.cost() == Some(self.moves as f64) {
                return Ok(Some(json!({"board": self.rows(&tiles), "goal": "blank-last"})));
            }
        }
        Ok(None)
    }

    fn failure(&self) -> String {
        format!(
            "no {}×{} board was found that needs {} moves; choose fewer --moves",
            self.width, self.height, self.moves
        )
    }

    fn exercise(&self) -> Exercise {
        let instructions = format!(
            "Slide the tiles to {}, where / ends a row and _ is the blank. A board's children are given in \
             the order in which the blank moves up, down, left, right, and each move costs 1. The \
             heuristic h is the sum of the tiles' Manhattan distances.",
            self.board(&self.goal()).label()
        );
        let mut exercise = Exercise::new(instructions, self.strategies.clone());
        exercise.heuristic = Some(tiles::Heuristic::Manhattan.name());
        exercise
    }
}
