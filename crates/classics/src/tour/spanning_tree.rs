//! The lower bound of Held and Karp (1970): a path through the remaining places is one of their
//! spanning trees, so it is no shorter than the shortest.
//!
//! Each place has a penalty that is added to its edges. That changes every tour by the same amount,
//! so the bound holds for any penalties, and it is highest for those that make the tree like a path.

use super::length::Length;

/// Choosing the penalties looks at about this many edges, in at most `MAX_ROUNDS` rounds.
const EDGES_TO_TUNE: usize = 30_000_000;
const MAX_ROUNDS: usize = 300;

/// The depot is the last place.
#[derive(Clone, Debug)]
pub(super) struct SpanningTree {
    /// For each pair of places, the shorter of the two directions.
    distances: Vec<i64>,
    penalties: Vec<i64>,
    /// Every distance is a multiple of this, so a bound can be rounded up to one.
    unit: u64,
}

impl SpanningTree {
    pub(super) fn new(places: usize, distance: impl Fn(usize, usize) -> u64) -> Self {
        let pairs = (0..places).flat_map(|a| (0..places).map(move |b| (a, b)));
        let shorter = |(a, b)| if a == b { 0 } else { distance(a, b).min(distance(b, a)) as i64 };
        let is_whole = |(a, b)| a == b || distance(a, b).is_multiple_of(Length::ONE.0);
        let unit = if pairs.clone().all(is_whole) { Length::ONE.0 } else { 1 };
        let mut tree =
            Self { distances: pairs.map(shorter).collect(), penalties: vec![0; places], unit };
        if places > 3 {
            tree.tune_penalties();
        }
        tree
    }

    /// For each of `remaining`, a bound on the path from there through the others to the depot.
    pub(super) fn bounds(&self, remaining: &[usize]) -> impl Fn(usize) -> u64 + use<'_> {
        let depot = self.depot();
        let home = remaining.iter().map(|&place| self.weight(place, depot)).min().unwrap_or(0);
        let shared =
            self.penalised_tree(remaining, |_, _| {}) + i128::from(home - self.penalties[depot]);
        move |first| {
            let bound = shared + i128::from(self.penalties[first]);
            u64::try_from(bound).map_or(0, |bound| bound.next_multiple_of(self.unit))
        }
    }

    fn depot(&self) -> usize {
        self.penalties.len() - 1
    }

    #[inline]
    fn weight(&self, a: usize, b: usize) -> i64 {
        self.distances[a * self.penalties.len() + b] + self.penalties[a] + self.penalties[b]
    }

    /// The weight of the lightest tree over `places` by Prim's algorithm, less twice their penalties.
    fn penalised_tree(&self, places: &[usize], mut on_edge: impl FnMut(usize, usize)) -> i128 {
        let Some((&first, others)) = places.split_first() else { return 0 };
        // Each place outside the tree, with the weight and the other end of its lightest edge into it.
        let mut outside: Vec<_> = others.iter().map(|&place| (place, i64::MAX, first)).collect();
        let (mut newest, mut total) = (first, 0);
        while !outside.is_empty() {
            let (mut nearest, mut lightest) = (0, i64::MAX);
            for (index, (place, weight, from)) in outside.iter_mut().enumerate() {
                let direct = self.weight(newest, *place);
                if direct < *weight {
                    (*weight, *from) = (direct, newest);
                }
                if *weight < lightest {
                    (nearest, lightest) = (index, *weight);
                }
            }
            let (place, weight, from) = outside.swap_remove(nearest);
            on_edge(from, place);
            (newest, total) = (place, total + i128::from(weight));
        }
        total - 2 * places.iter().map(|&place| i128::from(self.penalties[place])).sum::<i128>()
    }

    /// The weight of the lightest 1-tree, which bounds a whole tour, and each place's degree in it less
    /// two. A 1-tree spans all places but the depot, and has the depot's two lightest edges too.
    fn one_tree(&self) -> (i128, Vec<i64>) {
        let (depot, mut excess) = (self.depot(), vec![-2; self.penalties.len()]);
        let mut others: Vec<_> = (0..depot).collect();
        let mut bound = self.penalised_tree(&others, |a, b| {
            excess[a] += 1;
            excess[b] += 1;
        });
        others.sort_by_key(|&place| self.weight(place, depot));
        for &place in &others[..2] {
            bound += i128::from(self.weight(place, depot));
            excess[place] += 1;
        }
        excess[depot] = 0;
        (bound, excess)
    }

    /// Subgradient ascent: a place's penalty rises if its degree is above two and falls if it is below,
    /// in ever smaller steps.
    fn tune_penalties(&mut self) {
        let places = self.penalties.len();
        let rounds = (EDGES_TO_TUNE / (places * places)).min(MAX_ROUNDS);
        let longest = self.distances.iter().copied().max().unwrap_or(0);
        let mut best = (self.one_tree().0, self.penalties.clone());
        let first_step = best.0 as f64 / places as f64 / 4.0;
        for round in 0..rounds {
            let (bound, excess) = self.one_tree();
            if bound > best.0 {
                best = (bound, self.penalties.clone());
            }
            let share_left = 1.0 - round as f64 / rounds as f64;
            let step = (first_step * share_left * share_left * share_left) as i64;
            for (penalty, excess) in self.penalties.iter_mut().zip(excess) {
                *penalty = (*penalty + step * excess).clamp(-longest, longest);
            }
        }
        self.penalties = best.1;
    }
}
