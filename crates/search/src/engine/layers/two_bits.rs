//! Breadth-first search with two bits for each numbered state (Korf, 2008), and no state stored.
//!
//! The bits say that a state is unseen (0), in an even layer (1) or an odd one (2), or expanded (3).
//! Every change only sets bits, so threads can share the array.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, PoisonError};

use prefetch_index::prefetch_index;

use crate::budget::Budget;
use crate::engine::context::Context;
use crate::error::Error;
use crate::memory::Reservation;
use crate::problem::Problem;
use crate::workers::{Parallel, for_each};

const STATES_PER_WORD: usize = 32;
const LOW_BITS: u64 = u64::MAX / 3;
/// A layer's scan passes over a block of this many words if none of its states is in that layer.
const WORDS_PER_BLOCK: usize = 256;
const BLOCKS_PER_TASK: usize = 16;
/// The children whose words are prefetched together.
const BATCH: usize = 256;
/// A layer of fewer states is not worth starting threads for.
const SMALL_LAYER: u64 = 1 << 14;

pub(crate) type ExpandLayer<P> = fn(&TwoBits, &P, &Budget, usize) -> Result<Counts, Error>;

pub(crate) struct TwoBits {
    states: usize,
    words: Vec<AtomicU64>,
    /// For each block, whether it has a state of an even layer, and of an odd one.
    occupied: Vec<[AtomicBool; 2]>,
    /// 0 if the newest layer is even, and 1 if it is odd.
    parity: usize,
    _memory: Reservation,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    expanded: u64,
    generated: u64,
    new: u64,
}

impl TwoBits {
    /// `None` if the puzzle cannot give the state of a number, or the limits leave no use for an array.
    pub(super) fn new<P: Problem, O>(cx: &Context<P, O>) -> Option<Self> {
        let states = cx.problem.state_count()?;
        let first = Some(cx.problem.number(&cx.starts[0])).filter(|&number| number < states)?;
        cx.problem.numbered_state(first)?;
        let (words, mut memory) = (states.div_ceil(STATES_PER_WORD), cx.budget.reservation());
        if cx.budget.nodes_left(0) < words as u64 {
            return None;
        }
        let blocks = words.div_ceil(WORDS_PER_BLOCK);
        memory.resize(words * size_of::<u64>() + 2 * blocks).ok()?;
        let mut all = Vec::new();
        all.try_reserve_exact(words).ok()?;
        all.resize_with(words, AtomicU64::default);
        let occupied = (0..blocks).map(|_| Default::default()).collect();
        Some(Self { states, words: all, occupied, parity: 1, _memory: memory })
    }

    pub(super) fn add_starts<P: Problem, O>(&mut self, cx: &Context<P, O>) -> Result<u64, Error> {
        let width =
            self.mark(&mut cx.starts.iter().map(|start| cx.problem.number(start)).collect())?;
        self.parity = 0;
        Ok(width)
    }

    /// Expands the newest layer, which has `width` states, and gives the size of the next.
    pub(super) fn expand_layer<P: Problem, O>(
        &mut self,
        cx: &mut Context<P, O>,
        width: u64,
        parallel: Option<Parallel<ExpandLayer<P>>>,
    ) -> Result<u64, Error> {
        cx.budget.check_clock_next();
        cx.check_limits()?;
        let counts = match parallel {
            Some(Parallel { threads, run }) if width >= SMALL_LAYER => {
                run(self, &cx.problem, &cx.budget, threads)?
            }
            _ => self.expand_blocks(&cx.problem, 0..self.occupied.len(), &cx.budget)?,
        };
        self.parity ^= 1;
        cx.stats.expanded += counts.expanded;
        cx.stats.generated += counts.generated;
        cx.stats.record_sizes(width.max(counts.new) as usize, 0);
        Ok(counts.new)
    }

    fn expand_blocks<P: Problem>(
        &self,
        problem: &P,
        blocks: Range<usize>,
        budget: &Budget,
    ) -> Result<Counts, Error> {
        let (mut counts, mut children) = (Counts::default(), Vec::with_capacity(2 * BATCH));
        let mut budget = budget.for_thread();
        for block in blocks.filter(|&block| self.occupied[block][self.parity].load(Relaxed)) {
            self.occupied[block][self.parity].store(false, Relaxed);
            for (index, word) in
                self.words.iter().enumerate().skip(block * WORDS_PER_BLOCK).take(WORDS_PER_BLOCK)
            {
                let bits = word.load(Relaxed);
                let mut waiting = bits >> self.parity & !(bits >> (1 - self.parity)) & LOW_BITS;
                if waiting != 0 {
                    word.fetch_or(waiting * 3, Relaxed);
                }
                while waiting != 0 {
                    budget.check(counts.expanded).map_err(Error::Stopped)?;
                    let number = index * STATES_PER_WORD + waiting.trailing_zeros() as usize / 2;
                    waiting &= waiting - 1;
                    // Testing a sample costs little, and shows a faulty numbering at once.
                    let is_right = |state: &P::State| {
                        counts.expanded % 64 > 0 || problem.number(state) == number
                    };
                    let state = problem
                        .numbered_state(number)
                        .filter(is_right)
                        .ok_or(Error::WrongNumberedState)?;
                    counts.expanded += 1;
                    problem.expand(&state, &mut |child, _| {
                        let number = problem.number(&child);
                        prefetch_index(&self.words, number / STATES_PER_WORD);
                        children.push(number);
                    });
                    if children.len() >= BATCH {
                        counts.generated += children.len() as u64;
                        counts.new += self.mark(&mut children)?;
                    }
                }
            }
        }
        counts.generated += children.len() as u64;
        counts.new += self.mark(&mut children)?;
        Ok(counts)
    }

    /// Puts the unseen ones of these states in the next layer, and gives their number.
    fn mark(&self, numbers: &mut Vec<usize>) -> Result<u64, Error> {
        let place =
            |number: usize| (&self.words[number / STATES_PER_WORD], number % STATES_PER_WORD * 2);
        // The first pass has no unpredictable branch, so that its cache misses overlap.
        let mut unseen = 0;
        for index in 0..numbers.len() {
            let number = numbers[index];
            if number >= self.states {
                return Err(Error::NumberOutOfRange);
            }
            let (word, shift) = place(number);
            numbers[unseen] = number;
            unseen += usize::from(word.load(Relaxed) >> shift & 3 == 0);
        }
        let (parity, mut new) = (self.parity ^ 1, 0);
        for &number in &numbers[..unseen] {
            let (word, shift) = place(number);
            let bit = 1 << (shift + parity);
            new += u64::from(word.fetch_or(bit, Relaxed) & bit == 0);
            let is_occupied = &self.occupied[number / (STATES_PER_WORD * WORDS_PER_BLOCK)][parity];
            if !is_occupied.load(Relaxed) {
                is_occupied.store(true, Relaxed);
            }
        }
        numbers.clear();
        Ok(new)
    }
}

pub(in crate::engine) fn expand_on_threads<P: Problem + Sync>(
    bits: &TwoBits,
    problem: &P,
    budget: &Budget,
    threads: usize,
) -> Result<Counts, Error> {
    let (blocks, total) = (bits.occupied.len(), Mutex::new(Ok(Counts::default())));
    for_each(threads, (0..blocks).step_by(BLOCKS_PER_TASK), |first| {
        let counts =
            bits.expand_blocks(problem, first..blocks.min(first + BLOCKS_PER_TASK), budget);
        let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
        *total = total.and_then(|sum: Counts| {
            let Counts { expanded, generated, new } = counts?;
            Ok(Counts {
                expanded: sum.expanded + expanded,
                generated: sum.generated + generated,
                new: sum.new + new,
            })
        });
    });
    total.into_inner().unwrap_or_else(PoisonError::into_inner)
}
