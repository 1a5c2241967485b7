//! Other people's puzzles, which are read in place and are no part of this project.

use std::path::PathBuf;

/// The environment variable that names the corpus folder.
pub const VARIABLE: &str = "BACKTREK_CORPUS";

/// The corpus folder, unless [`VARIABLE`] is unset or empty.
pub fn folder() -> Option<PathBuf> {
    std::env::var_os(VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// The text of the file at `name` within the corpus.
///
/// # Panics
/// If there is no corpus, or the file cannot be read.
pub fn read(name: &str) -> String {
    let path = folder().unwrap_or_else(|| panic!("{VARIABLE} is unset")).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
