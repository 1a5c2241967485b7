//! What each [`Variant`] means, as groups or as the conditions of a [`Clue`].

mod adjacent;
mod cells;
mod lines;
mod outside;

use super::clue::Clue;
use super::diagonals;
use super::group::{Group, GroupKind};
use super::rule_set::{Rule, Rules};
use super::variant::Variant;
use crate::Error;

/// Why a rule does not fit the grid, as the end of a sentence about it.
type Fault = &'static str;

impl Rule for Variant {
    fn groups(&self, rules: &Rules) -> Result<Vec<Group>, Error> {
        Ok(match self {
            Self::FallingDiagonal => vec![diagonals::falling(rules.size())],
            Self::RisingDiagonal => vec![diagonals::rising(rules.size())],
            Self::ExtraRegion(cells) => vec![Group::new(GroupKind::ExtraRegion, cells.clone())],
            Self::DisjointGroups => disjoint_groups(rules),
            _ => Vec::new(),
        })
    }

    fn clues(&self, rules: &Rules) -> Result<Vec<Clue>, Error> {
        if let Self::FallingDiagonal
        | Self::RisingDiagonal
        | Self::ExtraRegion(_)
        | Self::DisjointGroups = self
        {
            return Ok(Vec::new());
        }
        let size = rules.size();
        let cells = self.cells();
        if let Some(&cell) = cells.iter().find(|cell| !cell.is_within(size)) {
            return Err(Error::Outside { cell, size });
        }
        let error = |fault| Error::Clue { clue: self.name(), fault };
        if cells.len() > 2 * size * size {
            return Err(error("lists more than twice as many cells as the grid has"));
        }
        let mut clue = Clue::new(self.name(), size);
        define(self, rules, &mut clue).map_err(error)?;
        clue.variant = Some(self.clone());
        Ok(vec![clue])
    }
}

fn disjoint_groups(rules: &Rules) -> Vec<Group> {
    let group = |place: usize| {
        let regions = rules.region_groups().iter();
        Group::new(GroupKind::Disjoint, regions.filter_map(|each| each.cells().get(place).copied()))
    };
    (0..rules.size()).map(group).filter(|group| !group.cells().is_empty()).collect()
}

fn define(variant: &Variant, rules: &Rules, clue: &mut Clue) -> Result<(), Fault> {
    use Variant::*;
    let size = rules.size();
    adjacent::check_order(variant, rules)?;
    let difference = |a: u8, b: u8| u32::from(a.abs_diff(b));
    match variant {
        FallingDiagonal | RisingDiagonal | DisjointGroups | ExtraRegion(_) => {}
        AntiKnight => {
            clue.pairs(adjacent::moves(size, &[(1, -2), (1, 2), (2, -1), (2, 1)]), |a, b| a != b);
        }
        AntiKing => clue.pairs(adjacent::moves(size, &[(1, -1), (1, 1)]), |a, b| a != b),
        NonConsecutive => clue.pairs(adjacent::without_dots(rules), |a, b| difference(a, b) != 1),
        NegativeDifference => adjacent::negative_difference(clue, rules),
        NegativeRatio => adjacent::negative_ratio(clue, rules),
        NegativeXv => clue.pairs(adjacent::without_xv(rules), |a, b| a + b != 5 && a + b != 10),
        Minimum(cells) => clue.pairs(adjacent::outward(cells, size), |own, other| own < other),
        Maximum(cells) => clue.pairs(adjacent::outward(cells, size), |own, other| own > other),
        &Difference(pair, value) => clue.pairs([pair], |a, b| difference(a, b) == value),
        &Ratio(pair, value) => clue.pairs([pair], |a, b| adjacent::ratio(a, b) == Some(value)),
        X(pair) => clue.sum(pair.map(|cell| (cell, 1)), 10),
        V(pair) => clue.sum(pair.map(|cell| (cell, 1)), 5),

        &Odd(cell) => clue.digit(cell, |digit| digit % 2 == 1),
        &Even(cell) => clue.digit(cell, |digit| digit % 2 == 0),
        &RowIndexer(cell) => cells::indexer(clue, cell, &rules.groups()[size + cell.column]),
        &ColumnIndexer(cell) => cells::indexer(clue, cell, &rules.groups()[cell.row]),
        &BoxIndexer(cell) => cells::indexer(clue, cell, cells::full_region(cell, rules)?),
        Quadruple(cells, digits) => cells::quadruple(clue, cells, digits, size)?,
        Clones(cells, copies) => cells::clones(clue, cells, copies)?,
        Arrow { bulb, line } => lines::arrow(clue, bulb, line, size)?,

        &LittleKiller(ray, sum) => {
            clue.sum(outside::diagonal(ray, size)?.into_iter().map(|cell| (cell, 1)), sum.into());
        }
        &Sandwich(ray, sum) => outside::sandwich(clue, &outside::house(ray, size)?, sum),
        &XSum(ray, sum) => outside::x_sum(clue, &outside::house(ray, size)?, sum),
        &Skyscraper(ray, count) => outside::skyscraper(clue, &outside::house(ray, size)?, count),

        Thermometer(line) => {
            clue.pairs(lines::steps(line), |a, b| a < b);
            // This follows from the steps, but lets the solver treat the cells as peers.
            clue.all_pairs(line, |a, b| a != b);
        }
        SlowThermometer(line) => clue.pairs(lines::steps(line), |a, b| a <= b),
        Palindrome(line) => clue.pairs(lines::opposites(line), |a, b| a == b),
        Between(line) => {
            lines::ends(clue, line, 0, |low, high, inner| low < inner && inner < high)?
        }
        Lockout(line) => {
            lines::ends(clue, line, size / 2, |low, high, inner| inner < low || high < inner)?;
        }
        Renban(line) => lines::renban(clue, line),
        Nabner(line) => clue.all_pairs(line, |a, b| difference(a, b) > 1),
        Whispers(line, least) => clue.pairs(lines::steps(line), |a, b| difference(a, b) >= *least),
        RegionSum(line) => lines::equal_sums(clue, lines::stretches(line, rules)),
        Entropic(line) => {
            let third = (size as u8 + 1) / 3;
            lines::ranks(clue, line, |digit| {
                u8::from(digit > third) + u8::from(digit > size as u8 - third)
            });
        }
        Modular(line) => lines::ranks(clue, line, |digit| digit % 3),
        Zipper(line) => lines::zipper(clue, line),
        DoubleArrow(line) => {
            let (ends, inner) = lines::split(line)?;
            lines::equal_sums(clue, vec![ends.to_vec(), inner.to_vec()]);
        }
    }
    Ok(())
}
