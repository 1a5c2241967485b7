//! Checkpoints: a file for each layer and process.
//!
//! A file holds `MAGIC`, the version as a byte, and then [records](crate::record): a [`Header`], and
//! lists of states.
//!
//! This is a stored format. bincode writes fields in order and without names, so any change to the
//! fields of [`Header`], [`Summary`] or [`Identity`] needs a new `VERSION`.

use std::fs::{self, File};
use std::hash::Hash;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use hashbrown::HashSet;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::identity::Identity;
use crate::record::{read_record, write_record};

const MAGIC: &[u8] = b"backtrek layer\n";
const VERSION: u8 = 1;
const EXTENSION: &str = "layer";
/// The states that are encoded together, with one checksum.
const STATES_PER_RECORD: usize = 1 << 14;

/// What the whole run knows after a layer.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// The size of each layer so far.
    pub(crate) layers: Vec<u64>,
    /// The first layer with a goal.
    pub(crate) goal: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    identity: Identity,
    process: usize,
    summary: Summary,
    /// How many states the file holds.
    states: u64,
}

/// One process's files. Several processes may share the folder.
pub(crate) struct Checkpoints {
    folder: PathBuf,
    identity: Identity,
    process: usize,
    /// The depths that had a file when the folder was opened, ascending.
    pub(crate) depths: Vec<usize>,
}

impl Checkpoints {
    /// Makes the folder, or checks that all files in it are from this run.
    pub(crate) fn open(folder: &Path, identity: &Identity, process: usize) -> Result<Self, Error> {
        let entries = fs::create_dir_all(folder)
            .and_then(|()| fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>())
            .map_err(|error| failed(folder, "opened", &error))?;
        let mut depths = Vec::new();
        for path in entries.iter().map(fs::DirEntry::path) {
            if path.extension().is_none_or(|extension| extension != EXTENSION) {
                continue;
            }
            let header = match read_header(&path) {
                Ok((header, _)) => header,
                // Another process has just deleted it.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => return Err(failed(&path, "read", &error)),
            };
            if let Some(difference) = identity.difference(&header.identity) {
                return Err(Error::Checkpoint { path, what: format!("is for {difference}") });
            }
            if header.process == process {
                depths.push(header.summary.layers.len().saturating_sub(1));
            }
        }
        depths.sort_unstable();
        Ok(Self { folder: folder.to_owned(), identity: identity.clone(), process, depths })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes this process's part of the summary's last layer. The file appears whole or not at all.
    pub(crate) fn write<S: Serialize>(
        &self,
        summary: &Summary,
        states: &HashSet<S>,
    ) -> Result<(), Error> {
        let path = self.path(summary.layers.len() - 1);
        let (identity, summary) = (self.identity.clone(), summary.clone());
        let header =
            Header { identity, process: self.process, summary, states: states.len() as u64 };
        let write = || {
            let unfinished = path.with_extension("unfinished");
            let mut file = BufWriter::new(File::create(&unfinished)?);
            file.write_all(&[MAGIC, &[VERSION]].concat())?;
            write_record(&mut file, &header)?;
            let mut states = states.iter().peekable();
            while states.peek().is_some() {
                write_record(&mut file, &Vec::from_iter(states.by_ref().take(STATES_PER_RECORD)))?;
            }
            file.into_inner()?.sync_all()?;
            fs::rename(unfinished, &path)
        };
        write().map_err(|error| failed(&path, "written", &error))
    }

    /// Adds this process's part of a layer to `states`.
    pub(crate) fn read<S: DeserializeOwned + Eq + Hash>(
        &self,
        depth: usize,
        states: &mut HashSet<S>,
    ) -> Result<Summary, Error> {
        let path = self.path(depth);
        let mut read = || {
            let (header, mut file) = read_header(&path)?;
            let mut count = 0;
            while count < header.states {
                let record: Vec<S> = read_record(&mut file)?;
                count += record.len() as u64;
                states.extend(record);
            }
            Ok(header.summary)
        };
        read().map_err(|error| failed(&path, "read", &error))
    }

    pub(crate) fn delete(&self, depth: usize) -> Result<(), Error> {
        match fs::remove_file(self.path(depth)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(failed(&self.path(depth), "deleted", &error))
            }
            _ => Ok(()),
        }
    }

    fn path(&self, depth: usize) -> PathBuf {
        self.folder.join(format!("process-{}-depth-{depth}.{EXTENSION}", self.process))
    }
}

/// The error for a file that cannot be `done`, such as "read".
fn failed(path: &Path, done: &str, error: &io::Error) -> Error {
    let what = match error.kind() {
        io::ErrorKind::UnexpectedEof => "is cut short".to_owned(),
        _ => format!("cannot be {done}: {error}"),
    };
    Error::Checkpoint { path: path.to_owned(), what }
}

fn read_header(path: &Path) -> io::Result<(Header, impl Read + use<>)> {
    let (mut file, mut start) = (BufReader::new(File::open(path)?), [0; MAGIC.len() + 1]);
    file.read_exact(&mut start)?;
    match start.strip_prefix(MAGIC) {
        Some([VERSION]) => Ok((read_record(&mut file)?, file)),
        Some(_) => Err(io::Error::other("it is from a later release")),
        None => Err(io::Error::other("it is some other kind of file")),
    }
}
