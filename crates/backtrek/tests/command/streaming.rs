//! Pipes, threads and instruction sets.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::{PUZZLE, SOLUTION, command, finish, run};
use testing::quick_or_thorough;

fn start(arguments: &str) -> Child {
    command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_bytes_depend_on_neither_threads_nor_instruction_set_nor_path() {
    // A given is dropped or changed in most lines, for puzzles with one, many and no solutions.
    let mutate = |(place, line): (usize, &str)| {
        let mut line = line.as_bytes().to_vec();
        line[place % 81] = b"..1"[place % 3];
        String::from_utf8(line).unwrap() + "\n"
    };
    let input: String =
        run("generate --count 9000 --seed 1").out.lines().enumerate().map(mutate).collect();
    let solve = |arguments: &str, simd, input: &str| {
        let mut command = command(arguments);
        command.env("BACKTREK_SIMD", simd);
        finish(command, input).out
    };
    let expected = solve("solve --threads 1", "scalar", &input);
    assert!(["multiple", "unsolvable", "invalid"].iter().all(|word| expected.contains(word)));
    for (threads, simd) in [(2, "neon"), (3, "avx2"), (8, "avx512")] {
        assert!(solve(&format!("solve --threads {threads}"), simd, &input) == expected, "{simd}");
    }
    assert!(
        solve("solve", "avx512", &input.replace('\n', " rated\n")) == expected,
        "parsed, in batches"
    );
    assert!(solve("solve --max-nodes 99999", "avx512", &input) == expected, "one at a time");
}

#[test]
fn a_program_that_writes_a_puzzle_and_waits_gets_its_answer() {
    let in_rows = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| str::from_utf8(row).unwrap())
        .collect::<Vec<_>>()
        .join("\n");
    let (as_json, as_yaml) =
        (format!("{{\"grid\": \"{PUZZLE}\"}}"), format!("grid: {PUZZLE}\n---"));
    for (threads, puzzle) in [(1, PUZZLE), (2, PUZZLE), (1, &in_rows), (2, &as_json), (1, &as_yaml)]
    {
        let mut child = start(&format!("solve --format line --threads {threads}"));
        let (mut input, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for _ in 0..3 {
            writeln!(input, "{puzzle}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let size = quick_or_thorough(4, 9);
    let endless = format!("generate --size {size} --count 999999999");
    for (arguments, cells) in
        [(format!("solve --all {}", ".".repeat(81)), 81), (endless, size * size)]
    {
        let mut child = start(&arguments);
        assert_eq!(
            BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().len(),
            cells
        );
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &[][..]));
    }
}
