//! Lesson 2: a stack or a queue.
//!
//! The *frontier* holds the nodes that wait to be expanded. Depth-first search (DFS) takes the
//! newest of them, so it follows one path as far as it can. Breadth-first search (BFS) takes the
//! oldest, so it finishes each depth before the next, and the first path that it finds has the
//! fewest moves. Here a knight crosses a chessboard.
//!
//! Read: `dfs.rs` and `bfs.rs` in crates/search/src/reference/, side by side.
//!
//! Try: change the order of `JUMPS`. Which search's path can change in length, and which cannot?

use search::{Node, Search, Strategy};

const JUMPS: [(i8, i8); 8] =
    [(-2, 1), (-1, 2), (1, -2), (2, -1), (-2, -1), (-1, -2), (1, 2), (2, 1)];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Knight {
    file: i8,
    rank: i8,
}

impl Node for Knight {
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        for (right, up) in JUMPS {
            let (file, rank) = (self.file + right, self.rank + up);
            if (0..8).contains(&file) && (0..8).contains(&rank) {
                emit(Knight { file, rank });
            }
        }
    }

    fn is_goal(&self) -> bool {
        self.file == 7 && self.rank == 7
    }
}

/// The knight's square, as chess players write it.
fn square(knight: &Knight) -> String {
    format!("{}{}", char::from(b'a' + knight.file as u8), knight.rank + 1)
}

fn main() -> Result<(), search::Error> {
    for strategy in [Strategy::Dfs, Strategy::Bfs] {
        let report = Search::new(Knight { file: 0, rank: 0 }).strategy(strategy).run()?;
        let path = report.solution().expect("a knight reaches every square");
        let squares: Vec<_> = path.states().iter().map(square).collect();
        println!(
            "{strategy} expanded {} squares and found {} moves",
            report.stats.expanded,
            path.steps()
        );
        println!("    {}", squares.join(" "));
    }
    Ok(())
}
