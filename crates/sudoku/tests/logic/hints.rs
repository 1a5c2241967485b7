//! Hints for a player who has made mistakes.

use search::{Limits, Stop};
use sudoku::logic::{Explainer, Explanation, Obstacle};
use sudoku::{Cell, Generator, Grid, Rules, Sudoku};
use testing::quick_or_thorough;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn with_entries(puzzle: &Sudoku, entries: &[(usize, u8)]) -> Sudoku {
    let mut digits = puzzle.givens().digits().to_vec();
    for &(index, digit) in entries {
        digits[index] = digit;
    }
    Sudoku::new(puzzle.rules().clone(), Grid::new(&digits).unwrap()).unwrap()
}

fn said(explanation: Explanation) -> String {
    assert!(explanation.steps.is_empty());
    explanation.obstacle.unwrap().to_string()
}

#[test]
fn with_the_givens_it_names_wrong_entries_and_marks() {
    let original: Sudoku = PUZZLE.parse().unwrap();
    let hint = |position: &Sudoku| Explainer::new().hint_with_givens(position, &original).unwrap();
    assert_eq!(
        said(hint(&with_entries(&original, &[(2, 1), (3, 6), (5, 2)]))),
        "r1c3 and r1c6 are wrong"
    );
    assert_eq!(said(hint(&with_entries(&original, &[(0, 1)]))), "r1c1 is wrong");
    let marked = original.clone().with_candidates(Cell::new(0, 2), &[1, 2]).unwrap();
    assert_eq!(said(hint(&marked)), "the right digit is missing from the pencil marks of r1c3");
}

#[test]
fn a_players_grid_and_its_givens_complete_each_other() {
    let original = &Generator::new(1).size(6).jigsaw(true).puzzles(0..1).unwrap()[0];
    let blank = Sudoku::new(Rules::new(6).unwrap(), Grid::empty(6).unwrap()).unwrap();
    let explainer = Explainer::new();
    assert_eq!(explainer.hint_with_givens(&blank, original).unwrap(), explainer.hint(original));
    let plain = original.clone().with_rules(Rules::new(6).unwrap()).unwrap();
    assert_eq!(explainer.hint_with_givens(original, &plain).unwrap(), explainer.hint(original));
    let other = &Generator::new(2).size(6).jigsaw(true).puzzles(0..1).unwrap()[0];
    assert_eq!(explainer.hint_with_givens(other, original), Err(sudoku::Error::DifferentRules));
    assert!(explainer.hint_with_givens(&PUZZLE.parse().unwrap(), original).is_err());
}

#[test]
fn givens_without_a_solution_are_no_fault_of_the_player() {
    let position: Sudoku = PUZZLE.parse().unwrap();
    let hint = Explainer::new().hint_with_givens(&position, &with_entries(&position, &[(2, 1)]));
    assert_eq!(hint.unwrap().obstacle, Some(Obstacle::UnsolvableGivens));
}

#[test]
fn one_wrong_entry_is_always_among_the_suspects() {
    let (count, mut alone) = (quick_or_thorough(12, 60), 0);
    for (number, puzzle) in Generator::new(2).puzzles(0..count).unwrap().iter().enumerate() {
        let solution = puzzle.solve().solution().unwrap().digits().to_vec();
        let blanks = (0..81).filter(|&index| puzzle.givens().digits()[index] == 0);
        let mut entries = Vec::from_iter(blanks.step_by(3).map(|index| (index, solution[index])));
        let (index, digit) = &mut entries[number % 15];
        let wrong = Cell::new(*index / 9, *index % 9);
        *digit = *digit % 9 + 1;
        let suspects =
            Explainer::new().hint(&with_entries(puzzle, &entries)).obstacle.unwrap().cells();
        assert!(suspects.contains(&wrong), "{suspects:?}");
        alone += usize::from(suspects.len() == 1);
    }
    assert!(alone * 6 > count as usize * quick_or_thorough(4, 5), "{alone}");
}

#[test]
fn a_clash_is_named_with_the_entry_to_blame() {
    let puzzle: Sudoku = PUZZLE.parse().unwrap();
    let hint = |entries: &[_]| said(Explainer::new().hint(&with_entries(&puzzle, entries)));
    assert_eq!(
        hint(&[(2, 7)]),
        "the grid has no solution: 7 twice in row 1 (r1c3, r1c5); the likely mistake is in r1c3"
    );
    assert!(hint(&[(2, 7), (78, 7)]).ends_with("; no single cell is to blame"));
}

#[test]
fn a_full_grid_needs_no_step() {
    let solution = PUZZLE.parse::<Sudoku>().unwrap().solve().solution().unwrap().clone();
    let hint = Explainer::new().hint(&Sudoku::new(Rules::classic(), solution).unwrap());
    assert!(hint.is_solved && hint.steps.is_empty() && hint.obstacle.is_none());
}

#[test]
fn a_full_killer_has_no_obstacle() {
    let killer = &Generator::new(1).size(4).killer(true).puzzles(0..1).unwrap()[0];
    let solution = killer.solve().solution().unwrap().clone();
    let hint = Explainer::new().hint(&Sudoku::new(killer.rules().clone(), solution).unwrap());
    assert!(hint.is_solved && hint.obstacle.is_none(), "{hint:?}");
}

#[test]
fn hints_to_the_next_digit_finish_a_puzzle_without_pencil_marks() {
    let mut position: Sudoku = include_str!("../../../../puzzles/sudoku/hard.txt").parse().unwrap();
    let (solution, mut longest) = (position.solve().solution().unwrap().clone(), 0);
    while *position.givens() != solution {
        let steps = Explainer::new().to_digit().hint(&position).steps;
        let (last, before) = steps.split_last().unwrap();
        assert!(before.iter().all(|step| step.placements.is_empty()));
        let placed = last.placements[0];
        position =
            with_entries(&position, &[(placed.cell.row * 9 + placed.cell.column, placed.digit)]);
        longest = longest.max(steps.len());
    }
    assert!(longest > 1);
}

#[test]
fn a_grid_that_cannot_be_checked_in_time_still_gets_an_easy_step() {
    let puzzle = include_str!("../../../../puzzles/sudoku/hard-16x16.txt").parse().unwrap();
    let hint = Explainer::new().limits(Limits::new().nodes(20)).hint(&puzzle);
    assert_eq!(hint.obstacle, Some(Obstacle::Unchecked(Stop::NodeLimit)));
    assert_eq!(hint.steps, Explainer::new().hint(&puzzle).steps);
}
