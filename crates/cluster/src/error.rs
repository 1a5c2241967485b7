//! Why a run has no answer.

use std::io;
use std::path::PathBuf;

/// Why a run has no answer. Its checkpoints stay valid, so running it again resumes.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The hosts and this process's number do not fit together.
    #[error("there is no process {process}: the {hosts} hosts are numbered from 0")]
    #[non_exhaustive]
    NoSuchProcess {
        /// This process's number.
        process: usize,
        /// The number of hosts.
        hosts: usize,
    },
    /// This process cannot listen at its own address.
    #[error("cannot listen at {address}: {error}")]
    #[non_exhaustive]
    Listen {
        /// Its address.
        address: String,
        /// What the system says.
        error: io::Error,
    },
    /// The connections cannot be used.
    #[error("the connections cannot be used: {0}")]
    Network(io::Error),
    /// Another process did not join, has ended, is frozen, or was started for another run.
    #[error("process {process} at {address} {what}")]
    #[non_exhaustive]
    Peer {
        /// Its number.
        process: usize,
        /// Its address.
        address: String,
        /// What is wrong with it.
        what: String,
    },
    /// A checkpoint cannot be written or read, or belongs to another run.
    #[error("the checkpoint {} {what}", path.display())]
    #[non_exhaustive]
    Checkpoint {
        /// The file or the folder.
        path: PathBuf,
        /// What is wrong with it.
        what: String,
    },
    /// The puzzle [has failed](search::Problem::has_failed).
    #[error("the puzzle failed while it was searched")]
    ProblemFailed,
}

/// What a puzzle answers after it has failed must be neither sent nor saved, so this is called first.
pub(crate) fn check_problem(problem: &impl search::Problem) -> Result<(), Error> {
    if problem.has_failed() { Err(Error::ProblemFailed) } else { Ok(()) }
}
