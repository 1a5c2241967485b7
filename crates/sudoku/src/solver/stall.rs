//! Noticing that a depth-first search has gone too long without a solution.

use std::cell::Cell;

use search::Problem;

use crate::Sudoku;
use crate::rules::Class;

/// The expansions without a solution after which the next stage takes over.
pub(super) fn stall_limit(sudoku: &Sudoku) -> u64 {
    let size = sudoku.size() as u64;
    match sudoku.rules().class() {
        // Pencil marks can make a puzzle take millions, and clause learning is no faster there.
        Class::Classic if sudoku.has_marks() => 200_000_000,
        // The hardest known classic puzzles take some thousands. This must exceed a batch's
        // `MAX_GUESSES`, so that a puzzle gets the same first solution alone as in a batch.
        Class::Classic => 100_000,
        // Without sums or clues, clause learning soon becomes the faster method.
        Class::Groups => 500 + size * size,
        // This must exceed the nodes that the generator allows, so that a seed keeps its killers.
        Class::Sums if size <= 16 => 1001,
        // After this many, setting up the search in lockstep is a small part of the whole time.
        Class::Clues if size <= 16 => size * size,
        Class::Sums | Class::Clues => 200_000,
    }
}

/// Wraps a problem, and reports every state as a goal once `limit` expansions have passed. That makes
/// the search return, and the caller asks `inner` whether the goal is real.
pub(super) struct StallDetector<P> {
    pub(super) inner: P,
    limit: u64,
    left: Cell<u64>,
}

impl<P> StallDetector<P> {
    pub(super) fn new(inner: P, limit: u64) -> Self {
        Self { inner, limit, left: Cell::new(limit) }
    }

    /// Allows `limit` expansions from now.
    pub(super) fn restart(&self) {
        self.left.set(self.limit);
    }

    /// Allows any number of expansions.
    pub(super) fn disable(&self) {
        self.left.set(u64::MAX);
    }
}

impl<P: Problem> Problem for StallDetector<P> {
    type State = P::State;
    type Cost = P::Cost;

    fn expand(&self, state: &P::State, emit: &mut impl FnMut(P::State, P::Cost)) {
        self.left.set(self.left.get().saturating_sub(1));
        self.inner.expand(state, emit);
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.left.get() == 0 || self.inner.is_goal(state)
    }

    fn heap_bytes(&self, state: &P::State) -> usize {
        self.inner.heap_bytes(state)
    }

    fn is_tree(&self) -> bool {
        self.inner.is_tree()
    }
}
