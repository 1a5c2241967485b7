//! A plain solver and checker that share no code with the crate, and random puzzles to try on them.

#![allow(dead_code, reason = "each test binary uses a different part")]

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku::{Cage, Cell, Diagonals, Grid, Rules, Sudoku, Windows};

pub(crate) fn random(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A puzzle, described without the crate's types.
#[derive(Clone, Debug)]
pub(crate) struct Plain {
    pub(crate) size: usize,
    pub(crate) givens: Vec<u8>,
    pub(crate) regions: Vec<usize>,
    pub(crate) diagonals: bool,
    /// Only for 9×9.
    pub(crate) windows: bool,
    pub(crate) cages: Vec<(Option<u32>, Vec<usize>)>,
}

impl Plain {
    pub(crate) fn empty(box_rows: usize, box_columns: usize) -> Self {
        let size = box_rows * box_columns;
        let regions =
            (0..size * size).map(|i| i / size / box_rows * size + i % size / box_columns).collect();
        Self {
            size,
            givens: vec![0; size * size],
            regions,
            diagonals: false,
            windows: false,
            cages: Vec::new(),
        }
    }

    pub(crate) fn classic(line: &[u8]) -> Self {
        Self {
            givens: line.iter().map(|byte| byte.saturating_sub(b'0')).collect(),
            ..Self::empty(3, 3)
        }
    }

    pub(crate) fn sudoku(&self) -> Sudoku {
        let mut rules = Rules::with_regions(&self.regions).unwrap();
        if self.diagonals {
            rules = rules.with(Diagonals).unwrap();
        }
        if self.windows {
            rules = rules.with(Windows).unwrap();
        }
        for (sum, cells) in &self.cages {
            let cells = cells.iter().map(|i| Cell::new(i / self.size, i % self.size));
            rules = rules.with(Cage::new(*sum, cells)).unwrap();
        }
        Sudoku::new(rules, Grid::new(&self.givens).unwrap()).unwrap()
    }

    fn must_differ(&self, a: usize, b: usize) -> bool {
        let n = self.size;
        let window = |i: usize| {
            [i / n, i % n]
                .iter()
                .all(|line| ![0, 4, 8].contains(line))
                .then_some((i / n / 4, i % n / 4))
        };
        a != b
            && (a / n == b / n
                || a % n == b % n
                || self.regions[a] == self.regions[b]
                || (self.diagonals && [a, b].iter().all(|i| i / n == i % n))
                || (self.diagonals && [a, b].iter().all(|i| i / n + i % n == n - 1))
                || (self.windows && window(a).is_some() && window(a) == window(b))
                || self.cages.iter().any(|(_, cells)| cells.contains(&a) && cells.contains(&b)))
    }

    fn peers(&self) -> Vec<Vec<usize>> {
        let cells = 0..self.givens.len();
        cells.clone().map(|a| cells.clone().filter(|&b| self.must_differ(a, b)).collect()).collect()
    }

    fn full_cages_add_up(&self, digits: &[u8]) -> bool {
        self.cages.iter().all(|(sum, cells)| {
            cells.iter().any(|&i| digits[i] == 0)
                || sum.is_none_or(|sum| sum == cells.iter().map(|&i| u32::from(digits[i])).sum())
        })
    }

    fn has_no_clash(&self, digits: &[u8]) -> bool {
        let cells = 0..digits.len();
        self.full_cages_add_up(digits)
            && cells.clone().all(|a| {
                digits[a] == 0 || (0..a).all(|b| digits[a] != digits[b] || !self.must_differ(a, b))
            })
    }

    pub(crate) fn is_solution(&self, digits: &[u8]) -> bool {
        digits.len() == self.givens.len()
            && digits.iter().all(|&digit| (1..=self.size).contains(&digit.into()))
            && self.givens.iter().zip(digits).all(|(&given, &digit)| given == 0 || given == digit)
            && self.has_no_clash(digits)
    }

    /// Up to `limit` solutions.
    pub(crate) fn solutions(&self, limit: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        if self.has_no_clash(&self.givens) {
            self.extend(&mut self.givens.clone(), &self.peers(), limit, &mut found);
        }
        found
    }

    fn extend(
        &self,
        digits: &mut [u8],
        peers: &[Vec<usize>],
        limit: usize,
        found: &mut Vec<Vec<u8>>,
    ) {
        let taken = |i: usize| peers[i].iter().fold(1u128, |set, &peer| set | 1 << digits[peer]);
        let open = (0..digits.len()).filter(|&i| digits[i] == 0).map(|i| (i, taken(i)));
        let Some((cell, taken)) = open.max_by_key(|(_, taken)| taken.count_ones()) else {
            return found.push(digits.to_vec());
        };
        for digit in (1..=self.size as u8).filter(|digit| taken >> digit & 1 == 0) {
            digits[cell] = digit;
            if found.len() < limit && self.full_cages_add_up(digits) {
                self.extend(digits, peers, limit, found);
            }
        }
        digits[cell] = 0;
    }

    /// A random puzzle under these rules with about `blanks` blanks and `cages` random cages. One
    /// in three is then spoilt, which usually leaves it without a solution.
    pub(crate) fn randomised(
        mut self,
        blanks: usize,
        cages: usize,
        random: &mut ChaCha8Rng,
    ) -> Self {
        let mut cells: Vec<_> = (0..self.givens.len()).collect();
        let mut labels: Vec<_> = (1..=self.size as u8).collect();
        labels.shuffle(random);
        self.givens[..self.size].copy_from_slice(&labels);
        let Some(solution) = self.solutions(random.random_range(1..20)).pop() else { return self };
        for _ in 0..cages {
            // Mostly neighbours in reading order, so that houses imply further sums.
            let first = random.random_range(0..cells.len());
            let step = [1, 1, self.size, self.size + 1][random.random_range(0..4)];
            let mut cage: Vec<usize> = Vec::new();
            for i in
                (first..cells.len()).step_by(step).take(random.random_range(1..=self.size.min(6)))
            {
                cage.extend(cage.iter().all(|&other| solution[other] != solution[i]).then_some(i));
            }
            let sum = cage.iter().map(|&i| u32::from(solution[i])).sum::<u32>()
                + u32::from(random.random_ratio(1, 60));
            self.cages.push((random.random_ratio(9, 10).then_some(sum), cage));
        }
        self.givens = solution;
        cells.shuffle(random);
        cells.iter().take(blanks).for_each(|&i| self.givens[i] = 0);
        if random.random_ratio(1, 3) {
            self.givens[cells[0]] = random.random_range(1..=self.size as u8);
        }
        self
    }
}

/// A random classic puzzle with no, one or many solutions, made by changing a hard one.
pub(crate) fn mutated_classic(random: &mut ChaCha8Rng) -> [u8; 81] {
    const SEEDS: [&[u8; 81]; 3] = [
        b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        b"......29...5........37..4.......1..347......1..2.5.67....4.....6.......8.1..9....",
        b".6...5....4..9..8...1.8...63...4.....9..36.2...5..2.....23....7..8...1..4...69...",
    ];
    let mut line = *SEEDS[random.random_range(0..SEEDS.len())];
    for _ in 0..random.random_range(0..5) {
        line[random.random_range(0..81)] = b"...........123456789"[random.random_range(0..20)];
    }
    let mut axis = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        for band in &mut bands {
            band.shuffle(random);
        }
        bands.shuffle(random);
        bands.concat()
    };
    let (rows, columns) = (axis(), axis());
    let mut labels = *b"123456789";
    labels.shuffle(random);
    std::array::from_fn(|i| match line[rows[i / 9] * 9 + columns[i % 9]] {
        b'.' => b'.',
        digit => labels[usize::from(digit - b'1')],
    })
}

/// Counts a classic puzzle's solutions up to `limit`. It is as plain as [`Plain::solutions`], but
/// quick enough for a million puzzles.
pub(crate) fn count_classic(line: &[u8; 81], limit: u64) -> u64 {
    fn extend(open: &mut [[usize; 3]], used: &mut [u16; 27], limit: u64) -> u64 {
        let taken = |houses: &[usize; 3]| used[houses[0]] | used[houses[1]] | used[houses[2]];
        let Some(tightest) = (0..open.len()).max_by_key(|&i| taken(&open[i]).count_ones()) else {
            return 1;
        };
        open.swap(0, tightest);
        let (houses, taken, mut found) = (open[0], taken(&open[0]), 0);
        for digit in (0..9).map(|digit| 1 << digit).filter(|digit| taken & digit == 0) {
            if found < limit {
                for &house in &houses {
                    used[house] |= digit;
                }
                found += extend(&mut open[1..], used, limit - found);
                for &house in &houses {
                    used[house] ^= digit;
                }
            }
        }
        found
    }

    let (mut open, mut used) = (Vec::new(), [0; 27]);
    for (i, &byte) in line.iter().enumerate() {
        let houses = [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3];
        match byte.checked_sub(b'1').map(|digit| 1 << digit) {
            None => open.push(houses),
            Some(digit) if houses.iter().any(|&house| used[house] & digit != 0) => return 0,
            Some(digit) => houses.iter().for_each(|&house| used[house] |= digit),
        }
    }
    extend(&mut open, &mut used, limit)
}
