//! Lesson 11: a bound and dominance let a search skip most choices.
//!
//! Each move takes or leaves one item, and its `Profit` is to be as high as possible. Branch and bound
//! keeps the best load so far, and skips a state that cannot beat it even by an optimistic estimate.
//! A state with the same items decided, more room and no less profit *dominates* another, which is
//! then skipped too.
//!
//! Read: crates/search/src/engine/anytime/branch_and_bound.rs
//!
//! Try: make the estimate too low, by halving it. Is the answer still the best?

use std::hash::Hash;

use search::{Problem, Profit, Search, Strategy};

/// The number of items decided, and the room that is left.
type Load = (usize, u32);

struct Knapsack {
    /// Each item's weight and value.
    items: Vec<(u32, u32)>,
    has_bound: bool,
    has_dominance: bool,
}

impl Problem for Knapsack {
    type State = Load;
    type Cost = Profit<u32>;

    fn expand(&self, &(decided, room): &Load, emit: &mut impl FnMut(Load, Profit<u32>)) {
        let Some(&(weight, value)) = self.items.get(decided) else { return };
        if weight <= room {
            emit((decided + 1, room - weight), Profit(value));
        }
        emit((decided + 1, room), Profit(0));
    }

    fn is_goal(&self, &(decided, _): &Load) -> bool {
        decided == self.items.len()
    }

    /// As if all the room could be filled at the best value for its weight that is left.
    fn heuristic(&self, &(decided, room): &Load) -> Profit<u32> {
        if !self.has_bound {
            // An estimate this hopeful never lets the search skip a state.
            return Profit(u32::MAX);
        }
        let filled = self.items[decided..].iter().map(|(weight, value)| room * value / weight);
        Profit(filled.max().unwrap_or(0))
    }

    fn dominance_key(&self, &(decided, _): &Load) -> Option<impl Hash + Eq> {
        self.has_dominance.then_some(decided)
    }

    fn dominates(&self, &(_, room): &Load, &(_, other_room): &Load) -> bool {
        room >= other_room
    }
}

fn main() -> Result<(), search::Error> {
    let mut items: Vec<_> = (1..=24).map(|n| (10 + n * 37 % 41, 10 + n * 53 % 47)).collect();
    // With the best value for its weight first, a good load is found early, and the estimate falls fast.
    items.sort_by_key(|&(weight, value)| 1000 * weight / value);
    for (name, has_bound, has_dominance) in [
        ("plain", false, false),
        ("dominance", false, true),
        ("bound", true, false),
        ("both", true, true),
    ] {
        let knapsack = Knapsack { items: items.clone(), has_bound, has_dominance };
        let report = Search::over(knapsack, (0, 250)).strategy(Strategy::BranchAndBound).run()?;
        let Profit(value) = report.solution().expect("taking nothing is a load").cost();
        println!("{name:9}  value {value}, after {} nodes", report.stats.expanded);
    }
    Ok(())
}
