//! The readers of mazes, maps, scenarios, tiles, queens and sokoban levels.

#![no_main]

use classics::{ParseError, maze, queens, sokoban, tiles};

fn check<T>(items: impl IntoIterator<Item = Result<T, ParseError>>) {
    assert!(items.into_iter().filter_map(Result::err).all(|error| error.line() > 0 && error.column() > 0));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(maze::parse(text));
    check([maze::parse_map(text)]);
    check(maze::parse_scenarios(text));
    check(tiles::parse(text));
    check(queens::parse(text));
    check(sokoban::parse(text));
});
