//! Each lesson prints what `expected/` says. `cargo test` builds the lessons before it runs this.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn run(lesson: &str, arguments: &[&str]) -> (Option<i32>, String) {
    let this_test = env::current_exe().unwrap();
    let program = this_test.ancestors().nth(2).unwrap().join("examples").join(lesson);
    let output = Command::new(&program)
        .args(arguments)
        .output()
        .unwrap_or_else(|error| panic!("{program:?}: {error}"));
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

/// The lesson that takes too long without optimisation.
const CUBE: &str = "14_pocket_cube";

fn assert_prints_its_result(lesson: &str) {
    let expected = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("expected/{lesson}.txt"));
    assert_eq!(run(lesson, &[]), (Some(0), fs::read_to_string(expected).unwrap()), "{lesson}");
}

#[test]
fn every_quick_lesson_prints_its_result() {
    let files = fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    let names = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let lessons: Vec<_> =
        names.filter_map(|name| Some(name.strip_suffix(".rs")?.to_owned())).collect();
    assert!(lessons.len() >= 15);
    for lesson in lessons.iter().filter(|&lesson| lesson != CUBE) {
        assert_prints_its_result(lesson);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_cube_prints_its_result() {
    assert_prints_its_result(CUBE);
}

#[test]
fn a_plugged_in_puzzle_gets_the_whole_command() {
    let pancakes = |arguments: &[&str]| {
        run("09_your_own_puzzle", &[arguments, &["{kind: pancakes, stack: [2, 4, 1, 3]}"]].concat())
    };
    for (arguments, expected) in [
        (&["solve", "--format", "json"][..], r#""kind":"pancakes","status":"solved","cost":4"#),
        (&["count"], "1\n"),
        (&["compare"], "ida-star"),
        (&["audit"], "admissible: yes, in all 24 reachable states"),
        (&["trace"], "[4, 2, 1, 3]"),
        (&["trace", "--format", "html"], "[4, 2, 1, 3]"),
    ] {
        let (code, output) = pancakes(arguments);
        assert!(code == Some(0) && output.contains(expected), "{arguments:?}: {output}");
    }
    assert_eq!(run("09_your_own_puzzle", &["solve", "{kind: pancakes, stack: [2, 2]}"]).0, Some(2));
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn pancakes_and_the_cube_have_the_layers_of_the_corpus() {
    let table = fs::read_to_string(testing::corpus("layers/layers.tsv")).unwrap();
    for (space, lesson, argument) in [
        ("pancake-10", "13_counting_pancakes", "10"),
        ("cube-htm", "14_pocket_cube", "half"),
        ("cube-qtm", "14_pocket_cube", "quarter"),
    ] {
        let row = table.lines().find(|row| row.starts_with(space)).unwrap();
        let layers = format!("[{}]", row.split('\t').nth(5).unwrap().replace(',', ", "));
        assert_eq!(run(lesson, &[argument]).1.lines().next(), Some(&*layers));
    }
}
