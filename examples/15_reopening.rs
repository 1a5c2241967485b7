//! Lesson 15: without reopening, an admissible heuristic is not enough.
//!
//! Many courses teach A* with a closed set: once a state has been expanded, any later path to it is
//! dropped. That is safe only if h is *consistent*, which means that it never falls by more than a move
//! costs. Here h is admissible, but it falls by 3 from A to C, and that move costs 1. So A looks worse
//! than it is, C is first expanded by way of B, and the cheaper path through A comes too late.
//!
//! Try: lower h(A) to 2, which makes h consistent. Do the two searches still differ?

use search::{Conventions, Event, Search, Visited, from_fn};

const EDGES: [(char, char, u32); 5] =
    [('S', 'A', 1), ('S', 'B', 1), ('A', 'C', 1), ('B', 'C', 2), ('C', 'G', 3)];

fn heuristic(node: &char) -> u32 {
    match node {
        'S' => 2,
        'A' => 4,
        'B' | 'C' => 1,
        _ => 0,
    }
}

fn main() -> Result<(), search::Error> {
    let edges_from = |&node: &char| {
        EDGES.into_iter().filter(move |edge| edge.0 == node).map(|(_, to, cost)| (to, cost))
    };
    let graph = from_fn(edges_from, |&node| node == 'G').with_heuristic(heuristic);

    for (name, visited) in
        [("with reopening", Visited::On), ("with a closed set", Visited::Expanded)]
    {
        let mut conventions = Conventions::default();
        conventions.visited = Some(visited);
        let search = Search::over(&graph, 'S').conventions(conventions);
        println!("A* {name}: {}", search.guarantee());

        let mut selected = Vec::new();
        let report = search
            .on_event(|event| {
                if let Event::Select { node, .. } = event {
                    selected.push(*node.state);
                }
            })
            .run()?;
        let path = report.solution().expect("G can be reached");
        println!("    selects {selected:?}");
        println!("    finds {:?}, at a cost of {}", path.states(), path.cost());
    }
    Ok(())
}
