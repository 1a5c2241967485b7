//! What the test files share.

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A file of the public corpus, or `None` with a notice if there is no corpus.
pub(crate) fn corpus(file: &str) -> Option<String> {
    let Some(folder) = std::env::var_os("BACKTREK_CORPUS") else {
        // The test harness would swallow `eprintln!`.
        let notice = format!("skipped {file}: BACKTREK_CORPUS is not set\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        return None;
    };
    Some(std::fs::read_to_string(PathBuf::from(folder).join(file)).unwrap())
}
