//! Random numbers that are the same on every platform.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub(super) type Random = ChaCha8Rng;

/// Each puzzle has a stream of its own, so it does not depend on which others are made with it.
pub(super) fn for_puzzle(seed: u64, number: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(number);
    random
}

/// Each attempt at a puzzle has its own part of the puzzle's stream, longer than any attempt uses.
pub(super) fn for_attempt(seed: u64, number: u64, attempt: u64) -> Random {
    let mut random = for_puzzle(seed, number);
    random.set_word_pos(u128::from(attempt) << 40);
    random
}
