//! N queens.

use classics::queens::{self, Heuristic, Placement};
use serde::Deserialize;
use trace::{Ink, Picture, Shape, View};

use super::{caption, heuristic, located, outline, square};
use crate::{Document, Done, InputError, Kind, Puzzle, Show, Task, Text};

pub(crate) struct Queens(queens::Queens);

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

    fn search(&self, task: Task) -> Done {
        let problem = heuristic(&task).into_iter().fold(self.0, queens::Queens::with_heuristic);
        task.search(problem, self.0.start(), self)
    }
}

impl View<Placement> for Queens {
    fn label(&self, state: &Placement, _: Option<&Placement>) -> String {
        self.0.label(state)
    }

    fn text(&self, state: &Placement) -> String {
        self.0.draw(state)
    }

    fn picture(&self) -> Option<Picture> {
        let size = self.0.size();
        let dark = (0..size * size)
            .map(|cell| (cell % size, cell / size))
            .filter(|(x, y)| (x + y) % 2 == 1);
        let backdrop =
            dark.map(|(x, y)| square(x, y, 0.0, Ink::Shade)).chain([outline(size, size)]);
        Some(Picture::new(size as f64, size as f64, backdrop))
    }

    fn shapes(&self, state: &Placement) -> Vec<Shape> {
        state
            .columns()
            .into_iter()
            .enumerate()
            .map(|(y, x)| caption(x, y, 0.8, "♛", Ink::Strong))
            .collect()
    }
}

impl Show<Placement> for Queens {
    /// The queens' cells, from the top row down.
    fn moves(&self, path: &[Placement]) -> Vec<String> {
        let columns = path.last().map(Placement::columns).unwrap_or_default();
        columns.iter().zip(1..).map(|(column, row)| format!("r{row}c{}", column + 1)).collect()
    }

    fn summary(&self, path: &[Placement]) -> String {
        self.moves(path).join(" ")
    }

    fn draw(&self, path: &[Placement]) -> Option<String> {
        path.last().map(|placement| self.0.draw(placement))
    }
}
