//! What the path of an output stands for.

use std::fmt::Display;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::abort::Abort;

pub(super) enum Target {
    Stdout,
    Stderr,
    /// A device, a pipe, or a descriptor such as `/dev/fd/3`. It can be added to, but not replaced.
    Stream,
    /// A plain file, at the end of any links, with its permissions if it exists.
    File(PathBuf, Option<Permissions>),
}

impl Target {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        // This also fails on a loop of links, so the links that are followed below have an end.
        let existing = match fs::metadata(path) {
            Ok(existing) => Some(existing),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let links = || {
            std::iter::successors(Some(path.to_owned()), |link| {
                Some(folder_of(link).join(fs::read_link(link).ok()?))
            })
        };
        let is_open_as =
            |stream: io::Result<Handle>| stream.is_ok_and(|stream| handle_of(path) == Some(stream));
        Ok(match (links().find_map(|link| descriptor(&link)), existing) {
            (_, Some(file)) if file.is_dir() => return Err(io::Error::other("it is a folder")),
            (Some(1), _) => Self::Stdout,
            (Some(2), _) => Self::Stderr,
            (Some(_), _) => Self::Stream,
            (None, Some(file)) if !file.is_file() => Self::Stream,
            // Replacing a file that the shell has opened would lose what is written there.
            (None, Some(_)) if is_open_as(Handle::stdout()) => Self::Stdout,
            (None, Some(_)) if is_open_as(Handle::stderr()) => Self::Stderr,
            (None, Some(file)) if file.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            (None, file) => {
                let end = links().last().unwrap_or_else(|| path.to_owned());
                Self::File(end, file.map(|file| file.permissions()))
            }
        })
    }
}

/// Whether both paths lead to the same plain file, which need not exist yet.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolved = |path| match Target::of(path) {
        Ok(Target::File(file, _)) => {
            Some(fs::canonicalize(folder_of(&file)).ok()?.join(file.file_name()?))
        }
        _ => None,
    };
    resolved(one).is_some_and(|file| Some(file) == resolved(other))
}

/// The number of the open file that `path` names, if it is in this process's `/dev/fd`.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    (fs::canonicalize(folder_of(path)).ok()? == fs::canonicalize("/dev/fd").ok()?).then_some(number)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}

/// The identity of a plain file. Opening a named pipe just to look at it would wait for a writer.
pub(super) fn handle_of(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

pub(super) fn refusal(path: &Path, reason: impl Display) -> Abort {
    Abort::Refused(format!("cannot write to {}: {reason}", path.display()))
}
