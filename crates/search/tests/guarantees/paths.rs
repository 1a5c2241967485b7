//! The questions about paths, against listing every path.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::proptest;
use search::{Error, Limits, Path, Search, Stop, Strategy, from_fn, from_fn_mut};

use crate::world::{World, worlds};

type Listed = (u32, Vec<usize>);

/// Every path from `start` to its first goal that repeats no node.
fn enumerate(world: &World, start: usize) -> Vec<Listed> {
    let (mut all, mut unfinished) = (Vec::new(), vec![(0, vec![start])]);
    while let Some((cost, path)) = unfinished.pop() {
        let last = path[path.len() - 1];
        if world.goals.contains(&last) {
            all.push((cost, path));
            continue;
        }
        for next in (0..world.h.len()).filter(|next| !path.contains(next)) {
            let edges = world.edges.iter().filter(|edge| (edge.0, edge.1) == (last, next));
            if let Some(step) = edges.map(|edge| edge.2).min() {
                unfinished.push((cost + step, [&path[..], &[next]].concat()));
            }
        }
    }
    all
}

fn sorted(paths: impl Iterator<Item = Listed>) -> Vec<Listed> {
    let mut paths: Vec<_> = paths.collect();
    paths.sort();
    paths
}

fn listed(path: Path<usize, u32>) -> Listed {
    (path.cost(), path.into_states())
}

/// The world without the moves that leave a goal.
fn ending_at_goals(world: &World) -> World {
    let mut world = world.clone();
    world.edges.retain(|edge| !world.goals.contains(&edge.0));
    world
}

/// The lowest cost of a cycle through `node`.
fn cycle_cost(world: &World, node: usize) -> Option<u32> {
    let edges = world.edges.iter().filter(|edge| edge.0 == node);
    edges.filter_map(|edge| Some(edge.2 + world.distances(edge.1, |cost| cost).get(&node)?)).min()
}

proptest! {
    #![proptest_config(testing::seeded(1500))]

    #[test]
    fn the_cheapest_paths_are_listed_and_counted(world in worlds(100), is_informed: bool, starts in 1..=2usize) {
        let all = sorted((0..starts).flat_map(|start| enumerate(&world, start)));
        let lowest = all.first().map(|path| path.0);
        let expected = sorted(all.into_iter().filter(|path| Some(path.0) == lowest));
        let strategy = if is_informed { Strategy::AStar } else { Strategy::UniformCost };
        let paths = Search::over(&world, 0).also_from(0..starts).strategy(strategy).cheapest_paths().unwrap();
        assert_eq!((paths.cost(), sorted(paths.iter().map(listed))), (lowest, expected.clone()));

        let plain = ending_at_goals(&world);
        let through = |node| {
            let before = (0..starts).filter_map(|start| plain.distances(start, |cost| cost).get(&node).copied());
            Some(before.min()? + plain.to_goal(node, |cost| cost)?)
        };
        let states: Vec<_> = (0..world.h.len()).filter(|&node| lowest.is_some() && through(node) == lowest).collect();
        assert_eq!((paths.states().len(), BTreeSet::from_iter(paths.states())), (states.len(), states.iter().collect()));
        let has_cycle = states.iter().any(|&node| cycle_cost(&plain, node) == Some(0));
        assert_eq!(paths.count(), if has_cycle { Err(Error::Cycle) } else { Ok(expected.len() as u128) });
    }

    #[test]
    fn simple_paths_come_once_each_and_in_order(world in worlds(100), is_informed: bool, starts in 1..=2usize) {
        let strategy = if is_informed { Strategy::AStar } else { Strategy::Bfs };
        let mut search = Search::over(&world, 0).also_from(0..starts).strategy(strategy);
        let found: Vec<_> = search.simple_paths().map(|path| listed(path.unwrap())).collect();
        assert!(found.is_sorted_by_key(|path| path.0));
        assert_eq!(sorted(found.into_iter()), sorted((0..starts).flat_map(|start| enumerate(&world, start))));
    }

    #[test]
    fn all_paths_are_counted_unless_a_cycle_leads_to_a_goal(world in worlds(0), is_acyclic: bool) {
        let mut world = world;
        world.edges.retain(|edge| !is_acyclic || edge.0 < edge.1);
        let plain = ending_at_goals(&world);
        let is_on_a_cycle = |&node: &usize| plain.to_goal(node, |_| 1).and(cycle_cost(&plain, node)).is_some();
        let expected = if plain.distances(0, |_| 1).keys().any(is_on_a_cycle) { Err(Error::Cycle) } else { Ok(enumerate(&world, 0).len() as u128) };
        assert_eq!(Search::over(&world, 0).count_paths(), expected);
    }

    #[test]
    fn a_tree_has_a_cheapest_path_to_each_state_that_it_reached(world in worlds(300), nodes in 0..20u64) {
        let tree = Search::over(&world, 0).limits(Limits::new().nodes(nodes)).tree().unwrap();
        let mut expected = world.distances(0, |cost| cost);
        assert_eq!(tree.stopped().is_some(), expected.len() as u64 > nodes);
        assert_eq!(tree.iter().count(), expected.len().min(nodes as usize + 1));
        expected.retain(|node, _| tree.distance(node).is_some());
        assert_eq!(BTreeMap::from_iter(tree.iter().map(|(&node, cost)| (node, cost))), expected);
        for (node, &distance) in &expected {
            let path = tree.path(node).unwrap();
            world.assert_walkable(&path);
            assert_eq!((path.end(), path.cost(), tree.parent(node)), (node, distance, path.states().iter().nth_back(1)));
        }
    }
}

fn room_paths(side: i32) -> Result<u128, Error> {
    let is_inside = move |&(x, y): &(i32, i32)| (0..side).contains(&x) && (0..side).contains(&y);
    let steps = |&(x, y): &(i32, i32)| {
        [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].into_iter().filter(is_inside)
    };
    Search::over(from_fn_mut(steps, |&cell| cell == (side - 1, side - 1)), (0, 0))
        .cheapest_paths()?
        .count()
}

#[test]
fn large_numbers_of_paths_are_exact_or_reported() {
    // 58 choose 29.
    assert_eq!(room_paths(30), Ok(30_067_266_499_541_040));
    assert_eq!(room_paths(70), Err(Error::CountOverflow));
    let stairs = from_fn_mut(|&n: &u32| [n + 1, n + 2], |&n| n >= 200);
    assert_eq!(Search::over(stairs, 0).count_paths(), Err(Error::CountOverflow));
}

#[test]
fn decimal_costs_tie_despite_rounding() {
    let edges = [(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.3)];
    let from = |&node: &u8| {
        edges.into_iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2))
    };
    assert_eq!(
        Search::over(from_fn(from, |&node| node == 2), 0).cheapest_paths().unwrap().count(),
        Ok(2)
    );
}

#[test]
fn an_infinite_space_hides_no_path_and_keeps_the_limits() {
    let problem = from_fn(|&n: &u64| [(n + 1, 2), (n + 2, 3)], |&n| n == 4);
    let mut search = Search::over(&problem, 0).limits(Limits::new().nodes(20_000));
    let costs: Vec<_> = search.simple_paths().map(|path| Ok(path?.cost())).collect();
    assert_eq!(costs, [Ok(6), Ok(7), Ok(7), Ok(7), Ok(8), Err(Error::Stopped(Stop::NodeLimit))]);

    let mut search = Search::over(&problem, 5).limits(Limits::new().memory(100_000));
    let stopped = Some(Error::Stopped(Stop::MemoryLimit));
    assert_eq!(search.cheapest_paths().err(), stopped);
    assert_eq!(search.count_paths().err(), stopped);
    assert_eq!(search.simple_paths().next().unwrap().err(), stopped);
    assert_eq!(search.tree().unwrap().stopped(), Some(Stop::MemoryLimit));
}
