//! What a benchmark was asked to do.

use std::env;

/// Whether `cargo bench` started this program. `cargo test --all-targets` starts benchmarks too.
pub fn is_benchmarking() -> bool {
    env::args().any(|argument| argument == "--bench")
}

fn without_flags() -> impl Iterator<Item = String> {
    env::args().skip(1).filter(|argument| !argument.starts_with('-'))
}

/// The arguments of the form `NAME=VALUE`.
pub fn named() -> impl Iterator<Item = (String, String)> {
    without_flags().filter_map(|argument| {
        argument.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned()))
    })
}

/// Whether the arguments ask for the row called `name`. They do if they name no row.
pub fn is_wanted(name: &str) -> bool {
    let parts: Vec<_> = without_flags().filter(|argument| !argument.contains('=')).collect();
    parts.is_empty() || parts.iter().any(|part| name.contains(part))
}

/// How many times each side runs, of which the fastest counts: `BACKTREK_RUNS`, or else 3.
///
/// # Panics
/// If that is not a positive number.
pub fn runs() -> usize {
    let Ok(runs) = env::var("BACKTREK_RUNS") else { return 3 };
    runs.parse().ok().filter(|&runs| runs > 0).expect("BACKTREK_RUNS is a positive number")
}
