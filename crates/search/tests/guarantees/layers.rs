//! Each way of exploring, against plain breadth-first search.

use std::collections::HashSet;

use proptest::prelude::proptest;
use search::{Error, Extended, Limits, Problem, Search, Stop, from_fn};

use crate::world::worlds;

fn plain_layers<P: Problem>(problem: &P, start: P::State) -> Vec<u64> {
    let (mut layer, mut seen, mut layers) =
        (vec![start.clone()], HashSet::from([start]), Vec::new());
    while !layer.is_empty() {
        layers.push(layer.len() as u64);
        for state in std::mem::take(&mut layer) {
            problem.expand(&state, &mut |child, _| {
                layer.extend(seen.insert(child.clone()).then_some(child))
            });
        }
    }
    layers
}

fn layers<P: Problem>(mut search: Search<P>) -> Result<Vec<u64>, Error> {
    search.explore().collect()
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn small_graphs_have_their_layers(mut world in worlds(0), is_reversible: bool, has_inverse: bool) {
        if is_reversible {
            world.edges.extend(world.edges.clone().into_iter().map(|(from, to, cost)| (to, from, cost)));
        }
        let mut problem = Extended::new(&world);
        if is_reversible {
            problem = problem.reversible();
        }
        if has_inverse {
            problem = problem.numbered_state(|number| number);
        }
        assert_eq!(layers(Search::over(problem, 0)), Ok(plain_layers(&world, 0)));
    }
}

const DISCS: usize = 9;

/// The Towers of Hanoi with four pegs: two bits for the peg of each disc.
fn hanoi() -> Extended<'static, impl Problem<State = usize, Cost = u32> + Sync> {
    let moves = |&pegs: &usize| {
        let top = |peg| (0..DISCS).find(|disc| pegs >> (2 * disc) & 3 == peg).unwrap_or(DISCS);
        let tops = [0, 1, 2, 3].map(top);
        let pairs = (0..16)
            .map(|pair| (pair / 4, pair % 4))
            .filter(move |&(from, to)| tops[from] < tops[to]);
        pairs.map(move |(from, to)| (pegs ^ (from ^ to) << (2 * tops[from]), 1))
    };
    Extended::new(from_fn(moves, |_| false))
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_large_space_has_the_same_layers_in_ever_less_memory() {
    let numbered = || hanoi().numbered(1 << (2 * DISCS), |&pegs| pegs);
    let (expected, mut last_bytes) = (plain_layers(&hanoi(), 0), usize::MAX);
    for problem in
        [hanoi(), hanoi().reversible(), numbered(), numbered().numbered_state(|pegs| pegs)]
    {
        let mut search = Search::over(problem, 0).threads(3);
        assert_eq!(search.explore().collect::<Result<Vec<_>, _>>().as_ref(), Ok(&expected));
        assert!(search.stats().memory < std::mem::replace(&mut last_bytes, search.stats().memory));

        let mut limited = search.limits(Limits::new().nodes(20_000));
        let found: Vec<_> = limited.explore().collect();
        let (last, whole) = found.split_last().unwrap();
        assert_eq!(*last, Err(Error::Stopped(Stop::NodeLimit)));
        assert!(whole.len() > 10 && whole.iter().flatten().eq(&expected[..whole.len()]));
    }
    let faulty = numbered().numbered_state(|pegs| pegs / 2 * 2);
    assert_eq!(layers(Search::over(faulty, 1)), Err(Error::WrongNumberedState));
}
