//! Queens in a trace and on the terminal.

use classics::queens::{Placement, Queens};
use plugin::Show;
use trace::{Ink, Picture, Remark, Shape, View};

use crate::board::{caption, outline, square};

pub(super) struct QueensView(pub(super) Queens);

impl View<Placement> for QueensView {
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

    fn explain_dead_end(&self, state: &Placement) -> Option<Remark> {
        let (row, size) = (state.columns().len(), self.0.size());
        let text = format!("Every square of row {} is attacked: a dead end.", row + 1);
        (row < size)
            .then(|| Remark::new(text, [Shape::rect(0.0, row as f64, size as f64, 1.0, Ink::Mark)]))
    }
}

impl Show<Placement> for QueensView {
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
