//! Sliding tiles.

mod generator;
mod recognise;
mod view;
mod yaml;

use classics::tiles::{self, AnyTiles, BoardError, Choice, Goal, Heuristic, Reading, Tables, Word};
use plugin::{
    Document, Done, Error, Fit, Generator, GeneratorSettings, InputError, Kind, KindOption, Puzzle,
    Task, Text,
};
use view::TilesView;

use crate::classic::{heuristic, located};
use crate::exercises::Exercises;

/// The pattern databases, which are built once for each goal.
static TABLES: Tables = Tables::new();

/// A board of sliding tiles, with its goal.
#[derive(Clone, Debug)]
pub struct Tiles {
    puzzle: tiles::Puzzle,
    is_goal_assumed: bool,
    /// What the reader assumed about the board.
    choice: Option<Choice>,
    /// Whether the input has just two boards, so that the second may be meant as the goal.
    is_one_of_two: bool,
}

impl Tiles {
    /// The puzzle itself.
    pub fn tiles(&self) -> &tiles::Puzzle {
        &self.puzzle
    }

    fn new(puzzle: tiles::Puzzle, has_goal: bool, choice: Option<Choice>) -> Self {
        Self { puzzle, is_goal_assumed: !has_goal, choice, is_one_of_two: false }
    }

    /// The same board with the goal of `--goal`, if that is given.
    fn with_goal(self, goal: Option<&Goal>) -> Result<Self, InputError> {
        let Some(goal) = goal else { return Ok(self) };
        let mismatch =
            |error: BoardError| InputError::new(format!("--goal: {error}")).help(error.fix());
        let puzzle = goal.puzzle(self.puzzle.board().clone()).map_err(mismatch)?;
        Ok(Self { puzzle, is_goal_assumed: false, ..self })
    }

    /// Why there is no solution, and which usual goals would have one.
    fn why_unsolvable(&self) -> String {
        let mut reason =
            "no moves can bring the tiles into the goal's order, as their parity shows".to_owned();
        if self.is_goal_assumed {
            reason += "; the assumed goal is blank-last";
        }
        let can_reach = |goal: &&Goal| {
            goal.puzzle(self.puzzle.board().clone()).is_ok_and(|puzzle| puzzle.is_solvable())
        };
        let others: Vec<_> = Goal::USUAL.iter().filter(can_reach).filter_map(Goal::name).collect();
        if !others.is_empty() {
            reason += &format!("; --goal {} can be reached", others.join(" or "));
        }
        reason
    }

    fn search_in<W: Word>(&self, tiles: tiles::Tiles<W>, task: Task) -> Done {
        let tiles = &if task.is_exploring() { tiles.numbered() } else { tiles };
        let view = TilesView { tiles, is_goal_assumed: self.is_goal_assumed };
        task.search_shared(tiles, tiles.start(), &view)
    }
}

impl Puzzle for Tiles {
    fn kind() -> Kind {
        let goal = "A board, blank-last (the default), blank-first or snail";
        Kind::new("tiles", "sliding tiles, up to 5×5, in the fewest moves")
            .has_many_paths()
            .extensions(&["tiles"])
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(tiles::STRATEGY)
            .options([KindOption::new("goal", "X", goal).parsed_as::<Goal>()])
            .generator_options(generator::options())
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let (board, choice) = yaml::board(document)?;
        let tiles = match yaml::goal(document)? {
            Some(goal) => {
                let mismatch =
                    |error: BoardError| document.error(&["goal"], &error).help(error.fix());
                Self::new(goal.puzzle(board).map_err(mismatch)?, true, choice)
            }
            None => Self::new(tiles::Puzzle::new(board), false, choice),
        };
        tiles.with_goal(document.options().parsed("goal").as_ref())
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        let goal = text.options().parsed("goal");
        let readings = tiles::read(text.as_str());
        let is_one_of_two = matches!(readings[..], [Ok(_), Ok(_)]);
        let puzzles = readings.into_iter().map(|read| {
            let Reading { puzzle, has_goal, choice, .. } =
                read.map_err(|error| located(text, &error))?;
            Self { is_one_of_two, ..Self::new(puzzle, has_goal, choice) }.with_goal(goal.as_ref())
        });
        puzzles.collect()
    }

    fn recognises(start: &Text) -> Fit {
        recognise::fit(start.as_str())
    }

    fn notes(&self) -> Vec<String> {
        let other = if self.is_one_of_two {
            "write `goal` above the second board if that is the goal"
        } else {
            "--goal gives another"
        };
        let goal =
            self.is_goal_assumed.then(|| format!("the goal is taken as blank-last; {other}"));
        let choices: Vec<_> = self.choice.iter().map(Choice::to_string).chain(goal).collect();
        if choices.is_empty() { Vec::new() } else { vec![choices.join("; ")] }
    }

    fn search(&self, mut task: Task) -> Done {
        if !self.puzzle.is_solvable() {
            task = task.unsolvable(&self.why_unsolvable());
        }
        // Building the pattern databases takes longer than many searches, so it is avoided if possible.
        let chosen = if !task.uses_heuristic() {
            Heuristic::Zero
        } else if task.may_choose_heuristic() {
            self.puzzle.quickest_heuristic(&TABLES)
        } else {
            heuristic(&task).unwrap_or(Heuristic::Pattern)
        };
        let task = task.name_heuristic(chosen.name());
        match self.puzzle.problem(chosen, &TABLES) {
            AnyTiles::Small(problem) => self.search_in(problem, task),
            AnyTiles::Wide(problem) => self.search_in(problem, task),
        }
    }

    fn generator(settings: &GeneratorSettings) -> Result<Box<dyn Generator>, Error> {
        Ok(Exercises::boxed(generator::TilesProposer::new(settings)?, settings))
    }
}
