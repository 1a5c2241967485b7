//! Limits, bad costs, and spaces that are very deep or very wide.

mod auditing;
mod cancelling;
mod closures;
mod costs;
mod graph;

use std::time::Duration;

use search::{
    Cancel, Error, Limits, MemoryPool, Node, Outcome, Problem, Search, Stop, Strategy, Verdict,
    audit, from_fn,
};
use testing::quick_or_thorough;

fn forward_strategies() -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().copied().filter(|strategy| !strategy.is_bidirectional())
}

fn endless() -> impl Problem<State = u64, Cost = u32> {
    let children =
        |&n: &u64| [1, 2].map(|side| (n.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(side), 1));
    from_fn(children, |_| false)
}

fn stop_of<P: Problem>(search: &mut Search<P>) -> Option<Stop> {
    match search.run().unwrap().outcome {
        Outcome::Stopped { why, .. } => Some(why),
        _ => None,
    }
}

#[test]
fn bad_costs_are_errors() {
    for strategy in forward_strategies() {
        let run = |cost: f64| {
            let line = from_fn(move |&n: &u32| [(n + 1, cost)], |&n| n == 3);
            Search::over(line, 0).strategy(strategy).run().err()
        };
        assert_eq!(run(-1.0), Some(Error::NegativeCost), "{strategy}");
        assert_eq!(run(f64::NAN), Some(Error::NanCost), "{strategy}");
        assert_eq!(run(f64::MAX), Some(Error::CostOverflow), "{strategy}");
        assert_eq!(run(-0.0), None, "{strategy}");

        let mut search =
            Search::over(from_fn(|&n: &u32| [(n + 1, 100u8)], |&n| n == 3), 0).strategy(strategy);
        assert_eq!(search.run().err(), Some(Error::CostOverflow), "{strategy}");
        assert_eq!(search.run().err(), Some(Error::CostOverflow), "the error stays");
    }
}

#[test]
fn bad_heuristic_values_are_errors() {
    for strategy in forward_strategies().filter(|strategy| strategy.is_informed()) {
        for (h, error) in [(-0.5, Error::NegativeCost), (f64::NAN, Error::NanCost)] {
            let line = from_fn(|&n: &u32| [(n + 1, 1.0)], |&n| n == 3)
                .with_heuristic(move |&n| if n == 2 { h } else { 0.0 });
            assert_eq!(
                Search::over(line, 0).strategy(strategy).run().err(),
                Some(error),
                "{strategy}"
            );
        }
    }
}

#[test]
fn strategies_that_cannot_run_say_why() {
    let error = |strategy| Search::over(endless(), 0).strategy(strategy).run().err();
    assert_eq!(error(Strategy::Bidirectional), Some(Error::CannotStepBackward));
    assert_eq!(error(Strategy::Beam { width: 0 }), Some(Error::BadWidth));
    assert_eq!(error(Strategy::WeightedAStar { weight: 0.5 }), Some(Error::BadWeight));
    assert_eq!(error(Strategy::WeightedAStar { weight: f64::NAN }), Some(Error::BadWeight));
}

#[test]
fn time_limits_and_cancellation_stop_every_strategy() {
    for strategy in forward_strategies() {
        let limited = |limits| Search::over(endless(), 0).strategy(strategy).limits(limits);
        let brief = Limits::new().time(Duration::from_millis(2));
        assert_eq!(stop_of(&mut limited(brief)), Some(Stop::TimeLimit), "{strategy}");

        let cancel = Cancel::new();
        let mut search = limited(Limits::new().cancel(&cancel));
        assert_eq!(search.step(), Ok(None));
        cancel.cancel();
        assert_eq!(stop_of(&mut search), Some(Stop::Cancelled), "{strategy}");
    }
}

#[test]
fn a_search_stopped_for_memory_resumes_with_more() {
    for strategy in [Strategy::Dfs, Strategy::Bfs, Strategy::AStar, Strategy::IdaStar] {
        let line =
            || from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == 50_000).with_heuristic(|&n| 50_000 - n);
        let mut search =
            Search::over(line(), 0).strategy(strategy).limits(Limits::new().memory(100_000));
        assert_eq!(stop_of(&mut search), Some(Stop::MemoryLimit), "{strategy}");
        assert!((50_000..=100_000).contains(&search.stats().memory), "{:?}", search.stats());
        search.set_limits(Limits::new());
        let report = search.run().unwrap();
        assert_eq!((report.solution().unwrap().cost(), report.stats.expanded), (50_000, 50_000));
    }
}

#[test]
fn searches_share_a_memory_pool_and_give_it_back() {
    let limits = Limits::new().memory_pool(&MemoryPool::new(1 << 20));
    let fill = || {
        let mut search = Search::over(endless(), 0).strategy(Strategy::Bfs).limits(limits.clone());
        assert_eq!(stop_of(&mut search), Some(Stop::MemoryLimit));
        search
    };
    let first = fill();
    let alone = first.stats();
    assert!(fill().stats().memory + alone.memory <= 1 << 20);
    drop(first);
    assert_eq!(fill().stats(), alone);
}

#[test]
fn a_stopped_search_offers_its_most_promising_path() {
    for strategy in [Strategy::AStar, Strategy::IdaStar] {
        let walled = from_fn(|&n: &i32| [((n + 1).min(7), 1), (n - 1, 1)], |&n| n == 10)
            .with_heuristic(|&n| 10 - n);
        let report =
            Search::over(walled, 0).strategy(strategy).limits(Limits::new().nodes(500)).run();
        let Outcome::Stopped { best: Some(best), .. } = report.unwrap().outcome else { panic!() };
        assert_eq!(best.states(), [0, 1, 2, 3, 4, 5, 6, 7], "{strategy}");
    }
}

#[test]
fn iterators_and_counts_admit_to_being_cut_short() {
    let evens = || {
        Search::over(from_fn(|&n: &u32| [(n + 1, 1)], |&n| n % 2 == 0), 0)
            .limits(Limits::new().nodes(3))
    };
    let goals: Vec<_> = evens().goals().collect();
    assert_eq!(goals, [Ok((0, 0)), Ok((2, 2)), Err(Error::Stopped(Stop::NodeLimit))]);
    let count = evens().count(None).unwrap();
    assert_eq!((count.found, count.complete, count.stopped), (2, false, Some(Stop::NodeLimit)));
    let count = evens().count(Some(1)).unwrap();
    assert_eq!((count.found, count.complete, count.stopped), (1, false, None));

    let found = audit(endless(), 0, Limits::new().nodes(100)).unwrap();
    assert_eq!((found.admissible, found.stopped), (Verdict::Unproved, Some(Stop::NodeLimit)));
}

#[test]
fn a_very_long_path_does_not_overflow_the_stack() {
    const DEPTH: u32 = quick_or_thorough(50_000, 1_000_000);
    // Plain iterative deepening is left out only because it needs a million rounds.
    for strategy in forward_strategies().filter(|&strategy| strategy != Strategy::Iddfs) {
        let line = from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == DEPTH).with_heuristic(|&n| DEPTH - n);
        let report = Search::over(line, 0).strategy(strategy).run().unwrap();
        assert!(report.solution().unwrap().states().iter().copied().eq(0..=DEPTH), "{strategy}");
    }
}

#[test]
fn deepening_gives_up_on_an_unreachable_goal_in_an_open_grid() {
    for (strategy, side) in
        [(Strategy::Iddfs, 20), (Strategy::IdaStar, 20), (Strategy::IdaStar, 70)]
    {
        let inside = move |&(x, y): &(i32, i32)| (0..side).contains(&x) && (0..side).contains(&y);
        let moves = |&(x, y): &(i32, i32)| {
            [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
                .into_iter()
                .filter(inside)
                .map(|to| (to, 1))
        };
        let grid = from_fn(moves, |_| false).with_heuristic(|&(x, y)| 2 * side - x - y);
        let limits = Limits::new().nodes(30_000_000);
        let report = Search::over(grid, (0, 0)).strategy(strategy).limits(limits).run().unwrap();
        assert_eq!(report.outcome, Outcome::Exhausted, "{strategy} on {side}×{side}");
    }
}

#[test]
fn rounding_neither_reopens_states_nor_fails_an_audit() {
    let octile = |&(x, y): &(i32, i32)| {
        let (long, short) = ((60 - x).max(45 - y), (60 - x).min(45 - y));
        f64::from(long) + f64::from(short) * (2f64.sqrt() - 1.0)
    };
    let moves = |&(x, y): &(i32, i32)| {
        let steps = [((x + 1, y), 1.0), ((x, y + 1), 1.0), ((x + 1, y + 1), 2f64.sqrt())];
        steps.into_iter().filter(|&((x, y), _)| x <= 60 && y <= 45)
    };
    let grid = from_fn(moves, |&at| at == (60, 45)).with_heuristic(octile);
    let found = audit(&grid, (0, 0), Limits::new()).unwrap();
    assert_eq!((found.admissible, found.consistent), (Verdict::Holds, Verdict::Holds));

    let mut search = Search::over(&grid, (0, 0));
    assert!(search.count(None).unwrap().complete);
    assert_eq!(search.stats().expanded, 61 * 46);
}

/// The bit strings of length 10, with a heuristic that is far too high.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bits(Vec<bool>);

impl Node for Bits {
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        if self.0.len() < 10 {
            for &bit in &[false, true] {
                emit(Bits([&self.0[..], &[bit]].concat()));
            }
        }
    }

    fn is_goal(&self) -> bool {
        self.0.iter().filter(|&&bit| bit).count() == 3 && self.0.len() == 10
    }

    fn heuristic(&self) -> u32 {
        if self.0.last() == Some(&true) { 3 * self.0.len() as u32 } else { 0 }
    }

    fn is_tree() -> bool {
        true
    }
}

#[test]
fn trees_are_counted_without_a_visited_set() {
    for strategy in forward_strategies()
        .filter(|each| !matches!(each, Strategy::Beam { .. }) && !each.is_anytime())
    {
        let count = Search::new(Bits(Vec::new())).strategy(strategy).count(None).unwrap();
        assert_eq!((count.found, count.complete), (120, true), "{strategy}");
    }
    let stats = |mut search: Search<_>| search.count(None).map(|_| search.stats()).unwrap();
    let dfs = || Search::new(Bits(Vec::new())).strategy(Strategy::Dfs);
    let (without, with) = (stats(dfs()), stats(dfs().visited(true)));
    assert_eq!((without.expanded, without.stored), (2047, 21));
    assert_eq!((with.expanded, with.stored), (2047, 2047));
}

#[test]
fn a_count_without_a_numbering_is_an_error() {
    struct Unnumbered;
    impl Problem for Unnumbered {
        type State = u8;
        type Cost = u8;
        fn expand(&self, _: &u8, _: &mut impl FnMut(u8, u8)) {}
        fn is_goal(&self, _: &u8) -> bool {
            false
        }
        fn state_count(&self) -> Option<usize> {
            Some(256)
        }
    }
    for strategy in [Strategy::Bfs, Strategy::AStar] {
        let result = Search::over(Unnumbered, 0).strategy(strategy).run();
        assert_eq!(result.err(), Some(Error::NumberOutOfRange));
    }
}

#[test]
fn the_goals_that_deepening_remembers_count_against_memory() {
    let tree = from_fn(|&n: &u64| [(2 * n, 1), (2 * n + 1, 1)], |_| true);
    let limits = Limits::new().memory(1 << 20).nodes(2_000_000);
    let count = Search::over(tree, 1).strategy(Strategy::Iddfs).limits(limits).count(None).unwrap();
    assert_eq!(count.stopped, Some(Stop::MemoryLimit));
    assert!(count.found * 8 < 1 << 20);
}

#[test]
fn an_audit_that_fills_its_memory_still_finds_an_overestimate() {
    let line = from_fn(|&n: &u64| [(n + 1, 1)], |&n| n == 5);
    let too_high = line.with_heuristic(|&n| if n == 3 { 9 } else { 0 });
    let found = audit(too_high, 0, Limits::new().memory(1 << 20)).unwrap();
    assert_eq!(found.stopped, Some(Stop::MemoryLimit));
    let Verdict::Fails(fault) = found.admissible else { panic!("{found:?}") };
    assert_eq!((fault.state, fault.cost), (3, 2));
}
