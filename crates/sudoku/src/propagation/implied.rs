//! The sums that cages state, and those that follow from them.
//!
//! Every house adds up to the same total, and so a block of houses has a known total too. Take away
//! the cages that lie in it or mostly in it, and what is left is an equation about a few cells:
//! the "innies and outies" of killer solvers.

use std::collections::BTreeSet;

use super::{Cage, Constraint, Total};
use crate::{Rules, digits};

/// Longer equations than these seldom rule anything out: with every cell added, and with some
/// subtracted.
const MAX_PLAIN_CELLS: usize = 8;
const MAX_MIXED_CELLS: usize = 6;
/// The most rows or columns in a block.
const MAX_RUN: usize = 8;

/// The cells of `added`, less those of `subtracted`, come to `total`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    added: Vec<u16>,
    subtracted: Vec<u16>,
    total: i64,
}

pub(super) fn sum_constraints(rules: &Rules, peers: &[Box<[u16]>]) -> Vec<Constraint> {
    let size = rules.size();
    let stated = rules.further_groups().iter().filter_map(|group| {
        Some(Equation::new(
            group.indices(size).map(|cell| cell as u16).collect(),
            Vec::new(),
            group.sum()?.into(),
        ))
    });
    let cages: Vec<_> = stated.collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let house_total = digits::each(digits::up_to(size)).map(i64::from).sum::<i64>();
    let mut equations = BTreeSet::new();
    for block in blocks(rules) {
        let total = house_total * (block.len() / size) as i64;
        let mut inside = vec![false; size * size];
        block.iter().for_each(|&cell| inside[cell] = true);
        // Which cages to take away: those wholly inside, those mostly inside, all that touch it.
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, out| out == 0, |inside, out| inside > out, |inside, _| inside > 0];
        for takes in choices {
            let equation = remainder(&inside, total, &cages, takes);
            let cells = equation.added.len() + equation.subtracted.len();
            let is_plain = equation.subtracted.is_empty();
            // With no cells left, a total other than 0 shows at once that the sums are wrong.
            if (cells > 0 || equation.total != 0)
                && cells <= if is_plain { MAX_PLAIN_CELLS } else { MAX_MIXED_CELLS }
            {
                equations.insert(equation);
            }
        }
    }
    equations.extend(cages);
    equations.into_iter().map(|equation| equation.compile(size, peers)).collect()
}

/// Sets of houses that do not overlap: each house, runs of rows and of columns, and pairs of regions.
fn blocks(rules: &Rules) -> Vec<Vec<usize>> {
    let (size, groups) = (rules.size(), rules.groups());
    let union = |houses: &mut dyn Iterator<Item = usize>| {
        houses.flat_map(|house| groups[house].indices(size)).collect()
    };
    let mut blocks = Vec::new();
    for lines in [0..size, size..2 * size] {
        for first in lines.clone() {
            blocks.extend(
                (first..lines.end.min(first + MAX_RUN)).map(|last| union(&mut (first..=last))),
            );
        }
    }
    let houses = (2 * size..groups.len()).filter(|&house| groups[house].cells().len() == size);
    blocks.extend(houses.map(|house| union(&mut [house].into_iter())));
    if size <= 16 {
        for first in 2 * size..3 * size {
            blocks.extend(
                (first + 1..3 * size).map(|second| union(&mut [first, second].into_iter())),
            );
        }
    }
    blocks
}

/// What is left of "the cells `inside` add up to `total`" after taking away the cages that `takes`
/// wants, given how many of their cells are inside and outside.
fn remainder(
    inside: &[bool],
    mut total: i64,
    cages: &[Equation],
    takes: fn(usize, usize) -> bool,
) -> Equation {
    let mut taken = vec![false; inside.len()];
    for cage in cages {
        let cells = || cage.added.iter().map(|&cell| usize::from(cell));
        let within = cells().filter(|&cell| inside[cell]).count();
        if takes(within, cage.added.len() - within) && !cells().any(|cell| taken[cell]) {
            cells().for_each(|cell| taken[cell] = true);
            total -= cage.total;
        }
    }
    let cells = |wanted| {
        (0..inside.len())
            .filter(|&cell| (inside[cell], taken[cell]) == wanted)
            .map(|cell| cell as u16)
            .collect()
    };
    Equation::new(cells((true, false)), cells((false, true)), total)
}

impl Equation {
    /// The equation in a standard form, so that one found twice is kept once.
    fn new(mut added: Vec<u16>, mut subtracted: Vec<u16>, total: i64) -> Self {
        added.sort_unstable();
        subtracted.sort_unstable();
        if added < subtracted {
            Self { added: subtracted, subtracted: added, total: -total }
        } else {
            Self { added, subtracted, total }
        }
    }

    fn compile(self, size: usize, peers: &[Box<[u16]>]) -> Constraint {
        let sees = |cell: u16, other: &u16| {
            cell == *other || peers[usize::from(cell)].binary_search(other).is_ok()
        };
        let all_differ =
            self.added.iter().all(|&cell| self.added.iter().all(|other| sees(cell, other)));
        let sum = u32::try_from(self.total)
            .ok()
            .filter(|_| all_differ && !self.added.is_empty() && self.subtracted.is_empty());
        match sum.and_then(|sum| Cage::new(&self.added, sum, size, peers)) {
            Some(cage) => Constraint::Cage(cage),
            None => Constraint::Total(Total::new(&self.added, &self.subtracted, self.total, peers)),
        }
    }
}
