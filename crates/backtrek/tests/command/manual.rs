//! The commands that the manual and `--help` show do what they are shown to do.

use std::fs;
use std::path::PathBuf;

use crate::{command, finish, root, run};

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(root().join("docs")).unwrap().map(|file| file.unwrap().path());
    let pages = files.filter(|file| file.extension().is_some_and(|ending| ending == "md"));
    pages.chain([root().join("README.md")])
}

/// Runs a pipeline of `backtrek` commands, with any file that it writes put out of the way.
fn run_line(line: &str) -> crate::Ran {
    let folder = tempfile::tempdir().unwrap();
    let mut last = None::<crate::Ran>;
    for stage in line.split(" > ").next().unwrap().split(" | ") {
        let arguments = stage.strip_prefix("backtrek ").unwrap();
        let (arguments, file) =
            arguments.split_once(" -o ").map_or((arguments.to_owned(), None), |(before, after)| {
                let (file, rest) = after.split_once(' ').unwrap_or((after, ""));
                (format!("{before} {rest}"), Some(folder.path().join(file)))
            });
        let mut command = command(&arguments);
        if let Some(file) = file {
            command.arg("-o").arg(file);
        }
        last = Some(finish(command, last.map(|ran| ran.out).unwrap_or_default()));
    }
    last.unwrap()
}

/// Whether the text is as shown, where `[..]` stands for the rest of a line and `...` for any further lines.
fn is_as_shown(text: &str, shown: &[&str]) -> bool {
    let mut lines = text.lines();
    for &wanted in shown {
        let fits = |line: &str| {
            wanted.strip_suffix("[..]").map_or(line == wanted, |start| line.starts_with(start))
        };
        if wanted == "..." {
            return true;
        } else if !lines.next().is_some_and(fits) {
            return false;
        }
    }
    lines.next().is_none()
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_manuals_sessions_are_true() {
    let mut sessions = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap())
        {
            for session in block.split("\n$ ").skip(1) {
                let lines: Vec<_> = session.lines().collect();
                let ran = run_line(lines[0]);
                assert!(
                    is_as_shown(&format!("{}{}", ran.out, ran.err), &lines[1..]),
                    "{page:?}: {}\n{}{}",
                    lines[0],
                    ran.out,
                    ran.err
                );
                sessions += 1;
            }
        }
    }
    assert!(sessions >= 10, "{sessions}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn every_command_has_an_example_that_runs() {
    for name in [
        "solve",
        "check",
        "count",
        "compare",
        "trace",
        "grade",
        "audit",
        "explore",
        "rate",
        "hint",
        "explain",
        "candidates",
        "print",
        "generate",
        "list",
        "completions",
    ] {
        let help = run(&format!("{name} --help")).out;
        let examples: Vec<_> =
            help.split("Example").nth(1).unwrap().lines().skip(1).map(str::trim).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let ran = run_line(example);
            assert!(ran.code <= 1, "{example}: {ran:?}");
        }
    }
}

/// The name by which a link refers to a heading, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-');
    String::from_iter(kept).trim().to_lowercase().replace(' ', "-")
}

#[test]
fn the_manuals_links_lead_somewhere() {
    let mut links = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            if !heading.is_empty() {
                let target = fs::read_to_string(target).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == heading), "{page:?}: {link}");
            }
            links += 1;
        }
    }
    assert!(links > 100, "{links}");
}
