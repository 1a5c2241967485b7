//! Ctrl-C.

#![cfg(unix)]

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Once;
use std::time::Duration;

use crate::{PUZZLE, command};

/// Tests that run in the background ignore SIGINT, and so would their children.
pub(crate) fn allow_ctrl_c() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| ctrlc::set_handler(|| std::process::exit(130)).unwrap());
}

pub(crate) fn press_ctrl_c(child: &Child) {
    let signal = Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();
    assert!(signal.unwrap().success());
}

fn start(mut command: Command) -> (Child, ChildStdin, Lines<BufReader<ChildStdout>>) {
    allow_ctrl_c();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    (child, input, BufReader::new(output).lines())
}

#[test]
fn ctrl_c_stops_a_search_that_would_never_end() {
    for arguments in ["count --threads 1", "count --threads 2", "audit --format json"] {
        // The first puzzle is answered, and the second would take for ever.
        let (mut child, mut input, mut answers) = start(command(arguments));
        writeln!(input, "{PUZZLE}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains('1'));
        writeln!(input, "{}", ".".repeat(81)).unwrap();
        std::thread::sleep(Duration::from_millis(100));
        press_ctrl_c(&child);
        assert_eq!((child.wait().unwrap().code(), answers.count()), (Some(130), 0));
    }
}

#[test]
fn ctrl_c_in_the_middle_of_a_write_leaves_whole_lines() {
    let endless = format!("solve --all {}", ".".repeat(81));
    let (mut child, _input, mut answers) = start(command(&endless));
    // The pipe is smaller than the results, so the command is soon blocked partway through a line.
    answers.next().unwrap().unwrap();
    std::thread::sleep(Duration::from_secs(1));
    press_ctrl_c(&child);
    let lengths = HashSet::<_>::from_iter(answers.map(|line| line.unwrap().len()));
    assert_eq!((child.wait().unwrap().code(), lengths), (Some(130), HashSet::from([81])));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn ctrl_c_writes_the_results_that_were_held_back() {
    allow_ctrl_c();
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.txt", "out.txt"].map(|name| folder.path().join(name));
    // These share a batch, so the counts of the first twenty wait for the last, which never ends.
    fs::write(&input, format!("{PUZZLE}\n").repeat(20) + &".".repeat(81)).unwrap();
    for threads in [1, 2] {
        let written_after = |wait| {
            let mut command = command(&format!("count --threads {threads}"));
            let mut child =
                command.arg(&input).stdout(File::create(&output).unwrap()).spawn().unwrap();
            std::thread::sleep(Duration::from_millis(wait));
            assert_eq!(fs::read_to_string(&output).unwrap(), "", "no result was pending");
            press_ctrl_c(&child);
            (child.wait().unwrap().code(), fs::read_to_string(&output).unwrap())
        };
        // A busy machine may need longer to get to the last puzzle.
        let expected = (Some(130), "1\n".repeat(20));
        assert!([500, 3000, 30_000].into_iter().any(|wait| written_after(wait) == expected));
    }
}

#[test]
fn ctrl_c_that_is_ignored_stays_ignored() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' INT; exec \"$0\" count", env!("CARGO_BIN_EXE_backtrek")]);
    let (mut child, mut input, mut answers) = start(shell);
    for _ in 0..3 {
        writeln!(input, "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "1");
        press_ctrl_c(&child);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn ctrl_c_gives_the_best_tour_so_far() {
    // No machine proves a tour of this many places optimal in the time that it is given.
    let points: Vec<_> = (0..200).map(|place| [place * 37 % 211, place * place % 223]).collect();
    let (mut child, mut input, mut answers) = start(command("solve --format json --threads 1"));
    writeln!(input, "kind: queens\nsize: 4\n---\nkind: tour\ncoordinates: {points:?}\n---")
        .unwrap();
    drop(input);
    assert!(answers.next().unwrap().unwrap().contains("queens"));
    std::thread::sleep(Duration::from_secs(2));
    press_ctrl_c(&child);
    let best: serde_json::Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
    assert_eq!(
        (best["status"].as_str(), best["path"].as_array().map(Vec::len)),
        (Some("stopped"), Some(201))
    );
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
