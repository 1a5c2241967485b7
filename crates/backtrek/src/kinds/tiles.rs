//! Sliding tiles.

use classics::tiles::{self, AnyTiles, Board, BoardError, Heuristic, Tables, Word};
use serde::Deserialize;
use trace::{Ink, Picture, Shape, View};

use super::{caption, heuristic, located, outline, square};
use crate::{Document, Done, InputError, Kind, Puzzle, Show, Task, Text};

/// The pattern databases, which are built once for each goal.
static TABLES: Tables = Tables::new();

pub(crate) struct Tiles(tiles::Puzzle);

#[derive(Deserialize)]
struct Description {
    board: Vec<Vec<usize>>,
    goal: Option<Vec<Vec<usize>>>,
}

impl Puzzle for Tiles {
    fn kind() -> Kind {
        Kind::new("tiles", "sliding tiles, up to 5×5, in the fewest moves")
            .extensions(&["tiles"])
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(tiles::STRATEGY)
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let Description { board, goal } = document.parse()?;
        let at = |key: &str, error: BoardError| {
            let place = error.place().map(|(row, column)| [row.to_string(), column.to_string()]);
            let path: Vec<_> =
                [key].into_iter().chain(place.iter().flatten().map(String::as_str)).collect();
            document.error(&path, &error).help(error.fix())
        };
        let board = Board::from_rows(&board).map_err(|error| at("board", error))?;
        let puzzle = match goal {
            Some(goal) => {
                Board::from_rows(&goal).and_then(|goal| tiles::Puzzle::with_goal(board, goal))
            }
            None => Ok(tiles::Puzzle::new(board)),
        };
        puzzle.map(Self).map_err(|error| at("goal", error))
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        tiles::parse(text.as_str())
            .map(|read| read.map(Self).map_err(|error| located(text, &error)))
            .collect()
    }

    fn search(&self, mut task: Task) -> Done {
        let mut chosen = heuristic(&task).unwrap_or(Heuristic::Pattern);
        if !self.0.is_solvable() {
            task = task.unsolvable(
                "no moves can bring the tiles into the goal's order, as their parity shows",
            );
        }
        if !task.uses_heuristic() {
            // Building the tables would take longer than many a search.
            chosen = Heuristic::Zero;
        }
        match self.0.problem(chosen, &TABLES) {
            AnyTiles::Small(problem) => task.search(&problem, problem.start(), &Tray(&problem)),
            AnyTiles::Wide(problem) => task.search(&problem, problem.start(), &Tray(&problem)),
        }
    }
}

struct Tray<'a, W>(&'a tiles::Tiles<W>);

impl<W: Word> View<W> for Tray<'_, W> {
    fn label(&self, state: &W, _: Option<&W>) -> String {
        self.0.label(state)
    }

    fn text(&self, state: &W) -> String {
        self.0.draw(state)
    }

    fn picture(&self) -> Option<Picture> {
        let board = self.0.board(&self.0.start());
        Some(Picture::new(
            board.width() as f64,
            board.height() as f64,
            [outline(board.width(), board.height())],
        ))
    }

    fn shapes(&self, state: &W) -> Vec<Shape> {
        let board = self.0.board(state);
        let tile = |(cell, tile): (usize, &u8)| {
            let (x, y) = (cell % board.width(), cell / board.width());
            [square(x, y, 0.06, Ink::Piece), caption(x, y, 0.45, tile.to_string(), Ink::Strong)]
        };
        board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0).flat_map(tile).collect()
    }
}

impl<W: Word> Show<W> for Tray<'_, W> {
    /// Where the blank goes.
    fn moves(&self, path: &[W]) -> Vec<String> {
        self.0.moves(path).into_iter().map(String::from).collect()
    }

    fn summary(&self, path: &[W]) -> String {
        self.0.moves(path).concat()
    }

    fn draw(&self, path: &[W]) -> Option<String> {
        path.first().map(|start| self.0.draw(start))
    }
}
