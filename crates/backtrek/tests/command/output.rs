//! `-o` loses nothing: no input, no earlier result, no log and no link.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::signals::{allow_ctrl_c, press_ctrl_c};
use crate::{PUZZLE, Ran, SOLUTION, command, finish};

const MAP: &str = "type octile\nheight 1\nwidth 3\nmap\n...\n";
const SCENARIO: &str = "version 1\n0\tm.map\t3\t1\t0\t0\t2\t0\t2\n";

/// A folder that holds these files, and `puzzle`.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files.iter().chain(&[("puzzle", PUZZLE)]) {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn link(&self, name: &str, target: &str) {
        symlink(target, self.0.path().join(name)).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs a line of shell, in which `$0` is the command.
    fn shell(&self, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_backtrek")]).current_dir(self.0.path());
        finish(shell, "")
    }
}

#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    for output in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
        "link >> log",
        "log >> log",
    ] {
        let folder = Folder::with(&[("log", "before\n")]);
        folder.link("link", "/dev/stdout");
        assert_eq!(folder.shell(&format!("\"$0\" solve puzzle -o {output}")).code, 0);
        assert_eq!(folder.read("log"), format!("before\n{SOLUTION}\n"), "{output}");
    }
    let folder = Folder::with(&[]);
    folder.shell("{ echo before; \"$0\" solve puzzle -o /dev/stdout; echo after; } > log");
    assert_eq!(folder.read("log"), format!("before\n{SOLUTION}\nafter\n"));
}

#[test]
fn no_input_is_overwritten_under_any_name() {
    let folder = Folder::with(&[("m.map", MAP), ("m.scen", SCENARIO)]);
    folder.link("soft", "m.map");
    fs::hard_link(folder.0.path().join("m.map"), folder.0.path().join("hard")).unwrap();
    for arguments in [
        "solve m.scen -o m.map",
        "solve --threads 1 m.scen -o soft",
        "compare m.scen -o hard",
        "trace m.scen -o ./m.map",
        "audit puzzle m.scen -o m.map",
        "solve --kind maze -o m.map < m.scen",
        "solve --kind maze -o soft < m.map",
        "solve --kind maze /dev/stdin -o m.map < hard",
        "solve m.scen -o /dev/stdout >> m.map",
    ] {
        let ran = folder.shell(&format!("\"$0\" {arguments}"));
        assert!(ran.code == 2 && ran.err.contains("it is also an input"), "{arguments}: {ran:?}");
        assert_eq!([folder.read("m.map"), folder.read("hard")], [MAP; 2], "{arguments}");
    }
    assert_eq!(folder.shell("\"$0\" solve m.scen -o puzzle").code, 0);
}

#[test]
fn errors_alone_replace_no_file() {
    let broken = ("broken.yaml", "kind: graph\nedges: 3\n");
    let mixed = format!("{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let folder = Folder::with(&[broken, ("mixed", &mixed), ("out", "before")]);
    for arguments in [
        "compare broken.yaml",
        "compare --format html broken.yaml",
        "compare --strategies bidirectional puzzle",
        "trace broken.yaml",
        "audit broken.yaml",
        "solve --format json broken.yaml broken.yaml",
        "solve --all broken.yaml",
        "count broken.yaml",
    ] {
        let ran = folder.shell(&format!("\"$0\" {arguments} -o out"));
        assert!(ran.code == 2 && ran.err.contains("out was not written"), "{arguments}: {ran:?}");
        assert_eq!(folder.read("out"), "before", "{arguments}");
    }
    folder.shell("\"$0\" solve mixed -o out; \"$0\" solve broken.yaml -o new");
    assert_eq!(
        [folder.read("out"), folder.read("new")],
        [&format!("error\n{SOLUTION}\n"), "error\n"]
    );
}

#[test]
fn a_link_is_written_through() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.0.path().join("sub")).unwrap();
    folder.link("first", "sub/second");
    folder.link("sub/second", "new");
    // The links dangle in the first round, and lead to a file in the second.
    for (verb, expected) in [("solve", SOLUTION), ("count", "1")] {
        assert_eq!(folder.shell(&format!("\"$0\" {verb} puzzle -o first")).code, 0);
        assert_eq!(folder.read("sub/new").trim_end(), expected);
    }
    folder.link("loop", "loop");
    assert_eq!(folder.shell("\"$0\" solve puzzle -o loop").code, 2);
    assert!(
        ["first", "sub/second", "loop"].iter().all(|name| folder.0.path().join(name).is_symlink())
    );
}

#[test]
fn partial_results_replace_no_file() {
    allow_ctrl_c();
    // The second puzzle would take for ever.
    let input = format!("{PUZZLE}\n{}\n", ".".repeat(81));
    let folder = Folder::with(&[("job.partial", &input)]);
    let mut child = command("count --threads 1 --max-nodes 999999999999 job.partial -o job")
        .current_dir(folder.0.path())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let has_first_result = || {
        let mut files = fs::read_dir(folder.0.path()).unwrap();
        files.any(|file| fs::read(file.unwrap().path()).unwrap() == b"1\n")
    };
    while !has_first_result() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!([folder.read("job.partial"), folder.read("job.2.partial")], [&input, "1\n"]);
}

#[test]
fn a_note_says_when_the_files_ending_does_not_choose_its_format() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, file, has_note) in [
        ("solve", "a.csv", true),
        ("trace", "a.png", true),
        ("solve --format csv", "a.csv", false),
        ("rate", "a.json", false),
        ("solve", "a.txt", false),
    ] {
        let arguments = format!("{arguments} puzzles/sudoku/easy.txt -o");
        let ran = crate::run_on(&arguments, &folder.path().join(file));
        assert_eq!(
            (ran.code, ran.err.contains("--format chooses")),
            (0, has_note),
            "{arguments} {file}"
        );
    }
}
