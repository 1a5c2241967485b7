//! Making new puzzles.

use std::ops::Range;

use search::{Cancel, Conventions, Strategy};

use crate::error::Error;
use crate::options::Options;

/// What a [`Generator`] is made from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GeneratorSettings {
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// The values of the kind's [`generator_options`](crate::Kind::generator_options).
    pub options: Options,
    /// For exercises: the strategies that students are to run, unless the kind is to choose.
    pub strategies: Vec<Strategy>,
    /// For exercises: the conventions that students are to follow.
    pub conventions: Conventions,
    /// The generator must stop once this is cancelled.
    pub cancel: Cancel,
}

/// How a generator's puzzles are set on a [`Sheet`](crate::Sheet).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// What a student must know beside the picture, in whole sentences.
    pub instructions: String,
    /// The strategies to run.
    pub strategies: Vec<Strategy>,
    /// The heuristic, in place of the kind's default.
    pub heuristic: Option<&'static str>,
    /// Whether it also asks if the heuristic is admissible and consistent.
    pub has_audit: bool,
}

impl Exercise {
    /// An exercise with the kind's default heuristic, and no question about that.
    pub fn new(instructions: impl Into<String>, strategies: Vec<Strategy>) -> Self {
        Self { instructions: instructions.into(), strategies, heuristic: None, has_audit: false }
    }
}

/// Makes puzzles of one kind, numbered from 0. The same seed, options and number must give the
/// same puzzle, whichever thread asks.
pub trait Generator: Send + Sync {
    /// The puzzles with these numbers, each as text with a line end after it.
    ///
    /// # Errors
    /// If there are no such puzzles, if `notation` cannot hold them, or if the run is cancelled.
    fn puzzles(&self, numbers: Range<u64>, notation: Notation) -> Result<Vec<String>, Error>;

    /// The notation to use when the user asks for none.
    fn notation(&self) -> Notation {
        Notation::Yaml
    }

    /// How to set its puzzles as exercises in search, if they suit that.
    fn exercise(&self) -> Option<Exercise> {
        None
    }

    /// The number of puzzles for each call at which it is fastest.
    fn batch_size(&self) -> u64 {
        1
    }
}

/// A way to write a whole puzzle. All but the drawing can be read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// One line of the kind's text format.
    Line,
    /// A YAML document.
    Yaml,
    /// A JSON object on one line.
    Json,
    /// Drawn for the terminal.
    Drawing {
        /// Whether it may use colour.
        colour: bool,
    },
}

impl Notation {
    /// What to write between two puzzles.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Line | Self::Json => "",
            Self::Yaml => "---\n",
            Self::Drawing { .. } => "\n",
        }
    }
}
