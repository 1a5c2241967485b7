//! Every strategy on a sample of every kind, and the kind's default method beside them.
//!
//! `cargo bench -- tiles` picks the rows whose name contains `tiles`. To time a puzzle of your own, add
//! its kind to `registry` and a sample to `SAMPLES`.

use std::time::Duration;

use criterion::Criterion;
use plugin::{AnyPuzzle, Input, Registry, Settings, Verdict};
use search::Limits;

/// The name of each sample's file, and its text. Only the first puzzle of a file is timed.
const SAMPLES: &[(&str, &str)] = &[
    ("sudoku.txt", include_str!("../puzzles/sudoku/medium.txt")),
    ("graph.yaml", include_str!("../puzzles/graphs/romania.yaml")),
    ("maze.maze", include_str!("../puzzles/mazes/hedges.maze")),
    ("tiles.yaml", include_str!("../puzzles/tiles/eight.yaml")),
    ("queens.yaml", "kind: queens\nsize: 8"),
    ("sokoban.xsb", include_str!("../puzzles/sokoban/warehouse.xsb")),
    ("tour.yaml", include_str!("../puzzles/tours/deliveries.yaml")),
];

/// A strategy that needs more nodes than this for a sample is left out.
const MAX_NODES: u64 = 1_000_000;

/// Add `.with::<YourPuzzle>()` here.
fn registry() -> Registry {
    kinds::registry()
}

fn time_strategies(criterion: &mut Criterion, name: &str, puzzle: &AnyPuzzle) {
    let mut group = criterion.benchmark_group(name);
    let best = puzzle.solve(&Settings::default()).expect("the default method applies");
    assert_eq!(best.verdict, Verdict::Solved, "{name}");
    group.bench_function("default", |bencher| bencher.iter(|| puzzle.solve(&Settings::default())));

    let mut limited = Settings::default();
    limited.limits = Limits::new().nodes(MAX_NODES);
    let nodes: Vec<_> = puzzle.kind().nodes.iter().map(|&(node, _)| node.to_owned()).collect();
    let mut plan = plugin::ComparisonPlan::default();
    plan.nodes = nodes;
    for settings in plan.runs(puzzle, &limited) {
        let strategy = settings.strategy.expect("a comparison names each strategy").name();
        let row =
            settings.node.as_ref().map_or(strategy.to_owned(), |node| format!("{node}/{strategy}"));
        let answer = puzzle.solve(&settings).expect("a comparison has the strategies that apply");
        if answer.verdict == Verdict::Solved {
            assert!(answer.cost() >= best.cost(), "{name}/{row} beats the exact method");
            assert!(
                answer.cost().is_some() || answer.solution == best.solution,
                "{name}/{row} fills the grid wrongly"
            );
            group.bench_function(row, |bencher| bencher.iter(|| puzzle.solve(&settings)));
        }
    }
}

fn main() {
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400));
    let mut criterion = quick.sample_size(10).configure_from_args();
    for &(file, text) in SAMPLES {
        let entry = registry().read(Input::new(file, text.as_bytes())).next().expect("a puzzle");
        let name = file.split_once('.').map_or(file, |(name, _)| name);
        time_strategies(&mut criterion, name, entry.get().expect("the sample can be read"));
    }
    criterion.final_summary();
}
