//! Every way of solving, against the plain oracle.

mod oracle;

use std::ops::ControlFlow;

use oracle::{Plain, count_classic, mutated_classic, random};
use rand::RngExt;
use search::{Cancel, Limits, Search, Stop, Strategy};
use sudoku::{
    Cage, Cell, Fewest, FirstEmpty, Grid, InstructionSet, LineVerdict, Method, Propagate, Rules,
    Solver, Sudoku, SudokuNode, Verdict,
};
use testing::quick_or_thorough;

fn solvers() -> impl Iterator<Item = Solver> {
    let usable = InstructionSet::ALL.iter().filter(|&&set| set.or_slower() == set);
    usable.map(|&set| Solver::new().instruction_set(set))
}

/// Puzzles of many shapes, small enough for every strategy.
fn varied_puzzles(count: u64) -> impl Iterator<Item = Plain> {
    (0..count).map(|seed| {
        let random = &mut random(seed);
        let jigsaw = "aaabbacabbccdbeccddededee".bytes().map(usize::from).collect();
        let (mut plain, blanks) = match seed % 6 {
            0 => (Plain::empty(2, 2), 16),
            1 => (Plain::empty(2, 3), 26),
            2 => (Plain { regions: jigsaw, ..Plain::empty(1, 5) }, 22),
            3 => (Plain { windows: seed % 4 == 1, ..Plain::empty(3, 3) }, 48),
            4 => (Plain::empty(3, 2), 28),
            _ => (Plain::empty(1, 1 + seed as usize % 4), 16),
        };
        plain.diagonals = random.random_ratio(1, 5) && !plain.windows;
        let cages = [0, 0, 3, 12][random.random_range(0..4)];
        plain.randomised(blanks, cages, random)
    })
}

fn all_by_search<'a, N: SudokuNode<'a>>(sudoku: &'a Sudoku, strategy: Strategy) -> Vec<Vec<u8>> {
    let mut search = Search::new(N::new(sudoku)).strategy(strategy);
    let mut all: Vec<_> =
        search.goals().map(|goal| goal.unwrap().0.grid().digits().to_vec()).collect();
    all.sort();
    all
}

#[test]
fn every_node_and_strategy_finds_exactly_the_solutions() {
    let mut verdicts = [0; 3];
    for plain in varied_puzzles(quick_or_thorough(20, 150)) {
        let (sudoku, mut expected) = (plain.sudoku(), plain.solutions(usize::MAX));
        expected.sort();
        verdicts[expected.len().min(2)] += 1;
        for &strategy in Strategy::ALL {
            let finds_one = strategy.is_bidirectional() || strategy.is_anytime();
            if !finds_one && !matches!(strategy, Strategy::Beam { .. }) {
                assert_eq!(
                    all_by_search::<FirstEmpty>(&sudoku, strategy),
                    expected,
                    "{strategy} {plain:?}"
                );
                assert_eq!(
                    all_by_search::<Fewest>(&sudoku, strategy),
                    expected,
                    "{strategy} {plain:?}"
                );
                assert_eq!(
                    all_by_search::<Propagate>(&sudoku, strategy),
                    expected,
                    "{strategy} {plain:?}"
                );
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count >= quick_or_thorough(1, 10)), "{verdicts:?}");
}

#[test]
fn the_default_method_finds_exactly_the_solutions() {
    for plain in varied_puzzles(quick_or_thorough(100, 3000)) {
        let (sudoku, mut expected) = (plain.sudoku(), plain.solutions(usize::MAX));
        let mut found = Vec::new();
        let tally = Solver::new().for_each(&sudoku, |grid| {
            found.push(grid.digits().to_vec());
            ControlFlow::Continue(())
        });
        found.sort();
        expected.sort();
        assert_eq!((&found, tally.complete), (&expected, true), "{plain:?}");
        match (sudoku.solve(), expected.len()) {
            (Verdict::Invalid(_) | Verdict::Unsolvable, 0) => {}
            (Verdict::Unique(grid), 1) | (Verdict::Multiple(grid), 2..) => {
                assert!(plain.is_solution(grid.digits()))
            }
            (verdict, count) => panic!("{verdict:?} for {count} solutions of {plain:?}"),
        }
    }
}

/// `BACKTREK_MUTATIONS=1000000 cargo test --release mutated` runs this at length.
#[test]
fn mutated_classics_get_the_same_answers_on_every_path() {
    const LIMIT: u64 = 5;
    let count = std::env::var("BACKTREK_MUTATIONS")
        .map_or(quick_or_thorough(40, 1500), |count| count.parse().unwrap());
    let random = &mut random(5);
    let lines: Vec<_> = (0..count).map(|_| mutated_classic(random)).collect();
    let expected: Vec<_> = lines.iter().map(|line| count_classic(line, LIMIT)).collect();
    assert!(
        [0, 1, LIMIT]
            .iter()
            .all(|kind| expected.iter().filter(|&count| count == kind).count() > count / 20)
    );

    let mut first_solutions = None;
    for solver in solvers() {
        let counts = solver.batch().count(&lines, Some(LIMIT));
        // A batch may give up on a rare large search, which is then counted alone below.
        assert!(counts.iter().filter(|count| count.is_none()).count() <= count / 1000);
        assert!(
            counts
                .iter()
                .zip(&expected)
                .all(|(count, &expected)| count.is_none_or(|count| count == expected))
        );

        let mut solved = lines.clone();
        let verdicts = solver.batch().solve(&mut solved);
        for (place, line) in lines.iter().enumerate() {
            let (plain, written) = (Plain::classic(line), Plain::classic(&solved[place]).givens);
            let wanted = [LineVerdict::Unsolvable, LineVerdict::Unique, LineVerdict::Multiple];
            assert_eq!(verdicts[place], wanted[expected[place].min(2) as usize]);
            assert!(if expected[place] == 0 {
                solved[place] == *line
            } else {
                plain.is_solution(&written)
            });

            let alone = Sudoku::new(Rules::classic(), Grid::new(&plain.givens).unwrap()).unwrap();
            assert_eq!(solver.count(&alone, Some(LIMIT)).found, expected[place]);
            assert!(
                solver.solve(&alone).verdict.solution().is_none_or(|grid| grid.digits() == written)
            );
        }
        assert!(*first_solutions.get_or_insert_with(|| solved.clone()) == solved, "{solver:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_deepest_searches_fit_a_lane_and_bad_lines_are_left_alone() {
    for solver in solvers() {
        let mut lines = [[b'.'; 81], [b'0'; 81], [b'x'; 81], [b'1'; 81]];
        let verdicts = solver.batch().solve(&mut lines);
        use LineVerdict::{Malformed, Multiple, Unsolvable};
        assert_eq!(verdicts, [Multiple, Multiple, Malformed, Unsolvable]);
        assert_eq!((lines[2], lines[3]), ([b'x'; 81], [b'1'; 81]));
        assert_eq!(solver.batch().count(&[[b'.'; 81]], None), [None]);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_large_count_is_the_same_over_any_lanes_and_threads() {
    let plain = Plain::classic(
        b".........6..195....98....6.8...6...34..8.3..17...2...6.6....28...................",
    );
    let expected = plain.solutions(usize::MAX).len() as u64;
    assert!(expected > 5000, "{expected}");
    for (solver, threads) in solvers().zip([1, 3].into_iter().cycle()) {
        let solver = solver.threads(threads);
        let all = solver.count(&plain.sudoku(), None);
        assert_eq!((all.found, all.complete), (expected, true));
        let some = solver.count(&plain.sudoku(), Some(4000));
        assert_eq!((some.found, some.complete), (4000, false));
    }
}

#[test]
fn first_empty_makes_the_known_numbers_of_nodes() {
    let sudoku: Sudoku =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            .parse()
            .unwrap();
    for visited in [false, true] {
        let stats = Search::new(FirstEmpty::new(&sudoku))
            .strategy(Strategy::Dfs)
            .visited(visited)
            .run()
            .unwrap()
            .stats;
        assert_eq!((stats.expanded, stats.generated), (4208, 4216));
    }
    let guided =
        Search::new(FirstEmpty::new(&sudoku)).strategy(Strategy::BestFirst).run().unwrap().stats;
    assert!(guided.expanded < 4208 / 10, "{guided:?}");
}

#[test]
fn empty_grids_of_every_size_are_filled() {
    for (rows, columns) in [(2, 5), (3, 4), (4, 4), (4, 5), (5, 5), (6, 6)] {
        let plain = Plain::empty(rows, columns);
        let Verdict::Multiple(grid) = plain.sudoku().solve() else { panic!("{rows}×{columns}") };
        assert!(plain.is_solution(grid.digits()));
    }
}

#[test]
fn clause_learning_takes_over_and_obeys_the_limits() {
    let hard: Sudoku = include_str!("../../../puzzles/sudoku/hard-16x16.txt").parse().unwrap();
    let answer = Solver::new().solve(&hard);
    assert_eq!(answer.method, Method::ClauseLearning);
    let Verdict::Unique(grid) = &answer.verdict else { panic!("{answer:?}") };
    assert!(
        Plain { givens: hard.givens().digits().to_vec(), ..Plain::empty(4, 4) }
            .is_solution(grid.digits())
    );

    let cancelled = Cancel::new();
    cancelled.cancel();
    for (limits, expected) in [
        (Limits::new().nodes(answer.stats.expanded - 20), Stop::NodeLimit),
        (Limits::new().memory(answer.stats.memory - 20_000), Stop::MemoryLimit),
        (Limits::new().cancel(&cancelled), Stop::Cancelled),
    ] {
        let verdict = Solver::new().limits(limits).solve(&hard).verdict;
        assert!(matches!(verdict, Verdict::Stopped { why, .. } if why == expected), "{expected:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_count_keeps_to_its_node_limit() {
    let empty = |size| Sudoku::new(Rules::new(size).unwrap(), Grid::empty(size).unwrap()).unwrap();
    for (size, threads) in [(9, 1), (9, 4), (16, 1)] {
        let mut fewer = 0;
        for nodes in [0, 1, 1900, 2100, 2400, 5000, 20_001] {
            let solver = Solver::new().threads(threads).limits(Limits::new().nodes(nodes));
            let tally = solver.count(&empty(size), None);
            assert_eq!((tally.stats.expanded, tally.stopped), (nodes, Some(Stop::NodeLimit)));
            assert!(tally.found >= fewer && tally.found <= 2 * nodes, "{tally:?}");
            fewer = tally.found.min(1000);
        }
    }
    let hard: Sudoku = include_str!("../../../puzzles/sudoku/hard-16x16.txt").parse().unwrap();
    let all = Solver::new().count(&hard, None).stats.expanded;
    for nodes in all - 40..all - 30 {
        let tally = Solver::new().limits(Limits::new().nodes(nodes)).count(&hard, None);
        assert_eq!((tally.method, tally.stats.expanded), (Method::ClauseLearning, nodes));
    }
}

#[test]
fn every_clash_is_named() {
    let sudoku: Sudoku =
        "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            .parse()
            .unwrap();
    let cage = Cage::new(Some(10), [Cell::new(0, 0), Cell::new(0, 1), Cell::new(0, 2)]);
    let sudoku = sudoku.with_rules(Rules::classic().with(cage).unwrap()).unwrap();
    let named: Vec<_> = sudoku.conflicts().iter().map(ToString::to_string).collect();
    assert_eq!(
        named,
        [
            "8 twice in column 1 (r1c1, r4c1)",
            "8 twice in box 1 (r1c1, r3c3)",
            "cage 1 cannot add up to 10, as its givens make 11 (r1c1, r1c2, r1c3)",
        ]
    );
    assert_eq!(sudoku.solve(), Verdict::Invalid(sudoku.conflicts()));
}

#[test]
fn region_labels_are_split_only_when_they_cover_too_much() {
    let regions = |map: &str| {
        Rules::with_regions(&map.chars().collect::<Vec<_>>()).map(|rules| rules.regions().to_vec())
    };
    assert_eq!(regions("aabbaabbbbaabbaa"), Ok(Rules::new(4).unwrap().regions().to_vec()));
    assert_eq!(regions("abba"), Ok(vec![0, 1, 1, 0]));
    let error = regions("aaabaabbccddccdd").unwrap_err();
    assert_eq!(error.to_string(), "region a, which begins at r1c1, has 5 cells; it needs 4");
}
