//! The goals of sliding tiles, and telling tiles and queens from other text.

use plugin::{Entry, Input, Options, Settings, Solution, Verdict};

use crate::{read, solve};

const NEAR_SNAIL: &str = "1 2 3/0 8 4/7 6 5";

fn with_goal(text: &str, goal: &str) -> Entry {
    let input = Input::new("a.tiles", text.as_bytes()).options(Options::new().with("goal", goal));
    kinds::registry().read(input).next().unwrap()
}

fn drawing(entry: &Entry) -> String {
    let mut settings = Settings::default();
    settings.drawings = plugin::Drawings::All;
    match entry.get().unwrap().solve(&settings).unwrap().solution {
        Some(Solution::Route(route)) => route.drawing.unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_flag_overrides_the_goal_of_a_file() {
    let yaml = format!("board: {NEAR_SNAIL}\ngoal: blank-first");
    for (text, goal) in [(NEAR_SNAIL, "snail"), (NEAR_SNAIL, "123804765"), (&yaml, "snail")] {
        let entry = with_goal(text, goal);
        assert_eq!(entry.get().unwrap().solve(&Settings::default()).unwrap().cost(), Some(1.0));
        assert!(entry.notes.is_empty() && !drawing(&entry).contains("goal"));
    }
    for (goal, cause) in
        [("snale", "`snail`"), ("1 2/3 0", "not 3 by 3"), ("123456788", "repeated")]
    {
        let error = with_goal(NEAR_SNAIL, goal).puzzle.unwrap_err().to_string();
        assert!(error.contains("--goal") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_document_takes_a_board_and_a_goal_in_any_shape() {
    for keys in [
        "board: [[1, 2, 3], [0, 8, 4], [7, 6, 5]]\ngoal: snail",
        "board: [[1, 2, 3], [null, 0x8, 4], [7, 6, '5']]\ngoal: [1, 2, 3, 8, _, 4, 7, 6, 5]",
        "start: |\n  1 2 3\n  _ 8 4\n  7 6 5\ngoal: 123804765",
        "board:\n  - 1 2 3\n  - 0 8 4\n  - 7 6 5\ngoal: Snail",
        "board: 102345678\ngoal: 012345678",
    ] {
        assert_eq!(solve(&format!("kind: tiles\n{keys}")).unwrap().cost(), Some(1.0), "{keys}");
    }
    for (keys, cause) in [
        ("board: [[1, 2], [3, 0]]\ngoal: last", "input:3:7: expected a board, `blank-last`"),
        ("board: [[1, 2], [3, 0.5]]", "input:2:21: expected a tile's number"),
        ("board: [[1, 2], [3, 0]]\ngaol: snail", "unknown key `gaol`"),
        ("board:", "the board is empty"),
        ("goal: snail", "`board`"),
    ] {
        let error = solve(&format!("kind: tiles\n{keys}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_assumed_goal_is_named_and_noted_once() {
    let entries = read("a.tiles", "123456708\n123456078\n123056478");
    assert!(drawing(&entries[0]).ends_with("assumed goal: blank-last, 1 2 3/4 5 6/7 8 _\n"));
    assert_eq!(entries[0].notes, ["the goal is taken as blank-last; --goal gives another"]);
    assert!(entries[1].notes.is_empty());
    assert!(read("a.tiles", "123456708\n123456780")[0].notes[0].contains("the second board"));
}

#[test]
fn unsolvable_names_the_usual_goals_that_can_be_reached() {
    let reason = |entry: &Entry| match entry.get().unwrap().solve(&Settings::default()) {
        Ok(plugin::Answer { verdict: Verdict::Unsolvable(Some(reason)), .. }) => reason,
        other => panic!("{other:?}"),
    };
    let assumed = reason(&read("a.tiles", NEAR_SNAIL)[0]);
    assert!(assumed.ends_with("; the assumed goal is blank-last; --goal snail can be reached"));
    let given = reason(&with_goal("123456708", "snail"));
    assert!(given.ends_with("shows; --goal blank-last or blank-first can be reached"));
    assert!(!reason(&read("a.tiles", "2 1 0/")[0]).contains("can be reached"));
}

#[test]
fn tiles_and_queens_are_told_from_other_text() {
    for (text, kind) in [
        ("# mine\n3\n4 1 3\n7 0 5\n8 2 6", "tiles"),
        ("[[1, 2, 3], [4, 0, 5]]", "tiles"),
        ("413705826", "tiles"),
        ("1 4 1 3 7 0 5 8 2 6\n2 1 2 3 8 0 4 7 6 5\n3 1 2 3", "tiles"),
        ("8 queens", "queens"),
    ] {
        assert_eq!(read("input", text)[0].kind, kind, "{text}");
    }
    let row = |row: usize| (0..9).map(move |column| (row * 3 + row / 3 + column) % 9 + 1);
    let most_of_a_sudoku: String = (0..8)
        .map(|y| row(y).map(|digit| format!("{digit} ")).collect::<String>() + "\n")
        .collect();
    for text in [
        &most_of_a_sudoku,
        "1 2 3 0\n0 4 1 2\n2 0 4 3\n4 3 0 1",
        "0 1 0\n0 1 0\n0 0 0",
        "0 1\n1 2\n2 3\n0 3",
        "#####\n#@$.#\n#####",
        "8",
        "The queens are 8",
    ] {
        assert!(!["tiles", "queens"].contains(&read("input", text)[0].kind), "{text}");
    }
}
