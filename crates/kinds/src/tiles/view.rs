//! Sliding tiles in a trace and on the terminal.

use classics::tiles::{Tiles, Word};
use plugin::Show;
use trace::{Ink, Picture, Shape, View};

use crate::board::{caption, outline, square};

pub(super) struct TilesView<'a, W> {
    pub(super) tiles: &'a Tiles<W>,
    pub(super) is_goal_assumed: bool,
}

impl<W: Word> View<W> for TilesView<'_, W> {
    fn label(&self, state: &W, _: Option<&W>) -> String {
        self.tiles.label(state)
    }

    fn text(&self, state: &W) -> String {
        self.tiles.draw(state)
    }

    fn picture(&self) -> Option<Picture> {
        let board = self.tiles.board(&self.tiles.start());
        Some(Picture::new(
            board.width() as f64,
            board.height() as f64,
            [outline(board.width(), board.height())],
        ))
    }

    fn shapes(&self, state: &W) -> Vec<Shape> {
        let board = self.tiles.board(state);
        let tile = |(cell, tile): (usize, &u8)| {
            let (x, y) = (cell % board.width(), cell / board.width());
            [square(x, y, 0.06, Ink::Piece), caption(x, y, 0.45, tile.to_string(), Ink::Strong)]
        };
        board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0).flat_map(tile).collect()
    }
}

impl<W: Word> Show<W> for TilesView<'_, W> {
    /// Where the blank goes.
    fn moves(&self, path: &[W]) -> Vec<String> {
        self.tiles.moves(path).into_iter().map(String::from).collect()
    }

    fn summary(&self, path: &[W]) -> String {
        self.tiles.moves(path).concat()
    }

    /// The start, and the goal if it was assumed.
    fn draw(&self, path: &[W]) -> Option<String> {
        let mut drawing = self.tiles.draw(path.first()?);
        if self.is_goal_assumed {
            drawing += &format!("assumed goal: blank-last, {}\n", self.tiles.label(path.last()?));
        }
        Some(drawing)
    }
}
