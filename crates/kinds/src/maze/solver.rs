//! The default method for maps with diagonals: A* over jump points.

use classics::maze::Maze;
use plugin::{Answer, Route, Settings, Solution, Verdict};
use search::{Cost, Outcome, Search};

use super::view::MazeView;

pub(super) fn solve(maze: &Maze, settings: &Settings) -> Answer {
    let jumps = maze.jump_points().expect("only a maze with jump points has this solver");
    let mut search = Search::over(jumps, jumps.start()).limits(settings.limits.clone());
    let report = search.run().expect("no path across a map is long enough to overflow");
    let mut answer = match report.outcome {
        Outcome::Solved(path) => {
            let route = Route::of(
                &jumps.cells(path.states()),
                path.cost().to_f64(),
                &MazeView(maze),
                settings.drawings,
            );
            Answer::solved(Solution::Route(route), None)
        }
        Outcome::Exhausted => Answer::unsolved(Verdict::Unsolvable(None)),
        Outcome::Stopped { why, .. } => Answer::unsolved(Verdict::stopped(why)),
    };
    (answer.work.stats, answer.work.method) = (report.stats, Some("jump-point-search".to_owned()));
    answer
}
