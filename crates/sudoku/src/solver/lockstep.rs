//! Depth-first search on 32 boards in lockstep, one in each vector lane.
//!
//! A lane that can deduce no more makes a guess, and pushes the other branch on a stack that all lanes share.
//! A lane that fails takes a board from there. The two branches share no solution, so none is found twice.
//!
//! On hard variants a guess costs several times less than on one board. Learning clauses from the
//! filters' deductions is slower than either.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use search::Stop;

use super::activity::Activity;
use super::sink::{SolutionSink, StageEnd};
use super::stage_budget::StageBudget;
use crate::digits::{self, Digits};
use crate::propagation::{Boards, LANES, LanePropagator, Vector};
use crate::vector::lanes_in;
use crate::{Grid, InstructionSet};

/// On a contradiction, the failed filter's cells together gain this many times as much activity as the
/// guessed cell.
const FILTER_SHARE: f32 = 6.0;
/// A lane guesses after a round that changed no more cells than this. Another round would find little.
const FEW_CHANGES: u16 = 4;
/// The cell with the lowest cost is guessed. That is the square of its number of candidates,
/// divided by its activity. If a candidate has only two places in some house, this constant
/// replaces the square, unless the square is less.
const TWO_PLACES_COST: u16 = 6;

pub(super) struct Lockstep<'a> {
    propagator: &'a LanePropagator,
    instruction_set: InstructionSet,
    /// The boards that are still to be searched. Each is its cells, and then the number of the cell
    /// that was last guessed.
    stack: Vec<u16>,
    activity: Activity,
}

/// What a round has left in each lane.
struct RoundSummary<S: Simd> {
    /// How many cells changed.
    changes: Vector<S>,
    /// The lanes in which some cell has a choice, with the best such cell and the digit to try in it.
    open: u32,
    cell: Vector<S>,
    digit: Vector<S>,
}

impl<'a> Lockstep<'a> {
    pub(super) fn new(
        propagator: &'a LanePropagator,
        root: &[Digits],
        instruction_set: InstructionSet,
    ) -> Self {
        let stack = root.iter().map(|&candidates| candidates as u16).chain([0]).collect();
        Self { propagator, instruction_set, stack, activity: Activity::new(root.len()) }
    }

    /// Goes on finding the solutions that `sink` does not have yet. It stalls after about `max_guesses` guesses,
    /// and can then be run again.
    pub(super) fn run(
        &mut self,
        max_guesses: u64,
        budget: &mut StageBudget,
        sink: &mut SolutionSink<'_, '_>,
    ) -> StageEnd {
        let end = dispatch!(self.instruction_set.level(), simd => self.search(simd, max_guesses, budget, sink));
        end.unwrap_or_else(StageEnd::Stopped)
    }

    #[inline(always)]
    fn search<S: Simd>(
        &mut self,
        simd: S,
        max_guesses: u64,
        budget: &mut StageBudget,
        sink: &mut SolutionSink<'_, '_>,
    ) -> Result<StageEnd, Stop> {
        let mut boards = self.propagator.boards(simd);
        let (mut before, mut guessed, mut busy) = (boards.cells.clone(), [0; LANES], 0_u32);
        let (last_node, earlier) =
            (budget.stats.expanded.saturating_add(max_guesses), sink.remembered.clone());
        while budget.stats.expanded < last_node {
            for lane in lanes_in(!busy) {
                let Some(cell) = self.pop(&mut boards, lane) else { break };
                (guessed[lane], busy) = (cell, busy | 1 << lane);
            }
            if busy == 0 {
                return Ok(StageEnd::Exhausted);
            }
            budget.step(2 * self.stack.capacity())?;
            before.copy_from_slice(&boards.cells);
            let live = self.propagator.round(simd, &mut boards, busy, |lanes, cells| {
                self.activity.bump(cells, FILTER_SHARE * lanes as f32);
            });
            for lane in lanes_in(busy & !live) {
                self.activity.bump(&[guessed[lane]], 1.0);
                self.activity.decay();
            }
            let RoundSummary { changes, open, cell, digit } =
                self.summarise(simd, &boards, &before);
            // A full board counts only once a whole round has checked it.
            let solved = changes.simd_eq(0).to_bitmask() as u32 & live & !open;
            for lane in lanes_in(solved) {
                let solution = grid(&boards, lane);
                if !earlier.contains(&solution) && !sink.take(|| solution) {
                    return Ok(StageEnd::Enough);
                }
            }
            for lane in lanes_in(changes.simd_le(FEW_CHANGES).to_bitmask() as u32 & live & open) {
                budget.check_nodes()?;
                budget.stats.expanded += 1;
                budget.stats.generated += 2;
                guessed[lane] = cell[lane];
                let guessed_cell = usize::from(cell[lane]);
                let start = self.push(&boards, lane, cell[lane]);
                self.stack[start + guessed_cell] &= !digit[lane];
                boards.cells[guessed_cell][lane] = digit[lane];
            }
            let waiting = self.stack.len() / (before.len() + 1);
            budget.stats.max_frontier = budget.stats.max_frontier.max(waiting);
            budget.stats.stored = budget.stats.stored.max(waiting + LANES);
            busy = live & !solved;
        }
        for lane in lanes_in(busy) {
            self.push(&boards, lane, guessed[lane]);
        }
        Ok(StageEnd::Stalled)
    }

    #[inline(always)]
    fn summarise<S: Simd>(
        &self,
        simd: S,
        boards: &Boards<S>,
        before: &[Vector<S>],
    ) -> RoundSummary<S> {
        let scores = self.activity.scores();
        // A cell's weight is the inverse of its activity, scaled so that the most active has 16. It
        // is capped so that every cost is below `u16::MAX`, which means that no cell is open.
        let scale =
            16.0 * scores.iter().fold(0.0, |most, &score| if score > most { score } else { most });
        let heaviest = (usize::from(u16::MAX - 1) / scores.len()) as f32;
        let zero = Vector::splat(simd, 0);
        let (mut changes, mut cheapest, mut cell, mut digits) = (zero, !zero, zero, zero);
        for (index, &candidates) in boards.cells.iter().enumerate() {
            changes += (candidates ^ before[index]).min(zero + 1);
            let (count, twice) = (candidates.count_ones(), candidates & boards.twice[index]);
            let by_house = twice.simd_ne(0) & (count * count).simd_gt(TWO_PLACES_COST);
            let weight = (scale / scores[index]).min(heaviest) as u16;
            let cost = by_house.select(zero + TWO_PLACES_COST, count * count) * weight;
            let is_better = cost.simd_lt(cheapest) & count.simd_gt(1);
            cheapest = is_better.select(cost, cheapest);
            cell = is_better.select(zero + index as u16, cell);
            digits = is_better.select(by_house.select(twice, candidates), digits);
        }
        let open = cheapest.simd_ne(u16::MAX).to_bitmask() as u32;
        RoundSummary { changes, open, cell, digit: digits & !(digits - 1) }
    }

    /// Copies a lane's board to the stack, and returns where it begins.
    #[inline(always)]
    fn push<S: Simd>(&mut self, boards: &Boards<S>, lane: usize, guessed: u16) -> usize {
        let start = self.stack.len();
        self.stack.extend(boards.cells.iter().map(|cell| cell[lane]));
        self.stack.push(guessed);
        start
    }

    /// Moves a board from the stack to a lane, and returns the cell that was last guessed.
    #[inline(always)]
    fn pop<S: Simd>(&mut self, boards: &mut Boards<S>, lane: usize) -> Option<u16> {
        let guessed = self.stack.pop()?;
        let start = self.stack.len() - boards.cells.len();
        for (cell, &candidates) in boards.cells.iter_mut().zip(&self.stack[start..]) {
            cell[lane] = candidates;
        }
        self.stack.truncate(start);
        Some(guessed)
    }
}

fn grid<S: Simd>(boards: &Boards<S>, lane: usize) -> Grid {
    Grid::from_fn(boards.cells.len().isqrt(), |cell| {
        digits::lowest(boards.cells[cell][lane].into())
    })
}
