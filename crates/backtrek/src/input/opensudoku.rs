//! OpenSudoku's XML files: a `<game data="…">` for each puzzle.

use quick_xml::events::Event;
use sudoku::text::{Parsed, Reader};

use super::{InputError, Text};

pub(super) fn is_start(line: &str) -> bool {
    ["<?xml", "<opensudoku"].iter().any(|start| line.trim_start().starts_with(start))
}

/// Gives `found` each game, and stops at the first fault in the XML itself.
pub(super) fn read<E>(
    text: &Text,
    mut found: impl FnMut(Result<Parsed, InputError>) -> Result<(), E>,
) -> Result<(), E> {
    let mut xml = quick_xml::Reader::from_str(text.as_str());
    let mut depth = 0usize;
    loop {
        let start = xml.buffer_position() as usize;
        let event = xml.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.local_name().into_inner() == "game" =>
            {
                let data = tag
                    .try_get_attribute("data")
                    .ok()
                    .flatten()
                    .ok_or_else(|| "this game has no `data`".to_owned());
                found(
                    data.and_then(|data| game(&data.value))
                        .map_err(|message| text.error_at(start, message)),
                )?;
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => {
                return found(Err(
                    text.error_at(start, "the XML ends before its last tags are closed")
                ));
            }
            Ok(_) => {}
            Err(error) => {
                return found(Err(text.error_at(
                    xml.error_position() as usize,
                    format!("this is not sound XML: {error}"),
                )));
            }
        }
    }
}

fn game(data: &str) -> Result<Parsed, String> {
    if data.len() != 81 {
        return Err(format!(
            "this game's `data` has {} characters, and not 81 digits",
            data.chars().count()
        ));
    }
    let first = Reader::new().one_grid().read_all(data).into_iter().next();
    first.ok_or("this game's `data` is no puzzle")?.map_err(|error| error.message().to_owned())
}
