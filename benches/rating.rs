//! Ratings of public puzzles in each band of difficulty: the whole command on one thread, file in and
//! file out, beside any other raters. Each rating is compared with Sudoku Explainer's.
//!
//! ```text
//! cargo bench --bench rating -- [BAND]... ['NAME=PROGRAM ARGUMENTS {in} {out}']...
//! ```

use std::fs;

use backtrek_benches::programs::{self, Program};
use backtrek_benches::{arguments, corpus, table};

/// The lowest and highest rating of each band, and how often its puzzles are repeated, so that starting
/// a program is a small part of the time.
const BANDS: [(f64, f64, usize); 6] =
    [(1.2, 2.5, 40), (2.6, 4.4, 10), (4.5, 6.2, 10), (6.5, 7.5, 1), (7.6, 8.7, 1), (8.8, 9.0, 1)];

fn main() {
    if !arguments::is_benchmarking() {
        return;
    } else if corpus::folder().is_none() {
        return println!("skipped: {} is unset", corpus::VARIABLE);
    }
    let mut raters =
        vec![Program::new("backtrek", &programs::backtrek(), "rate --threads 1 {in} -o {out}")];
    raters.extend(Program::from_arguments());
    table::print_header("rating", raters.iter().map(|rater| &rater.name));

    let rated = corpus::read("rated/rated.tsv");
    let rated = Vec::from_iter(
        rated.lines().filter_map(|line| Some((line.split_once('\t')?.0, rating(line)?))),
    );
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (input, output) = (folder.path().join("puzzles.txt"), folder.path().join("ratings.txt"));
    for (least, most, repeats) in BANDS {
        let name = format!("{least:.1} to {most:.1}");
        if !arguments::is_wanted(&name) {
            continue;
        }
        let band =
            Vec::from_iter(rated.iter().filter(|(_, rating)| (least..=most).contains(rating)))
                .repeat(repeats);
        fs::write(&input, String::from_iter(band.iter().map(|(puzzle, _)| format!("{puzzle}\n"))))
            .expect("a scratch file");
        let mut results = vec![(f64::MAX, 0); raters.len()];
        // The raters take turns, so that a slow spell of the machine falls on all of them.
        for _ in 0..arguments::runs() {
            for (rater, (seconds, agreed)) in raters.iter().zip(&mut results) {
                *seconds = seconds.min(rater.time(&input, &output));
                let text = fs::read_to_string(&output).expect("the ratings");
                *agreed = text
                    .lines()
                    .zip(&band)
                    .filter(|(line, puzzle)| rating(line) == Some(puzzle.1))
                    .count();
            }
        }
        let fastest_peer = results[1..].iter().map(|result| result.0).reduce(f64::min);
        let count = band.len() as f64;
        let mut cells = Vec::from_iter(results.iter().map(|&(seconds, agreed)| {
            format!("{:.0}, {:.1}%", count / seconds, 100.0 * agreed as f64 / count)
        }));
        if let Some(seconds) = fastest_peer {
            cells[0] += &format!(" ({:.1}×)", seconds / results[0].0);
        }
        table::print_row(&name, cells);
    }
}

/// The first short number on a line, as in `7.2`, `7.2/1.2/1.2` or `PUZZLE ED=7.2/1.2/1.2`.
fn rating(line: &str) -> Option<f64> {
    line.split([' ', '\t', '=', '/'])
        .filter(|word| word.len() <= 4)
        .find_map(|word| word.parse().ok())
}
