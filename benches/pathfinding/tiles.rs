//! The 15-puzzle, with the blank's home in the top left corner.

use std::hash::{Hash, Hasher};
use std::hint::black_box;

use backtrek_benches::corpus;
use pathfinding::prelude::{astar, bfs, idastar};
use search::{Node, Search, Strategy, from_fn};

use backtrek_benches::side_by_side::{Run, limited, measure};

/// Four bits for the tile in each cell: the smallest state, for searches that store them all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board(u64);

const SOLVED: Board = Board(0xFEDC_BA98_7654_3210);

/// The 10,400,000th state that a breadth-first search from [`SOLVED`] reaches.
const FAR: Board = Board(0xF9E8_C6D0_B715_3A24);

/// The cells beside each cell, and how many there are.
static NEIGHBOURS: [([u8; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut pair = 0;
    while pair < 256 {
        let (cell, other) = (pair / 16, pair % 16);
        if distance(cell, other) == 1 {
            table[cell].0[table[cell].1] = other as u8;
            table[cell].1 += 1;
        }
        pair += 1;
    }
    table
};

/// How far from home each tile is in each cell. The blank does not count.
static MANHATTAN: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut pair = 16;
    while pair < 256 {
        table[pair / 16][pair % 16] = distance(pair / 16, pair % 16);
        pair += 1;
    }
    table
};

const fn distance(a: usize, b: usize) -> u8 {
    ((a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)) as u8
}

#[inline]
fn neighbours(cell: u8) -> impl Iterator<Item = u8> {
    let (cells, len) = &NEIGHBOURS[usize::from(cell)];
    cells[..*len].iter().copied()
}

impl Board {
    #[inline]
    fn tile(self, cell: u8) -> u64 {
        self.0 >> (4 * cell) & 15
    }

    #[inline]
    fn blank(self) -> u8 {
        const ONES: u64 = u64::MAX / 15;
        ((self.0.wrapping_sub(ONES) & !self.0 & (ONES << 3)).trailing_zeros() / 4) as u8
    }

    #[inline]
    fn slide(self, from: u8, to: u8) -> Self {
        Self(self.0 ^ self.tile(from) << (4 * from) ^ self.tile(from) << (4 * to))
    }

    #[inline]
    fn moves(self) -> impl Iterator<Item = Self> {
        let blank = self.blank();
        neighbours(blank).map(move |cell| self.slide(cell, blank))
    }

    #[inline]
    fn manhattan(self) -> u32 {
        (0..16).map(|cell| u32::from(MANHATTAN[self.tile(cell) as usize][usize::from(cell)])).sum()
    }
}

impl Node for Board {
    #[inline]
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        self.moves().for_each(emit);
    }

    fn is_goal(&self) -> bool {
        *self == SOLVED
    }

    #[inline]
    fn heuristic(&self) -> u32 {
        self.manhattan()
    }
}

/// A board that keeps its blank and its Manhattan distance up to date: the fastest state, for IDA*.
#[derive(Clone, Copy, Eq)]
struct Tracked {
    board: Board,
    blank: u8,
    manhattan: u8,
}

impl Tracked {
    fn new(board: Board) -> Self {
        Self { board, blank: board.blank(), manhattan: board.manhattan() as u8 }
    }

    #[inline]
    fn moves(self) -> impl Iterator<Item = Self> {
        neighbours(self.blank).map(move |cell| {
            let away = &MANHATTAN[self.board.tile(cell) as usize];
            Self {
                board: self.board.slide(cell, self.blank),
                blank: cell,
                manhattan: self.manhattan + away[usize::from(self.blank)] - away[usize::from(cell)],
            }
        })
    }
}

impl PartialEq for Tracked {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Hash for Tracked {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.board.hash(hasher);
    }
}

impl Node for Tracked {
    #[inline]
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        self.moves().for_each(emit);
    }

    fn is_goal(&self) -> bool {
        self.manhattan == 0
    }

    #[inline]
    fn heuristic(&self) -> u32 {
        self.manhattan.into()
    }
}

/// Six of the easier among Korf's hundred, which A* can hold in memory.
fn korf() -> [Board; 6] {
    let text = corpus::read("tiles/korf100.yaml");
    let boards: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("board:")).collect();
    [2, 6, 9, 12, 13, 19].map(|number| {
        let words = boards[number - 1].rsplit(|c: char| !c.is_ascii_digit());
        let tiles = words.filter_map(|word| word.parse::<u64>().ok());
        Board(tiles.fold(0, |board, tile| board << 4 | tile))
    })
}

fn fewest_moves(start: impl Node, strategy: Strategy) -> Option<u32> {
    let report = limited(Search::new(start), strategy).run().expect("sound costs");
    report.solution().map(|path| path.cost())
}

pub(crate) fn our_bfs() -> Run {
    let problem = from_fn(|board: &Board| board.moves().map(|next| (next, 1_u32)), |&at| at == FAR);
    measure(|| {
        let mut search = limited(Search::over(problem, black_box(SOLVED)), Strategy::Bfs);
        search.run().expect("sound costs").solution().map(|path| path.steps())
    })
}

pub(crate) fn their_bfs() -> Run {
    measure(|| {
        let path = bfs(&black_box(SOLVED), |board| board.moves(), |&at| at == FAR);
        path.map(|path| path.len() - 1)
    })
}

pub(crate) fn our_astar() -> Run {
    let boards = korf();
    measure(|| boards.map(|board| fewest_moves(board, Strategy::AStar)))
}

pub(crate) fn their_astar() -> Run {
    let boards = korf();
    let moves = |board: &Board| board.moves().map(|next| (next, 1));
    measure(|| boards.map(|board| Some(astar(&board, moves, Board::heuristic, Board::is_goal)?.1)))
}

pub(crate) fn our_ida_star() -> Run {
    let boards = korf().map(Tracked::new);
    measure(|| boards.map(|board| fewest_moves(board, Strategy::IdaStar)))
}

pub(crate) fn their_ida_star() -> Run {
    let boards = korf().map(Tracked::new);
    let moves = |board: &Tracked| board.moves().map(|next| (next, 1));
    measure(|| {
        boards.map(|board| Some(idastar(&board, moves, Tracked::heuristic, Tracked::is_goal)?.1))
    })
}
