//! Mazes: plain text, and Moving AI maps and scenarios.

use std::collections::HashMap;
use std::sync::Arc;

use classics::Cell;
use classics::maze::{self, Heuristic, Map, Scenario, Terrain};
use trace::{Ink, Picture, Shape, View};

use super::{caption, heuristic, located, outline, square};
use crate::{Done, InputError, Kind, Puzzle, Show, Task, Text};

pub(crate) struct Maze(maze::Maze);

impl Puzzle for Maze {
    fn kind() -> Kind {
        Kind::new("maze", "the shortest way through a maze, or across a Moving AI map")
            .extensions(&["maze", "map", "scen"])
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(maze::STRATEGY)
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        let first_line = text.as_str().trim_start().lines().next().unwrap_or_default();
        if first_line.starts_with("version") || first_line.contains(".map") {
            let mut maps = HashMap::new();
            let read = |scenario: Result<_, _>| {
                from_scenario(text, &scenario.map_err(|error| located(text, &error))?, &mut maps)
            };
            maze::parse_scenarios(text.as_str()).map(read).collect()
        } else if first_line.starts_with("type ") {
            let error = maze::parse_map(text.as_str()).map_or_else(
                |error| located(text, &error),
                |_| {
                    text.error(1, 1, "a Moving AI map has no start and no goal")
                        .help("give its scenario file, which ends in .scen")
                },
            );
            vec![Err(error)]
        } else {
            maze::parse(text.as_str())
                .map(|read| read.map(Self).map_err(|error| located(text, &error)))
                .collect()
        }
    }

    fn name(&self) -> Option<String> {
        self.0.name().map(String::from)
    }

    fn search(&self, task: Task) -> Done {
        let problem = heuristic(&task).into_iter().fold(self.0.clone(), maze::Maze::with_heuristic);
        task.search(problem, self.0.start(), self)
    }
}

/// Each map is read once, from beside the scenario file.
fn from_scenario(
    text: &Text,
    scenario: &Scenario,
    maps: &mut HashMap<String, Result<Arc<Map>, InputError>>,
) -> Result<Maze, InputError> {
    let map = maps.entry(scenario.map_name().to_owned()).or_insert_with(|| {
        let file = text.read_beside(scenario.map_file()).map_err(|error| {
            let message = format!("the map cannot be read: {error}");
            text.error(scenario.line(), scenario.map_column(), message)
                .help("put the map beside the scenario file")
        })?;
        maze::parse_map(file.as_str()).map(Arc::new).map_err(|error| located(&file, &error))
    });
    scenario.maze(&map.clone()?).map(Maze).map_err(|error| located(text, &error))
}

impl View<Cell> for Maze {
    fn label(&self, state: &Cell, _: Option<&Cell>) -> String {
        self.0.label(state)
    }

    fn picture(&self) -> Option<Picture> {
        let map = self.0.map();
        let mut backdrop = vec![outline(map.width(), map.height())];
        for (y, row) in map.rows().enumerate() {
            // One shape for each run of cells keeps a large map small.
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let ink = if run[0].is_passable() { Ink::Shade } else { Ink::Wall };
                backdrop.extend(
                    (run[0] != Terrain::Floor)
                        .then(|| Shape::rect(x as f64, y as f64, run.len() as f64, 1.0, ink)),
                );
                x += run.len();
            }
        }
        let size = (map.width().max(map.height()) as f64 / 30.0).max(0.8);
        let ends = self.0.goals().iter().map(|&goal| (goal, "G")).chain([(self.0.start(), "S")]);
        backdrop.extend(
            ends.map(|(cell, letter)| caption(cell.x(), cell.y(), size, letter, Ink::Strong)),
        );
        Some(Picture::new(map.width() as f64, map.height() as f64, backdrop))
    }

    fn place(&self, state: &Cell) -> Option<Shape> {
        Some(square(state.x(), state.y(), 0.0, Ink::Shade))
    }
}

impl Show<Cell> for Maze {
    fn moves(&self, path: &[Cell]) -> Vec<String> {
        self.0.moves(path).into_iter().map(String::from).collect()
    }

    /// Repeated moves are counted, as in `right×3`.
    fn summary(&self, path: &[Cell]) -> String {
        let run = |run: &[&str]| {
            if run.len() == 1 { run[0].to_owned() } else { format!("{}×{}", run[0], run.len()) }
        };
        self.0.moves(path).chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(" ")
    }

    fn draw(&self, path: &[Cell]) -> Option<String> {
        Some(self.0.draw(path))
    }
}
