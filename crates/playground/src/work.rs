//! What the user is working on: a text, and the command's flags for it.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::LazyLock;

use plugin::{Entry, Input, InputError, KindOption, Options, Puzzle, Registry};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

pub(crate) static REGISTRY: LazyLock<Registry> = LazyLock::new(kinds::registry);

/// Values by the names of the command's flags, without the dashes. A switch has any value.
pub(crate) type Flags = BTreeMap<String, String>;

/// Links store these fields, so they must keep their names and meanings.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Work {
    /// The text's file name, whose ending may tell the kind.
    pub(crate) file: String,
    pub(crate) text: String,
    pub(crate) flags: Flags,
    /// The files that the text may refer to, as a scenario does to its map.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) beside: BTreeMap<String, String>,
    /// The text of the sudoku that a player began with. It is empty while the givens are being typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) givens: Option<String>,
}

impl Work {
    pub(crate) fn flag(&self, name: &str) -> Option<&str> {
        self.flags.get(name).map(String::as_str)
    }

    /// The flags that kinds of puzzle declare. If several declare one, its value must suit at least one.
    pub(crate) fn options(&self) -> Result<Options, Fault> {
        let mut options = Options::new();
        for (name, value) in &self.flags {
            let declared = REGISTRY.kinds().flat_map(|kind| &kind.options);
            let declared = Vec::from_iter(declared.filter(|each| each.name == name));
            if declared.is_empty() {
                continue;
            }
            KindOption::check_any(&declared, value)
                .map_err(|reason| Fault::bad_flag(name, value, &reason))?;
            options = options.with(name, value);
        }
        Ok(options)
    }

    pub(crate) fn input(&self) -> Result<Input<'_>, Fault> {
        let mut input = Input::new(&self.file, self.text.as_bytes()).options(self.options()?);
        if let Some(kind) = self.flag("kind") {
            input = input.kind(REGISTRY.kind(Some(kind))?.name);
        }
        if let Some(column) = self.flag("column") {
            input = input.column(column);
        }
        let files = self.beside.clone();
        Ok(input.beside(move |name| match files.get(name) {
            Some(text) => Ok(Input::new(name, Cursor::new(text.clone()))),
            None => {
                Err(InputError::new(format!("{name} is missing")).help("open both files at once"))
            }
        }))
    }

    /// The position of the chosen puzzle in the text, from 1.
    pub(crate) fn index(&self) -> Result<u64, Fault> {
        let Some(text) = self.flag("puzzle") else { return Ok(1) };
        match text.parse() {
            Ok(index @ 1..) => Ok(index),
            _ => Err(Fault::bad_flag("puzzle", text, "expected a whole number, 1 or more")),
        }
    }

    /// The chosen puzzle, of whatever kind.
    pub(crate) fn entry(&self) -> Result<Entry, Fault> {
        self.chosen(REGISTRY.read(self.input()?))
    }

    /// The chosen puzzle, which is known to be a `P`.
    pub(crate) fn typed<P: Puzzle>(&self) -> Result<P, Fault> {
        let entry = self.chosen(plugin::read::<P>(self.input()?))?;
        entry.puzzle.map_err(|error| Fault::from(&error))
    }

    fn chosen<P>(&self, mut entries: impl Iterator<Item = Entry<P>>) -> Result<Entry<P>, Fault> {
        let index = self.index()?;
        let entry = entries.find(|entry| {
            entry.index == index || entry.puzzle.as_ref().is_err_and(InputError::ends_input)
        });
        entry.ok_or_else(|| Fault::no_puzzle(index))
    }

    /// The work with this YAML as its text. It keeps the flags for searching, and drops those for reading.
    pub(crate) fn with_document(&self, text: String) -> Self {
        let mut flags = self.flags.clone();
        let declared = REGISTRY.kinds().flat_map(|kind| &kind.options).map(|option| option.name);
        for name in declared.chain(["kind", "column", "puzzle"]) {
            flags.remove(name);
        }
        let stem = self.file.rsplit_once('.').map_or(&*self.file, |(stem, _)| stem);
        Self { file: format!("{stem}.yaml"), text, flags, beside: BTreeMap::new(), givens: None }
    }
}
