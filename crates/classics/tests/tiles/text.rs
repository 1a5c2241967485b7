//! Boards of tiles as people and programs write them.

use classics::tiles::{self, Board, Choice, Goal};
use proptest::prelude::*;

use crate::board;

const EIGHT: &str = "4 1 3/7 _ 5/8 2 6";
const SNAIL: &str = "1 2 3/8 _ 4/7 6 5";

/// Each board's label, or the line of the error in its place.
fn boards(text: &str) -> Vec<String> {
    let label = |read: Result<tiles::Puzzle, classics::ParseError>| match read {
        Ok(puzzle) => puzzle.board().label(),
        Err(error) => format!("line {}", error.line()),
    };
    tiles::parse(text).map(label).collect()
}

fn rows(tiles: &[usize], width: usize, blank: &str, between: &str) -> Vec<String> {
    let word = |&tile: &usize| if tile == 0 { blank.into() } else { tile.to_string() };
    tiles.chunks(width).map(|row| Vec::from_iter(row.iter().map(word)).join(between)).collect()
}

/// The board in each layout that its shape allows.
fn layouts(tiles: &[usize], width: usize, blank: &str, index: usize) -> Vec<String> {
    let height = tiles.len() / width;
    let joined = |cells: &str, between: &str| rows(tiles, width, blank, cells).join(between);
    let frame = "+---".repeat(width) + "+";
    let mut layouts = vec![
        joined(" ", "\n"),
        joined("\t", "\n"),
        joined(" ", "; "),
        joined(",", ";"),
        joined(" ", " / "),
        format!("{height} {width}\n{}", joined(" ", "\n")),
        format!("{width}x{height}\n\n{}", joined(" ", "\n")),
        format!("[[{}]]", joined(", ", "], [")),
        format!("start = np.array([[{}]], dtype=int)", joined(", ", "],\n  [")),
        format!("(({}))", joined(" ", ") (")),
        format!("int a[{height}][{width}] = {{\n{{{}}}\n}};", joined(", ", "},\n{")),
        format!("[\n [\n  {}\n ]\n]", joined(",\n  ", "\n ],\n [\n  ")),
        format!("[['{}']]", joined("', '", "'], ['")),
        format!(
            "Puzzle {index}\n{frame}\n| {} |\n{frame}",
            joined(" | ", &format!(" |\n{frame}\n| "))
        ),
    ];
    if height == width && width > 2 {
        layouts.extend([
            format!("[{}]", joined(",\n ", ",\n ")),
            format!("{width}\n{}", joined(" ", "\n")),
            format!("{}\n{}", tiles.len() - 1, joined(" ", " ")),
            format!("({})", joined(", ", ", ")),
            format!("{index}: {}", joined(" ", " ")),
            format!("{index} {}", joined(" ", " ")),
            joined(" ", "\n\n"),
            joined(";", "\n"),
        ]);
    }
    layouts
}

fn some_boards() -> impl Strategy<Value = (usize, Vec<Vec<usize>>)> {
    let shapes = &[(2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (3, 4), (4, 4), (5, 5)][..];
    prop::sample::select(shapes).prop_flat_map(|(width, height)| {
        let shuffled = Just(Vec::from_iter(0..width * height)).prop_shuffle();
        (Just(width), prop::collection::vec(shuffled, 1..4))
    })
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn every_layout_reads_back(
        (width, all) in some_boards(),
        blank in prop::sample::select(&["0", "_", ".", "x", "*", "-1", "None", "b"][..]),
        between in prop::sample::select(&["\n", "\n\n"][..]),
        first_index in 1..30usize,
    ) {
        let expected = Vec::from_iter(all.iter().map(|tiles| board(tiles, width).label()));
        let written = all.iter().zip(first_index..).map(|(tiles, index)| layouts(tiles, width, blank, index));
        let written = Vec::from_iter(written);
        for layout in 0..written[0].len() {
            let text = Vec::from_iter(written.iter().map(|layouts| &*layouts[layout])).join(between);
            prop_assert_eq!(&boards(&text), &expected, "\n{}\n", text);
        }
    }

    #[test]
    fn a_goal_reads_back((width, all) in some_boards()) {
        let (start, goal) = (board(&all[0], width), board(&all[all.len() - 1], width));
        let flat = rows(&all[all.len() - 1], usize::MAX, "0", ",").concat();
        prop_assert_eq!(flat.parse::<Goal>()?.puzzle(start.clone())?.goal().clone(), goal.clone());
        for text in [
            format!("Initial state:\n{start}Goal state:\n{goal}"),
            format!("GOAL\n{goal}\nstart\n{start}"),
            format!("start = {}\ngoalState = [{flat}]", start.label()),
        ] {
            let read = Vec::from_iter(tiles::parse(&text));
            prop_assert_eq!(read, [Ok(tiles::Puzzle::with_goal(start.clone(), goal.clone())?)]);
        }
    }
}

#[test]
fn a_choice_between_meanings_is_reported() {
    let columns = |first, last| Some(Choice::Columns { first, last });
    for (text, choice) in [
        ("413 7b5 826", None),
        ("3\n413\n705\n826", None),
        ("3\n4\n1\n3\n7\n0\n5\n8\n2\n6", None),
        ("[4., 1., 3., 7., 0., 5., 8., 2., 6.]", None),
        ("[['4','1','3'],['7',' ','5'],['8','2','6']]", None),
        ("Row 1: 4 1 3\nRow 2: 7 0 5\nRow 3: 8 2 6\nmoves: 12", None),
        ("4 1 3\n7 9 5\n8 2 6", Some(Choice::HighestIsBlank)),
        ("4 1 3\n7   5\n8 2 6", Some(Choice::EmptyIsBlank)),
        ("4,1,3\n7,,5\n8,2,6", Some(Choice::EmptyIsBlank)),
        ("4,1,3,7,,5,8,2,6", Some(Choice::EmptyIsBlank)),
        ("│ 4 │ 1 │ 3 │\n├───┼───┼───┤\n│ 7 │   │ 5 │\n│ 8 │ 2 │ 6 │", Some(Choice::EmptyIsBlank)),
        ("6 4 1 3 7 0 5 8 2 6", columns(2, 10)),
        ("4 1 3 7 0 5 8 2 6 12", columns(1, 9)),
        ("id,board,moves\n1,413705826,12", columns(2, 2)),
    ] {
        let [Ok(reading)] = &tiles::read(text)[..] else { panic!("{text}: {:?}", boards(text)) };
        assert_eq!((&*reading.puzzle.board().label(), reading.choice), (EIGHT, choice), "{text}");
    }
    let choice = |text| tiles::read(text)[0].as_ref().unwrap().choice;
    assert_eq!(boards("2 3\n1 2 3 4 0 5"), ["1 2 3/4 _ 5"]);
    assert_eq!(choice("2 3\n1 2 3 4 0 5"), Some(Choice::RowsFirst));
    assert_eq!(choice("1 2 3 4 0 5"), Some(Choice::OneLine));
}

#[test]
fn all_lines_of_a_table_have_the_board_in_the_same_columns() {
    // The first line alone would be read as having an index.
    assert_eq!(boards("4 1 3 7 0 5 8 2 6 4\n1 2 3 8 0 4 7 6 5 20"), [EIGHT, SNAIL]);
    let damaged = "1 4 1 3 7 0 5 8 2 6\n2 4 1 3 7\n3 1 2 4 5 6 7 8 0 8\n4 1 2 3 8 0 4 7 6 5";
    assert_eq!(boards(damaged), [EIGHT, "line 2", "line 3", SNAIL]);
    assert_eq!(boards("1 2 3 4 5 6 7 8 0 10 11 12 13 14 15"), ["line 1"]);
}

#[test]
fn a_semicolon_begins_a_comment_unless_a_row_follows() {
    for text in [
        "4 1 3 ; 1\n7 0 5 ; 2\n8 2 6 ; 3",
        "4 1 3 ; 3 x 3\n7 0 5 ; 12 14\n8 2 6 ; the last row",
        "4 1 3 7 0 5 8 2 6 ; 1 2 3 4 5 6 7 8 0",
        "4 1 3/7 0 5/8 2 6 ; 12 14",
        "; 1 2 3\n4 1 3; 7 0 5; 8 2 6; 12 moves",
        "413;705;826 // easy",
    ] {
        assert_eq!(boards(text), [EIGHT], "{text}");
    }
    for damaged in ["1 2 0; 4 5; 7 8 6", "1 2 0; 4 5 3; 7 8", "1 2 0; 4 5 3; 7 8 q"] {
        assert_eq!(boards(damaged), ["line 1"]);
    }
}

#[test]
fn a_board_that_contradicts_its_size_or_goal_is_not_solved() {
    assert_eq!(boards("3\n1 2 3\n4 0 5"), ["line 1"]);
    assert_eq!(boards("4\n4 1 3\n7 0 5\n8 2 6"), ["line 1"]);
    assert_eq!(boards("413705826\ngoal: 1 2/3 0"), ["line 2"]);
    assert_eq!(boards("413705826\ngoal: 123456788"), ["line 2"]);
    assert_eq!(boards("413705826\ngoal: snale"), ["line 2"]);
    assert_eq!(boards("413705826\nGoal:"), ["line 2"]);
    assert_eq!(boards("goal: 123456780"), ["line 1"]);
}

#[test]
fn a_bad_board_keeps_its_place() {
    assert_eq!(boards("413705826\n4137q5826\n123804765"), [EIGHT, "line 2", SNAIL]);
    assert_eq!(boards("1 2 3 4\n5 6 7 0\n8 9 A C\nD B E F"), ["line 3"]);
    assert_eq!(boards("413705826,123804765"), ["line 1"]);
    let counted = "3\n4 1 3\n7 0 5\n8 2 6\n4 1 3\n7 0 0\n8 2 6\n1 2 3\n8 0 4\n7 6 5";
    assert_eq!(boards(counted), [EIGHT, "line 6", SNAIL]);
    assert_eq!(boards("2\n\n4 1 3 7 x 5 8 2 6\n\n1 2 3 8 x 4 7 6 5"), [EIGHT, SNAIL]);
}

#[test]
fn named_goals_fit_any_shape() {
    let goal = |name: &str, width: usize, cells: usize| {
        let start: Board = board(&Vec::from_iter(0..cells), width);
        name.parse::<Goal>().unwrap().puzzle(start).unwrap().goal().label()
    };
    assert_eq!(goal("snail", 3, 9), SNAIL);
    assert_eq!(goal("Spiral", 4, 16), "1 2 3 4/12 13 14 5/11 _ 15 6/10 9 8 7");
    assert_eq!(goal("snail", 3, 6), "1 2 3/_ 5 4");
    assert_eq!(goal("snail", 1, 3), "1/2/_");
    assert_eq!(goal("blank-first", 2, 4), "_ 1/2 3");
    assert_eq!(goal("blank_last", 2, 4), "1 2/3 _");
    let named = tiles::parse("413705826\ngoal: snail").next().unwrap().unwrap();
    assert_eq!(named.goal().label(), SNAIL);
}
