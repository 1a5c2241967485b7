//! Sliding and shuffling tiles.

use classics::tiles::Board;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fault::Fault;
use crate::work::Work;

/// Enough to mix a small board, and few enough for A* to solve a large one at once.
const SHUFFLING_MOVES: usize = 30;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum Edit {
    /// Pushes the tile at this column and row towards the blank, if they are in line.
    Slide { at: [usize; 2] },
    /// Slides the tile that is beside the blank in this direction.
    Push { by: [isize; 2] },
    /// Makes random moves from the goal.
    Shuffle { seed: u64 },
    /// A solved board of another size.
    Resize { side: usize },
}

#[derive(Serialize)]
pub(crate) struct Outline {
    width: usize,
    height: usize,
    picture: Value,
}

/// Tiles in reading order, with 0 for the blank.
#[derive(Clone, PartialEq)]
struct Tiles {
    width: usize,
    cells: Vec<u8>,
}

pub(super) fn outline(work: &Work) -> Result<Outline, Fault> {
    let tiles = work.typed::<kinds::Tiles>()?;
    let (width, height) = (tiles.tiles().board().width(), tiles.tiles().board().height());
    let picture = plugin::AnyPuzzle::from(tiles).picture();
    let picture = serde_json::to_value(picture.as_ref().map(trace::embed::picture))?;
    Ok(Outline { width, height, picture })
}

pub(super) fn apply(work: &Work, edit: &Edit) -> Result<Work, Fault> {
    let read = work.typed::<kinds::Tiles>()?;
    let (mut board, mut goal) = (Tiles::of(read.tiles().board()), Tiles::of(read.tiles().goal()));
    match *edit {
        Edit::Slide { at } => board.slide(at),
        Edit::Push { by } => {
            if let Some(at) = board.beside_blank(by) {
                board.slide(at);
            }
        }
        Edit::Shuffle { seed } => board = goal.shuffled(seed),
        Edit::Resize { side } => {
            let side = side.clamp(2, 5);
            goal = Tiles { width: side, cells: (1..(side * side) as u8).chain([0]).collect() };
            board = goal.clone();
        }
    }
    // The name is dropped, since it was that of another board.
    Ok(work.with_document(format!("kind: tiles\nboard: {}\ngoal: {}\n", board.rows(), goal.rows())))
}

impl Tiles {
    fn of(board: &Board) -> Self {
        Self { width: board.width(), cells: board.tiles().to_vec() }
    }

    fn blank(&self) -> [usize; 2] {
        let cell = self.cells.iter().position(|&tile| tile == 0).unwrap_or_default();
        [cell % self.width, cell / self.width]
    }

    fn contains(&self, [x, y]: [usize; 2]) -> bool {
        x < self.width && y < self.cells.len() / self.width
    }

    fn beside_blank(&self, [across, down]: [isize; 2]) -> Option<[usize; 2]> {
        let [x, y] = self.blank();
        let cell = [x.checked_add_signed(across)?, y.checked_add_signed(down)?];
        self.contains(cell).then_some(cell)
    }

    fn slide(&mut self, at: [usize; 2]) {
        if !self.contains(at) || (at[0] != self.blank()[0] && at[1] != self.blank()[1]) {
            return;
        }
        while self.blank() != at {
            let [x, y] = self.blank();
            let towards = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
            self.cells.swap(y * self.width + x, towards(y, at[1]) * self.width + towards(x, at[0]));
        }
    }

    fn shuffled(&self, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut board = self.clone();
        // Where the blank was last, so that no move undoes the one before.
        let mut previous = None;
        for _ in 0..SHUFFLING_MOVES {
            let beside = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|by| board.beside_blank(by));
            let moves =
                Vec::from_iter(beside.into_iter().flatten().filter(|&at| Some(at) != previous));
            let Some(&at) = moves.choose(&mut random) else { break };
            previous = Some(board.blank());
            board.slide(at);
        }
        board
    }

    /// The rows as YAML lists, such as `[[1, 2], [3, 0]]`.
    fn rows(&self) -> String {
        format!("{:?}", Vec::from_iter(self.cells.chunks(self.width)))
    }
}
