//! Texts that are no graph, or a damaged one.

use plugin::{Input, Puzzle};
use proptest::prelude::*;
use search::Cancel;

use super::{options, read};

#[track_caller]
fn assert_errors(flags: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, expected)| {
        let found = read(text, flags).map(|read| read.arcs);
        let is_right = found.as_ref().is_err_and(|error| error.contains(expected));
        (!is_right).then(|| format!("{text:?} gave {found:?}, and not {expected:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_bad_cost_is_an_error_in_every_format() {
    for cost in ["null", "None", "-1", "NaN", "inf"] {
        for text in [
            "A B ?\nB C 1",
            "B C 1\nA B ?",
            "from,to,km\nA,B,?\nB,C,1",
            "A -> B ?\nB -> C 1",
            "A B {'weight': ?}\nB C {}",
            "A: {B: ?}\nB: {C: 1}",
            "g = {'A': [('B', ?)], 'B': [('C', 1)]}",
            "kind: graph\nedges: [[A, B, ?], [B, C, 1]]",
            r#"[{"from": "A", "to": "B", "cost": ?}, {"from": "B", "to": "C", "cost": 1}]"#,
            "digraph { A -> B [weight=?]; B -> C }",
            "digraph { A -> B [label=\"?\"]; B -> C }",
        ] {
            let text = text.replace('?', cost);
            assert!(read(&text.replace(cost, "2"), "start=A goal=C").is_ok(), "{text}");
            assert!(read(&text, "start=A goal=C").is_err(), "{text}");
        }
    }
}

#[test]
fn damage_is_named_with_its_line() {
    let alias = |n| format!("k{n}: &k{n} {}*k{}{}\n", "[".repeat(60), n - 1, "]".repeat(60));
    let aliases = format!("k0: &k0 [A]\n{}", (1..9).map(alias).collect::<String>());
    assert_errors(
        "start=A goal=C",
        &[
            ("A,B,1\nB,C,", ":2:1: the cost is missing"),
            ("A,B,1\n,C,1", ":2:1: the name of a node is missing"),
            ("A null 1\nnull C 1", ":1:1: expected a node, but found null"),
            ("kind: graph\nedges: [[A, ~, 1]]", ":2:13: expected the name of a node"),
            ("A B 1\nB C 1\nA 5", ":3:1: the cost is missing"),
            ("A B 1\nB New York 1\nB C 1", ":2:1: expected two nodes"),
            ("A;B;1,200\nB;C;1", "\"1,200\" is not a number"),
            ("from,to,cost\nA,B,1,200\nB,C,1", ":2:1: this row has 4 fields"),
            (
                "from,to,cost,note\nA,B,1,\"x\nB,C,1,y\nA,C,9,z",
                ":2:1: a quote on this line is never closed",
            ),
            ("from,to,km,time\nA,C,1,2", "--cost"),
            ("3 3\nA B 1\nB C 1", "promises 3 edges"),
            ("A -> B -> C", "expected a node and perhaps its cost"),
            (",A,B,C\nA,0,-1,1\nB,1,0,1\nC,1,1,0", "write 0, inf or -"),
            ("g = {'A': ['B'], 'A': ['C']}", "given twice"),
            ("g = {'A': ['B']}\nk = {'A': ['C']}", "both `g` and `k`"),
            ("g = {'A': {'C': 5}}\ng['A']['C'] = 1", "programs are not run"),
            ("g = {'A': ['C'", "never closed"),
            ("kind: graph\nedges: [[A, C]]\ndirectd: true", "did you mean `directed`?"),
            ("# nothing", "no edge"),
            (&aliases, "too deep"),
        ],
    );
    assert_errors(
        "start=0 goal=2",
        &[
            ("0 1 0 1\n1 0 1\n0 1 0 1\n1 0 1 0", "square"),
            ("[[0, 1, 0, 1], [1, 0, 1], [0, 1, 0, 1], [1, 0, 1, 0]]", "square"),
            ("[[1, 2], [0, 2, 3], [0, 1], [1, 2]]", "could be edges"),
            ("0 1 5\n1 2", ":2:1: the cost is missing"),
        ],
    );
}

#[test]
fn the_ends_name_their_flags() {
    assert_errors(
        "",
        &[("Ash Elm 1", "--start and --goal"), ("A: {B: 1}\nB: {}", "--start and --goal")],
    );
    assert_errors("start=Ash", &[("Ash Elm 1", "no goal: say --goal")]);
    assert_errors("start=Ash goal=elm", &[("Ash Elm 1", "did you mean \"Elm\"?")]);
    assert_errors("start=1 goal=3", &[("0 1 0\n1 0 1\n0 1 0", "numbered from 0 to 2")]);
    assert_errors("start=A goal=B cost=km", &[("A B 1", "--cost names \"km\"")]);
    assert_errors("directed undirected", &[("A B 1", "contradict")]);
}

#[test]
fn only_graphs_are_recognised() {
    let kind = |text: &str, flags| {
        let input = Input::new("input", text.as_bytes()).options(options(flags));
        kinds::registry().read(input).next().unwrap().kind
    };
    for text in
        ["digraph { a -> b }", "c x\np sp 2 1\na 1 2 3", "from,to\na,b", ",a,b\na,0,1\nb,1,0"]
    {
        assert_eq!(kind(text, ""), kinds::Graph::kind().name, "{text}");
    }
    assert_eq!(kind("a b 1\nb c 2", "start=a goal=c"), "graph");
    for text in [
        "Nothing here.",
        "1 2 3\n4 5 6\n7 8 0",
        "0 1 0 0\n0 0 0 1\n1 1 0 0\n0 0 0 0",
        "#####\n#S G#\n#####",
    ] {
        assert_ne!(kind(text, ""), "graph", "{text}");
    }
}

#[test]
fn prose_with_commas_is_not_taken_for_a_graph() {
    for text in [
        "From here on, we go to the sea\nIt was late, and dark",
        "From Sam, to you\nGood luck, friend\nIt is hard, I think, but fun, as ever",
        "Dear Sam, thanks for the puzzle\nDear Sam, see you soon",
    ] {
        let error = crate::solve(text).unwrap_err();
        assert!(error.contains("no puzzle was found"), "{text}: {error}");
    }
}

#[test]
fn a_key_is_not_given_under_both_of_its_names() {
    for keys in [
        "goal: B\ngoals: [A]",
        "heuristic: {A: 1}\nheuristics: {A: 2}",
        "nodes: [A]\nvertices: [B]",
    ] {
        let text = format!("kind: graph\nedges: [[A, B]]\n{keys}");
        assert_errors("start=A goal=B", &[(&text, "cannot both be given")]);
    }
}

#[test]
fn an_unknown_start_in_a_string_is_placed_at_that_string() {
    assert_errors(
        "goal=B",
        &[
            ("kind: graph\nedges: |\n  A B 1\n  start: Q", ":2:8: the start"),
            ("kind: graph\nedges:\n- A B 1\n- 'start: Q'", ":4:3: the start"),
        ],
    );
}

#[test]
fn keys_that_a_graph_reads_may_still_label_a_sudoku() {
    for label in ["matrix:\n", "links: \"none\"\n", "source: a\ntarget: b\n"] {
        let cells: Vec<_> = crate::PUZZLE.replace('.', "0").chars().map(String::from).collect();
        let text = format!("{label}[{}]", cells.join(", "));
        assert_eq!(crate::solve(&text).unwrap().unique, Some(true), "{text}");
    }
}

/// Bytes that trigger a cancel once they have all been read.
struct CancelAtEnd<'a>(&'a [u8], Cancel);

impl std::io::Read for CancelAtEnd<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.0.is_empty() {
            self.1.cancel();
        }
        self.0.read(buffer)
    }
}

#[test]
fn parsing_stops_when_it_is_cancelled() {
    for (head, line, tail) in [
        ("", "1 2 3\n", ""),
        ("", "1,2,3\n", ""),
        ("", "1 -> 2 3\n", ""),
        ("p sp 2 4000\n", "a 1 2 3\n", ""),
        ("digraph {\n", "1 -> 2\n", "}\n"),
        ("edges = [\n", "(1, 2),\n", "]\n"),
        ("kind: graph\nedges:\n", "- [1, 2]\n", ""),
    ] {
        // The last line has no end, so the source is read once more before parsing begins.
        let (text, cancel) = ([head, &line.repeat(4000), tail].concat(), Cancel::new());
        let input = Input::new("input", CancelAtEnd(text.trim_end().as_bytes(), cancel.clone()));
        let input = input.options(options("start=1 goal=2")).cancel(&cancel);
        let entry = plugin::read::<kinds::Graph>(input).next().unwrap();
        assert_eq!(entry.puzzle.unwrap_err().message(), "reading was cancelled", "{line}");
    }
}

const PIECES: &[&str] = &[
    "A",
    "B",
    "é",
    "１",
    "0",
    "1",
    "2",
    "3.5",
    "-",
    "inf",
    "null",
    " ",
    " ",
    "\n",
    "\n",
    "\t",
    ",",
    ";",
    ":",
    ": ",
    "=",
    "->",
    "--",
    " - ",
    "→",
    "，",
    "|",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    "#",
    "//",
    "<",
    ">",
    "from,to\n",
    "g = ",
    "dict",
    "edges: ",
    "kind: graph\n",
    "digraph {",
    "p sp 2 1\n",
    "a 1 2 ",
    "weight",
    "start",
];

proptest! {
    #![proptest_config(testing::seeded(3000))]

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24)) {
        let text = pieces.concat();
        for kind in [None, Some("graph")] {
            let input = Input::new("input", text.as_bytes()).options(options("start=A goal=B"));
            let input = if let Some(kind) = kind { input.kind(kind) } else { input };
            prop_assert!(kinds::registry().read(input).count() > 0);
        }
    }
}
