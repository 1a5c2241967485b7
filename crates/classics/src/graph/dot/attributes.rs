//! What the attributes of a DOT edge mean for a search.

use std::borrow::Cow;

use crate::graph::syntax_error::{SyntaxError, parse_cost};

/// The attributes that may hold a cost. An earlier one wins over a later one.
const COSTS: [&str; 8] = ["cost", "weight", "distance", "dist", "length", "label", "xlabel", "len"];

/// The arrowheads of an edge.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Back,
    Both,
}

/// `name=value`, with the byte offset of the value.
pub(super) struct Attribute<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) value: Cow<'a, str>,
    pub(super) offset: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct EdgeAttributes {
    pub(super) cost: Option<f64>,
    pub(super) direction: Option<Direction>,
}

impl EdgeAttributes {
    /// If there is a `cost_name`, only that attribute gives a cost. Of two with one name, the later counts.
    pub(super) fn new(
        attributes: &[Attribute<'_>],
        cost_name: Option<&str>,
    ) -> Result<Self, SyntaxError> {
        let dir = attributes.iter().rfind(|attribute| attribute.name == "dir");
        let direction = match dir.map(|attribute| &*attribute.value) {
            Some("forward") => Some(Direction::Forward),
            Some("back") => Some(Direction::Back),
            Some("both" | "none") => Some(Direction::Both),
            // Graphviz ignores any other value.
            _ => None,
        };
        let names = if cost_name.is_some() { cost_name.as_slice() } else { &COSTS };
        for name in names {
            for attribute in attributes.iter().rev() {
                if attribute.name.eq_ignore_ascii_case(name)
                    && let Some(number) = attribute.number()
                {
                    return Ok(Self {
                        cost: Some(parse_cost(attribute.offset, number)?),
                        direction,
                    });
                }
            }
        }
        Ok(Self { cost: None, direction })
    }

    /// These attributes, with the `defaults` for what they leave open.
    pub(super) fn or(self, defaults: Self) -> Self {
        Self { cost: self.cost.or(defaults.cost), direction: self.direction.or(defaults.direction) }
    }
}

impl Attribute<'_> {
    /// The part of the value that is meant as a number. Only a label may have none.
    fn number(&self) -> Option<&str> {
        let is_label = self.name.to_ascii_lowercase().ends_with("label");
        if is_label { number_in(&self.value) } else { Some(&self.value) }
    }
}

/// The number of a label such as `5`, `5 km` or `w=5`. Any other label is only a caption.
///
/// `None` and `1,200` are meant as numbers too. They are returned so that they end in an error, and do
/// not leave the edge with a cost of 1.
fn number_in(label: &str) -> Option<&str> {
    let value = label.rsplit(['=', ':']).next()?.trim();
    if ["null", "none", "nan", "inf"].iter().any(|word| word.eq_ignore_ascii_case(value)) {
        return Some(value);
    }
    let name = label.trim().strip_suffix(value)?;
    let number = value.trim_end_matches(char::is_alphabetic).trim_end();
    let is_number = number.split(',').all(|part| part.parse::<f64>().is_ok());
    (is_number && !name.contains(char::is_numeric)).then_some(number)
}
