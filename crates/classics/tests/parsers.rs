//! No text makes a parser panic, and what is accepted can be searched.

use std::sync::Arc;

use classics::sokoban::Sokoban;
use classics::{ParseError, maze, queens, sokoban, tiles};
use proptest::prelude::*;
use search::{Limits, Problem, Search};

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
const SEEDS: &[&str] = &[
    "",
    MAP,
    "version 1\n0\tm.map\t3\t2\t0\t0\t2\t0\t4\n",
    "; name\nS.#\n   \n#.G\n",
    "Title: a\n######\n#@$ .#\n# *  #\n######\n",
    "5#|#@$.#|5#",
    "2(3#)|#pb-.#|6#\nComment:\n#\nComment-End:",
    "3 3\n2 0 1\n1 0 1\n1 0 3\nend = (1, 1)",
    "m = [['S', ' '], # é\n['#', 'G']]",
    "[\"A█ \",\n\"  B\"]",
    "+--+  +\n|S    |\n+--+--+",
    "m = '''%%%\nP .'''",
    "1 2 3\n4 0 5\n",
    "867254301",
    "1 2/3 _",
    "2 2\n[[1, 2],\n [3, x]]\ngoal: 0 1; 2 3",
    "7 1 2 3 4 5 6 7 0 8\n8 1 2 3 4 5 6 0 7 8",
];

/// A sound text of some format, with a few characters put in or taken out.
fn damaged() -> impl Strategy<Value = String> {
    let likely = prop::sample::select(Vec::from_iter(
        "\n\n\n  \t#@$.*+-_|/,;:SGTW0129[]()'\"=é\u{2003}".chars(),
    ));
    let edit = (0..64usize, prop::option::of(prop_oneof![9 => likely, 1 => any::<char>()]));
    (prop::sample::select(SEEDS), prop::collection::vec(edit, 0..8)).prop_map(|(seed, edits)| {
        let mut text = Vec::from_iter(seed.chars());
        for (at, symbol) in edits {
            let at = at % (text.len() + 1);
            let removed = usize::from(symbol.is_none() && at < text.len());
            text.splice(at..at + removed, symbol);
        }
        String::from_iter(text)
    })
}

/// The puzzles, after checking that there is an answer and that each error points into the text.
fn sound<T>(text: &str, read: impl IntoIterator<Item = Result<T, ParseError>>) -> Vec<T> {
    let read = Vec::from_iter(read);
    assert!(!read.is_empty());
    for error in read.iter().filter_map(|puzzle| puzzle.as_ref().err()) {
        assert!(error.line() <= text.lines().count() + 1, "{error}");
        let line = text.lines().nth(error.line() - 1).unwrap_or_default();
        assert!((1..=line.chars().count() + 1).contains(&error.column()), "{error}");
    }
    read.into_iter().flatten().collect()
}

fn search<P: Problem>(problem: &P, start: P::State) {
    Search::over(problem, start).limits(Limits::new().nodes(20)).run().unwrap();
}

proptest! {
    #![proptest_config(testing::seeded(20_000))]

    #[test]
    fn damaged_text_is_read_or_refused(text in damaged()) {
        let map = Arc::new(maze::parse_map(MAP)?);
        let scenarios = maze::parse_scenarios(&text).map(|scenario| scenario?.maze(&map));
        for maze in sound(&text, scenarios).into_iter().chain(sound(&text, maze::parse(&text))) {
            search(&maze, maze.start());
        }
        for sokoban in sound(&text, sokoban::parse(&text)).into_iter().map(Sokoban::new) {
            search(&sokoban, sokoban.start());
        }
        for puzzle in sound(&text, tiles::parse(&text)) {
            puzzle.is_solvable();
        }
        sound(&text, [maze::parse_map(&text)]);
        sound(&text, queens::parse(&text));
    }
}

#[test]
fn a_tsplib_matrix_is_in_the_order_of_the_node_numbers() {
    let text = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n\
                EDGE_WEIGHT_SECTION\n1 2 3\nDISPLAY_DATA_SECTION\n3 0 0\n1 1 0\n2 0 1";
    let tour = classics::tour::parse_tsplib(text).unwrap();
    assert_eq!(tour.names(), ["1", "2", "3"]);
    assert_eq!(tour.points().unwrap(), [[1.0, 0.0], [0.0, 1.0], [0.0, 0.0]]);
}
