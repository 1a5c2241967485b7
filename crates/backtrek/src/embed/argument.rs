//! Telling a puzzle from a path.

use std::ffi::OsStr;
use std::path::Path;

/// Whether a text that names no file is a puzzle rather than a mistyped path. `has_kind` says that the
/// user has named its kind.
pub fn is_puzzle(text: &str, has_kind: bool) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || ".-_*".contains(c)).count();
    let ending = Path::new(text).extension().and_then(OsStr::to_str);
    let has_ending = ending.is_some_and(|ending| {
        ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    // A game ID of Simon Tatham's Solo, such as `3x3:b5a9…`.
    let is_game_id = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(':');
    let is_structured = text.starts_with(['[', '{', '(']) || text.contains(": ");
    // A link may lack its scheme. Compressed f-puzzles data begins with `N4Ig`, and may lack its link.
    let is_link = [".com/", ".app/", "N4Ig"].iter().any(|part| text.contains(part)) && !has_ending;
    if text.contains('\n') || text.contains("://") || is_link || is_structured || is_game_id {
        return true;
    }
    if has_ending && cells < 40 {
        return false;
    }
    // Paths seldom have these, and a puzzle has few words.
    let has_puzzle_marks = text.contains(['#', '|', ';', ',', '>', '{', '$']);
    let has_word = text.split(|c: char| !c.is_lowercase()).any(|word| word.len() > 2);
    has_puzzle_marks
        || text.split_once(' ').is_some_and(|(first, _)| first.parse::<u32>().is_ok())
        || (cells >= 8 && (has_kind || cells * 3 > text.chars().count()))
        || (has_kind && (!has_word || text.split_whitespace().count() > 2))
}
