//! Opening an input: a file, standard input, or the puzzle itself as an argument.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::InputError;

pub(super) const CHUNK: usize = 1 << 18;

pub(super) struct Source {
    /// What messages call it.
    pub(super) name: Arc<str>,
    pub(super) path: Option<PathBuf>,
    pub(super) bytes: Bytes,
}

/// UTF-8, or whatever single-byte text the input holds.
pub(super) enum Bytes {
    /// Reading never has to wait.
    Ready(Box<dyn Read + Send>),
    /// A thread reads a pipe or a terminal, so that a wait for more can be noticed.
    Awaited(Receiver<io::Result<Vec<u8>>>),
}

impl Source {
    pub(super) fn open(input: &OsStr, has_kind: bool) -> Result<Self, InputError> {
        if input == "-" {
            if io::stdin().is_terminal() {
                crate::output::report_note(
                    "reading puzzles from the terminal; name a file to read that instead",
                );
            }
            return Ok(Self {
                name: "standard input".into(),
                path: None,
                bytes: Bytes::awaited(io::stdin()),
            });
        }
        match input.to_str() {
            Some(text) if !Path::new(input).exists() && is_puzzle(text, has_kind) => {
                let bytes = Bytes::Ready(Box::new(Cursor::new(text.to_owned())));
                Ok(Self { name: "argument".into(), path: None, bytes })
            }
            _ => Self::file(Path::new(input)),
        }
    }

    pub(super) fn file(path: &Path) -> Result<Self, InputError> {
        let name: Arc<str> = path.to_string_lossy().into();
        if path.is_dir() {
            return Err(InputError::in_file(&name, "this is a folder").help("name the files in it"));
        }
        let bytes = File::open(path).and_then(|file| match file.metadata()?.is_file() {
            true => Ok(Bytes::Ready(decoded(file)?)),
            false => Ok(Bytes::awaited(file)),
        });
        let bytes = bytes.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => InputError::in_file(&name, "no such file")
                .help("check the path; a puzzle given as an argument must be whole, and in quotes"),
            _ => InputError::in_file(&name, format!("cannot be read: {error}")),
        })?;
        Ok(Self { name, path: Some(path.to_owned()), bytes })
    }
}

/// Whether an argument that names no file is a puzzle rather than a mistyped path.
fn is_puzzle(text: &str, has_kind: bool) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || ".-_*".contains(c)).count();
    let ending = Path::new(text).extension().and_then(OsStr::to_str);
    let has_ending = ending.is_some_and(|ending| {
        ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase())
    }) && cells < 40;
    let is_described = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(':');
    text.contains('\n')
        || text.starts_with(['[', '{'])
        || text.contains(": ")
        || is_described
        || (!has_ending
            && if has_kind {
                cells > 0 && !text.contains(char::is_alphabetic) || cells >= 8
            } else {
                cells >= 8 && cells * 3 > text.chars().count()
            })
}

impl Bytes {
    fn awaited(input: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(8);
        std::thread::spawn(move || {
            let mut buffer = vec![0; CHUNK];
            let pumped = decoded(input).and_then(|mut input| {
                loop {
                    match input.read(&mut buffer) {
                        Ok(length)
                            if length == 0
                                || sender.send(Ok(buffer[..length].to_vec())).is_err() =>
                        {
                            return Ok(());
                        }
                        Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                            return Err(error);
                        }
                        _ => {}
                    }
                }
            });
            if let Err(error) = pumped {
                let _ = sender.send(Err(error));
            }
        });
        Self::Awaited(receiver)
    }

    /// Appends more bytes and returns how many, which is 0 at the end; or `None` if there were none
    /// within `patience`.
    pub(super) fn append_to(
        &mut self,
        buffer: &mut Vec<u8>,
        patience: Duration,
    ) -> io::Result<Option<usize>> {
        match self {
            Self::Ready(input) => input.take(CHUNK as u64).read_to_end(buffer).map(Some),
            Self::Awaited(chunks) => match chunks.recv_timeout(patience) {
                Ok(chunk) => chunk.map(|chunk| {
                    buffer.extend_from_slice(&chunk);
                    Some(chunk.len())
                }),
                Err(RecvTimeoutError::Timeout) => Ok(None),
                Err(RecvTimeoutError::Disconnected) => Ok(Some(0)),
            },
        }
    }
}

/// Turns UTF-16 into UTF-8. Without a byte-order mark, it is known by the zero in its first character.
fn decoded(mut input: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    let mut start = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    let encoding = match start[..] {
        [0xFF, 0xFE] | [b'\t'..=b'~', 0] => Some(UTF_16LE),
        [0xFE, 0xFF] | [0, b'\t'..=b'~'] => Some(UTF_16BE),
        _ => None,
    };
    let whole = Cursor::new(start).chain(input);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        None => Box::new(whole),
    })
}
