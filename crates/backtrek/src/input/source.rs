//! Opening an input: a file, standard input, or the puzzle itself as an argument.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal};
use std::path::{Path, PathBuf};

use plugin::{Input, InputError};

use super::pipe::Pipe;
use crate::embed::is_puzzle;
use crate::output::{OutputGuard, report_note};

pub(super) fn open(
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
