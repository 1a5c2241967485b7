//! Lesson 9: a puzzle of your own, with the whole command.
//!
//! Sort a stack of pancakes, where a move flips the top few over. Implementing `Puzzle` gives it
//! files, limits, every strategy, `compare`, `trace` and `audit`; docs/plugging-in.md walks through it.
//!
//! Try: `cargo run --example 09_your_own_puzzle -- compare puzzles/pancakes/nine.yaml`, and then
//! `audit`. Double the heuristic and run both again.

use std::process::ExitCode;

use backtrek::search::{Node, NodeProblem};
use backtrek::{App, Document, Done, InputError, Kind, Puzzle, Task};

/// The sizes of the pancakes, from the top down.
#[derive(Clone, PartialEq, Eq, Hash, serde::Deserialize)]
struct Pancakes {
    stack: Vec<u8>,
}

impl Node for Pancakes {
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        for count in 2..=self.stack.len() {
            let mut flipped = self.clone();
            flipped.stack[..count].reverse();
            emit(flipped);
        }
    }

    fn is_goal(&self) -> bool {
        self.stack.is_sorted()
    }

    /// Counts the neighbours whose sizes differ by more than 1. Each such pair must be separated,
    /// and a flip separates only one pair, so the count is never too high.
    fn heuristic(&self) -> u32 {
        self.stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count() as u32
    }

    fn heap_bytes(&self) -> usize {
        self.stack.capacity()
    }
}

impl Puzzle for Pancakes {
    fn kind() -> Kind {
        Kind::new("pancakes", "sort a stack of pancakes in the fewest flips")
    }

    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let pancakes: Self = document.parse()?;
        match (1..=pancakes.stack.len())
            .find(|&size| !pancakes.stack.iter().any(|&each| usize::from(each) == size))
        {
            Some(size) => Err(document.error(&["stack"], format!("no pancake has size {size}"))),
            None => Ok(pancakes),
        }
    }

    fn search(&self, task: Task) -> Done {
        let label = |state: &Self| format!("{:?}", state.stack);
        task.search_shared(NodeProblem::default(), self.clone(), &label)
    }
}

fn main() -> ExitCode {
    let app = App::new().with::<Pancakes>();
    match std::env::args().len() {
        1 => app.run_with(["pancakes", "solve", "{kind: pancakes, stack: [3, 1, 5, 2, 4]}"]),
        _ => app.run(),
    }
}
