//! Killer strings: `3x3:`, `d` for diagonals, `:k:`, and for each cell its cage's sum × 256 + id.

use super::source::{ReadError, Token};
use crate::{Cage, Cell, Diagonals, Error, Grid, Rules, Sudoku};

/// The puzzle that `word` describes, if it begins like a killer string.
pub(super) fn read(word: &Token) -> Option<Result<Sudoku, ReadError>> {
    let (flags, codes) = word.text().strip_prefix("3x3:")?.split_once(":k:")?;
    Some(match flags {
        "" | "d" => puzzle(word, codes, flags == "d"),
        _ => Err(word
            .part(flags)
            .error("the only rule that a killer string may name here is d, for diagonals")),
    })
}

fn puzzle(word: &Token, codes: &str, diagonals: bool) -> Result<Sudoku, ReadError> {
    let codes: Vec<_> = codes.split_terminator(':').take(82).map(|code| word.part(code)).collect();
    if codes.len() != 81 {
        return Err(codes.get(81).unwrap_or(&word.end()).error("a killer string has 81 numbers"));
    }
    let mut cages: Vec<(u32, Vec<Cell>)> = Vec::new();
    for (index, token) in codes.iter().enumerate() {
        let code: u32 = token
            .text()
            .parse()
            .map_err(|_| token.error(format!("{} is not a cage's number", token.quoted())))?;
        let cell = Cell::from_index(index, 9);
        match cages.iter_mut().find(|(known, _)| *known == code) {
            Some((_, cells)) => cells.push(cell),
            None => cages.push((code, vec![cell])),
        }
    }
    build(cages, diagonals).map_err(|error| word.error(error))
}

fn build(cages: Vec<(u32, Vec<Cell>)>, diagonals: bool) -> Result<Sudoku, Error> {
    let mut rules = if diagonals { Rules::classic().with(Diagonals)? } else { Rules::classic() };
    for (code, cells) in cages {
        let sum = code / 256;
        if sum > 0 {
            rules = rules.with(Cage::new(Some(sum), cells))?;
        }
    }
    Sudoku::new(rules, Grid::empty(9)?)
}
