//! Making every forced move, under any rules.
//!
//! A solved cell takes its digit from its peers at once. Everything else is a [`Constraint`], which
//! is looked at again only when one of its cells has lost a candidate.

mod cage;
mod house;
mod implied;
mod onlookers;
mod total;

use cage::Cage;
use house::House;
use total::Total;

use crate::digits::{self, Digits};
use crate::{Grid, Rules};

/// The candidates cannot be completed to a solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contradiction;

type Outcome = Result<(), Contradiction>;

enum Constraint {
    House(House),
    Cage(Cage),
    Total(Total),
}

impl Constraint {
    fn cells(&self) -> &[u16] {
        match self {
            Self::House(house) => &house.cells,
            Self::Cage(cage) => &cage.cells,
            Self::Total(total) => &total.cells,
        }
    }

    #[inline]
    fn apply(&self, board: &mut Narrowing<'_>) -> Outcome {
        match self {
            Self::House(house) => house.apply(board),
            Self::Cage(cage) => cage.apply(board),
            Self::Total(total) => total.apply(board),
        }
    }
}

/// The rules of a puzzle, compiled for propagation.
pub(crate) struct Propagator {
    all_digits: Digits,
    peers: Vec<Box<[u16]>>,
    /// The cheapest first, which is the order in which they are applied.
    constraints: Vec<Constraint>,
    /// For each cell its constraints, as the words of a bit set that are not zero, with their places.
    watchers: Vec<Vec<(usize, u64)>>,
}

/// Working memory, to be kept from one call to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    /// Solved cells whose digit has not yet been taken from their peers.
    solved: Vec<u16>,
    /// The constraints to be looked at again, as a bit set.
    pending: Vec<u64>,
    /// The constraint that met the latest contradiction.
    culprit: Option<usize>,
    /// For each run of a [`Total`], its least and its greatest digits.
    extremes: Vec<(Digits, Digits)>,
}

impl Propagator {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, peers) = (rules.size(), rules.neighbours().peers.clone());
        let houses = rules.groups().iter().filter(|group| group.cells().len() == size);
        let houses = houses
            .map(|house| House { cells: house.indices(size).map(|cell| cell as u16).collect() });
        let mut constraints: Vec<_> = houses.map(Constraint::House).collect();
        constraints.extend(implied::sum_constraints(rules, &peers));
        constraints.sort_by_key(|constraint| match constraint {
            Constraint::House(_) => 0,
            Constraint::Cage(cage) => 2 * cage.cells.len(),
            Constraint::Total(total) => 3 * total.cells.len(),
        });

        let mut watchers: Vec<Vec<(usize, u64)>> = vec![Vec::new(); size * size];
        for (number, constraint) in constraints.iter().enumerate() {
            for &cell in constraint.cells() {
                let words = &mut watchers[usize::from(cell)];
                match words.last_mut() {
                    Some((word, bits)) if *word == number / 64 => *bits |= 1 << (number % 64),
                    _ => words.push((number / 64, 1 << (number % 64))),
                }
            }
        }
        Self { all_digits: digits::up_to(size), peers, constraints, watchers }
    }

    /// The candidates that are left after every forced move, unless those end in a contradiction.
    pub(crate) fn start(&self, candidates: Box<[Digits]>) -> Option<Box<[Digits]>> {
        let mut cells = candidates.clone();
        let mut scratch = Scratch::default();
        let mut board = self.narrowing(&mut cells, &mut scratch);
        for (cell, &allowed) in candidates.iter().enumerate() {
            board.replace(cell as u16, allowed).ok()?;
        }
        // Some constraints have no cells to wake them.
        (0..self.constraints.len())
            .for_each(|number| board.scratch.pending[number / 64] |= 1 << (number % 64));
        board.settle().ok()?;
        Some(cells)
    }

    /// Limits one cell of a settled board to `allowed`, and makes the moves that this forces.
    pub(crate) fn assume(
        &self,
        cells: &mut [Digits],
        cell: usize,
        allowed: Digits,
        scratch: &mut Scratch,
    ) -> Outcome {
        let mut board = self.narrowing(cells, scratch);
        board.restrict(cell as u16, allowed)?;
        board.settle()
    }

    /// The cells of the constraint that met the latest contradiction.
    pub(crate) fn culprits(&self, scratch: &Scratch) -> &[u16] {
        scratch.culprit.map_or(&[], |culprit| self.constraints[culprit].cells())
    }

    fn narrowing<'a>(&'a self, cells: &'a mut [Digits], scratch: &'a mut Scratch) -> Narrowing<'a> {
        scratch.solved.clear();
        scratch.pending.clear();
        scratch.pending.resize(self.constraints.len().div_ceil(64), 0);
        scratch.culprit = None;
        Narrowing { propagator: self, cells, scratch }
    }
}

/// A board in the middle of propagation.
struct Narrowing<'a> {
    propagator: &'a Propagator,
    cells: &'a mut [Digits],
    scratch: &'a mut Scratch,
}

impl Narrowing<'_> {
    #[inline]
    fn get(&self, cell: u16) -> Digits {
        self.cells[usize::from(cell)]
    }

    /// Takes from a cell the candidates that are not `allowed`.
    #[inline]
    fn restrict(&mut self, cell: u16, allowed: Digits) -> Outcome {
        let before = self.get(cell);
        if before & !allowed == 0 { Ok(()) } else { self.replace(cell, before & allowed) }
    }

    #[inline]
    fn restrict_all(&mut self, cells: &[u16], allowed: Digits) -> Outcome {
        for cells in cells.chunks(64) {
            for cell in those(cells, |cell| self.get(cell) & !allowed != 0) {
                self.replace(cell, self.get(cell) & allowed)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn replace(&mut self, cell: u16, candidates: Digits) -> Outcome {
        if candidates == 0 {
            return Err(Contradiction);
        }
        self.cells[usize::from(cell)] = candidates;
        if digits::is_single(candidates) {
            self.scratch.solved.push(cell);
        }
        for &(word, bits) in &self.propagator.watchers[usize::from(cell)] {
            self.scratch.pending[word] |= bits;
        }
        Ok(())
    }

    fn settle(&mut self) -> Outcome {
        let propagator = self.propagator;
        loop {
            while let Some(cell) = self.scratch.solved.pop() {
                self.restrict_all(&propagator.peers[usize::from(cell)], !self.get(cell))?;
            }
            let pending = &mut self.scratch.pending;
            let Some(word) = pending.iter().position(|&bits| bits != 0) else { return Ok(()) };
            let number = word * 64 + pending[word].trailing_zeros() as usize;
            pending[word] &= pending[word] - 1;
            self.scratch.culprit = Some(number);
            let constraint = &propagator.constraints[number];
            constraint.apply(self)?;
            if let Constraint::Cage(_) = constraint {
                // A cage seldom learns anything from its own changes.
                self.scratch.pending[word] &= !(1 << (number % 64));
            }
        }
    }
}

/// Those of up to 64 items that pass a test. All are tested first and without a branch, which is
/// faster than `filter` when the results are hard to predict.
#[inline(always)]
fn those<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> Those<'_, T> {
    let passed = items.iter().rev().fold(0, |passed, &item| passed << 1 | u64::from(test(item)));
    Those { items, passed }
}

struct Those<'a, T> {
    items: &'a [T],
    passed: u64,
}

impl<T: Copy> Iterator for Those<'_, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let item = self.items.get(self.passed.trailing_zeros() as usize)?;
        self.passed &= self.passed - 1;
        Some(*item)
    }
}

/// The grid of those cells that have one candidate.
pub(crate) fn placed_digits(cells: &[Digits]) -> Grid {
    let digit = |index: usize| {
        if cells[index].count_ones() == 1 { digits::lowest(cells[index]) } else { 0 }
    };
    Grid::from_fn(cells.len().isqrt(), digit)
}
