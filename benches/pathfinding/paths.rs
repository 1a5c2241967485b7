//! The questions about paths, on a grid whose cells have random costs to enter.

use pathfinding::prelude::{astar_bag, count_paths, dijkstra_all, yen};
use search::{Problem, Search, Strategy};

use backtrek_benches::side_by_side::{Run, limited, measure};

type Cell = (u16, u16);

/// From the top left to the bottom right. pathfinding cannot number states, so neither side does.
#[derive(Clone, Copy)]
struct Grid {
    side: u16,
    max_cost: u32,
}

impl Grid {
    fn moves(self, (x, y): Cell) -> impl Iterator<Item = (Cell, u32)> {
        let cells = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let inside = cells.into_iter().filter(move |&(x, y)| x < self.side && y < self.side);
        inside.map(move |cell| (cell, self.cost(cell)))
    }

    fn cost(self, (x, y): Cell) -> u32 {
        let mixed = (u32::from(x) << 16 | u32::from(y)).wrapping_mul(0x9E37_79B9);
        1 + ((((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) * self.max_cost) >> 16)
    }

    fn search(self) -> Search<Self> {
        limited(Search::over(self, (0, 0)), Strategy::AStar)
    }
}

impl Problem for Grid {
    type State = Cell;
    type Cost = u32;

    fn expand(&self, &cell: &Cell, emit: &mut impl FnMut(Cell, u32)) {
        self.moves(cell).for_each(|(child, cost)| emit(child, cost));
    }

    fn is_goal(&self, &cell: &Cell) -> bool {
        cell == (self.side - 1, self.side - 1)
    }

    fn heuristic(&self, &(x, y): &Cell) -> u32 {
        u32::from(self.side - 1 - x) + u32::from(self.side - 1 - y)
    }
}

const LARGE: Grid = Grid { side: 1500, max_cost: 9 };
/// Its costs seldom tie, because pathfinding's `yen` gave too few of the paths that do.
const SMALL: Grid = Grid { side: 60, max_cost: 50_000 };
const LISTED: usize = 100;

pub(crate) fn our_cheapest() -> Run {
    measure(|| {
        let paths = LARGE.search().cheapest_paths().expect("no limit is reached");
        (paths.cost(), paths.iter().take(LISTED).count())
    })
}

pub(crate) fn their_cheapest() -> Run {
    measure(|| {
        let found = astar_bag(
            &(0, 0),
            |&cell| LARGE.moves(cell),
            |cell| LARGE.heuristic(cell),
            |cell| LARGE.is_goal(cell),
        );
        let (paths, cost) = found.expect("there is a path");
        (Some(cost), paths.take(LISTED).count())
    })
}

pub(crate) fn our_simple_paths() -> Run {
    measure(|| {
        let mut search = SMALL.search().strategy(Strategy::UniformCost);
        search
            .simple_paths()
            .take(LISTED)
            .map(|path| path.expect("no limit is reached").cost())
            .collect::<Vec<_>>()
    })
}

pub(crate) fn their_simple_paths() -> Run {
    measure(|| {
        let paths = yen(&(0, 0), |&cell| SMALL.moves(cell), |cell| SMALL.is_goal(cell), LISTED);
        paths.into_iter().map(|(_, cost)| cost).collect::<Vec<_>>()
    })
}

pub(crate) fn our_tree() -> Run {
    measure(|| {
        let tree = LARGE.search().tree().expect("no cost overflows");
        tree.iter().map(|(_, distance)| u64::from(distance)).sum::<u64>()
    })
}

pub(crate) fn their_tree() -> Run {
    measure(|| {
        let tree = dijkstra_all(&(0, 0), |&cell| LARGE.moves(cell));
        tree.values().map(|&(_, distance)| u64::from(distance)).sum::<u64>()
    })
}

/// The ways to pay an amount: the state is what is still owed, and the smallest coin still allowed.
struct Change;

/// The amount that is owed, and the index of the coin that may be used next.
type Debt = (u32, u8);

const COINS: [u32; 6] = [2000, 1000, 500, 200, 101, 50];
const AMOUNT: u32 = 1_000_000;

fn payments((owed, coin): Debt) -> impl Iterator<Item = Debt> {
    let pay = owed.checked_sub(COINS[usize::from(coin)]).map(|rest| (rest, coin));
    pay.into_iter().chain(coin.checked_sub(1).map(|larger| (owed, larger)))
}

impl Problem for Change {
    type State = Debt;
    type Cost = u32;

    fn expand(&self, &debt: &Debt, emit: &mut impl FnMut(Debt, u32)) {
        payments(debt).for_each(|child| emit(child, 1));
    }

    fn is_goal(&self, debt: &Debt) -> bool {
        debt.0 == 0
    }
}

pub(crate) fn our_count() -> Run {
    measure(|| {
        limited(Search::over(Change, (AMOUNT, 5)), Strategy::Dfs)
            .count_paths()
            .expect("it has no cycle")
    })
}

pub(crate) fn their_count() -> Run {
    // It recurses once for each move of a path.
    let count = || measure(|| count_paths((AMOUNT, 5), |&debt| payments(debt), |debt| debt.0 == 0));
    let thread = std::thread::Builder::new().stack_size(256 << 20).spawn(count);
    thread.expect("a thread").join().expect("no panic")
}
