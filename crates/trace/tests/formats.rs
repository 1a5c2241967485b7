//! The table, JSON Lines and DOT say what the search did.

#[allow(dead_code, reason = "some of the puzzles are only for the pages")]
mod puzzles;

use std::io::{self, Write};

use puzzles::maze::Maze;
use puzzles::roads::{HOSTILE, ROMANIA};
use search::{
    Budget, Conventions, Error, Limits, Problem, Search, Stop, Strategy, Ties, Visited, from_fn,
};
use serde_json::{Value, json};
use trace::{
    Figure, Ink, Markup, Picture, Recording, Shape, Slideshow, StreamError, View, stream_json,
    write_dot, write_page, write_svg, write_tables,
};

const ALL_STEPS: usize = usize::MAX;

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn table(recording: &Recording) -> String {
    written(|out| recording.write_table(out))
}

fn romania(strategy: Strategy, max_steps: usize) -> Recording {
    Recording::of(ROMANIA.search(), strategy, &ROMANIA, max_steps).unwrap()
}

fn events<P: Problem>(
    search: Search<P>,
    strategy: Strategy,
    view: &impl View<P::State>,
    max_steps: usize,
) -> Vec<Value> {
    let mut out = Vec::new();
    stream_json(search, strategy, view, max_steps, &mut out).unwrap();
    let lines = String::from_utf8(out).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn strategies() -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().copied().chain([Strategy::Beam { width: 2 }])
}

#[test]
fn the_romania_table_is_the_textbooks() {
    assert_eq!(table(&romania(Strategy::AStar, ALL_STEPS)), include_str!("romania.txt"));
}

#[test]
fn the_romania_events_are_the_textbooks() {
    let events = events(ROMANIA.search(), Strategy::AStar, &ROMANIA, ALL_STEPS);
    let selections = Vec::from_iter(events.iter().filter(|event| event["event"] == "select"));
    let steps = selections.iter().map(|event| format!("{} {}", event["state"], event["f"]));
    assert_eq!(
        Vec::from_iter(steps).join(", ").replace('"', ""),
        "Arad 366, Sibiu 393, Rimnicu 413, Fagaras 415, Pitesti 417, Bucharest 418"
    );
    assert_eq!(
        selections[1].to_string(),
        r#"{"event":"select","state":"Sibiu","g":140,"h":253,"f":393,"id":2,"step":2}"#
    );
    let end = events.last().unwrap();
    assert_eq!((&end["status"], &end["cost"]), (&json!("solved"), &json!(418)));
    assert_eq!(end["path"], json!(["Arad", "Sibiu", "Rimnicu", "Pitesti", "Bucharest"]));
}

#[test]
fn counts_are_those_of_a_plain_run_wherever_the_cut_falls() {
    let counts =
        |stats: search::Stats| (stats.expanded, stats.generated, stats.max_frontier, stats.stored);
    let maze = Maze(21);
    for (strategy, limit) in strategies().flat_map(|s| [(s, 7), (s, 100_000)]) {
        let search = || maze.search().limits(Limits::new().nodes(limit));
        let plain = search().strategy(strategy).run().unwrap();
        for max_steps in [0, 1, 2, 3, 10, 5000] {
            let recording = Recording::of(search(), strategy, &maze, max_steps).unwrap();
            assert_eq!(counts(recording.stats()), counts(plain.stats), "{strategy}");
            assert_eq!(recording.cost(), plain.solution().map(|path| path.cost().into()));
            let streamed = stream_json(search(), strategy, &maze, max_steps, &mut io::sink());
            assert_eq!(counts(streamed.unwrap()), counts(plain.stats), "{strategy}");

            recording.write_table(&mut io::sink()).unwrap();
            recording.write_dot(&mut io::sink()).unwrap();
            let recordings = [recording];
            write_page("", &recordings, &mut io::sink()).unwrap();
            for (figure, step) in [Figure::Puzzle, Figure::Tree]
                .into_iter()
                .flat_map(|each| [(each, None), (each, Some(0)), (each, Some(3))])
            {
                write_svg(&recordings, figure, step, &mut io::sink()).unwrap();
            }
        }
    }
}

#[test]
fn events_and_the_tree_add_up_to_the_counts() {
    for strategy in strategies() {
        let recording = romania(strategy, ALL_STEPS);
        let events = events(ROMANIA.search(), strategy, &ROMANIA, ALL_STEPS);
        let count = |kind: &str| events.iter().filter(|event| event["event"] == kind).count();
        let children = events.iter().filter(|event| event["parent"].is_number()).count();
        assert_eq!(count("select"), recording.steps());
        assert_eq!(count("expand") as u64, recording.stats().expanded);
        assert_eq!(children as u64, recording.stats().generated);

        let dot = written(|out| recording.write_dot(out));
        let expanded = recording.stats().expanded;
        assert!(dot.contains(&format!("\"{expanded}. ")), "{dot}");
        assert!(!dot.contains(&format!("\"{}. ", expanded + 1)), "{dot}");
    }
}

#[test]
fn each_step_takes_the_head_of_the_frontier_before_it() {
    for strategy in strategies().filter(|each| !each.is_bidirectional() && !each.is_anytime()) {
        let table = table(&romania(strategy, ALL_STEPS));
        let column = table.lines().nth(3).unwrap().find("frontier").unwrap();
        let mut head = None;
        for row in table.lines().filter(|row| row.split_whitespace().next().is_some_and(is_number))
        {
            if let Some(head) = head.filter(|&head| head != "(empty)") {
                assert_eq!(row.split_whitespace().nth(1), Some(head), "{table}");
            }
            head = row[column..].split([' ', ',']).next();
        }
    }

    fn is_number(word: &str) -> bool {
        word.parse::<u32>().is_ok()
    }
}

#[test]
fn the_table_shows_what_is_special_about_each_strategy() {
    for (strategy, expected) in [
        (Strategy::Bfs, "Bucharest: added, goal"),
        (Strategy::BranchAndBound, "(the best solution so far)"),
        (Strategy::BranchAndBound, "pruned: "),
        (Strategy::AnytimeBeam, "new pass: width 2"),
        (Strategy::AnytimeBeam, "cannot beat the best"),
        (Strategy::BidirectionalAStar, "Bucharest (backward)"),
        (Strategy::Iddfs, "new round: depth ≤ 3"),
        (Strategy::Iddfs, "(at the depth bound)"),
        (Strategy::IdaStar, "new round: f ≤ 393"),
        (Strategy::IdaStar, "Zerind (449): beyond the bound"),
        (Strategy::Beam { width: 2 }, "the beam drops Zerind (449)"),
        (Strategy::Bidirectional, "Bucharest (backward)"),
        (Strategy::Bidirectional, "added, the halves meet"),
    ] {
        let table = table(&romania(strategy, ALL_STEPS));
        assert!(table.contains(expected), "no {expected:?} in\n{table}");
    }
}

#[test]
fn a_reopened_state_is_told_from_an_improved_one() {
    let edges = [(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 9)];
    let expand = |&n: &u8| edges.into_iter().filter(move |e| e.0 == n).map(|e| (e.1, e.2));
    let problem = from_fn(expand, |&n| n == 3).with_heuristic(|&n| if n == 1 { 5 } else { 0 });
    let search = Search::over(problem, 0);
    let table = table(&Recording::of(search, Strategy::AStar, &u8::to_string, 99).unwrap());
    assert!(table.contains("2 (2): improved, reopened") && table.contains("3 (11): improved  "));
}

#[test]
fn every_format_says_when_it_was_cut() {
    for (max_steps, is_cut) in [(5, true), (6, false)] {
        let recording = romania(Strategy::AStar, max_steps);
        assert_eq!((recording.steps(), recording.is_cut()), (max_steps, is_cut));
        let dot = written(|out| recording.write_dot(out));
        for text in [table(&recording), dot, written(|out| write_page("", &[recording], out))] {
            assert_eq!(text.contains("cut after 5 steps"), is_cut);
            assert!(text.contains("at a cost of 418"));
        }
        let events = events(ROMANIA.search(), Strategy::AStar, &ROMANIA, max_steps);
        assert_eq!(events.contains(&json!({"event": "cut", "steps": 5})), is_cut);
        assert_eq!(events.last().unwrap()["cut"], is_cut);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_wide_search_is_cut_by_its_nodes_and_its_frontier_is_clipped() {
    let wide = from_fn(|&n: &u32| (1..=100_000).map(move |step| (n + step, 1)), |_| false);
    let search = Search::over(wide, 0).limits(Limits::new().nodes(7));
    let recording = Recording::of(search, Strategy::Bfs, &u32::to_string, ALL_STEPS).unwrap();
    assert_eq!((recording.steps(), recording.is_cut()), (5, true));
    assert_eq!(recording.stopped(), Some(Stop::NodeLimit));
    let table = table(&recording);
    assert!(table.contains("1, 2, 3, 4, 5, 6, 7, 8, … 99992 more"));
    assert!(table.contains("Stopped: the node limit was reached."));
}

#[test]
fn names_stay_text() {
    let recording = Recording::of(HOSTILE.search(), Strategy::Dfs, &HOSTILE, ALL_STEPS).unwrap();
    let (table, dot) = (table(&recording), written(|out| recording.write_dot(out)));
    assert!(table.contains(r#""]; a -> b \N\n\u{1b}[2J\u{202e}"#));
    assert!(dot.contains(r#""3. \"]; a -> b \\N\\n\\u{1b}[2J\\u{202e}\ng=2"#), "{dot}");
    assert!(dot.contains("&amp;amp;"));
    assert!(!(table + &dot).contains(['\u{1b}', '\u{202e}']));
    let events = events(HOSTILE.search(), Strategy::Dfs, &HOSTILE, ALL_STEPS);
    assert_eq!(events.last().unwrap()["path"][2], HOSTILE.towns[3].0);
}

#[test]
fn decimal_costs_are_shown_without_their_noise() {
    let search = || Search::over(from_fn(|&n: &u8| [(n + 1, 0.1)], |&n| n == 3), 0);
    let table = table(&Recording::of(search(), Strategy::AStar, &u8::to_string, 9).unwrap());
    assert!(table.contains("at a cost of 0.3.") && !table.contains("0000"));
    let events = events(search(), Strategy::AStar, &u8::to_string, 9);
    assert_eq!(events.last().unwrap()["cost"], 0.3);
}

#[test]
fn every_format_keeps_the_decimals_of_a_large_cost() {
    let costs = [1234567.5, 0.1];
    let expand = |&n: &usize| costs.get(n).map(|&cost| (n + 1, cost));
    let search = || Search::over(from_fn(expand, |&n| n == 2), 0);
    let recording = Recording::of(search(), Strategy::AStar, &usize::to_string, 9).unwrap();

    let table = table(&recording);
    assert!(table.contains("1 (1234567.5): added"), "{table}");
    assert!(table.contains("at a cost of 1234567.6."), "{table}");

    let dot = written(|out| recording.write_dot(out));
    assert!(dot.contains("g=1234567.5 h=0 f=1234567.5"), "{dot}");
    assert!(dot.contains(r#"label = " 1234567.5""#) && dot.contains(r#"label = " 0.1""#), "{dot}");

    let page = written(|out| write_page("", &[recording], out));
    assert!(page.contains(r#""g":[0,1234567.5,1234567.6]"#));

    let events = events(search(), Strategy::AStar, &usize::to_string, 9);
    assert_eq!(events.last().unwrap()["cost"], 1234567.6);
}

#[test]
fn wide_characters_take_two_columns_of_the_table() {
    let table_of = |names: [&str; 3]| {
        let search = Search::over(from_fn(|&n: &usize| [(n + 1, 1)], |&n| n == 2), 0);
        let label = |&n: &usize| names[n].to_owned();
        table(&Recording::of(search, Strategy::AStar, &label, 9).unwrap())
    };
    let in_ascii = table_of(["東京", "Kobe", "東京東京東京"]).replace("東京", "TOKY");
    assert_eq!(in_ascii, table_of(["TOKY", "Kobe", "TOKYTOKYTOKY"]));
}

#[test]
fn a_failing_writer_ends_an_endless_search() {
    struct Closed;
    impl Write for Closed {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let endless = Search::over(from_fn(|&n: &u64| [(n + 1, 1_u64)], |_| false), 0);
    let result = stream_json(endless, Strategy::Dfs, &u64::to_string, ALL_STEPS, &mut Closed);
    assert!(matches!(result, Err(StreamError::Io(_))));
}

#[test]
fn the_searchs_errors_are_passed_on() {
    let search = || Search::over(from_fn(|&n: &u8| [(n + 1, -1)], |_| false), 0);
    let recorded = Recording::of(search(), Strategy::AStar, &u8::to_string, 9);
    assert_eq!(recorded.unwrap_err(), Error::NegativeCost);
    let streamed = stream_json(search(), Strategy::AStar, &u8::to_string, 9, &mut io::sink());
    assert!(matches!(streamed, Err(StreamError::Search(Error::NegativeCost))));
}

#[test]
fn a_trace_keeps_within_the_memory_limit() {
    const LIMIT: usize = 1 << 20;
    let line = || from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == 5000);
    let long_name = |n: &u32| format!("{n:1000}");
    let limits = Limits::new().memory(LIMIT);
    let search = || Search::over(line(), 0).limits(limits.clone());
    let free = || Budget::new(limits.clone()).available_bytes();

    let recording = Recording::of(search(), Strategy::Bfs, &long_name, ALL_STEPS).unwrap();
    assert_eq!(recording.cost(), Some(5000.0));
    assert!((50..LIMIT / 1000).contains(&recording.steps()));
    assert!(table(&recording).contains("to keep within the memory limit"));
    assert!(LIMIT - free() > 1000 * recording.steps());
    drop(recording);
    assert_eq!(free(), LIMIT);

    let end = events(search(), Strategy::Bfs, &long_name, ALL_STEPS).pop().unwrap();
    assert_eq!((&end["cost"], &end["cut"]), (&json!(5000), &json!(true)));
    assert!((50..LIMIT as u64 / 1000).contains(&end["steps"].as_u64().unwrap()));
}

#[test]
fn the_frontier_is_listed_in_the_order_of_each_way_to_break_ties() {
    let maze = Maze(16);
    for (&ties, visited) in
        Ties::ALL.iter().flat_map(|ties| [(ties, Visited::On), (ties, Visited::Path)])
    {
        let mut conventions = Conventions::default();
        (conventions.ties, conventions.visited) = (ties, Some(visited));
        let search = maze.search().conventions(conventions).limits(Limits::new().nodes(200));
        let recordings = [Recording::of(search, Strategy::UniformCost, &maze, ALL_STEPS).unwrap()];
        let markdown =
            written(|out| write_tables(&recordings, Markup::Markdown, Some(usize::MAX), out));
        let rows = markdown.lines().filter(|line| line.starts_with('|')).skip(2);
        let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('|').map(str::trim))));
        assert!(rows.len() > 10 && !markdown.contains("more"), "{markdown}");
        for pair in rows.windows(2) {
            assert!(
                pair[0][7].starts_with(&format!("{} ({})", pair[1][2], pair[1][5])),
                "{ties:?} {pair:?}"
            );
        }
    }
}

#[test]
fn names_stay_text_in_slides() {
    let name = |&n: &usize| [r"\input{x} 5% & $a_b^~#", "[1]--*|<b>\u{ffff}", "駅"][n].to_owned();
    let search = Search::over(from_fn(|&n: &usize| [(n + 1, 1)], |&n| n == 2), 0);
    let recordings = [Recording::of(search, Strategy::AStar, &name, ALL_STEPS).unwrap()];
    let [latex, markdown, html] = [Markup::Latex, Markup::Markdown, Markup::Html]
        .map(|markup| written(|out| write_tables(&recordings, markup, None, out)));
    let svg = written(|out| write_svg(&recordings, Figure::Tree, None, out));
    assert!(latex.contains(
        r"\textbackslash{}input\{x\} 5\% \& \$a\_b\textasciicircum{}\textasciitilde{}\#"
    ));
    assert!(latex.contains("{[}1{]}-{}-{*}") && latex.contains(r"\DeclareUnicodeCharacter{99C5}"));
    assert!(markdown.contains(r"\[1\]--\*\|\<b\>"));
    for markup in [html, svg] {
        assert!(
            markup.contains("&lt;b&gt;") && !markup.contains("<b>") && !markup.contains('\u{ffff}')
        );
    }
}

#[test]
fn several_searches_make_one_graph() {
    let recordings = [Strategy::Bfs, Strategy::AStar].map(|strategy| romania(strategy, ALL_STEPS));
    let dot = written(|out| write_dot(&recordings, out));
    let alone =
        recordings.each_ref().map(|each| written(|out| each.write_dot(out)).matches("->").count());
    assert_eq!((dot.matches("digraph").count(), dot.matches("subgraph cluster_").count()), (1, 2));
    assert_eq!(dot.matches("->").count(), alone[0] + alone[1]);
}

#[test]
fn an_image_of_the_tree_shows_only_what_has_happened() {
    let recordings = [romania(Strategy::AStar, ALL_STEPS)];
    let [second, result] =
        [Some(2), None].map(|step| written(|out| write_svg(&recordings, Figure::Tree, step, out)));
    assert!(
        second.contains(">2. Sibiu<")
            && second.contains(">Rimnicu<")
            && !second.contains("Pitesti")
    );
    assert!(result.contains(">3. Rimnicu<") && result.contains(r#""line-through">Bucharest<"#));
}

#[test]
fn an_image_of_the_start_shows_it_even_if_no_step_was_recorded() {
    let search = Search::over(from_fn(|&n: &u8| [(n + 1, 1)], |&n| n == 3), 0);
    let label = |n: &u8| format!("state {n}");
    let recordings = [Recording::of(search, Strategy::AStar, &label, 0).unwrap()];
    let image = written(|out| write_svg(&recordings, Figure::Puzzle, Some(0), out));
    assert!(image.contains(">state 0<") && !image.contains("state 3"), "{image}");
}

#[test]
fn the_order_ends_with_a_meeting_only_if_the_search_does() {
    let goes_on = romania(Strategy::BidirectionalAStar, ALL_STEPS);
    assert_eq!(goes_on.selection_order().len(), goes_on.steps());
    let stops = romania(Strategy::Bidirectional, ALL_STEPS);
    assert_eq!(stops.selection_order().len(), stops.steps() + 1);
}

#[test]
fn latex_declares_the_letters_of_the_verdict() {
    struct Unsolvable;
    impl View<u8> for Unsolvable {
        fn label(&self, state: &u8, _: Option<&u8>) -> String {
            state.to_string()
        }
        fn why_unsolvable(&self) -> Option<String> {
            Some("no road leads to 駅".into())
        }
    }
    let search = Search::over(from_fn(|&n: &u8| [(n, 1)], |_| false), 0);
    let recordings = [Recording::of(search, Strategy::Bfs, &Unsolvable, ALL_STEPS).unwrap()];
    let latex = written(|out| write_tables(&recordings, Markup::Latex, None, out));
    assert!(latex.contains(r"\DeclareUnicodeCharacter{99C5}"), "{latex}");
}

#[test]
fn a_shape_that_is_shown_and_then_hidden_is_not_on_the_slide() {
    let stone = |x| Shape::circle(x, 0.5, 0.4, Ink::Token);
    let mut show = Slideshow::new(Picture::new(2.0, 1.0, []), 0.0);
    show.show([stone(0.5), stone(1.5)]);
    show.hide([stone(0.5)]);
    show.slide("Start", "", "", []);
    assert!(written(|out| show.write_page("", out)).contains(r#""shown":[1]"#));
}
