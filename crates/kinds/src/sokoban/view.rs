//! A Sokoban level in a trace and on the terminal.

use classics::Cell;
use classics::sokoban::{Position, Sokoban};
use display::counted;
use plugin::Show;
use trace::{Ink, Picture, Remark, Shape, View};

use crate::board::{disc, square};

pub(super) struct SokobanView<'a>(pub(super) &'a Sokoban);

impl View<Position> for SokobanView<'_> {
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
        let boxes = self.0.boxes(state).into_iter();
        boxes.map(|cell| square(cell.x(), cell.y(), 0.1, Ink::Piece)).collect()
    }

    /// A state holds only the region that the player is in. The square depends on the last push.
    fn explain_move(&self, path: &[&Position]) -> Option<Remark> {
        let player = |cell: Cell| disc(cell.x(), cell.y(), 0.3, Ink::Token);
        let (state, before) = path.split_last()?;
        let walk = before.last().and_then(|parent| {
            self.0.walk(parent, self.player(before), self.0.push(parent, state)?)
        });
        let Some(walk) = walk else { return Some(Remark::new("", [player(self.player(path))])) };
        let text = match walk.len() - 2 {
            0 => "The player pushes without walking.".to_owned(),
            steps => format!("The player walks {} and pushes.", counted(steps, "step")),
        };
        let line = Shape::line(
            walk.iter().map(|cell| (cell.x() as f64 + 0.5, cell.y() as f64 + 0.5)),
            Ink::Mark,
        );
        let start = disc(walk[0].x(), walk[0].y(), 0.08, Ink::Mark);
        Some(Remark::new(text, [start, line, player(self.player(path))]))
    }

    fn explain_dead_end(&self, _: &Position) -> Option<Remark> {
        Some(Remark::new(
            "No push is left that keeps every box able to reach a goal: a dead end.",
            [],
        ))
    }

    fn move_names(&self) -> [&'static str; 2] {
        ["push", "pushes"]
    }
}

impl SokobanView<'_> {
    /// Where the player stands at the end of `path`.
    fn player(&self, path: &[&Position]) -> Cell {
        if let [.., parent, state] = path
            && let Some((from, _)) = self.0.push(parent, state)
        {
            return from;
        }
        match path {
            [.., state] if **state != self.0.start() => self.0.player(state),
            _ => self.0.level().player(),
        }
    }
}

impl Show<Position> for SokobanView<'_> {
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
