//! Lesson 3: what the visited set is for.
//!
//! A 6×6 grid has 36 squares, but infinitely many paths. The *visited set* records the states that
//! a search has reached. Without it, the search treats every path as new: BFS expands the same
//! squares exponentially often, and DFS walks back and forth for ever.
//!
//! Read: the two lines that use `visited` in crates/search/src/reference/dfs.rs.
//!
//! Try: allow only steps right and down. There is no cycle now. Does the set still save work?

use search::{Limits, Outcome, Search, Strategy, from_fn};

fn main() -> Result<(), search::Error> {
    let steps = |&(x, y): &(i32, i32)| {
        let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        beside
            .into_iter()
            .filter(|(x, y)| (0..6).contains(x) && (0..6).contains(y))
            .map(|to| (to, 1))
    };
    // `from_fn` makes a puzzle of two closures. The first gives each child with the cost of its move.
    let grid = from_fn(steps, |&at| at == (5, 5));

    for strategy in [Strategy::Bfs, Strategy::Dfs] {
        for (visited, with) in [(true, "with"), (false, "without")] {
            let limits = Limits::new().nodes(100_000);
            let report = Search::over(&grid, (0, 0))
                .strategy(strategy)
                .visited(visited)
                .limits(limits)
                .run()?;
            let outcome = match report.outcome {
                Outcome::Solved(path) => format!("{} steps", path.steps()),
                Outcome::Exhausted => "no path".to_owned(),
                Outcome::Stopped { why, .. } => why.to_string(),
            };
            println!("{strategy} {with:7} it: {:6} expanded, {outcome}", report.stats.expanded);
        }
    }
    Ok(())
}
