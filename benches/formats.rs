//! The same easy sudokus in each common file format, and under `count`, `check` and JSON output,
//! as a multiple of the time to solve them as bare lines. Other builds of backtrek can be named.
//!
//! ```text
//! cargo bench --bench formats -- [WORK]... ['NAME=PATH']...
//! ```

use std::fs;
use std::path::{Path, PathBuf};

use backtrek_benches::classic::{Line, check, shuffled};
use backtrek_benches::programs::{self, Program};
use backtrek_benches::{arguments, corpus, table};
use sudoku::Solver;

const PUZZLES: usize = 1_000_000;

/// A file format and a command to run on it.
struct Work {
    name: &'static str,
    arguments: &'static str,
    header: &'static str,
    /// Writes the puzzle with this number, given its cells and its solution.
    record: fn(usize, &str, &str) -> String,
    /// What each puzzle's result must be, unless that is its solution.
    result: Option<&'static str>,
}

const BARE: Work = Work {
    name: "bare lines",
    arguments: "solve",
    header: "",
    record: |_, puzzle, _| format!("{puzzle}\n"),
    result: None,
};

const KAGGLE: Work = Work {
    name: "CSV with solutions",
    header: "quizzes,solutions\n",
    record: |_, puzzle, solution| format!("{},{solution}\n", puzzle.replace('.', "0")),
    ..BARE
};

const WORKS: [Work; 14] = [
    BARE,
    KAGGLE,
    Work { name: "the same with `--column`", arguments: "solve --column quizzes", ..KAGGLE },
    Work { name: "the same with `--format csv`", arguments: "solve --format csv", ..KAGGLE },
    Work {
        name: "the same with `check --answers`",
        arguments: "check --answers solutions",
        result: Some("valid"),
        ..KAGGLE
    },
    Work {
        name: "JSON Lines with `--column`",
        arguments: "solve --column puzzle",
        record: |number, puzzle, _| format!("{{\"id\": {number}, \"puzzle\": \"{puzzle}\"}}\n"),
        ..BARE
    },
    Work {
        name: "CSV with ids, solutions and ratings",
        header: "id,puzzle,solution,clues,difficulty\n",
        record: |number, puzzle, solution| {
            format!(
                "{number},{puzzle},{solution},{},{}.{}\n",
                20 + number % 17,
                number % 8,
                number % 10
            )
        },
        ..BARE
    },
    Work {
        name: "lines with a hash and a rating",
        record: |number, puzzle, _| {
            format!(
                "{:012x} {puzzle}  {}.{}\n",
                number as u64 * 0x9E37_79B9 % (1 << 48),
                number % 8,
                number % 10
            )
        },
        ..BARE
    },
    Work { name: "`count`", arguments: "count", result: Some("1"), ..BARE },
    Work { name: "`check`", arguments: "check", result: Some("valid"), ..BARE },
    Work { name: "`--format json`", arguments: "solve --format json", ..BARE },
    Work { name: "rows", record: |_, puzzle, _| rows(puzzle, "").join("\n") + "\n\n", ..BARE },
    Work {
        name: "rows with spaces",
        record: |_, puzzle, _| rows(puzzle, " ").join("\n") + "\n\n",
        ..BARE
    },
    Work {
        name: "nested arrays",
        record: |_, puzzle, _| {
            format!("[[{}]]\n", rows(&puzzle.replace('.', "0"), ", ").join("], ["))
        },
        ..BARE
    },
];

fn main() {
    if !arguments::is_benchmarking() {
        return;
    }
    let puzzles = easy_puzzles();
    let mut solutions = puzzles.clone();
    Solver::new().batch().solve(&mut solutions);
    let mut builds = vec![("backtrek".to_owned(), programs::backtrek())];
    builds.extend(arguments::named().map(|(name, path)| (name, PathBuf::from(path))));

    println!(
        "CPU seconds for a million puzzles on one thread; in brackets, as a multiple of bare lines.\n"
    );
    table::print_header("work", builds.iter().map(|(name, _)| name));
    let folder = tempfile::tempdir().expect("a scratch folder");
    let [bare, input, output] =
        ["bare.txt", "in.txt", "out.txt"].map(|name| folder.path().join(name));
    write(&BARE, &puzzles, &solutions, &bare);
    for work in WORKS.iter().filter(|work| arguments::is_wanted(work.name)) {
        write(work, &puzzles, &solutions, &input);
        let mut best = vec![(f64::MAX, f64::MAX); builds.len()];
        for _ in 0..arguments::runs() {
            for ((name, path), (bare_time, time)) in builds.iter().zip(&mut best) {
                let seconds = |work: &Work, input: &Path| {
                    Program::new(name, path, &format!("{} --threads 1 {{in}}", work.arguments))
                        .time(input, &output)
                };
                *bare_time = bare_time.min(seconds(&BARE, &bare));
                *time = time.min(seconds(work, &input));
                check_results(work, &puzzles, &fs::read_to_string(&output).expect("the results"));
            }
        }
        let cells = best.iter().map(|(bare, time)| format!("{time:.3} ({:.1}×)", time / bare));
        table::print_row(work.name, cells);
    }
}

/// The corpus's easy set or, without a corpus, the easy sample, shuffled.
fn easy_puzzles() -> Vec<Line> {
    if corpus::folder().is_some() {
        return shuffled(&corpus::read("classic/easy.txt"), PUZZLES);
    }
    println!("{} is unset, so the easy sample is used.\n", corpus::VARIABLE);
    let sample: sudoku::Sudoku =
        include_str!("../puzzles/sudoku/easy.txt").parse().expect("a puzzle");
    shuffled(&sample.givens().to_string(), PUZZLES)
}

fn rows(puzzle: &str, separator: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle.split_inclusive(|_| true).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

fn write(work: &Work, puzzles: &[Line], solutions: &[Line], path: &Path) {
    let mut text = work.header.to_owned();
    for (number, (puzzle, solution)) in puzzles.iter().zip(solutions).enumerate() {
        text += &(work.record)(
            number,
            &String::from_utf8_lossy(puzzle),
            &String::from_utf8_lossy(solution),
        );
    }
    fs::write(path, text).expect("a scratch file");
}

fn check_results(work: &Work, puzzles: &[Line], results: &str) {
    if let Some(result) = work.result {
        return assert!(
            results == format!("{result}\n").repeat(puzzles.len()),
            "{} is wrong",
            work.name
        );
    }
    // In any of these formats, the digits after a line's status are the solution.
    let solutions =
        results.lines().map(|line| line.split_once("solved").map_or(line, |(_, rest)| rest));
    let solutions = solutions.filter(|line| !line.starts_with("quizzes"));
    let digits: Vec<u8> = solutions.flat_map(str::bytes).filter(u8::is_ascii_digit).collect();
    check(work.name, puzzles, &digits.chunks(81).collect::<Vec<_>>().join(&b'\n'));
}
