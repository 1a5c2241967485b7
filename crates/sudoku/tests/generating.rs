//! What the generator promises.

mod oracle;

use oracle::Plain;
use sudoku::{Error, Generator, GroupKind, InstructionSet, Sudoku, Symmetry, Verdict};
use testing::quick_or_thorough;

fn plain(sudoku: &Sudoku) -> Plain {
    let (size, groups) = (sudoku.size(), sudoku.rules().groups());
    let cages = groups.iter().filter(|group| group.kind() == GroupKind::Cage);
    Plain {
        size,
        givens: sudoku.givens().digits().to_vec(),
        regions: sudoku.rules().regions().iter().map(|&region| region.into()).collect(),
        diagonals: groups.iter().any(|group| group.kind() == GroupKind::Diagonal),
        windows: false,
        cages: cages
            .map(|cage| {
                (
                    cage.sum(),
                    cage.cells().iter().map(|cell| cell.row * size + cell.column).collect(),
                )
            })
            .collect(),
    }
}

#[test]
fn small_puzzles_are_unique_and_minimal() {
    for (size, count) in [(4, 20), (6, 20), (8, 5), (9, 40)] {
        for puzzle in Generator::new(1).size(size).puzzles(0..quick_or_thorough(1, count)).unwrap()
        {
            let puzzle = plain(&puzzle);
            assert_eq!(puzzle.solutions(2).len(), 1, "{puzzle:?}");
            for cell in (0..size * size).filter(|&cell| puzzle.givens[cell] != 0) {
                let mut fewer = puzzle.clone();
                fewer.givens[cell] = 0;
                assert_eq!(fewer.solutions(2).len(), 2, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn every_size_and_rule_gives_a_unique_puzzle_or_a_reason() {
    for size in 1..=quick_or_thorough(7, 16) {
        for flags in 0..8 {
            let (diagonals, jigsaw, killer) = (flags & 1 != 0, flags & 2 != 0, flags & 4 != 0);
            let generator =
                Generator::new(flags).size(size).diagonals(diagonals).jigsaw(jigsaw).killer(killer);
            let is_prime = [2, 3, 5, 7, 11, 13].contains(&size);
            match generator.puzzles(0..1) {
                Ok(puzzles) => {
                    let Verdict::Unique(solution) = puzzles[0].solve() else {
                        panic!("{generator:?}")
                    };
                    assert!(plain(&puzzles[0]).is_solution(solution.digits()), "{generator:?}");
                    assert!(
                        size < 6 || puzzles[0].rules().boxes().is_none() == jigsaw,
                        "{generator:?}"
                    );
                }
                Err(Error::NoBoxes(_)) => assert!(is_prime && !jigsaw),
                Err(error) => assert!(diagonals && size <= 3, "{error}: {generator:?}"),
            }
        }
    }
    assert_eq!(Generator::new(0).size(65).puzzles(0..1), Err(Error::Size(65)));
}

#[test]
fn givens_follow_the_symmetry() {
    type Image = fn(usize, usize, usize) -> (usize, usize);
    let images: [(_, Image); 4] = [
        (Symmetry::Rotational, |row, column, last| (last - row, last - column)),
        (Symmetry::Quarter, |row, column, last| (last - column, row)),
        (Symmetry::Mirror, |row, column, last| (row, last - column)),
        (Symmetry::Diagonal, |row, column, _| (column, row)),
    ];
    for ((symmetry, image), size) in images.into_iter().flat_map(|pair| [(pair, 6), (pair, 9)]) {
        for puzzle in Generator::new(3).size(size).symmetry(symmetry).puzzles(0..10).unwrap() {
            let puzzle = plain(&puzzle);
            assert_eq!(puzzle.solutions(2).len(), 1);
            for cell in 0..size * size {
                let (row, column) = image(cell / size, cell % size, size - 1);
                assert_eq!(
                    puzzle.givens[cell] == 0,
                    puzzle.givens[row * size + column] == 0,
                    "{symmetry:?}"
                );
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzles() {
    let count = quick_or_thorough(5, 70);
    let all = Generator::new(42).puzzles(0..count).unwrap();
    for &set in InstructionSet::ALL {
        let generator = Generator::new(42).instruction_set(set);
        assert_eq!(
            [generator.puzzles(0..3).unwrap(), generator.puzzles(3..count).unwrap()].concat(),
            all
        );
    }
    // Pinned, so that an update of the random number crates cannot change a series unnoticed.
    assert_eq!(
        all[0].givens().to_string(),
        "28..9..7.4...5...8.57.1.......7.6.......31...3.4......6.....3...389..6.5......9.4"
    );
}

/// The share of cells that lie outside the box which their region overlaps most.
fn share_outside_boxes(regions: &[usize], (rows, columns): (usize, usize)) -> f64 {
    let size = rows * columns;
    let mut overlaps = vec![vec![0; size]; size];
    for (cell, &region) in regions.iter().enumerate() {
        overlaps[region][cell / size / rows * rows + cell % size / columns] += 1;
    }
    let inside: usize = overlaps.iter().filter_map(|counts| counts.iter().max()).sum();
    1.0 - inside as f64 / regions.len() as f64
}

fn connected_pieces(regions: &[usize], size: usize) -> usize {
    let (mut seen, mut pieces) = (vec![false; regions.len()], 0);
    for first in 0..regions.len() {
        pieces += usize::from(!seen[first]);
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            if regions[cell] == regions[first] && !std::mem::replace(&mut seen[cell], true) {
                let is_beside = |&other: &usize| {
                    (cell / size).abs_diff(other / size) + (cell % size).abs_diff(other % size) == 1
                };
                waiting.extend((0..regions.len()).filter(is_beside));
            }
        }
    }
    pieces
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn large_jigsaws_leave_their_boxes_and_rows() {
    for boxes in [(1, 11), (1, 17), (3, 6), (4, 5), (1, 23), (5, 5)] {
        for diagonals in [false, true] {
            let size = boxes.0 * boxes.1;
            let generator = Generator::new(7).size(size).jigsaw(true).diagonals(diagonals);
            let puzzle = &generator.puzzles(0..1).unwrap()[0];
            let Verdict::Unique(solution) = puzzle.solve() else { panic!("{generator:?}") };
            let puzzle = plain(puzzle);
            assert!(puzzle.is_solution(solution.digits()), "{generator:?}");
            assert_eq!(puzzle.diagonals, diagonals);
            assert_eq!(connected_pieces(&puzzle.regions, size), size, "{generator:?}");
            let share = share_outside_boxes(&puzzle.regions, boxes);
            assert!(share > 0.15, "{share}: {generator:?}");
        }
    }
}
