//! A whole input in a kind's own text format.

use std::path::PathBuf;
use std::sync::Arc;

use super::InputError;
use super::clean;
use super::lines::{Halt, Lines};
use super::source::Source;

/// Enough for the largest map.
const MAX_TEXT: usize = 128 << 20;

/// An input that is not YAML: decoded, with plain spaces and digits, and `\n` after each line.
#[derive(Debug)]
pub struct Text {
    name: Arc<str>,
    path: Option<PathBuf>,
    text: String,
    /// The number of the first line, and where each begins.
    first_line: usize,
    starts: Vec<u32>,
}

impl Text {
    pub(super) fn new(name: Arc<str>, first_line: usize) -> Self {
        Self { name, path: None, text: String::new(), first_line, starts: Vec::new() }
    }

    pub(super) fn read(lines: &mut Lines, path: Option<PathBuf>) -> Result<Self, Halt> {
        let mut text = Self { path, ..Self::new(lines.name.clone(), 1) };
        while let Some((_, line)) = lines.next_line()? {
            text.push_line(&clean::typography(&line));
            if text.text.len() + size_of_val(&text.starts[..]) > MAX_TEXT {
                let error = InputError::in_file(&text.name, "this input is larger than 128 MiB");
                return Err(Halt::Input(error.help("split it into several files")));
            }
        }
        Ok(text)
    }

    pub(super) fn push_line(&mut self, line: &str) {
        self.starts.push(self.text.len() as u32);
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// A line by its number in the text, from 1.
    pub(super) fn line(&self, number: usize) -> &str {
        let start = number.checked_sub(1).and_then(|place| self.starts.get(place));
        start.and_then(|&start| self.text[start as usize..].lines().next()).unwrap_or_default()
    }

    /// An error at this line and column of the text, both counted from 1.
    pub fn error(&self, line: usize, column: usize, message: impl ToString) -> InputError {
        let line = line.clamp(1, self.starts.len().max(1));
        InputError::at(
            &self.name,
            (self.first_line + line - 1, column.max(1)),
            self.line(line),
            1,
            message,
        )
    }

    /// An error at this byte of the text.
    pub(super) fn error_at(&self, offset: usize, message: impl ToString) -> InputError {
        let line = self.starts.partition_point(|&start| start as usize <= offset);
        let before = self
            .starts
            .get(line.wrapping_sub(1))
            .and_then(|&start| self.text.get(start as usize..offset));
        self.error(line, before.map_or(0, |before| before.chars().count()) + 1, message)
    }

    /// Reads another file, whose name is relative to this one's folder.
    ///
    /// # Errors
    /// If there is no such file, or it is not text.
    pub fn read_beside(&self, name: &str) -> Result<Self, InputError> {
        let folder = self.path.as_ref().and_then(|path| path.parent());
        let path = folder.map_or_else(|| PathBuf::from(name), |folder| folder.join(name));
        let mut lines = Lines::new(Source::file(&path)?);
        Self::read(&mut lines, Some(path)).map_err(|halt| match halt {
            Halt::Input(error) => error,
            Halt::Abort(_) => InputError::in_file(&lines.name, "reading was interrupted"),
        })
    }
}
