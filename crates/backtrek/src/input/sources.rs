//! Opening the inputs. Each is a file, standard input, or the puzzle itself as an argument.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal};
use std::path::{Path, PathBuf};
use std::slice;

use plugin::{Input, InputError};
use search::Cancel;

use super::pipe::Pipe;
use crate::abort::Abort;
use crate::embed::is_puzzle;
use crate::invocation::Inputs;
use crate::output::{OutputGuard, report_note};

/// Opens the inputs one after another.
pub(crate) struct Sources<'a> {
    inputs: &'a Inputs,
    guard: &'a OutputGuard,
    cancel: &'a Cancel,
    unopened: slice::Iter<'a, OsString>,
}

impl<'a> Sources<'a> {
    pub(crate) fn new(inputs: &'a Inputs, guard: &'a OutputGuard, cancel: &'a Cancel) -> Self {
        Self { inputs, guard, cancel, unopened: inputs.names.iter() }
    }

    /// The value of `--kind`.
    pub(super) fn kind(&self) -> Option<&str> {
        self.inputs.kind.as_deref()
    }

    /// Opens the next input, if there is one. Its first puzzle gets this index.
    pub(super) fn open_next(&mut self, index: u64) -> Option<Result<Input<'static>, InputError>> {
        let input = open(self.unopened.next()?, self.inputs.kind.is_some(), self.guard);
        Some(
            input
                .map(|input| with_flags(input, self.inputs).first_index(index).cancel(self.cancel)),
        )
    }

    /// Fails after Ctrl-C, or if the output file has been opened as an input.
    pub(super) fn check(&self) -> Result<(), Abort> {
        self.guard.check()?;
        if self.cancel.is_cancelled() { Err(Abort::Interrupted) } else { Ok(()) }
    }
}

/// The size of all the inputs, if they are all files.
pub(crate) fn total_bytes(inputs: &Inputs) -> Option<u64> {
    let size =
        |name| std::fs::metadata(name).ok().filter(|file| file.is_file()).map(|file| file.len());
    inputs.names.iter().map(size).sum()
}

fn with_flags(mut input: Input<'static>, inputs: &Inputs) -> Input<'static> {
    if let Some(kind) = &inputs.kind {
        input = input.kind(kind);
    }
    if let Some(column) = &inputs.column {
        input = input.column(column);
    }
    if let Some(answers) = &inputs.answers {
        input = input.answers(answers);
    }
    if inputs.keeps_fields {
        input = input.keep_fields();
    }
    input.options(inputs.options.clone())
}

fn open(
    argument: &OsStr,
    has_kind: bool,
    guard: &OutputGuard,
) -> Result<Input<'static>, InputError> {
    if argument == "-" {
        if io::stdin().is_terminal() {
            report_note("reading puzzles from the terminal; name a file to read that instead");
        }
        return Ok(in_folder(
            Input::new("standard input", Pipe::new(io::stdin())),
            PathBuf::new(),
            guard,
        ));
    }
    match argument.to_str() {
        Some(text) if !Path::new(argument).exists() && is_puzzle(text, has_kind) => {
            // Shells pass a `\n` in plain quotes on as two characters. JSON has its own escapes.
            let is_one_line = !text.contains(['\n', '"']);
            let text = if is_one_line { text.replace("\\n", "\n") } else { text.to_owned() };
            Ok(in_folder(Input::new("argument", Cursor::new(text)), PathBuf::new(), guard))
        }
        _ => open_file(Path::new(argument), guard),
    }
}

fn open_file(path: &Path, guard: &OutputGuard) -> Result<Input<'static>, InputError> {
    guard.note_input(path);
    let name = path.to_string_lossy();
    if path.is_dir() {
        return Err(InputError::new("this is a folder").in_file(name).help("name the files in it"));
    }
    let input = File::open(path).and_then(|file| {
        let is_file = file.metadata()?.is_file();
        Ok(if is_file { Input::new(&name, file) } else { Input::new(&name, Pipe::new(file)) })
    });
    match input {
        Ok(input) => Ok(in_folder(input, path.parent().unwrap_or(path).to_owned(), guard)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(InputError::new("no such file")
                .in_file(name)
                .help("check the path; a puzzle given as an argument must be whole, and in quotes"))
        }
        Err(error) => Err(InputError::new(format!("cannot be read: {error}")).in_file(name)),
    }
}

/// Lets the input refer to the files of a folder.
fn in_folder(input: Input<'static>, folder: PathBuf, guard: &OutputGuard) -> Input<'static> {
    let guard = guard.clone();
    input.beside(move |name| open_file(&folder.join(name), &guard))
}
