//! Boxes, regions and cages that are drawn, and bands that empty lines part.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng as Random;
use sudoku::text::{Alphabet, Parsed, Reader, draw};
use sudoku::{Cage, Cell, Diagonals, Grid, Rules, Sudoku, Windows};

use crate::{PUZZLE, SOLUTION, read};

fn parse(text: &str) -> Parsed {
    let mut all = Reader::new().read_all(text);
    assert_eq!(all.len(), 1, "\n{text}\n{all:?}");
    all.remove(0).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// Digits in no order, as the reader does not look for clashes. One is the highest.
pub(crate) fn random_givens(size: usize, random: &mut Random) -> Grid {
    let mut digit =
        || if random.random_bool(0.4) { random.random_range(1..=size as u8) } else { 0 };
    let mut digits: Vec<_> = (0..size * size).map(|_| digit()).collect();
    digits[size + 1] = size as u8;
    Grid::new(&digits).unwrap()
}

/// Every cell once, each next to the one before it.
fn random_path(size: usize, random: &mut Random) -> Vec<usize> {
    let winding =
        |i: usize| if i / size % 2 == 1 { i / size * size + size - 1 - i % size } else { i };
    let mut path: Vec<_> = (0..size * size).map(winding).collect();
    for _ in 0..40 * size {
        let head = path[0];
        let is_next = |cell: usize| {
            (cell / size).abs_diff(head / size) + (cell % size).abs_diff(head % size) == 1
        };
        let places: Vec<_> = (0..path.len()).filter(|&place| is_next(path[place])).collect();
        path[..*places.choose(random).unwrap()].reverse();
        path.reverse();
    }
    path
}

pub(crate) fn random_jigsaw(size: usize, random: &mut Random) -> Rules {
    let mut labels = vec![0; size * size];
    for (place, cell) in random_path(size, random).into_iter().enumerate() {
        labels[cell] = place / size;
    }
    Rules::with_regions(&labels).unwrap()
}

/// Cages that cover the grid, in reading order.
pub(crate) fn random_cages(size: usize, random: &mut Random) -> Vec<(u32, Vec<usize>)> {
    let path = random_path(size, random);
    let mut cages: Vec<_> =
        path.chunks(3).map(|cells| (random.random_range(10..25), cells.to_vec())).collect();
    for (_, cells) in &mut cages {
        cells.sort_unstable();
    }
    cages.sort_by_key(|(_, cells)| cells[0]);
    cages
}

pub(crate) fn with_cages(rules: Rules, cages: &[(u32, Vec<usize>)]) -> Rules {
    let size = rules.size();
    cages.iter().fold(rules, |rules, (sum, cells)| {
        let cells = cells.iter().map(|cell| Cell::new(cell / size, cell % size));
        rules.with(Cage::new(Some(*sum), cells)).unwrap()
    })
}

/// Draws the regions with `walls` and `strokes`: each is the one inside a region, and that between two.
fn with_borders(sudoku: &Sudoku, walls: [&str; 2], strokes: [&str; 2], joint: &str) -> String {
    let (size, regions) = (sudoku.size(), sudoku.rules().regions());
    let mut lines = Vec::new();
    for row in 0..size {
        let cells = row * size..(row + 1) * size;
        let stroke =
            |cell: usize| strokes[usize::from(row == 0 || regions[cell] != regions[cell - size])];
        lines.push(
            cells
                .clone()
                .map(|cell| joint.to_owned() + &stroke(cell).repeat(4))
                .collect::<String>()
                + joint,
        );
        let write = |cell: usize| {
            let wall =
                walls[usize::from(cell.is_multiple_of(size) || regions[cell] != regions[cell - 1])];
            format!("{wall} {:>2} ", Alphabet::default().symbol(sudoku.givens().digits()[cell]))
        };
        lines.push(cells.map(write).collect::<String>() + walls[1]);
    }
    lines.join("\n")
}

#[test]
fn drawn_boxes_and_regions_read_back() {
    let random = &mut Random::seed_from_u64(12);
    let boxes = [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3), (5, 2), (4, 3), (2, 6)];
    let mut all: Vec<_> =
        boxes.map(|(rows, columns)| Rules::with_boxes(rows, columns).unwrap()).into();
    all.extend(
        [5, 6, 7, 8, 9, 9, 9, 9, 12].repeat(3).into_iter().map(|size| random_jigsaw(size, random)),
    );
    for rules in all {
        let sudoku = Sudoku::new(rules.clone(), random_givens(rules.size(), random)).unwrap();
        for text in [
            with_borders(&sudoku, [" ", "|"], [" ", "-"], "+"),
            with_borders(&sudoku, [":", "|"], ["-", "="], "+"),
            with_borders(&sudoku, [" ", "│"], [" ", "─"], "┼"),
            with_borders(&sudoku, ["│", "║"], ["─", "═"], "╬"),
        ] {
            let parsed = parse(&text);
            assert_eq!(parsed.sudoku, sudoku, "\n{text}");
            assert_eq!(
                parsed.note.is_none(),
                Rules::new(rules.size()).is_ok_and(|usual| usual == rules)
            );
        }
    }
}

#[test]
fn our_own_drawings_read_back() {
    let random = &mut Random::seed_from_u64(13);
    for _ in 0..150 {
        let (rows, columns) =
            *[(2, 2), (2, 3), (3, 2), (3, 3), (3, 3), (3, 4)].choose(random).unwrap();
        let size = rows * columns;
        let mut rules = Rules::with_boxes(rows, columns).unwrap();
        if size > 4 && random.random_bool(0.3) {
            rules = random_jigsaw(size, random);
        }
        if random.random_bool(0.3) {
            rules = rules.with(Diagonals).unwrap();
        }
        if size >= 9 && random.random_bool(0.3) {
            rules = rules.with(Windows).unwrap();
        }
        if random.random_bool(0.4) {
            rules = with_cages(rules, &random_cages(size, random));
        }
        let sudoku = Sudoku::new(rules.clone(), random_givens(size, random)).unwrap();
        for grid in [sudoku.givens().clone(), random_givens(size, random)] {
            let text = draw(&sudoku, &grid, &Alphabet::default(), false);
            assert_eq!(parse(&text).sudoku, Sudoku::new(rules.clone(), grid).unwrap(), "\n{text}");
        }
    }
}

#[test]
fn the_rhythm_of_bars_frames_or_spaces_gives_the_boxes() {
    let boxes = |row: &str, band: usize, between: &str| {
        let text = vec![vec![row; band].join("\n"); 6 / band].join(between);
        let parsed = parse(&text);
        (parsed.sudoku.rules().boxes().unwrap(), parsed.note.is_some())
    };
    let (tall, wide) = (((3, 2), true), ((2, 3), false));
    assert_eq!(boxes("1.|..|.6", 3, "\n--\n"), tall);
    assert_eq!(boxes("1 . | . . | . 6", 6, ""), tall);
    assert_eq!(boxes("1. .. .6", 3, "\n\n"), tall);
    assert_eq!(boxes("1 . . . . 6", 3, "\n===========\n"), tall);
    assert_eq!(boxes("|| 1 | . || . | . || . | 6 ||", 6, ""), tall);
    assert_eq!(boxes("1..|..6", 2, "\n---+---\n"), wide);
    assert_eq!(boxes("| 1 | . | . | . | . | 6 |", 1, "\n+---+---+---+---+---+---+\n"), wide);
    assert_eq!(boxes("| 1 | . | . | . | . | 6 |", 6, ""), wide);
    assert_eq!(boxes("1..|..6", 3, "\n---+---\n"), ((2, 3), true));

    let spaces = "1  |2  |3\n  4|  5|  6\n2  |   |\n---+---+---\n3  |1  |\n   |   |4\n  5|   |";
    assert_eq!(parse(spaces).sudoku.rules().boxes(), Some((3, 2)));
}

#[test]
fn a_drawing_that_cannot_be_read_names_the_key_for_it() {
    let help = |text: &str| {
        Reader::new().read_all(text).pop().unwrap().unwrap_err().help().unwrap().to_owned()
    };
    assert!(help("1 . . | .\n. | . | . .\n. | . . | .\n. . | . .").contains("`regions`"));
    assert_eq!(read("1 . . | .\n. . | . .\n. . | . .\n. . | . 2"), ["1..............2"]);

    let cells = [Cell::new(4, 3), Cell::new(4, 4)];
    let cage = |rules: Rules, sum| rules.with(Cage::new(sum, cells)).unwrap();
    let killer = with_cages(Rules::classic(), &random_cages(9, &mut Random::seed_from_u64(1)));
    for rules in
        [cage(Rules::classic(), Some(7)), cage(Rules::classic(), None), cage(killer, Some(7))]
    {
        let sudoku = Sudoku::new(rules, Grid::empty(9).unwrap()).unwrap();
        assert!(
            help(&draw(&sudoku, sudoku.givens(), &Alphabet::default(), false)).contains("`cages`")
        );
    }
}

/// The lines of grids that have an empty line between their bands, and nothing between them.
fn in_bands(grids: &[String], band: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for grid in grids {
        let size = grid.len().isqrt();
        for row in 0..size {
            lines.extend((row > 0 && row % band == 0).then_some(""));
            lines.push(&grid[row * size..][..size]);
        }
    }
    lines
}

#[test]
fn grids_in_bands_may_follow_each_other_directly() {
    let random = &mut Random::seed_from_u64(14);
    let relabelled = |_| {
        let mut digits = *b"123456789";
        digits.shuffle(random);
        PUZZLE
            .bytes()
            .map(|cell| if cell == b'.' { '.' } else { digits[usize::from(cell - b'1')].into() })
            .collect()
    };
    let grids: Vec<String> = (0..5).map(relabelled).collect();
    let lines = in_bands(&grids, 3);
    assert_eq!(read(&lines.join("\n")), grids);

    // A row too few or too many costs some grids, but never makes one out of two.
    for place in (0..lines.len()).filter(|&place| !lines[place].is_empty()) {
        for copies in [0, 2] {
            let damaged =
                [&lines[..place], &vec![lines[place]; copies], &lines[place + 1..]].concat();
            let results = read(&damaged.join("\n"));
            let (errors, read): (Vec<_>, Vec<_>) =
                results.iter().partition(|item| item.starts_with("line"));
            assert!(!errors.is_empty() && read.len() >= 3, "{place} {results:?}");
            assert!(read.iter().all(|grid| grids.contains(grid)), "{place} {copies} {results:?}");
        }
    }
    assert_eq!(read(&in_bands(&vec![SOLUTION.to_owned(); 40], 3).join("\n")), [SOLUTION; 40]);
}

#[test]
fn two_bands_are_told_from_a_whole_grid_by_repeated_digits() {
    let grids = ["12..34..21..43..", "21..43..1..23..4"].map(String::from);
    assert_eq!(read(&in_bands(&grids, 2).join("\n")), grids);
    assert_eq!(read("12..\n34..\n\n12..\n34..\n21..\n43..")[1], grids[0]);
    assert_eq!(
        read("1...\n....\n\n.2..\n....\n..3.\n....\n\n...4\n....")[0],
        "line 1, column 1: the empty lines do not show where this grid ends"
    );
}

#[test]
fn the_rules_drawn_in_one_grid_do_not_apply_to_the_next() {
    for size in [4, 9] {
        let (usual, empty) = (Rules::new(size).unwrap(), Grid::empty(size).unwrap());
        let drawn = Sudoku::new(usual.clone().with(Diagonals).unwrap(), empty.clone()).unwrap();
        let plain = format!("1{}\n", "x".repeat(size - 1)).repeat(size);
        let text = draw(&drawn, &empty, &Alphabet::default(), false) + "\n" + &plain;
        let all = Reader::new().read_all(&text).into_iter();
        let rules = Vec::from_iter(all.map(|parsed| parsed.unwrap().sudoku.rules().clone()));
        assert_eq!(rules, [drawn.rules().clone(), usual]);
    }
}

#[test]
fn diagonals_are_drawn_alike_in_any_order_and_if_repeated() {
    use sudoku::Variant::{FallingDiagonal, RisingDiagonal};

    let drawn = |diagonals: &[sudoku::Variant]| {
        let rules = diagonals.iter().cloned().try_fold(Rules::classic(), Rules::with).unwrap();
        let sudoku = Sudoku::new(rules, Grid::empty(9).unwrap()).unwrap();
        draw(&sudoku, sudoku.givens(), &Alphabet::default(), false)
    };
    let usual = drawn(&[FallingDiagonal, RisingDiagonal]);
    assert_eq!(drawn(&[RisingDiagonal, FallingDiagonal]), usual);
    assert_eq!(drawn(&[FallingDiagonal, FallingDiagonal, RisingDiagonal, RisingDiagonal]), usual);
}
