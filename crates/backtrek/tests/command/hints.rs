//! `hint` and `explain`.

use std::fs;

use serde_json::json;

use crate::{PUZZLE, SOLUTION, feed, run};

#[test]
fn a_hint_is_one_step() {
    let result = &feed("hint --format json", PUZZLE).json()[0];
    assert_eq!(
        (&result["status"], result["steps"].as_array().unwrap().len()),
        (&json!("valid"), 1)
    );
    let step = &result["steps"][0];
    assert_eq!((&step["technique"], &step["rating"]), (&json!("hidden-single"), &json!(1.2)));
    assert_eq!(
        (&step["placements"], &step["eliminations"]),
        (&json!([{"cell": "r1c6", "digit": 8}]), &json!([]))
    );
    let full = feed("hint", SOLUTION);
    assert!(full.code == 0 && full.out.starts_with("The grid is full"), "{full:?}");
}

#[test]
fn each_grid_is_held_against_its_own_givens_or_against_one_puzzle() {
    let wrong = PUZZLE.replacen("53.", "531", 1);
    let ran =
        feed(&format!("hint --format json --givens {PUZZLE}"), format!("{wrong}\n{PUZZLE}\n"));
    assert_eq!(
        (ran.code, &ran.json()[0]["mistakes"], &ran.json()[1]["status"]),
        (1, &json!(["r1c3"]), &json!("valid"))
    );

    let paired =
        run("hint puzzles/sudoku/twenty.txt --givens puzzles/sudoku/twenty.txt --format json");
    assert!(paired.code == 0 && paired.json().len() == 20, "{paired:?}");
    for (arguments, reason) in [
        (
            "puzzles/sudoku/twenty.txt puzzles/sudoku/easy.txt --givens puzzles/sudoku/twenty.txt",
            "--givens has no puzzle 21",
        ),
        (
            "puzzles/sudoku/easy.txt --givens 1.34.4....4.432.",
            "the grid is 9×9, but the givens are 4×4",
        ),
        ("puzzles/sudoku/easy.txt --givens missing.txt", "missing.txt: no such file"),
        ("--givens -", "cannot both come from standard input"),
    ] {
        let ran = run(&format!("hint {arguments}"));
        assert!(ran.code == 2 && ran.err.contains(reason), "{arguments}: {ran:?}");
    }
}

#[test]
fn the_givens_are_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("givens.txt");
    fs::write(&path, PUZZLE).unwrap();
    let ran = feed(&format!("hint --givens {0} -o {0}", path.display()), PUZZLE);
    assert_eq!((ran.code, fs::read_to_string(&path).unwrap()), (2, PUZZLE.into()));
}

#[test]
fn rows_are_named_on_a_board_with_walls_between_them() {
    let out = run("hint puzzles/sudoku/jigsaw.yaml").out;
    let rows = out.lines().filter(|line| line.starts_with('r') && line.contains('┃'));
    assert_eq!(Vec::from_iter(rows.map(|line| &line[..2])).concat(), "r1r2r3r4r5r6r7r8r9");
    assert!(out.lines().any(|line| line.starts_with("r9") && line.contains("[3]")), "{out}");
}

#[test]
fn steps_use_the_puzzles_own_symbols() {
    let ran = feed("hint --alphabet WORD", "W.RD\n.D..\n..D.\nDRO.");
    assert!(ran.out.contains("only W is missing there, so r2c3 must be W."), "{ran:?}");
}

#[test]
fn the_steps_of_an_explanation_fill_the_grid() {
    let ran = run("explain puzzles/sudoku/hard.txt --format json");
    let mut grid = run("check puzzles/sudoku/hard.txt --format json").json()[0]["givens"].clone();
    for placed in ran.json()[0]["steps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["placements"].as_array().unwrap())
    {
        let cell = placed["cell"].as_str().unwrap().as_bytes();
        grid[usize::from(cell[1] - b'1')][usize::from(cell[3] - b'1')] = placed["digit"].clone();
    }
    assert_eq!(grid, run("solve puzzles/sudoku/hard.txt --format json").json()[0]["solution"]);
    assert!(
        run("explain puzzles/sudoku/hard.txt")
            .out
            .ends_with("Rating: 6.6, expert. Hardest step: X-chain.\n")
    );
}

#[test]
fn an_explanation_that_falls_short_says_why() {
    for (arguments, code, status, reason) in [
        ("puzzles/sudoku/killer.yaml", 3, "stopped", "cage rules"),
        ("puzzles/sudoku/medium.txt --max-nodes 500", 3, "stopped", "node limit"),
        ("puzzles/sudoku/clash.txt", 1, "invalid", "8 twice in column 1"),
        ("1234............", 1, "multiple", "several solutions"),
    ] {
        let ran = run(&format!("explain --format json {arguments}"));
        let result = &ran.json()[0];
        assert_eq!((ran.code, &result["status"]), (code, &json!(status)));
        assert!(result["message"].as_str().unwrap().contains(reason), "{result}");
        assert!(run(&format!("explain {arguments}")).out.contains(reason));
    }
}

#[test]
fn a_page_shows_one_puzzle() {
    let first = run("explain puzzles/sudoku/twenty.txt --format html");
    assert!(
        first.out.starts_with("<!doctype html>") && first.err.contains("--puzzle N"),
        "{}",
        first.err
    );
    let third = run("explain puzzles/sudoku/twenty.txt --format html --puzzle 3");
    assert!(third.err.is_empty() && third.out != first.out);
    assert!(
        run("explain puzzles/sudoku/twenty.txt --puzzle 21").err.contains("the input holds 20")
    );
}

#[test]
fn a_clash_is_named_in_the_puzzles_own_symbols() {
    for command in ["hint", "hint --format json", "rate", "check"] {
        let ran = feed(&format!("{command} --alphabet WORD"), "DD..\n....\n....\n....");
        assert!(ran.code == 1 && ran.out.contains("D twice in row 1"), "{ran:?}");
    }
}

#[test]
fn another_kind_is_refused_as_such() {
    let ran = run("hint puzzles/graphs/romania.yaml");
    assert!(ran.code == 2 && ran.err.contains("only a sudoku can be read here"), "{ran:?}");
}
