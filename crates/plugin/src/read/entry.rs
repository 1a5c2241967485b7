//! A puzzle in its place among the others.

use display::escape;

use crate::any::AnyPuzzle;
use crate::dataset::Fields;
use crate::error::Error;
use crate::input::InputError;
use crate::request::{Request, Response};
use crate::settings::Settings;

/// A puzzle that was read, or the error in its place.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry<P = AnyPuzzle> {
    /// Its place among the puzzles, from 1.
    pub index: u64,
    /// The name of its kind.
    pub kind: &'static str,
    /// Its name, if the input gave it one.
    pub name: Option<String>,
    /// What the reader chose where it had a choice, unless an earlier puzzle of the input said so.
    pub notes: Vec<String>,
    /// The record that it came in, if it is from a data set whose fields are
    /// [kept](crate::Input::keep_fields).
    pub fields: Option<Fields>,
    /// The puzzle.
    pub puzzle: Result<P, InputError>,
}

impl<P> Entry<P> {
    /// An entry without a name, notes or fields.
    pub fn new(index: u64, kind: &'static str, puzzle: Result<P, InputError>) -> Self {
        Self { index, kind, name: None, notes: Vec::new(), fields: None, puzzle }
    }

    /// The entry for an input that could not even be opened.
    #[doc(hidden)]
    pub fn unreadable(index: u64, kind: &'static str, error: InputError) -> Self {
        Self::new(index, kind, Err(error.ending_input()))
    }

    /// The puzzle, or its error as one that a request can return.
    ///
    /// # Errors
    /// If it could not be read.
    pub fn get(&self) -> Result<&P, Error> {
        self.puzzle.as_ref().map_err(|error| Error::Input(error.clone()))
    }

    /// What to call it in a message or a heading, safe to print.
    pub fn title(&self) -> String {
        title(self.name.as_deref(), self.index)
    }
}

impl Entry {
    /// Solves, counts, checks or rates the puzzle. A check grades the [answer](crate::Input::answers) that
    /// it came with, if there is one.
    ///
    /// # Errors
    /// If it could not be read, or the request does not fit it.
    pub fn respond(&self, request: Request, settings: &Settings) -> Result<Response, Error> {
        let puzzle = self.get()?;
        match (request, self.fields.as_ref().and_then(|fields| fields.row().answer())) {
            (Request::Check, Some(answer)) => puzzle.check_answer(&answer).map(Response::Check),
            _ => puzzle.respond(request, settings),
        }
    }
}

pub(crate) fn title(name: Option<&str>, index: u64) -> String {
    name.map_or_else(|| format!("puzzle {index}"), escape::terminal)
}
