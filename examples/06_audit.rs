//! Lesson 6: a plausible heuristic can be too high.
//!
//! Pay an amount with the fewest coins of 1, 7 and 9. "Take the largest coin each time, and count"
//! seems a fair estimate of the coins still needed. But A* is only sure to find a cheapest path if h
//! is *admissible*, which means never too high. Otherwise it may return a worse path, with no error.
//! An audit compares h with the true cost in every reachable state. Lesson 15 shows when h must
//! be more than admissible.
//!
//! Read: the comment at the top of crates/search/src/reference/astar.rs.
//!
//! Try: change the coins to 10, 5 and 1. What does the audit say about the greedy estimate now?

use search::{Limits, Search, Strategy, Verdict, audit, from_fn};

const COINS: [u32; 3] = [9, 7, 1];
const AMOUNT: u32 = 21;

/// The coins that it takes to pay with the largest possible coin each time.
fn greedy(owed: &u32) -> u32 {
    let (mut coins, mut rest) = (0, *owed);
    for coin in COINS {
        coins += rest / coin;
        rest %= coin;
    }
    coins
}

/// No coin is worth more than the largest, so this many are surely needed.
fn at_least(owed: &u32) -> u32 {
    owed.div_ceil(COINS[0])
}

fn try_heuristic(name: &str, heuristic: fn(&u32) -> u32) -> Result<(), search::Error> {
    let pay = |&owed: &u32| {
        COINS.into_iter().filter(move |&coin| coin <= owed).map(move |coin| (owed - coin, 1))
    };
    let change = from_fn(pay, |&owed| owed == 0).with_heuristic(heuristic);
    let report = Search::over(&change, AMOUNT).strategy(Strategy::AStar).run()?;
    let coins = report.solution().expect("coins of 1 can pay any amount").cost();
    println!("{name}: A* pays {AMOUNT} with {coins} coins");

    match audit(&change, AMOUNT, Limits::new())?.admissible {
        Verdict::Holds => println!("    admissible"),
        Verdict::Fails(fault) => println!(
            "    not admissible: h({}) = {}, but {} coins will do",
            fault.state, fault.h, fault.cost
        ),
        Verdict::Unproved => println!("    a limit stopped the audit"),
    }
    Ok(())
}

fn main() -> Result<(), search::Error> {
    try_heuristic("greedy", greedy)?;
    try_heuristic("at least", at_least)
}
