//! Lesson 14: if every move can be undone, old layers can be forgotten.
//!
//! Such a move changes the distance from the start by at most one. So a child that was seen before is
//! in its parent's layer or the one before, and a search needs only the newest three layers. This
//! finds how many turns the hardest position of the 2×2×2 cube needs.
//!
//! Read: crates/search/src/engine/layers/stored.rs
//!
//! Try: `cargo run --release --example 14_pocket_cube quarter`, where a half turn counts as two moves.

use search::{Extended, Search, from_fn};

/// One corner is held still. Each of the seven other places has 3 × its cubie + that cubie's twist.
type Cube = [u8; 7];

/// The four places that each face moves round, and the twist that a cubie gains on entering each.
const FACES: [([usize; 4], [u8; 4]); 3] = [
    ([0, 1, 2, 3], [0, 0, 0, 0]), // up
    ([0, 3, 6, 4], [2, 1, 2, 1]), // right
    ([0, 4, 5, 1], [1, 2, 1, 2]), // front
];

fn turned(cube: &Cube, (places, twists): ([usize; 4], [u8; 4])) -> Cube {
    let mut next = *cube;
    for step in 0..4 {
        let corner = cube[places[(step + 3) % 4]];
        next[places[step]] = corner - corner % 3 + (corner + twists[step]) % 3;
    }
    next
}

fn main() -> Result<(), search::Error> {
    let allows_half_turns = std::env::args().nth(1).is_none_or(|word| word != "quarter");
    let moves = |cube: &Cube| {
        let mut children = Vec::with_capacity(9);
        for face in FACES {
            let quarter = turned(cube, face);
            let half = turned(&quarter, face);
            children.extend([(quarter, 1), (turned(&half, face), 1)]);
            if allows_half_turns {
                children.push((half, 1));
            }
        }
        children
    };
    // `Extended` adds a fact to a puzzle made of closures: here, that every move can be undone.
    let cube = Extended::new(from_fn(moves, |_| false)).reversible();
    let layers: Vec<u64> =
        Search::over(cube, [0, 3, 6, 9, 12, 15, 18]).explore().collect::<Result<_, _>>()?;
    println!("{layers:?}");
    println!(
        "every one of {} positions is within {} moves",
        layers.iter().sum::<u64>(),
        layers.len() - 1
    );
    Ok(())
}
