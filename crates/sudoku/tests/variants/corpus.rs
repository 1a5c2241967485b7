//! The public f-puzzles collection.

use serde_json::Value;
use sudoku::text::read_fpuzzles;
use sudoku::{Solver, Sudoku, Verdict};

use super::checker::Checker;

fn records(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(testing::corpus("fpuzzles").join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn every_puzzle_is_solved_as_json_and_is_the_same_as_a_link() {
    for record in records("puzzles.jsonl") {
        let (name, json) = (&record["name"], record["puzzle"].to_string());
        let sudoku = read_fpuzzles(&json).unwrap().sudoku;
        let made = format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(&*json));
        for link in record["link"].as_str().into_iter().chain([&*made]) {
            assert!(link.parse::<Sudoku>().unwrap() == sudoku, "{name}");
        }
        match sudoku.solve() {
            Verdict::Unique(grid) => {
                assert!(Checker::new(&record["puzzle"]).is_solution(grid.digits()), "{name}");
                let symbols =
                    grid.digits().iter().map(|&digit| char::from_digit(digit.into(), 17).unwrap());
                assert_eq!(String::from_iter(symbols).to_uppercase(), record["solution"], "{name}");
            }
            verdict => {
                assert!(verdict == Verdict::Unsolvable && record["solutions"] == 0, "{name}")
            }
        }
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn a_rule_that_is_only_in_the_text_is_named_as_unread() {
    for record in records("prose-rules.jsonl") {
        let parsed = read_fpuzzles(&record["puzzle"].to_string()).unwrap();
        let expected = if record["solutions"] == 0 { 0 } else { 2 };
        assert_eq!(Solver::new().count(&parsed.sudoku, Some(2)).found, expected);
        assert!(
            parsed.unread.len() > 1
                && parsed.unread.last().unwrap().starts_with("the rule text \"")
        );
    }
}
