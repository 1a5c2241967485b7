//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::console::report_note;
use super::target::{Target, folder_of, refusal};
use crate::abort::Abort;

pub(super) struct Destination {
    writer: BufWriter<Box<dyn Write + Send>>,
    is_terminal: bool,
    /// The temporary file that is being written, and the name that it gets when it is complete.
    temporary: Option<(TempPath, PathBuf)>,
}

impl Destination {
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Abort> {
        match path.filter(|&path| path != "-") {
            Some(path) => Self::at(path).map_err(|error| refusal(path, error)),
            None => Ok(Self { is_terminal: io::stdout().is_terminal(), ..Self::new(io::stdout()) }),
        }
    }

    fn new(writer: impl Write + Send + 'static) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, Box::new(writer) as Box<dyn Write + Send>);
        Self { writer, is_terminal: false, temporary: None }
    }

    fn at(path: &Path) -> io::Result<Self> {
        match Target::of(path)? {
            Target::Stdout => Ok(Self::new(io::stdout())),
            Target::Stderr => Ok(Self::new(io::stderr())),
            Target::Stream => Ok(Self::new(File::options().append(true).open(path)?)),
            Target::File(target, permissions) => Self::replacing(target, permissions),
        }
    }

    fn replacing(target: PathBuf, permissions: Option<Permissions>) -> io::Result<Self> {
        let temporary = tempfile::Builder::new()
            .prefix(".backtrek-")
            .suffix(".tmp")
            .make_in(folder_of(&target), |path| File::create_new(path));
        // The error's own message names the temporary file, which would only confuse.
        let (file, temporary) = temporary.map_err(|error| error.kind())?.into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self { temporary: Some((temporary, target)), ..Self::new(file) })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Flushes and closes the writer, since not every system can rename an open file.
    fn close(mut self) -> io::Result<Option<(TempPath, PathBuf)>> {
        self.writer.flush()?;
        Ok(self.temporary)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        let Some((temporary, target)) = self.close()? else { return Ok(()) };
        Ok(temporary.persist(target)?)
    }

    /// For results that are only errors. They may make a new file, but they replace none.
    pub(super) fn commit_errors(self) -> io::Result<()> {
        let Some((temporary, target)) = self.close()? else { return Ok(()) };
        if target.exists() || fs::metadata(&temporary)?.len() == 0 {
            report_unwritten(&target, "no puzzle got a result");
            return Ok(());
        }
        Ok(temporary.persist(target)?)
    }

    pub(super) fn abandon(self) -> io::Result<()> {
        if let Some((_, target)) = self.close()? {
            report_unwritten(&target, "an input could not be read");
        }
        Ok(())
    }

    /// After Ctrl-C: the results so far are kept beside the file, under a name that is not in use.
    pub(super) fn keep_partial(self) -> io::Result<()> {
        let Some((mut temporary, target)) = self.close()? else { return Ok(()) };
        if fs::metadata(&temporary)?.len() == 0 {
            report_unwritten(&target, "the run was interrupted before any result");
            return Ok(());
        }
        let mut partial = target.with_added_extension("partial");
        for number in 2.. {
            match temporary.persist_noclobber(&partial) {
                Ok(()) => break,
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => {
                    temporary = taken.path
                }
                Err(failure) => return Err(failure.error),
            }
            partial = target.with_added_extension(format!("{number}.partial"));
        }
        report_note(&format!("interrupted; the results so far are in {}", partial.display()));
        Ok(())
    }
}

fn report_unwritten(target: &Path, reason: &str) {
    report_note(&format!("{} was not written, because {reason}", target.display()));
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
