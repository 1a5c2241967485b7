//! Links to f-puzzles and SudokuPad, anywhere on a line.

use miniserde::json::Value;
use percent_encoding::percent_decode_str;

use super::document;
use super::error::FpuzzlesError;
use super::lz_string::{self, Failure, MAX_LENGTH, base64_value};
use crate::text::parsed::Parsed;
use crate::text::source::{ReadError, Token};
use crate::text::style::{Shape, Style};

/// What stands just before the data, and the format of that. Data may also come bare.
const PREFIXES: [(&str, Format); 7] = [
    ("load=", Format::Fpuzzles),
    ("fpuzzles", Format::Fpuzzles),
    ("fpuz", Format::Fpuzzles),
    ("scl", Format::SudokuPad),
    ("ctc", Format::SudokuPad),
    ("scf", Format::SudokuPad),
    ("", Format::Fpuzzles),
];
/// How compressed JSON begins.
const USUAL_START: &str = "N4I";
/// Anything shorter is the id of a puzzle on the site, and not its data.
const SHORTEST_DATA: usize = 40;
/// A line's puzzles are all in memory at once, so their number is limited.
const MAX_LINKS: usize = 1000;
/// Longer data is not repaired, which would take too long.
const LONGEST_REPAIRED: usize = 20_000;

/// The sites whose other links name a puzzle on their server.
const SITES: [&str; 6] = [
    "f-puzzles.com/",
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    "crackingthecryptic.com/",
    "tinyurl.com/",
    "bit.ly/",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Fpuzzles,
    SudokuPad,
}

/// The puzzles of the links on this line that hold one.
pub(in crate::text) fn read_links(line: &Token) -> Vec<Result<Parsed, ReadError>> {
    if !line.text().contains(USUAL_START) && !line.text().contains(['/', '%']) {
        return Vec::new();
    }
    // As a form field, a `+` would wrongly become a space. A link within a link is encoded twice.
    let once = percent_decode_str(line.text()).decode_utf8_lossy();
    let text = percent_decode_str(&once).decode_utf8_lossy();
    let (mut puzzles, mut rest, mut previous, mut longest_word) = (Vec::new(), &*text, "", None);
    while let Some((format, found)) = find_data(rest) {
        let (before, data) = (&rest[..rest.len() - found.len()], take_while(found, is_base64));
        rest = &found[data.len()..];
        // Markdown and HTML may show a link as its own text.
        if std::mem::replace(&mut previous, data) == data {
            continue;
        }
        let parsed = match format {
            _ if before.ends_with("sudokumaker.app/?puzzle=") => {
                Err(FpuzzlesError::new("this is SudokuMaker's own format, which is not read")
                    .with_help("write the rules in YAML"))
            }
            Format::SudokuPad => Err(FpuzzlesError::sudokupad()),
            Format::Fpuzzles => decode(found).and_then(|json| document::read(&json)),
        };
        let style = Style { shape: Shape::OneLine(""), ..Style::default() };
        puzzles.push(match parsed {
            Ok(parsed) => Ok(Parsed { style, line: line.line_number(), ..parsed }),
            Err(error) => {
                // Decoding has moved the link, so the error points at the line's longest word.
                let words = line.words(char::is_whitespace);
                let at =
                    longest_word.get_or_insert_with(|| words.max_by_key(|word| word.text().len()));
                Err(located(&error, at.as_ref().unwrap_or(line)))
            }
        });
        if puzzles.len() == MAX_LINKS && find_data(rest).is_some() {
            let error = line.error(format!("this line holds more than {MAX_LINKS} links"));
            puzzles.push(Err(error.with_help("put each link on a line of its own")));
            break;
        }
    }
    puzzles
}

fn located(error: &FpuzzlesError, link: &Token) -> ReadError {
    let place = if error.path().is_empty() { "" } else { "in this link's puzzle, at " };
    let located = link.error(format!("{place}{error}")).in_sudoku(true);
    match error.help() {
        Some(help) => located.with_help(help),
        None => located,
    }
}

/// The error for a line with a link that only names a puzzle.
pub(in crate::text) fn short_link(line: &Token) -> Option<ReadError> {
    let has_name = |word: &Token| {
        let word = word.text().to_ascii_lowercase();
        SITES.iter().any(|site| word.split_once(site).is_some_and(|(_, name)| name.len() > 1))
    };
    let link = line.words(char::is_whitespace).find(has_name)?;
    let error = link.error(
        "this is a short link: its puzzle is on the site, and nothing is fetched from there",
    );
    Some(error.in_sudoku(true).with_help(
        "open it in a browser, and export the puzzle as a full link: on f-puzzles, choose Export and then \
         Open With Link, and copy the address with `?load=`; from SudokuPad, one with `/fpuzzles` works",
    ))
}

/// The format of the first link's data, and the text from that data on.
fn find_data(text: &str) -> Option<(Format, &str)> {
    let mut is_in_link = false;
    let mut before = ' ';
    for (at, next) in text.char_indices() {
        let follows_mark = is_in_link && matches!(before, '/' | '?' | '&' | '=');
        if follows_mark || !(before.is_ascii() && is_base64(before as u8)) {
            for (prefix, format) in PREFIXES {
                let Some(rest) = text[at..].strip_prefix(prefix) else { continue };
                let is_long = rest.bytes().take(SHORTEST_DATA).filter_map(base64_value).count()
                    == SHORTEST_DATA;
                let is_named = follows_mark && !prefix.is_empty();
                if (rest.starts_with(USUAL_START) && (is_long || !prefix.is_empty()))
                    || (is_named && is_long)
                {
                    return Some((format, rest));
                }
            }
        }
        // A link has a dot in its host, which data never has.
        is_in_link = !next.is_whitespace() && (is_in_link || next == '.' || next == ':');
        before = next;
    }
    None
}

/// The start of a text, as far as its bytes pass a test.
fn take_while(text: &str, test: impl Fn(u8) -> bool) -> &str {
    &text[..text.bytes().take_while(|&byte| test(byte)).count()]
}

fn is_base64(byte: u8) -> bool {
    base64_value(byte).is_some()
}

/// The JSON in the data that `text` begins with.
fn decode(text: &str) -> Result<Value, FpuzzlesError> {
    // The compressed data has an end marker, so words after it do no harm. A space within it was a
    // `+`.
    let data = take_while(text, |byte| is_base64(byte) || byte == b' ').replace(' ', "+");
    let json = lz_string::decompress(&data);
    if json == Err(Failure::TooLong) {
        return Err(FpuzzlesError::new(format!(
            "this link expands to more than the limit of {MAX_LENGTH} characters"
        )));
    }
    let parse = |json: &String| miniserde::json::from_str::<Value>(json).ok();
    if let Some(document) = json.as_ref().ok().and_then(parse) {
        return Ok(document);
    }
    // Some sites collapse `//` to `/`. That is undone if only one way of doing so gives JSON.
    let mut repairs = Vec::new();
    if data.len() <= LONGEST_REPAIRED {
        for (at, _) in data.match_indices('/').take(200) {
            repairs.extend(lz_string::decompress(&format!("{}/{}", &data[..at], &data[at..])));
        }
    }
    repairs.dedup();
    match <[Value; 1]>::try_from(Vec::from_iter(repairs.iter().filter_map(parse))) {
        Ok([document]) => Ok(document),
        Err(_) => Err(FpuzzlesError::new("this link is cut short or damaged")
            .with_help("copy the whole link again, on one line; in a shell, put it in quotes")),
    }
}
