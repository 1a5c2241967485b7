//! The trait that a kind of puzzle implements.

use crate::error::Error;
use crate::generator::{Generator, GeneratorSettings};
use crate::grid::GridPuzzle;
use crate::input::{InputError, LineReader, Text};
use crate::kind::{Fit, Kind};
use crate::rating::Rating;
use crate::response::Conflict;
use crate::settings::Settings;
use crate::solver::{BatchSolver, Solver};
use crate::task::{Done, Task};
use crate::yaml::Document;

/// A kind of puzzle. It needs [`kind`](Puzzle::kind), [`search`](Puzzle::search), and a way to be
/// read: from YAML, from a text format of its own, or from both. The rest is optional.
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// The kind's name and defaults.
    fn kind() -> Kind;

    /// Hands the puzzle to [`Task::search`], which does whatever the user asked for.
    fn search(&self, task: Task) -> Done;

    /// Reads one puzzle from a YAML or JSON document; usually just [`Document::parse`].
    ///
    /// # Errors
    /// If the document describes no such puzzle.
    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        let message = format!("a {} puzzle is not written in YAML", Self::kind().name);
        Err(document.error(&["kind"], message))
    }

    /// Reads every puzzle of a text that is not YAML. An error takes the place of one puzzle.
    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        let name = Self::kind().name;
        let message = format!("a {name} puzzle is written in YAML, as `key: value` lines");
        vec![Err(text.error(1, 1, message))]
    }

    /// How well a text that begins with `start` fits this kind's format. It is asked when neither
    /// the user nor the file's ending names the kind. `start` may end in the middle of a puzzle.
    fn recognises(start: &Text) -> Fit {
        let _ = start;
        Fit::No
    }

    /// How well a field of a CSV record fits this kind, so that its data sets can be read without
    /// naming a column. Fields that fit [`Partly`](Fit::Partly), such as a solution, are read with
    /// the puzzle as one line, with spaces between them.
    fn recognises_field(field: &str) -> Fit {
        let _ = field;
        Fit::No
    }

    /// A reader that streams the text that begins with `start`, so that it may have any size.
    /// Without one, [`from_text`](Puzzle::from_text) gets the text whole.
    fn line_reader(start: &Text) -> Option<Box<dyn LineReader<Self>>> {
        let _ = start;
        None
    }

    /// The name that a text format gave this puzzle. The `name` key of YAML is handled for you.
    fn name(&self) -> Option<String> {
        None
    }

    /// What the reader chose where the text could mean several things, such as a maze's symbols.
    /// The user is told each note once for an input, however many puzzles have it.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The parts of the input that may state rules but were not read, each as a phrase. They are named if the
    /// puzzle turns out to have no solution or several.
    fn unread(&self) -> Vec<String> {
        Vec::new()
    }

    /// The ways in which the givens break a rule. A puzzle that has any is `invalid`.
    fn check(&self) -> Vec<Conflict> {
        Vec::new()
    }

    /// The ways in which `answer` fails to be a full solution, or `None` if the kind cannot tell.
    fn check_answer(&self, answer: &str) -> Option<Vec<Conflict>> {
        let _ = answer;
        None
    }

    /// The puzzle as a grid to fill, if it is one.
    fn as_grid(&self) -> Option<&dyn GridPuzzle> {
        None
    }

    /// A method of its own, which is used unless the user chooses how to search.
    fn solver(&self) -> Option<&dyn Solver> {
        None
    }

    /// The puzzle as one line of the kind's text format, if a
    /// [`batch_solver`](Puzzle::batch_solver) can take it.
    fn batch_line(&self) -> Option<Vec<u8>> {
        None
    }

    /// A method for many puzzles at once.
    fn batch_solver(settings: &Settings) -> Option<Box<dyn BatchSolver>> {
        let _ = settings;
        None
    }

    /// How hard the puzzle is for a person.
    ///
    /// # Errors
    /// If the kind has no scale.
    fn rate(&self, settings: &Settings) -> Result<Rating, Error> {
        let _ = settings;
        Err(Error::Refused(format!("{} puzzles cannot be rated", Self::kind().name)))
    }

    /// A maker of new puzzles.
    ///
    /// # Errors
    /// If the kind has none, or the settings ask for the impossible.
    fn generator(settings: &GeneratorSettings) -> Result<Box<dyn Generator>, Error> {
        let _ = settings;
        Err(Error::Refused(format!("{} puzzles cannot be generated", Self::kind().name)))
    }
}
