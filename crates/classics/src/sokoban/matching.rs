//! The cheapest way to give each box a goal of its own: the Hungarian method, by shortest
//! augmenting paths, with Jonker and Volgenant's greedy start.

use smallvec::{SmallVec, smallvec};

use super::distances::NEVER;

type List<T> = SmallVec<[T; 32]>;

const FREE: usize = usize::MAX;
const FAR: i32 = i32::MAX;

/// The lowest sum of one entry from each row and column of a square table, unless each such choice
/// includes [`NEVER`].
pub(super) fn cheapest(rows: &[&[u16]]) -> Option<u32> {
    let n = rows.len();
    let mut row_of: List<usize> = smallvec![FREE; n];
    // An entry minus the potentials of its row and column is never negative, and 0 if chosen.
    let mut row_potentials: List<i32> = smallvec![0; n];
    let mut column_potentials: List<i32> = smallvec![0; n];
    let (row_of, row_potentials, column_potentials) =
        (&mut row_of[..n], &mut row_potentials[..n], &mut column_potentials[..n]);

    let mut unmatched = List::new();
    for (row, entries) in rows.iter().enumerate() {
        let lowest = entries.iter().copied().min().filter(|&lowest| lowest != NEVER)?;
        row_potentials[row] = lowest.into();
        match (0..n).find(|&column| entries[column] == lowest && row_of[column] == FREE) {
            Some(column) => row_of[column] = row,
            None => unmatched.push(row),
        }
    }

    let mut distances: List<i32> = smallvec![FAR; n];
    let mut previous: List<usize> = smallvec![FREE; n];
    let mut columns: List<usize> = (0..n).collect();
    let (distances, previous, columns) =
        (&mut distances[..n], &mut previous[..n], &mut columns[..n]);
    for first in unmatched {
        // Dijkstra's algorithm, from this row to a free column. `columns[..settled]` are final.
        distances.fill(FAR);
        let (mut row, mut last, mut reach, mut settled) = (first, FREE, 0, 0);
        while row != FREE {
            let (entries, base) = (&rows[row][..n], reach - row_potentials[row]);
            let mut nearest = settled;
            reach = FAR;
            for (at, &column) in columns.iter().enumerate().skip(settled) {
                let distance = base + i32::from(entries[column]) - column_potentials[column];
                if entries[column] != NEVER && distance < distances[column] {
                    (distances[column], previous[column]) = (distance, last);
                }
                if distances[column] < reach {
                    (reach, nearest) = (distances[column], at);
                }
            }
            if reach == FAR {
                return None;
            }
            columns.swap(settled, nearest);
            last = columns[settled];
            row = row_of[last];
            settled += 1;
        }
        row_potentials[first] += reach;
        for &column in &columns[..settled - 1] {
            row_potentials[row_of[column]] += reach - distances[column];
            column_potentials[column] -= reach - distances[column];
        }
        while last != FREE {
            let before = previous[last];
            row_of[last] = if before == FREE { first } else { row_of[before] };
            last = before;
        }
    }
    Some((0..n).map(|column| u32::from(rows[row_of[column]][column])).sum())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn by_trying_all(rows: &[&[u16]], taken: u32) -> Option<u32> {
        let Some((row, rest)) = rows.split_first() else { return Some(0) };
        let open = (0..row.len()).filter(|&at| taken >> at & 1 == 0 && row[at] != NEVER);
        open.filter_map(|at| Some(u32::from(row[at]) + by_trying_all(rest, taken | 1 << at)?)).min()
    }

    proptest! {
        #![proptest_config(testing::seeded(2000))]

        #[test]
        fn agrees_with_trying_every_permutation(
            n in 1..=6usize,
            entries in prop::collection::vec(prop_oneof![2 => 0..12u16, 1 => Just(NEVER)], 36),
        ) {
            let rows: Vec<_> = entries.chunks(n).take(n).collect();
            prop_assert_eq!(cheapest(&rows), by_trying_all(&rows, 0));
        }
    }
}
