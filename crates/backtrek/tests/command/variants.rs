//! Variant sudokus through the command.

use serde_json::{Value, json};

use crate::{feed, root, run};

fn link() -> String {
    std::fs::read_to_string(root().join("puzzles/sudoku/variant-link.txt"))
        .unwrap()
        .trim()
        .to_owned()
}

/// An empty 4×4 grid with a line that is only drawn, and these keys.
fn drawn(keys: Value) -> String {
    let mut document = json!({
        "size": 4, "grid": vec![vec![json!({}); 4]; 4],
        "ruleset": "Digits \u{1b}[31mrise.", "line": [{"lines": [["R1C1", "R1C2"]]}],
    });
    document.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    document.to_string()
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_link_is_read_wherever_a_puzzle_is() {
    let expected = run("solve --format line puzzles/sudoku/variant.yaml").out;
    let (link, solution) = (link(), expected.trim());
    assert_eq!(run(&format!("solve {link}")).out, expected);
    assert_eq!(run(&format!("solve {}", link.trim_start_matches("https://www."))).out, expected);
    assert_eq!(
        feed("solve", format!("\u{FEFF}# Two\r\n{link}\r\n\r\n{link}\r\n")).out,
        expected.repeat(2)
    );
    assert!(
        feed("solve --format csv", format!("setter,link\nAda,{link}\n")).out.contains(solution)
    );
    assert!(
        feed("solve --column url --format line", json!({"url": link}).to_string())
            .out
            .contains(solution)
    );
    assert_eq!(
        feed("solve", format!("| setter | link |\n|---|---|\n| Ada | {link} |\n")).out,
        expected
    );
    for flags in ["-s dfs --expand fewest", "-s bfs --expand propagate", "--all"] {
        assert_eq!(run(&format!("solve {flags} {link}")).out, expected, "{flags}");
    }
}

#[test]
fn a_short_link_says_how_to_export_its_puzzle() {
    for link in
        ["https://sudokupad.app/abcd1234", "f-puzzles.com/?id=abcd1234", "https://tinyurl.com/abcd"]
    {
        let ran = run(&format!("solve {link}"));
        assert!(
            ran.code == 2 && ran.err.contains("short link") && ran.err.contains("export"),
            "{ran:?}"
        );
    }
}

#[test]
fn check_names_the_broken_clue() {
    let puzzle = "grid: 2.3.............\nthermometers: [[r2c1, r2c2], [r1c1, r1c2, r1c3]]";
    assert_eq!(feed("check", puzzle).out, "invalid: thermometer 2 is broken (r1c1, r1c2, r1c3)\n");
    let conflict = json!([{"clue": "thermometer 2", "cells": ["r1c1", "r1c2", "r1c3"]}]);
    assert_eq!(feed("solve --format json", puzzle).json()[0]["conflicts"], conflict);
}

#[test]
fn what_was_not_read_is_named_unless_there_is_one_solution() {
    let unread = json!(["1 drawn line (at r1c1)", "the rule text \"Digits \u{1b}[31mrise.\""]);
    let none = drawn(json!({"antiking": true}));
    for document in [&drawn(json!({})), &none] {
        for command in ["solve", "count", "rate", "hint", "explain", "candidates"] {
            let ran = feed(&format!("{command} --format json"), document);
            assert_eq!(ran.json()[0]["unread"], unread, "{command}");
            assert!(
                ran.err.contains("1 drawn line (at r1c1)") && !ran.err.contains('\u{1b}'),
                "{ran:?}"
            );
        }
    }
    assert!(feed("solve --all", none).err.contains("not read"));
    let unique = drawn(
        json!({"antiknight": true, "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}]}),
    );
    assert_eq!(feed("solve", unique).err, "");

    // A classic puzzle would otherwise join a batch.
    let classic = drawn(json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9]}));
    assert!(feed("solve", classic).err.contains("not read"));
}

#[test]
fn candidates_shows_two_solutions_and_where_they_differ() {
    let ran = run("candidates --format json ..343412..434321");
    let result = &ran.json()[0];
    assert_eq!(
        (ran.code, &result["status"], &result["unique"]),
        (0, &json!("solved"), &json!(false))
    );
    assert_eq!(result["candidates"][0], json!([[1, 2], [1, 2], [3], [4]]));
    assert_eq!(result["differences"], json!(["r1c1", "r1c2", "r3c1", "r3c2"]));
    assert_ne!(result["solutions"][0], result["solutions"][1]);
    assert!(run("candidates ..343412..434321").out.contains("┃[1] [2]┃ 3   4 ┃"));

    assert_eq!(
        run("candidates --format json puzzles/sudoku/variant.yaml").json()[0]["unique"],
        true
    );
    assert_eq!(run("candidates puzzles/sudoku/clash.txt").code, 1);
    let stopped = run(&format!("candidates --format json --max-nodes 50 {}", ".".repeat(81)));
    assert_eq!((stopped.code, &stopped.json()[0]["status"]), (3, &json!("stopped")));
    assert!(stopped.json()[0]["undecided"].is_array());
}

#[test]
fn a_note_names_a_gap_in_a_line() {
    let note = |line| {
        crate::feed("count --limit 1", format!("kind: sudoku\nsize: 4\nthermometers: [{line}]")).err
    };
    assert!(
        note("[r1c1, r1c4]").contains("r1c1 and r1c4 do not touch"),
        "{}",
        note("[r1c1, r1c4]")
    );
    assert_eq!(note("[r1c1, r2c2, r2c3]"), "");
}
