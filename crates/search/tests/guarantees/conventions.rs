//! Every combination of conventions, against a plain search and against its stated guarantee.

use std::collections::BTreeSet;

use proptest::prelude::proptest;
use search::{
    Children, Conventions, Error, Event, GoalTest, Limits, Outcome, Search, Stop, Strategy, Ties,
    Visited, from_fn,
};

use super::plain_search::{End, PlainSearch, name, recursive_dfs};
use super::world::{World, worlds};

const NODES: u64 = 40;

fn combinations() -> Vec<(Strategy, Conventions)> {
    let mut all = Vec::new();
    let strategies = Strategy::ALL.iter().copied().chain([Strategy::Beam { width: 2 }]);
    for strategy in strategies.filter(|each| !each.is_bidirectional() && !each.is_anytime()) {
        let ties = if strategy.has_ties() { Ties::ALL } else { &[Ties::LowH, Ties::Name] };
        for (&children, &ties) in pairs(Children::ALL, ties) {
            for (&goal_test, &visited) in pairs(GoalTest::ALL, Visited::ALL) {
                for depth_limit in [None, Some(0), Some(2), Some(3)] {
                    let mut each = Conventions::default();
                    (each.children, each.ties, each.depth_limit) = (children, ties, depth_limit);
                    (each.goal_test, each.visited) = (Some(goal_test), Some(visited));
                    all.push((strategy, each));
                }
            }
        }
    }
    all
}

fn is_default(conventions: Conventions) -> bool {
    (conventions.children, conventions.depth_limit) == (Children::Emitted, None)
        && conventions.goal_test == Some(GoalTest::Selected)
        && matches!(conventions.visited, Some(Visited::On | Visited::Off))
}

fn pairs<'a, A, B>(a: &'a [A], b: &'a [B]) -> impl Iterator<Item = (&'a A, &'a B)> {
    a.iter().flat_map(move |a| b.iter().map(move |b| (a, b)))
}

/// How a search ends, the states that it selects, its conventions in force and its guarantee.
fn run(
    world: &World,
    strategy: Strategy,
    chosen: Conventions,
) -> (End, Vec<usize>, Conventions, String) {
    let mut selected = Vec::new();
    let mut search = Search::over(world, 0)
        .strategy(strategy)
        .conventions(chosen)
        .limits(Limits::new().nodes(NODES))
        .on_event(|event| {
            if let Event::Select { node, .. } = event {
                selected.push(*node.state);
            }
        })
        .labels(|&node, _| name(node));
    let end = match search.run().unwrap().outcome {
        Outcome::Solved(path) => End::Solved(path.states().to_vec(), path.cost()),
        Outcome::Exhausted => End::Exhausted,
        Outcome::Stopped { why: Stop::NodeLimit, .. } => End::OutOfNodes,
        Outcome::Stopped { .. } => End::CutOff,
    };
    let (in_force, guarantee) = (search.get_conventions(), search.guarantee());
    drop(search);
    (end, selected, in_force, guarantee)
}

/// The lowest cost of a solution with at most this many moves.
fn cheapest_within(world: &World, node: usize, moves: u32) -> Option<u32> {
    if world.goals.contains(&node) {
        return Some(0);
    }
    let edges = world.edges.iter().filter(|edge| edge.0 == node && moves > 0);
    edges.filter_map(|edge| Some(edge.2 + cheapest_within(world, edge.1, moves - 1)?)).min()
}

fn assert_kept(guarantee: &str, end: &End, world: &World, depth_limit: Option<u32>) {
    let cheapest = match depth_limit {
        Some(moves) => cheapest_within(world, 0, moves),
        None => world.to_goal(0, |cost| cost),
    };
    let is_consistent =
        world.edges.iter().all(|&(from, to, cost)| world.h[from] <= cost + world.h[to]);
    match end {
        End::Exhausted => assert_eq!(world.to_goal(0, |_| 1), None),
        End::CutOff if guarantee.starts_with("complete") => assert_eq!(cheapest, None),
        End::Solved(_, _) if guarantee.contains("consistent") && !is_consistent => {}
        End::Solved(path, _) if guarantee.contains("the fewest moves") => {
            assert_eq!(Some(path.len() as u32 - 1), world.to_goal(0, |_| 1));
        }
        End::Solved(_, cost) if guarantee.contains("weight") => {
            assert!(*cost <= 2 * cheapest.unwrap())
        }
        End::Solved(_, cost) if guarantee.contains("lowest cost") => {
            assert_eq!(Some(*cost), cheapest)
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(testing::seeded(30))]

    #[test]
    fn each_combination_runs_as_on_paper_and_keeps_its_guarantee(world in worlds(100)) {
        for (strategy, chosen) in combinations() {
            let (end, selected, conventions, guarantee) = run(&world, strategy, chosen);
            assert_kept(&guarantee, &end, &world, chosen.depth_limit);
            let mut plain =
                PlainSearch { world: &world, strategy, conventions, nodes_left: NODES, selected: Vec::new() };
            let expected = plain.run();
            // The fast IDA* tests its bound before it looks for a cycle, which can add a round.
            if strategy == Strategy::IdaStar && is_default(chosen) {
                assert!(end == expected || end == End::OutOfNodes, "{chosen:?}");
                continue;
            }
            assert_eq!((end, selected), (expected, plain.selected), "{strategy} {chosen:?}");
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(500))]

    #[test]
    fn dfs_that_drops_expanded_states_is_the_recursive_one(world in worlds(100)) {
        let (mut conventions, mut entered) = (Conventions::default(), Vec::new());
        conventions.visited = Some(Visited::Expanded);
        let is_solved = recursive_dfs(&world, 0, &mut entered);
        let (end, selected, ..) = run(&world, Strategy::Dfs, conventions);
        assert_eq!((matches!(end, End::Solved(..)), selected), (is_solved, entered));
    }

    #[test]
    fn each_goal_is_listed_once_however_often_the_search_is_paused(world in worlds(100)) {
        let reachable: BTreeSet<_> = world.distances(0, |_| 1).into_keys().collect();
        let expected = Vec::from_iter(world.goals.intersection(&reachable).copied());
        let strategies = [Strategy::Dfs, Strategy::Bfs, Strategy::AStar, Strategy::Iddfs, Strategy::IdaStar];
        for (&strategy, &goal_test) in pairs(&strategies, GoalTest::ALL) {
            let mut conventions = Conventions::default();
            (conventions.visited, conventions.goal_test) = (Some(Visited::Expanded), Some(goal_test));
            let mut search = Search::over(&world, 0).strategy(strategy).conventions(conventions);
            let mut found = Vec::new();
            loop {
                match search.run_for(1).unwrap().outcome {
                    Outcome::Solved(path) => found.push(*path.end()),
                    Outcome::Exhausted => break,
                    Outcome::Stopped { .. } => {}
                }
            }
            found.sort_unstable();
            assert_eq!(found, expected, "{strategy}");
        }
    }

    #[test]
    fn all_depth_first_strategies_count_the_same_paths(world in worlds(100)) {
        let mut conventions = Conventions::default();
        (conventions.visited, conventions.depth_limit) = (Some(Visited::Path), Some(4));
        let count = |strategy| {
            Search::over(&world, 0).strategy(strategy).conventions(conventions).count(None).unwrap().found
        };
        let by_bfs = count(Strategy::Bfs);
        assert_eq!([Strategy::Dfs, Strategy::Iddfs, Strategy::IdaStar].map(count), [by_bfs; 3]);
    }

    #[test]
    fn bidirectional_search_sorts_children_and_stays_exact(world in worlds(100)) {
        let mut conventions = Conventions::default();
        conventions.children = Children::Alphabetical;
        let mut sorted = world.clone();
        for strategy in [Strategy::Bidirectional, Strategy::BidirectionalAStar] {
            let (end, selected, _, guarantee) = run(&world, strategy, conventions);
            assert_kept(&guarantee, &end, &world, None);
            // With names that differ, sorting the edges sorts the children of both halves.
            if world.h.len() < 7 {
                sorted.edges.sort_by_key(|edge| (name(edge.0), name(edge.1)));
                assert_eq!(selected, run(&sorted, strategy, Conventions::default()).1);
            }
        }
    }
}

#[test]
fn decimal_costs_tie_as_on_paper() {
    let edges = [('S', 'X', 0.1), ('X', 'A', 0.2), ('S', 'B', 0.3)];
    let from = |&here: &char| {
        edges.into_iter().filter(move |edge| edge.0 == here).map(|edge| (edge.1, edge.2))
    };
    let mut conventions = Conventions::default();
    conventions.ties = Ties::Name;
    let search =
        Search::over(from_fn(from, |here| matches!(here, 'A' | 'B')), 'S').conventions(conventions);
    let path = search.labels(|state, _| state.to_string()).run().unwrap().into_solution().unwrap();
    assert_eq!(path.states(), ['S', 'X', 'A']);
}

#[test]
fn conventions_that_cannot_be_followed_are_errors() {
    let world = World { edges: vec![(0, 1, 1)], goals: [1].into(), h: vec![0, 0], numbered: false };
    let mut conventions = Conventions::default();
    conventions.ties = Ties::Name;
    let error =
        |strategy| Search::over(&world, 0).strategy(strategy).conventions(conventions).run().err();
    assert_eq!(error(Strategy::AStar), Some(Error::NoLabels));
    assert_eq!(error(Strategy::AnytimeBeam), Some(Error::UnsuitableConventions));
    assert_eq!(error(Strategy::Bfs), None);
}
