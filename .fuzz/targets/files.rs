//! Everything between a file and a puzzle: encodings, line ends, YAML, JSON and XML.

#![no_main]

use std::sync::LazyLock;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = FOLDER.path().join("input");
    std::fs::write(&file, bytes).unwrap();
    // Any exit status will do. A panic, a hang or a lack of memory is what the fuzzer reports.
    let _ = backtrek::App::new().run_with(["backtrek", "check", "--threads", "1", file.to_str().unwrap()]);
});
