//! Links as people paste them.

use serde_json::json;
use sudoku::Sudoku;
use sudoku::text::{Reader, read_fpuzzles};

use super::reading::document;

const GRID: &str = "1234341221434321";

fn puzzle(title: &str) -> (Sudoku, String) {
    let json = document(json!({"title": title, "thermometer": [{"lines": [["R1C1", "R2C2"]]}]}))
        .to_string();
    (read_fpuzzles(&json).unwrap().sudoku, lz_str::compress_to_base64(&*json))
}

/// A puzzle whose data has this text in it.
fn puzzle_with(part: &str) -> (Sudoku, String) {
    let titles = (0xfff0..=0xfffd)
        .filter_map(char::from_u32)
        .flat_map(|c| (0..9).map(move |n| format!("{}😀{c}+é", "xy".repeat(n))));
    titles
        .map(|title| puzzle(&title))
        .find(|(_, data)| data.contains(part) && data.contains('+'))
        .unwrap()
}

fn messages(text: &str) -> Vec<String> {
    let items = Reader::new().read_all(text).into_iter();
    items
        .map(|item| item.map_or_else(|error| error.message().to_owned(), |_| "read".to_owned()))
        .collect()
}

#[test]
fn every_form_of_link_gives_the_puzzle() {
    let (expected, data) = puzzle_with("/");
    let escaped = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("f-puzzles.com/?load={escaped}"),
        format!("https://f-puzzles.com/?load={}", data.replace('+', " ")),
        format!("https://f-puzzles.com/?load={}&x=1", data.trim_end_matches('=')),
        format!("https://sudokupad.app/fpuzzles{data}?setting-nogrid=1"),
        format!("https:/sudokupad.app/sudoku/fpuz{escaped}"),
        format!("https://example.org/sudoku/?puzzleid=fpuzzles{data}"),
        format!("Try [this](https://sudokupad.app/fpuzzles{data}) today."),
        format!("3\t\"https://f-puzzles.com/?load={data}\" is hard"),
        format!(
            "https://example.org/?to=f-puzzles.com%2F%3Fload%3D{}",
            escaped.replace('%', "%25")
        ),
        format!("[f-puzzles.com/?load={data}](https://f-puzzles.com/?load={data})"),
        format!("[\n  \"https://f-puzzles.com/?load={data}\"\n]"),
        format!("fpuzzles{data}"),
        data.clone(),
    ] {
        assert!(link.parse::<Sudoku>().unwrap() == expected, "{link}");
    }
}

#[test]
fn a_collapsed_double_slash_is_put_back() {
    let (expected, data) = puzzle_with("//");
    let link = format!("https:/sudokupad.app/fpuzzles{}", data.replacen("//", "/", 1));
    assert!(link.parse::<Sudoku>().unwrap() == expected);
}

#[test]
fn a_link_that_cannot_be_used_says_why() {
    let (_, data) = puzzle("A");
    let unknown = lz_str::compress_to_base64(&*document(json!({"antiqueen": true})).to_string());
    for (link, expected) in [
        (
            format!("https://f-puzzles.com/?load={}", &data[..data.len() - 9]),
            "this link is cut short",
        ),
        (
            format!("https://f-puzzles.com/?load={unknown}"),
            "in this link's puzzle, at antiqueen: unknown key",
        ),
        (format!("https://sudokupad.app/scl{data}"), "this is SudokuPad's own format"),
        (format!("https://sudokupad.app/ctc{data}"), "this is SudokuPad's own format"),
        (format!("https://sudokumaker.app/?puzzle={data}"), "this is SudokuMaker's own format"),
        (
            format!(
                "// Mine
{}",
                document(json!({"antiking": true, "solution": GRID}))
            ),
            "this rule would be ignored",
        ),
        (
            format!("My puzzle\n{:#}", document(json!({"solution": GRID}))),
            "this JSON document is not read, because other text stands before it",
        ),
        ("https://f-puzzles.com/?id=abcd1234".into(), "this is a short link"),
        ("https://sudokupad.app/sclera".into(), "this is a short link"),
        ("tinyurl.com/abcd1234".into(), "this is a short link"),
    ] {
        let messages = messages(&link);
        assert!(messages.len() == 1 && messages[0].starts_with(expected), "{messages:?}");
    }
}

#[test]
fn a_short_link_keeps_its_place_among_links_but_is_only_a_source_beside_a_grid() {
    let (long, short) =
        (format!("https://f-puzzles.com/?load={}", puzzle("A").1), "https://sudokupad.app/abc");
    let found = messages(&format!("{short}\n{long}\n{short}\n# {long}"));
    assert_eq!(Vec::from_iter(found.iter().map(|message| message == "read")), [false, true, false]);
    assert_eq!(messages(&format!("{GRID}\n{short}\n{long}")).len(), 3);
    assert_eq!(messages(&format!("{long} and f-puzzles.com/?load={}", puzzle("B").1)), ["read"; 2]);
    assert_eq!(messages(&format!("{short}\n{GRID}")), ["read"]);
    assert_eq!(messages(&format!("{GRID}\nSource: {short}")), ["read"]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn a_link_that_expands_past_the_limit_is_refused() {
    let data = lz_str::compress_to_base64(&*format!("{{\"title\":\"{}\"}}", "a".repeat(1_100_000)));
    let messages = messages(&format!("https://f-puzzles.com/?load={data}"));
    assert!(
        messages.len() == 1 && messages[0].starts_with("this link expands to more than the limit")
    );
}
