//! Sokoban.

mod slc;
mod view;

use classics::sokoban::{self, Heuristic, Level};
use plugin::{Done, Fit, InputError, Kind, Puzzle, Task, Text};
use view::SokobanView;

use crate::classic::{heuristic, located};

/// One of this many levels at the start of a text must be valid, for it to be recognised.
const FIRST_LEVELS: usize = 10;

/// A Sokoban level.
#[derive(Clone, Debug)]
pub struct Sokoban(Level);

impl Sokoban {
    /// The level itself.
    pub fn level(&self) -> &Level {
        &self.0
    }
}

impl Puzzle for Sokoban {
    fn kind() -> Kind {
        Kind::new("sokoban", "push every box onto a goal, in the fewest pushes")
            .has_many_paths()
            .extensions(&["xsb", "sok", "slc"])
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(sokoban::STRATEGY)
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        if slc::is_xml(text) {
            return slc::read(text).into_iter().map(|level| level.map(Self)).collect();
        }
        sokoban::parse(text.as_str())
            .map(|read| read.map(Self).map_err(|error| located(text, &error)))
            .collect()
    }

    fn recognises(start: &Text) -> Fit {
        if slc::is_xml(start) {
            return if slc::has_levels(start) { Fit::Yes } else { Fit::No };
        }
        // A maze with `@` and `*` reads as a level that is already solved, so that is not enough.
        let is_unsolved =
            |level: Level| level.boxes() != level.goals() || level.obstacle().is_some();
        let has_box = |line: &str| line.contains('$') && line.matches('#').count() > 1;
        let levels = || sokoban::parse(start.as_str()).take(FIRST_LEVELS);
        if levels().flatten().any(is_unsolved) {
            Fit::Yes
        } else if levels().any(|level| level.is_ok())
            || (start.as_str().contains("###") && start.as_str().lines().any(has_box))
        {
            Fit::Partly
        } else {
            Fit::No
        }
    }

    fn notes(&self) -> Vec<String> {
        self.0.note().into_iter().map(String::from).collect()
    }

    fn name(&self) -> Option<String> {
        self.0.name().map(String::from)
    }

    fn search(&self, mut task: Task) -> Done {
        if let Some(obstacle) = self.0.obstacle() {
            task = task.unsolvable(&obstacle.to_string());
        }
        let mut problem = sokoban::Sokoban::new(self.0.clone());
        if let Some(heuristic) = heuristic(&task) {
            problem = problem.with_heuristic(heuristic);
        }
        let task = task.name_heuristic(problem.chosen_heuristic().name());
        task.search_shared(&problem, problem.start(), &SokobanView(&problem))
    }
}
