//! Lesson 13: a whole state space fits in two bits for each state.
//!
//! Breadth-first search meets the states in layers: those one move away, two moves away, and so on.
//! If every state has a number, and the number gives the state back, nothing else need be stored. An
//! array says of each number whether it is unseen, in this layer, in the next, or done.
//!
//! Read: crates/search/src/engine/layers/two_bits.rs
//!
//! Try: `cargo run --release --example 13_counting_pancakes 11`. Then remove `numbered_state`, and
//! after that `state_count`, and watch the memory.

use search::{Problem, Search};

const MAX_PANCAKES: usize = 13;

/// The pancakes' sizes, from the top.
type Stack = [u8; MAX_PANCAKES];

/// The orders of a stack of this many pancakes. A move flips the top few over.
struct Pancakes(usize);

impl Problem for Pancakes {
    type State = Stack;
    type Cost = u32;

    fn expand(&self, stack: &Stack, emit: &mut impl FnMut(Stack, u32)) {
        for count in 2..=self.0 {
            let mut flipped = *stack;
            flipped[..count].reverse();
            emit(flipped, 1);
        }
    }

    fn is_goal(&self, _: &Stack) -> bool {
        false
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn state_count(&self) -> Option<usize> {
        Some((1..=self.0).product())
    }

    /// The Lehmer code. Each pancake gives a digit: how many of those below it are smaller.
    fn number(&self, stack: &Stack) -> usize {
        let (mut number, mut above) = (0, 0_u32);
        for (place, &size) in stack[..self.0].iter().enumerate() {
            let smaller_below = u32::from(size) - (above & ((1 << size) - 1)).count_ones();
            number = number * (self.0 - place) + smaller_below as usize;
            above |= 1 << size;
        }
        number
    }

    /// Decodes a number, from the bottom of the stack up.
    fn numbered_state(&self, mut number: usize) -> Option<Stack> {
        let mut stack = [0; MAX_PANCAKES];
        for place in (0..self.0).rev() {
            let size = (number % (self.0 - place)) as u8;
            number /= self.0 - place;
            stack[place] = size;
            for below in &mut stack[place + 1..self.0] {
                *below += u8::from(*below >= size);
            }
        }
        Some(stack)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).map_or(Ok(8), |count| count.parse())?;
    if !(1..=MAX_PANCAKES).contains(&count) {
        return Err(format!("give 1 to {MAX_PANCAKES} pancakes").into());
    }
    let pancakes = Pancakes(count);
    let sorted = pancakes.numbered_state(0).ok_or("every number has a stack")?;
    let mut search =
        Search::over(pancakes, sorted).threads(std::thread::available_parallelism()?.get());
    let layers: Vec<u64> = search.explore().collect::<Result<_, _>>()?;
    println!("{layers:?}");
    println!("{} stacks in {} bytes", layers.iter().sum::<u64>(), search.stats().memory);
    Ok(())
}
