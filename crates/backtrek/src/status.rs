//! How a puzzle, and the whole run, came out.

use std::io;

/// What became of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Solved,
    Valid,
    Unsolvable,
    Invalid,
    Stopped,
    Error,
}

impl Status {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Valid => "valid",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Stopped => "stopped",
            Self::Error => "error",
        }
    }

    pub(crate) fn exit(self) -> Exit {
        match self {
            Self::Solved | Self::Valid => Exit::Success,
            Self::Unsolvable | Self::Invalid => Exit::Negative,
            Self::Stopped => Exit::Stopped,
            Self::Error => Exit::Error,
        }
    }
}

/// The exit status. Of two, the later one here wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Success,
    Negative,
    Stopped,
    Error,
    Interrupted,
}

impl Exit {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::Error => 2,
            Self::Stopped => 3,
            Self::Interrupted => 130,
        }
    }
}

/// Why a command ends before its input does.
#[derive(Debug)]
pub(crate) enum Abort {
    /// Ctrl-C.
    Interrupted,
    /// The results cannot be written.
    Output(io::Error),
    /// What was asked for cannot be done, for this reason.
    Refused(String),
    /// The command has all the input that it needs.
    Enough,
}

impl From<io::Error> for Abort {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
