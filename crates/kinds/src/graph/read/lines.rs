//! Sorts the lines of a text into comments, labels such as `start: A`, and rows.

/// A line's offset, and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// The end of a path that a label such as `start: A` names.
#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

/// The lines that have content, without their closing comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut next = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        next += line.len();
        (!is_ignored(line.trim_ascii())).then(|| (next - line.len(), without_comment(line)))
    })
}

/// Whether a trimmed line is empty, a comment, a code fence, Excel's `sep=;`, a word such as `END`,
/// or a table's horizontal rule.
pub(super) fn is_ignored(line: &str) -> bool {
    match line.as_bytes() {
        []
        | [b'#' | b'%', ..]
        | [b'/', b'/', ..]
        | [b'`', b'`', b'`', ..]
        | [b's', b'e', b'p', b'=', _] => true,
        [b'E' | b'e', ..] => {
            ["END", "END OF INPUT", "EOF"].iter().any(|end| line.eq_ignore_ascii_case(end))
        }
        [b'-' | b'=' | b'+' | b'|', ..] => {
            (line.contains("---") || line.contains("==="))
                && line.bytes().all(|byte| b"-=+|: ".contains(&byte))
        }
        _ => false,
    }
}

/// Removes a closing comment. Its `#` or `//` needs a space on each side, so that `Gate #2` is a
/// name. After a digit, as in `A B 5 #note`, the space before it is enough.
pub(super) fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let is_comment = |&at: &usize| {
        let mark = match bytes[at..] {
            [b'#', ..] => 1,
            [b'/', b'/', ..] => 2,
            _ => return false,
        };
        bytes[at - 1].is_ascii_whitespace()
            && (bytes.get(at + mark).is_none_or(u8::is_ascii_whitespace)
                || line[..at].trim_ascii_end().ends_with(|c: char| c.is_ascii_digit()))
    };
    let end = memchr::memchr2_iter(b'#', b'/', bytes).filter(|&at| at > 0).find(is_comment);
    line[..end.unwrap_or(line.len())].trim_end_matches(['\n', ' '])
}

/// The end and the node of a line such as `start: A` or `Goal = B`.
pub(super) fn label(line: &str) -> Option<(End, &str)> {
    let begins_with =
        |word: &str| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    if !(begins_with("start") || begins_with("goal")) {
        return None;
    }
    let (key, node) = line.split_once([':', '='])?;
    let end = match key.trim().to_lowercase().replace('_', " ").as_str() {
        "start" | "start node" | "start state" => End::Start,
        "goal" | "goal node" | "goal state" | "goals" => End::Goal,
        _ => return None,
    };
    (!node.starts_with('>')).then_some((end, node.trim()))
}

/// The [`content`] without labels, and without a title such as `Edges:`.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    content(text).filter(|line| label(line.1).is_none()).skip_while(|line| line.1.ends_with(':'))
}

/// Whether a line is one or two whole numbers.
pub(super) fn is_count(line: &str) -> bool {
    let mut words = line.split(' ').filter(|word| !word.is_empty());
    words.clone().nth(2).is_none() && words.all(|word| word.parse::<u64>().is_ok())
}
