//! The anytime strategies, dominance and profits, against trying every choice.

use std::hash::Hash;

use proptest::prelude::{prop, proptest};
use search::{
    Cost, Error, Extended, Limits, Outcome, Path, Problem, Profit, Search, Stop, Strategy, from_fn,
};

use crate::world::worlds;

const ANYTIME: [Strategy; 2] = [Strategy::BranchAndBound, Strategy::AnytimeBeam];

/// Items with a weight and a value. The state is the number of items decided, and the room left.
struct Knapsack<C> {
    items: Vec<(u32, u32)>,
    /// The cost of taking an item of this value, or of leaving it.
    price: fn(u32, bool) -> C,
    has_dominance: bool,
    is_acyclic: bool,
}

impl<C: Cost> Problem for Knapsack<C> {
    type State = (usize, u32);
    type Cost = C;

    fn expand(&self, &(next, room): &(usize, u32), emit: &mut impl FnMut((usize, u32), C)) {
        let Some(&(weight, value)) = self.items.get(next) else { return };
        emit((next + 1, room), (self.price)(value, false));
        if weight <= room {
            emit((next + 1, room - weight), (self.price)(value, true));
        }
    }

    fn is_goal(&self, state: &(usize, u32)) -> bool {
        state.0 == self.items.len()
    }

    fn is_acyclic(&self) -> bool {
        self.is_acyclic
    }

    fn dominance_key(&self, state: &(usize, u32)) -> Option<impl Hash + Eq> {
        self.has_dominance.then_some(state.0)
    }

    fn dominates(&self, state: &(usize, u32), other: &(usize, u32)) -> bool {
        state.1 >= other.1
    }
}

/// The best value for each amount of room, by the textbook's table.
fn best_value(items: &[(u32, u32)], room: u32) -> u32 {
    let mut best = vec![0; room as usize + 1];
    for &(weight, value) in items {
        for room in (weight as usize..best.len()).rev() {
            best[room] = best[room].max(best[room - weight as usize] + value);
        }
    }
    best[room as usize]
}

fn profit(value: u32, is_taken: bool) -> Profit<u32> {
    Profit(if is_taken { value } else { 0 })
}

fn loss(value: u32, is_taken: bool) -> u32 {
    if is_taken { 0 } else { value }
}

proptest! {
    #![proptest_config(testing::seeded(400))]

    #[test]
    fn solutions_improve_and_each_bound_is_true(world in worlds(100)) {
        let cheapest = world.to_goal(0, |cost| cost);
        for strategy in ANYTIME {
            let search = || Search::over(&world, 0).strategy(strategy);
            let found: Vec<_> = search().improvements().map(Result::unwrap).collect();
            assert!(found.is_sorted_by(|a, b| a.path.cost() > b.path.cost()));
            assert_eq!(found.last().map(|best| best.path.cost()), cheapest);
            for each in &found {
                world.assert_walkable(&each.path);
                assert!(Some(each.bound) <= cheapest);
            }
            let mut stopped = search();
            loop {
                let report = stopped.run_for(1).unwrap();
                assert!(report.solution().is_none_or(|path| world.goals.contains(path.end())));
                let Outcome::Stopped { .. } = report.outcome else { break assert_eq!(report.bound, cheapest) };
                assert!(report.bound.is_some() && (cheapest.is_none() || report.bound <= cheapest));
            }
        }
    }

    #[test]
    fn dominance_and_profits_give_the_best_knapsack(
        items in prop::collection::vec((0..20u32, 0..30u32), 0..12),
        room in 0..60u32,
        has_dominance: bool,
        is_acyclic: bool,
    ) {
        let (best, total) = (best_value(&items, room), items.iter().map(|item| item.1).sum::<u32>());
        let gaining = Knapsack { items: items.clone(), price: profit, has_dominance, is_acyclic };
        let losing = Knapsack { items: items.clone(), price: loss, has_dominance, is_acyclic };
        let rest = |state: &(usize, u32)| Some(Profit(items[state.0..].iter().map(|item| item.1).sum()));
        for strategy in ANYTIME {
            let report = Search::over(&gaining, (0, room)).strategy(strategy).run().unwrap();
            assert_eq!((report.solution().map(Path::cost), report.bound), (Some(Profit(best)), Some(Profit(best))));
            // Here every state is a goal, so the search must go on beyond one.
            let children = |state: &(usize, u32)| {
                let mut children = Vec::new();
                gaining.expand(state, &mut |child, gain| children.push((child, gain)));
                children
            };
            let informed = Extended::new(from_fn(children, |_| true)).estimate(rest).dominance(|state| state.0, |a, b| a.1 >= b.1);
            let found: Vec<_> = Search::over(informed, (0, room)).strategy(strategy).improvements().map(Result::unwrap).collect();
            assert_eq!(found.last().unwrap().path.cost(), Profit(best));
            assert!(found.iter().all(|each| each.bound >= Profit(best)));
        }
        for strategy in [Strategy::AStar, Strategy::UniformCost].into_iter().chain(ANYTIME) {
            let report = Search::over(&losing, (0, room)).strategy(strategy).run().unwrap();
            assert_eq!(report.solution().map(Path::cost), Some(total - best), "{strategy}");
        }
        let goals = |strategy| Search::over(&losing, (0, room)).strategy(strategy).count(None).unwrap().found;
        assert_eq!(goals(Strategy::AStar), goals(Strategy::Dfs));
    }
}

/// Values close to the weights make many states that no other dominates.
fn hard_items(count: u32) -> Vec<(u32, u32)> {
    (0..count).map(|item| 20 + item * item * 7 % 53).map(|weight| (weight, weight + 5)).collect()
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn dominance_saves_work_in_a_search_that_outgrows_its_tables() {
    let (items, room) = (hard_items(60), 900);
    let least = items.iter().map(|item| item.1).sum::<u32>() - best_value(&items, room);
    for strategy in [Strategy::AStar].into_iter().chain(ANYTIME) {
        let [plain, dominant] = [false, true].map(|has_dominance| {
            let problem =
                Knapsack { items: items.clone(), price: loss, has_dominance, is_acyclic: true };
            let report = Search::over(problem, (0, room)).strategy(strategy).run().unwrap();
            let path = report.solution().unwrap();
            let taken =
                path.states().windows(2).zip(&items).filter(|(pair, _)| pair[0].1 == pair[1].1);
            assert_eq!(
                (path.cost(), taken.map(|(_, item)| item.1).sum()),
                (least, least),
                "{strategy}"
            );
            report.stats.expanded
        });
        assert!(dominant < plain, "{strategy}: {dominant} and {plain}");
    }
}

#[test]
fn a_limit_leaves_the_best_solution_so_far() {
    let problem =
        Knapsack { items: hard_items(60), price: profit, has_dominance: false, is_acyclic: false };
    for (limits, expected) in [
        (Limits::new().nodes(500), Stop::NodeLimit),
        (Limits::new().memory(50_000), Stop::MemoryLimit),
    ] {
        for strategy in ANYTIME {
            let report = Search::over(&problem, (0, 900))
                .strategy(strategy)
                .limits(limits.clone())
                .run()
                .unwrap();
            assert!(
                matches!(report.outcome, Outcome::Stopped { why, .. } if why == expected),
                "{strategy}"
            );
            assert!(report.stats.memory <= 50_000 || expected == Stop::NodeLimit);
            assert!(problem.is_goal(report.into_solution().unwrap().end()));
        }
    }
}

#[test]
fn anytime_beam_finds_a_solution_in_an_infinite_space() {
    // The cheaper move leads away for ever.
    let problem = from_fn(|&n: &u64| [(n + 2, 1), (n + 1, 5)], |&n| n == 3);
    let report = Search::over(problem, 0).strategy(Strategy::AnytimeBeam).run().unwrap();
    assert_eq!(report.solution().map(Path::cost), Some(6));
}

#[test]
fn what_does_not_apply_is_refused() {
    let problem =
        Knapsack { items: hard_items(3), price: profit, has_dominance: false, is_acyclic: true };
    let search = |strategy| Search::over(&problem, (0, 50)).strategy(strategy);
    assert_eq!(search(Strategy::AStar).run().err(), Some(Error::CannotMaximise));
    assert_eq!(search(Strategy::Dfs).cheapest_paths().err(), Some(Error::CannotMaximise));
    assert_eq!(search(Strategy::Dfs).improvements().next().unwrap().err(), Some(Error::NotAnytime));
    assert_eq!(search(Strategy::AnytimeBeam).count(None).err(), Some(Error::OneSolutionOnly));
}
