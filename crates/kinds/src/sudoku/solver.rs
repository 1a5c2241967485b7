//! One sudoku by the fastest exact method.

use plugin::{Answer, Count, Settings, Solution, SolutionSink, Solver, Verdict, Work};
use search::Stats;
use sudoku::{Grid, Method, Tally};

use super::options;
use super::puzzle::{Sudoku, to_plugin};

impl Solver for Sudoku {
    fn solve(&self, settings: &Settings) -> Answer {
        let found = options::solver(settings).solve(&self.puzzle);
        let mut answer = match &found.verdict {
            sudoku::Verdict::Unique(grid) => Answer::solved(solution(grid), Some(true)),
            sudoku::Verdict::Multiple(grid) => Answer::solved(solution(grid), Some(false)),
            sudoku::Verdict::Solved(grid) => Answer::solved(solution(grid), None),
            &sudoku::Verdict::Stopped { why, solution: Some(ref grid) } => {
                let message =
                    format!("{why} while looking for a second solution; --first gives the first");
                let mut answer = Answer::solved(solution(grid), None);
                answer.verdict = Verdict::Stopped { why, message };
                answer
            }
            &sudoku::Verdict::Stopped { why, .. } => Answer::unsolved(Verdict::stopped(why)),
            // The caller looks for clashing givens whenever there is no solution.
            _ => Answer::unsolved(Verdict::Unsolvable(None)),
        };
        answer.work = work(found.method, found.stats);
        answer
    }

    fn count(&self, limit: Option<u64>, settings: &Settings) -> Option<Count> {
        Some(counted(&options::solver(settings).count(&self.puzzle, limit)))
    }

    fn solve_all(&self, settings: &Settings, sink: SolutionSink<'_>) -> Option<Count> {
        Some(counted(
            &options::solver(settings).for_each(&self.puzzle, |grid| sink(solution(&grid))),
        ))
    }
}

fn solution(grid: &Grid) -> Solution {
    Solution::Grid(to_plugin(grid))
}

fn counted(tally: &Tally) -> Count {
    let mut count = Count::new(tally.found.into(), tally.complete, tally.stopped);
    count.work = work(tally.method, tally.stats);
    count
}

fn work(method: Method, stats: Stats) -> Work {
    let mut work = Work::default();
    (work.stats, work.method) = (stats, Some(method.to_string()));
    if let Method::Vector(instruction_set) | Method::Lockstep(instruction_set) = method {
        work.simd = Some(instruction_set.name());
    }
    work
}
