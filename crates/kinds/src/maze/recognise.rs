//! Tells a maze from other text.

use classics::maze::{self, Reader};
use plugin::{Fit, Puzzle, Text};

use super::{moving_ai, options};
use crate::Sokoban;

/// One of this many mazes at the start of a text must be valid.
const FIRST_MAZES: usize = 3;
/// A sample of more bytes than this may end before its first maze does.
const LARGE_SAMPLE: usize = 8000;

pub(super) fn fit(start: &Text) -> Fit {
    let (text, options) = (start.as_str(), start.options());
    let is_scenario = || maze::parse_scenarios(text).next().is_some_and(|first| first.is_ok());
    if text.trim_start().starts_with("type octile")
        || (moving_ai::is_scenario(start) && is_scenario())
    {
        return Fit::Yes;
    }
    // Only a maze has a legend, or a start such as r1c1.
    let has_maze_flags = options.has("legend")
        || ["start", "goal"].iter().any(|name| options::cell(options, name).is_some());
    let reader = options::reader(Reader::new(), options);
    let is_read = || reader.read(text).take(FIRST_MAZES).any(|maze| maze.is_ok());
    if !maze::resembles(text) {
        return if has_maze_flags && is_read() { Fit::Yes } else { Fit::No };
    }
    let is_sokoban = match Sokoban::recognises(start) {
        Fit::Yes => true,
        Fit::Partly => text.contains('$') && !text.contains('S'),
        Fit::No => false,
    };
    let is_matrix = text.matches(['0', '1']).count() > text.len() / 8;
    if is_sokoban && !has_maze_flags {
        Fit::No
    } else if has_maze_flags || (text.len() > LARGE_SAMPLE && !is_matrix) || is_read() {
        Fit::Yes
    } else {
        Fit::Partly
    }
}
