//! Encodings, YAML, JSON and XML, and the errors and limits of each.

use proptest::prelude::*;

use crate::{PUZZLE, SOLUTION, feed, root};

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for (kind, file) in [
        ("sudoku", "sudoku/easy.txt"),
        ("sudoku", "sudoku/killer.yaml"),
        ("graph", "graphs/romania.yaml"),
        ("sokoban", "sokoban/warehouse.xsb"),
    ] {
        let clean = std::fs::read_to_string(root().join("puzzles").join(file)).unwrap();
        let solve = |bytes: Vec<u8>| feed(&format!("solve --format json --kind {kind}"), bytes);
        let digits = |zero: char| {
            clean
                .chars()
                .map(|c| {
                    c.to_digit(10)
                        .and_then(|digit| char::from_u32(zero as u32 + digit))
                        .unwrap_or(c)
                })
                .collect::<String>()
        };
        let expected = solve(clean.clone().into());
        assert_eq!(expected.code, 0);
        for saved in [
            format!("\u{FEFF}{clean}").into_bytes(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.trim_end().into(),
            clean.replace(' ', "\u{A0}").into(),
            digits('０').into(),
            digits('٠').into(),
            format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            clean.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(solve(saved), expected, "{file}");
        }
    }
}

#[test]
fn documents_come_in_several_forms() {
    let rows: Vec<_> =
        PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect();
    let zeros = PUZZLE.replace('.', "0");
    for (text, puzzles) in [
        (format!("grid: {zeros}"), 1),
        (format!("```yaml\ngrid: {zeros}\n```"), 1),
        (format!("grid:\n\t{}", rows.join("\n\t")), 1),
        (
            format!(
                "---\ngrid: [{}]\n...\n--- # next\nkind: sudoku\ngrid: '{PUZZLE}'",
                rows.join(", ")
            ),
            2,
        ),
        (
            format!(
                "{{\"grid\": \"{PUZZLE}\"}}\n{{\"name\": \"}}\\ud83d\\ude00\",\"grid\":\"{PUZZLE}\"}}"
            ),
            2,
        ),
        (format!("[\n  {{\n\t\"grid\": \"{PUZZLE}\"\n  }}, {{\"grid\": \"{PUZZLE}\"}}\n]"), 2),
        (
            format!(
                "<?xml version=\"1.0\"?>\n<opensudoku><name>x 1</name><game data='{zeros}'/></opensudoku>"
            ),
            1,
        ),
    ] {
        let ran = feed("solve --format line", &text);
        assert_eq!(ran.out, format!("{SOLUTION}\n").repeat(puzzles), "{text}\n{}", ran.err);
    }
}

#[test]
fn errors_give_the_place_the_cause_and_the_fix() {
    let graph = "kind: graph\nstart: A\ngoal: B\nedges:\n  - [A, B, 1]\n";
    for (text, expected) in [
        (
            "name: x\ngrid: |\n  1...\n  .k..\n  ....\n  ....".to_owned(),
            &[":4:4: \"k\" is neither", "4 |   .k..", "|    ^"][..],
        ),
        (
            format!("grid: {PUZZLE}\ndiagonal: true"),
            &[":2:1: unknown key `diagonal`", "did you mean `diagonals`?"],
        ),
        (format!("diagonal: true\ngrid: {PUZZLE}"), &[":1:1: unknown key `diagonal`"]),
        (format!("- grid: {PUZZLE}\n  diagonal: true"), &[":2:3: unknown key `diagonal`"]),
        ("kind: tile".into(), &[":1:7: unknown kind `tile`", "did you mean `tiles`?"]),
        (
            "grid: '.1..'\nregions: |\n  aa\n  ab".into(),
            &[":3:3: region a, which begins at r1c1, has 3 cells; it needs 2"],
        ),
        (
            format!("grid: {PUZZLE}\ncages:\n  - {{sum: 3, cells: [r1c1, r1c10]}}"),
            &[":3:28: r1c10 is outside the 9×9 grid"],
        ),
        (
            format!("grid: {PUZZLE}\ncages:\n  - {{sun: 3, cells: [r1c1]}}"),
            &[":3:6:", "did you mean `sum`?"],
        ),
        (format!("grid: {PUZZLE}\ngrid: {PUZZLE}"), &["given twice"]),
        (graph.replace("1]", "-1]"), &[":5:12:", "-1"]),
        (graph.replace("start: A", "start: Z"), &[":2:8:", "Z"]),
        ("kind: tiles\nboard: [[1, 2], [2, 0]]".into(), &[":2:18:", "2"]),
        (format!("{}\u{1b}[2J{}", &PUZZLE[..70], &PUZZLE[74..]), &["\\u{1b}"]),
        ("Nothing here.".into(), &["no puzzle was found in this input; name its kind with --kind"]),
        (
            "<opensudoku>\n<game data='123'/></opensudoku>".into(),
            &[":2:1: this game's `data` has 3 characters"],
        ),
    ] {
        let ran = feed("solve", &text);
        assert!(
            ran.code == 2
                && expected.iter().all(|part| ran.err.contains(part))
                && !ran.err.contains('\u{1b}'),
            "{text}\n{}",
            ran.err
        );
    }
}

#[test]
fn a_flood_of_errors_ends_in_a_count() {
    let ran = feed("solve", format!("{}\n{PUZZLE}\n", &PUZZLE[1..]).repeat(500));
    assert_eq!(ran.out, format!("error\n{SOLUTION}\n").repeat(500));
    assert!(ran.err.lines().count() < 200 && ran.err.contains("500 errors in all"), "{}", ran.err);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn input_past_the_limits_is_refused() {
    let aliases = format!("grid: &a [{}]\ncages: [{}]", "1,".repeat(10_000), "*a,".repeat(10_000));
    for (text, expected) in [
        (format!("grid: {}", "[".repeat(100_000)), "nested more than 64 deep"),
        (format!("grid:\n{}1", "- ".repeat(100_000)), "nested more than 64 deep"),
        (aliases, "with its aliases expanded"),
        ("1".repeat(17 << 20), "longer than 16 MiB"),
        (
            format!("grid: |\n{}", format!("  {}\n", ".".repeat(1000)).repeat(17 << 10)),
            "larger than 16 MiB",
        ),
        (".".repeat(65 * 65), "4225 cells"),
    ] {
        let ran = feed("solve", text);
        assert!(
            ran.code == 2 && ran.err.contains(expected) && ran.err.len() < 1500,
            "{expected}: {}",
            ran.err
        );
    }
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn damaged_documents_never_panic(edits in prop::collection::vec((any::<usize>(), prop::sample::select(&b"[]{}:,-&*!|>'\"#0a \n\xC3\xFF"[..])), 30)) {
        let mut text = Vec::new();
        for file in ["sudoku/killer.yaml", "sudoku/jigsaw.yaml", "graphs/romania.yaml", "tiles/eight.yaml"] {
            let clean = std::fs::read(root().join("puzzles").join(file)).unwrap();
            for &(at, byte) in &edits {
                let mut damaged = clean.clone();
                damaged[at % clean.len()] = byte;
                text.extend([b"name: first\n---\n", &damaged[..], b"\n---\n"].concat());
            }
        }
        let ran = feed("check", text);
        assert!(ran.code == 2 && !ran.err.contains("panicked"), "{}", ran.err);
    }
}

#[test]
fn a_newspapers_number_is_a_title_and_rich_text_is_named() {
    let rows = std::fs::read_to_string(crate::root().join("puzzles/sudoku/easy.txt")).unwrap();
    for title in ["No. 4512", "No 4,512", "Nr. 7"] {
        assert_eq!(crate::feed("solve", format!("{title}\n{rows}")), crate::feed("solve", &rows));
    }
    let ran = crate::feed("solve", format!("{{\\rtf1\\ansi\n{rows}}}"));
    assert!(ran.code == 2 && ran.err.contains("save it as plain text"), "{ran:?}");
}
