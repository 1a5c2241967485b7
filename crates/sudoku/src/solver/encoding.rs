//! A puzzle as clauses: a variable for each candidate of each cell.

use std::collections::BTreeMap;

use batsat::{Lit, SolverInterface, lbool};
use search::Stop;

use super::sat::Sat;
use crate::constraint::{Automaton, Condition, Constraint, Table};
use crate::digits::{self, Digits};
use crate::{Grid, Group, Part, Rules};

pub(super) struct Encoding {
    size: usize,
    /// For each cell and digit, the literal that puts it there, if it is a candidate.
    literals: Vec<Option<Lit>>,
}

/// A new variable. The solver tries `true` first, because placing a digit propagates far more than
/// ruling one out.
fn new_literal(sat: &mut Sat) -> Lit {
    Lit::new(sat.new_var(lbool::TRUE, true), true)
}

fn add(sat: &mut Sat, clause: impl IntoIterator<Item = Lit>) -> Result<(), Stop> {
    let mut clause: Vec<_> = clause.into_iter().collect();
    sat.cb_mut().charge(clause.len())?;
    sat.add_clause_reuse(&mut clause);
    Ok(())
}

impl Encoding {
    /// Adds the rules to `sat`, over the candidates that propagation has left.
    pub(super) fn new(rules: &Rules, cells: &[Digits], sat: &mut Sat) -> Result<Self, Stop> {
        let size = rules.size();
        let mut literals = vec![None; size * cells.len()];
        for (cell, &candidates) in cells.iter().enumerate() {
            for digit in digits::each(candidates) {
                literals[cell * size + usize::from(digit - 1)] = Some(new_literal(sat));
            }
        }
        let encoding = Self { size, literals };

        for cell in 0..cells.len() {
            let peers = rules.neighbours().peers.of(cell as u16);
            // A cell holds one digit, and no peer holds the same.
            let own: Vec<_> = encoding.of_cell(cell).collect();
            add(sat, own.iter().map(|&(_, literal)| literal))?;
            for (place, &(digit, literal)) in own.iter().enumerate() {
                let later_peers =
                    peers.iter().map(|&peer| usize::from(peer)).filter(|&peer| peer > cell);
                let in_peers = later_peers.filter_map(|peer| encoding.literal(peer, digit));
                for other in own[..place].iter().map(|&(_, other)| other).chain(in_peers) {
                    add(sat, [!literal, !other])?;
                }
            }
        }
        for part in rules.parts() {
            match part {
                Part::Group(group) => encoding.add_group(group, sat)?,
                Part::Clue(clue) => {
                    for constraint in clue.constraints() {
                        encoding.add_constraint(constraint, cells, sat)?;
                    }
                }
            }
        }
        Ok(encoding)
    }

    fn add_group(&self, group: &Group, sat: &mut Sat) -> Result<(), Stop> {
        if group.is_house(self.size) {
            // A house holds every digit somewhere.
            for digit in 1..=self.size as u8 {
                add(sat, self.places(group, digit))?;
            }
        }
        group.sum().map_or(Ok(()), |sum| self.add_cage(group, sum, sat))
    }

    fn add_constraint(
        &self,
        constraint: &Constraint,
        cells: &[Digits],
        sat: &mut Sat,
    ) -> Result<(), Stop> {
        match &constraint.condition {
            // Propagation has left no other candidates.
            Condition::OneOf(_) => Ok(()),
            // The cells are peers.
            Condition::Pairs(table) if table.is_inequality() => Ok(()),
            Condition::Pairs(table) => {
                let transposed = table.transposed();
                constraint.pairs().try_for_each(|[first, second]| {
                    self.add_supports([first, second], table, sat)?;
                    self.add_supports([second, first], &transposed, sat)
                })
            }
            Condition::Sum { weights, total } => {
                self.add_sum(&constraint.cells, weights, *total, cells, sat)
            }
            Condition::Automaton(automaton) => {
                self.add_automaton(&constraint.cells, automaton, sat)
            }
        }
    }

    /// Each digit of the first cell needs one that the table allows in the second.
    fn add_supports(
        &self,
        [first, second]: [u16; 2],
        table: &Table,
        sat: &mut Sat,
    ) -> Result<(), Stop> {
        for (digit, literal) in self.of_cell(first.into()) {
            let supports = digits::each(table.row(digit))
                .filter_map(|other| self.literal(second.into(), other));
            add(sat, supports.chain([!literal]))?;
        }
        Ok(())
    }

    /// A state is what the remaining cells must add up to.
    fn add_sum(
        &self,
        cells: &[u16],
        weights: &[i64],
        total: i64,
        candidates: &[Digits],
        sat: &mut Sat,
    ) -> Result<(), Stop> {
        // For each place, the least and the most that the cells from there on can add.
        let mut reach = vec![(0, 0); cells.len() + 1];
        for (place, &cell) in cells.iter().enumerate().rev() {
            let candidates = candidates[usize::from(cell)];
            let [low, high] = [digits::lowest, digits::highest]
                .map(|end| weights[place] * i64::from(end(candidates)));
            reach[place] = (reach[place + 1].0 + low.min(high), reach[place + 1].1 + low.max(high));
        }
        let within =
            |place: usize, rest| (reach[place].0..=reach[place].1).contains(&rest).then_some(rest);
        let step =
            |place: usize, rest, digit| within(place + 1, rest - weights[place] * i64::from(digit));
        self.add_transitions(cells, within(0, total), step, sat)
    }

    fn add_automaton(
        &self,
        cells: &[u16],
        automaton: &Automaton,
        sat: &mut Sat,
    ) -> Result<(), Stop> {
        let step = |_, node, digit| {
            let mut edges = automaton.edges(node).iter();
            edges.find(|edge| edge.digits & digits::only(digit) != 0).map(|edge| edge.to)
        };
        self.add_transitions(cells, automaton.start(), step, sat)
    }

    /// Reading the cells from the state `start` on, every digit must have a `step`, which is given its place.
    /// A variable stands for each state that can be reached at each place.
    fn add_transitions<S: Copy + Ord>(
        &self,
        cells: &[u16],
        start: Option<S>,
        step: impl Fn(usize, S, u8) -> Option<S>,
        sat: &mut Sat,
    ) -> Result<(), Stop> {
        let mut states = BTreeMap::from_iter(start.map(|start| (start, new_literal(sat))));
        add(sat, states.values().copied())?;
        for (place, &cell) in cells.iter().enumerate() {
            let mut next = BTreeMap::new();
            for (state, is_here) in states {
                for (digit, literal) in self.of_cell(cell.into()) {
                    let then = step(place, state, digit)
                        .map(|to| *next.entry(to).or_insert_with(|| new_literal(sat)));
                    add(sat, [!is_here, !literal].into_iter().chain(then))?;
                }
            }
            states = next;
        }
        Ok(())
    }

    pub(super) fn literal(&self, cell: usize, digit: u8) -> Option<Lit> {
        self.literals[cell * self.size + usize::from(digit - 1)]
    }

    fn of_cell(&self, cell: usize) -> impl Iterator<Item = (u8, Lit)> {
        (1..=self.size as u8).filter_map(move |digit| Some((digit, self.literal(cell, digit)?)))
    }

    fn places(&self, group: &Group, digit: u8) -> impl Iterator<Item = Lit> {
        group.indices(self.size).filter_map(move |cell| self.literal(cell, digit))
    }

    /// A cage's digits all differ, so its sum depends only on which digits it uses. Going down from
    /// the highest, a variable stands for "the lower digits must supply this many, with this sum".
    fn add_cage(&self, cage: &Group, sum: u32, sat: &mut Sat) -> Result<(), Stop> {
        let start = new_literal(sat);
        add(sat, [start])?;
        let mut needs = BTreeMap::from([((cage.cells().len(), sum), start)]);
        for digit in (1..=self.size as u8).rev() {
            let used = new_literal(sat);
            add(sat, self.places(cage, digit).chain([!used]))?;
            for place in self.places(cage, digit) {
                add(sat, [!place, used])?;
            }

            let lower = digits::up_to(usize::from(digit - 1));
            let can_be_met = |&(count, sum): &(usize, u32)| {
                digits::sum_range(lower, count).is_some_and(|range| range.contains(&sum))
            };
            let mut next = BTreeMap::new();
            for ((count, sum), need) in needs {
                let if_used = count.checked_sub(1).zip(sum.checked_sub(digit.into()));
                for (choice, rest) in [(used, if_used), (!used, Some((count, sum)))] {
                    // This need and this choice imply the remaining need, or else are ruled out.
                    match rest {
                        Some(rest) if can_be_met(&rest) => {
                            let then = *next.entry(rest).or_insert_with(|| new_literal(sat));
                            add(sat, [!need, !choice, then])?;
                        }
                        _ => add(sat, [!need, !choice])?,
                    }
                }
            }
            needs = next;
        }
        Ok(())
    }

    /// The grid of the solver's latest model.
    pub(super) fn solution(&self, sat: &Sat) -> Grid {
        let is_true = |&(_, literal): &(u8, Lit)| sat.value_lit(literal) == lbool::TRUE;
        Grid::from_fn(self.size, |cell| {
            self.of_cell(cell).find(is_true).map_or(0, |(digit, _)| digit)
        })
    }

    /// Rules out one solution.
    pub(super) fn forbid(&self, solution: &Grid, sat: &mut Sat) -> Result<(), Stop> {
        let placed = solution
            .digits()
            .iter()
            .enumerate()
            .filter_map(|(cell, &digit)| self.literal(cell, digit));
        add(sat, placed.map(|literal| !literal))
    }
}
