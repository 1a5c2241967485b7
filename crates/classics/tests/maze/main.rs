//! Mazes against petgraph's Dijkstra on a graph built cell by cell.

mod examples;
mod jump_points;
mod round_trips;

use std::f64::consts::SQRT_2;
use std::sync::Arc;

use classics::Cell;
use classics::maze::{self, Heuristic, Maze, parse_map, parse_scenarios};
use petgraph::graph::{DiGraph, NodeIndex};
use proptest::prelude::*;
use search::{Cost, Limits, Problem, Search, Strategy as Order, Verdict, audit};

const WIDTH: usize = 7;
const CELLS: usize = 42;

fn shortest(letters: &[char], has_diagonals: bool, start: usize, goal: usize) -> Option<f64> {
    let kind = |cell: usize| [".GS", "W"].iter().position(|kind| kind.contains(letters[cell]));
    let mut graph = DiGraph::<(), f64>::new();
    let nodes: Vec<NodeIndex> = (0..CELLS).map(|_| graph.add_node(())).collect();
    for (a, b) in (0..CELLS).flat_map(|a| (0..CELLS).map(move |b| (a, b))) {
        let (dx, dy) = ((a % WIDTH).abs_diff(b % WIDTH), (a / WIDTH).abs_diff(b / WIDTH));
        let passed = [b, a - a % WIDTH + b % WIDTH, b - b % WIDTH + a % WIDTH];
        let is_step = dx + dy == 1 || (has_diagonals && (dx, dy) == (1, 1));
        if is_step && kind(a).is_some() && passed.iter().all(|&cell| kind(cell) == kind(a)) {
            graph.add_edge(nodes[a], nodes[b], ((dx + dy) as f64).sqrt());
        }
    }
    let lengths = petgraph::algo::dijkstra(&graph, nodes[start], None, |edge| *edge.weight());
    lengths.get(&nodes[goal]).copied()
}

fn solve(maze: &Maze, order: Order) -> Option<f64> {
    let report = Search::over(maze, maze.start()).strategy(order).run().unwrap();
    report.solution().map(|path| path.cost().to_f64())
}

fn rows(letters: &[char]) -> String {
    letters.chunks(WIDTH).map(|row| String::from_iter(row) + "\n").collect()
}

fn letters(choice: &str) -> impl Strategy<Value = Vec<char>> {
    prop::collection::vec(prop::sample::select(Vec::from_iter(choice.chars())), CELLS)
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn maps_agree_with_dijkstra(
        letters in prop_oneof![letters("..........GS@OTW"), letters("WWWWWW.T")],
        start in 0..CELLS,
        goal in 0..CELLS,
    ) {
        let map = parse_map(&format!("type octile\nheight 6\nwidth 7\nmap\n{}", rows(&letters)));
        let cell = |at: usize| Cell::new((at % WIDTH) as u16, (at / WIDTH) as u16);
        let maze = Maze::new(Arc::new(map.unwrap()), cell(start), cell(goal));
        prop_assert_eq!(maze.is_err(), [start, goal].iter().any(|&at| "@OT".contains(letters[at])));
        let Ok(maze) = maze else { return Ok(()) };
        let rounded = |length: Option<f64>| length.map(|length| (length * 1e5).round());
        let expected = shortest(&letters, true, start, goal);
        prop_assert_eq!(rounded(solve(&maze, maze::STRATEGY)), rounded(expected));
        prop_assert_eq!(audit(&maze, maze.start(), Limits::new())?.consistent, Verdict::Holds);
    }

    #[test]
    fn plain_mazes_agree_with_dijkstra(
        mut letters in letters("...........#+-|"),
        marks in Just(Vec::from_iter(0..CELLS)).prop_shuffle(),
    ) {
        (letters[marks[0]], letters[marks[1]], letters[marks[2]]) = ('S', 'G', 'G');
        let lengths = marks[1..3].iter().filter_map(|&goal| shortest(&letters, false, marks[0], goal));
        let expected = lengths.reduce(f64::min);
        let maze = maze::parse(&rows(&letters).replacen('G', "E", 1)).next().unwrap()?;
        prop_assert_eq!(solve(&maze, maze::STRATEGY), expected);
        prop_assert_eq!(solve(&maze, Order::Bidirectional), expected);
        prop_assert_eq!(audit(&maze, maze.start(), Limits::new())?.consistent, Verdict::Holds);
    }
}

proptest! {
    #![proptest_config(testing::seeded(50))]

    #[test]
    fn the_estimate_with_many_goals_is_the_distance_to_the_nearest(
        mut letters in prop::collection::vec(prop::sample::select(Vec::from_iter("G#..........".chars())), 21 * 17),
    ) {
        letters[0] = 'S';
        let text: String = letters.chunks(21).map(|row| String::from_iter(row) + "\n").collect();
        let maze = maze::parse(&text).next().unwrap()?;
        for (heuristic, diagonal) in [(Heuristic::Manhattan, 2.0), (Heuristic::Octile, SQRT_2)] {
            let maze = maze.clone().with_heuristic(heuristic);
            for cell in (0..21 * 17).map(|at| Cell::new(at % 21, at / 21)) {
                let distance = |goal: &Cell| {
                    let (dx, dy) = (goal.x().abs_diff(cell.x()), goal.y().abs_diff(cell.y()));
                    dx.abs_diff(dy) as f64 + dx.min(dy) as f64 * diagonal
                };
                let nearest = maze.goals().iter().map(distance).reduce(f64::min).unwrap();
                prop_assert!((maze.heuristic(&cell).to_f64() - nearest).abs() < 1e-6);
            }
        }
    }
}

/// Solves each scenario and returns how many there were.
fn check_scenarios(map: &str, scenarios: &str, tolerance: f64) -> usize {
    let map = Arc::new(parse_map(map).unwrap());
    let scenarios: Vec<_> = parse_scenarios(scenarios).map(Result::unwrap).collect();
    for scenario in &scenarios {
        let length = solve(&scenario.maze(&map).unwrap(), maze::STRATEGY).unwrap();
        assert!((length - scenario.length()).abs() < tolerance, "{length}: {scenario:?}");
    }
    scenarios.len()
}

#[test]
fn the_samples_are_solved() {
    let map = include_str!("../../../../puzzles/mazes/courtyard.map");
    let scenarios = include_str!("../../../../puzzles/mazes/courtyard.map.scen");
    assert_eq!(check_scenarios(map, scenarios, 1e-5), 5);
    let trap = include_str!("../../../../puzzles/mazes/trap.maze");
    let hedges = include_str!("../../../../puzzles/mazes/hedges.maze");
    let mazes: Vec<_> = maze::parse(&[trap, hedges].concat()).map(Result::unwrap).collect();
    assert_eq!(mazes[0].name(), Some("A trap for greedy search"));
    assert_eq!([0, 1].map(|at| solve(&mazes[at], maze::STRATEGY)), [Some(20.0), Some(44.0)]);
}

#[test]
fn spaces_are_floor_within_a_maze_and_accidents_beyond_it() {
    let mazes = maze::parse("S# \n   \n #G\n   \n\nS.#  \n..G\n");
    let lengths: Vec<_> = mazes.map(|maze| solve(&maze.unwrap(), Order::Bfs)).collect();
    assert_eq!(lengths, [Some(4.0), Some(3.0)]);
}

#[test]
fn faults_in_plain_mazes_have_a_place() {
    for (text, message) in [
        ("S..\n.\n..G", "line 2, column 2: this row's length is 1, not 3"),
        ("S...\n...\n..G", "line 1, column 4: this row's length is 4, not 3"),
        ("S.é\n..G", "line 1, column 3: unexpected character 'é'"),
        ("S.G\n.S.", "line 2, column 2: a second start; the first is at line 1, column 1"),
        ("..G", "line 1, column 1: expected a start in this maze"),
        ("S..", "line 1, column 1: expected a goal in this maze"),
        (&"#".repeat(9000), "line 1, column 8193: more than 8192 columns"),
    ] {
        let read: Vec<_> = maze::parse(&format!("{text}\n\nSG")).collect();
        let [Err(error), Ok(_)] = &read[..] else { panic!("{text}: {read:?}") };
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn faults_in_maps_and_scenarios_have_a_place() {
    let good = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    for (from, to, message) in [
        ("octile", "hex", "line 1, column 1: expected `type octile`"),
        ("2", "99999999999999999999", "line 2, column 8: more than 8192 rows"),
        ("3", "0", "line 3, column 7: expected a whole number from 1"),
        ("map\n", "", "line 4, column 1: expected `map`"),
        ("2", "3", "line 6, column 1: the map has 2 rows, but its header says 3"),
        ("@", "x", "line 5, column 2: unexpected character 'x'"),
        ("...", "....", "line 6, column 4: this row's length is 4, not 3"),
    ] {
        assert_eq!(parse_map(&good.replace(from, to)).unwrap_err().to_string(), message);
    }
    let map = Arc::new(parse_map(good).unwrap());
    for (text, message) in [
        ("0 m 3 2 1 0 2 0 4", "line 1, column 9: the start is in a wall"),
        ("0 m 3 2 0 0 65536 0 4", "line 1, column 13: the goal is outside the map"),
        ("0 m 2 3 0 0 2 0 4", "line 1, column 5: the scenario is for a map of another size"),
        ("0 m 3 2 0 -1 2 0 4", "line 1, column 11: expected a whole number"),
        ("0 m 3 2 0 0 2 0", "line 1, column 16: expected nine fields"),
        ("version 2\n0 m 3 2 0 0 2 0 4", "line 1, column 1: expected `version 1`"),
    ] {
        let error = parse_scenarios(text).next().unwrap().and_then(|it| it.maze(&map)).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
    let spaced = parse_scenarios("0\tmaps/my yard.map\t3\t2\t0\t0\t2\t0\t4").next().unwrap();
    assert_eq!(spaced.unwrap().map_file(), "my yard.map");
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn corpus_scenarios_have_their_known_lengths() {
    for name in ["den520d", "16room_000", "maze512-32-0"] {
        let map = std::fs::read_to_string(testing::corpus(&format!("mazes/{name}.map"))).unwrap();
        let scenarios =
            std::fs::read_to_string(testing::corpus(&format!("mazes/{name}.map.scen"))).unwrap();
        assert!(check_scenarios(&map, &scenarios, 0.02) > 180);
    }
}
