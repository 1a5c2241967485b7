//! The XML of .slc files: a `<Level Id="…">` for each level, with an `<L>` for each row.

use classics::sokoban::{self, Level};
use plugin::{InputError, Text};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::classic::located;

pub(super) fn is_xml(text: &Text) -> bool {
    let starts = ["<?xml", "<!", "<SokobanLevels", "<Level"];
    starts.iter().any(|start| text.as_str().trim_start().starts_with(start))
}

pub(super) fn has_levels(text: &Text) -> bool {
    ["<SokobanLevels", "<LevelCollection", "<L>"].iter().any(|tag| text.as_str().contains(tag))
}

/// A level whose closing tag has not been read yet.
struct OpenLevel {
    name: Option<String>,
    /// The line and the column of its tag.
    place: (usize, usize),
    /// The line, the column and the text of each row.
    rows: Vec<(usize, usize, String)>,
}

impl OpenLevel {
    fn close(self, text: &Text) -> Result<Level, InputError> {
        if self.rows.is_empty() {
            return Err(text.error(self.place.0, self.place.1, "this level has no `<L>` rows"));
        }
        let rows: Vec<_> =
            self.rows.iter().map(|(line, column, row)| (*line, *column, &**row)).collect();
        sokoban::parse_rows(self.name.as_deref(), &rows).map_err(|error| located(text, &error))
    }
}

/// The levels, up to the first fault in the XML itself.
pub(super) fn read(text: &Text) -> Vec<Result<Level, InputError>> {
    let source = text.as_written();
    let mut xml = quick_xml::Reader::from_str(source);
    xml.config_mut().expand_empty_elements = true;
    let (mut levels, mut open) = (Vec::new(), None::<OpenLevel>);
    let (mut place, mut offset, mut depth, mut is_in_row) = ((1, 1), 0, 0usize, false);
    let fault = loop {
        let (event, start) = (xml.read_event(), place);
        let end = source.floor_char_boundary(xml.buffer_position() as usize).max(offset);
        place = source[offset..end].chars().fold(place, advance);
        offset = end;
        let content = match event {
            Ok(Event::Start(tag)) => {
                depth += 1;
                match (tag.local_name().into_inner(), &mut open) {
                    ("Level", None) => {
                        open = Some(OpenLevel { name: id(&tag), place: start, rows: Vec::new() })
                    }
                    ("Level", Some(_)) => {
                        break (start, "a level begins inside another".to_owned());
                    }
                    ("L", Some(level)) => {
                        level.rows.push((place.0, place.1, String::new()));
                        is_in_row = true;
                    }
                    _ => {}
                }
                continue;
            }
            Ok(Event::End(tag)) => {
                (depth, is_in_row) = (depth.saturating_sub(1), false);
                let level = open.take_if(|_| tag.local_name().into_inner() == "Level");
                levels.extend(level.map(|level| level.close(text)));
                continue;
            }
            Ok(Event::Text(part)) => part.into_inner().into_owned(),
            Ok(Event::CData(part)) => part.into_inner().into_owned(),
            Ok(Event::GeneralRef(name)) => {
                name.resolve_char_ref().ok().flatten().unwrap_or('&').into()
            }
            Ok(Event::Eof) if depth == 0 => return levels,
            Ok(Event::Eof) => {
                break (start, "the XML ends before its last tags are closed".to_owned());
            }
            Ok(_) => continue,
            Err(error) => break (start, format!("this is not well-formed XML: {error}")),
        };
        if is_in_row
            && let Some((_, _, row)) = open.as_mut().and_then(|level| level.rows.last_mut())
        {
            *row += &content;
        }
    };
    let ((line, column), message) = fault;
    levels.push(Err(text.error(line, column, message)));
    levels
}

/// The line and the column after a character.
fn advance((line, column): (usize, usize), c: char) -> (usize, usize) {
    if c == '\n' { (line + 1, 1) } else { (line, column + 1) }
}

fn id(tag: &BytesStart<'_>) -> Option<String> {
    let id = tag.try_get_attribute("Id").ok()??;
    let name = id.normalized_value(XmlVersion::Explicit1_0).unwrap_or_else(|_| id.value.clone());
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
