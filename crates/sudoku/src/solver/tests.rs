//! The later stages on their own, against brute force. Small puzzles would seldom reach them.

#[path = "../../tests/variants/checker.rs"]
#[expect(dead_code, reason = "the other tests use the rest")]
mod checker;
#[path = "../../tests/variants/random.rs"]
mod random;

use std::ops::ControlFlow;

use search::Limits;

use self::checker::Checker;
use super::clauses;
use super::lockstep::Lockstep;
use super::sink::{SolutionSink, StageEnd};
use super::stage_budget::StageBudget;
use crate::text::read_fpuzzles;
use crate::{Cell, Grid, InstructionSet, Rules, Sudoku, Variant};
use testing::quick_or_thorough;

/// The solutions of some stages, in the order in which they were found.
fn solutions(
    run: impl FnOnce(&mut StageBudget, &mut SolutionSink<'_, '_>) -> StageEnd,
) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let mut keep = |grid: Grid| {
        all.push(grid.digits().to_vec());
        ControlFlow::Continue(())
    };
    let end = run(
        &mut StageBudget::start(&Limits::new()),
        &mut SolutionSink::new(u64::MAX, Some(&mut keep)),
    );
    assert!(matches!(end, StageEnd::Exhausted));
    all
}

/// Searches in lockstep. After each `guesses`, clause learning gets a turn of one clause.
fn in_lockstep(sudoku: &Sudoku, instruction_set: InstructionSet, guesses: u64) -> Vec<Vec<u8>> {
    // Without a first propagation, the lanes' own filters have all the work to do.
    let mut root = sudoku.all_candidates();
    for constraint in sudoku.rules().clues().iter().flat_map(|clue| clue.constraints()) {
        if let crate::constraint::Condition::OneOf(allowed) = constraint.condition {
            root[usize::from(constraint.cells[0])] &= allowed;
        }
    }
    let mut lockstep =
        Lockstep::new(sudoku.rules().lane_propagator().unwrap(), &root, instruction_set);
    solutions(|budget, sink| {
        loop {
            let mut end = lockstep.run(guesses, budget, sink);
            if matches!(end, StageEnd::Stalled) && sink.remembers_next() {
                end = clauses::solve(sudoku, 1, budget, sink);
            }
            if !matches!(end, StageEnd::Stalled) {
                return end;
            }
        }
    })
}

fn sorted(mut grids: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    grids.sort_unstable();
    grids
}

#[test]
fn each_stage_finds_what_brute_force_finds() {
    for seed in 0..std::env::var("BACKTREK_MIXES")
        .map_or(quick_or_thorough(8, 256), |count| count.parse().unwrap())
    {
        let document = random::document(seed);
        let (sudoku, expected) = (
            read_fpuzzles(&document.to_string()).unwrap().sudoku,
            Checker::new(&document).solutions(),
        );
        let learnt = solutions(|budget, sink| clauses::solve(&sudoku, u64::MAX, budget, sink));
        assert_eq!(sorted(learnt), expected, "seed {seed}");

        let fastest = InstructionSet::detect();
        let in_order = in_lockstep(&sudoku, fastest, u64::MAX);
        for instruction_set in InstructionSet::ALL.iter().map(|set| set.or_slower()) {
            assert_eq!(in_lockstep(&sudoku, instruction_set, u64::MAX), in_order, "seed {seed}");
        }
        assert_eq!(sorted(in_order), expected, "seed {seed}");
        assert_eq!(sorted(in_lockstep(&sudoku, fastest, 3)), expected, "seed {seed}");
    }
}

#[test]
fn clause_learning_exchanges_digits_only_if_no_rule_tells_them_apart() {
    let count = |rules: Rules| {
        let sudoku = Sudoku::new(rules, Grid::empty(4).unwrap()).unwrap();
        let all = sorted(solutions(|budget, sink| clauses::solve(&sudoku, u64::MAX, budget, sink)));
        assert!(all.is_sorted_by(|a, b| a < b));
        all.len()
    };
    assert_eq!(count(Rules::new(4).unwrap()), 288);
    // This leaves every candidate, but the third row cannot count up.
    let dot = Variant::Difference([Cell::new(2, 0), Cell::new(2, 1)], 2);
    assert_eq!(count(Rules::new(4).unwrap().with(dot).unwrap()), 96);
}
