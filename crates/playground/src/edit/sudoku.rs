//! Typing a sudoku's digits.

use plugin::{Input, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku::{Cell, Grid, Rules, Sudoku};

use super::yaml;
use crate::fault::Fault;
use crate::work::Work;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Edit {
    /// Puts a digit, or 0 for a blank, at a column and a row. With `is_given`, every digit becomes a given.
    Type { at: [usize; 2], digit: u8, is_given: bool },
    /// Removes the player's digits or, with `is_given`, all of them. The rules stay.
    Clear { is_given: bool },
    /// An empty grid with the usual rules.
    Empty { size: usize },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outline {
    /// The symbol of each digit, from 1.
    symbols: Vec<String>,
    digits: Vec<u8>,
    /// Whether its givens are being typed, so that it is not yet to be played.
    is_draft: bool,
    picture: Value,
    /// Each way in which the digits break a rule.
    conflicts: Vec<String>,
    /// The column and the row of each cell in a conflict.
    clashing: Vec<[usize; 2]>,
}

/// The sudoku that the player began with, unless the text now differs from it by more than added digits.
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
    let original = original(work)?.unwrap_or_else(|| read.clone());
    let (sudoku, alphabet) = (read.sudoku(), read.style().alphabet());
    let is_empty = sudoku.to_line().is_some() && sudoku.givens().digits() == [0; 81];
    let conflicts = sudoku.conflicts();
    let cells = conflicts.iter().flat_map(|conflict| conflict.cells());
    Ok(Outline {
        symbols: (1..=sudoku.size() as u8).map(|digit| alphabet.symbol(digit)).collect(),
        digits: sudoku.givens().digits().to_vec(),
        is_draft: work.givens.as_ref().map_or(is_empty, String::is_empty),
        picture: serde_json::to_value(trace::embed::picture(&original.picture(sudoku.givens())))?,
        conflicts: read.check().into_iter().map(|conflict| conflict.message).collect(),
        clashing: cells.map(|cell| [cell.column, cell.row]).collect(),
    })
}

pub(super) fn apply(work: &Work, edit: &Edit) -> Result<Work, Fault> {
    let read = work.typed::<kinds::Sudoku>()?;
    let original = original(work)?.unwrap_or_else(|| read.clone());
    let (now, givens) = (read.sudoku(), original.sudoku().givens().digits());
    let (changed, is_given) = match *edit {
        Edit::Type { at: [x, y], digit, is_given } => {
            let (mut digits, cell) = (now.givens().digits().to_vec(), y * now.size() + x);
            match givens.get(cell) {
                Some(1..) if !is_given => {
                    return Err(Fault::new(
                        "that digit is a given; choose Set givens to change it",
                    ));
                }
                Some(_) => digits[cell] = digit,
                None => {}
            }
            (with_digits(now, &digits), is_given)
        }
        Edit::Clear { is_given: true } => (with_digits(now, &vec![0; givens.len()]), true),
        Edit::Clear { is_given: false } => (Ok(original.sudoku().clone()), false),
        Edit::Empty { size } => {
            (Rules::new(size).and_then(|rules| Sudoku::new(rules, Grid::empty(size)?)), true)
        }
    };
    let keys = kinds::Sudoku::from(changed.map_err(Fault::new)?).to_yaml();
    let keys = keys.ok_or_else(|| Fault::new("this sudoku's rules cannot be written"))?;
    let edited = match edit {
        Edit::Empty { .. } => work.with_document(keys),
        _ => yaml::document(work, &keys)?,
    };
    Ok(Work { givens: if is_given { Some(String::new()) } else { original.to_yaml() }, ..edited })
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
