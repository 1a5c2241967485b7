//! Lesson 12: when the best is out of reach, get a good answer and a proof of how good it is.
//!
//! Anytime beam search finds a tour at once, and then better ones with ever wider beams. No tour can
//! be shorter than the bound, so the gap says how much more time could still gain.
//!
//! Read: crates/search/src/engine/anytime/beam.rs
//!
//! Try: take the node limit away, and give it ten seconds. Then try it with 14 towns.

use std::time::Duration;

use search::{Error, Limits, Problem, Search, Strategy};

const TOWNS: u32 = 24;
const HOME: u32 = 0;

/// The set of towns still to visit, with a bit for each, and the present town.
type Trip = (u32, u32);

struct Salesman;

fn distance(from: u32, to: u32) -> u32 {
    let [(x, y), (other_x, other_y)] =
        [from, to].map(|town| (town * 37 % 101, town * town * 13 % 97));
    x.abs_diff(other_x) + y.abs_diff(other_y)
}

fn towns(set: u32) -> impl Iterator<Item = u32> {
    (0..TOWNS).filter(move |town| set >> town & 1 == 1)
}

fn with(set: u32, town: u32) -> u32 {
    set | 1 << town
}

fn without(set: u32, town: u32) -> u32 {
    set & !(1 << town)
}

impl Problem for Salesman {
    type State = Trip;
    type Cost = u32;

    fn expand(&self, &(rest, here): &Trip, emit: &mut impl FnMut(Trip, u32)) {
        for town in towns(rest) {
            let rest = without(rest, town);
            // Home comes last.
            if town != HOME || rest == 0 {
                emit((rest, town), distance(here, town));
            }
        }
    }

    fn is_goal(&self, &(rest, _): &Trip) -> bool {
        rest == 0
    }

    /// Each remaining town must be entered, at best from the nearest one that can come before it.
    fn heuristic(&self, &(rest, here): &Trip) -> u32 {
        let to_leave = with(without(rest, HOME), here);
        let entry = |to: u32| towns(without(to_leave, to)).map(|from| distance(from, to)).min();
        towns(rest).filter_map(entry).sum()
    }

    fn is_acyclic(&self) -> bool {
        true
    }
}

fn main() -> Result<(), Error> {
    // The node limit comes first here, so that every machine prints the same.
    let budget = Limits::new().time(Duration::from_secs(60)).nodes(3000);
    let mut search = Search::over(Salesman, ((1 << TOWNS) - 1, HOME))
        .strategy(Strategy::AnytimeBeam)
        .limits(budget);
    for found in search.improvements() {
        match found {
            Ok(better) => {
                println!("a tour of {}; none is shorter than {}", better.path.cost(), better.bound)
            }
            Err(Error::Stopped(why)) => println!("{why}"),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
