//! Steps on random puzzles of every shape.

use search::{Cancel, Limits, Stop};
use sudoku::logic::{Candidates, Explainer, Level, Obstacle, Technique};
use sudoku::{Cell, Generator, Grid, Rules, Sudoku, Windows};
use testing::quick_or_thorough;

use crate::checker;

/// The puzzle with its `nth` given taken away.
fn without_given(puzzle: &Sudoku, nth: usize) -> Sudoku {
    let mut digits = puzzle.givens().digits().to_vec();
    *digits.iter_mut().filter(|digit| **digit != 0).nth(nth).unwrap() = 0;
    Sudoku::new(puzzle.rules().clone(), Grid::new(&digits).unwrap()).unwrap()
}

fn check_solves(puzzle: &Sudoku) {
    let explanation = Explainer::new().explain(puzzle);
    checker::check(puzzle, &explanation.steps);
    let difficulty = Explainer::new().rate(puzzle).unwrap();
    assert_eq!(difficulty.is_exact, explanation.is_solved);
    if difficulty.is_exact {
        assert_eq!(explanation.steps.iter().map(|step| step.rating).max(), Some(difficulty.rating));
        let mut candidates = Candidates::new(puzzle);
        explanation.steps.iter().for_each(|step| candidates.apply(step));
        assert_eq!(Some(candidates.grid()), puzzle.solve().solution());
    }
}

#[test]
fn steps_on_classic_puzzles_are_sound() {
    Generator::new(11)
        .puzzles(0..quick_or_thorough(12, 150))
        .unwrap()
        .iter()
        .for_each(check_solves);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn steps_that_assume_one_solution_are_sound() {
    let by_uniqueness = [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug];
    for technique in by_uniqueness {
        Generator::new(12)
            .technique(technique)
            .puzzles(0..15)
            .unwrap()
            .iter()
            .for_each(check_solves);
    }
}

#[test]
fn steps_on_other_sizes_and_shapes_are_sound() {
    let shapes = [
        (4, false, false),
        (6, false, true),
        (6, true, false),
        (7, true, true),
        (8, false, false),
        (9, true, false),
        (9, false, true),
    ];
    for (size, jigsaw, diagonals) in shapes {
        let generator = Generator::new(13).size(size).jigsaw(jigsaw).diagonals(diagonals);
        let count = quick_or_thorough(1, if size < 8 { 40 } else { 8 });
        generator.puzzles(0..count).unwrap().iter().for_each(check_solves);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn steps_on_a_large_grid_are_sound() {
    check_solves(
        &Generator::new(13).size(12).ratings(Level::Expert.ratings()).puzzles(0..1).unwrap()[0],
    );
}

#[test]
fn windows_are_houses() {
    let rules = Rules::classic().with(Windows).unwrap();
    let mut puzzle = Sudoku::new(rules.clone(), Grid::empty(9).unwrap()).unwrap();
    puzzle = Sudoku::new(rules, puzzle.solve().solution().unwrap().clone()).unwrap();
    for nth in (0..81).rev() {
        let fewer = without_given(&puzzle, nth * 7 % (nth + 1));
        if matches!(fewer.solve(), sudoku::Verdict::Unique(_)) {
            puzzle = fewer;
        }
    }
    check_solves(&puzzle);
    let steps = Explainer::new().explain(&puzzle).steps;
    assert!(steps.iter().any(|step| step.text.contains("window")));
}

#[test]
fn chains_are_the_shortest_that_a_plain_search_finds() {
    for puzzle in Generator::new(14)
        .ratings(Level::Extreme.ratings())
        .puzzles(0..quick_or_thorough(1, 8))
        .unwrap()
    {
        checker::check_lengths(&puzzle, &Explainer::new().explain(&puzzle).steps);
    }
}

#[test]
fn with_several_solutions_each_step_holds_in_all_of_them() {
    for (nth, puzzle) in
        Generator::new(15).puzzles(0..quick_or_thorough(3, 12)).unwrap().iter().enumerate()
    {
        let puzzle = without_given(puzzle, nth);
        let explanation = Explainer::new().explain(&puzzle);
        checker::check(&puzzle, &explanation.steps);
        assert_eq!(
            (explanation.is_solved, explanation.obstacle),
            (false, Some(Obstacle::Multiple))
        );
        assert_eq!(Explainer::new().rate(&puzzle), Err(Obstacle::Multiple));
    }
}

#[test]
fn cages_are_named_as_unused() {
    for puzzle in Generator::new(16).size(6).killer(true).puzzles(0..5).unwrap() {
        let explanation = Explainer::new().explain(&puzzle);
        checker::check(&puzzle, &explanation.steps);
        let unused = Obstacle::UnusedRules(vec!["cage"]);
        assert_eq!(explanation.obstacle.as_ref(), Some(&unused));
        assert_eq!(Explainer::new().rate(&puzzle), Err(unused));
    }
}

#[test]
fn pencil_marks_bind_the_steps() {
    for puzzle in Generator::new(17)
        .ratings(Level::Expert.ratings())
        .puzzles(0..quick_or_thorough(1, 5))
        .unwrap()
    {
        // The state before each step, as pencil marks, must give that step as its hint.
        let mut candidates = Candidates::new(&puzzle);
        for step in Explainer::new().explain(&puzzle).steps {
            let mut position = Sudoku::new(Rules::classic(), candidates.grid().clone()).unwrap();
            for cell in (0..81)
                .map(|index| Cell::new(index / 9, index % 9))
                .filter(|&cell| candidates.grid().get(cell).is_none())
            {
                position =
                    position.with_candidates(cell, &Vec::from_iter(candidates.of(cell))).unwrap();
            }
            candidates.apply(&step);
            assert_eq!(Explainer::new().hint(&position).steps, [step]);
        }
    }
}

#[test]
fn limits_stop_the_techniques() {
    let puzzle = &Generator::new(18).ratings(Level::Extreme.ratings()).puzzles(0..1).unwrap()[0];
    let explainer = Explainer::new().limits(Limits::new().nodes(300));
    assert_eq!(explainer.rate(puzzle), Err(Obstacle::Stopped(Stop::NodeLimit)));
    let explanation = explainer.explain(puzzle);
    assert!(
        !explanation.steps.is_empty()
            && Explainer::new().explain(puzzle).steps.starts_with(&explanation.steps)
    );
    let cancel = Cancel::new();
    cancel.cancel();
    let explainer = Explainer::new().limits(Limits::new().cancel(&cancel));
    assert_eq!(explainer.rate(puzzle), Err(Obstacle::Stopped(Stop::Cancelled)));
}
