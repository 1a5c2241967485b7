//! The corpus's f-puzzles collection in the library, on one thread, with uniqueness proved.
//!
//! ```text
//! cargo bench --bench fpuzzles -- ['NAME=COMMAND {in}']...
//! ```
//!
//! Another solver is given a file with a document on each line. For each it must print the CPU seconds that it
//! took, a space, and the solution in the digits 1 to 9 and A to G, or `none`.

use std::fs;
use std::time::Instant;

use backtrek_benches::programs::Program;
use backtrek_benches::{arguments, corpus, usage};
use serde_json::Value;
use sudoku::Verdict;
use sudoku::text::read_fpuzzles;

/// Each side solves a puzzle up to this many times in a run, until it has spent this many seconds on it.
const REPEATS: usize = 5;
const ENOUGH: f64 = 0.5;
/// A puzzle that takes longer is compared on its own.
const SLOW: f64 = 0.1;

struct Puzzle {
    name: String,
    json: String,
    solution: String,
}

fn main() {
    if !arguments::is_benchmarking() {
        return;
    }
    if corpus::folder().is_none() {
        return println!("skipped: {} is unset", corpus::VARIABLE);
    }
    let text = corpus::read("fpuzzles/puzzles.jsonl");
    let puzzles = Vec::from_iter(text.lines().map(puzzle));
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (input, output) = (folder.path().join("in.jsonl"), folder.path().join("out.txt"));
    fs::write(&input, String::from_iter(puzzles.iter().map(|each| each.json.clone() + "\n")))
        .expect("a scratch file");

    let peers = Program::from_arguments();
    let names = ["backtrek", "backtrek, with reading the JSON"]
        .into_iter()
        .chain(peers.iter().map(|peer| &*peer.name));
    let mut times = vec![vec![f64::INFINITY; puzzles.len()]; 2 + peers.len()];
    for _ in 0..arguments::runs() {
        for (place, puzzle) in puzzles.iter().enumerate() {
            for (side, seconds) in time(puzzle).into_iter().enumerate() {
                times[side][place] = times[side][place].min(seconds);
            }
        }
        for (peer, times) in peers.iter().zip(&mut times[2..]) {
            peer.time(&input, &output);
            let answers = fs::read_to_string(&output).expect("the answers");
            assert_eq!(answers.lines().count(), puzzles.len(), "{} left some out", peer.name);
            for ((answer, puzzle), time) in answers.lines().zip(&puzzles).zip(times) {
                let (seconds, solution) = answer.split_once(' ').expect("seconds and a solution");
                assert_eq!(
                    solution, puzzle.solution,
                    "{} is wrong about {}",
                    peer.name, puzzle.name
                );
                *time = time.min(seconds.parse().expect("a number of seconds"));
            }
        }
    }
    report(&puzzles, names, &times);
}

/// `times` has the seconds of each solver on each puzzle.
fn report<'a>(puzzles: &[Puzzle], names: impl Iterator<Item = &'a str>, times: &[Vec<f64>]) {
    // One puzzle can outweigh all the others.
    let slowest = (0..puzzles.len())
        .max_by(|&a, &b| times[times.len() - 1][a].total_cmp(&times[times.len() - 1][b]));
    let slowest = slowest.expect("there are puzzles");
    println!(
        "| solver | total | without \"{}\" | median |\n| --- | ---: | ---: | ---: |",
        puzzles[slowest].name
    );
    for (name, times) in names.zip(times) {
        let (total, mut sorted) = (times.iter().sum::<f64>(), times.clone());
        sorted.sort_by(f64::total_cmp);
        println!(
            "| {name} | {total:.2} s | {:.2} s | {:.2} ms |",
            total - times[slowest],
            1e3 * sorted[sorted.len() / 2]
        );
    }
    println!("\nOver {SLOW} s, in seconds for backtrek and each peer:");
    for (place, puzzle) in puzzles.iter().enumerate().filter(|&(place, _)| times[1][place] > SLOW) {
        let seconds = Vec::from_iter(times[1..].iter().map(|times| format!("{:.3}", times[place])));
        println!("- {}: {}", puzzle.name, seconds.join(", "));
    }
}

fn puzzle(line: &str) -> Puzzle {
    let record: Value = serde_json::from_str(line).expect("a record");
    let text = |key: &str| record[key].as_str().unwrap_or("none").to_owned();
    Puzzle { name: text("name"), json: record["puzzle"].to_string(), solution: text("solution") }
}

/// The least seconds to solve it, and to read and solve it. Solving includes setting up the solver's tables.
fn time(puzzle: &Puzzle) -> [f64; 2] {
    let (mut least, first) = ([f64::INFINITY; 2], Instant::now());
    for _ in 0..REPEATS {
        let (sudoku, reading) =
            usage::timed(|| read_fpuzzles(&puzzle.json).expect("a puzzle").sudoku);
        let (verdict, solving) = usage::timed(|| sudoku.solve());
        least =
            [least[0].min(solving.as_secs_f64()), least[1].min((reading + solving).as_secs_f64())];
        let symbol =
            |&digit: &u8| char::from_digit(digit.into(), 17).expect("a digit").to_ascii_uppercase();
        let found = match verdict {
            Verdict::Unique(grid) => grid.digits().iter().map(symbol).collect(),
            Verdict::Unsolvable => "none".to_owned(),
            other => format!("{other:?}"),
        };
        assert_eq!(found, puzzle.solution, "backtrek is wrong about {}", puzzle.name);
        if first.elapsed().as_secs_f64() > ENOUGH {
            break;
        }
    }
    least
}
