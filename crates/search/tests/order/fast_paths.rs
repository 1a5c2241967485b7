//! The fast paths, on seeded spaces large enough to take them, against searches written plainly.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use search::{Event, Limits, Outcome, Problem, Search, Stop, Strategy, from_fn};
use testing::quick_or_thorough;

pub(crate) fn mix(seed: u64, number: u64) -> u64 {
    let mixed = (number ^ seed << 40).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 16
}

/// A random graph. Most states have a few children, some have none, and a few have a hundred.
fn children(seed: u64, states: u64, state: u64) -> Vec<(u64, u32)> {
    let count = match mix(seed, state) {
        _ if state == 0 => 8,
        draw if draw % 500 == 0 => 100,
        draw => draw % 5,
    };
    let draws = (0..count).map(|index| mix(seed + 1, state * 128 + index));
    draws.map(|draw| (draw % states, (draw >> 32) as u32 % 60)).collect()
}

fn noise(state: u64) -> u32 {
    mix(9, state) as u32 % 50
}

/// The states that a search selects, with their g, until it ends.
fn selected<P: Problem<Cost = u32>>(search: Search<P>) -> Vec<(P::State, u32)> {
    let mut order = Vec::new();
    let mut search = search.on_event(|event| {
        if let Event::Select { node, .. } = event {
            order.push((node.state.clone(), node.g));
        }
    });
    assert!(search.count(None).unwrap().complete);
    drop(search);
    order
}

const LARGE: u64 = 250_000;

fn plain_bfs(seed: u64) -> Vec<(u64, u32)> {
    let (mut queue, mut seen) = (vec![(0, 0)], HashSet::from([0]));
    let mut next = 0;
    while let Some(&(state, g)) = queue.get(next) {
        let new = children(seed, LARGE, state).into_iter().filter(|&(child, _)| seen.insert(child));
        queue.extend(new.map(|(child, cost)| (child, g + cost)));
        next += 1;
    }
    assert!(queue.len() > 100_000, "seed {seed} reaches only {} states", queue.len());
    queue
}

#[test]
fn a_large_breadth_first_search_keeps_its_order() {
    for seed in 0..quick_or_thorough(1, 3) {
        let graph = from_fn(|&state| children(seed, LARGE, state), |_| false);
        assert!(selected(Search::over(graph, 0).strategy(Strategy::Bfs)) == plain_bfs(seed));
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_large_breadth_first_search_resumes_after_any_limit() {
    let calls = Cell::new(0);
    let expand = |&state: &u64| {
        calls.set(calls.get() + 1);
        children(0, LARGE, state)
    };
    let expected = plain_bfs(0);
    let last = expected[expected.len() - 1];
    let search = || Search::over(from_fn(expand, |&at| at == last.0), 0).strategy(Strategy::Bfs);
    let straight = search().run().unwrap();
    assert_eq!(straight.solution().unwrap().cost(), last.1);

    for why in [Stop::NodeLimit, Stop::MemoryLimit] {
        calls.set(0);
        let mut search = search();
        let mut reports = (1..).map(|turn| {
            search.set_limits(match why {
                Stop::NodeLimit => Limits::new().nodes(turn * 997),
                _ => Limits::new().memory(turn as usize * 100_000),
            });
            search.run().unwrap()
        });
        let report = reports.find(|report| {
            let is_stopped = matches!(report.outcome, Outcome::Stopped { .. });
            if is_stopped && why == Stop::NodeLimit {
                assert_eq!(
                    calls.get(),
                    report.stats.expanded,
                    "nothing is expanded past the limit"
                );
            }
            !is_stopped
        });
        let report = report.unwrap();
        assert_eq!(report.outcome, straight.outcome);
        assert_eq!(report.stats.generated, straight.stats.generated);
    }
}

/// The heuristic is inconsistent, so states are reopened, and f passes from the buckets to the heap.
#[test]
fn a_large_a_star_search_keeps_its_order() {
    for seed in 0..quick_or_thorough(1, 2) {
        let (mut expected, mut added) = (Vec::new(), 0);
        let mut best = HashMap::from([(0, 0)]);
        let mut heap = BinaryHeap::from([Reverse((noise(0), noise(0), added, 0, 0))]);
        while let Some(Reverse((.., state, g))) = heap.pop() {
            if best[&state] < g {
                continue;
            }
            expected.push((state, g));
            for (child, cost) in children(seed, LARGE, state) {
                if best.get(&child).is_none_or(|&known| g + cost < known) {
                    best.insert(child, g + cost);
                    added += 1;
                    heap.push(Reverse((
                        g + cost + noise(child),
                        noise(child),
                        added,
                        child,
                        g + cost,
                    )));
                }
            }
        }
        assert!(expected.len() > best.len() && best.values().any(|&g| g > 255));
        let graph = from_fn(|&state| children(seed, LARGE, state), |_| false);
        assert!(selected(Search::over(graph.with_heuristic(|&at| noise(at)), 0)) == expected);
    }
}

/// Costs that often tie make long runs of equal f, whose children are stored in batches.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_large_tree_and_its_cheapest_paths_agree_with_plain_dijkstra() {
    let moves = |&state: &u64| {
        children(0, LARGE, state).into_iter().map(|(to, cost)| (to, cost / 20 + 100))
    };
    // Each state's distance, and its number of cheapest paths.
    let (mut known, mut heap) =
        (HashMap::from([(0, (0, 1_u128))]), BinaryHeap::from([Reverse((0, 0))]));
    while let Some(Reverse((g, state))) = heap.pop() {
        let (lowest, paths) = known[&state];
        if lowest < g {
            continue;
        }
        for (child, cost) in HashSet::<_>::from_iter(moves(&state)) {
            match known.get_mut(&child) {
                Some(old) if old.0 < g + cost => {}
                Some(old) if old.0 == g + cost => old.1 += paths,
                _ => {
                    known.insert(child, (g + cost, paths));
                    heap.push(Reverse((g + cost, child)));
                }
            }
        }
    }
    let (&goal, &(cost, paths)) =
        known.iter().max_by_key(|&(state, (_, paths))| (paths, state)).unwrap();
    let mut search = Search::over(from_fn(moves, |&state| state == goal), 0);
    let cheapest = search.cheapest_paths().unwrap();
    assert!(paths > 1 && (cheapest.cost(), cheapest.count()) == (Some(cost), Ok(paths)));
    let tree = search.tree().unwrap();
    assert_eq!(tree.iter().count(), known.len());
    assert!(tree.iter().all(|(state, distance)| known[state].0 == distance));
}

#[test]
fn depth_first_search_without_a_visited_set_keeps_its_order() {
    type State = (u64, u8);
    fn below(seed: u64, (state, depth): State) -> Vec<(State, u32)> {
        let all = if depth < 10 { children(seed, LARGE, state) } else { Vec::new() };
        all.into_iter().map(|(child, cost)| ((child, depth + 1), cost)).collect()
    }
    fn descend(seed: u64, state: State, g: u32, order: &mut Vec<(State, u32)>) {
        order.push((state, g));
        for (child, cost) in below(seed, state) {
            descend(seed, child, g + cost, order);
        }
    }
    for seed in 0..20 {
        let mut expected = Vec::new();
        descend(seed, (0, 0), 0, &mut expected);
        let tree = from_fn(|&state| below(seed, state), |state| state.0 % 7 == 0);
        let search = || Search::over(&tree, (0, 0)).strategy(Strategy::Dfs).visited(false);
        assert!(selected(search()) == expected);
        expected.retain(|(state, _)| tree.is_goal(state));
        assert!(search().goals().map(Result::unwrap).eq(expected));
    }
}

#[test]
fn ida_star_keeps_its_order() {
    const STATES: u64 = 14;
    /// Gives the lowest f beyond the bound.
    fn descend(
        seed: u64,
        path: &mut Vec<u64>,
        g: u32,
        bound: u32,
        order: &mut Vec<(u64, u32)>,
    ) -> Option<u32> {
        let state = path[path.len() - 1];
        if g + noise(state) > bound {
            return Some(g + noise(state));
        }
        order.push((state, g));
        let beyond =
            children(seed, STATES, state).into_iter().take(5).filter_map(|(child, cost)| {
                (!path.contains(&child)).then(|| path.push(child))?;
                let beyond = descend(seed, path, g + cost, bound, order);
                path.pop();
                beyond
            });
        beyond.min()
    }
    for seed in 0..quick_or_thorough(10, 100) {
        let (mut expected, mut next) = (Vec::new(), Some(noise(0)));
        while let Some(bound) = next {
            next = descend(seed, &mut vec![0], 0, bound, &mut expected);
        }
        let graph = from_fn(|&state| children(seed, STATES, state).into_iter().take(5), |_| false);
        let search = Search::over(graph.with_heuristic(|&at| noise(at)), 0);
        let mut found = selected(search.strategy(Strategy::IdaStar).visited(false));
        // A cycle that ends beyond the bound may cause a round that repeats the one before it.
        for order in [&mut found, &mut expected] {
            let starts = order.iter().enumerate().filter(|(_, node)| node.0 == 0).map(|(at, _)| at);
            let cuts: Vec<_> = starts.chain([order.len()]).collect();
            let mut rounds: Vec<_> = cuts.windows(2).map(|cut| &order[cut[0]..cut[1]]).collect();
            rounds.dedup();
            *order = rounds.concat();
        }
        assert!(found == expected, "seed {seed}");
    }
}
