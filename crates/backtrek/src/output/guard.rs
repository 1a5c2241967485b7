//! Keeps the output file from replacing a file that is read.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use same_file::Handle;

use super::target::{handle_of, refusal};
use crate::abort::Abort;

/// Notices if the output file is also read, under any name. Its clones share their state.
#[derive(Clone)]
pub(crate) struct OutputGuard {
    /// The output file, if it exists already.
    output: Option<PathBuf>,
    is_read: Arc<AtomicBool>,
}

impl OutputGuard {
    /// A guard that knows of the `inputs` on the command line.
    pub(crate) fn new(output: Option<&Path>, inputs: &[OsString]) -> Self {
        let output = output.filter(|&path| path != "-" && path.is_file()).map(Path::to_owned);
        let guard = Self { output, is_read: Arc::default() };
        for input in inputs {
            if input == "-" {
                guard.compare_with(|| Handle::stdin().ok());
            } else {
                guard.note_input(Path::new(input));
            }
        }
        guard
    }

    /// Records that this file is read, either as an input or because an input refers to it.
    pub(crate) fn note_input(&self, path: &Path) {
        self.compare_with(|| handle_of(path));
    }

    /// Fails if the output file is among the inputs so far.
    pub(crate) fn check(&self) -> Result<(), Abort> {
        match &self.output {
            Some(path) if self.is_read.load(Relaxed) => Err(refusal(path, "it is also an input")),
            _ => Ok(()),
        }
    }

    fn compare_with(&self, input: impl FnOnce() -> Option<Handle>) {
        if let Some(output) = self.output.as_deref().and_then(handle_of)
            && input() == Some(output)
        {
            self.is_read.store(true, Relaxed);
        }
    }
}
