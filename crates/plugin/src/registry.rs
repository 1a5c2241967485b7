//! The kinds of puzzle that a program knows.

use std::sync::Arc;

use crate::any::AnyPuzzle;
use crate::error::Error;
use crate::generator::{Generator, GeneratorSettings};
use crate::input::Input;
use crate::kind::Kind;
use crate::puzzle::Puzzle;
use crate::read::{Kinds, Parsers, Reader};
use crate::settings::Settings;
use crate::solver::{BatchSolver, NoBatchSolver};

type MakeGenerator = fn(&GeneratorSettings) -> Result<Box<dyn Generator>, Error>;

/// The kinds of puzzle that a program knows. It reads an input that may hold any of them.
#[derive(Clone)]
#[must_use]
pub struct Registry {
    plugins: Vec<Plugin>,
    default: &'static str,
}

#[derive(Clone)]
struct Plugin {
    parsers: Arc<Parsers<AnyPuzzle>>,
    batch_solver: fn(&Settings) -> Option<Box<dyn BatchSolver>>,
    generator: MakeGenerator,
}

impl Registry {
    /// A registry of one kind. That stays the default: the kind of an input that tells no other.
    pub fn new<P: Puzzle>() -> Self {
        Self { plugins: Vec::new(), default: P::kind().name }.with::<P>()
    }

    /// Adds a kind, in place of any with the same name.
    pub fn with<P: Puzzle>(mut self) -> Self {
        let parsers = Arc::new(Parsers::of::<P>());
        self.plugins.retain(|known| known.parsers.kind.name != parsers.kind.name);
        self.plugins.push(Plugin {
            parsers,
            batch_solver: P::batch_solver,
            generator: P::generator,
        });
        self
    }

    /// The kinds, in the order in which they were added.
    pub fn kinds(&self) -> impl Iterator<Item = &Kind> + Clone {
        self.plugins.iter().map(|plugin| &plugin.parsers.kind)
    }

    /// The kind with this name or, without a name, the default kind.
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn kind(&self, name: Option<&str>) -> Result<&Kind, Error> {
        Ok(&self.plugin(name.unwrap_or(self.default))?.parsers.kind)
    }

    /// The puzzles of an input.
    pub fn read<'a>(&self, input: Input<'a>) -> Reader<'a> {
        let all: Vec<_> = self.plugins.iter().map(|plugin| plugin.parsers.clone()).collect();
        let default = all.iter().find(|parsers| parsers.kind.name == self.default);
        let default = default.expect("a kind is only ever replaced").clone();
        Reader::new(input, Kinds::new(all, default), AnyPuzzle::name_and_notes)
    }

    /// A kind's method for many puzzles at once. If it has none, this leaves each to be answered alone.
    #[doc(hidden)]
    pub fn batch_solver(&self, kind: &str, settings: &Settings) -> Box<dyn BatchSolver> {
        let own = self.plugin(kind).ok().and_then(|plugin| (plugin.batch_solver)(settings));
        own.unwrap_or_else(|| Box::new(NoBatchSolver))
    }

    /// A maker of new puzzles of a kind.
    ///
    /// # Errors
    /// If the kind has none, or the options are not its own or ask for the impossible.
    pub fn generator(
        &self,
        kind: &str,
        settings: &GeneratorSettings,
    ) -> Result<Box<dyn Generator>, Error> {
        let (plugin, options) = (self.plugin(kind)?, &settings.options);
        let declared = &plugin.parsers.kind.generator_options;
        let is_declared = |name: &str| declared.iter().any(|option| option.name == name);
        if let Some(name) = options.names().find(|name| !is_declared(name)) {
            return Err(Error::Refused(format!(
                "--{name} does not apply to generating a {kind} puzzle"
            )));
        }
        options.check(declared).map_err(Error::Refused)?;
        (plugin.generator)(settings)
    }

    fn plugin(&self, name: &str) -> Result<&Plugin, Error> {
        self.plugins.iter().find(|plugin| plugin.parsers.kind.name == name).ok_or_else(|| {
            let names: Vec<_> = self.kinds().map(|kind| kind.name).collect();
            Error::Refused(format!("unknown kind `{name}`; {}", display::suggestion(name, &names)))
        })
    }
}
