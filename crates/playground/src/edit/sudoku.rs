//! Typing a sudoku's digits.

use plugin::{Input, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku::{Cell, Grid, Sudoku};

use super::yaml;
use crate::fault::Fault;
use crate::work::Work;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum Edit {
    /// Puts a digit, or 0 for a blank, at a column and a row.
    Type { at: [usize; 2], digit: u8 },
    /// Empties the grid, and keeps the rules.
    Clear,
}

#[derive(Serialize)]
pub(crate) struct Outline {
    /// The symbol of each digit, from 1.
    symbols: Vec<String>,
    digits: Vec<u8>,
    picture: Value,
    /// Each way in which the digits break a rule, and the columns and rows of all their cells.
    conflicts: Vec<String>,
    clashing: Vec<[usize; 2]>,
}

/// The sudoku that the player began with, if the work still adds digits to that and changes nothing else.
pub(crate) fn original(work: &Work) -> Result<Option<kinds::Sudoku>, Fault> {
    let Some(text) = &work.givens else { return Ok(None) };
    let entry = plugin::read::<kinds::Sudoku>(Input::new("givens.yaml", text.as_bytes())).next();
    let Some(original) = entry.and_then(|entry| entry.puzzle.ok()) else { return Ok(None) };
    let now = work.typed::<kinds::Sudoku>()?;
    let (before, after) = (original.sudoku(), now.sudoku());
    let mut pairs = before.givens().digits().iter().zip(after.givens().digits());
    let is_kept =
        before.rules() == after.rules() && pairs.all(|(old, new)| *old == 0 || old == new);
    Ok(is_kept.then_some(original))
}

pub(super) fn outline(work: &Work) -> Result<Outline, Fault> {
    let read = work.typed::<kinds::Sudoku>()?;
    let (sudoku, alphabet) = (read.sudoku(), read.style().alphabet());
    let picture = original(work)?.as_ref().unwrap_or(&read).picture(sudoku.givens());
    let conflicts = sudoku.conflicts();
    let cells = conflicts.iter().flat_map(|conflict| conflict.cells());
    Ok(Outline {
        symbols: (1..=sudoku.size() as u8).map(|digit| alphabet.symbol(digit)).collect(),
        digits: sudoku.givens().digits().to_vec(),
        picture: serde_json::to_value(trace::embed::picture(&picture))?,
        conflicts: read.check().into_iter().map(|conflict| conflict.message).collect(),
        clashing: cells.map(|cell| [cell.column, cell.row]).collect(),
    })
}

pub(super) fn apply(work: &Work, edit: &Edit) -> Result<Work, Fault> {
    let read = work.typed::<kinds::Sudoku>()?;
    let (size, mut digits) = (read.sudoku().size(), read.sudoku().givens().digits().to_vec());
    match *edit {
        Edit::Type { at: [x, y], digit } if x < size && y < size => digits[y * size + x] = digit,
        Edit::Type { .. } => {}
        Edit::Clear => digits.fill(0),
    }
    let typed = with_digits(read.sudoku(), &digits).map_err(Fault::new)?;
    let no_keys = || Fault::new("this sudoku's rules cannot be written");
    let mut edited =
        yaml::document(work, &kinds::Sudoku::from(typed).to_yaml().ok_or_else(no_keys)?)?;
    // Digits in a puzzle as it was opened are a player's. Once a given has changed, all are givens again.
    edited.givens = work.givens.clone().or_else(|| read.to_yaml());
    let has_givens =
        |puzzle: kinds::Sudoku| puzzle.sudoku().givens().digits().iter().any(|&digit| digit > 0);
    if !original(&edited)?.is_some_and(has_givens) {
        edited.givens = Some(String::new());
    }
    Ok(edited)
}

/// The same rules and pencil marks, with other givens.
fn with_digits(sudoku: &Sudoku, digits: &[u8]) -> Result<Sudoku, sudoku::Error> {
    let size = sudoku.size();
    let mut typed = Sudoku::new(sudoku.rules().clone(), Grid::new(digits)?)?;
    for cell in (0..size * size).map(|index| Cell::new(index / size, index % size)) {
        let allowed = Vec::from_iter((1..=size as u8).filter(|&digit| sudoku.allows(cell, digit)));
        let is_blank = sudoku.givens().get(cell).is_none() && typed.givens().get(cell).is_none();
        if is_blank && allowed.len() < size {
            typed = typed.with_candidates(cell, &allowed)?;
        }
    }
    Ok(typed)
}
