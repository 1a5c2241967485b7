//! The rules about one cell or a few.

use super::Fault;
use crate::Cell;
use crate::rules::clue::Clue;
use crate::rules::group::Group;
use crate::rules::rule_set::Rules;

/// If `cell` is at place i of its `house` and holds v, then place v holds i.
pub(super) fn indexer(clue: &mut Clue, cell: Cell, house: &Group) {
    let places = || house.cells().iter().copied().zip(1..);
    let own_place: u8 = places().find(|&(each, _)| each == cell).map_or(0, |(_, place)| place);
    for (target, place) in places().filter(|&(each, _)| each != cell) {
        // The house holds i only once, so the converse is true too: if place v holds i, then `cell`
        // holds v.
        clue.pairs([[cell, target]], |index, digit| (index == place) == (digit == own_place));
    }
}

pub(super) fn full_region(cell: Cell, rules: &Rules) -> Result<&Group, Fault> {
    let region = rules.region_groups().get(usize::from(rules.regions()[cell.index(rules.size())]));
    region.filter(|region| region.is_house(rules.size())).ok_or("is not in a whole region")
}

pub(super) fn quadruple(
    clue: &mut Clue,
    cells: &[Cell; 4],
    digits: &[u8],
    size: usize,
) -> Result<(), Fault> {
    if digits.len() > 4 {
        return Err("lists more than four digits");
    }
    if digits.iter().any(|&digit| !(1..=size).contains(&digit.into())) {
        return Err("lists a digit that the grid does not have");
    }
    // The state is the list, with 0 for each digit that has been found.
    let mut wanted = [0; 4];
    wanted[..digits.len()].copy_from_slice(digits);
    let step = |mut wanted: [u8; 4], digit| {
        if let Some(found) = wanted.iter_mut().find(|each| **each == digit) {
            *found = 0;
        }
        Some(wanted)
    };
    clue.automaton(cells, wanted, step, |wanted| wanted == [0; 4]);
    Ok(())
}

pub(super) fn clones(clue: &mut Clue, cells: &[Cell], copies: &[Cell]) -> Result<(), Fault> {
    if cells.len() != copies.len() {
        return Err("has two parts that differ in size");
    }
    clue.pairs(cells.iter().zip(copies).map(|(&cell, &copy)| [cell, copy]), |a, b| a == b);
    Ok(())
}
