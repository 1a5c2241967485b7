//! The built-in kinds, used as a library.

mod batches;
mod datasets;
mod exercises;
mod graphs;
mod mazes;
mod sokoban;
mod sudokus;
mod tiles;
mod tours;
mod variants;
mod yaml;

use plugin::{Entry, Input, Settings};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn read(name: &str, text: &str) -> Vec<Entry> {
    kinds::registry().read(Input::new(name, text.as_bytes())).collect()
}

/// The answer to the only puzzle of a text without a file ending, or its error and the fix.
fn solve(text: &str) -> Result<plugin::Answer, String> {
    let [entry] = &read("input", text)[..] else { panic!("not one puzzle in {text}") };
    match &entry.puzzle {
        Ok(puzzle) => puzzle.solve(&Settings::default()).map_err(|error| error.to_string()),
        Err(error) => Err(format!("{error}; {}", error.fix().unwrap_or_default())),
    }
}
