//! The difficulty that the generator's options ask for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use plugin::{Error, Options};
use sudoku::logic::{Level, Rating, Technique};

/// The ratings that both `difficulty` and `rating` allow, if either is given.
pub(super) fn wanted_ratings(options: &Options) -> Result<Option<RangeInclusive<Rating>>, Error> {
    let level = Level::ALL.iter().find(|level| options.get("difficulty") == Some(level.name()));
    let Some(Ratings(ratings)) = options.parsed("rating") else {
        return Ok(level.map(|level| level.ratings()));
    };
    let Some(level) = level else { return Ok(Some(ratings)) };
    let both =
        *ratings.start().max(level.ratings().start())..=*ratings.end().min(level.ratings().end());
    if both.is_empty() {
        return Err(Error::Refused(format!(
            "no {level} puzzle has such a rating; leave out --difficulty or --rating"
        )));
    }
    Ok(Some(both))
}

/// One rating, or a range with both ends included. Either end may be left out.
pub(super) struct Ratings(RangeInclusive<Rating>);

impl FromStr for Ratings {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const HELP: &str =
            "write a rating such as 3.2, or a range such as 4.0-5.0, with at most one decimal";
        let text = text.replace("..", "-").replace(['–', '+'], "-").replace(',', ".");
        let (least, most) = text.split_once('-').unwrap_or((&text, &text));
        let end = |text: &str, open: u8| match text.trim() {
            "" => Ok(open),
            number => {
                let tenths = 10.0 * number.parse::<f64>().map_err(|_| HELP)?;
                if tenths >= 0.0 && (tenths - tenths.round()).abs() < 1e-6 {
                    Ok(tenths.round() as u8)
                } else {
                    Err(HELP)
                }
            }
        };
        match (end(least, 0)?, end(most, u8::MAX)?) {
            _ if !text.contains(|c: char| c.is_ascii_digit()) => Err(HELP),
            (least, most) if least > most => Err("the lower rating comes first"),
            (least, most) => Ok(Self(Rating::from_tenths(least)..=Rating::from_tenths(most))),
        }
    }
}

/// A technique, whose error suggests the name that was meant.
pub(super) struct NamedTechnique(pub(super) Technique);

impl FromStr for NamedTechnique {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = Vec::from_iter(Technique::ALL.iter().map(|technique| technique.name()));
        text.parse().map(Self).map_err(|_| display::suggestion(text, &names))
    }
}
