//! Every strategy's stated guarantee, on random graphs, against plain searches.

mod conventions;
mod layers;
mod optimising;
mod paths;
mod plain_search;
mod transpositions;
mod world;

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::proptest;
use search::{
    Event, Extended, Fate, Limits, Outcome, Path, Problem, Search, Stop, Strategy, Verdict, audit,
    from_fn,
};
use world::worlds;

const CHEAPEST: [Strategy; 6] = [
    Strategy::UniformCost,
    Strategy::AStar,
    Strategy::IdaStar,
    Strategy::BidirectionalAStar,
    Strategy::BranchAndBound,
    Strategy::AnytimeBeam,
];

fn strategies() -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().copied().chain([Strategy::Beam { width: 1 }])
}

proptest! {
    #![proptest_config(testing::seeded(1500))]

    #[test]
    fn each_strategy_keeps_its_promise(world in worlds(100), force_visited: bool) {
        let cheapest = world.to_goal(0, |cost| cost);
        let fewest = world.to_goal(0, |_| 1);
        for strategy in strategies() {
            let mut search = Search::over(&world, 0).strategy(strategy);
            if force_visited {
                search = search.visited(true);
            }
            let is_beam = matches!(strategy, Strategy::Beam { .. });
            match search.run().unwrap().outcome {
                Outcome::Exhausted => assert!(cheapest.is_none() && !is_beam, "{strategy}"),
                Outcome::Stopped { why, .. } => assert!(why == Stop::BeamEmpty && is_beam),
                Outcome::Solved(path) => {
                    world.assert_walkable(&path);
                    assert!(world.goals.contains(path.end()));
                    match strategy {
                        _ if CHEAPEST.contains(&strategy) => {
                            assert_eq!(Some(path.cost()), cheapest, "{strategy}");
                        }
                        Strategy::Bfs | Strategy::Iddfs | Strategy::Bidirectional => {
                            assert_eq!(Some(path.steps() as u32), fewest, "{strategy}");
                        }
                        Strategy::WeightedAStar { weight } => {
                            assert!(f64::from(path.cost()) <= weight * f64::from(cheapest.unwrap()));
                        }
                        _ => {}
                    }
                }
            }
        }
    }

    #[test]
    fn a_backward_heuristic_and_dead_ends_keep_the_lowest_cost(world in worlds(100), share in 0..=100u32) {
        let from_start = world.distances(0, |cost| cost);
        let is_alive: Vec<_> = (0..world.h.len()).map(|node| world.to_goal(node, |_| 1).is_some()).collect();
        let problem = Extended::new(&world)
            .estimate(|&node| is_alive[node].then_some(world.h[node]))
            .backward_heuristic(|_, node| from_start.get(node).map_or(99, |cost| cost * ((share + *node as u32 * 37) % 101) / 100));
        for strategy in CHEAPEST {
            let report = Search::over(&problem, 0).strategy(strategy).on_event(|event| {
                if let Event::Select { node, .. } = event {
                    assert!(is_alive[*node.state] || !strategy.is_informed(), "{strategy}");
                }
            }).run().unwrap();
            assert_eq!(report.solution().map(Path::cost), world.to_goal(0, |cost| cost), "{strategy}");
        }
        assert_eq!(audit(&problem, 0, Limits::new()).unwrap().admissible, Verdict::Holds);
        let wrong = Extended::new(&world).estimate(|&node| (node != 0).then_some(0));
        assert_eq!(audit(wrong, 0, Limits::new()).unwrap().admissible == Verdict::Holds, !is_alive[0]);
    }

    #[test]
    fn pairs_and_triples_are_compared_part_by_part(world in worlds(0)) {
        // The cost, and then the moves, packed into one number for the oracle.
        let expected = world.to_goal(0, |cost| cost * 100 + 1).map(|both| (both / 100, both % 100));
        let edges = |&node: &usize| world.edges.iter().filter(move |edge| edge.0 == node);
        let is_goal = |node: &usize| world.goals.contains(node);
        for strategy in CHEAPEST.into_iter().filter(|strategy| !strategy.is_bidirectional()) {
            let pairs = from_fn(|node| edges(node).map(|edge| (edge.1, (edge.2, 1_u32))), is_goal);
            let report = Search::over(pairs, 0).strategy(strategy).run().unwrap();
            assert_eq!(report.solution().map(Path::cost), expected, "{strategy}");
            let triples = from_fn(|node| edges(node).map(|edge| (edge.1, (0_u8, u64::from(edge.2), 1_i32))), is_goal);
            let report = Search::over(triples, 0).strategy(strategy).run().unwrap();
            assert_eq!(report.solution().map(|path| (path.cost().1 as u32, path.cost().2 as u32)), expected);
        }
    }

    #[test]
    fn each_reachable_goal_is_listed_once(world in worlds(300), force_visited: bool) {
        let reachable = world.distances(0, |cost| cost);
        let expected: Vec<_> = reachable.into_keys().filter(|node| world.is_goal(node)).collect();
        let lists_all = |s: &Strategy| !matches!(s, Strategy::Beam { .. }) && !s.is_bidirectional() && !s.is_anytime();
        for strategy in strategies().filter(lists_all) {
            let mut search = Search::over(&world, 0).strategy(strategy);
            if force_visited {
                search = search.visited(true);
            }
            let paths: Vec<_> = search.solutions().map(Result::unwrap).collect();
            for path in &paths { world.assert_walkable(path); }
            let mut found: Vec<_> = paths.iter().map(|path| *path.end()).collect();
            found.sort_unstable();
            assert_eq!(found, expected, "{strategy}");
        }
    }

    #[test]
    fn a_walk_gives_each_state_its_distance(world in worlds(300)) {
        let walk: Vec<_> = Search::over(&world, 0).reachable().map(Result::unwrap).collect();
        assert!(walk.is_sorted_by_key(|&(_, distance)| distance));
        let expected = world.distances(0, |cost| cost);
        assert_eq!(walk.len(), expected.len());
        assert_eq!(BTreeMap::from_iter(walk), expected);
    }

    #[test]
    fn several_starts_give_the_cheapest_of_their_paths(world in worlds(100)) {
        let cheapest = [0, 1].iter().filter_map(|&start| world.to_goal(start, |cost| cost)).min();
        for strategy in CHEAPEST {
            let report = Search::over(&world, 0).also_from([1]).strategy(strategy).run().unwrap();
            assert_eq!(report.solution().map(Path::cost), cheapest, "{strategy}");
        }
    }

    #[test]
    fn stepping_and_resuming_change_nothing(world in worlds(100)) {
        for strategy in strategies() {
            let search = || Search::over(&world, 0).strategy(strategy);
            let straight = search().run().unwrap();

            let mut stepped = search();
            let outcome = std::iter::repeat_with(|| stepped.step().unwrap()).flatten().next();
            assert_eq!((outcome.unwrap(), stepped.stats()), (straight.outcome.clone(), straight.stats));

            let mut paused = search();
            let is_paused = |report: &search::Report<_, _>| matches!(report.outcome, Outcome::Stopped { why: Stop::NodeLimit, .. });
            let mut reports = std::iter::repeat_with(|| paused.run_for(2).unwrap());
            assert_eq!(reports.find(|report| !is_paused(report)).unwrap(), straight);

            let mut resumed = search();
            for nodes in 0.. {
                resumed.set_limits(Limits::new().nodes(nodes));
                let report = resumed.run().unwrap();
                if let Outcome::Stopped { why: Stop::NodeLimit, best } = &report.outcome {
                    assert_eq!(report.stats.expanded, nodes);
                    world.assert_walkable(best.as_ref().unwrap());
                } else {
                    assert_eq!(report, straight);
                    break;
                }
            }
        }
    }

    #[test]
    fn events_describe_the_search(world in worlds(100)) {
        for strategy in strategies() {
            let mut frontier = HashMap::new();
            let (mut expanded, mut generated) = (0, 0);
            let observed = Search::over(&world, 0).strategy(strategy).on_event(|event| match event {
                Event::Generate { node, parent, fate, .. } => {
                    generated += u64::from(parent.is_some());
                    if let Fate::Added { id, rank, improves, .. } = fate {
                        improves.map(|old| frontier.remove(&old));
                        assert!(frontier.insert(id, (node.backward, rank, *node.state)).is_none());
                    }
                }
                Event::Select { id, node, .. } => {
                    let (backward, rank, state) = frontier.remove(&id).unwrap();
                    assert_eq!(state, *node.state);
                    assert!(frontier.values().all(|other| other.0 != backward || other.1 > rank));
                }
                Event::Drop { id, .. } => assert!(frontier.remove(&id).is_some()),
                Event::Expand => expanded += 1,
                _ => {}
            }).run().unwrap();
            let mut plain = Search::over(&world, 0).strategy(strategy).run().unwrap();
            // A depth-first search keeps the children that it skips until the observer has seen them.
            plain.stats.memory = observed.stats.memory;
            assert_eq!(observed, plain);
            assert_eq!((expanded, generated), (observed.stats.expanded, observed.stats.generated));
        }
    }

    #[test]
    fn an_audit_finds_the_smallest_fault(world in worlds(130)) {
        let reachable = world.distances(0, |cost| cost);
        let too_high = reachable.keys().filter_map(|&node| {
            world.to_goal(node, |cost| cost).filter(|&cost| cost < world.h[node])
        });
        let steep = world.edges.iter().filter(|&&(from, to, cost)| {
            reachable.contains_key(&from) && world.h[from] > cost + world.h[to]
        });
        let found = audit(&world, 0, Limits::new()).unwrap();
        assert_eq!((found.states, found.backward), (reachable.len(), Some(Verdict::Holds)));
        match found.admissible {
            Verdict::Fails(fault) => assert_eq!(Some(fault.cost), too_high.min()),
            verdict => assert_eq!((verdict, too_high.min()), (Verdict::Holds, None)),
        }
        let lowest = steep.map(|edge| world.h[edge.0]).min();
        match found.consistent {
            Verdict::Fails(fault) => assert_eq!(Some(fault.h), lowest),
            verdict => assert_eq!((verdict, lowest), (Verdict::Holds, None)),
        }
    }
}
