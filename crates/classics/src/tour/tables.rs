//! What is worked out once for a tour, so that each move is cheap.
//!
//! Here the places are numbered by the time at which they close, and the depot comes last.

use super::instance::Tour;
use super::length::Length;
use super::place_set::PlaceSet;

#[derive(Clone, Debug)]
pub(super) struct Tables<const WORDS: usize> {
    pub(super) places: Vec<Place<WORDS>>,
    distances: Vec<u64>,
    /// The least time between two places, by any route. It is empty without windows.
    least_times: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(super) struct Place<const WORDS: usize> {
    /// Its number in the [`Tour`].
    pub(super) number: usize,
    pub(super) open: u64,
    pub(super) close: u64,
    /// The places that must come before it: they close before they could be reached from it.
    pub(super) earlier: PlaceSet<WORDS>,
    /// The places that may come before it.
    pub(super) may_be_earlier: PlaceSet<WORDS>,
    /// The places that may come directly after it.
    pub(super) next: PlaceSet<WORDS>,
    /// The greatest of the least times from it.
    pub(super) farthest: u64,
    /// The amounts by which its row and its column of the matrix are reduced (Little, Murty, Sweeney
    /// and Karel, 1963): with the rows reduced first, and with the columns first. No move costs less
    /// than `leaving` of its first place plus `entering` of its second, so their sum bounds a tour.
    pub(super) leaving: [u64; 2],
    pub(super) entering: [u64; 2],
}

impl<const WORDS: usize> Tables<WORDS> {
    pub(super) fn new(tour: &Tour) -> Self {
        let count = tour.places();
        let window = |number: usize| {
            tour.windows().map_or([0, Length::NEVER.0], |all| all[number].map(|time| time.0))
        };
        let mut numbers: Vec<_> = (0..count).collect();
        numbers.sort_by_key(|&number| (number == 0, window(number)[1]));
        let row = |&from: &usize| numbers.iter().map(move |&to| tour.distance(from, to).0);
        let distances: Vec<_> = numbers.iter().flat_map(row).collect();
        let least_times =
            if tour.windows().is_some() { floyd_warshall(&distances, count) } else { Vec::new() };
        let place = |&number: &usize| {
            let ([open, close], none) = (window(number), PlaceSet::NONE);
            Place {
                number,
                open,
                close,
                earlier: none,
                may_be_earlier: none,
                next: none,
                farthest: 0,
                leaving: [0; 2],
                entering: [0; 2],
            }
        };
        let mut tables =
            Self { places: numbers.iter().map(place).collect(), distances, least_times };
        tables.find_precedences();
        tables.reduce();
        tables
    }

    #[inline]
    pub(super) fn depot(&self) -> usize {
        self.places.len() - 1
    }

    #[inline]
    pub(super) fn has_windows(&self) -> bool {
        !self.least_times.is_empty()
    }

    #[inline]
    pub(super) fn distances_from(&self, place: usize) -> &[u64] {
        &self.distances[place * self.places.len()..][..self.places.len()]
    }

    #[inline]
    pub(super) fn least_times_from(&self, place: usize) -> &[u64] {
        &self.least_times[place * self.places.len()..][..self.places.len()]
    }

    /// Finds which places can follow which, given their windows.
    fn find_precedences(&mut self) {
        let (depot, all) = (self.depot(), 0..self.places.len());
        // The depot is left at time 0, whatever its window.
        let leaves_at = |place: usize| if place == depot { 0 } else { self.places[place].open };
        let can_precede = |first: usize, second: usize| {
            !self.has_windows()
                || leaves_at(first) + self.least_times_from(first)[second]
                    <= self.places[second].close
        };
        let mut places = self.places.clone();
        for (at, place) in places.iter_mut().enumerate() {
            let others = all.clone().filter(|&other| other != at);
            let is_in_time =
                |&to: &usize| leaves_at(at) + self.distances_from(at)[to] <= self.places[to].close;
            place.next = PlaceSet::of(others.clone().filter(is_in_time));
            place.earlier = PlaceSet::of(
                others.filter(|&other| at == depot || (other != depot && !can_precede(at, other))),
            );
            place.may_be_earlier =
                PlaceSet::of(all.clone().filter(|&other| other == at || can_precede(other, at)));
            if self.has_windows() {
                place.farthest = self.least_times_from(at).iter().copied().max().unwrap_or(0);
            }
        }
        // A move is impossible if some place must come after its first end and before its second.
        let later: Vec<_> = (0..depot)
            .map(|at| {
                PlaceSet::of((0..depot).filter(|&other| other != at && !can_precede(other, at)))
            })
            .chain([PlaceSet::of(0..depot)])
            .collect();
        for (at, later) in later.iter().enumerate() {
            let next = places[at].next;
            places[at].next =
                PlaceSet::of(next.iter().filter(|&to| places[to].earlier.and(later).is_empty()));
        }
        self.places = places;
    }

    /// Reduces the matrix of the possible moves: for one bound the rows first, for the other the columns.
    fn reduce(&mut self) {
        let zeros = vec![0; self.places.len()];
        let (rows, columns) = self.minima(&zeros, &zeros);
        let (_, columns_after_rows) = self.minima(&rows, &zeros);
        let (rows_after_columns, _) = self.minima(&zeros, &columns);
        for (at, place) in self.places.iter_mut().enumerate() {
            place.leaving = [rows[at], rows_after_columns[at]];
            place.entering = [columns_after_rows[at], columns[at]];
        }
    }

    /// The least entry of each row and of each column, once these amounts are subtracted from them.
    fn minima(&self, from_rows: &[u64], from_columns: &[u64]) -> (Vec<u64>, Vec<u64>) {
        let mut rows = vec![u64::MAX; self.places.len()];
        let mut columns = rows.clone();
        for (from, place) in self.places.iter().enumerate() {
            for to in place.next.iter() {
                let rest = self.distances_from(from)[to] - from_rows[from] - from_columns[to];
                rows[from] = rows[from].min(rest);
                columns[to] = columns[to].min(rest);
            }
        }
        // A place without a move makes every tour impossible, so any amount will do.
        for least in rows.iter_mut().chain(&mut columns).filter(|least| **least == u64::MAX) {
            *least = 0;
        }
        (rows, columns)
    }
}

/// The shortest distance between each pair of places.
fn floyd_warshall(distances: &[u64], count: usize) -> Vec<u64> {
    let mut least = distances.to_vec();
    for via in 0..count {
        let onward = least[via * count..][..count].to_vec();
        for row in least.chunks_exact_mut(count) {
            let to_via = row[via];
            for (direct, rest) in row.iter_mut().zip(&onward) {
                *direct = (*direct).min(to_via + rest);
            }
        }
    }
    least
}
