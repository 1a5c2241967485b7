//! Iterative deepening on graphs that are large enough for it to try its transposition table.

use std::collections::BTreeSet;

use search::{Limits, Outcome, Path, Problem, Search, Strategy, from_fn};
use testing::quick_or_thorough;

use crate::world::World;

fn random_numbers(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |below| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % below
    }
}

/// A grid has many paths to each node, so the table is kept. A tenth of its edges are missing.
fn grid(side: usize, random: &mut impl FnMut(usize) -> usize) -> Vec<(usize, usize, u32)> {
    let mut edges = Vec::new();
    for (line, place) in (0..side).flat_map(|line| (1..side).map(move |place| (line, place))) {
        let (across, down) = (line * side + place, place * side + line);
        for (a, b) in [(across - 1, across), (down - side, down)] {
            for (from, to) in [(a, b), (b, a)] {
                if from == 0 || random(10) > 0 {
                    edges.push((from, to, random(4) as u32));
                }
            }
        }
    }
    edges
}

/// Paths in a large random graph seldom meet at first, so the table is dropped and tried again.
fn sparse(nodes: usize, random: &mut impl FnMut(usize) -> usize) -> Vec<(usize, usize, u32)> {
    (0..3 * nodes).map(|edge| (edge / 3, random(nodes), 1 + random(3) as u32)).collect()
}

/// The goals are two of the nodes that lie farthest from the start, and one that has no edge. The
/// heuristic is a random share of the true cost, so it is admissible but not consistent.
fn world(edges: Vec<(usize, usize, u32)>, random: &mut impl FnMut(usize) -> usize) -> World {
    let isolated = edges.iter().map(|edge| edge.0.max(edge.1)).max().unwrap() + 1;
    let (goals, h) = (BTreeSet::from([isolated]), vec![0; isolated + 1]);
    let mut world = World { edges, goals, h, numbered: false };
    let mut by_distance = Vec::from_iter(world.distances(0, |_| 1));
    by_distance.sort_by_key(|&(_, moves)| std::cmp::Reverse(moves));
    world.goals.extend([by_distance[0].0, by_distance[5].0]);

    let mut reversed = world.clone();
    reversed.edges = world.edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
    reversed.edges.extend(world.goals.iter().map(|&goal| (isolated, goal, 0)));
    for (node, cost) in reversed.distances(isolated, |cost| cost) {
        world.h[node] = cost * random(50) as u32 / 100;
    }
    world
}

/// The same graph, with an `expand` that does not scan every edge.
fn indexed(world: &World) -> impl Problem<State = usize, Cost = u32> {
    let mut leaving = vec![Vec::new(); world.h.len()];
    for &(from, to, cost) in &world.edges {
        leaving[from].push((to, cost));
    }
    from_fn(move |&node: &usize| leaving[node].clone(), |node| world.goals.contains(node))
        .with_heuristic(|&node| world.h[node])
}

/// Returns how many of the two strategies needed fewer nodes because of the table.
fn assert_promises_kept(world: &World) -> u64 {
    let mut saved = 0;
    let problem = indexed(world);
    let search = |strategy| Search::over(&problem, 0).strategy(strategy);
    for strategy in [Strategy::Iddfs, Strategy::IdaStar] {
        let report = search(strategy).run().unwrap();
        let path = report.solution().unwrap();
        world.assert_walkable(path);
        if strategy == Strategy::Iddfs {
            assert_eq!(Some(path.steps() as u32), world.to_goal(0, |_| 1));
        } else {
            assert_eq!(Some(path.cost()), world.to_goal(0, |cost| cost));
        }

        let as_many = Limits::new().nodes(report.stats.expanded);
        let without = search(strategy).visited(false).limits(as_many).run().unwrap();
        saved += u64::from(matches!(without.outcome, Outcome::Stopped { .. }));
    }
    saved
}

fn assert_lists_each_goal_once(world: &World) {
    let problem = indexed(world);
    for strategy in [Strategy::Iddfs, Strategy::IdaStar] {
        let mut listing = Search::over(&problem, 0).strategy(strategy);
        let paths: Vec<Path<_, _>> = listing.solutions().map(Result::unwrap).collect();
        let mut ends = Vec::from_iter(paths.iter().map(|path| *path.end()));
        ends.sort_unstable();
        assert!(ends.iter().eq(world.goals.iter().take(2)), "{strategy}: {ends:?}");
    }
}

#[test]
fn small_grids_keep_the_promises_with_the_table() {
    let (grids, mut saved) = (quick_or_thorough(2, 60), 0);
    for seed in 0..grids {
        let random = &mut random_numbers(seed);
        let world = world(grid(12 + random(8), random), random);
        saved += assert_promises_kept(&world);
        assert_lists_each_goal_once(&world);
    }
    assert!(saved > grids, "the table pruned in only {saved} searches");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_table_that_grows_or_is_dropped_keeps_the_promises() {
    for seed in 0..3 {
        let random = &mut random_numbers(seed);
        assert_eq!(assert_promises_kept(&world(grid(70, random), random)), 2);
        assert_promises_kept(&world(sparse(20_000, random), random));
    }
}
