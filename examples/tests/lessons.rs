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

#[test]
fn every_lesson_prints_its_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let lessons: Vec<_> =
        files.filter_map(|file| Some(file.strip_suffix(".rs")?.to_owned())).collect();
    assert!(lessons.len() >= 9);
    for lesson in lessons {
        let expected = fs::read_to_string(folder.join(format!("expected/{lesson}.txt"))).unwrap();
        assert_eq!(run(&lesson, &[]), (Some(0), expected), "{lesson}");
    }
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
fn pancakes_and_the_cube_have_their_published_layers() {
    let Some(corpus) = env::var_os("BACKTREK_CORPUS").filter(|corpus| !corpus.is_empty()) else {
        return eprintln!("skipped: BACKTREK_CORPUS is unset");
    };
    let table = fs::read_to_string(Path::new(&corpus).join("layers/layers.tsv")).unwrap();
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
