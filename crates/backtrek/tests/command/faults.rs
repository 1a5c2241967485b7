//! Files that cannot be read or written, and mistakes in the arguments.

use std::fs;
use std::path::Path;

use crate::{PUZZLE, Ran, SOLUTION, command, finish, run, run_on};

fn solve_into(input: &Path, output: &Path) -> Ran {
    let mut command = command("solve");
    command.arg(input).arg("-o").arg(output);
    finish(command, "")
}

#[test]
fn an_output_file_is_whole_or_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [puzzle, binary, missing, output] =
        ["puzzle.txt", "binary", "missing.txt", "out.txt"].map(|name| folder.path().join(name));
    fs::write(&puzzle, PUZZLE).unwrap();
    fs::write(&binary, (0..=255).collect::<Vec<u8>>()).unwrap();
    fs::write(&output, "before").unwrap();

    for (input, cause) in [
        (&*missing, "no such file"),
        (&binary, "not a text file"),
        (folder.path(), "a folder"),
        (&output, "also an input"),
    ] {
        let ran = solve_into(input, &output);
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
        assert_eq!(fs::read_to_string(&output).unwrap(), "before");
    }
    assert!(solve_into(&puzzle, &missing.join("out.txt")).err.contains("cannot write to"));
    assert!(solve_into(&puzzle, folder.path()).err.contains("it is a folder"));

    assert_eq!(solve_into(&puzzle, &output).code, 0);
    assert_eq!(fs::read_to_string(&output).unwrap(), format!("{SOLUTION}\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "no draft is left behind");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let ran = run(&format!("solve {PUZZLE} -o /dev/full"));
    assert!(ran.code == 2 && ran.err.contains("cannot write the results"), "{ran:?}");
}

#[test]
fn mistakes_in_the_arguments_suggest_the_fix() {
    for (arguments, expected) in [
        ("solve -s idastar", "ida-star"),
        ("solve --kind queen 8", "queens"),
        ("solve --kind tiles --heuristic manhatan 867254301", "did you mean `manhattan`?"),
        ("solve --max-memory lots", "500M"),
        ("solve --timeout=-1", "seconds"),
        ("solve --first --all", "cannot be used with"),
    ] {
        let ran = run(arguments);
        assert!(ran.code == 2 && ran.err.contains(expected), "{arguments}: {ran:?}");
    }
    assert!(run_on("solve", Path::new("no/such/puzzle.txt")).err.contains("no such file"));
    assert!(run("completions bash").out.contains("--max-memory"));
}
