//! Where puzzles of the built-in kinds come from: a file, a text, or a sudoku that was read before.

use std::iter;

use plugin::{Entry, Item};
use pyo3::prelude::*;

use crate::options::{Options, REGISTRY};
use crate::sudoku::Sudoku;
use crate::text::Text;

#[derive(FromPyObject)]
pub(crate) enum Source {
    Text(Text),
    Sudoku(Py<Sudoku>),
}

impl Source {
    /// Its puzzles and notes, with batches of up to `largest_batch` puzzles.
    pub(crate) fn items(
        &self,
        options: &Options,
        largest_batch: usize,
    ) -> Result<Box<dyn Iterator<Item = Item> + '_>, plugin::Error> {
        Ok(match self {
            Self::Text(text) => Box::new(REGISTRY.read(text.open(options)?).items(largest_batch)),
            Self::Sudoku(sudoku) => Box::new(iter::once(Item::Entry(sudoku.get().entry()))),
        })
    }

    /// Its puzzles one by one. The reader's notes are added to `notes`.
    pub(crate) fn entries<'a>(
        &'a self,
        options: &Options,
        notes: &'a mut Vec<String>,
    ) -> Result<impl Iterator<Item = Entry> + use<'a>, plugin::Error> {
        Ok(self.items(options, 1)?.filter_map(|item| match item {
            Item::Entry(entry) => Some(entry),
            Item::Note(note) => {
                notes.push(note);
                None
            }
            _ => None,
        }))
    }
}
