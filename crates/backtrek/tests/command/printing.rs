//! `print`.

use std::fs;

use crate::{PUZZLE, SOLUTION, feed, run};

/// The text of each `<text>` element.
fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>")
        .filter_map(|part| Some(part.rsplit_once("<text ")?.1.split_once('>')?.1))
        .collect()
}

fn digits(svg: &str) -> String {
    texts(svg).into_iter().filter(|text| text.len() == 1).collect()
}

#[test]
fn a_page_has_the_givens_and_the_key_has_the_rest() {
    let svg = feed("print --format svg", PUZZLE).out;
    assert_eq!(texts(&svg)[..3], ["Sudoku", "Easy", "Puzzle 1"]);
    let givens = PUZZLE.replace('.', "");
    assert_eq!(digits(&svg), givens);

    let rest = SOLUTION
        .chars()
        .zip(PUZZLE.chars())
        .filter(|&(_, given)| given == '.')
        .map(|(digit, _)| digit);
    let with_key = feed("print --format svg --solutions", PUZZLE).out;
    assert_eq!(digits(&with_key), format!("1{givens}2{givens}{}", String::from_iter(rest)));
}

#[test]
fn a_pdf_has_its_pages_on_the_paper_that_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.PDF");
    let ran = feed(
        &format!("print --per-page 2 --paper letter --solutions -o {}", path.display()),
        "1.34.4....4.432.\n".repeat(3),
    );
    assert_eq!((ran.code, &*ran.err), (0, ""));
    let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/FontFile2"));
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 3);
}

#[test]
fn every_rule_is_drawn_in_grey_or_black_and_explained() {
    let yaml = "grid: '................'\ndiagonals: true\nwindows: true\ncages: [{sum: 3, cells: [r1c1, r1c2]}, {sum: 4, cells: [r1c1, r2c1]}]";
    let svg = feed("print --format svg", yaml).out;
    for wanted in
        ["diagonal line", "shaded window", "dashed cage", "stroke-dasharray", ">3<", ">4<"]
    {
        assert!(svg.contains(wanted), "{wanted}");
    }
    for colour in svg.split("=\"#").skip(1) {
        assert!(colour[..2] == colour[2..4] && colour[2..4] == colour[4..6], "{}", &colour[..6]);
    }
}

#[test]
fn names_stay_text_and_long_ones_are_cut_short() {
    let yaml = format!(
        "name: '<b>&</text>'\ngrid: '{PUZZLE}'\n---\nname: {}\ngrid: '{PUZZLE}'",
        "long ".repeat(999)
    );
    let svg = feed("print --format svg --title <i>", yaml).out;
    let texts = texts(&svg);
    assert!(
        texts.contains(&"&lt;i&gt;") && texts.contains(&"1. &lt;b&gt;&amp;&lt;/text&gt;"),
        "{texts:?}"
    );
    assert!(texts.iter().any(|text| text.starts_with("2. long") && text.ends_with('…')));
}

#[test]
fn a_flawed_puzzle_is_printed_with_a_warning() {
    let ran = feed("print --format svg --solutions", "1234............");
    assert!(
        ran.code == 1
            && ran.err.contains("several solutions")
            && ran.out.contains("one of several"),
        "{}",
        ran.err
    );
}

#[test]
fn nothing_is_written_unless_every_puzzle_can_be_printed() {
    for (flags, input, reason) in [
        ("--format svg", format!("{PUZZLE}\n{}\n", &PUZZLE[1..]), "80 cells"),
        ("--format svg", format!("{PUZZLE}\n").repeat(2001), "at most 2000"),
        ("--format svg --per-page 0", PUZZLE.into(), "from 1 to 30"),
        ("", PUZZLE.into(), "ends in .pdf or .svg"),
    ] {
        let ran = feed(&format!("print {flags}"), input);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(reason), "{ran:?}");
    }
    assert_eq!(run("print --format svg puzzles/tiles/eight.yaml").code, 2);
}

#[test]
fn a_crowded_page_keeps_its_numbers_and_its_rules_whole() {
    let svg = run("print puzzles/sudoku/twenty.txt puzzles/sudoku/diagonal.yaml --per-page 30 --paper letter --format svg").out;
    let words = texts(&svg).join(" ");
    assert!(
        words.contains("Puzzle 20")
            && words.contains("No digit repeats along a diagonal line.")
            && !words.contains('…')
    );
}
