//! Classic 9×9 beside Emerentius's `sudoku` crate and any other solvers, with every answer checked.
//!
//! ```text
//! cargo bench --features peers --bench classic -- [SET]... ['NAME=COMMAND {in} {out}']...
//! ```

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::{env, hint};

use backtrek_benches::classic::{Line, check, shuffled};
use backtrek_benches::programs::{self, Program};
use backtrek_benches::{arguments, corpus, table, usage};
use sudoku::{Generator, InstructionSet, Solver, Sudoku};

/// The sets of the corpus, and how many shuffled puzzles of each make a run long enough to time.
const SETS: [(&str, usize); 6] = [
    ("easy", 1_000_000),
    ("17-clue", 500_000),
    ("top1465", 150_000),
    ("rated-11", 25_000),
    ("hardest", 15_000),
    ("multiple", 400_000),
];

fn main() {
    if let [_, flag, input, output] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--be-the-crate"
    {
        return solve_file_with_the_crate(input, output);
    }
    if !arguments::is_benchmarking() {
        return;
    }
    let sets: Vec<_> = match corpus::folder() {
        Some(_) => SETS
            .iter()
            .filter(|(name, _)| arguments::is_wanted(name))
            .map(|&(name, count)| {
                (name, shuffled(&corpus::read(&format!("classic/{name}.txt")), count))
            })
            .collect(),
        None => {
            println!(
                "{} is unset, so the corpus sets are skipped and generated puzzles are used.\n",
                corpus::VARIABLE
            );
            let puzzles = Generator::new(1).puzzles(0..5000).expect("classic puzzles exist");
            vec![(
                "generated",
                shuffled(
                    &puzzles
                        .iter()
                        .map(|puzzle| format!("{}\n", puzzle.givens()))
                        .collect::<String>(),
                    300_000,
                ),
            )]
        }
    };
    whole_processes(&sets);
    one_at_a_time(&sets);
    generating();
}

fn whole_processes(sets: &[(&str, Vec<Line>)]) {
    let backtrek = programs::backtrek();
    let ours = |name| Program::new(name, &backtrek, "solve --threads 1 {in}");
    let mut all = vec![ours("backtrek")];
    if InstructionSet::detect() == InstructionSet::Avx512 {
        all.push(ours("AVX2").with("BACKTREK_SIMD", "avx2"));
    }
    let own = all.len();
    all.push(Program::new(
        "`sudoku` crate",
        &env::current_exe().expect("a program has a path"),
        "--be-the-crate {in} {out}",
    ));
    all.extend(Program::from_arguments());

    println!(
        "Thousands of puzzles a CPU second, whole process, on {}; in brackets, as a multiple of the fastest peer.\n",
        InstructionSet::detect()
    );
    table::print_header("set", all.iter().map(|program| &program.name));
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (input, output) = (folder.path().join("in.txt"), folder.path().join("out.txt"));
    for (name, puzzles) in sets {
        fs::write(&input, [puzzles.join(&b'\n'), vec![b'\n']].concat()).expect("a scratch file");
        let mut rates = vec![0f64; all.len()];
        for _ in 0..arguments::runs() {
            for (program, rate) in all.iter().zip(&mut rates) {
                *rate = rate.max(puzzles.len() as f64 / program.time(&input, &output) / 1000.0);
                check(&program.name, puzzles, &fs::read(&output).expect("the answers"));
            }
        }
        let peer = rates[own..].iter().copied().fold(0.0, f64::max);
        let cell = |(place, rate): (usize, &f64)| {
            if place < own {
                format!("{rate:.0} ({:.1}×)", rate / peer)
            } else {
                format!("{rate:.1}")
            }
        };
        table::print_row(name, rates.iter().enumerate().map(cell));
    }
}

fn one_at_a_time(sets: &[(&str, Vec<Line>)]) {
    println!("\nThousands of puzzles a second, one at a time from the library, in memory.\n");
    println!(
        "| set | `Solver::solve` | at most AVX2 | `sudoku` crate |\n| --- | ---: | ---: | ---: |"
    );
    for (name, puzzles) in sets {
        let texts: Vec<_> = puzzles[..puzzles.len() / 10]
            .iter()
            .map(|line| String::from_utf8_lossy(line))
            .collect();
        let ours: Vec<Sudoku> = texts.iter().map(|text| text.parse().expect("a puzzle")).collect();
        let theirs: Vec<_> = texts
            .iter()
            .map(|text| emerentius::Sudoku::from_str_line(text).expect("a puzzle"))
            .collect();
        let with = |set| {
            let solver = Solver::new().instruction_set(set);
            ours.iter()
                .filter(|puzzle| matches!(solver.solve(puzzle).verdict, sudoku::Verdict::Unique(_)))
                .count()
        };
        let with_the_crate = || {
            theirs
                .iter()
                .filter(|puzzle| puzzle.solutions_up_to_buffer(&mut [[0; 81]; 2], 2) == 1)
                .count()
        };
        let [best, avx2, peer] = rates(
            texts.len(),
            [&|| with(InstructionSet::Avx512), &|| with(InstructionSet::Avx2), &with_the_crate],
        );
        println!("| {name} | {best:.1} | {avx2:.1} | {peer:.1} |");
    }
}

fn generating() {
    const COUNT: usize = 4000;
    let ours = || Generator::new(1).puzzles(0..COUNT as u64).expect("classic puzzles exist").len();
    let theirs = || {
        for _ in 0..COUNT {
            hint::black_box(emerentius::Sudoku::generate_with_symmetry(emerentius::Symmetry::None));
        }
        COUNT
    };
    let [ours, theirs] = rates(COUNT, [&ours, &theirs]);
    println!(
        "\nThousands of minimal puzzles generated a second: backtrek {ours:.1}, `sudoku` crate {theirs:.1}."
    );
}

/// Each side's best rate in thousands a second. The sides take turns, and must all count the same.
fn rates<const SIDES: usize>(puzzles: usize, sides: [&dyn Fn() -> usize; SIDES]) -> [f64; SIDES] {
    let (mut rates, mut agreed) = ([0f64; SIDES], None);
    for _ in 0..arguments::runs() {
        for (side, rate) in sides.iter().zip(&mut rates) {
            let (count, time) = usage::timed(side);
            *rate = rate.max(puzzles as f64 / time.as_secs_f64() / 1000.0);
            assert_eq!(*agreed.get_or_insert(count), count);
        }
    }
    rates
}

fn solve_file_with_the_crate(input: &str, output: &str) {
    let mut output =
        BufWriter::with_capacity(1 << 20, File::create(output).expect("a scratch file"));
    let mut solutions = [[0; 81]; 2];
    for line in fs::read_to_string(input).expect("the puzzles").lines() {
        emerentius::Sudoku::from_str_line(line)
            .expect("a puzzle")
            .solutions_up_to_buffer(&mut solutions, 2);
        output
            .write_all(&solutions[0].map(|digit| b'0' + digit))
            .and_then(|()| output.write_all(b"\n"))
            .expect("room on the disk");
    }
    output.flush().expect("room on the disk");
}
