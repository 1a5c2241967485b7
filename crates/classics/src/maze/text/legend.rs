//! The meanings that a user gives to a maze's symbols.

use std::str::FromStr;

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

pub(super) const ROLES: [(&str, Role); 4] =
    [("wall", Role::Wall), ("floor", Role::Floor), ("start", Role::Start), ("goal", Role::Goal)];

/// The meanings of some of a maze's symbols, as in `wall=%,floor=-,start=P,goal=.`.
///
/// A role may be named more than once or have several characters, as in `wall=#T`. A number, such
/// as `-1`, is one symbol, and `space` is a space.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, Role)>);

/// Why a text is no [`Legend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; write it like wall=%,floor=-,start=P,goal=.")]
pub struct LegendError(String);

impl Legend {
    pub(super) fn role(&self, symbol: &str) -> Option<Role> {
        self.0.iter().find(|(known, _)| known == symbol).map(|&(_, role)| role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.0.iter().any(|&(_, other)| other == role)
    }

    pub(super) fn mentions(&self, letter: char) -> bool {
        self.role(letter.encode_utf8(&mut [0; 4])).is_some()
    }

    fn add(&mut self, symbol: &str, role: Role) -> Result<(), LegendError> {
        match self.role(symbol) {
            None => self.0.push((symbol.to_owned(), role)),
            Some(other) if other == role => {}
            Some(_) => return Err(LegendError(format!("`{symbol}` has two meanings"))),
        }
        Ok(())
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let (mut legend, mut rest) = (Self::default(), text);
        loop {
            let (name, after) = rest.split_once('=').unwrap_or((rest, ""));
            let name = name.trim();
            let Some(&(_, role)) = ROLES.iter().find(|(known, _)| *known == name) else {
                return Err(LegendError(format!("`{name}` is not wall, floor, start or goal")));
            };
            // The first character is a symbol even if it is a comma.
            let end = after.char_indices().skip(1).find(|&(_, c)| c == ',');
            let (symbols, next) = after.split_at(end.map_or(after.len(), |(at, _)| at));
            if symbols.is_empty() || (symbols.starts_with(',') && symbols.contains('=')) {
                return Err(LegendError(format!("`{name}` has no symbol")));
            } else if symbols == "space" {
                legend.add(" ", role)?;
            } else if symbols.parse::<i32>().is_ok() {
                legend.add(symbols, role)?;
            } else {
                symbols.chars().try_for_each(|symbol| legend.add(&symbol.to_string(), role))?;
            }
            match next.strip_prefix(',') {
                Some(next) => rest = next,
                None => return Ok(legend),
            }
        }
    }
}
