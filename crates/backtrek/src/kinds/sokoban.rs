//! Sokoban.

use classics::sokoban::{self, Heuristic, Level, Position};
use trace::{Ink, Picture, Shape, View};

use super::{disc, heuristic, located, square};
use crate::{Done, InputError, Kind, Puzzle, Show, Task, Text};

pub(crate) struct Sokoban(Level);

impl Puzzle for Sokoban {
    fn kind() -> Kind {
        Kind::new("sokoban", "push every box onto a goal, in the fewest pushes")
            .extensions(&["xsb", "sok"])
            .heuristics(Heuristic::ALL.iter().map(|each| (each.name(), each.description())))
            .strategy(sokoban::STRATEGY)
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        sokoban::parse(text.as_str())
            .map(|read| read.map(Self).map_err(|error| located(text, &error)))
            .collect()
    }

    fn name(&self) -> Option<String> {
        self.0.name().map(String::from)
    }

    fn search(&self, task: Task) -> Done {
        let problem = heuristic(&task)
            .into_iter()
            .fold(sokoban::Sokoban::new(self.0.clone()), sokoban::Sokoban::with_heuristic);
        task.search(&problem, problem.start(), &Warehouse(&problem))
    }
}

struct Warehouse<'a>(&'a sokoban::Sokoban);

impl View<Position> for Warehouse<'_> {
    fn label(&self, state: &Position, parent: Option<&Position>) -> String {
        match parent.and_then(|parent| self.0.push(parent, state)) {
            Some((from, to)) => format!("{},{}→{},{}", from.x(), from.y(), to.x(), to.y()),
            None => self.0.label(state),
        }
    }

    fn text(&self, state: &Position) -> String {
        self.0.draw(state)
    }

    fn picture(&self) -> Option<Picture> {
        let level = self.0.level();
        let walls = level.walls().iter().map(|cell| square(cell.x(), cell.y(), 0.0, Ink::Wall));
        let floor = level.floor().iter().map(|cell| square(cell.x(), cell.y(), 0.0, Ink::Grid));
        let dead = self
            .0
            .dead_squares()
            .into_iter()
            .map(|cell| square(cell.x(), cell.y(), 0.0, Ink::Shade));
        let goals = level.goals().iter().map(|cell| disc(cell.x(), cell.y(), 0.2, Ink::Target));
        Some(Picture::new(
            level.width() as f64,
            level.height() as f64,
            dead.chain(floor).chain(walls).chain(goals),
        ))
    }

    fn shapes(&self, state: &Position) -> Vec<Shape> {
        let player = self.0.player(state);
        let boxes =
            self.0.boxes(state).into_iter().map(|cell| square(cell.x(), cell.y(), 0.1, Ink::Piece));
        boxes.chain([disc(player.x(), player.y(), 0.3, Ink::Token)]).collect()
    }
}

impl Show<Position> for Warehouse<'_> {
    /// LURD notation: a letter for each step, in upper case if it pushes.
    fn moves(&self, path: &[Position]) -> Vec<String> {
        self.summary(path).chars().map(String::from).collect()
    }

    fn summary(&self, path: &[Position]) -> String {
        self.0.moves(path)
    }

    fn draw(&self, path: &[Position]) -> Option<String> {
        path.first().map(|start| self.0.draw(start))
    }
}
