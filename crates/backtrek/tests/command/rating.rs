//! `rate`, and `generate` for a difficulty.

use std::fs;

use serde_json::json;
use testing::corpus;
use testing::quick_or_thorough;

use crate::{PUZZLE, SOLUTION, feed, run};

#[test]
fn a_puzzle_without_one_solution_gets_the_reason() {
    let (empty, clash, stuck) =
        (".".repeat(81), PUZZLE.replacen("53.", "535", 1), PUZZLE.replacen("53.", "531", 1));
    let input = [PUZZLE, &empty, &clash, &stuck, SOLUTION].join("\n");
    let ran = feed("rate", &input);
    assert_eq!(
        Vec::from_iter(ran.out.lines()),
        [
            "1.2\teasy\thidden-single",
            "multiple: the puzzle has several solutions",
            "invalid: 5 twice in row 1 (r1c1, r1c3); 5 twice in box 1 (r1c1, r1c3)",
            "unsolvable: the puzzle has no solution",
            "0.0\teasy",
        ]
    );
    assert_eq!(ran.code, 1);
    for result in &feed("rate --format json", &input).json()[1..4] {
        assert!(
            result.get("rating").unwrap().is_null() && result["message"].is_string(),
            "{result}"
        );
    }
}

#[test]
fn rules_that_the_techniques_cannot_use_are_named() {
    let ran = run(
        "rate puzzles/sudoku/killer.yaml puzzles/sudoku/small-jigsaw.yaml puzzles/tiles/eight.yaml",
    );
    assert_eq!(
        (ran.code, &*ran.out),
        (
            2,
            "unrated: the techniques use only houses, and not this puzzle's cage rules\n1.5\teasy\thidden-single\nerror\n"
        )
    );
    assert!(ran.err.contains("tiles puzzles cannot be rated"), "{ran:?}");
}

#[test]
fn a_data_sets_columns_are_kept_in_order_on_any_threads() {
    let count = quick_or_thorough(10, 100);
    let puzzles = run(&format!("generate --seed 1 --count {count}")).out;
    let records = puzzles.lines().zip(1..).map(|(puzzle, id)| format!("{id},{puzzle},x\n"));
    let input = "id,puzzle,rating\n".to_owned() + &String::from_iter(records);
    let ran = feed("rate --format csv --threads 1", &input);
    assert_eq!(ran, feed("rate --format csv --threads 3", &input));
    assert!(
        ran.out.starts_with("id,puzzle,rating,status,rating_2,at_least,level,technique,message\n")
    );
    let plain = feed("rate", &puzzles).out;
    for ((record, written), rated) in input.lines().zip(ran.out.lines()).skip(1).zip(plain.lines())
    {
        assert_eq!(
            written,
            format!("{record},solved,{},", rated.replacen('\t', ",,", 1).replace('\t', ","))
        );
    }
    let result = &feed("rate --format json --column puzzle", &input).json()[count - 1];
    assert_eq!(result["fields"], json!({"id": count.to_string(), "rating": "x"}));
}

#[test]
fn a_limit_leaves_no_rating() {
    let ran = run("rate puzzles/sudoku/medium.txt --max-nodes 500 --format json");
    assert_eq!(
        (ran.code, &ran.json()[0]["status"], &ran.json()[0]["rating"]),
        (3, &json!("stopped"), &json!(null))
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn generated_puzzles_have_the_difficulty_that_was_asked_for() {
    let rated = |flags: &str| {
        let made = run(&format!("generate --seed 7 --count 20 {flags}"));
        assert_eq!(made, run(&format!("generate --seed 7 --count 20 --threads 1 {flags}")));
        let results = feed("rate --format json", made.out).json();
        assert_eq!(results.len(), 20);
        results
    };
    assert!(rated("--difficulty medium").iter().all(|result| result["level"] == "medium"));
    assert!(rated("--technique XY_Wing").iter().all(|result| result["technique"] == "xy-wing"));
    assert!(
        rated("--rating 4.4-6 --difficulty hard")
            .iter()
            .all(|result| (4.4..5.0).contains(&result["rating"].as_f64().unwrap()))
    );
}

#[test]
fn a_difficulty_that_cannot_be_had_is_refused() {
    for (flags, reason) in [
        ("--rating 11-12", "none of the techniques rates from 11.0 to 12.0"),
        ("--rating 5-4", "the lower rating comes first"),
        ("--rating 4.25", "at most one decimal"),
        ("--rating nan", "write a rating such as"),
        ("--rating 7 --difficulty easy", "no easy puzzle has such a rating"),
        ("--technique sordfish", "did you mean `swordfish`?"),
        ("--killer --difficulty easy", "a killer has no rating"),
    ] {
        let ran = run(&format!("generate {flags}"));
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(reason),
            "{flags}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn corpus_puzzles_get_sudoku_explainers_ratings_by_sound_steps() {
    let path = corpus("rated/rated.tsv");
    let text = fs::read_to_string(path).unwrap();
    let rows = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split('\t'))));
    let puzzles = String::from_iter(rows.iter().map(|row| format!("{}\n", row[0])));
    let results = feed("rate --format json", &puzzles).json();
    assert_eq!(results.len(), rows.len());
    for (row, result) in rows.iter().zip(results) {
        assert_eq!(
            format!("{}/{}/{}", result["rating"], result["pearl"], result["diamond"]),
            row[1],
            "{}",
            row[0]
        );
    }
    for (row, solution) in rows.iter().zip(feed("solve", &puzzles).out.lines()) {
        let explanation = sudoku::logic::Explainer::new().explain(&row[0].parse().unwrap());
        let is_true = |each: &sudoku::logic::Candidate| {
            solution.as_bytes()[each.cell.row * 9 + each.cell.column] == b'0' + each.digit
        };
        assert!(explanation.is_solved, "{}", row[0]);
        for step in explanation.steps {
            assert!(
                step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
                "{}: {step}",
                row[0]
            );
        }
    }
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn the_hardest_corpus_puzzles_get_a_lower_bound() {
    let path = corpus("classic/rated-11.txt");
    let puzzles =
        Vec::from_iter(fs::read_to_string(path).unwrap().lines().take(10).map(String::from))
            .join("\n");
    let ran = feed("rate --format json", &puzzles);
    for result in ran.json() {
        assert!(
            result["rating"].is_null()
                && (9.5..=11.0).contains(&result["at_least"].as_f64().unwrap()),
            "{result}"
        );
    }
    assert!(ran.code == 0 && feed("rate", &puzzles).out.starts_with("at least "));
}
