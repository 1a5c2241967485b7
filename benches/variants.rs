//! The corpus's variants and large grids, whole process, on one thread, with uniqueness proved.
//!
//! ```text
//! cargo bench --bench variants -- [SET]... ['NAME=COMMAND {in}']...
//! ```
//!
//! Another solver is given the YAML file, and must print `unique`, `multiple` or `none` on a line
//! for each puzzle.

use std::fs;

use backtrek_benches::programs::{self, Program};
use backtrek_benches::{arguments, corpus, table};

const SETS: [&str; 12] = [
    "killer-tarek.yaml",
    "killer-extreme.yaml",
    "killer-mathimagics.yaml",
    "16-hard.yaml",
    "25-loose.yaml",
    "25-hard.yaml",
    "impossible-layouts.yaml",
    "impossible-layouts-more.txt",
    "jigsaw.yaml",
    "diagonal.yaml",
    "rectangular-boxes.yaml",
    "killer-odd-cages.yaml",
];

fn main() {
    if !arguments::is_benchmarking() {
        return;
    }
    let Some(corpus) = corpus::folder() else {
        return println!("skipped: {} is unset", corpus::VARIABLE);
    };
    let mut all = vec![Program::new(
        "backtrek",
        &programs::backtrek(),
        "solve --threads 1 --format line {in}",
    )];
    all.extend(Program::from_arguments());
    table::print_header("set", all.iter().map(|program| &program.name));

    let folder = tempfile::tempdir().expect("a scratch folder");
    let output = folder.path().join("out.txt");
    for file in SETS.into_iter().filter(|file| arguments::is_wanted(file)) {
        let (name, ending) = file.split_once('.').expect("a file has an ending");
        let (mut input, text) =
            (corpus.join("variants").join(file), corpus::read(&format!("variants/{file}")));
        let expected = if ending == "txt" {
            // Bare region maps, none of which can be filled.
            input = folder.path().join("layouts.txt");
            fs::write(
                &input,
                text.lines().map(|map| format!("{} {map}\n", ".".repeat(81))).collect::<String>(),
            )
            .expect("a scratch file");
            "none\n".repeat(text.lines().count())
        } else {
            corpus::read(&format!("variants/{name}.answers"))
        };
        let mut times = vec![f64::INFINITY; all.len()];
        for _ in 0..arguments::runs() {
            for (program, time) in all.iter().zip(&mut times) {
                *time = time.min(program.time(&input, &output));
                let answers = fs::read_to_string(&output).expect("the answers");
                assert!(
                    answers.lines().map(verdict).eq(expected.lines()),
                    "{} is wrong about {name}",
                    program.name
                );
            }
        }
        table::print_row(name, times.iter().map(|time| format!("{time:.2} s")));
    }
}

fn verdict(line: &str) -> &str {
    match line {
        "unsolvable" | "invalid" => "none",
        _ if line.ends_with("multiple") => "multiple",
        _ if line.starts_with(|c: char| c.is_ascii_digit()) => "unique",
        word => word,
    }
}
