//! What the tests of all crates share: their sizes, their seed, and the folder of public puzzles.
//!
//! Plain `cargo test` does not optimise, so it runs few cases, and ignores the tests that need a
//! large search. `cargo test --profile thorough` runs them all.

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

/// The first value in an unoptimised build, and otherwise the second.
pub const fn quick_or_thorough<T: Copy>(quick: T, thorough: T) -> T {
    if cfg!(debug_assertions) { quick } else { thorough }
}

/// The same random cases on every run: this many, or a twentieth in an unoptimised build.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: quick_or_thorough(cases.div_ceil(20), cases),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A path within the folder of public puzzles, which `BACKTREK_CORPUS` must name.
///
/// A test that calls this is marked `#[ignore]`, and has `corpus` in its name so that it can be
/// chosen with `cargo test -- --ignored corpus`.
pub fn corpus(path: &str) -> PathBuf {
    let folder = std::env::var_os("BACKTREK_CORPUS");
    PathBuf::from(folder.expect("BACKTREK_CORPUS must name the folder of public puzzles"))
        .join(path)
}
