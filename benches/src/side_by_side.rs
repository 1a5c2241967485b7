//! Runs each side in a process of its own, so that its peak memory can be read, and prints the table.

use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use crate::{arguments, corpus, usage};
use search::{Cancel, Limits, Problem, Search, Strategy};

/// One row of the table.
pub struct Work {
    /// What picks it on the command line.
    pub name: &'static str,
    /// Its first cell.
    pub title: &'static str,
    /// Whether it is skipped without the public puzzles.
    pub needs_corpus: bool,
    /// Ours, then theirs.
    pub sides: [fn() -> Run; 2],
}

/// An answer, on one line, and what it took to find.
pub struct Run {
    answer: String,
    time: Duration,
    memory: Option<u64>,
}

/// Measures `work`, whose result is the answer that both sides must give.
pub fn measure<T: std::fmt::Debug>(work: impl FnOnce() -> T) -> Run {
    let (answer, time) = usage::timed(work);
    Run { memory: usage::peak_memory(), answer: format!("{answer:?}"), time }
}

/// A search under the limits that the command sets by default.
pub fn limited<P: Problem>(search: Search<P>, strategy: Strategy) -> Search<P> {
    let memory = usize::try_from(4_u64 << 30).unwrap_or(usize::MAX);
    search.strategy(strategy).limits(Limits::new().memory(memory).cancel(&Cancel::new()))
}

const CHILD_FLAG: &str = "--child";

/// Runs the rows that the arguments pick, beside the library called `peer`.
pub fn main(peer: &str, all: &[Work]) -> ExitCode {
    if let [_, flag, name, side] = &Vec::from_iter(std::env::args())[..]
        && flag == CHILD_FLAG
    {
        let work = all.iter().find(|work| work.name == name).expect("a row's name");
        let run = work.sides[side.parse::<usize>().expect("0 or 1")]();
        println!("{} {} {}", run.time.as_nanos(), run.memory.unwrap_or(0), run.answer);
        return ExitCode::SUCCESS;
    }
    if !arguments::is_benchmarking() {
        return ExitCode::SUCCESS;
    }
    let chosen: Vec<_> = all.iter().filter(|work| arguments::is_wanted(work.name)).collect();
    if chosen.is_empty() {
        let names: Vec<_> = all.iter().map(|work| work.name).collect();
        eprintln!("no row has such a name; the names are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    println!("| work | backtrek | {peer} | ratio | backtrek's memory | {peer}'s |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for work in chosen {
        println!("| {} | {} |", work.title, cells(work));
    }
    ExitCode::SUCCESS
}

fn cells(work: &Work) -> String {
    if work.needs_corpus && corpus::folder().is_none() {
        return format!("skipped: {} is unset | | | |", corpus::VARIABLE);
    }
    // The sides take turns, so that a slow spell of the machine falls on both.
    let pairs: Vec<_> =
        (0..arguments::runs()).map(|_| [0, 1].map(|side| spawn(work, side))).collect();
    for [ours, theirs] in &pairs {
        assert_eq!(ours.answer, theirs.answer, "the answers to {} differ", work.name);
    }
    let [ours, theirs] = [0, 1].map(|side| {
        pairs.iter().map(|pair| &pair[side]).min_by_key(|run| run.time).expect("a run")
    });
    let seconds = |run: &Run| run.time.as_secs_f64();
    let memory = |run: &Run| match run.memory {
        Some(bytes) => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)),
        None => "unknown".to_owned(),
    };
    format!(
        "{:.3} s | {:.3} s | {:.1}× | {} | {}",
        seconds(ours),
        seconds(theirs),
        seconds(theirs) / seconds(ours),
        memory(ours),
        memory(theirs),
    )
}

fn spawn(work: &Work, side: usize) -> Run {
    let output = Command::new(std::env::current_exe().expect("this program's path"))
        .args([CHILD_FLAG, work.name, &side.to_string()])
        .stderr(Stdio::inherit())
        .output()
        .expect("a child process");
    assert!(output.status.success(), "{} failed: {}", work.name, output.status);
    let line = String::from_utf8_lossy(&output.stdout);
    let mut fields = line.splitn(3, ' ');
    let mut number = || fields.next().and_then(|field| field.parse().ok()).expect("a number");
    let (time, memory) = (Duration::from_nanos(number()), number());
    Run { time, memory: (memory > 0).then_some(memory), answer: fields.collect() }
}
