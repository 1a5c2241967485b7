//! Data sets: each record gets a result, with its fields, on the fast path and off it.

use plugin::{Entry, Format, Input, Item, Printer, Request, Settings};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::{PUZZLE, SOLUTION};

const SOLVE_CSV: Format = Format::Csv(Request::Solve);

fn input(text: &str) -> Input<'_> {
    Input::new("input", text.as_bytes())
}

fn printed(input: Input<'_>, request: Request, format: Format, may_batch: bool) -> String {
    let (registry, settings) = (kinds::registry(), Settings::default());
    let (printer, mut solver) = (Printer::new(format), registry.batch_solver("sudoku", &settings));
    let respond = |entry: &Entry| entry.respond(request, &settings);
    let (mut header, mut text) = (None, Vec::new());
    for item in registry.read(input).items(if may_batch { usize::MAX } else { 1 }) {
        let printout = match item {
            Item::Entry(entry) => printer.print(&entry, &respond(&entry)),
            Item::Batch(batch) => printer.print_batch(batch, request, &mut *solver, respond),
            _ => continue,
        };
        header = header.or(printout.header);
        text.extend(printout.text);
    }
    String::from_utf8([header.unwrap_or_default(), text].concat()).unwrap()
}

fn results(input: Input<'_>, request: Request) -> Vec<Value> {
    let text = printed(input, request, Format::Json, true);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The first letter of each status, where `P` and `S` stand for the puzzle and its solution.
fn statuses(text: &str) -> String {
    let text = text.replace('P', PUZZLE).replace('S', SOLUTION);
    let first_letter = |result: &Value| result["status"].as_str().unwrap()[..1].to_owned();
    results(input(&text), Request::Solve).iter().map(first_letter).collect()
}

#[test]
fn every_record_gets_a_result() {
    for (text, expected) in [
        ("id,puzzle,source\n1,P,web\n2,,web\n3,P,web\n", "ses"),
        ("id,puzzle,source\n1,,web\n2,n/a,web\n3,P,web\n4\n", "eese"),
        ("id;puzzle;solution\n1;P;S\n2;;S\n3;P;\n", "ses"),
        ("solution\tpuzzle\nS\tP\nS\t\n", "se"),
        ("1,P,2.5\n2,,2.5\n3,P,2.5\n", "ses"),
        ("puzzle\nP\n\"\"\nP\n", "ses"),
        ("id,puzzle\n1,P\n,\n3,P\n,\n,\n", "ses"),
        ("id,remark,puzzle\n1,\"two\nlines, [a] \"\"b\"\"\",P\n2,,P\n", "ss"),
    ] {
        assert_eq!(statuses(text), expected, "{text}");
    }
}

#[test]
fn titles_comments_and_repeated_headers_are_not_records() {
    assert_eq!(
        statuses("sep=,\nMy puzzles,\nid,puzzle\n1,P\n# a, b\n\nid,puzzle\n2,P\nTotal,\nThe end\n"),
        "ss"
    );
    assert_eq!(statuses("P,1.2\n#P,1.5\nHarder ones, from May\nP,7.2\nP\n"), "sss");
}

#[test]
fn a_list_of_puzzles_is_not_a_record() {
    for (text, expected) in [
        (r#"["P", "P"]"#, "ss"),
        (r#"["P","P","P"]"#, "sss"),
        (r#"[["P", "S"], ["P", "S"]]"#, "ss"),
        ("band,puzzle\n\"[2, 3)\",P\n\"[3, 4)\",\n", "se"),
    ] {
        assert_eq!(statuses(text), expected, "{text}");
    }
    let long = format!("puzzles = [\n{}]", "  'P', 'P',\n".repeat(50));
    assert_eq!(statuses(&long), "s".repeat(100));
}

#[test]
fn a_stray_quote_spoils_no_other_record() {
    assert_eq!(statuses("id,puzzle,remark\n1,P,a\n2,P,\"b\n3,P,c\n4,P,d\n"), "ssss");
    assert_eq!(
        statuses("id,puzzle,remark\n1,P,\"a\"\n2,P,\"b\n3,P,c\n4,P,\"d\ne\"\n5,P,f\n"),
        "sssss"
    );
}

#[test]
fn a_region_map_in_a_later_record_is_not_dropped() {
    let map = |text: &str| text.chars().flat_map(|c| [c; 9]).collect::<String>();
    let text = format!(
        "puzzle,regions\n{}{PUZZLE},{}\n",
        format!("{PUZZLE},\n").repeat(300),
        map("123456789")
    );
    let all = results(input(&text), Request::Solve);
    assert_eq!((&all[0]["unique"], &all[300]["unique"]), (&json!(true), &json!(false)));
}

#[test]
fn an_error_points_into_its_record() {
    let text = format!("id,puzzle\n1,{PUZZLE}\n22,{}k\n", &PUZZLE[..80]);
    let message = results(input(&text), Request::Solve)[1]["message"].to_string();
    assert!(message.contains("input:3:84: "), "{message}");
}

#[test]
fn a_named_column_may_hold_any_kind_and_any_form() {
    let rows: Vec<_> = PUZZLE.as_bytes().chunks(9).map(String::from_utf8_lossy).collect();
    let text = format!("Grid,id\n\"{}\",7\n", rows.join("\n"));
    for column in ["grid", "1"] {
        let result = &results(input(&text).column(column), Request::Solve)[0];
        assert_eq!((&result["unique"], &result["fields"]), (&json!(true), &json!({"id": "7"})));
    }
    let tiles = input("id,board\n7,1 2 3 4 5 6 7 0 8\n").column("board").kind("tiles");
    assert_eq!(
        printed(tiles, Request::Solve, SOLVE_CSV, true),
        "id,board,status,cost,path,message\n7,1 2 3 4 5 6 7 0 8,solved,1,R,\n"
    );
    let unknown = results(input(&text).column("gird"), Request::Solve);
    assert!(unknown[0]["message"].to_string().contains("no column `gird`"));
}

#[test]
fn json_records_keep_their_values_in_any_layout() {
    let digits = PUZZLE.replace('.', "0");
    let fields = json!({"id": 1.5, "tags": ["=a", null]});
    for text in [
        format!("{{\"id\":1.5,\"puzzle\":\"{PUZZLE}\",\"tags\":[\"=a\",null]}}\n"),
        format!("[\n {{\"id\": 1.5,\n  \"puzzle\": {digits},\n  \"tags\": [\"=a\", null]}}\n]\n"),
        format!("- id: 1.5\n  puzzle: {{grid: \"{PUZZLE}\"}}\n  tags: [=a, ~]\n"),
    ] {
        let result = &results(input(&text).column("puzzle"), Request::Solve)[0];
        assert_eq!((&result["unique"], &result["fields"]), (&json!(true), &fields), "{text}");
    }
    let text = format!("{{\"a\":\"=1\",\"p\":\"{PUZZLE}\"}}\n{{\"a\":-2,\"p\":null}}\nbroken\n");
    let table =
        printed(input(&text).column("p"), Request::Check, Format::Csv(Request::Check), true);
    let starts = ["a,p,status,message", "'=1,53..", "-2,,error,", ",,error,"];
    assert!(
        table.lines().count() == 4
            && table.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{table}"
    );
}

#[test]
fn answers_are_valid_only_if_they_solve_the_puzzle() {
    let swapped: String = SOLUTION
        .chars()
        .map(|c| match c {
            '1' => '2',
            '2' => '1',
            _ => c,
        })
        .collect();
    let cases = [
        (SOLUTION.to_owned(), ""),
        (format!(" {SOLUTION}"), ""),
        (String::new(), "there is no answer"),
        (SOLUTION.replacen('4', "0", 1), "has a blank at r1c3"),
        (SOLUTION.replacen('4', "5", 1), "5 twice in row 1"),
        (swapped, "changes the given at r2c4 and 4 more"),
        (SOLUTION[1..].to_owned(), "cannot be read"),
        ("1234341221434321".to_owned(), "the answer is 4×4"),
    ];
    let records = cases.iter().map(|(answer, _)| format!("{answer},{PUZZLE}\n"));
    let text = "guess,quiz\n".to_owned() + &records.collect::<String>();
    let all = results(input(&text).answers("guess"), Request::Check);
    assert_eq!(all.len(), cases.len());
    for (result, (_, reason)) in all.iter().zip(cases) {
        assert_eq!(
            result["status"],
            if reason.is_empty() { "valid" } else { "invalid" },
            "{result}"
        );
        assert!(result["message"].as_str().unwrap_or_default().contains(reason), "{result}");
    }
}

/// An id, a puzzle or what stands in its place, an answer, and any text.
fn record() -> impl Strategy<Value = [String; 4]> {
    let puzzle = (0..8, 0..81usize).prop_map(|(shape, cell)| match shape {
        0 => String::new(),
        1 => PUZZLE[..cell].to_owned(),
        2 => format!("{}7{}", &PUZZLE[..cell], &PUZZLE[cell + 1..]),
        3 => PUZZLE.replacen("53", "..", 1),
        4 => PUZZLE.replace('.', "0"),
        _ => PUZZLE.to_owned(),
    });
    let answer = select(&[SOLUTION, SOLUTION, ""][..]);
    (0..1000u32, puzzle, answer, "[a=,;\"\n\t é\u{A0}#\\[]{0,6}")
        .prop_map(|(id, puzzle, answer, text)| [id.to_string(), puzzle, answer.to_owned(), text])
}

proptest! {
    #![proptest_config(testing::seeded(120))]

    #[test]
    fn columns_come_back_unchanged_beside_each_puzzles_own_result(
        mut records in prop::collection::vec(record(), 1..12),
        delimiter in select(&b",;\t"[..]),
        style in select(&[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always][..]),
        is_named: bool,
    ) {
        records[0][1] = PUZZLE.to_owned();
        let header = ["id", "puzzle", "solution", "status"];
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).quote_style(style).from_writer(Vec::new());
        writer.write_record(header).unwrap();
        for record in &records {
            writer.write_record(record).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let input = || if is_named { input(&text).column("puzzle") } else { input(&text).keep_fields() };

        let table = printed(input(), Request::Solve, SOLVE_CSV, true);
        let mut reader = csv::Reader::from_reader(table.as_bytes());
        let added = ["status_2", "solution_2", "unique", "message"];
        prop_assert_eq!(reader.headers().unwrap(), &[header, added].concat());
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        prop_assert_eq!(rows.len(), records.len());
        for (row, record) in rows.iter().zip(&records) {
            prop_assert!(row.iter().take(4).eq(record), "{:?} for {:?}", row, record);
            let alone = results(crate::datasets::input(&record[1]).kind("sudoku"), Request::Solve);
            prop_assert_eq!(&row[4], &alone[0]["status"]);
            prop_assert_eq!(&row[6], alone[0]["unique"].as_bool().map(|unique| unique.to_string()).unwrap_or_default());
        }

        for request in [Request::Solve, Request::Check, Request::Count { limit: Some(2) }] {
            for format in [Format::Json, Format::Csv(request)] {
                let print = |may_batch| printed(input().answers("solution"), request, format, may_batch).replace('.', "0");
                prop_assert_eq!(print(true), print(false));
            }
        }
        let print = |may_batch| printed(crate::datasets::input(&text), Request::Solve, Format::Line, may_batch);
        prop_assert_eq!(print(true).lines().count(), records.len());
        prop_assert_eq!(print(true), print(false));
    }
}

#[test]
fn a_solution_before_its_puzzle_is_not_read_in_its_place() {
    let (dots, zeros) =
        (PUZZLE.replacen("53.", "535", 1), PUZZLE.replace('.', "0").replacen("530", "535", 1));
    assert_eq!(statuses(&format!("solutions,quizzes\nS,P\nS,{dots}\nS,{zeros}\nS,P\n")), "siis");
}
