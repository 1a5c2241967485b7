//! Counting one classic puzzle's solutions in all lanes of several threads.
//!
//! A lane gives a board up after a few guesses, and what it had not searched goes back on a pile
//! for all to take from. So one board soon becomes enough to fill every lane.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use search::{Budget, Stats};

use super::Solver;
use crate::vector::{Board, Lanes, Work};
use crate::{Method, Sudoku, Tally};

const PATIENCE: u32 = 128;
/// The boards that each thread gets between two looks at the limits.
const SLICE: usize = 4096;

pub(super) fn count(solver: &Solver, sudoku: &Sudoku, limit: u64) -> Tally {
    let mut budget = Budget::new(solver.limits.clone());
    let mut lanes: Vec<_> =
        (0..solver.threads).map(|_| Lanes::new(solver.instruction_set)).collect();
    let mut pile = vec![Board::of(sudoku)];
    let (mut found, mut stats, mut stopped) = (0, Stats::default(), None);
    while !pile.is_empty() && found < limit {
        stats.stored = stats.stored.max(pile.len());
        stopped =
            budget.check(stats.expanded).and_then(|()| budget.hold(size_of_val(&pile[..]))).err();
        if stopped.is_some() {
            break;
        }
        let slice = pile.split_off(pile.len().saturating_sub(SLICE * solver.threads));
        let (slice, next) = (&slice[..], &AtomicUsize::new(0));
        let work = |lanes: &mut Lanes| {
            let mut share = Share {
                slice,
                next,
                wanted: limit - found,
                found: 0,
                guesses: 0,
                left: Vec::new(),
            };
            lanes.run(&mut share, PATIENCE);
            share
        };
        let (own, others) = lanes.split_at_mut(1);
        let shares = std::thread::scope(|scope| {
            let helpers = others.iter_mut().take(slice.len() / 64);
            let threads: Vec<_> = helpers.map(|lanes| scope.spawn(|| work(lanes))).collect();
            let mut shares = vec![work(&mut own[0])];
            shares.extend(
                threads.into_iter().map(|thread| thread.join().expect("a lane never panics")),
            );
            shares
        });
        for share in shares {
            found += share.found;
            stats.expanded += share.guesses;
            pile.extend(share.left);
        }
    }
    (stats.generated, stats.max_frontier, stats.memory) =
        (2 * stats.expanded, stats.stored, budget.peak_bytes());
    let method = Method::Vector(solver.instruction_set);
    Tally {
        found: found.min(limit),
        complete: found < limit && stopped.is_none(),
        stopped,
        method,
        stats,
    }
}

/// One thread's part in a slice.
struct Share<'a> {
    slice: &'a [Board],
    next: &'a AtomicUsize,
    wanted: u64,
    found: u64,
    guesses: u64,
    left: Vec<Board>,
}

impl Work for Share<'_> {
    type Job = ();

    #[inline(always)]
    fn begin(&mut self, board: &mut Board) -> Option<()> {
        let next = self.slice.get(self.next.fetch_add(1, Relaxed))?;
        (self.found < self.wanted).then(|| *board = *next)
    }

    #[inline(always)]
    fn solution(&mut self, (): &mut (), _: &Board) -> bool {
        self.found += 1;
        self.found < self.wanted
    }

    #[inline(always)]
    fn end(&mut self, (): (), guesses: u32, unsearched: &[Board]) {
        self.guesses += u64::from(guesses);
        self.left.extend_from_slice(unsearched);
    }
}
