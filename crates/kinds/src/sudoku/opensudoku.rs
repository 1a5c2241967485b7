//! OpenSudoku's XML files: a `<game data="…">` for each puzzle.

use plugin::{InputError, Text};
use quick_xml::events::{BytesStart, Event};
use sudoku::text::{Parsed, Reader};

const PLAYED_NOTE: &str = "the digits that the player has entered are left out";

pub(super) fn is_xml(text: &Text) -> bool {
    ["<?xml", "<opensudoku"].iter().any(|start| text.as_str().trim_start().starts_with(start))
}

/// Whether this XML is OpenSudoku's, and not another program's.
pub(super) fn has_games(text: &Text) -> bool {
    ["<opensudoku", "<game "].iter().any(|tag| text.as_str().contains(tag))
}

/// The games, up to the first fault in the XML itself.
pub(super) fn read(text: &Text) -> Vec<Result<Parsed, InputError>> {
    let mut xml = quick_xml::Reader::from_str(text.as_str());
    let (mut games, mut depth) = (Vec::new(), 0usize);
    let fault = loop {
        let start = xml.buffer_position() as usize;
        let event = xml.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.local_name().into_inner() == "game" =>
            {
                games.push(game(&tag).map_err(|message| text.error_at(start, message)));
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => return games,
            Ok(Event::Eof) => {
                break text.error_at(start, "the XML ends before its last tags are closed");
            }
            Ok(_) => {}
            Err(error) => {
                let message = format!("this is not well-formed XML: {error}");
                break text.error_at(xml.error_position() as usize, message);
            }
        }
    };
    games.push(Err(fault));
    games
}

fn game(tag: &BytesStart<'_>) -> Result<Parsed, String> {
    let attribute =
        tag.try_get_attribute("data").ok().flatten().ok_or("this game has no `data`")?;
    let data = &*attribute.value;
    let Some(export) = data.trim_start().strip_prefix("version:") else { return puzzle(data) };
    let (givens, is_played) = exported_givens(export)?;
    let mut parsed = puzzle(&givens)?;
    parsed.note = is_played.then_some(PLAYED_NOTE);
    Ok(parsed)
}

/// The givens of a game that the app has exported, and whether the player has entered digits.
///
/// After the version's number and a line end, each cell has its digit, its notes (two sets of them
/// in version 4), and 1 if it may be edited or else 0, with a `|` after each.
fn exported_givens(export: &str) -> Result<(String, bool), String> {
    let export = quick_xml::escape::unescape(export).map_err(|error| error.to_string())?;
    let (version, cells) =
        export.trim().split_once(char::is_whitespace).unwrap_or((export.trim(), ""));
    if !matches!(version, "1" | "2" | "3" | "4") {
        return Err("this game's `data` is of an unknown version; 1 to 4 can be read".into());
    }
    let fields: Vec<_> = cells.split_terminator('|').map(str::trim).collect();
    if ![3 * 81, 4 * 81].contains(&fields.len()) {
        return Err(format!(
            "this game's `data` has {} fields, which are not those of 81 cells",
            fields.len()
        ));
    }
    let (mut givens, mut is_played) = (String::new(), false);
    for (cell, number) in fields.chunks(fields.len() / 81).zip(1..) {
        match *cell {
            [digit, .., "0"] if digit.len() == 1 => givens += digit,
            [digit, .., "1"] => {
                givens.push('0');
                is_played |= digit != "0";
            }
            _ => return Err(format!("cell {number} of this game's `data` is damaged")),
        }
    }
    Ok((givens, is_played))
}

fn puzzle(data: &str) -> Result<Parsed, String> {
    if data.len() != 81 {
        return Err(format!(
            "this game's `data` has {} characters, and not 81 digits",
            data.chars().count()
        ));
    }
    let first = Reader::new().one_grid().read_all(data).into_iter().next();
    first.ok_or("this game's `data` is no puzzle")?.map_err(|error| error.message().to_owned())
}
