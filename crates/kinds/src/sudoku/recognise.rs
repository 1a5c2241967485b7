//! Tells sudokus from the texts of other kinds, some of which read as sudokus too.

use plugin::{Fit, Text};
use sudoku::MAX_SIZE;
use sudoku::text::{Parsed, ReadError};

use super::{opensudoku, options};

/// The lines within which a text must show its first sudoku, to be recognised.
const FIRST_LINES: usize = 300;

/// What one puzzle or error says about its text. The greatest decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// A valid sudoku of so few digits that it could be a row of a maze.
    Sparse,
    /// Something that is not a sudoku.
    Other,
    Damaged,
    Valid,
}

pub(super) fn fit(start: &Text) -> Fit {
    if opensudoku::is_xml(start) {
        return if opensudoku::has_games(start) { Fit::Yes } else { Fit::No };
    }
    let strongest = match strongest_evidence(start, false) {
        // Grids with nothing between them are all rejected if the last is cut short, as the end of
        // the sample may do. So they are tried one by one.
        Some(Evidence::Damaged) => strongest_evidence(start, true).max(Some(Evidence::Damaged)),
        other => other,
    };
    match strongest {
        Some(Evidence::Valid | Evidence::Sparse) => Fit::Yes,
        Some(Evidence::Damaged) => Fit::Partly,
        _ if is_one_long_line(start.as_str().trim()) => Fit::Partly,
        Some(Evidence::Other) | None => Fit::No,
    }
}

/// No other kind is written as one long run of digits and dots.
fn is_one_long_line(text: &str) -> bool {
    text.len() > MAX_SIZE && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// With `is_eager`, a grid is read as soon as it has enough rows, whatever follows it.
fn strongest_evidence(start: &Text, is_eager: bool) -> Option<Evidence> {
    let (mut reader, mut strongest) = (options::reader(start.options()), None);
    for (line, number) in start.as_str().lines().zip(1..=FIRST_LINES) {
        let mut weigh = |item| strongest = strongest.max(Some(evidence(item)));
        reader.read_line(number, line, &mut weigh);
        if is_eager {
            reader.settle(weigh);
        }
        if strongest == Some(Evidence::Valid) {
            return strongest;
        }
    }
    reader.finish(|item| strongest = strongest.max(Some(evidence(item))));
    strongest
}

fn evidence(item: Result<Parsed, ReadError>) -> Evidence {
    let Parsed { sudoku, style, .. } = match item {
        Ok(parsed) => parsed,
        Err(error) if error.is_in_sudoku() => return Evidence::Damaged,
        Err(_) => return Evidence::Other,
    };
    let size = sudoku.size();
    let mut counts = vec![0; size + 1];
    sudoku.givens().digits().iter().for_each(|&digit| counts[usize::from(digit)] += 1);
    let counts: Vec<usize> = counts.into_iter().skip(1).filter(|&count| count > 0).collect();
    let (givens, commonest) =
        (counts.iter().sum::<usize>(), counts.iter().copied().max().unwrap_or(0));
    // Two letters among blanks are the start and the goal of a maze, and a digit that outnumbers
    // all the others is its wall.
    let is_lettered_maze =
        style.alphabet().symbol(1).eq_ignore_ascii_case("a") && (1..=2).contains(&givens);
    let has_walls = commonest > 3 && commonest * 2 > givens;
    let has_rules = sudoku.rules().boxes().is_none() || sudoku.rules().parts().count() > 3 * size;
    match sudoku.conflicts().is_empty() {
        _ if size < 4 || is_lettered_maze => Evidence::Other,
        true if has_rules || (counts.len() >= 3 && !has_walls) => Evidence::Valid,
        true => Evidence::Sparse,
        false if has_walls && !has_rules => Evidence::Other,
        false => Evidence::Damaged,
    }
}
