//! Splits a student's order of nodes into names.

/// The names in an order as people type it. The first of these that occurs separates them: semicolons or
/// line ends, commas, arrows, spaces. Commas and spaces within a name's brackets do not count.
pub(crate) fn names(order: &str) -> Vec<&str> {
    let order = order.trim();
    // Brackets around the whole, as in `[S, A, G]`, are a list and not part of a name.
    let is_list = split_outside_brackets(order, &[",", " ", ";"]).len() == 1 && order.contains(',');
    let order = match order.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(inside) if is_list => inside,
        _ => order,
    };
    let separators: [&[&str]; 4] = [&[";", "\n"], &[",", "，"], &["→", "->"], &[" ", "\t"]];
    let mut splits = separators.iter().map(|separators| split_outside_brackets(order, separators));
    let names = splits.find(|names| names.len() > 1).unwrap_or_else(|| vec![order]);
    names
        .into_iter()
        .map(|name| name.trim_matches(|c: char| c.is_whitespace() || c == ','))
        .filter(|name| !name.is_empty())
        .collect()
}

/// The names in an order that is written as on paper: `S-A-G`, `SAG`, `S(7), A(5), G(4)`, or with a
/// full stop. Dashes and brackets may also be part of a name, so [`names`] is tried first.
pub(crate) fn handwritten_names(order: &str) -> Vec<&str> {
    const DASHES: [&str; 4] = ["-", "–", "—", ">"];
    let mut names = names(order.trim().trim_end_matches('.'));
    if let [whole] = names[..] {
        names = split_outside_brackets(whole, &DASHES);
    }
    if let [whole] = names[..] {
        return whole.split_inclusive(|_| true).collect();
    }
    names
        .into_iter()
        .map(without_value)
        .filter(|name| !name.is_empty() && !DASHES.contains(name))
        .collect()
}

/// Removes a closing `(7)` or `(f=7)`. A cell such as `(3, 4)` stays.
fn without_value(name: &str) -> &str {
    match name.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((before, value)) if !before.is_empty() || !value.contains(',') => before.trim_end(),
        _ => name,
    }
}

fn split_outside_brackets<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0
            && let Some(separator) = separators.iter().find(|&&each| text[at..].starts_with(each))
        {
            parts.push(&text[start..at]);
            start = at + separator.len();
        }
    }
    parts.push(&text[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::{handwritten_names, names};

    #[test]
    fn an_order_may_be_typed_in_many_ways() {
        for order in [
            "S,A,G",
            " S, A, G, ",
            "S A  G",
            "S -> A -> G",
            "S→A→G",
            "[S, A, G]",
            "S;A;G",
            "S,\r\nA,\r\nG\r\n",
        ] {
            assert_eq!(names(order), ["S", "A", "G"], "{order:?}");
        }
        assert_eq!(names("Arad, Rimnicu Vilcea"), ["Arad", "Rimnicu Vilcea"]);
        assert_eq!(names("[], [1], [1 3]"), ["[]", "[1]", "[1 3]"]);
        assert_eq!(names("(0, 1) (0, 2)"), names("(0, 1),(0, 2)"));
        assert_eq!(names("@1,1 $2,1; 2,1→3,1"), ["@1,1 $2,1", "2,1→3,1"]);
    }

    #[test]
    fn an_order_may_be_written_as_on_paper() {
        for order in
            ["S-A-G", "S - A - G", "SAG", "S, A, G.", "S(7)-A(5)-G(4)", "S (7) A (f=5) G (4)"]
        {
            assert_eq!(handwritten_names(order), ["S", "A", "G"], "{order:?}");
        }
        assert_eq!(handwritten_names("(3, 4) (14), (4, 4)"), ["(3, 4)", "(4, 4)"]);
    }
}
