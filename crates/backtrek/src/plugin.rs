//! What a kind of puzzle must say about itself to get the whole command.

use std::any::Any;

use search::Strategy;
use trace::View;

use crate::{Document, Done, InputError, Task, Text};

/// A kind of puzzle. It is read from YAML, from a text format of its own, or from both.
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// The kind's name and defaults.
    fn kind() -> Kind;

    /// Reads one puzzle from a YAML or JSON document; usually just [`Document::parse`].
    ///
    /// # Errors
    /// If the document describes no such puzzle.
    fn from_yaml(document: &Document) -> Result<Self, InputError> {
        Err(document
            .error(&["kind"], format!("a {} puzzle is not written in YAML", Self::kind().name)))
    }

    /// Reads every puzzle of a text that is not YAML. An error takes the place of one puzzle.
    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        vec![Err(text.error(
            1,
            1,
            format!("a {} puzzle is written in YAML, as `key: value` lines", Self::kind().name),
        ))]
    }

    /// The name that a text format gave this puzzle. The `name` key of YAML is handled for you.
    fn name(&self) -> Option<String> {
        None
    }

    /// Hands the puzzle to [`Task::search`], which does whatever the user asked for.
    fn search(&self, task: Task) -> Done;
}

/// The name and the defaults of a kind of puzzle.
#[derive(Clone, Debug)]
#[must_use]
pub struct Kind {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) heuristics: Vec<(&'static str, &'static str)>,
    pub(crate) strategy: Strategy,
}

impl Kind {
    /// A kind with this `name`, for `--kind` and the YAML key `kind`, and a line about it for `list`.
    pub fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, about, extensions: &[], heuristics: Vec::new(), strategy: Strategy::AStar }
    }

    /// Sets the file endings, without the dot, that imply this kind.
    pub fn extensions(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }

    /// Sets the names that `--heuristic` may take, each with a line about it.
    pub fn heuristics(
        self,
        heuristics: impl IntoIterator<Item = (&'static str, &'static str)>,
    ) -> Self {
        Self { heuristics: heuristics.into_iter().collect(), ..self }
    }

    /// Sets the strategy to solve with when none is asked for. It is A* unless this is called.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }
}

/// How a solution is shown. A closure that names a state will do.
pub trait Show<S>: View<S> {
    /// The moves of a path, for the JSON key `path`. By default, its states' labels.
    fn moves(&self, path: &[S]) -> Vec<String> {
        path.iter().map(|state| self.label(state, None)).collect()
    }

    /// The moves on one line.
    fn summary(&self, path: &[S]) -> String {
        self.moves(path).join(" → ")
    }

    /// A drawing of the solution for the terminal, if there is more to see than the moves.
    fn draw(&self, path: &[S]) -> Option<String> {
        let _ = path;
        None
    }
}

impl<S, F: Fn(&S) -> String> Show<S> for F {}

/// A puzzle of any kind. Types are erased here, once for a search and not once for a node.
pub(crate) trait AnyPuzzle: Any + Send + Sync {
    fn name(&self) -> Option<String>;
    fn search(&self, task: Task) -> Done;
}

impl<P: Puzzle> AnyPuzzle for P {
    fn name(&self) -> Option<String> {
        Puzzle::name(self)
    }

    fn search(&self, task: Task) -> Done {
        Puzzle::search(self, task)
    }
}

pub(crate) type Reading = Result<Box<dyn AnyPuzzle>, InputError>;

/// A kind of puzzle, and the ways to read one.
pub(crate) struct Plugin {
    pub(crate) kind: Kind,
    pub(crate) from_yaml: fn(&Document) -> Reading,
    pub(crate) from_text: fn(&Text) -> Vec<Reading>,
}

impl Plugin {
    pub(crate) fn of<P: Puzzle>() -> Self {
        fn erase<P: Puzzle>(read: Result<P, InputError>) -> Reading {
            Ok(Box::new(read?))
        }
        Self {
            kind: P::kind(),
            from_yaml: |document| erase(P::from_yaml(document)),
            from_text: |text| P::from_text(text).into_iter().map(erase).collect(),
        }
    }
}
