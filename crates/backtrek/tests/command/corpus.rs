//! Public puzzles with known answers, from the folder that `BACKTREK_CORPUS` names.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use testing::corpus;

use crate::{Ran, run_on};

fn verdict(result: &Value) -> &'static str {
    match (result["status"].as_str(), result["unique"].as_bool()) {
        (Some("solved"), Some(true)) => "unique",
        (Some("solved"), Some(false)) => "multiple",
        (Some("invalid" | "unsolvable"), _) => "none",
        _ => panic!("{result}"),
    }
}

/// A sudoku of the corpus, read and checked without any of the product's code.
#[derive(Deserialize)]
struct Plain {
    grid: String,
    regions: Option<String>,
    #[serde(default)]
    diagonals: bool,
    #[serde(default)]
    cages: Vec<Value>,
}

impl Plain {
    fn assert_solved_by(&self, rows: &[Vec<u64>]) {
        let n = rows.len();
        let cells = |text: &str| {
            if text.split_whitespace().count() == n * n {
                text.split_whitespace().map(String::from).collect()
            } else {
                text.chars().filter(|c| !c.is_whitespace()).map(String::from).collect::<Vec<_>>()
            }
        };
        let (givens, labels) = (cells(&self.grid), self.regions.as_deref().map(cells));
        let high = (1..=n.isqrt()).rfind(|high| n.is_multiple_of(*high)).unwrap();
        let mut seen: HashMap<String, HashSet<u64>> = HashMap::new();
        for (r, c) in (0..n * n).map(|i| (i / n, i % n)) {
            let digit = rows[r][c];
            assert!(
                (1..=n as u64).contains(&digit)
                    && givens[r * n + c].parse().unwrap_or(digit) == digit
            );
            let region =
                labels.as_ref().map_or(format!("{} {}", r / high, c / (n / high)), |labels| {
                    labels[r * n + c].clone()
                });
            let diagonals = [(r == c, "down"), (r + c == n - 1, "up")]
                .into_iter()
                .filter(|(on, _)| *on && self.diagonals);
            for house in [format!("row {r}"), format!("column {c}"), format!("region {region}")]
                .into_iter()
                .chain(diagonals.map(|(_, name)| name.into()))
            {
                assert!(seen.entry(house).or_default().insert(digit));
            }
        }
        for cage in &self.cages {
            let digit = |cell: &Value| {
                let (r, c) = cell.as_str().unwrap()[1..].split_once('c').unwrap();
                rows[r.parse::<usize>().unwrap() - 1][c.parse::<usize>().unwrap() - 1]
            };
            let digits: HashSet<_> = cage["cells"].as_array().unwrap().iter().map(digit).collect();
            assert_eq!(digits.len(), cage["cells"].as_array().unwrap().len());
            assert!(cage["sum"].as_u64().is_none_or(|sum| sum == digits.iter().sum::<u64>()));
        }
    }
}

fn assert_verdicts(file: &Path) {
    let results = run_on("solve --format json", file).json();
    let expected = fs::read_to_string(file.with_extension("answers")).unwrap();
    assert!(results.iter().map(verdict).eq(expected.lines()), "{file:?}");
    for (result, document) in
        results.iter().zip(serde_yaml::Deserializer::from_str(&fs::read_to_string(file).unwrap()))
    {
        if let Ok(rows) = Vec::deserialize(&result["solution"]) {
            Plain::deserialize(document).unwrap().assert_solved_by(&rows);
        }
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn basics() {
    let folder = corpus("basics");
    let result = |arguments: &str, file: &str| {
        run_on(&format!("{arguments} --format json"), &folder.join(file)).json().remove(0)
    };
    let counts = |strategy: &str, file| {
        let stats = &result(&format!("solve --stats -s {strategy}"), file)["stats"];
        json!([stats["expanded"], stats["generated"]])
    };
    assert_eq!(counts("dfs", "spaced.txt"), json!([129, 135]));
    assert_eq!(counts("bfs", "spaced.txt")[0], 219);
    assert_eq!(counts("dfs", "valid.txt"), json!([4208, 4216]));
    assert_eq!(
        result("check", "invalid.txt")["conflicts"][1],
        json!({"digit": 8, "house": "box 1", "cells": ["r1c1", "r3c3"]})
    );
    assert_eq!(result("count", "jigsaw-7.yaml")["count"], 2);
    assert_eq!(
        run_on("solve -s dfs", &folder.join("jigsaw-7.yaml")).out.replace('\n', " "),
        "6134257 1725436 3572164 7643512 5261743 4317625 2456371 "
    );
    assert_eq!(run_on("solve", &folder.join("jigsaw-2.yaml")).out, "21\n12\n");
    for file in ["three-blanks.json", "six-blanks.json"] {
        assert!(
            run_on("solve", &folder.join(file)).json()[0][8][8].is_string()
                && result("solve", file)["unique"] == true
        );
    }
    assert_verdicts(&folder.join("traps.yaml"));
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn classic() {
    let folder = corpus("classic");
    for (set, hash) in [
        ("easy", "83677ae2f617ffbf"),
        ("17-clue", "76cb808d41d47abe"),
        ("top95", "a5b1e1f613d3dacd"),
        ("top1465", "7eac397659b821c0"),
        ("rated-11", "361ba5e52e3a6417"),
        ("hardest", "6e7910b72a0d7e5a"),
    ] {
        let solutions = run_on("solve", &folder.join(format!("{set}.txt"))).out;
        assert!(format!("{:x}", Sha256::digest(solutions)).starts_with(hash), "{set}");
    }
    assert_eq!(
        run_on("solve", &folder.join("multiple.txt")).out.matches("\tmultiple\n").count(),
        10_000
    );
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn formats() {
    let folder = corpus("formats");
    for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let ran = run_on("check --format json", &folder.join(expected["file"].as_str().unwrap()));
        // The list is for a reader without variant rules. This file's rule is needed to make it unique.
        if expected["file"] == "f-puzzles-kropki.json" {
            assert_eq!(run_on("count", &folder.join("f-puzzles-kropki.json")).out, "1\n");
            continue;
        }
        assert_eq!(ran.code == 2, expected["result"] == "refuse", "{line}\n{}", ran.err);
        if ran.code != 2 {
            let results = ran.json();
            let givens = Vec::<Vec<u8>>::deserialize(&results[0]["givens"]).unwrap().concat();
            assert_eq!(results.len(), expected["puzzles"], "{line}");
            let givens = givens.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
            assert!(
                expected["first_givens"].as_str().is_none_or(|first| first == givens),
                "{line}"
            );
        }
    }
    for file in [
        "solo-ids.txt",
        "killer-strings.txt",
        "sukaku.txt",
        "jigsaw-9-line.txt",
        "jigsaw-16-line.txt",
    ] {
        assert!(
            run_on("solve --format json", &folder.join(file))
                .json()
                .iter()
                .all(|result| verdict(result) == "unique"),
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn everyday() {
    let folder = corpus("everyday");
    let mut faults = Vec::new();
    for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let file = folder.join(case["file"].as_str().unwrap());
        let flags = Vec::<String>::deserialize(&case["args"]).unwrap().join(" ");
        let arguments = format!("solve --format json {flags}");
        let piped = crate::feed(&arguments, fs::read(&file).unwrap());
        for (how, ran) in [("named", run_on(&arguments, &file)), ("piped", piped)] {
            if !is_as_expected(&case, &ran) {
                faults.push(format!("{how}: {line}\n{}{}", ran.out, ran.err));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn is_as_expected(case: &Value, ran: &Ran) -> bool {
    let results = ran.json();
    let Some(first) = results.first() else { return false };
    let found = |key: &str| match key {
        "results" => json!(results.len()),
        "solution" => json!(first[key].to_string().replace(['[', ']', ','], "")),
        _ => first[key].clone(),
    };
    let is_same = |(key, value): (&String, &Value)| {
        found(key) == *value || (value.is_number() && found(key).as_f64() == value.as_f64())
    };
    let names_cause = |cause| first["status"] == "error" && ran.err.contains(cause);
    case["expect"].as_object().unwrap().iter().all(is_same)
        || case["or_error_naming"].as_str().is_some_and(names_cause)
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn variants() {
    let folder = corpus("variants");
    for set in [
        "killer-tarek",
        "killer-extreme",
        "killer-odd-cages",
        "16-hard",
        "25-loose",
        "impossible-layouts",
        "jigsaw",
        "diagonal",
        "rectangular-boxes",
    ] {
        assert_verdicts(&folder.join(format!("{set}.yaml")));
    }
    let maps = fs::read_to_string(folder.join("impossible-layouts-more.txt")).unwrap();
    let empty_grids: String =
        maps.lines().map(|map| format!("{} {map}\n", ".".repeat(81))).collect();
    assert_eq!(crate::feed("solve", empty_grids).out, "unsolvable\n".repeat(153));
}

#[test]
#[ignore = "needs BACKTREK_CORPUS, and takes minutes"]
fn slow_variants() {
    let folder = corpus("variants");
    assert_verdicts(&folder.join("killer-mathimagics.yaml"));
    assert_verdicts(&folder.join("25-hard.yaml"));
}

/// The length of a tour in a file's own numbers, which must visit each place once and in its window.
fn replayed_length(file: &str, tour: &[usize]) -> u64 {
    let words = file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let numbers: Vec<u64> = words.map(|word| word.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    assert!(tour.len() == n + 1 && tour[0] == 0 && tour[n] == 0);
    assert_eq!(HashSet::<&usize>::from_iter(tour).len(), n);
    let (mut time, mut length) = (0, 0);
    for pair in tour.windows(2) {
        let (step, window) =
            (numbers[1 + pair[0] * n + pair[1]], &numbers[1 + n * n + 2 * pair[1]..]);
        (time, length) = (window[0].max(time + step), length + step);
        assert!(time <= window[1]);
    }
    length
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn tours() {
    let folder = corpus("tours");
    for line in fs::read_to_string(folder.join("answers.tsv")).unwrap().lines().skip(1) {
        let [name, optimum, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (file, optimum) = (folder.join(name), optimum.parse::<u64>().unwrap());
        let result = run_on("solve --format json", &file).json().remove(0);
        assert_eq!(
            json!([result["cost"], result["bound"], result["optimal"]]),
            json!([optimum, optimum, true]),
            "{name}"
        );
        let places = Vec::<String>::deserialize(&result["path"]).unwrap();
        let tour: Vec<_> = places.iter().map(|place| place.parse().unwrap()).collect();
        assert_eq!(replayed_length(&fs::read_to_string(&file).unwrap(), &tour), optimum, "{name}");
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn maze_scenarios() {
    let folder = corpus("mazes");
    let file = folder.join("den520d.map.scen");
    let (results, scenarios) =
        (run_on("solve --format json", &file).json(), fs::read_to_string(&file).unwrap());
    let lengths: Vec<f64> = scenarios
        .lines()
        .skip(1)
        .filter_map(|line| line.rsplit('\t').next()?.parse().ok())
        .collect();
    assert_eq!(results.len(), lengths.len());
    assert!(
        results
            .iter()
            .zip(lengths)
            .all(|(result, length)| (result["cost"].as_f64().unwrap() - length).abs() < 0.02)
    );
}
