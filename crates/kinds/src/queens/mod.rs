//! N queens.

mod view;

use classics::queens::{self, Heuristic};
use plugin::{Document, Done, Fit, InputError, Kind, Puzzle, Task, Text};
use serde::Deserialize;
use view::QueensView;

use crate::classic::{heuristic, located};

/// A board on which to place queens.
#[derive(Clone, Copy, Debug)]
pub struct Queens(queens::Queens);

impl Queens {
    /// The problem itself.
    pub fn queens(&self) -> &queens::Queens {
        &self.0
    }
}

#[derive(Deserialize)]
struct Description {
    size: usize,
}

impl Puzzle for Queens {
    fn kind() -> Kind {
        Kind::new("queens", "n queens on an n×n board, none attacking another")
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(queens::STRATEGY)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let Description { size } = document.parse()?;
        queens::Queens::new(size).map(Self).map_err(|error| document.error(&["size"], error))
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        queens::parse(text.as_str())
            .map(|read| read.map(Self).map_err(|error| located(text, &error)))
            .collect()
    }

    /// A bare number could be anything, so the text must also say "queens".
    fn recognises(start: &Text) -> Fit {
        let text = start.as_str();
        let has_sizes = queens::parse(text).all(|read| read.is_ok());
        if has_sizes && text.to_lowercase().contains("queens") { Fit::Yes } else { Fit::No }
    }

    fn search(&self, task: Task) -> Done {
        let mut problem = self.0;
        if let Some(heuristic) = heuristic(&task) {
            problem = problem.with_heuristic(heuristic);
        }
        let task = task.name_heuristic(problem.chosen_heuristic().name());
        task.search_shared(problem, self.0.start(), &QueensView(self.0))
    }
}
