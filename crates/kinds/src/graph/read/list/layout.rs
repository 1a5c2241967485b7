//! Works out from the first lines of a list what separates its nodes.

use super::arrows::{ARROWS, HYPHEN, Mark};
use super::edge_table;
use super::separator::Separator;
use crate::graph::read::error::Result;
use crate::graph::read::flags::Flags;
use crate::graph::read::{lines, tokens};

/// How many lines show the layout.
const SAMPLE: usize = 50;

pub(super) enum Layout {
    /// `A -> B 5`, with the arrows that occur.
    Arrows(Vec<Mark>),
    /// `A: B C`
    Colons,
    Fields(Separator),
}

pub(super) fn of(text: &str, flags: &Flags<'_>) -> Result<Layout> {
    let sample: Vec<_> = lines::rows(text).map(|line| line.1).take(SAMPLE).collect();
    let body = &sample[sample.iter().take(2).take_while(|line| lines::is_count(line)).count()..];
    let all = |test: fn(&str) -> bool| !body.is_empty() && body.iter().all(|line| test(line));
    // A matrix may have dashes for gaps, and a colon after each row's name.
    let is_matrix = || -> Result<bool> {
        let is_wide = body.iter().take(3).any(|line| tokens::words(line).count() + 1 >= body.len());
        Ok(is_wide
            && edge_table::find_matrix(Separator::Spaces.table(text, flags)?.rows())
                .is_some_and(|matrix| matrix.has_empty_diagonal()))
    };
    Ok(if most(body, has_arrow) && !is_matrix()? {
        Layout::Arrows(ARROWS.into_iter().filter(|(mark, _)| text.contains(mark)).collect())
    } else if all(has_tight_hyphen) {
        Layout::Arrows(vec![HYPHEN])
    } else if all(is_edge_and_cost) {
        Layout::Fields(Separator::ColonBeforeCost)
    } else if (most(body, has_colon) && !is_matrix()?) || (body.is_empty() && text.contains(':')) {
        Layout::Colons
    } else {
        Layout::Fields(separator(body))
    })
}

/// As in `A B: 5` or `A, B: 5`.
pub(crate) fn is_edge_and_cost(line: &str) -> bool {
    line.rsplit_once(':').is_some_and(|(edge, cost)| {
        tokens::is_number(cost.trim())
            && edge.trim().contains([' ', ',', '-', '→'])
            && !edge.contains(':')
    })
}

/// A damaged line should not change the layout, so a majority decides.
fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

fn separator(lines: &[&str]) -> Separator {
    if most(lines, |line| line.trim().contains('\t') || line.contains("\t\t")) {
        let tabs = |line: &str| line.matches('\t').count();
        let is_padded = lines[0].contains("\t\t") && !lines[0].starts_with('\t');
        let is_table = tabs(lines[0]) > 1 && lines.iter().all(|line| tabs(line) == tabs(lines[0]));
        return if is_table && !is_padded { Separator::Csv(b'\t') } else { Separator::Tabs };
    }
    let is_split_by = |line: &str, delimiter: u8| {
        let mut fields = tokens::split(line, |byte| byte == delimiter).skip(1);
        let has_fields =
            fields.next().is_some_and(|second| !second.is_empty() || fields.next().is_some());
        has_fields && !(delimiter == b',' && has_commas_in_words(line))
    };
    match [b';', b'|', b',']
        .into_iter()
        .find(|&delimiter| most(lines, |line| is_split_by(line, delimiter)))
    {
        Some(delimiter) if lines.iter().any(|line| is_unlike_csv(line)) => {
            Separator::Loose(delimiter)
        }
        Some(delimiter) => Separator::Csv(delimiter),
        None if most(lines, |line| line.contains('，') && tokens::words(line).count() < 4) => {
            Separator::WideCommas
        }
        None => Separator::Spaces,
    }
}

/// Whether a CSV parser would split a line wrongly: within braces, a tuple, single quotes, or
/// double quotes after a space.
fn is_unlike_csv(line: &str) -> bool {
    let has_braces = line.contains('{') && !line.contains('"');
    has_braces || line.starts_with(['(', '\'']) || line.contains(", \"") || line.contains("; \"")
}

/// Whether an arrow comes before any comma or semicolon, and outside a first name in quotes.
fn has_arrow(line: &str) -> bool {
    let line =
        line.strip_prefix('"').and_then(|rest| rest.split_once('"')).map_or(line, |(_, rest)| rest);
    let first = tokens::split(line, |byte| b",;".contains(&byte)).next().unwrap_or_default();
    // A name in a table may have a dash in it, as `Paris - Nord,Lille,60` has.
    let is_table = tokens::split(line, |byte| b",;\t".contains(&byte)).count() > 2;
    ARROWS.iter().any(|(mark, _)| first.contains(mark) && !(is_table && mark.starts_with(' ')))
}

/// As in `A-B` or `A-B 5`.
fn has_tight_hyphen(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ':', '=', ',']).filter(|word| !word.is_empty());
    let ends = words.next().and_then(|word| word.split_once('-'));
    ends.is_some_and(|(from, to)| !from.is_empty() && !to.is_empty() && !to.contains('-'))
        && words.next().is_none_or(tokens::is_number)
        && words.next().is_none()
}

/// Whether a colon follows the first name, and is not inside it as in `08:15 08:40 25`.
fn has_colon(line: &str) -> bool {
    let head = tokens::split(line, |byte| b":,;\t".contains(&byte)).next().unwrap_or_default();
    let Some(rest) = line[head.len()..].strip_prefix(':') else { return false };
    rest.starts_with([' ', '\t']) || !rest.contains(':')
}

/// As in `A B 2,5`, or in `1 2,5 3,9`, which lists neighbours with their costs.
fn has_commas_in_words(line: &str) -> bool {
    let mut rest = tokens::words(line).skip_while(|word| !word.contains(','));
    let is_pair =
        |word: &str| word.split(',').count() == 2 && word.split(',').all(tokens::is_number);
    tokens::words(line).next().is_some_and(|first| !first.contains(',')) && rest.all(is_pair)
}
