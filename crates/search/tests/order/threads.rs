//! Any number of threads against one, and IDA* with few checks for cycles against IDA* with all.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::ThreadId;
use std::time::Duration;

use search::Strategy::{AnytimeBeam, Bfs, Dfs, IdaStar, Iddfs};
use search::{Cancel, Error, Limits, Outcome, Problem, Report, Search, Stats, Stop, Strategy};
use testing::quick_or_thorough;

use crate::fast_paths::mix;

/// A random graph, or a random tree. Now and then a state lies on a cycle of three.
struct Space {
    seed: u64,
    states: u64,
    /// The depth of the tree, if it is one.
    depth: Option<u8>,
    states_per_goal: u64,
    cycle_cost: u32,
    /// What `expand` does at its `CALLS`th call or, on another thread, soon after.
    surprise: Surprise,
    calls: AtomicU64,
    caller: ThreadId,
}

enum Surprise {
    None,
    Panic,
    Cancel(Cancel),
    NegativeCost,
}

const CALLS: u64 = 150_000;

/// A number, the place on its cycle, and the depth in a tree.
type State = (u64, u8, u8);

fn space(seed: u64, states: u64, depth: Option<u8>, states_per_goal: u64) -> Space {
    let caller = std::thread::current().id();
    Space {
        seed,
        states,
        depth,
        states_per_goal,
        cycle_cost: 1,
        surprise: Surprise::None,
        calls: AtomicU64::new(0),
        caller,
    }
}

impl Problem for Space {
    type State = State;
    type Cost = i32;

    fn expand(&self, &(number, place, depth): &State, emit: &mut impl FnMut(State, i32)) {
        // Some work, so that threads are worth starting.
        std::hint::black_box((0..60).fold(number, mix));
        let (calls, is_helper) =
            (self.calls.fetch_add(1, Relaxed), std::thread::current().id() != self.caller);
        match &self.surprise {
            Surprise::Panic if calls >= CALLS && is_helper => panic!("the puzzle gives up"),
            Surprise::Cancel(cancel) if calls >= CALLS && is_helper => return cancel.cancel(),
            // The caller waits, so that a helper is started and gets a node even on a single core.
            Surprise::Panic | Surprise::Cancel(_) if calls >= CALLS => {
                std::thread::sleep(Duration::from_micros(100));
            }
            Surprise::NegativeCost if mix(3, number).is_multiple_of(CALLS) => emit((0, 0, 0), -1),
            _ => {}
        }
        if self.depth.is_none() && (place > 0 || mix(self.seed, number).is_multiple_of(1000)) {
            emit((number, (place + 1) % 3, 0), self.cycle_cost as i32);
        }
        if place == 0 && self.depth.is_none_or(|last| depth < last) {
            for index in 0..2 + mix(self.seed + 1, number) % 3 {
                let draw = mix(self.seed + 2, number * 4 + index);
                emit(
                    (draw % self.states, 0, depth + u8::from(self.depth.is_some())),
                    1 + (draw >> 40) as i32 % 2,
                );
            }
        }
    }

    fn is_goal(&self, &(number, place, _): &State) -> bool {
        place == 0 && mix(self.seed + 3, number).is_multiple_of(self.states_per_goal)
    }

    fn heuristic(&self, state: &State) -> i32 {
        i32::from(state.1 == 0 && !self.is_goal(state) && state.0.is_multiple_of(2))
    }

    fn is_tree(&self) -> bool {
        self.depth.is_some()
    }
}

const START: State = (1, 0, 0);
const VAST: u64 = 1 << 44;
const NO_GOAL: u64 = u64::MAX;

fn search(space: &Space, strategy: Strategy, threads: usize) -> Search<&Space> {
    Search::over(space, START).strategy(strategy).threads(threads)
}

fn counts(stats: Stats) -> (u64, u64, usize, usize) {
    (stats.expanded, stats.generated, stats.max_frontier, stats.stored)
}

fn facts(report: Result<Report<State, i32>, Error>) -> impl PartialEq + std::fmt::Debug {
    report.map(|report| (report.outcome, report.bound, counts(report.stats)))
}

/// Each strategy that uses threads, with a space that suits it.
fn cases(seed: u64, states_per_goal: u64) -> [(Strategy, Space); 6] {
    let (graph, tree) = (
        |states| space(seed, states, None, states_per_goal),
        || space(seed, VAST, Some(40), states_per_goal),
    );
    [
        (Dfs, tree()),
        (Bfs, tree()),
        (Bfs, graph(2_000_000)),
        (Iddfs, graph(VAST)),
        (IdaStar, graph(VAST)),
        (AnytimeBeam, graph(VAST)),
    ]
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn solutions_and_limits_give_the_reports_of_one_thread() {
    for seed in [10, 20] {
        for (strategy, space) in cases(seed, 100_000) {
            let reports = |threads| {
                // A stop and a solution each leave the search ready to go on.
                let mut search =
                    search(&space, strategy, threads).limits(Limits::new().nodes(250_000));
                [search.run_for(60_001), search.run(), search.run_for(1), search.run()].map(facts)
            };
            assert_eq!(reports(3), reports(1), "{strategy}, seed {seed}");
        }
    }
}

#[test]
fn counts_are_those_of_one_thread() {
    let tree = space(30, VAST, Some(quick_or_thorough(9, 11)), 50);
    let graph = space(30, quick_or_thorough(30_000, 150_000), None, 50);
    for (strategy, space) in [(Dfs, &tree), (Bfs, &tree), (Bfs, &graph)] {
        let count = |threads| {
            let mut search = search(space, strategy, threads);
            [Some(quick_or_thorough(200, 2000)), None]
                .map(|limit| (search.count(limit).unwrap(), counts(search.stats())))
        };
        let alone = count(1);
        assert!(alone[1].0.complete && alone[1].0.found > 100, "{alone:?}");
        assert_eq!([count(2), count(7)], [alone; 2], "{strategy}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_panic_on_another_thread_reaches_the_caller() {
    for (strategy, space) in cases(40, NO_GOAL) {
        let space = Space { surprise: Surprise::Panic, ..space };
        let mut search = search(&space, strategy, 4).limits(Limits::new().nodes(2 * CALLS));
        let panic = catch_unwind(AssertUnwindSafe(|| search.run())).expect_err(strategy.name());
        assert_eq!(panic.downcast_ref(), Some(&"the puzzle gives up"));
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn cancelling_and_every_limit_stop_all_threads() {
    for (strategy, space) in cases(50, NO_GOAL) {
        let why = |space: &Space, limits| match search(space, strategy, 4)
            .limits(limits)
            .run()
            .unwrap()
        {
            Report { outcome: Outcome::Stopped { why, best: Some(_) }, stats, .. } => {
                (why, stats.memory)
            }
            report => panic!("{strategy}: {report:?}"),
        };
        assert_eq!(why(&space, Limits::new().time(Duration::from_millis(30))).0, Stop::TimeLimit);
        if matches!(strategy, Bfs | AnytimeBeam) {
            assert!(matches!(
                why(&space, Limits::new().memory(4 << 20)),
                (Stop::MemoryLimit, ..=0x40_0000)
            ));
        }
        let cancel = Cancel::new();
        let space = Space { surprise: Surprise::Cancel(cancel.clone()), calls: 0.into(), ..space };
        let limits = Limits::new().cancel(&cancel).nodes(2 * CALLS);
        assert_eq!(why(&space, limits).0, Stop::Cancelled, "{strategy}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_faulty_cost_is_met_at_the_same_node() {
    for (strategy, space) in cases(60, NO_GOAL) {
        let space = Space { surprise: Surprise::NegativeCost, ..space };
        let [one, several] = [1, 4].map(|threads| {
            let mut search = search(&space, strategy, threads);
            (search.run().unwrap_err(), search.stats().expanded)
        });
        assert!(
            one.0 == Error::NegativeCost && several.0 == one.0 && several.1.abs_diff(one.1) <= 1,
            "{strategy}"
        );
    }
}

/// An observer turns every check on.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn leaving_out_the_check_for_cycles_changes_no_path() {
    let mut differences = 0;
    for seed in 0..6 {
        let space = Space { cycle_cost: seed as u32 % 2, ..space(100 * seed, VAST, None, 100_000) };
        for strategy in [IdaStar, Iddfs] {
            let mut checked = Search::over(&space, START).strategy(strategy).on_event(|_| {});
            let (expected, found) =
                (checked.run().unwrap(), search(&space, strategy, 1).run().unwrap());
            let path = found.solution().unwrap().states();
            assert!(
                found.outcome == expected.outcome
                    && HashSet::<_>::from_iter(path).len() == path.len()
            );
            differences += usize::from(found.stats.expanded != expected.stats.expanded);
        }
    }
    assert!(differences > 2, "the check was left out in only {differences} searches");
}
