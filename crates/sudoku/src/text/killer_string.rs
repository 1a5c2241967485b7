//! Killer strings: `3x3:`, `d` for diagonals, `:k:`, and for each cell its cage's sum × 256 + id.

use super::source::{ReadError, Token};
use crate::{Cage, Cell, Diagonals, Grid, Rules, Sudoku};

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
    let rules = if diagonals { Rules::classic().with(Diagonals) } else { Ok(Rules::classic()) };
    let add_cage = |rules: Rules, (code, cells): (u32, Vec<Cell>)| {
        rules.with(Cage::new(Some(code / 256), cells))
    };
    rules
        .and_then(|rules| {
            cages.into_iter().filter(|(code, _)| code / 256 > 0).try_fold(rules, add_cage)
        })
        .and_then(|rules| Sudoku::new(rules, Grid::empty(9)?))
        .map_err(|error| word.error(error))
}
