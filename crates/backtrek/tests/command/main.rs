//! The command, run as a user runs it.

mod corpus;
mod courses;
mod datasets;
mod faults;
mod files;
mod flags;
mod hints;
mod kinds;
mod large;
mod manual;
mod output;
mod paths;
mod printing;
mod rating;
mod signals;
mod solving;
mod streaming;
mod teaching;
mod variants;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}")))
            .collect()
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The command with these space-separated arguments, in the root of the repository.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backtrek"));
    command
        .args(arguments.split_whitespace())
        .current_dir(root())
        .env_remove("BACKTREK_SIMD")
        .env_remove("CLICOLOR_FORCE");
    command
}

fn finish(command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str) -> Ran {
    feed(arguments, "")
}

fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(command(arguments), input)
}

fn run_on(arguments: &str, path: &Path) -> Ran {
    let mut command = command(arguments);
    command.arg(path);
    finish(command, "")
}
