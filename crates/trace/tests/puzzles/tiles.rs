//! The 8-puzzle, as a picture and as text.

use search::{Node, NodeProblem, Search};
use trace::{Ink, Picture, Shape, View};

/// The tiles in reading order. The blank is 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Tiles([u8; 9]);

impl Tiles {
    pub(crate) fn search() -> Search<NodeProblem<Self>> {
        Search::new(Self([4, 1, 3, 7, 2, 6, 0, 5, 8]))
    }

    fn blank(&self) -> usize {
        self.0.iter().position(|&tile| tile == 0).expect("there is a blank")
    }
}

impl Node for Tiles {
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        let blank = self.blank();
        let distance = |at: usize| (at / 3).abs_diff(blank / 3) + (at % 3).abs_diff(blank % 3);
        for at in (0..9).filter(|&at| distance(at) == 1) {
            let mut child = self.clone();
            child.0.swap(blank, at);
            emit(child);
        }
    }

    fn is_goal(&self) -> bool {
        self.0 == [1, 2, 3, 4, 5, 6, 7, 8, 0]
    }
}

/// A view with no picture.
pub(crate) struct Written;

impl View<Tiles> for Written {
    fn label(&self, tiles: &Tiles, parent: Option<&Tiles>) -> String {
        parent.map_or("start".into(), |parent| format!("slide {}", tiles.0[parent.blank()]))
    }

    fn text(&self, tiles: &Tiles) -> String {
        let rows = tiles.0.chunks(3).map(|row| format!("{} {} {}\n", row[0], row[1], row[2]));
        rows.collect::<String>().replace('0', ".")
    }
}

/// A view whose shapes come and go.
pub(crate) struct Drawn;

impl View<Tiles> for Drawn {
    fn label(&self, tiles: &Tiles, parent: Option<&Tiles>) -> String {
        Written.label(tiles, parent)
    }

    fn picture(&self) -> Option<Picture> {
        Some(Picture::new(3.0, 3.0, [Shape::rect(0.0, 0.0, 3.0, 3.0, Ink::Shade)]))
    }

    fn shapes(&self, tiles: &Tiles) -> Vec<Shape> {
        let placed = (0..).zip(tiles.0).filter(|&(_, tile)| tile > 0);
        let shapes = placed.flat_map(|(at, tile)| {
            let (x, y) = (f64::from(at % 3), f64::from(at / 3));
            let number = Shape::text(x + 0.5, y + 0.5, 0.45, tile.to_string(), Ink::Strong);
            [Shape::rect(x + 0.05, y + 0.05, 0.9, 0.9, Ink::Piece), number]
        });
        shapes.collect()
    }
}
