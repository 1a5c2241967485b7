//! The propagating search that is the default for every puzzle but the classic one.

use std::cell::RefCell;

use search::Problem;

use crate::digits::{self, Digits};
use crate::propagation::{Propagator, Scratch};
use crate::{Grid, Rules};

/// The blame that the cells of a failed constraint share, for each 1 that the guessed cell gets.
const CONSTRAINT_SHARE: f32 = 4.0;
const STEP_GROWTH: f32 = 1.0001;

/// Branches two ways, on a digit being in a cell or not, and learns where to: it prefers cells that
/// were involved in recent contradictions, since those are where the puzzle is tight.
pub(super) struct Backtrack<'a> {
    propagator: &'a Propagator,
    /// For each cell, the digit to try first.
    hint: Option<&'a Grid>,
    memory: RefCell<Memory>,
}

struct Memory {
    scratch: Scratch,
    /// For each cell, how much it has had to do with contradictions.
    blame: Vec<f32>,
    /// What the next contradiction adds. It grows, so that old ones fade.
    step: f32,
}

impl<'a> Backtrack<'a> {
    pub(super) fn new(rules: &'a Rules, hint: Option<&'a Grid>) -> Self {
        let memory = Memory {
            scratch: Scratch::default(),
            blame: vec![1.0; rules.size().pow(2)],
            step: 1.0,
        };
        Self { propagator: rules.propagator(), hint, memory: RefCell::new(memory) }
    }
}

impl Memory {
    fn most_pressing(&self, cells: &[Digits]) -> Option<usize> {
        let (mut best, mut highest) = (None, 0.0);
        for (cell, (&candidates, &blame)) in cells.iter().zip(&self.blame).enumerate() {
            if !digits::is_single(candidates) {
                let score = blame / (candidates.count_ones() - 1) as f32;
                if best.is_none() || score > highest {
                    (best, highest) = (Some(cell), score);
                }
            }
        }
        best
    }

    fn note_failure(&mut self, guessed: usize, culprits: &[u16]) {
        self.blame[guessed] += self.step;
        for &cell in culprits {
            self.blame[usize::from(cell)] += self.step * CONSTRAINT_SHARE / culprits.len() as f32;
        }
        self.step *= STEP_GROWTH;
        if self.step > 1e15 {
            self.blame.iter_mut().for_each(|blame| *blame /= self.step);
            self.step = 1.0;
        }
    }
}

impl Problem for Backtrack<'_> {
    /// Each cell's candidates, with every forced move made.
    type State = Box<[Digits]>;
    type Cost = u32;

    fn expand(&self, cells: &Self::State, emit: &mut impl FnMut(Self::State, u32)) {
        let memory = &mut *self.memory.borrow_mut();
        let Some(cell) = memory.most_pressing(cells) else { return };
        let hinted =
            self.hint.as_ref().map_or(0, |hint| digits::only(hint.digits()[cell]) & cells[cell]);
        let guess = if hinted != 0 { hinted } else { digits::only(digits::lowest(cells[cell])) };
        for allowed in [guess, !guess] {
            let mut child = cells.clone();
            match self.propagator.assume(&mut child, cell, allowed, &mut memory.scratch) {
                Ok(()) => emit(child, 1),
                Err(_) => memory.note_failure(cell, self.propagator.culprits(&memory.scratch)),
            }
        }
    }

    fn is_goal(&self, cells: &Self::State) -> bool {
        cells.iter().all(|&candidates| digits::is_single(candidates))
    }

    fn heap_bytes(&self, cells: &Self::State) -> usize {
        size_of_val(&**cells)
    }

    fn is_tree(&self) -> bool {
        true
    }
}
