//! What the .sok format adds to XSB text.

use classics::sokoban::{self, Level, STRATEGY, Sokoban};
use proptest::prelude::*;
use search::Limits;

use super::{rooms, solve};

const LEVEL: &str = "#####\n#@$.#\n#####";

fn levels(text: &str) -> Vec<Level> {
    sokoban::parse(text)
        .map(|level| level.unwrap_or_else(|error| panic!("{text}: {error}")))
        .collect()
}

/// The names in a text that has `~` for each level.
fn names(text: &str) -> Vec<String> {
    let levels = levels(&text.replace('~', LEVEL));
    levels.iter().map(|level| level.name().unwrap_or("-").to_owned()).collect()
}

/// Runs get a count, and so do rows that are repeated.
fn run_length(text: &str) -> String {
    let run = |run: &[char]| {
        if run.len() > 1 { format!("{}{}", run.len(), run[0]) } else { run[0].into() }
    };
    let row =
        |row: &str| String::from_iter(Vec::from_iter(row.chars()).chunk_by(char::eq).map(run));
    let rows = |same: &[&str]| match same.len() {
        1 => format!("{}|", row(same[0])),
        count => format!("{count}({}|)", row(same[0])),
    };
    Vec::from_iter(text.lines()).chunk_by(|a, b| a == b).map(rows).collect()
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn every_spelling_reads_back(text in rooms(), floor in "[ _-]", has_letters in any::<bool>()) {
        let mut spelled = text.replace(' ', &floor);
        if has_letters {
            spelled = spelled.replace('@', "p").replace('+', "P").replace('$', "b").replace('*', "B");
        }
        let file = format!(
            ":: Wall: #\n\nOne\n\n{spelled}Comment:\n{text}Comment-End:\n\nSolution\n2(lU)r\n\nTwo\n{}",
            run_length(&spelled),
        );
        let read: Vec<_> = levels(&file).iter().map(|it| (it.name().map(String::from), it.to_string())).collect();
        prop_assert_eq!(read, ["One", "Two"].map(|name| (Some(name.into()), text.clone())));
    }
}

#[test]
fn saved_moves_and_their_titles_name_no_level() {
    assert_eq!(
        names("~\n\nBest\nrR\n3(ud)\n\n~\nSolution\nR\n\nThree: at last\n\n~"),
        ["-", "-", "Three: at last"]
    );
    assert_eq!(names("Author: Me\n\n~\n\n# B\n~\n\n#1 (2)\n\n~").len(), 3);
}

#[test]
fn titles_may_follow_an_empty_line() {
    assert_eq!(names("~\n\nTitle: One\n\n~\n\nTitle: Two"), ["One", "Two"]);
    assert_eq!(names("Title: One\n\n~\n\nTitle: Two\n\n~"), ["One", "Two"]);
}

#[test]
fn a_comment_without_an_end_is_one_line() {
    assert_eq!(names("~\nComment: easy\n\n~\nComment:\n###\nComment_End:\n\n~"), ["-"; 3]);
}

#[test]
fn dashes_are_an_empty_row_unless_they_part_two_levels() {
    assert_eq!(levels(&format!("{LEVEL}\n-\n-\n # #"))[0].height(), 6);
    assert_eq!(levels(&format!("{LEVEL}\n-----\n{LEVEL}")).len(), 2);
}

#[test]
fn a_course_s_letters_are_read_with_a_note() {
    let [level] = &levels("######\n#&B.X#\n######")[..] else { panic!() };
    assert_eq!(level.to_string(), "######\n#@$.*#\n######\n");
    assert!(level.note().is_some());
}

#[test]
fn a_level_with_something_walled_off_is_unsolvable() {
    for text in ["6#|#@$#.#|6#", "6#|#@.#$#|6#", "8#|#@$.#$.#|8#", "6#|#@#$.#|6#"] {
        let level = levels(text).remove(0);
        assert!(level.obstacle().is_some());
        assert_eq!(solve(&Sokoban::new(level), STRATEGY, Limits::new()), None, "{text}");
    }
}
