//! Random full grids.

use std::ops::ControlFlow;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::random::Random;
use super::settings::Settings;
use crate::solver::{Enumeration, canonical_grid};
use crate::{Error, Grid, Rules, Sudoku, Tally};

/// Above this size, search cannot be relied on to fill a grid at random.
const LARGEST_SEARCHED: usize = 16;
/// How many searches are tried for a full grid, and the node limit of each.
const ATTEMPTS: usize = 8;
const NODES: u64 = 30_000;

/// A random solution of `rules`, which have boxes.
pub(super) fn solution(
    settings: &Settings,
    rules: &Rules,
    random: &mut Random,
) -> Result<Grid, Error> {
    let size = rules.size();
    let boxes = rules.boxes().unwrap_or((1, size));
    if !settings.diagonals && (size > LARGEST_SEARCHED || boxes.0 == 1) {
        // Where the regions are the rows, the grid is not shuffled. Its adjacent rows have equal
        // digits close together, which lets `jigsaw` swap cells between them.
        return Ok(if boxes.0 == 1 {
            canonical_grid(boxes)
        } else {
            shuffled(&canonical_grid(boxes), boxes, random)
        });
    }
    for _ in 0..ATTEMPTS {
        match attempt(settings, rules, &random_digits(size, random), NODES)? {
            (Some(solution), _) => return Ok(solution),
            (None, tally) if tally.complete => {
                return Err(Error::CannotGenerate(format!(
                    "no {size}×{size} grid has each digit once on both diagonals"
                )));
            }
            _ => {}
        }
    }
    Err(Error::CannotGenerate(format!(
        "no full {size}×{size} grid under these rules was found in time; try a smaller size"
    )))
}

/// A grid of digits that follow no rule, which leads a search to a random solution if they are
/// tried first.
pub(super) fn random_digits(size: usize, random: &mut Random) -> Grid {
    Grid::from_fn(size, |_| random.random_range(1..=size as u8))
}

/// Looks for a solution of `rules`, trying the digits of `preferred` first.
pub(super) fn attempt(
    settings: &Settings,
    rules: &Rules,
    preferred: &Grid,
    nodes: u64,
) -> Result<(Option<Grid>, Tally), Error> {
    let sudoku = &Sudoku::new(rules.clone(), Grid::empty(rules.size())?)?;
    // The classic solver cannot prefer digits, so a few of them become givens.
    let seeded = Grid::from_fn(rules.size(), |cell| {
        if cell % 12 == 0 && cell < 81 { preferred.digits()[cell] } else { 0 }
    });
    let seeded = Sudoku::new(rules.clone(), seeded)?;
    let sudoku = if rules.is_classic() && seeded.conflicts().is_empty() { &seeded } else { sudoku };
    complete(settings, sudoku, preferred, nodes)
}

/// Looks for a solution of `sudoku`, trying the digits of `preferred` first.
pub(super) fn complete(
    settings: &Settings,
    sudoku: &Sudoku,
    preferred: &Grid,
    nodes: u64,
) -> Result<(Option<Grid>, Tally), Error> {
    let (limits, instruction_set) = (&settings.limits(nodes)?, settings.instruction_set);
    let mut solution = None;
    let mut keep = |found| {
        solution = Some(found);
        ControlFlow::Break(())
    };
    let tally = Enumeration { sudoku, preferred: Some(preferred), limits, instruction_set }
        .run(1, Some(&mut keep));
    Ok((solution, tally))
}

/// The grid with its digits renamed at random.
pub(super) fn relabelled(grid: &Grid, random: &mut Random) -> Grid {
    let mut labels: Vec<_> = (1..=grid.size() as u8).collect();
    labels.shuffle(random);
    Grid::from_fn(grid.size(), |cell| labels[usize::from(grid.digits()[cell] - 1)])
}

/// The grid with its bands, stacks, rows and columns in a random order that keeps the boxes whole.
pub(super) fn shuffled(grid: &Grid, (rows, columns): (usize, usize), random: &mut Random) -> Grid {
    let size = grid.size();
    let mut order = |together: usize| {
        let lines: Vec<_> = (0..size).collect();
        let mut chutes: Vec<_> = lines.chunks(together).map(<[usize]>::to_vec).collect();
        for chute in &mut chutes {
            chute.shuffle(random);
        }
        chutes.shuffle(random);
        chutes.concat()
    };
    let (rows, columns) = (order(rows), order(columns));
    Grid::from_fn(size, |cell| grid.digits()[rows[cell / size] * size + columns[cell % size]])
}
