//! Strategy × node × puzzle, and the default solver beside them.

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use search::{Search, Strategy};
use sudoku::{Fewest, FirstEmpty, Propagate, Sudoku, SudokuNode};

const PUZZLES: [(&str, &str); 3] = [
    ("easy", include_str!("../puzzles/sudoku/easy.txt")),
    ("medium", include_str!("../puzzles/sudoku/medium.txt")),
    ("hard", include_str!("../puzzles/sudoku/hard.txt")),
];

fn with_node<'a, N: SudokuNode<'a>>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    node: &str,
    sudoku: &'a Sudoku,
) {
    for strategy in [Strategy::Dfs, Strategy::Bfs, Strategy::BestFirst] {
        let solve =
            || Search::new(N::new(sudoku)).strategy(strategy).run().expect("every move costs 1");
        assert_eq!(
            solve().solution().map(|path| path.end().grid()).as_ref(),
            sudoku.solve().solution()
        );
        group.bench_function(format!("{node}/{strategy}"), |bencher| bencher.iter(solve));
    }
}

fn main() {
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.sample_size(10).configure_from_args();
    for (name, text) in PUZZLES {
        let sudoku: Sudoku = text.parse().expect("the samples are puzzles");
        let mut group = criterion.benchmark_group(name);
        with_node::<FirstEmpty>(&mut group, "first-empty", &sudoku);
        with_node::<Fewest>(&mut group, "fewest", &sudoku);
        with_node::<Propagate>(&mut group, "propagate", &sudoku);
        group.bench_function("default", |bencher| bencher.iter(|| sudoku.solve()));
    }
    criterion.final_summary();
}
