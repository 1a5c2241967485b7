//! `solve`, `check`, `count` and `generate`: their results, formats and exit statuses.

use serde_json::json;

use crate::{PUZZLE, SOLUTION, command, feed, finish, run};

const NO_SOLUTION: &str =
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[test]
fn each_puzzle_keeps_its_place_and_the_worst_status_wins() {
    let (open, clash) = (PUZZLE.replace(['1', '2'], "."), PUZZLE.replacen('5', "8", 1));
    let ran = feed("solve", format!("{PUZZLE}\n{NO_SOLUTION}\n{clash}\n{open}\n"));
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!((ran.code, &lines[..3]), (1, &[SOLUTION, "unsolvable", "invalid"][..]));
    assert!(
        lines[3].ends_with("\tmultiple") && ran.err.contains("puzzle 3: 8 twice in column 1"),
        "{ran:?}"
    );

    let stopped = format!("{clash}\n{PUZZLE}\n");
    assert_eq!(feed("solve -s dfs --max-nodes 5", &stopped).code, 3);
    let ran = feed("solve -s dfs --max-nodes 5", format!("{stopped}{}\n", &PUZZLE[1..]));
    assert_eq!((ran.code, &*ran.out), (2, "invalid\nstopped\nerror\n"));
}

#[test]
fn json_has_the_promised_keys() {
    let rows = |line: &str| {
        json!(
            line.as_bytes()
                .chunks(9)
                .map(|row| row.iter().map(|byte| byte.saturating_sub(b'0')).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        )
    };
    let solved = |unique| json!({"index": 1, "kind": "sudoku", "status": "solved", "solution": rows(SOLUTION), "unique": unique});
    assert_eq!(feed("solve --format json", PUZZLE).json(), [solved(json!(true))]);
    assert_eq!(feed("solve --format json --first", PUZZLE).json(), [solved(json!(null))]);
    assert_eq!(feed("check --format json", PUZZLE).json()[0]["givens"], rows(PUZZLE));
    let clash = &run("check --format json puzzles/sudoku/clash.txt").json()[0];
    assert_eq!(
        clash["conflicts"][0],
        json!({"digit": 8, "house": "column 1", "cells": ["r1c1", "r4c1"]})
    );

    let stats = &feed("solve --format json --stats -s dfs", PUZZLE).json()[0]["stats"];
    assert_eq!((&stats["expanded"], &stats["generated"]), (&json!(4208), &json!(4216)));
    assert!(["max_frontier", "stored", "seconds"].iter().all(|key| stats[key].is_number()));

    let mut capped = command("solve --format json --stats");
    capped.env("BACKTREK_SIMD", "scalar");
    assert_eq!(finish(capped, PUZZLE).json()[0]["stats"]["simd"], "scalar");
}

#[test]
fn an_answer_has_the_shape_of_its_puzzle() {
    for (puzzle, answer) in [
        ("1.34\n.4..\n..4.\n432.", "1234\n3412\n2143\n4321\n"),
        ("1,,3,4\n,4,,\n,,4,\n4,3,2,", "1,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,1\n"),
        (
            r#"[["1",".","3","4"],["3","4","1","."],["2","1",".","3"],[".","3","2","1"]]"#,
            "[[\"1\",\"2\",\"3\",\"4\"],[\"3\",\"4\",\"1\",\"2\"],[\"2\",\"1\",\"4\",\"3\"],[\"4\",\"3\",\"2\",\"1\"]]\n",
        ),
        ("A.CD\nCD.B\nB.DC\nDCB.", "ABCD\nCDAB\nBADC\nDCBA\n"),
        ("grid: [[0, 1], [0, 0]]\nregions: [aa, bb]", "[[2,1],[1,2]]\n"),
    ] {
        assert_eq!(feed("solve", puzzle).out, answer);
    }
}

#[test]
fn counts_and_lists_of_solutions_agree() {
    let empty = "................";
    for strategy in ["", "-s bfs", "-s dfs --expand propagate", "-s iddfs --expand fewest"] {
        assert_eq!(feed(&format!("count {strategy}"), empty).out, "288\n");
        let all = feed(&format!("solve --all {strategy}"), empty);
        assert_eq!(all.out.lines().collect::<std::collections::HashSet<_>>().len(), 288);
    }
    let limited = feed(
        "count --limit 5 --format json",
        format!("{PUZZLE}\n{NO_SOLUTION}\n{}\n", ".".repeat(81)),
    );
    let counts: Vec<_> = limited
        .json()
        .iter()
        .map(|line| (line["count"].clone(), line["complete"].clone()))
        .collect();
    assert_eq!(
        (limited.code, counts),
        (0, vec![(json!(1), json!(true)), (json!(0), json!(true)), (json!(5), json!(false))])
    );
    assert_eq!(run("count --kind queens 8").out, "92\n");
}

#[test]
fn a_search_that_gives_up_says_so_and_what_to_try() {
    let ran = feed("solve -s bfs --max-memory 5M", ".".repeat(81));
    assert_eq!((ran.code, &*ran.out), (3, "stopped\n"));
    assert!(ran.err.contains("memory limit") && ran.err.contains("--strategy dfs"), "{ran:?}");
    assert_eq!(feed("solve -s beam --width 1", NO_SOLUTION).code, 3);
    let ran = feed("solve -s bidirectional", PUZZLE);
    assert!(ran.code == 2 && ran.err.contains("cannot step backwards"), "{ran:?}");
}

#[test]
fn every_sample_is_answered() {
    for folder in ["graphs", "mazes", "sokoban", "sudoku", "tiles", "tours"] {
        for file in std::fs::read_dir(crate::root().join("puzzles").join(folder)).unwrap() {
            let path = file.unwrap().path();
            let expected = match path.file_name().unwrap().to_str().unwrap() {
                "attempt.txt" | "clash.txt" | "unsolvable.yaml" => 1,
                "courtyard.map" => 2,
                // Its pattern tables take seconds to build without optimisation.
                "fifteen.yaml" if cfg!(debug_assertions) => continue,
                _ => 0,
            };
            assert_eq!(crate::run_on("solve", &path).code, expected, "{path:?}");
        }
    }
    let costs = |arguments: &str| {
        run(&format!("solve --format json {arguments}")).json()[0]["cost"].clone()
    };
    assert_eq!(costs("puzzles/graphs/romania.yaml"), 418);
    assert_eq!(costs("-s best-first puzzles/graphs/romania.yaml"), 450);
    assert_eq!(costs("--kind tiles 867254301"), 31);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn what_generate_writes_solve_reads_back() {
    for rules in [
        "",
        "--size 1",
        "--size 4",
        "--size 6 --diagonals",
        "--size 12",
        "--size 7 --jigsaw",
        "--size 10 --jigsaw",
        "--size 6 --killer",
    ] {
        for format in ["", "--format yaml", "--format json"] {
            let made = run(&format!("generate --count 16 --seed 5 {rules} {format}"));
            let solved = feed("solve --format json", &made.out).json();
            assert!(
                solved.len() == 16 && solved.iter().all(|line| line["unique"] == true),
                "{rules} {format}"
            );
        }
    }
    assert_eq!(
        run("generate --count 2500 --seed 9 --threads 1"),
        run("generate --count 2500 --seed 9 --threads 3")
    );
    for impossible in
        ["--size 7", "--size 65", "--size 3 --jigsaw --diagonals", "--killer --format line"]
    {
        let ran = run(&format!("generate {impossible}"));
        assert_eq!((ran.code, &*ran.out), (2, ""), "{impossible}");
    }
}
