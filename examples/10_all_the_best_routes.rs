//! Lesson 10: there can be far more cheapest paths than states.
//!
//! A* stops at the first cheapest path. If it goes on while another could still tie, and keeps each
//! move that does, those moves form a small graph that holds them all. The paths to a state are the
//! sum of the paths to its parents, so they can be counted without being listed.
//!
//! Read: crates/search/src/paths/cheapest.rs
//!
//! Try: close the crossing (1, 1). How many routes are left? Guess before you run it.

use search::{Search, from_fn_mut};

type Crossing = (i32, i32);

/// The crossings that are one block away, in a town of `side` × `side` crossings.
fn streets((x, y): Crossing, side: i32) -> impl Iterator<Item = Crossing> {
    let around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
    around.into_iter().filter(move |&(x, y)| (0..side).contains(&x) && (0..side).contains(&y))
}

fn main() -> Result<(), search::Error> {
    // Unlike `from_fn`, this takes children without costs, and gives each move a cost of 1.
    let town = |side| {
        from_fn_mut(
            move |&here: &Crossing| streets(here, side),
            move |&here| here == (side - 1, side - 1),
        )
    };
    for side in [3, 10, 30] {
        let routes = Search::over(town(side), (0, 0)).cheapest_paths()?;
        println!("{:3} crossings hold {} shortest routes", routes.states().len(), routes.count()?);
    }
    // After the six shortest routes come the detours.
    for route in Search::over(town(3), (0, 0)).simple_paths().skip(5).take(2) {
        let route = route?;
        println!("{} blocks: {:?}", route.cost(), route.states());
    }
    Ok(())
}
