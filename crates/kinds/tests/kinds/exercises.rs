//! Generated exercises are what was asked for, once they are read back.

use std::collections::HashSet;

use plugin::{AnyPuzzle, GeneratorSettings, Input, Notation, Options, Settings, Solution};
use search::{Strategy, Verdict, Visited};
use testing::quick_or_thorough;

use crate::read;

fn generate(
    kind: &str,
    options: &[(&str, &str)],
    notation: Notation,
    mut settings: GeneratorSettings,
) -> Vec<String> {
    settings.options =
        options.iter().fold(Options::new(), |all, (name, value)| all.with(name, *value));
    kinds::registry()
        .generator(kind, &settings)
        .unwrap()
        .puzzles(0..quick_or_thorough(1, 4), notation)
        .unwrap()
}

fn puzzles(kind: &str, options: &[(&str, &str)]) -> Vec<AnyPuzzle> {
    let texts = generate(kind, options, Notation::Yaml, GeneratorSettings::default());
    read("input", &texts.join("---\n")).into_iter().map(|entry| entry.puzzle.unwrap()).collect()
}

fn route(puzzle: &AnyPuzzle, strategy: Strategy, visited: Option<Visited>) -> (f64, Vec<String>) {
    let mut settings = Settings::default();
    (settings.strategy, settings.conventions.visited) = (Some(strategy), visited);
    let Some(Solution::Route(route)) = puzzle.solve(&settings).unwrap().solution else { panic!() };
    (route.cost, route.moves)
}

#[test]
fn a_graph_has_its_heuristic_and_tells_the_strategies_apart() {
    use Strategy::{AStar, BestFirst, Bfs, Dfs, UniformCost};
    for (quality, expected) in
        [("consistent", [true, true]), ("admissible", [true, false]), ("neither", [false, false])]
    {
        for extra in [("size", "9"), ("size", "12")] {
            for puzzle in puzzles("graph", &[("heuristic", quality), extra]) {
                let audit = puzzle.audit(&Settings::default()).unwrap();
                assert_eq!(
                    [audit.admissible, audit.consistent].map(|verdict| verdict == Verdict::Holds),
                    expected
                );
                let strategies = [Dfs, Bfs, BestFirst, UniformCost, AStar];
                let different = &strategies[..if expected[0] { 4 } else { 5 }];
                let paths = HashSet::<_>::from_iter(
                    different.iter().map(|&each| route(&puzzle, each, None).1),
                );
                assert_eq!(paths.len(), different.len());
            }
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_smallest_graphs_still_have_several_answers() {
    use Strategy::{BestFirst, Bfs, Dfs, UniformCost};
    for puzzle in puzzles("graph", &[("size", "5"), ("directed", "")]) {
        let paths = [Dfs, Bfs, BestFirst, UniformCost].map(|each| route(&puzzle, each, None).1);
        assert!(HashSet::from(paths).len() > 1);
    }
}

#[test]
fn without_reopening_an_admissible_heuristic_misleads_astar() {
    let mut settings = GeneratorSettings::default();
    settings.strategies = vec![Strategy::UniformCost, Strategy::AStar];
    settings.conventions.visited = Some(Visited::Expanded);
    for text in generate("graph", &[("heuristic", "admissible")], Notation::Json, settings) {
        let puzzle = read("input", &text).remove(0).puzzle.unwrap();
        let [right, misled] =
            [None, Some(Visited::Expanded)].map(|visited| route(&puzzle, Strategy::AStar, visited));
        assert!(right.0 < misled.0, "{text}");
    }
}

#[test]
fn a_graph_is_drawn_without_crossings() {
    for text in generate("graph", &[("size", "14")], Notation::Yaml, GeneratorSettings::default()) {
        let graph = plugin::read::<kinds::Graph>(Input::new("input", text.as_bytes()))
            .next()
            .unwrap()
            .puzzle
            .unwrap();
        let graph = graph.graph();
        assert_eq!((graph.network().node_count(), graph.crossings(&graph.layout())), (14, 0));
    }
}

#[test]
fn tiles_need_exactly_their_moves_and_mazes_can_be_solved() {
    for (size, moves) in [("2", 6), ("3x2", 9), ("3", 14), ("5", 8)] {
        for puzzle in puzzles("tiles", &[("size", size), ("moves", &moves.to_string())]) {
            assert_eq!(route(&puzzle, Strategy::Bidirectional, None).0, f64::from(moves));
        }
    }
    for size in ["3", "9x4", "40"] {
        assert!(
            puzzles("maze", &[("size", size)])
                .iter()
                .all(|maze| route(maze, Strategy::Bfs, None).0 > 3.0)
        );
    }
}

#[test]
fn a_seed_gives_the_same_exercises_in_every_release() {
    let mut settings = GeneratorSettings::default();
    settings.seed = 1;
    let first = ["graph", "maze", "tiles"]
        .map(|kind| generate(kind, &[], Notation::Json, settings.clone()).remove(0));
    assert_eq!(first.concat(), include_str!("exercises.jsonl"));
}
