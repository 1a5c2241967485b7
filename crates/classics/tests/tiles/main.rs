//! Sliding tiles against a plain breadth-first search over unpacked boards.

mod text;

use std::collections::{HashMap, VecDeque};

use classics::Fault;
use classics::tiles::{self, AnyTiles, Board, BoardError, Heuristic, Puzzle, STRATEGY, Tables};
use classics::tiles::{Tiles, Word};
use proptest::prelude::*;
use search::{Limits, Problem, Search, Strategy as Order, Verdict, audit};

static TABLES: Tables = Tables::new();

fn board(tiles: &[usize], width: usize) -> Board {
    Board::from_rows(&tiles.chunks(width).collect::<Vec<_>>()).unwrap()
}

fn small(puzzle: &Puzzle, heuristic: Heuristic) -> Tiles<u64> {
    let AnyTiles::Small(tiles) = puzzle.problem(heuristic, &TABLES) else { panic!("too wide") };
    tiles
}

fn slide(tiles: &[usize], width: usize, way: &str) -> Option<Vec<usize>> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let other = match way {
        "U" => blank.checked_sub(width)?,
        "D" => Some(blank + width).filter(|&cell| cell < tiles.len())?,
        "L" => (blank % width > 0).then(|| blank - 1)?,
        _ => (blank % width + 1 < width).then_some(blank + 1)?,
    };
    let mut tiles = tiles.to_vec();
    tiles.swap(blank, other);
    Some(tiles)
}

const WAYS: [&str; 4] = ["U", "D", "L", "R"];

fn distances(goal: &[usize], width: usize) -> HashMap<Vec<usize>, u32> {
    let mut distances = HashMap::new();
    let mut queue = VecDeque::from([(goal.to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        distances.entry(tiles).or_insert_with_key(|tiles| {
            let children = WAYS.iter().filter_map(|way| slide(tiles, width, way));
            queue.extend(children.map(|child| (child, distance + 1)));
            distance
        });
    }
    distances
}

/// The fewest moves, after replaying them.
fn solve<W: Word>(tiles: &Tiles<W>, order: Order, puzzle: &Puzzle) -> Option<u32> {
    let report = Search::over(tiles, tiles.start()).strategy(order).run().unwrap();
    let path = report.solution()?;
    let width = puzzle.board().width();
    let mut now: Vec<usize> = puzzle.board().tiles().iter().map(|&tile| tile.into()).collect();
    for (way, state) in tiles.moves(path.states()).iter().zip(&path.states()[1..]) {
        now = slide(&now, width, way).unwrap();
        assert_eq!(tiles.board(state), board(&now, width));
    }
    assert_eq!(&board(&now, width), puzzle.goal());
    for (left, state) in (0..).zip(path.states().iter().rev()) {
        assert!(tiles.heuristic(state) <= left);
    }
    Some(path.cost())
}

fn solve_any(puzzle: &Puzzle, heuristic: Heuristic, order: Order) -> Option<u32> {
    match puzzle.problem(heuristic, &TABLES) {
        AnyTiles::Small(tiles) => solve(&tiles, order, puzzle),
        AnyTiles::Wide(tiles) => solve(&tiles, order, puzzle),
    }
}

/// A width, and two arrangements of a board of one of these shapes.
fn two_boards(
    shapes: &'static [(usize, usize)],
) -> impl Strategy<Value = (usize, Vec<usize>, Vec<usize>)> {
    prop::sample::select(shapes).prop_flat_map(|(width, height)| {
        let shuffled = || Just(Vec::from_iter(0..width * height)).prop_shuffle();
        (Just(width), shuffled(), shuffled())
    })
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn tiny_boards_agree_with_a_plain_search(
        (width, start, goal) in two_boards(&[(1, 1), (3, 1), (1, 4), (2, 2), (3, 2), (2, 3)]),
    ) {
        let fewest = distances(&goal, width).get(&start).copied();
        let puzzle = Puzzle::with_goal(board(&start, width), board(&goal, width)).unwrap();
        prop_assert_eq!(puzzle.is_solvable(), fewest.is_some());
        let mut layers = Vec::new();
        for moves in distances(&start, width).into_values().map(|moves| moves as usize) {
            layers.resize(layers.len().max(moves + 1), 0);
            layers[moves] += 1;
        }
        let numbered = small(&puzzle, Heuristic::Zero).numbered();
        prop_assert_eq!(Search::over(&numbered, numbered.start()).explore().collect::<Result<Vec<_>, _>>(), Ok(layers));
        prop_assert_eq!(solve_any(&puzzle, Heuristic::Zero, Order::Bidirectional), fewest);
        for &heuristic in Heuristic::ALL {
            prop_assert_eq!(solve_any(&puzzle, heuristic, Order::AStar), fewest);
            prop_assert_eq!(solve_any(&puzzle, heuristic, Order::BidirectionalAStar), fewest);
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(10))]

    #[test]
    #[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
    fn heuristics_pass_the_audit((width, _, goal) in two_boards(&[(3, 3), (4, 2), (2, 4)])) {
        let puzzle = Puzzle::with_goal(board(&goal, width), board(&goal, width)).unwrap();
        for &heuristic in Heuristic::ALL {
            let tiles = small(&puzzle, heuristic);
            let found = audit(&tiles, tiles.start(), Limits::new()).unwrap();
            prop_assert_eq!(found.admissible, Verdict::Holds);
            prop_assert!(heuristic == Heuristic::Pattern || found.consistent == Verdict::Holds);
        }
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
    fn large_boards_are_solved_optimally(
        (width, _, goal) in two_boards(&[(4, 4), (5, 5), (6, 3), (2, 12), (25, 1), (3, 5)]),
        ways in prop::collection::vec(prop::sample::select(&WAYS[..]), 50),
    ) {
        let start = ways.iter().fold(goal.clone(), |now, way| slide(&now, width, way).unwrap_or(now));
        let puzzle = Puzzle::with_goal(board(&start, width), board(&goal, width)).unwrap();
        prop_assert!(puzzle.is_solvable());
        let fewest = solve_any(&puzzle, Heuristic::Zero, Order::Bidirectional);
        for heuristic in [Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::Pattern] {
            prop_assert_eq!(solve_any(&puzzle, heuristic, STRATEGY), fewest);
        }
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
    fn ida_star_takes_one_path_with_either_heuristic(
        ways in prop::collection::vec(prop::sample::select(&WAYS[..]), 120),
    ) {
        let goal = Vec::from_iter((1..16).chain([0]));
        let start = ways.iter().fold(goal, |now, way| slide(&now, 4, way).unwrap_or(now));
        let moves = |heuristic| {
            let tiles = small(&Puzzle::new(board(&start, 4)), heuristic);
            let report = Search::over(&tiles, tiles.start()).strategy(STRATEGY).run().unwrap();
            tiles.moves(report.solution().unwrap().states())
        };
        prop_assert_eq!(moves(Heuristic::LinearConflict), moves(Heuristic::Pattern));
    }
}

#[test]
fn tables_are_only_for_hard_puzzles_and_for_many_easy_ones() {
    let puzzle = |text| tiles::parse(text).next().unwrap().unwrap();
    let easy = puzzle("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15");
    let hard = puzzle("11 4 9 14 2 15 0 7 13 6 12 1 5 10 3 8");
    let tables = Tables::new();
    assert_eq!(hard.quickest_heuristic(&tables), Heuristic::Pattern);
    assert_eq!(easy.quickest_heuristic(&tables), Heuristic::LinearConflict);
    assert!((0..10_000).any(|_| easy.quickest_heuristic(&tables) == Heuristic::Pattern));

    let (easy, tables) = (puzzle("1 2 3 4 5/6 7 8 0 9"), Tables::new());
    assert_eq!(easy.quickest_heuristic(&tables), Heuristic::LinearConflict);
    easy.problem(Heuristic::Pattern, &tables);
    assert_eq!(easy.quickest_heuristic(&tables), Heuristic::Pattern);
}

#[test]
fn the_8_puzzle_has_181_440_states_within_31_moves() {
    let tiles = small(&Puzzle::new(board(&[1, 2, 3, 4, 5, 6, 7, 8, 0], 3)), Heuristic::Zero);
    let walk = Search::over(&tiles, tiles.start()).strategy(Order::Bfs).reachable();
    let states: Vec<_> = walk.map(Result::unwrap).collect();
    assert_eq!(states.len(), 181_440);
    let farthest = states.iter().filter(|(_, moves)| *moves >= 31);
    let mut farthest: Vec<_> = farthest.map(|(state, _)| tiles.label(state)).collect();
    farthest.sort();
    assert_eq!(farthest, ["6 4 7/8 5 _/3 2 1", "8 6 7/2 5 4/3 _ 1"]);
}

#[test]
fn a_reversed_row_has_two_detours_and_not_three() {
    let puzzle = Puzzle::new(board(&[3, 2, 1, 4, 5, 6, 7, 8, 0], 3));
    let estimate = |name: &str| {
        let tiles = small(&puzzle, name.parse().unwrap());
        tiles.heuristic(&tiles.start())
    };
    assert_eq!(["zero", "misplaced", "manhattan", "linear-conflict"].map(estimate), [0, 2, 4, 8]);
}

#[test]
fn text_is_read_in_every_layout() {
    let text = "867254301\n8,6,7,2,5,4,3,0,1\n8 6 7/2 5 4/3 _ 1\n867/254/3.1\n\
                # rows\n8 6 7\n2 5 4 ; middle\n3 . 1\n\n867\n254\n301\n";
    let labels: Vec<_> = tiles::parse(text).map(|it| it.unwrap().board().label()).collect();
    assert_eq!(labels, ["8 6 7/2 5 4/3 _ 1"; 6]);
    assert_eq!(tiles::parse("1 0 2 3/").next().unwrap().unwrap().board().width(), 4);
}

#[test]
fn faults_have_a_place() {
    let errors: Vec<_> = tiles::parse("1 2\n2 0\n\n1 2 3/4 0\n1 2/é 0\n1 7/2 0\n1 2/3 0").collect();
    let places: Vec<_> =
        errors.iter().map(|it| it.as_ref().err().map(|e| (e.line(), e.column()))).collect();
    assert_eq!(places, [Some((2, 1)), Some((4, 7)), Some((5, 5)), Some((6, 3)), None]);
    let repeated = BoardError::Repeated { row: 1, column: 0, tile: 2, missing: 3 };
    assert_eq!(errors[0].as_ref().unwrap_err().fault(), &Fault::Tiles(repeated));
    assert_eq!(Board::from_rows(&[[0; 6]; 6]), Err(BoardError::TooLarge));
    assert!(Puzzle::with_goal(board(&[0, 1], 1), board(&[0, 1], 2)).is_err());
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn the_corpus_boards_are_solved_optimally() {
    let text = std::fs::read_to_string(testing::corpus("tiles/korf100.yaml")).unwrap();
    let answers = std::fs::read_to_string(testing::corpus("tiles/korf100.answers")).unwrap();
    let boards = |key| {
        text.lines().filter(move |line| line.starts_with(key)).map(|line| {
            let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
            board(&numbers.collect::<Vec<_>>(), 4)
        })
    };
    let mut total = 0;
    for ((start, goal), answer) in boards("board").zip(boards("goal")).zip(answers.lines()) {
        let puzzle = Puzzle::with_goal(start, goal).unwrap();
        assert!(puzzle.is_solvable());
        let fewest = solve_any(&puzzle, Heuristic::Pattern, STRATEGY).unwrap();
        assert_eq!(fewest.to_string(), answer);
        total += fewest;
    }
    assert_eq!(total, 5305);
}
