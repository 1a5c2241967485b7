//! Random mazes, written in each form and read back.

use classics::maze::{self, Maze};
use proptest::prelude::*;
use search::{Limits, Verdict, audit};

use super::solve;

/// The symbols for a wall, floor, the start and the goal.
const LEGENDS: [[&str; 4]; 10] = [
    ["#", ".", "S", "G"],
    ["#", " ", "A", "B"],
    ["#", "-", "S", "E"],
    ["%", " ", "P", "."],
    ["*", " ", "S", "E"],
    ["X", "O", "S", "F"],
    ["█", " ", "s", "e"],
    ["W", ".", "@", "$"],
    ["1", "0", "2", "3"],
    ["1", "0", "S", "X"],
];

/// What stands before the maze, before a row, round a cell, between cells, after a row, and last.
const LAYOUTS: [[&str; 6]; 9] = [
    ["", "", "", "", "\n", ""],
    ["", "", "", " ", "\n", ""],
    ["", "", "", ",", "\r\n", ""],
    ["", "", "", "\t", "\n", ""],
    ["A title\n", "", "", "", "\n", "\nThe end."],
    ["maze = [\n", "  [", "'", ", ", "],\n", "]"],
    ["[", "\"", "", "", "\",", "]"],
    ["char[][] maze = {\n", "{", "'", ",", "},\n", "};"],
    ["maze = '''\n", "", "", "", "\n", "'''"],
];

/// Rows of indices into a legend, with a wall all round.
fn grids() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (3..8usize, 3..8usize).prop_flat_map(|(width, height)| {
        let cells = prop::collection::vec(0..2usize, width * height - 3);
        let cells = cells.prop_map(|cells| [cells, vec![1, 2, 3]].concat()).prop_shuffle();
        cells.prop_map(move |cells| {
            let rows = cells.chunks(width).map(|row| [&[0], row, &[0]].concat());
            let wall = vec![vec![0; width + 2]];
            [wall.clone(), rows.collect(), wall].concat()
        })
    })
}

fn write(grid: &[Vec<usize>], legend: [&str; 4], layout: [&str; 6]) -> String {
    let [first, before, quote, between, after, last] = layout;
    let row = |row: &Vec<usize>| {
        let cells: Vec<_> = row.iter().map(|&at| format!("{quote}{}{quote}", legend[at])).collect();
        format!("{before}{}{after}", cells.join(between))
    };
    format!("{first}{}{last}", String::from_iter(grid.iter().map(row)))
}

fn read(text: &str) -> Maze {
    let mazes: Vec<_> = maze::parse(text).collect();
    let [Ok(maze)] = &mazes[..] else { panic!("{text}: {mazes:?}") };
    maze.clone()
}

/// A drawing of 5 by 4 cells, each `wide` characters wide.
fn drawing(walls: &[bool], marks: &[usize], corner: char, wide: usize) -> String {
    let mut text = String::new();
    for y in 0..=4 {
        for x in 0..5 {
            let is_wall = y == 0 || y == 4 || walls[5 * y + x];
            text += &format!("{corner}{}", if is_wall { "-" } else { " " }.repeat(wide));
        }
        text += &format!("{corner}\n");
        for x in (0..5).filter(|_| y < 4) {
            let side = if x == 0 || walls[20 + 5 * y + x] { '|' } else { ' ' };
            let mark =
                marks.iter().position(|&at| at == 5 * y + x).map_or(' ', |at| ['S', 'G'][at]);
            text += &format!("{side}{mark:^wide$}{}", if x == 4 { "|\n" } else { "" });
        }
    }
    text
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn every_legend_reads_back_in_every_layout(grid in grids(), has_size in any::<bool>()) {
        let expected = write(&grid, ["#", " ", "S", "G"], LAYOUTS[0]);
        let size = if has_size { format!("{} {}\n", grid.len(), grid[0].len()) } else { String::new() };
        for (legend, layout) in LEGENDS.iter().flat_map(|&legend| LAYOUTS.map(|layout| (legend, layout))) {
            let text = size.clone() + &write(&grid, legend, layout);
            prop_assert_eq!(read(&text).draw(&[]), &*expected, "{}", text);
            prop_assert!(maze::resembles(&text), "{}", text);
        }
    }

    #[test]
    fn a_wide_drawing_costs_half_of_a_narrow_one(
        walls in prop::collection::vec(prop::bool::weighted(0.35), 40),
        marks in prop::sample::subsequence(Vec::from_iter(0..20), 2).prop_shuffle(),
        corner in prop::sample::select(vec!['+', 'o']),
        wide in 2..6usize,
    ) {
        let narrow = solve(&read(&drawing(&walls, &marks, '+', 1)), maze::STRATEGY);
        let maze = read(&drawing(&walls, &marks, corner, wide));
        prop_assert_eq!(solve(&maze, maze::STRATEGY), narrow.map(|cost| cost / 2.0));
        prop_assert_eq!(solve(&maze, search::Strategy::Bidirectional), narrow.map(|cost| cost / 2.0));
        prop_assert_eq!(maze.draw(&[]), drawing(&walls, &marks, '+', 3));
        prop_assert_eq!(audit(&maze, maze.start(), Limits::new())?.consistent, Verdict::Holds);
    }
}
