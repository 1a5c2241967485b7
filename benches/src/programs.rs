//! Whole programs that solve a file of puzzles: backtrek's release build, and any given to compare.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{arguments, usage};

/// A command line in which `{in}` and `{out}` stand for two files. Without `{out}`, the answers are
/// taken from standard output.
pub struct Program {
    /// Its heading in a table.
    pub name: String,
    words: Vec<String>,
    variables: Vec<(&'static str, &'static str)>,
}

impl Program {
    /// The program at `path`, with these arguments, which are split at spaces.
    pub fn new(name: &str, path: &Path, arguments: &str) -> Self {
        let words = [path.display().to_string()]
            .into_iter()
            .chain(arguments.split_whitespace().map(String::from));
        Self { name: name.to_owned(), words: words.collect(), variables: Vec::new() }
    }

    /// The same program, run with an environment variable set.
    #[must_use]
    pub fn with(mut self, variable: &'static str, value: &'static str) -> Self {
        self.variables.push((variable, value));
        self
    }

    /// The programs among the benchmark's arguments, each as `NAME=COMMAND LINE`.
    pub fn from_arguments() -> Vec<Self> {
        let program = |(name, line): (String, String)| {
            let (path, arguments) = line.split_once(' ').unwrap_or((&line, "{in}"));
            Self::new(&name, Path::new(path), arguments)
        };
        arguments::named().map(program).collect()
    }

    /// Runs it once, and returns its CPU time in seconds.
    ///
    /// # Panics
    /// If it cannot be started, or ends with an error.
    pub fn time(&self, input: &Path, output: &Path) -> f64 {
        let _ = fs::remove_file(output);
        let fill = |word: &String| {
            word.replace("{in}", &input.to_string_lossy())
                .replace("{out}", &output.to_string_lossy())
        };
        let has_file = self.words.iter().any(|word| word.contains("{out}"));
        let stdout = if has_file {
            Stdio::null()
        } else {
            fs::File::create(output).expect("a scratch file").into()
        };
        let mut command = Command::new(&self.words[0]);
        command
            .args(self.words[1..].iter().map(fill))
            .envs(self.variables.iter().copied())
            .stdout(stdout);
        let (status, time) = usage::timed_children(|| command.status());
        let status = status.unwrap_or_else(|error| panic!("{}: {error}", self.name));
        // Status 1 only says that some puzzle has no solution.
        assert!(matches!(status.code(), Some(0 | 1)), "{} ended with {status}", self.name);
        time.as_secs_f64()
    }
}

/// Builds the command as `cargo build --release` does, and returns its path.
///
/// # Panics
/// If the build fails.
pub fn backtrek() -> PathBuf {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--quiet"])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .status();
    assert!(built.is_ok_and(|status| status.success()), "backtrek does not build");
    let this_benchmark = env::current_exe().expect("a program has a path");
    this_benchmark.ancestors().nth(2).expect("a benchmark lies in release/deps").join("backtrek")
}
