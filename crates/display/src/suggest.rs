//! Suggestions for a misspelt name.

/// The known name with the least edit distance from `wrong`, among those that differ in at most about
/// a third of its letters or that begin with it. Case is ignored.
///
/// ```
/// use display::nearest;
///
/// assert_eq!(nearest("Buchrest", ["Arad", "Bucharest"]), Some("Bucharest"));
/// assert_eq!(nearest("linear", ["manhattan", "linear-conflict"]), Some("linear-conflict"));
/// assert_eq!(nearest("Paris", ["Arad", "Pitesti"]), None);
/// ```
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The edit distance takes quadratic time, so only the beginnings of long names are compared.
    let fold = |name: &str| name.chars().take(64).collect::<String>().to_lowercase();
    let wrong = fold(wrong);
    let length = wrong.chars().count();
    let mut best: Option<(usize, &str)> = None;
    for name in known {
        let folded = fold(name);
        let distance = strsim::osa_distance(&wrong, &folded);
        let is_close = distance <= (length + 1) / 3 || (length >= 3 && folded.starts_with(&wrong));
        if is_close && best.is_none_or(|(least, _)| distance < least) {
            best = Some((distance, name));
        }
    }
    best.map(|(_, name)| name)
}

/// A line of help for a `wrong` name: the [`nearest`] of the `known` ones, or else all of them.
pub fn suggestion(wrong: &str, known: &[&str]) -> String {
    match nearest(wrong, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("expected one of: {}", known.join(", ")),
    }
}
