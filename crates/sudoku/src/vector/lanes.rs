//! A depth-first search in each lane, each with a stack of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::InstructionSet;
use super::board::{Board, PADDED_CELLS};
use super::deduce::guess_cell;
use super::round::{MAX_LANES, round};

/// A guess solves a cell of the board that it pushes, so no stack holds more boards than this. The
/// number is odd so that the lanes' boards spread evenly over the cache.
const STACK_DEPTH: usize = 83;

/// A supply of boards to search, and a place for the results. `Job` is whatever the supplier needs
/// to remember about a board while a lane works on it.
pub(crate) trait Work {
    type Job;

    /// Fills in the next board, if there is one.
    fn begin(&mut self, board: &mut Board) -> Option<Self::Job>;

    /// Takes a solution, and says whether to search for more.
    fn solution(&mut self, job: &mut Self::Job, board: &Board) -> bool;

    /// Takes back a job. If its lane ran out of patience, `unsearched` holds every solution that
    /// was not reported.
    fn end(&mut self, job: Self::Job, guesses: u32, unsearched: &[Board]);
}

/// The lanes' stacks, which are worth keeping from one batch to the next.
pub(crate) struct Lanes {
    level: Level,
    stacks: Vec<Board>,
}

impl Lanes {
    pub(crate) fn new(instruction_set: InstructionSet) -> Self {
        Self { level: instruction_set.level(), stacks: Vec::new() }
    }

    /// Searches every board of `work`, giving each up after `patience` guesses.
    pub(crate) fn run(&mut self, work: &mut impl Work, patience: u32) {
        dispatch!(self.level, simd => run(simd, &mut self.stacks, work, patience));
    }
}

/// The positions of the set bits.
#[inline(always)]
fn lanes_in(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
fn run<S: Simd, W: Work>(simd: S, stacks: &mut Vec<Board>, work: &mut W, patience: u32) {
    let every_lane = u32::MAX >> (MAX_LANES - S::u16s::LEN);
    stacks.resize(S::u16s::LEN * STACK_DEPTH, Board::EMPTY);
    let bottom = |lane| lane * STACK_DEPTH;
    let mut tops: [usize; MAX_LANES] = std::array::from_fn(bottom);
    let mut jobs: [Option<W::Job>; MAX_LANES] = std::array::from_fn(|_| None);
    let mut guesses = [0; MAX_LANES];
    let mut cells = [S::u16s::splat(simd, 0); PADDED_CELLS];
    let (mut busy, mut free) = (0, every_lane);
    loop {
        for lane in lanes_in(free) {
            (tops[lane], guesses[lane]) = (bottom(lane), 0);
            jobs[lane] = work.begin(&mut stacks[bottom(lane)]);
            busy |= u32::from(jobs[lane].is_some()) << lane;
        }
        if busy == 0 {
            return;
        }
        let found = round(simd, &mut cells, stacks, &tops);
        let (mut finished, mut impatient) = (0, 0);

        // Try the cell's lowest candidate on a new board, and leave the others on the old one.
        for lane in lanes_in(found.stuck & busy) {
            let top = tops[lane];
            if guesses[lane] == patience {
                impatient |= 1 << lane;
                continue;
            }
            let cell = guess_cell(found.guesses[lane]);
            let candidates = stacks[top].0[cell];
            let lowest = candidates & candidates.wrapping_neg();
            stacks[top + 1] = stacks[top];
            stacks[top + 1].0[cell] = lowest;
            stacks[top].0[cell] = candidates ^ lowest;
            tops[lane] += 1;
            guesses[lane] += 1;
        }
        for lane in lanes_in(found.solved & busy) {
            let Some(job) = &mut jobs[lane] else { continue };
            finished |= u32::from(!work.solution(job, &stacks[tops[lane]])) << lane;
        }
        for lane in lanes_in((found.broken | found.solved) & busy) {
            let is_last = tops[lane] == bottom(lane);
            tops[lane] -= usize::from(!is_last);
            finished |= u32::from(is_last) << lane;
        }

        free = finished | impatient;
        busy &= !free;
        for lane in lanes_in(free) {
            let left =
                if impatient >> lane & 1 == 1 { &stacks[bottom(lane)..=tops[lane]] } else { &[] };
            if let Some(job) = jobs[lane].take() {
                work.end(job, guesses[lane], left);
            }
        }
    }
}
