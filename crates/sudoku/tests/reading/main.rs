//! The text reader: each form, each kind of error, and random text.

mod borders;
mod programs;

use proptest::prelude::*;
use sudoku::text::{Form, Reader};
use sudoku::{Grid, GroupKind, Sudoku, Verdict};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each puzzle's givens, or its error.
fn read_with(reader: Reader, text: &str) -> Vec<String> {
    let show = |item: Result<sudoku::text::Parsed, _>| match item {
        Ok(parsed) => parsed.sudoku.givens().to_string(),
        Err(error) => format!("{error}"),
    };
    reader.read_all(text).into_iter().map(show).collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(Reader::new(), text)
}

/// The grid in rows, with `blank` for a blank, `between` between cells and `wall` between boxes.
fn rows(digits: &[u8], symbols: &dyn Fn(u8) -> String, between: &str, wall: &str) -> Vec<String> {
    let size = digits.len().isqrt();
    let width = size / (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap();
    let join =
        |cells: &[u8]| cells.iter().map(|&digit| symbols(digit)).collect::<Vec<_>>().join(between);
    digits
        .chunks(size)
        .map(|row| row.chunks(width).map(join).collect::<Vec<_>>().join(wall))
        .collect()
}

/// The grid in every form that suits its size.
fn every_form(digits: &[u8]) -> Vec<String> {
    let size = digits.len().isqrt();
    let height = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap();
    let number = |blank: &'static str| {
        move |digit: u8| if digit == 0 { blank.to_owned() } else { digit.to_string() }
    };
    let plain = |blank, between| rows(digits, &number(blank), between, between);
    let banded = |rows: Vec<String>, rule: &str| {
        rows.chunks(height).map(|band| band.join("\n")).collect::<Vec<_>>().join(rule)
    };
    let each = |rows: Vec<String>, write: &dyn Fn(usize, &str) -> String| {
        rows.iter().enumerate().map(|(i, row)| write(i, row)).collect::<Vec<_>>().join("\n")
    };
    let counting = |first: usize, between| {
        (first..first + size).map(|i| i.to_string()).collect::<Vec<_>>().join(between)
    };
    let quoted = |digit| format!("\"{}\"", number(".")(digit));
    let decimal = |digit| if digit == 0 { String::new() } else { format!("{digit}.0") };
    let mut forms = vec![
        plain(".", " ").join("\n"),
        plain("0", "  ").join("\n") + " ED=2.3/1.2/1.2",
        plain("-1", "\t").join("\t\n") + "\t",
        plain("", "\t").join("\n"),
        plain("", ",").join("\n"),
        plain("", ";").join("\n"),
        plain("0", ", ").join(",\n") + ",",
        rows(digits, &decimal, ",", ",").join("\n"),
        format!("Puzzle 12 of 50\n{}\nRated 3.5, by a newspaper", plain("_", " ").join("\n")),
        format!(",{}\n{}", counting(0, ","), each(plain("0", ","), &|i, row| format!("{i},{row}"))),
        format!("{}\n{}", counting(0, ","), plain("0", ",").join("\n")),
        format!("c{}\n{}", counting(1, ";c"), plain("0", ";").join("\n")),
        banded(rows(digits, &number("."), " ", " | "), "\n------+-------+------\n"),
        banded(rows(digits, &number("*"), " ", "   "), "\n\n"),
        format!(
            "┏━━━┓\n{}\n┗━━━┛",
            each(rows(digits, &number("·"), " ", " │ "), &|_, row| format!("┃ {row} ┃"))
        ),
        format!(
            "|{}\n|{}\n{}",
            " |".repeat(size),
            ":-:|".repeat(size),
            each(plain(" ", " | "), &|_, row| format!("| {row} |"))
        ),
        format!("[[{}]]", rows(digits, &quoted, ",", ",").join("],[")),
        format!("board = [\n  [{}],\n]", plain("None", ", ").join("],  # a row\n  [")),
        format!("array([[{}]], dtype=int8)", plain("0", " ").join("]\n [")),
        format!("int grid[{size}][{size}] = {{\n{{{}}}\n}};", plain("0", ",").join("},\n{")),
        each(plain("0", ", "), &|_, row| format!("[{row}]")),
        format!("{}\n{}", counting(0, ","), plain("", ",").join("\n")),
        format!(
            "|{}|\n|{}\n{}",
            counting(1, "|"),
            "-|".repeat(size),
            each(plain(" ", "|"), &|_, row| format!("|{row}|"))
        ),
        each(rows(digits, &number("."), " ", " : "), &|i, row| {
            format!("Row {}: {row} (done)", i + 1)
        }),
        format!(
            "Daily puzzle [25 Dec 2026]\n25.12.2026\n{}\nSee [2, 3] for more.",
            plain(".", " ").join("\n")
        ),
        format!("let grid = vec![vec![{}]];", plain("0", ", ").join("], vec![")),
        format!("int[][] grid = new int[][] {{{{{}}}}};", plain("0", ", ").join("}, {")),
        format!("[[np.int64({})]]", plain("0", "), np.int64(").join(")], [np.int64(")),
    ];
    if size <= 9 {
        forms.extend(
            [".", "0", "x", "X", "-", "_", "*", "?"].map(|blank| plain(blank, "").join("\n")),
        );
        forms.push(banded(rows(digits, &number("."), "", "|"), "\n-----------\n"));
        forms.push(format!("#A someone 1.2\n[Puzzle]\n{}", plain(".", "").join("\n")));
        forms.push(format!("['{}']", plain(".", "").join("', '")));
        forms.push(plain(".", "").concat());
    }
    if size == 9 {
        let (line, fields) = (plain(".", "").concat(), plain("0", ",").join(","));
        let header = (0..81).map(|cell| format!("c{cell}")).collect::<Vec<_>>().join(",");
        forms.extend([format!("{header},rating\n{fields},3"), format!("id,{header}\n3,{fields}")]);
        forms.extend([
            format!("{line} [30 clues]"),
            format!("https://example.org/{line}"),
            plain(".", "").join("/"),
        ]);
        let (line, fields) = (plain("0", "").concat(), plain("0", ",").join(","));
        forms.extend([
            format!("5f3a9c0b77e1 {line}  7.2"),
            format!("id,quiz,level\n17,\"{line}\",hard"),
            format!("{line} # easy"),
        ]);
        forms.extend([
            format!("[\"{line}\"]"),
            format!("[{fields}]"),
            fields,
            plain(" ", "").join("\n"),
        ]);
    }
    if size > 9 {
        for (symbols, blank) in [
            ("123456789ABCDEFGHIJKLMNOP", '.'),
            ("0123456789abcdefghijklmno", '*'),
            ("ABCDEFGHIJKLMNOPQRSTUVWXY", '-'),
        ] {
            let symbol = |digit: u8| {
                digit
                    .checked_sub(1)
                    .map_or(blank, |i| symbols.as_bytes()[usize::from(i)].into())
                    .to_string()
            };
            forms.extend([
                rows(digits, &symbol, "", " ").join("\n"),
                rows(digits, &symbol, " ", " ").join("\n"),
                rows(digits, &symbol, "", "").concat(),
            ]);
        }
    }
    forms
}

/// Grids with up to two rows of nothing but blanks, and at least the lowest and the highest digit.
fn grids() -> impl Strategy<Value = Vec<u8>> {
    prop::sample::select(vec![4usize, 6, 9, 9, 9, 12, 16, 25]).prop_flat_map(|size| {
        let shown = prop::collection::vec(prop::bool::weighted(0.4), size * size);
        (shown, prop::collection::vec(0..size, 0..3), 0..size).prop_map(
            move |(shown, blank_rows, turn)| {
                let full_row = (0..size).find(|row| !blank_rows.contains(row)).unwrap();
                let digit = |i: usize| {
                    let is_shown =
                        i / size == full_row || (shown[i] && !blank_rows.contains(&(i / size)));
                    if is_shown {
                        ((size - 1 - i % size + i / size * 3 + turn) % size) as u8 + 1
                    } else {
                        0
                    }
                };
                (0..size * size).map(digit).collect()
            },
        )
    })
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn any_grid_in_any_form_reads_back(digits in grids()) {
        let expected = Grid::new(&digits).unwrap().to_string();
        for text in every_form(&digits) {
            assert_eq!(read(&text), [&*expected], "\n{text}");
            assert_eq!(read(&format!("{text}\n\n{text}\n")), [&*expected; 2], "twice\n{text}");
            let parsed = Reader::new().read_all(&text).remove(0).unwrap();
            let written = parsed.style.write(parsed.sudoku.givens());
            assert_eq!(read(&written), [&*expected], "written\n{written}");
        }
    }

    #[test]
    fn damaged_text_never_panics(digits in grids(), edits in prop::collection::vec((any::<usize>(), 0..90usize, "[\\[\\]{}\"',;|:#0-9a-zA-G.é\\-\n\t ]{0,3}"), 1..5)) {
        let described = ["2x2k:p,________________________a,1_2_3", "3x3:d:k:3841:7705:", "5j:y,_ccbac__", "solo.html#2x2r2du%3Aa2n", "[Puzzle]\n1...\n[State]\n1..."].map(String::from);
        for text in every_form(&digits).into_iter().chain(described) {
            let mut characters: Vec<_> = text.chars().collect();
            for (at, removed, inserted) in &edits {
                let at = at % (characters.len() + 1);
                characters.splice(at..characters.len().min(at + removed * removed / 900), inserted.chars());
            }
            let text: String = characters.into_iter().collect();
            for item in Reader::new().read_all(&text).into_iter().chain(Reader::new().one_grid().read_all(&text)) {
                assert!(item.map_or_else(|error| error.column() > 0 && error.line() > 0, |parsed| parsed.sudoku.size() > 0));
            }
        }
    }
}

#[test]
fn a_solution_beside_a_puzzle_is_not_a_region_map() {
    for line in [
        format!("{PUZZLE},{SOLUTION}"),
        format!("{SOLUTION};{PUZZLE}"),
        format!("{PUZZLE}:1:{SOLUTION}"),
    ] {
        assert_eq!(line.parse::<Sudoku>(), PUZZLE.parse());
    }
    let jigsaw: Sudoku = ".1........3..... aaabcabbcddbccdd".parse().unwrap();
    assert_eq!(jigsaw.rules().regions(), [0, 0, 0, 1, 2, 0, 1, 1, 2, 3, 3, 1, 2, 2, 3, 3]);
}

#[test]
fn pencil_marks_bind_the_solution() {
    let marks = "| 1   *23 | 23  34 |\n| 34  34  | 1   2  |\n|---------+--------|\n| 23  1   | 34 #34 |\n| 24  234 | 23  1  |";
    let Verdict::Unique(solution) = marks.parse::<Sudoku>().unwrap().solve() else { panic!() };
    assert_eq!(solution.to_string(), "1234341221434321");

    let candidates = |digit: char| {
        ('1'..='9').map(move |each| if digit == '.' || digit == each { each } else { '.' })
    };
    let line: String = PUZZLE.chars().flat_map(candidates).collect();
    assert_eq!(line.parse::<Sudoku>().unwrap().solve().solution().unwrap().to_string(), SOLUTION);
    // The third cell is a 4, and here it may not be.
    assert_eq!(
        line.replacen("123456789", "123.56789", 1).parse::<Sudoku>().unwrap().solve(),
        Verdict::Unsolvable
    );
}

#[test]
fn game_ids_and_killer_strings_bring_their_rules() {
    let cages = |sudoku: &Sudoku| -> Vec<_> {
        let cages = sudoku.rules().groups().iter().filter(|group| group.kind() == GroupKind::Cage);
        cages
            .map(|cage| {
                (
                    cage.sum().unwrap(),
                    cage.cells().iter().map(ToString::to_string).collect::<String>(),
                )
            })
            .collect()
    };
    let solo: Sudoku = "2x2xk:a2n,abbba____________,3a7a7a3a3a7a7a3a".parse().unwrap();
    assert_eq!(solo.givens().to_string(), ".2..............");
    assert_eq!(
        cages(&solo)[..3],
        [(3, "r1c1r1c2".into()), (7, "r1c3r1c4".into()), (7, "r2c1r2c2".into())]
    );
    assert_eq!(solo.rules().groups().len(), 12 + 2 + 8);

    let killer: Sudoku =
        format!("3x3:d:k:769:769:{}4354:{}4354:", "9:".repeat(69), "9:".repeat(8)).parse().unwrap();
    assert_eq!(cages(&killer), [(3, "r1c1r1c2".into()), (17, "r8c9r9c9".into())]);
    assert_eq!(killer.rules().groups().len(), 27 + 2 + 2);
}

#[test]
fn errors_give_their_place_and_cause_and_cost_only_themselves() {
    let in_rows = |line: &str| {
        line.as_bytes()
            .chunks(9)
            .map(|row| str::from_utf8(row).unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    };
    let cases = [
        (
            format!("{},{SOLUTION}", &PUZZLE[..60]),
            "line 2, column 61: this puzzle has 60 cells, but a 9×9 one has 81",
        ),
        (
            format!("{} easy", &PUZZLE[..60]),
            "line 2, column 61: this puzzle has 60 cells, but a 9×9 one has 81",
        ),
        (format!(",{SOLUTION}"), "line 2, column 1: the puzzle before this solution is missing"),
        (
            "diagonals: true".to_owned(),
            "line 2, column 1: this rule would be ignored, because the input is not read as YAML",
        ),
        (
            format!("#REF!,{SOLUTION}"),
            "line 2, column 1: a spreadsheet has put an error in place of this value",
        ),
        (
            PUZZLE[1..].to_owned(),
            "line 2, column 81: this puzzle has 80 cells, but a 9×9 one has 81",
        ),
        (
            PUZZLE.replacen('7', "k", 1),
            "line 2, column 5: \"k\" is neither a blank nor one of the digits 1 to 9",
        ),
        (
            PUZZLE[..40].to_owned(),
            "line 2, column 1: this line has 40 cells, which is neither a puzzle nor part of one",
        ),
        (
            "53".to_owned(),
            "line 2, column 1: this line has 2 cells, which is neither a puzzle nor part of one",
        ),
        (
            in_rows(&PUZZLE[9..]),
            "line 2, column 1: the grid that begins here has 8 rows of 9 cells",
        ),
        (
            in_rows(PUZZLE).replacen(".\n6", "\n.6", 1),
            "line 2, column 9: this row has 8 cells, but the grid is 9 wide",
        ),
        (
            "4.3E+78,8.6E+80".to_owned(),
            "line 2, column 1: a spreadsheet has turned this puzzle's digits into a rounded number",
        ),
        (format!("{PUZZLE} {PUZZLE}"), "line 2, column 83: this line holds a second puzzle"),
        (
            "[[1,2,0,0],[0,0,0],[0,0,0,0,0],[0,0,0,0]]".to_owned(),
            "line 2, column 18: this row has 3 cells, but the grid is 4 wide",
        ),
        (
            "3x3:a5".to_owned(),
            "line 2, column 5: this part of the game ID does not describe 81 cells",
        ),
    ];
    for (bad, error) in cases {
        assert_eq!(read(&format!("{PUZZLE}\n{bad}\n{PUZZLE}")), [PUZZLE, error, PUZZLE]);
    }
    assert_eq!(read("[[1,2],\n[3,"), ["line 2, column 1: this bracket is never closed"]);
    assert_eq!(
        read(&"[".repeat(100)),
        ["line 1, column 65: the brackets are nested more than 64 deep"]
    );
    assert_eq!(read("Nothing but prose, written on\n2026-01-05"), [""; 0]);
}

#[test]
fn what_can_be_read_two_ways_names_the_setting_that_decides() {
    let sixteen = "1.2.3.4.........\n".repeat(16);
    let error = Reader::new().read_all(&sixteen).remove(0).unwrap_err();
    assert_eq!(error.help(), Some("say --from lines or --from rows"));
    assert_eq!(read_with(Reader::new().form(Form::Lines), &sixteen).len(), 16);
    assert_eq!(read_with(Reader::new().form(Form::Rows), &sixteen).len(), 1);

    let mixed = "0 1 . .\n. . . 2\n. . . .\n. . . .";
    assert!(
        Reader::new()
            .read_all(mixed)
            .remove(0)
            .unwrap_err()
            .help()
            .unwrap()
            .contains("--alphabet 0-3")
    );
    assert_eq!(
        read_with(Reader::new().alphabet("0-3".parse().unwrap()), mixed),
        ["12.....3........"]
    );
    assert_eq!(
        read_with(Reader::new().alphabet("WORD".parse().unwrap()), "W..D\n....\n.R..\nO..."),
        ["1..4.....3..2..."]
    );
}

#[test]
fn endless_rows_are_read_as_they_come() {
    let grid = PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    for separator in [None, Some("---------")] {
        let (mut reader, mut found) = (Reader::new(), 0);
        let lines = (0..100).flat_map(|_| grid.clone().chain(separator));
        for (line, number) in lines.zip(1..) {
            reader.read_line(number, line, |item| {
                found += usize::from(item.unwrap().sudoku.givens().to_string() == PUZZLE)
            });
        }
        assert!(found > 60, "{found}");
        reader.finish(|item| {
            found += usize::from(item.unwrap().sudoku.givens().to_string() == PUZZLE)
        });
        assert_eq!(found, 100);
    }
}

#[test]
fn grids_are_told_from_what_stands_between_them() {
    let (first, second) = (",,,\n3,4,,\n,,4,\n4,,,", "1,,3,4\n,4,,\n,,4,\n,,,");
    let both = ["....34....4.4...", "1.34.4....4....."];
    assert_eq!(read(&format!("{first}\n,,,\n{second}")), both);
    assert_eq!(read("1\n....\n34..\n..4.\n4...\n2.\n1.34\n.4..\n..4.\n...."), both);

    let list = read(&format!(r#"["{PUZZLE}", "", "{PUZZLE}"]"#));
    assert_eq!(
        list,
        [PUZZLE, "line 1, column 87: this item of a list of puzzles is no puzzle", PUZZLE]
    );
    assert_eq!(read(&format!(r#"[["{PUZZLE}", "{SOLUTION}"]]"#)), [PUZZLE]);
}

#[test]
fn skimming_finds_the_puzzle_among_other_fields() {
    let zeros = PUZZLE.replace('.', "0");
    for cells in [PUZZLE, &zeros, SOLUTION] {
        for line in [
            cells.to_owned(),
            format!("{cells},{SOLUTION}"),
            format!("1234,{cells},{SOLUTION},30,2.5"),
            format!("\"7\";\"{cells}\";\"{SOLUTION}\""),
            format!("00015097c6c3 {cells}  7.2"),
            format!("{cells}:1:{SOLUTION}"),
            format!("{cells}\tED=1.2/1.2/1.2"),
            format!("{cells} # from a newspaper"),
        ] {
            assert_eq!(Reader::new().skim(line.as_bytes()).unwrap(), cells.as_bytes(), "{line}");
            assert_eq!(read(&line), [cells.replace('0', ".")]);
        }
    }
    for line in [
        format!("# {PUZZLE}"),
        format!("{PUZZLE} {PUZZLE}"),
        format!("{PUZZLE}1"),
        format!(",{SOLUTION}"),
        format!("{},{SOLUTION}", &PUZZLE[..60]),
        format!("{PUZZLE} {}", "111222333".repeat(9)),
        format!("3x3:{zeros}"),
    ] {
        assert_eq!(Reader::new().skim(line.as_bytes()), None, "{line}");
    }
    assert_eq!(Reader::new().skim(&[PUZZLE.as_bytes(), b" \xFF"].concat()), None);

    let mut reader = Reader::new();
    reader.read_line(1, &PUZZLE[..9], |_| panic!("one row completes nothing"));
    assert_eq!(reader.skim(PUZZLE.as_bytes()), None);
}

#[test]
fn a_reader_can_be_sent_and_shared_while_it_holds_rows() {
    let mut reader = Reader::new();
    for (row, number) in PUZZLE.as_bytes().chunks(9).zip(1..) {
        reader.read_line(number, str::from_utf8(row).unwrap(), |_| panic!("more rows may follow"));
    }
    let mut found = Vec::new();
    std::thread::scope(|scope| _ = scope.spawn(|| assert!(!reader.is_between_puzzles())));
    std::thread::scope(|scope| _ = scope.spawn(|| reader.finish(|item| found.push(item))));
    assert_eq!(found.remove(0).unwrap().sudoku.givens().to_string(), PUZZLE);
}
