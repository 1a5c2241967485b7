//! Writes the sample pages that the browser tests open, and checks what needs no browser.
//!
//! They go to the folder named by `TRACE_PAGES`, if it is set.

mod puzzles;

use std::{env, fs, path::Path};

use puzzles::digits::Digits;
use puzzles::maze::Maze;
use puzzles::roads::{HOSTILE, ROMANIA};
use puzzles::tiles::{Drawn, Tiles, Written};
use search::Strategy::{AStar, Beam, Bfs, Bidirectional, Dfs};
use search::{Limits, Problem, Search, Strategy, from_fn};
use trace::{Recording, View, write_page};

const STEPS: usize = 20_000;

fn page<P: Problem>(
    name: &str,
    title: &str,
    search: impl Fn() -> Search<P>,
    view: &impl View<P::State>,
    strategies: &[Strategy],
) -> String {
    let record = |&strategy| Recording::of(search(), strategy, view, STEPS).unwrap();
    let mut html = Vec::new();
    write_page(title, &Vec::from_iter(strategies.iter().map(record)), &mut html).unwrap();
    if let Some(folder) = env::var_os("TRACE_PAGES") {
        fs::write(Path::new(&folder).join(format!("{name}.html")), &html).unwrap();
    }
    String::from_utf8(html).unwrap()
}

#[test]
fn small_searches_make_small_pages() {
    let narrow = |&strategy| if let Beam { .. } = strategy { Beam { width: 2 } } else { strategy };
    let all = Vec::from_iter(Strategy::ALL.iter().map(narrow));
    let (title, roads, maze) = ("From Arad to Bucharest", || ROMANIA.search(), Maze(21));
    let givens =
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    let digits = Digits::new(3, givens);
    let pages = [
        page("romania", title, roads, &ROMANIA, &[AStar]),
        page("romania-two", title, roads, &ROMANIA, &[Bfs, AStar]),
        page("romania-all", title, roads, &ROMANIA, &all),
        page("stopped", title, || roads().limits(Limits::new().nodes(2)), &ROMANIA, &[AStar]),
        page("maze", "A maze", || maze.search(), &maze, &[Bidirectional, AStar]),
        page("digits", "A sudoku", || digits.search(), &digits, &[Dfs]),
        page("tiles", "The 8-puzzle", Tiles::search, &Drawn, &[Bfs]),
        page("text", "The 8-puzzle", Tiles::search, &Written, &[Bfs]),
    ];
    assert!(pages.iter().all(|page| page.len() < 500_000));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn long_searches_are_cut_and_stay_small() {
    // Two 1s in the last row leave the grid no solution, which the search is slow to find out.
    let (maze, digits) = (Maze(512), Digits::new(4, &format!("{:0>256}", "11")));
    let grid = || digits.search().limits(Limits::new().nodes(30_000));
    for page in [
        page("long-maze", "A large maze", || maze.search(), &maze, &[Bfs]),
        page("long-digits", "A large sudoku", grid, &digits, &[Dfs]),
    ] {
        assert!(page.contains("cut after 20000 steps"));
        assert!(page.len() < 8_000_000, "{} bytes", page.len());
    }
}

#[test]
fn a_long_path_is_stored_once() {
    let maze = Maze(512);
    let page = page("deep-maze", "A large maze", || maze.search(), &maze, &[Dfs]);
    assert!(page.contains("Solved in 9659 moves") && page.len() < 8_000_000);
}

#[test]
fn costs_are_rounded_before_they_reach_the_page() {
    let costs = [0.1, 0.2, 1234567.125];
    let expand = |&n: &usize| costs.get(n).map(|&cost| (n + 1, cost));
    let problem = || from_fn(expand, |&n| n == 3).with_heuristic(|_| 1.0 / 3.0);
    let label = |n: &usize| format!("node {n}");
    let page = page("decimals", "Decimals", || Search::over(problem(), 0), &label, &[AStar]);
    assert!(page.contains(r#""g":[0,0.1,0.3,1234567.425]"#));
}

#[test]
fn a_wide_character_counts_as_two_columns_of_text() {
    let search = || Search::over(from_fn(|&n: &usize| [(n + 1, 1)], |&n| n == 16), 15);
    let page = page("wide", "Wide", search, &|&n: &usize| "駅".repeat(n), &[Bfs]);
    assert!(page.contains(r#""columns":32,"#));
}

#[test]
fn names_never_become_markup() {
    let title = "</title><script>alert(1)</script> @@data@@ &lt;";
    let page = page("hostile", title, || HOSTILE.search(), &HOSTILE, &[AStar]);
    assert_eq!(page.matches("<script").count(), 2);
    assert_eq!(page.matches("</script").count(), 2);
    assert!(!page.contains("<img") && !page.contains("<!--"));
}
