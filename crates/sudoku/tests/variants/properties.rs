//! For random mixes of rules, every node and the solver find just what brute force finds.

use std::ops::ControlFlow;

use search::{Search, Strategy};
use sudoku::text::read_fpuzzles;
use sudoku::{Cell, Fewest, FirstEmpty, Grid, Propagate, Solver, Sudoku, SudokuNode, Verdict};
use testing::quick_or_thorough;

use super::checker::Checker;
use super::random;

/// `BACKTREK_MIXES` asks for more.
fn mixes() -> impl Iterator<Item = (u64, Sudoku, Checker)> {
    let count = std::env::var("BACKTREK_MIXES")
        .map_or(quick_or_thorough(24, 256), |count| count.parse().unwrap());
    (0..count).map(|seed| {
        let document = random::document(seed);
        (seed, read_fpuzzles(&document.to_string()).unwrap().sudoku, Checker::new(&document))
    })
}

fn sorted(grids: impl IntoIterator<Item = Grid>) -> Vec<Vec<u8>> {
    let mut grids = Vec::from_iter(grids.into_iter().map(|grid| grid.digits().to_vec()));
    grids.sort_unstable();
    grids
}

fn by_node<'a, N: SudokuNode<'a>>(sudoku: &'a Sudoku, strategy: Strategy) -> Vec<Vec<u8>> {
    let mut search = Search::new(N::new(sudoku)).strategy(strategy);
    sorted(search.goals().map(|goal| goal.unwrap().0.grid()))
}

#[test]
fn nodes_and_the_solver_find_what_brute_force_finds() {
    let mut verdicts = [0; 3];
    for (seed, sudoku, checker) in mixes() {
        let expected = checker.solutions();
        let strategy = [Strategy::Dfs, Strategy::Bfs, Strategy::AStar][seed as usize % 3];
        assert_eq!(by_node::<FirstEmpty>(&sudoku, Strategy::Dfs), expected, "seed {seed}");
        assert_eq!(by_node::<Fewest>(&sudoku, strategy), expected, "seed {seed}");
        assert_eq!(by_node::<Propagate>(&sudoku, strategy), expected, "seed {seed}");

        let mut found = Vec::new();
        Solver::new().for_each(&sudoku, |grid| {
            found.push(grid);
            ControlFlow::Continue(())
        });
        assert_eq!(sorted(found), expected, "seed {seed}");
        assert_eq!(Solver::new().count(&sudoku, None).found, expected.len() as u64, "seed {seed}");
        match sudoku.solve() {
            Verdict::Unique(grid) => assert_eq!(expected, [grid.digits()], "seed {seed}"),
            Verdict::Multiple(grid) => {
                assert!(expected.len() > 1 && checker.is_solution(grid.digits()))
            }
            _ => assert!(expected.is_empty(), "seed {seed}"),
        }

        let candidates = Solver::new().true_candidates(&sudoku);
        for at in 0..sudoku.size().pow(2) {
            let mut digits = Vec::from_iter(expected.iter().map(|grid| grid[at]));
            digits.sort_unstable();
            digits.dedup();
            assert_eq!(
                candidates.digits(Cell::new(at / sudoku.size(), at % sudoku.size())),
                digits,
                "seed {seed}"
            );
        }
        assert_eq!(candidates.solutions.len(), expected.len().min(2));
        verdicts[expected.len().min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > quick_or_thorough(0, 20)), "{verdicts:?}");
}

#[test]
fn a_full_grid_has_a_conflict_just_if_the_checker_rejects_it() {
    let mut verdicts = [0; 2];
    for seed in 0..quick_or_thorough(24, 320) {
        let mut document = random::document(seed);
        let (rules, checker) = (
            read_fpuzzles(&document.to_string()).unwrap().sudoku.rules().clone(),
            Checker::new(&document),
        );
        document.as_object_mut().unwrap().retain(|key, _| key == "size" || key == "grid");
        for digits in Checker::new(&document).solutions().iter().take(40) {
            let filled = Sudoku::new(rules.clone(), Grid::new(digits).unwrap()).unwrap();
            let is_valid = checker.obeys_clues(digits);
            assert_eq!(filled.conflicts().is_empty(), is_valid, "seed {seed}");
            verdicts[usize::from(is_valid)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > quick_or_thorough(0, 200)), "{verdicts:?}");
}
