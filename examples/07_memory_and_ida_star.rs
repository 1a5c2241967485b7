//! Lesson 7: trading time for memory.
//!
//! A* keeps every state that it has reached, so on a hard puzzle it runs out of memory. IDA*
//! searches depth-first within a bound on g + h, and raises the bound until it succeeds. It repeats
//! work, but keeps only one path, and still finds a cheapest one. Here both solve a 15-puzzle.
//!
//! Read: crates/search/src/reference/ida_star.rs, which is `dfs.rs` with a bound and no visited set.
//!
//! Try: use `Heuristic::LinearConflict`, and then `Heuristic::Pattern`. What does a better h save?

use classics::tiles::{AnyTiles, Board, Heuristic, Puzzle, Tables};
use search::{Limits, Outcome, Search, Strategy};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::from_rows(&[[5, 9, 2, 4], [13, 0, 11, 3], [14, 1, 8, 15], [10, 12, 7, 6]])?;
    // A board of up to 16 cells is packed into 64 bits, which makes it `Small`.
    let AnyTiles::Small(tiles) = Puzzle::new(board).problem(Heuristic::Manhattan, &Tables::new())
    else {
        unreachable!("sixteen cells make a small board")
    };

    let tight = || Limits::new().memory(200_000);
    let runs = [
        (Strategy::AStar, "any memory", Limits::new()),
        (Strategy::AStar, "200 KB", tight()),
        (Strategy::IdaStar, "200 KB", tight()),
    ];
    for (strategy, memory, limits) in runs {
        let report = Search::over(&tiles, tiles.start()).strategy(strategy).limits(limits).run()?;
        let stats = report.stats;
        print!("{strategy:8} with {memory:10}: ");
        match report.outcome {
            Outcome::Solved(path) => println!(
                "{} moves, {} expanded, {} stored",
                path.cost(),
                stats.expanded,
                stats.stored
            ),
            Outcome::Stopped { why, .. } => println!("{why}"),
            Outcome::Exhausted => println!("no solution"),
        }
    }
    Ok(())
}
