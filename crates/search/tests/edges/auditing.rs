//! An audit's limits, its paths, and its test of the backward moves.

use std::cell::Cell;
use std::time::Duration;

use search::{Cancel, Limits, Problem, Stop, Verdict, audit, from_fn};

use crate::graph::Graph;

const EDGES: [(u8, u8, u32); 5] = [(0, 1, 1), (1, 2, 7), (1, 2, 2), (2, 3, 3), (9, 2, 1)];

#[test]
fn an_audit_stops_calling_the_heuristic_at_its_limits() {
    for expected in [Stop::Cancelled, Stop::TimeLimit] {
        let (cancel, calls) = (Cancel::new(), Cell::new(0));
        let time = Duration::from_millis(if expected == Stop::TimeLimit { 50 } else { 60_000 });
        let slow = |_: &u64| {
            calls.set(calls.get() + 1);
            std::thread::sleep(Duration::from_millis(1));
            if calls.get() == 80 {
                cancel.cancel();
            }
            0
        };
        let line = from_fn(|&n: &u64| [(n + 1, 1)], |_| false).with_heuristic(slow);
        let found = audit(line, 0, Limits::new().time(time).cancel(&cancel).nodes(500)).unwrap();
        assert_eq!(found.stopped, Some(expected));
        assert!(calls.get() <= 80);
    }
}

#[test]
fn a_counterexample_has_its_path_from_the_start() {
    let graph = Graph { h: |node| if node == 2 { 4 } else { 0 }, ..Graph::one_way(&EDGES, 3) };
    let found = audit(graph, 0, Limits::new()).unwrap();
    let (Verdict::Fails(high), Verdict::Fails(steep)) = (found.admissible, found.consistent) else {
        panic!("h(2) is too high")
    };
    assert_eq!((high.path, steep.path), (vec![0, 1, 2], vec![0, 1, 2]));
}

#[test]
fn backward_moves_are_held_against_forward_ones() {
    let mismatch = |change: fn(&mut Graph<u32>)| {
        let mut graph = Graph::one_way(&EDGES, 3);
        change(&mut graph);
        match audit(graph, 0, Limits::new()).unwrap().backward.unwrap() {
            Verdict::Fails(fault) => {
                assert_eq!(fault.path.last(), Some(&fault.child));
                Some((fault.state, fault.child, fault.cost, fault.backward_cost))
            }
            Verdict::Holds => None,
            Verdict::Unproved => panic!("there is no limit"),
        }
    };
    assert_eq!(mismatch(|_| ()), None);
    assert_eq!(mismatch(|graph| _ = graph.backward.remove(1)), None, "the cheaper twin is left");
    assert_eq!(mismatch(|graph| _ = graph.backward.remove(3)), Some((2, 3, Some(3), None)));
    assert_eq!(mismatch(|graph| graph.backward[3].2 = 4), Some((2, 3, Some(3), Some(4))));
    assert_eq!(mismatch(|graph| graph.backward.push((0, 3, 1))), Some((0, 3, None, Some(1))));
    assert_eq!(mismatch(|graph| graph.backward.push((8, 1, 1))), Some((8, 1, None, Some(1))));
    let pruned_dead_end = |graph: &mut Graph<u32>| {
        graph.edges.push((0, 5, 1));
        graph.backward.extend([(0, 5, 1), (1, 5, 1)]);
    };
    assert_eq!(mismatch(pruned_dead_end), None);

    let forward_only = from_fn(|&n: &u8| n.checked_sub(1).map(|next| (next, 1)), |&n| n == 0);
    assert_eq!(audit(forward_only, 3, Limits::new()).unwrap().backward, None);
}

/// Counts from 0 to 3, and wrongly calls one of those numbers a dead end.
struct FalseDeadEnd(u8);

impl Problem for FalseDeadEnd {
    type State = u8;
    type Cost = u32;

    fn expand(&self, &state: &u8, emit: &mut impl FnMut(u8, u32)) {
        if state < 3 {
            emit(state + 1, 1);
        }
    }

    fn is_goal(&self, &state: &u8) -> bool {
        state == 3
    }

    fn estimate(&self, &state: &u8) -> Option<u32> {
        (state != self.0).then_some(0)
    }
}

#[test]
fn a_false_dead_end_is_neither_admissible_nor_consistent() {
    for (dead_end, child) in [(0, 1), (2, 3), (3, 3)] {
        let found = audit(FalseDeadEnd(dead_end), 0, Limits::new()).unwrap();
        assert!(matches!(found.admissible, Verdict::Fails(fault) if fault.state == dead_end));
        let Verdict::Fails(fault) = found.consistent else { panic!("{:?}", found.consistent) };
        assert_eq!((fault.state, fault.is_dead_end, fault.child), (dead_end, true, child));
    }
}
