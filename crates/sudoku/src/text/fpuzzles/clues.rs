//! The rules that are lists of objects.

use miniserde::json::Value;

use super::error::FpuzzlesError;
use super::value::{self, Object, Result};
use crate::{Cage, Cell, Direction, Ray, Rules, Variant};

/// The fields of any object that only say how it looks.
const STYLE_FIELDS: [&str; 10] = [
    "baseC",
    "outlineC",
    "fontC",
    "width",
    "height",
    "size",
    "angle",
    "fromConstraint",
    "isNewConstraint",
    "isLLConstraint",
];

/// The fields of the objects under a key, if that is a list of rules.
pub(super) fn fields(key: &str) -> Option<&'static [&'static str]> {
    Some(match key {
        "odd" | "even" | "minimum" | "maximum" => &["cell"],
        "extraregion" | "rowindexer" | "columnindexer" | "boxindexer" => &["cells"],
        "killercage" | "difference" | "ratio" | "xv" => &["cells", "value"],
        "quadruple" => &["cells", "values"],
        "clone" => &["cells", "cloneCells"],
        "arrow" => &["cells", "lines"],
        "littlekillersum" => &["cell", "direction", "value", "cells"],
        "sandwichsum" | "xsum" | "skyscraper" => &["cell", "value"],
        "whispers" => &["lines", "value"],
        _ => return plain_line(key).map(|_| &["lines"][..]),
    })
}

/// The lines that have no number.
fn plain_line(key: &str) -> Option<fn(Vec<Cell>) -> Variant> {
    Some(match key {
        "thermometer" => Variant::Thermometer,
        "slowthermometer" => Variant::SlowThermometer,
        "palindrome" => Variant::Palindrome,
        "betweenline" => Variant::Between,
        "lockout" => Variant::Lockout,
        "renban" => Variant::Renban,
        "nabner" => Variant::Nabner,
        "regionsumline" => Variant::RegionSum,
        "entropicline" => Variant::Entropic,
        "modularline" => Variant::Modular,
        "zipperline" => Variant::Zipper,
        "doublearrow" => Variant::DoubleArrow,
        _ => return None,
    })
}

/// Adds the rules that are listed under `key`, if that is such a key.
pub(super) fn add(key: &str, list: &Value, mut rules: Rules) -> Result<Rules> {
    let Some(fields) = fields(key) else { return Ok(rules) };
    let size = rules.size();
    let items = value::list(list, |item| {
        let object = Object::of(item)?;
        let is_unknown = |field: &&str| {
            !fields.contains(field)
                && !STYLE_FIELDS.contains(field)
                && !value::is_off(object.get(field))
        };
        match object.keys().find(is_unknown) {
            Some(field) => Err(value::unknown_key(field)),
            None => Ok(Item { object, size }),
        }
    })?;
    if matches!(key, "minimum" | "maximum") && !items.is_empty() {
        let cells = value::list(list, |item| Item { object: Object::of(item)?, size }.cell())?;
        let variant = if key == "minimum" { Variant::Minimum } else { Variant::Maximum };
        return Ok(rules.with(variant(cells))?);
    }
    for (place, item) in items.into_iter().enumerate() {
        rules = item.add(key, rules).map_err(|error| error.within(place))?;
    }
    Ok(rules)
}

/// One object of a list.
#[derive(Clone, Copy)]
struct Item<'a> {
    object: Object<'a>,
    size: usize,
}

impl Item<'_> {
    fn add(self, key: &str, rules: Rules) -> Result<Rules> {
        if key != "killercage" {
            return Ok(self.variants(key)?.into_iter().try_fold(rules, Rules::with)?);
        }
        // Solvers write 0 for a cage without a sum.
        let (sum, cells) = (self.value()?.filter(|&sum| sum > 0), self.cells("cells")?);
        Ok(rules.with(Cage::new(sum, cells))?)
    }

    fn variants(self, key: &str) -> Result<Vec<Variant>> {
        let for_cells = |variant: fn(Cell) -> Variant| {
            Ok(self.cells("cells")?.into_iter().map(variant).collect())
        };
        let outside =
            |variant: fn(Ray, u32) -> Variant, ray: fn(Self) -> Result<Ray>| match self.value()? {
                Some(value) => Ok(vec![variant(ray(self)?, value)]),
                None => Ok(Vec::new()),
            };
        match key {
            "odd" => Ok(vec![Variant::Odd(self.cell()?)]),
            "even" => Ok(vec![Variant::Even(self.cell()?)]),
            "extraregion" => Ok(vec![Variant::ExtraRegion(self.cells("cells")?)]),
            "rowindexer" => for_cells(Variant::RowIndexer),
            "columnindexer" => for_cells(Variant::ColumnIndexer),
            "boxindexer" => for_cells(Variant::BoxIndexer),
            "difference" => {
                Ok(vec![Variant::Difference(self.exactly()?, self.value()?.unwrap_or(1))])
            }
            "ratio" => Ok(vec![Variant::Ratio(self.exactly()?, self.value()?.unwrap_or(2))]),
            "xv" => self.xv(),
            "quadruple" => {
                let digits = |list| value::list(list, |digit| value::digit(digit, self.size));
                Ok(vec![Variant::Quadruple(self.exactly()?, self.object.field("values", digits)?)])
            }
            "clone" => Ok(vec![Variant::Clones(self.cells("cells")?, self.cells("cloneCells")?)]),
            "arrow" => self.arrows(),
            "littlekillersum" => outside(Variant::LittleKiller, Self::diagonal),
            "sandwichsum" => outside(Variant::Sandwich, Self::row_or_column),
            "xsum" => outside(Variant::XSum, Self::row_or_column),
            "skyscraper" => outside(Variant::Skyscraper, Self::row_or_column),
            "whispers" => {
                let least = self.value()?.unwrap_or(self.size.div_ceil(2) as u32);
                Ok(self.lines()?.into_iter().map(|line| Variant::Whispers(line, least)).collect())
            }
            _ => {
                let variant = plain_line(key).ok_or_else(|| value::unknown_key(key))?;
                Ok(self.lines()?.into_iter().map(variant).collect())
            }
        }
    }

    fn value(self) -> Result<Option<u32>> {
        self.object.field("value", value::number)
    }

    fn cell(self) -> Result<Cell> {
        self.object.field("cell", |cell| value::cell(cell, self.size))
    }

    fn cells(self, key: &str) -> Result<Vec<Cell>> {
        self.object.field(key, |list| self.path(list))
    }

    fn path(self, list: &Value) -> Result<Vec<Cell>> {
        if !matches!(list, Value::Array(_)) {
            return Err(value::unexpected(list, "a list of cells"));
        }
        value::list(list, |cell| value::cell(cell, self.size))
    }

    fn exactly<const N: usize>(self) -> Result<[Cell; N]> {
        self.cells("cells")?.try_into().map_err(|cells: Vec<_>| {
            FpuzzlesError::new(format!("expected {N} cells, but found {}", cells.len()))
                .within("cells")
        })
    }

    /// A click without a drag leaves a line of one cell, which means nothing.
    fn lines(self) -> Result<Vec<Vec<Cell>>> {
        let mut lines = self.object.field("lines", |lines| match lines {
            Value::Array(_) => value::list(lines, |line| self.path(line)),
            _ => Err(value::unexpected(lines, "a list of lines")),
        })?;
        lines.retain(|line| line.len() > 1);
        Ok(lines)
    }

    fn xv(self) -> Result<Vec<Variant>> {
        let (pair, letter) = (self.exactly()?, self.object.get("value"));
        match value::text(letter).map(str::trim) {
            Some("X" | "x") => Ok(vec![Variant::X(pair)]),
            Some("V" | "v") => Ok(vec![Variant::V(pair)]),
            _ if value::is_off(letter) => Ok(Vec::new()),
            _ => Err(value::unexpected(letter, r#""X" or "V""#).within("value")),
        }
    }

    fn arrows(self) -> Result<Vec<Variant>> {
        let bulb = self.cells("cells")?;
        let arrow = |line: Vec<Cell>| {
            let first = line[0];
            if !bulb.contains(&first) {
                let message = format!("this arrow begins at {first}, outside its bulb");
                return Err(FpuzzlesError::new(message));
            }
            Ok(Variant::Arrow { bulb: bulb.clone(), line: line[1..].to_vec() })
        };
        self.lines()?.into_iter().map(arrow).collect()
    }

    /// The ray from the clue's place in the margin, unless that does not point into the grid.
    fn ray(self, direction: Direction) -> Result<Option<Ray>> {
        let (row, column) = self.object.field("cell", value::position)?;
        let is_in_margin = [row, column].iter().any(|&line| line == 0 || line > self.size);
        if !is_in_margin {
            return Ok(None);
        }
        let (down, right) = direction.step();
        // The margin is row 0 in a name, but the grid begins at row 0 in a `Cell`.
        let first = Cell::new(row, column).offset((down - 1, right - 1), self.size);
        Ok(first.map(|first| Ray { first, direction }))
    }

    fn row_or_column(self) -> Result<Ray> {
        for direction in [Direction::Down, Direction::Up, Direction::Right, Direction::Left] {
            if let Some(ray) = self.ray(direction)? {
                return Ok(ray);
            }
        }
        Err(FpuzzlesError::new("this clue is not in the margin beside a row or a column")
            .within("cell"))
    }

    fn diagonal(self) -> Result<Ray> {
        let direction = self.object.field("direction", |name| match value::text(name) {
            Some("UL") => Ok(Direction::UpLeft),
            Some("UR") => Ok(Direction::UpRight),
            Some("DL") => Ok(Direction::DownLeft),
            Some("DR") => Ok(Direction::DownRight),
            _ => Err(value::unexpected(name, r#""UL", "UR", "DL" or "DR""#)),
        })?;
        let ray = self.ray(direction)?.ok_or_else(|| {
            FpuzzlesError::new("this clue does not point from the margin into the grid")
                .within("cell")
        })?;
        if value::is_off(self.object.get("cells")) {
            return Ok(ray);
        }
        let (mut listed, mut cells) = (self.cells("cells")?, ray.cells(self.size));
        listed.sort_unstable();
        cells.sort_unstable();
        if listed != cells {
            let error = FpuzzlesError::new("these are not the cells that the clue points at");
            return Err(error.within("cells"));
        }
        Ok(ray)
    }
}
