//! Classic sudokus to time, and a check of their solutions that shares no code with a solver.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// The 81 cells, with dots for blanks.
pub type Line = [u8; 81];

/// `count` puzzles, going round the lines of `text`, each with its digits, rows and columns shuffled.
pub fn shuffled(text: &str, count: usize) -> Vec<Line> {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let shuffle = |line: &str| {
        let [rows, columns] = [(); 2].map(|()| {
            let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            for chute in &mut chutes {
                chute.shuffle(random);
            }
            chutes.shuffle(random);
            chutes.concat()
        });
        let mut digits = *b"123456789";
        digits.shuffle(random);
        std::array::from_fn(|cell| match line.as_bytes()[rows[cell / 9] * 9 + columns[cell % 9]] {
            given @ b'1'..=b'9' => digits[usize::from(given - b'1')],
            _ => b'.',
        })
    };
    text.lines().cycle().take(count).map(shuffle).collect()
}

/// Checks that each line of `answers` has a field that solves its puzzle.
///
/// # Panics
/// If not.
pub fn check(program: &str, puzzles: &[Line], answers: &[u8]) {
    let answers: Vec<_> = answers.trim_ascii_end().split(|&byte| byte == b'\n').collect();
    assert_eq!(answers.len(), puzzles.len(), "{program} gave the wrong number of answers");
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        let solves = |grid: &[u8]| {
            let is_whole = |cell: &dyn Fn(usize) -> usize| {
                (0..9).fold(0, |set, place| set | 1 << (grid[cell(place)] - b'0')) == 0x3FE
            };
            grid.len() == 81
                && puzzle.iter().zip(grid).all(|(&given, &digit)| given == b'.' || given == digit)
                && (0..9).all(|house| {
                    is_whole(&|place| house * 9 + place)
                        && is_whole(&|place| place * 9 + house)
                        && is_whole(&|place| {
                            house / 3 * 27 + house % 3 * 3 + place / 3 * 9 + place % 3
                        })
                })
        };
        assert!(
            answer.split(|byte| !byte.is_ascii_digit()).any(solves),
            "{program} is wrong about {}",
            puzzle.escape_ascii()
        );
    }
}
