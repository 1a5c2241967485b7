//! A text or a file, as an input to read puzzles from.

use std::fs::File;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use plugin::{Input, InputError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::options::Options;

/// Whether a text that names no file is a puzzle rather than a mistyped path.
#[pyfunction]
pub(crate) fn is_puzzle(text: &str, has_kind: bool) -> bool {
    backtrek::embed::is_puzzle(text, has_kind)
}

/// A text with its name. Without a content, it is the file of that name.
#[derive(FromPyObject)]
pub(crate) struct Text {
    name: PathBuf,
    content: Option<PyBackedBytes>,
}

impl Text {
    /// The input, with what the keywords say about it.
    pub(crate) fn open(&self, options: &Options) -> Result<Input<'_>, InputError> {
        let mut input = match &self.content {
            Some(content) => {
                let input = Input::new(&self.name.to_string_lossy(), Cursor::new(&**content));
                beside(input, &self.name)
            }
            None => open_file(&self.name)?,
        };
        if let Some(kind) = &options.kind {
            input = input.kind(kind);
        }
        if let Some(column) = &options.column {
            input = input.column(column);
        }
        if let Some(answers) = &options.answers {
            input = input.answers(answers);
        }
        Ok(input.options(options.settings.options.clone()).cancel(&options.cancel))
    }
}

fn open_file(path: &Path) -> Result<Input<'static>, InputError> {
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(file) => Ok(beside(Input::new(&name, file), path)),
        Err(error) => Err(InputError::new(format!("cannot be read: {error}")).in_file(name)),
    }
}

/// Lets the input refer to the files beside `path`, as a scenario does to its map.
fn beside<'a>(input: Input<'a>, path: &Path) -> Input<'a> {
    let path = path.to_owned();
    input.beside(move |name| open_file(&path.with_file_name(name)))
}
