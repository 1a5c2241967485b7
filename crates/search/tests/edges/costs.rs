//! Costs that are very large, or that overflow.

use proptest::prelude::{prop, proptest};
use search::{Cost, Error, Limits, Search, Strategy, Verdict, audit};

use crate::graph::Graph;

const CHEAPEST: [Strategy; 3] = [Strategy::UniformCost, Strategy::AStar, Strategy::IdaStar];

fn cost_of<C: Cost>(graph: &Graph<C>, strategy: Strategy) -> Result<Option<C>, Error> {
    Ok(Search::over(graph, 0).strategy(strategy).run()?.solution().map(|path| path.cost()))
}

#[test]
fn whole_costs_are_compared_exactly() {
    fn check<C: Cost>(direct: C, first: C, second: C) {
        let graph = Graph::one_way(&[(0, 2, direct), (0, 1, first), (1, 2, second)], 2);
        for strategy in CHEAPEST {
            assert_eq!(cost_of(&graph, strategy), Ok(first.checked_add(second)), "{strategy}");
        }
    }
    check(10_000_000_000_005_u64, 1, 10_000_000_000_000);
    check(10_000_000_000_005_f64, 1.0, 1e13);
    check(9e15 + 2.0, 1.0, 9e15);
    check(1e13 + 4.5, 0.5, 1e13);
    check(16_000_002_f32, 1.0, 16e6);
}

#[test]
fn an_audit_sees_a_whole_difference_but_not_rounding() {
    let high = Graph {
        h: |node| [1e13 + 1.0, 0.0][usize::from(node)],
        ..Graph::one_way(&[(0, 1, 1e13)], 1)
    };
    assert!(matches!(audit(&high, 0, Limits::new()).unwrap().admissible, Verdict::Fails(_)));

    let h = |node| [3e20_f64.next_up(), 0.0][usize::from(node)];
    let rounded = Graph { h, ..Graph::one_way(&[(0, 1, 3e20)], 1) };
    assert_eq!(audit(&rounded, 0, Limits::new()).unwrap().admissible, Verdict::Holds);
}

#[test]
fn overflow_on_a_step_back_is_no_error() {
    let line = [(0, 1, 130_u8), (1, 2, 1), (2, 3, 1), (3, 4, 1), (4, 5, 120)];
    let triangle = [(0, 1, 100), (1, 2, 100), (2, 0, 100), (2, 3, 10)];
    for is_numbered in [false, true] {
        for (graph, cost) in [(Graph::two_way(&line, 5), 253), (Graph::one_way(&triangle, 3), 210)]
        {
            let graph = Graph { is_numbered, ..graph };
            for &strategy in Strategy::ALL {
                assert_eq!(cost_of(&graph, strategy), Ok(Some(cost)), "{strategy}");
            }
            let found = audit(
                Graph { h: |node| if node == 1 { 110 } else { 0 }, ..graph },
                0,
                Limits::new(),
            );
            assert_eq!(found.unwrap().admissible, Verdict::Holds);
        }
    }
    // Here only g + h overflows, back at the start.
    let h = |node| [100, 100, 10, 0][usize::from(node)];
    let graph =
        Graph { h, ..Graph::one_way(&[(0, 1, 60), (1, 2, 100), (2, 0, 60), (2, 3, 10)], 3) };
    assert_eq!(cost_of::<u8>(&graph, Strategy::IdaStar), Ok(Some(170)));
}

proptest! {
    #![proptest_config(testing::seeded(1000))]

    #[test]
    fn narrow_costs_give_the_answer_of_wide_ones_or_an_error(
        edges in prop::collection::vec((0..7_u8, 0..7_u8, 0..=200_u8), 0..14),
    ) {
        let wide = Vec::from_iter(edges.iter().map(|&(from, to, cost)| (from, to, u32::from(cost))));
        let (narrow, wide) = (Graph::one_way(&edges, 6), Graph::one_way(&wide, 6));
        for &strategy in Strategy::ALL {
            let expected = cost_of(&wide, strategy).unwrap();
            match cost_of(&narrow, strategy) {
                Ok(cost) => assert_eq!(cost.map(u32::from), expected, "{strategy}"),
                Err(error) => {
                    assert_eq!(error, Error::CostOverflow);
                    let fits = expected.is_some_and(|cost| cost <= 255);
                    assert!(!(fits && CHEAPEST.contains(&strategy)), "{strategy}");
                }
            }
        }
    }
}
