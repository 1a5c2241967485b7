//! Random cages over a full grid.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use crate::rules::adjacent;
use crate::{Cage, Cell, Grid};

/// The sizes that a cage aims for, each as likely as the next.
const SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];

/// Connected cages that cover the grid, with no digit twice in any, in reading order.
pub(super) fn cover(solution: &Grid, random: &mut Random) -> Vec<Cage> {
    let (size, digits) = (solution.size(), solution.digits());
    let fits =
        |cage: &[usize], cell: usize| cage.iter().all(|&member| digits[member] != digits[cell]);
    let mut cage_of: Vec<Option<usize>> = vec![None; digits.len()];
    let mut cages: Vec<Vec<usize>> = Vec::new();
    let mut seeds: Vec<_> = (0..digits.len()).collect();
    seeds.shuffle(random);
    for seed in seeds {
        if cage_of[seed].is_some() {
            continue;
        }
        let mut cage = vec![seed];
        for _ in 1..SIZES.choose(random).copied().unwrap_or(1) {
            let beside = cage.iter().flat_map(|&member| adjacent(member, size));
            let free: Vec<_> =
                beside.filter(|&cell| cage_of[cell].is_none() && fits(&cage, cell)).collect();
            cage.extend(free.choose(random));
        }
        // A cage of one would be a given in disguise, so it joins its smallest neighbour if it can.
        let hosts = adjacent(seed, size)
            .filter_map(|cell| cage_of[cell])
            .filter(|&host| fits(&cages[host], seed));
        let host = hosts
            .min_by_key(|&host| cages[host].len())
            .filter(|_| cage.len() == 1)
            .unwrap_or_else(|| {
                cages.push(Vec::new());
                cages.len() - 1
            });
        cage.iter().for_each(|&cell| cage_of[cell] = Some(host));
        cages[host].append(&mut cage);
    }
    cages.iter_mut().for_each(|cage| cage.sort_unstable());
    cages.sort_unstable();
    let with_sum = |cage: Vec<usize>| {
        let sum = cage.iter().map(|&cell| u32::from(digits[cell])).sum();
        Cage::new(Some(sum), cage.into_iter().map(|cell| Cell::from_index(cell, size)))
    };
    cages.into_iter().map(with_sum).collect()
}
