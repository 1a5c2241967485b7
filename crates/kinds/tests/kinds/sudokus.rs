//! Sudokus from other programs, and which texts count as sudokus.

use kinds::Sudoku;
use plugin::{Done, Fit, Input, InputError, Kind, Puzzle, Task, Text};

use crate::{PUZZLE, solve};

fn sudoku(text: &str) -> Sudoku {
    let mut entries = plugin::read::<Sudoku>(Input::new("input", text.as_bytes()));
    entries.next().unwrap().puzzle.unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

#[test]
fn an_export_of_opensudoku_gives_the_puzzle_without_the_players_digits() {
    let export = |version: &str, notes: &str, entered: char| {
        let cell = |cell| match cell {
            '.' => format!("{entered}|{notes}|1|"),
            given => format!("{given}|{notes}|0|"),
        };
        let cells: String = PUZZLE.chars().map(cell).collect();
        format!(
            "<opensudoku version='2'><folder><game data='version: {version}{cells}'/></folder></opensudoku>"
        )
    };
    for (version, notes) in
        [("1&#10;", "-"), ("1\n", "1,2,"), ("2&#xA;", "384"), ("3 ", "0"), ("4&#10;", "6|0")]
    {
        for entered in ['0', '5'] {
            let read = sudoku(&export(version, notes, entered));
            assert_eq!(read.sudoku().givens().to_string(), PUZZLE);
            assert_eq!(read.notes().len(), usize::from(entered != '0'));
        }
    }
    assert!(solve(&export("9\n", "0", '0')).unwrap_err().contains("unknown version"));
    assert!(solve(&export("2\n0|", "0", '0')).unwrap_err().contains("244 fields"));
}

#[test]
fn keys_override_the_borders_in_a_grid() {
    let tall = format!("grid: |\n{}", "  ..|..|..\n".repeat(6));
    assert_eq!(sudoku(&tall).sudoku().rules().boxes(), Some((3, 2)));
    assert_eq!(sudoku(&format!("{tall}box: [2, 3]")).sudoku().rules().boxes(), Some((2, 3)));

    let crooked = "grid: |\n  1 . . | .\n  . | . | . .\n  . | . . | .\n  . . | . .\n";
    assert!(solve(crooked).unwrap_err().contains("`regions`"));
    let jigsaw = sudoku(&format!("{crooked}regions: aaabcabbcddbccdd"));
    assert_eq!(jigsaw.sudoku().rules().boxes(), None);
}

#[test]
fn cells_may_be_objects() {
    let cell = |cell: char| format!("{{\"value\": {}}}", cell.to_string().replace('.', "null"));
    let list = format!("[{}]", PUZZLE.chars().map(cell).collect::<Vec<_>>().join(", "));
    let document = format!("{{\"grid\": {list}}}");
    assert_eq!(sudoku(&document).sudoku().givens().to_string(), PUZZLE);
    let placed = document.replace("\"value\"", "\"row\": 1, \"value\"");
    assert!(solve(&placed).unwrap_err().contains("just its digit"));
    let first = crate::read("input", &list).remove(0).puzzle.err().unwrap();
    assert!(first.to_string().contains("one cell"), "{first}");
}

/// A kind that only asks how well its text fits a sudoku, since a `Text` comes from reading alone.
struct Probe(Fit);

impl Puzzle for Probe {
    fn kind() -> Kind {
        Kind::new("probe", "how well a text fits a sudoku")
    }

    fn search(&self, _: Task) -> Done {
        unreachable!("it is only read")
    }

    fn from_text(text: &Text) -> Vec<Result<Self, InputError>> {
        vec![Ok(Self(Sudoku::recognises(text)))]
    }
}

fn fit_of(text: &str) -> Fit {
    plugin::read::<Probe>(Input::new("input", text.as_bytes())).next().unwrap().puzzle.unwrap().0
}

#[test]
fn sudokus_are_told_from_other_texts() {
    let rows: String = (0..9).map(|row| format!("{}\n", &PUZZLE[9 * row..][..9])).collect();
    let maze = |size: usize, gap: &str| {
        let cell =
            |row: usize, column: usize| if (row * column + row / 2) % 3 == 1 { "0" } else { "1" };
        let row =
            |row| (0..size).map(|column| cell(row, column)).collect::<Vec<_>>().join(gap) + "\n";
        (0..size).map(row).collect::<String>()
    };
    let yes = [
        format!("id,puzzle\n1,{PUZZLE}"),
        rows.repeat(3) + "53..",
        ".".repeat(81),
        "1 0 0 0\n0 0 2 0\n0 0 0 0\n0 0 0 0".into(),
        format!("{}\n{PUZZLE}", &PUZZLE[..70]),
        "2x2:a2n".into(),
        "<?xml version='1.0'?>\n<opensudoku>".into(),
    ];
    let partly = [
        PUZZLE.replacen('3', "5", 1),
        PUZZLE[..70].into(),
        PUZZLE.replacen('3', "k", 1),
        rows[10..].into(),
        rows.replacen('.', "", 1),
        rows.replacen('3', "5", 1),
        "1 1 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4".into(),
        "3x3db#529619113385357".into(),
    ];
    let mut no = [
        "1 2 3 / 4 5 6 / 7 8 0",
        "1 2 3\n4 5 6\n7 8 0",
        "867254301",
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0",
        "[[1, 2, 3], [4, 5, 6], [7, 8, 0]]",
        &"14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n".repeat(20),
        &"8 6 7 2 5 4 3 0 1\n".repeat(5),
        "1 2 5\n2 3 1\n1 3 9",
        "1 2\n2 1",
        "A B 4\nB C 2\nA C 7\nC D 1",
        "#####\n#S..#\n#.#G#\n#####",
        "****\n*A.*\n*.B*\n****",
        "#####\n#@$.#\n#####",
        "8",
        "Nothing but prose.",
        "<?xml version='1.0'?>\n<SokobanLevels>",
    ]
    .map(String::from)
    .to_vec();
    no.extend(
        [4, 5, 6, 9, 10, 16, 25, 81]
            .into_iter()
            .flat_map(|size| ["", " ", ","].map(|gap| maze(size, gap))),
    );
    for (texts, fit) in [(&yes[..], Fit::Yes), (&partly, Fit::Partly), (&no, Fit::No)] {
        for text in texts {
            assert_eq!(fit_of(text), fit, "\n{text}");
        }
    }
}

#[test]
fn the_root_of_a_trace_is_called_start() {
    for (node, label) in [("fewest", "start"), ("propagate", "start +51")] {
        let mut settings = plugin::Settings::default();
        settings.node = Some(node.into());
        let recording =
            crate::read("input", PUZZLE)[0].get().unwrap().record(5, &settings).unwrap();
        assert_eq!(recording.selection_order()[0], label);
    }
}

#[test]
fn an_array_is_never_skipped_for_its_first_value() {
    let read = |first: &str, blank: &str| {
        let grid = "[[F, 2, 3, 4], [3, B, 1, 2], [2, 1, B, 3], [4, 3, 2, B]]"
            .replace('F', first)
            .replace('B', blank);
        let text = format!("[{grid},\n{grid}]");
        let entries = plugin::read::<kinds::Sudoku>(plugin::Input::new("input", text.as_bytes()));
        Vec::from_iter(entries.map(|entry| Some(entry.puzzle.ok()?.sudoku().givens().to_string())))
    };
    for blank in ["NaN", "NULL", "_", "?"] {
        assert_eq!(read(blank, blank), read("0", "0"), "{blank}");
    }
    assert_eq!(read("0", "0").iter().flatten().count(), 2);
    assert_eq!(read("oops", "0"), [None, None]);
}
