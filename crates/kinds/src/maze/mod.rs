//! Mazes: plain text, and Moving AI maps and scenarios.

mod generator;
mod moving_ai;
mod options;
mod recognise;
mod solver;
mod view;
mod yaml;

use classics::maze::{self, Heuristic};
use plugin::{
    Answer, Document, Done, Error, Fit, Generator, GeneratorSettings, InputError, Kind, Puzzle,
    Settings, Solver, Task, Text,
};
use view::MazeView;

use crate::classic::{heuristic, located};
use crate::exercises::Exercises;

/// A maze, or one scenario on a Moving AI map.
#[derive(Clone, Debug)]
pub struct Maze(maze::Maze);

impl Maze {
    /// The maze itself.
    pub fn maze(&self) -> &maze::Maze {
        &self.0
    }
}

impl Solver for Maze {
    fn solve(&self, settings: &Settings) -> Answer {
        solver::solve(&self.0, settings)
    }
}

impl Puzzle for Maze {
    fn kind() -> Kind {
        Kind::new("maze", "the shortest way through a maze, or across a Moving AI map")
            .has_many_paths()
            .extensions(&["maze", "map", "scen", "lay"])
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(maze::STRATEGY)
            .options(options::declared())
            .generator_options(generator::options())
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        yaml::read(document).map(Self)
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        let mazes = if moving_ai::is_scenario(text) {
            moving_ai::read_scenarios(text)
        } else if moving_ai::is_map(text) {
            vec![moving_ai::read_map(text)]
        } else {
            let mazes = options::reader(maze::Reader::new(), text.options()).read(text.as_str());
            let mut read = Vec::new();
            for maze in mazes {
                if text.cancel().is_cancelled() {
                    return vec![Err(InputError::new("reading was cancelled"))];
                }
                read.push(maze.map_err(|error| located(text, &error)));
            }
            read
        };
        mazes.into_iter().map(|maze| maze.map(Self)).collect()
    }

    fn recognises(start: &Text) -> Fit {
        recognise::fit(start)
    }

    fn notes(&self) -> Vec<String> {
        self.0.note().into_iter().map(String::from).collect()
    }

    fn name(&self) -> Option<String> {
        self.0.name().map(String::from)
    }

    fn solver(&self) -> Option<&dyn Solver> {
        self.0.jump_points().is_some().then_some(self)
    }

    fn search(&self, mut task: Task) -> Done {
        let mut problem = self.0.clone();
        if let Some(heuristic) = heuristic(&task) {
            problem = problem.with_heuristic(heuristic);
            // A diagonal step is shorter than the two straight ones that it replaces.
            if heuristic == Heuristic::Manhattan && self.0.map().has_diagonals() {
                task = task.inadmissible();
            }
        }
        let task = task.name_heuristic(problem.chosen_heuristic().name());
        task.search_shared(problem, self.0.start(), &MazeView(&self.0))
    }

    fn generator(settings: &GeneratorSettings) -> Result<Box<dyn Generator>, Error> {
        Ok(Exercises::boxed(generator::MazeProposer::new(settings)?, settings))
    }
}
