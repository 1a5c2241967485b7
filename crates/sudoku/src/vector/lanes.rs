//! A depth-first search in each lane, each with a stack of its own.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::board::{Board, PADDED_CELLS};
use super::deduce::guess_cell;
use super::instruction_set::InstructionSet;
use super::round::{MAX_LANES, round};

/// Each board on a stack has more solved cells than the one below it, so this many always suffice.
/// The number is odd so that the lanes' boards fall into different cache sets.
const STACK_DEPTH: usize = 83;

/// A supply of boards to search, and a place for the results. `Context` is whatever the supplier needs
/// to remember about a board while a lane works on it.
pub(crate) trait Workload {
    type Context;

    /// Fills in the next board, if there is one.
    fn next_board(&mut self, board: &mut Board) -> Option<Self::Context>;

    /// Takes a solution, and says whether to search for more.
    fn on_solution(&mut self, context: &mut Self::Context, board: &Board) -> bool;

    /// Called when a board's search ends. `unsearched` is empty unless the search reached the limit
    /// on guesses. Then every solution that was not reported completes one of those boards.
    fn on_finish(&mut self, context: Self::Context, guesses: u32, unsearched: &[Board]);
}

/// The lanes' stacks, which are reused from one batch to the next.
pub(crate) struct Lanes {
    level: Level,
    stacks: Vec<Board>,
}

impl Lanes {
    pub(crate) fn new(instruction_set: InstructionSet) -> Self {
        Self { level: instruction_set.level(), stacks: Vec::new() }
    }

    /// Searches every board of `work`, and abandons each after `max_guesses` guesses.
    pub(crate) fn run(&mut self, work: &mut impl Workload, max_guesses: u32) {
        dispatch!(self.level, simd => run(simd, &mut self.stacks, work, max_guesses));
    }
}

/// The positions of the set bits.
#[inline(always)]
pub(crate) fn lanes_in(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
fn run<S: Simd, W: Workload>(simd: S, stacks: &mut Vec<Board>, work: &mut W, max_guesses: u32) {
    let every_lane = u32::MAX >> (MAX_LANES - S::u16s::LEN);
    stacks.resize(S::u16s::LEN * STACK_DEPTH, Board::EMPTY);
    let bottom = |lane| lane * STACK_DEPTH;
    let mut tops: [usize; MAX_LANES] = std::array::from_fn(bottom);
    let mut contexts: [Option<W::Context>; MAX_LANES] = std::array::from_fn(|_| None);
    let mut guesses = [0; MAX_LANES];
    let mut cells = [S::u16s::splat(simd, 0); PADDED_CELLS];
    let (mut busy, mut free) = (0, every_lane);
    loop {
        for lane in lanes_in(free) {
            (tops[lane], guesses[lane]) = (bottom(lane), 0);
            contexts[lane] = work.next_board(&mut stacks[bottom(lane)]);
            busy |= u32::from(contexts[lane].is_some()) << lane;
        }
        if busy == 0 {
            return;
        }
        let found = round(simd, &mut cells, stacks, &tops);
        let (mut finished, mut over_limit) = (0, 0);

        // Try the cell's lowest candidate on a new board, and leave the others on the old one.
        for lane in lanes_in(found.stuck & busy) {
            let top = tops[lane];
            if guesses[lane] == max_guesses {
                over_limit |= 1 << lane;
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
            let Some(context) = &mut contexts[lane] else { continue };
            finished |= u32::from(!work.on_solution(context, &stacks[tops[lane]])) << lane;
        }
        for lane in lanes_in((found.failed | found.solved) & busy) {
            let is_last = tops[lane] == bottom(lane);
            tops[lane] -= usize::from(!is_last);
            finished |= u32::from(is_last) << lane;
        }

        free = finished | over_limit;
        busy &= !free;
        for lane in lanes_in(free) {
            let left =
                if over_limit >> lane & 1 == 1 { &stacks[bottom(lane)..=tops[lane]] } else { &[] };
            if let Some(context) = contexts[lane].take() {
                work.on_finish(context, guesses[lane], left);
            }
        }
    }
}
