//! Chooses a filtering algorithm for each part of the rules.

use super::combined::combined;
use super::digit_sets::DigitSets;
use super::filter::Filter;
use super::house::House;
use super::implied::{self, Equation};
use super::linear_sum::LinearSum;
use super::pair::Pair;
use super::peers::Peers;
use super::regular::Regular;
use crate::constraint::{Condition, Constraint, Table};
use crate::digits::Digits;

/// A puzzle's rules, with each cell as its number in reading order.
pub(crate) struct Model<'a> {
    pub(crate) size: usize,
    /// The rows, the columns, the whole regions, and then the others.
    pub(crate) houses: Vec<Box<[u16]>>,
    pub(crate) whole_regions: usize,
    /// With their sums.
    pub(crate) cages: Vec<(Vec<u16>, u32)>,
    pub(crate) constraints: Vec<&'a Constraint>,
    pub(crate) peers: &'a Peers,
}

/// Which sums get a filter, besides those that the rules state.
pub(super) enum DerivedSums {
    /// Those that the houses imply.
    Implied,
    /// Also those of [`combined`], which take long to find.
    ImpliedAndCombined,
}

impl Model<'_> {
    /// The cells that a constraint of their own limits to some digits.
    pub(super) fn limited_cells(&self) -> Vec<(u16, Digits)> {
        let limit = |constraint: &&Constraint| match constraint.condition {
            Condition::OneOf(allowed) => Some((constraint.cells[0], allowed)),
            _ => None,
        };
        self.constraints.iter().filter_map(limit).collect()
    }

    /// The filters for everything else, the cheapest first.
    pub(super) fn filters(&self, sums: DerivedSums) -> Vec<Filter> {
        let houses = self.houses.iter().cloned();
        let mut filters = Vec::from_iter(houses.map(|cells| Filter::House(House { cells })));
        let cage = |(cells, sum): &(Vec<u16>, u32)| {
            Equation::new(cells.clone(), Vec::new(), (*sum).into())
        };
        let mut equations = Vec::from_iter(self.cages.iter().map(cage));
        for &constraint in &self.constraints {
            let cells = &constraint.cells;
            match &constraint.condition {
                Condition::OneOf(_) => {}
                Condition::Pairs(table) => self.add_pairs(constraint, table, &mut filters),
                Condition::Sum { weights, total } => match Equation::of(cells, weights, *total) {
                    Some(equation) => equations.push(equation),
                    None => {
                        let terms =
                            Vec::from_iter(cells.iter().copied().zip(weights.iter().copied()));
                        filters.push(Filter::LinearSum(LinearSum::new(&terms, *total, self.peers)));
                    }
                },
                Condition::Automaton(automaton) => {
                    filters.push(Filter::Regular(Regular::new(cells, automaton)));
                }
            }
        }
        let more = match sums {
            DerivedSums::Implied => Vec::new(),
            DerivedSums::ImpliedAndCombined => combined(&equations, self.size, self.peers),
        };
        let mut all = implied::with_implied(equations, self.size, &self.houses, self.whole_regions);
        all.extend(more);
        filters.extend(all.into_iter().map(|equation| self.sum_filter(equation)));
        filters.sort_by_key(Filter::cost);
        filters
    }

    fn add_pairs(&self, constraint: &Constraint, table: &Table, filters: &mut Vec<Filter>) {
        // Cells that only have to differ are peers, and need no filter.
        if table.is_inequality() {
            return;
        }
        if constraint.cells.len() > 2
            && table.forbids_equal()
            && *table == table.transposed()
            && let Some(sets) = DigitSets::of_pairs(&constraint.cells, table, self.size, self.peers)
        {
            return filters.push(Filter::DigitSets(sets));
        }
        filters.extend(
            constraint.pairs().map(|cells| Filter::Pair(Pair { cells, table: table.clone() })),
        );
    }

    fn sum_filter(&self, Equation { added, subtracted, total }: Equation) -> Filter {
        if !added.is_empty()
            && subtracted.is_empty()
            && self.peers.are_all(&added)
            && let Ok(sum) = u32::try_from(total)
            && let Some(sets) = DigitSets::with_sum(&added, sum, self.size, self.peers)
        {
            return Filter::DigitSets(sets);
        }
        let terms =
            added.iter().map(|&cell| (cell, 1)).chain(subtracted.iter().map(|&cell| (cell, -1)));
        Filter::LinearSum(LinearSum::new(&Vec::from_iter(terms), total, self.peers))
    }
}
