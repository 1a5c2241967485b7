//! Lesson 5: a heuristic, used alone or together with the cost.
//!
//! A *heuristic* h estimates the cost that is left. Best-first search takes the node with the lowest
//! h. It expands few nodes, but its path may be long. A* takes the lowest g + h. If h is never too
//! high, it finds a cheapest path, as uniform-cost search does, with less work. In each drawing, `·`
//! was expanded and `o` is the path.
//!
//! Read: `best_first.rs` and `astar.rs` in crates/search/src/reference/, side by side.
//!
//! Try: add `Strategy::WeightedAStar { weight: 1.5 }`, and raise the weight until the path gets longer.

use search::{Event, Search, Strategy, from_fn};

const MAZE: [&str; 9] = [
    "#######################",
    "#                     #",
    "#   ###############   #",
    "#      #     #    #   #",
    "#S     #  #  #  # #  G#",
    "#      #  #  #  # #   #",
    "#   #  #  #  #  # #   #",
    "#   #     #     #     #",
    "#######################",
];
const START: (usize, usize) = (1, 4);
const GOAL: (usize, usize) = (21, 4);

fn main() -> Result<(), search::Error> {
    let steps = |&(x, y): &(usize, usize)| {
        let beside = [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)];
        beside.into_iter().filter(|&(x, y)| MAZE[y].as_bytes()[x] != b'#').map(|to| (to, 1))
    };
    let without_walls = |&(x, y): &(usize, usize)| x.abs_diff(GOAL.0) + y.abs_diff(GOAL.1);
    let maze = from_fn(steps, |&at| at == GOAL).with_heuristic(without_walls);

    for strategy in [Strategy::UniformCost, Strategy::BestFirst, Strategy::AStar] {
        let mut drawing: Vec<Vec<char>> = MAZE.iter().map(|row| row.chars().collect()).collect();
        let mark = |event: Event<(usize, usize), usize>| {
            if let Event::Select { node, .. } = event {
                drawing[node.state.1][node.state.0] = '·';
            }
        };
        let report = Search::over(&maze, START).strategy(strategy).on_event(mark).run()?;
        let path = report.solution().expect("the maze has a way through");
        for &(x, y) in path.states() {
            drawing[y][x] = 'o';
        }
        println!("{strategy}: {} steps, {} expanded", path.cost(), report.stats.expanded);
        for row in drawing {
            println!("    {}", String::from_iter(row));
        }
    }
    Ok(())
}
