//! Sokoban against a plain simulator, which knows nothing of deadlocks.

mod sok;

use std::collections::{BTreeSet, HashSet, VecDeque};

use classics::Cell;
use classics::sokoban::{self, Heuristic, Level, STRATEGY, Sokoban};
use proptest::prelude::*;
use search::{Limits, Search, Strategy as Order, Verdict, audit};

type Spot = (usize, usize);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Game {
    player: Spot,
    boxes: BTreeSet<Spot>,
}

fn spots(text: &str, symbols: &str) -> BTreeSet<Spot> {
    let row = |(y, row): (usize, &str)| {
        Vec::from_iter(row.match_indices(|c| symbols.contains(c)).map(|(x, _)| (x, y)))
    };
    text.lines().enumerate().flat_map(row).collect()
}

impl Game {
    fn new(text: &str) -> Self {
        Self { player: *spots(text, "@+").first().unwrap(), boxes: spots(text, "$*") }
    }

    /// The game after a step, and whether that was a push.
    fn step(&self, walls: &BTreeSet<Spot>, way: char) -> Option<(Self, bool)> {
        let next = |(x, y): Spot| match way.to_ascii_lowercase() {
            'l' => (x - 1, y),
            'u' => (x, y - 1),
            'r' => (x + 1, y),
            _ => (x, y + 1),
        };
        let player = Some(next(self.player)).filter(|spot| !walls.contains(spot))?;
        let mut boxes = self.boxes.clone();
        let pushes = boxes.remove(&player);
        let is_legal = !pushes || (!walls.contains(&next(player)) && boxes.insert(next(player)));
        is_legal.then_some((Self { player, boxes }, pushes))
    }
}

fn fewest_pushes(text: &str) -> Option<u32> {
    let (walls, goals) = (spots(text, "#"), spots(text, ".*+"));
    let (mut queue, mut seen) = (VecDeque::from([(Game::new(text), 0)]), HashSet::new());
    while let Some((game, pushes)) = queue.pop_front() {
        if game.boxes == goals {
            return Some(pushes);
        } else if seen.insert(game.clone()) {
            for step in "lurd".chars().filter_map(|way| game.step(&walls, way)) {
                match step {
                    (next, true) => queue.push_back((next, pushes + 1)),
                    (next, false) => queue.push_front((next, pushes)),
                }
            }
        }
    }
    None
}

/// The pushes of a solution, after replaying it.
fn solve(sokoban: &Sokoban, order: Order, limits: Limits) -> Option<u32> {
    let mut search = Search::over(sokoban, sokoban.start()).strategy(order).limits(limits);
    let report = search.run().unwrap();
    let path = report.solution()?;
    let (text, moves) = (sokoban.level().to_string(), sokoban.moves(path.states()));
    let walls = spots(&text, "#");
    let end = moves.chars().fold(Game::new(&text), |game, way| {
        let (next, pushes) = game.step(&walls, way).unwrap();
        assert_eq!(pushes, way.is_uppercase());
        next
    });
    assert_eq!(end.boxes, spots(&text, ".*+"));
    assert_eq!(moves.matches(char::is_uppercase).count(), path.steps());
    Some(path.cost())
}

/// A room of 5 by 5 with a few walls. Boxes keep off its rim, or hardly any would be solvable.
fn rooms() -> impl Strategy<Value = String> {
    let shuffled = |cells: Vec<usize>| Just(cells).prop_shuffle();
    let middle = shuffled(vec![6, 7, 8, 11, 12, 13, 16, 17, 18]);
    let (any, goals) = (shuffled((0..25).collect()), shuffled((0..25).collect()));
    (1..=3usize, 0..6usize, middle, goals, any).prop_map(
        |(count, walls, boxes, goals, mut rest)| {
            let (boxes, goals) = (&boxes[..count], &goals[..count]);
            rest.retain(|cell| !boxes.contains(cell));
            let symbol = |cell: usize| match (goals.contains(&cell), boxes.contains(&cell)) {
                (true, true) => '*',
                (false, true) => '$',
                (is_goal, _) if cell == rest[0] => ['@', '+'][usize::from(is_goal)],
                (true, _) => '.',
                _ => [' ', '#'][usize::from(rest[1..=walls].contains(&cell))],
            };
            let row =
                |y: usize| format!("#{}#\n", String::from_iter((5 * y..5 * y + 5).map(symbol)));
            format!("#######\n{}#######\n", String::from_iter((0..5).map(row)))
        },
    )
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn pruning_and_heuristics_keep_the_optimum(text in rooms()) {
        let fewest = fewest_pushes(&text);
        let level = sokoban::parse(&text).next().unwrap()?;
        prop_assert_eq!(level.to_string(), text);
        let sokoban = Sokoban::new(level);
        prop_assert_eq!(solve(&sokoban, Order::Bidirectional, Limits::new()), fewest);
        for &heuristic in Heuristic::ALL {
            let sokoban = sokoban.clone().with_heuristic(heuristic);
            prop_assert_eq!(solve(&sokoban, STRATEGY, Limits::new()), fewest);
            let found = audit(&sokoban, sokoban.start(), Limits::new()).unwrap();
            prop_assert_eq!(found.consistent, Verdict::Holds);
        }
    }
}

#[test]
fn the_samples_are_solved() {
    let levels = sokoban::parse(include_str!("../../../../puzzles/sokoban/warehouse.xsb"));
    let pushes =
        |level: Result<Level, _>| solve(&Sokoban::new(level.unwrap()), STRATEGY, Limits::new());
    assert_eq!(levels.map(pushes).collect::<Option<Vec<_>>>(), Some(vec![4, 10, 3, 36]));
}

#[test]
fn a_position_is_shown() {
    let sokoban = Sokoban::new(sokoban::parse("7#|#-$@-.#|#2_$.-#|7#").next().unwrap().unwrap());
    assert_eq!(sokoban.draw(&sokoban.start()), "#######\n# $@ .#\n#  $. #\n#######\n");
    assert_eq!(sokoban.label(&sokoban.start()), "@3,1 $2,1 $3,2");
    assert!(sokoban.dead_squares().contains(&Cell::new(1, 1)));
}

#[test]
fn names_come_from_above_or_below() {
    let text = "; A set\n\n; 1\n\nL\n\nL\nTitle: Two\nAuthor: Nobody\n\n#3\nL\n; four\nL\n\n\
                L\n; five\n\nL\n\n# a remark\n\nTitle: Seven\nL\nTitle: Eight\nL\n";
    let text = text.replace('L', "#####\n#@$.#\n#####");
    let levels = sokoban::parse(&text).map(Result::unwrap);
    let names: Vec<_> = levels.map(|level| level.name().unwrap_or("-").to_owned()).collect();
    assert_eq!(names, ["1", "Two", "3", "four", "five", "-", "Seven", "Eight"]);
}

#[test]
fn faults_have_a_place_and_spoil_no_other_level() {
    for (level, message) in [
        ("######\n#@$$.#\n######", "line 1, column 1: unequal numbers of boxes (2) and goals (1)"),
        ("#####\n# $.#\n#####", "line 1, column 1: expected a player"),
        ("######\n#@$.@#\n######", "line 2, column 5: a second player"),
        ("## ##\n#@$.#\n#####", "line 1, column 3: the player can walk out"),
        ("#####\n#@$x#\n#####", "line 2, column 4: unexpected character 'x'"),
        ("#####\nx@$.#\n#####", "line 2, column 1: unexpected character 'x'"),
        ("#####\n\t#@$.#\n#####", "line 2, column 1: unexpected character '\\t'"),
        ("5#|#@$.#|5(#", "line 1, column 11: expected brackets in pairs"),
        ("99(99(99(#|)))", "line 1, column 14: more than 255 rows or columns"),
        ("99999999999999999999999#", "line 1, column 24: more than 255 columns"),
        ("5#|#@$.#|5#3", "line 1, column 12: expected a count"),
        ("3#|#@#|3#", "line 1, column 1: expected a box"),
    ] {
        let read: Vec<_> = sokoban::parse(&format!("{level}\n\n5#|#@$.#|5#")).collect();
        let [Err(error), Ok(_)] = &read[..] else { panic!("{level}: {read:?}") };
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn the_corpus_levels_are_solved_optimally() {
    let text = std::fs::read_to_string(testing::corpus("sokoban/microban.txt")).unwrap();
    let answers = std::fs::read_to_string(testing::corpus("sokoban/microban.answers")).unwrap();
    let levels: Vec<_> = sokoban::parse(&text).map(Result::unwrap).collect();
    assert_eq!(levels.len(), 155);
    let mut solved = 0;
    for (level, answer) in levels.into_iter().zip(answers.lines()) {
        let pushes = solve(&Sokoban::new(level), STRATEGY, Limits::new().nodes(250_000));
        assert!(answer == "-" || pushes == answer.parse().ok(), "{pushes:?}, not {answer}");
        solved += usize::from(pushes.is_some());
    }
    assert!(solved >= 151, "{solved}");
}

#[test]
fn there_is_no_walk_off_the_floor() {
    let sokoban = Sokoban::new(sokoban::parse("#####\n#@$.#\n#####").next().unwrap().unwrap());
    let [wall, player, from, to] = [0, 1, 2, 3].map(|x| Cell::new(x, 1));
    assert_eq!(sokoban.walk(&sokoban.start(), player, (from, to)), Some(vec![player, from]));
    assert_eq!(sokoban.walk(&sokoban.start(), wall, (wall, wall)), None);
    assert_eq!(sokoban.walk(&sokoban.start(), wall, (player, from)), None);
}
