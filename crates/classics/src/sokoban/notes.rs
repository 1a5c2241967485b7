//! The text between levels, and the names that it gives them.

/// Keys of notes that are never a level's name.
const KEYS: [&str; 14] = [
    "author",
    "collection",
    "comment",
    "copyright",
    "date",
    "description",
    "difficulty",
    "email",
    "game",
    "http",
    "note",
    "set",
    "solution",
    "web",
];

/// The possible names in some lines.
#[derive(Clone, Copy, Default)]
struct Notes<'a> {
    /// The value of the last `Title:`.
    title: Option<&'a str>,
    /// The last plain note.
    last: Option<&'a str>,
}

/// The text before, between or after the levels.
#[derive(Default)]
pub(super) struct Gap<'a> {
    /// The notes directly below the previous level, up to an empty line.
    below: Notes<'a>,
    /// The other notes, which are above the next level.
    above: Notes<'a>,
    /// The first `Title:` among those.
    first_title: Option<&'a str>,
    /// A last line that stands alone and has a colon, as `Two: the return`.
    heading: Option<&'a str>,
    follows_level: bool,
    has_empty_line: bool,
    is_in_paragraph: bool,
}

impl<'a> Gap<'a> {
    pub(super) fn after_level() -> Self {
        Self { follows_level: true, is_in_paragraph: true, ..Self::default() }
    }

    pub(super) fn add(&mut self, line: &'a str) {
        let line = line.trim();
        let is_first = !std::mem::replace(&mut self.is_in_paragraph, !line.is_empty());
        if line.is_empty() {
            self.has_empty_line = true;
            return;
        }
        let is_below = self.follows_level && !self.has_empty_line;
        let notes = if is_below { &mut self.below } else { &mut self.above };
        let note = line.trim_start_matches([';', '#']).trim();
        self.heading = None;
        match note.split_once(':') {
            _ if note.is_empty() => {}
            // A note above saved moves names the moves, and not the next level.
            _ if self.follows_level && is_moves(line) => notes.last = None,
            Some((key, title)) if key.eq_ignore_ascii_case("title") => {
                notes.title = Some(title.trim()).filter(|title| !title.is_empty());
                self.first_title = self.first_title.or(self.above.title);
            }
            // `Author: …` is no name, but `Level 3: …` is.
            Some((key, _)) if !key.contains(|c: char| c.is_ascii_digit()) => {
                let key = key.to_ascii_lowercase();
                let is_known = key.is_empty() || KEYS.iter().any(|known| key.contains(known));
                if is_first && !is_known && note == line {
                    self.heading = Some(note);
                }
            }
            _ => notes.last = Some(note),
        }
    }
}

/// LURD letters, which may be run-length encoded. `*` marks the position that was saved.
fn is_moves(line: &str) -> bool {
    let is_step = |c| "lurdLURD".contains(c);
    line.contains(is_step)
        && !line.ends_with(|c: char| c.is_ascii_digit())
        && line.chars().all(|c| is_step(c) || c.is_ascii_digit() || "()[]*".contains(c))
}

/// The name of each level, from the gaps: one before each level, and one after the last.
pub(super) fn names<'a>(gaps: &[Gap<'a>]) -> Vec<Option<&'a str>> {
    // A title after the last level shows that titles follow their levels even after an empty line.
    let titles_follow = gaps.last().is_some_and(|gap| gap.first_title.is_some());
    // The notes that stand directly below one level but belong to the next.
    let mut carried = None;
    let name = |index: usize| {
        let (before, after) = (&gaps[index], &gaps[index + 1]);
        let mut own: Notes = carried.take().unwrap_or(before.above);
        let mut below = after.below;
        if titles_follow {
            below.title = below.title.or(after.first_title);
            // The previous level has taken this title.
            if index > 0 && own.title == before.first_title {
                own.title = None;
            }
        }
        if !after.has_empty_line && index + 2 < gaps.len() {
            // No empty line separates these notes from the next level, so they belong to that one.
            // Only a title stays with this level, if it has none above it.
            let title = if own.title.is_none() { below.title.take() } else { None };
            carried = Some(std::mem::replace(&mut below, Notes { title, last: None }));
        }
        below.title.or(own.title).or(own.last).or(below.last).or(before.heading)
    };
    (0..gaps.len() - 1).map(name).collect()
}
