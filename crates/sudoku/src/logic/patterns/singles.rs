//! Singles: a cell or a digit with only one choice left.

use crate::digits::{self, Digits};
use crate::logic::bits;
use crate::logic::board::Board;
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::rating::Rating;
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;
use crate::logic::words::list;

/// A hidden single is harder to see in a line than in a box.
const HIDDEN_IN_LINE: Rating = Rating::from_tenths(15);

pub(in crate::logic) fn full_house(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    if board.nearly_full == 0 {
        return None;
    }
    let house = board.geometry.houses().find(|&house| bits::has_exactly(board.empty(house), 1))?;
    let cell = board.geometry.cell_at(house, bits::lowest(board.empty(house)));
    let digit = digits::each(board.candidates(cell)).next()?;
    Some(Deduction::placing(Technique::FullHouse, cell, digit).because(scan, |words| {
        let (name, digit) = (words.house(house), words.digit(digit));
        Evidence::new(format!(
            "Only one cell of {name} is empty, and only {digit} is missing there"
        ))
        .houses([house])
    }))
}

pub(in crate::logic) fn hidden(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    let house = board.geometry.houses().find(|&house| board.hidden_singles(house) != 0)?;
    let digit = digits::lowest(board.hidden_singles(house));
    let cell = board.cells_for(house, digit).next()?;
    let mut single = Deduction::placing(Technique::HiddenSingle, cell, digit);
    if !board.geometry.regions().contains(&house) {
        single.rating = HIDDEN_IN_LINE;
    }
    Some(single.because(scan, |words| {
        let others =
            board.geometry.cells_at(house, board.empty(house)).filter(|&other| other != cell);
        let (blockers, is_all) = blockers(board, others.collect(), digit);
        let (name, symbol) = (words.house(house), words.digit(digit));
        let mut reason = format!("In {name}, the digit {symbol} fits in only one cell");
        if is_all {
            let (plural, verb) = if blockers.len() == 1 { ("", "rules") } else { ("s", "rule") };
            reason += &format!(
                ": the {symbol}{plural} in {} {verb} out the others",
                words.cells(blockers.iter().copied())
            );
        }
        Evidence::new(reason).houses([house]).pattern(blockers, digits::only(digit))
    }))
}

/// A few cells that hold `digit` and between them see as many of `cells` as possible, chosen
/// greedily, and whether they see all.
fn blockers(board: &Board<'_>, mut cells: Vec<usize>, digit: u8) -> (Vec<usize>, bool) {
    let geometry = board.geometry;
    let holders = geometry.all_cells().filter(|&cell| board.grid.digits()[cell] == digit);
    let seen = |holder: usize, cells: &[usize]| {
        cells.iter().filter(|&&cell| geometry.are_peers(holder, cell)).count()
    };
    let mut blockers = Vec::new();
    while let Some(best) = holders.clone().max_by_key(|&holder| seen(holder, &cells))
        && seen(best, &cells) > 0
    {
        cells.retain(|&cell| !geometry.are_peers(best, cell));
        blockers.push(best);
    }
    blockers.sort_unstable();
    (blockers, cells.is_empty())
}

pub(in crate::logic) fn naked(scan: &Scan<'_>) -> Option<Deduction> {
    let (board, geometry) = (scan.board, scan.board.geometry);
    let cell = geometry.all_cells().find(|&cell| bits::has_exactly(board.candidates(cell), 1))?;
    let digit = digits::lowest(board.candidates(cell));
    Some(Deduction::placing(Technique::NakedSingle, cell, digit).because(scan, |words| {
        let holder =
            |other: u8| geometry.peers(cell).find(|&peer| board.grid.digits()[peer] == other);
        let holders: Vec<usize> = (1..=geometry.size as u8).filter_map(holder).collect();
        let houses = geometry.memberships(cell).iter().map(|each| each.house);
        let (name, symbol) = (words.cell(cell), words.digit(digit));
        if holders.len() + 1 < geometry.size {
            return Evidence::new(format!(
                "Every candidate of {name} but {symbol} has been ruled out"
            ));
        }
        let kinds =
            list(houses.clone().map(|house| words.house(house).kind().name().into()), "and");
        Evidence::new(format!("The {kinds} of {name} already hold every digit but {symbol}"))
            .houses(houses)
            .pattern(holders, Digits::MAX)
    }))
}
