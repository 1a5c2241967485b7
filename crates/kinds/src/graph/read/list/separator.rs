//! Cuts lines into a table of fields.

use crate::graph::read::error::{ReadError, Result, check_cancel};
use crate::graph::read::flags::Flags;
use crate::graph::read::table::Table;
use crate::graph::read::{lines, tokens};

#[derive(Clone, Copy)]
pub(super) enum Separator {
    /// CSV with this delimiter.
    Csv(u8),
    /// This delimiter, but not inside brackets or either sort of quotes.
    Loose(u8),
    /// Any number of tabs, so that names may have spaces.
    Tabs,
    Spaces,
    /// The full-width comma of Chinese and Japanese text, or a plain one.
    WideCommas,
    /// As in `A B: 5` or `A, B: 5`.
    ColonBeforeCost,
}

impl Separator {
    pub(super) fn table(self, text: &str, flags: &Flags<'_>) -> Result<Table> {
        if let Self::Csv(delimiter) = self {
            return read_csv(text, delimiter, flags);
        }
        let (mut table, mut fields) = (Table::default(), Vec::new());
        for (offset, line) in lines::rows(text) {
            check_cancel(flags.cancel)?;
            self.cut(line, &mut fields);
            table.push(offset, fields.drain(..).map(tokens::unquoted));
        }
        Ok(table)
    }

    fn cut<'a>(self, line: &'a str, fields: &mut Vec<&'a str>) {
        match self {
            Self::Csv(delimiter) | Self::Loose(delimiter) => {
                fields.extend(tokens::split(line, |byte| byte == delimiter));
            }
            Self::Tabs => {
                fields.extend(line.split('\t').filter(|field| !field.trim().is_empty()));
                // The line may use spaces in place of some of its tabs.
                let ends_with_cost =
                    || line.rsplit([' ', '\t']).next().is_some_and(tokens::is_number);
                if fields.len() < 3
                    && line.contains(' ')
                    && (fields.len() == 1 || ends_with_cost() && tokens::words(line).count() == 3)
                {
                    fields.clear();
                    Self::Spaces.cut(line, fields);
                }
            }
            // A fast path: without quotes and brackets, every space separates.
            Self::Spaces
                if line.bytes().all(|byte| {
                    byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'.' | b'_')
                }) =>
            {
                fields.extend(line.split_ascii_whitespace());
            }
            Self::Spaces => fields.extend(tokens::words(line.trim_end_matches([';', ',']))),
            Self::WideCommas => fields.extend(line.split(['，', ','])),
            Self::ColonBeforeCost => {
                let (edge, cost) =
                    line.rsplit_once(':').map_or((line, None), |(edge, cost)| (edge, Some(cost)));
                if edge.contains(',') { Self::Loose(b',') } else { Self::Spaces }.cut(edge, fields);
                fields.extend(cost);
            }
        }
    }
}

fn read_csv(text: &str, delimiter: u8, flags: &Flags<'_>) -> Result<Table> {
    let start = lines::rows(text).next().map_or(text.len(), |line| line.0);
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(&text.as_bytes()[start..]);
    let (mut table, mut record) = (Table::default(), csv::StringRecord::new());
    let mut end = start;
    while reader.read_record(&mut record).map_err(|error| ReadError::new(end, error))? {
        check_cancel(flags.cancel)?;
        let written = &text[end..start + reader.position().byte() as usize];
        end += written.len();
        let line = written.trim_start_matches('\n');
        let quotes = memchr::memchr_iter(b'"', line.as_bytes()).count();
        if quotes % 2 == 1 && line.trim_end().contains('\n') {
            return Err(ReadError::new(end - line.len(), "a quote on this line is never closed"));
        }
        if !lines::is_ignored(line.trim_ascii()) && lines::label(line).is_none() {
            let last = record.len().saturating_sub(1);
            let fields = record.iter().enumerate().map(|(index, field)| {
                if index == last && quotes == 0 {
                    lines::without_comment(field).trim_end_matches(';').trim()
                } else {
                    field.trim()
                }
            });
            table.push(end - line.len(), fields);
        }
    }
    Ok(table)
}
