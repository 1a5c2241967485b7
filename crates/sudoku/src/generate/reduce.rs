//! Taking givens away, under any rules.

use super::random::Random;
use super::settings::Settings;
use crate::rules::Class;
use crate::solver::Enumeration;
use crate::{Cell, Error, Grid, Rules, Sudoku};

/// A puzzle whose only solution is `solution`.
///
/// When givens are removed from a unique puzzle, any second solution must differ in one of their
/// cells. So it is enough to prove that none of those cells can hold another digit, which is quicker
/// than counting solutions. If a proof runs out of nodes, the givens stay.
pub(super) fn puzzle(
    settings: &Settings,
    rules: Rules,
    solution: &Grid,
    random: &mut Random,
) -> Result<Sudoku, Error> {
    let size = rules.size();
    let nodes = match (size, rules.class() == Class::Sums) {
        (..=9, false) => u64::MAX,
        (..=9, true) => 1000,
        (..=16, _) => 30,
        _ => 0,
    };
    let mut givens = solution.clone();
    'orbits: for orbit in settings.symmetry.shuffled_orbits(size, random) {
        let mut fewer = givens.clone();
        for &cell in &orbit {
            fewer.set(cell.into(), 0);
        }
        for cell in orbit.iter().map(|&cell| usize::from(cell)) {
            let others: Vec<_> =
                (1..=size as u8).filter(|&digit| digit != solution.digits()[cell]).collect();
            let sudoku = &Sudoku::new(rules.clone(), fewer.clone())?
                .with_candidates(Cell::from_index(cell, size), &others)?;
            let (limits, instruction_set) = (&settings.limits(nodes)?, settings.instruction_set);
            let search = Enumeration { sudoku, preferred: Some(solution), limits, instruction_set };
            // With a limit of one solution, a complete search is one that found none.
            if !search.run(1, None).complete {
                continue 'orbits;
            }
        }
        givens = fewer;
    }
    settings.check_cancelled()?;
    Sudoku::new(rules, givens)
}
