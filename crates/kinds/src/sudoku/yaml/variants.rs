//! The keys of the variant rules.

use plugin::{Document, Value};
use sudoku::{Cell, Direction, Ray, Rules, Variant};

use super::values::{self, Result, cells, exactly, field, fields, line, number};

/// How the value of a key becomes rules.
enum Form {
    /// `true` or `false`.
    Switch(Variant),
    /// Cells, each with a rule of its own.
    EachCell(fn(Cell) -> Variant),
    /// Cells that share one rule.
    AllCells(fn(Vec<Cell>) -> Variant),
    /// A list of lines.
    Lines(fn(Vec<Cell>) -> Variant),
    /// A list of anything else, for a grid of some size.
    Items(fn(Value<'_>, usize) -> Result<Variant>),
}

/// The negative rules come last, since they must follow the dots.
const KEYS: [(&str, Form); 39] = [
    ("disjoint_groups", Form::Switch(Variant::DisjointGroups)),
    ("extra_regions", Form::Lines(Variant::ExtraRegion)),
    ("anti_knight", Form::Switch(Variant::AntiKnight)),
    ("anti_king", Form::Switch(Variant::AntiKing)),
    ("odd", Form::EachCell(Variant::Odd)),
    ("even", Form::EachCell(Variant::Even)),
    ("minimum", Form::AllCells(Variant::Minimum)),
    ("maximum", Form::AllCells(Variant::Maximum)),
    ("row_indexers", Form::EachCell(Variant::RowIndexer)),
    ("column_indexers", Form::EachCell(Variant::ColumnIndexer)),
    ("box_indexers", Form::EachCell(Variant::BoxIndexer)),
    ("white_dots", Form::Items(white_dot)),
    ("black_dots", Form::Items(black_dot)),
    ("x_pairs", Form::Items(|item, size| Ok(Variant::X(exactly(item, size)?)))),
    ("v_pairs", Form::Items(|item, size| Ok(Variant::V(exactly(item, size)?)))),
    ("quadruples", Form::Items(quadruple)),
    ("clones", Form::Items(clones)),
    ("arrows", Form::Items(arrow)),
    ("little_killers", Form::Items(little_killer)),
    ("sandwiches", Form::Items(|item, size| outside(item, size, "sum", Variant::Sandwich))),
    ("x_sums", Form::Items(|item, size| outside(item, size, "sum", Variant::XSum))),
    ("skyscrapers", Form::Items(|item, size| outside(item, size, "count", Variant::Skyscraper))),
    ("thermometers", Form::Lines(Variant::Thermometer)),
    ("slow_thermometers", Form::Lines(Variant::SlowThermometer)),
    ("palindromes", Form::Lines(Variant::Palindrome)),
    ("between_lines", Form::Lines(Variant::Between)),
    ("lockout_lines", Form::Lines(Variant::Lockout)),
    ("renban_lines", Form::Lines(Variant::Renban)),
    ("nabner_lines", Form::Lines(Variant::Nabner)),
    ("whispers", Form::Items(whispers)),
    ("region_sum_lines", Form::Lines(Variant::RegionSum)),
    ("entropic_lines", Form::Lines(Variant::Entropic)),
    ("modular_lines", Form::Lines(Variant::Modular)),
    ("zipper_lines", Form::Lines(Variant::Zipper)),
    ("double_arrows", Form::Lines(Variant::DoubleArrow)),
    ("non_consecutive", Form::Switch(Variant::NonConsecutive)),
    ("all_white_dots_given", Form::Switch(Variant::NegativeDifference)),
    ("all_black_dots_given", Form::Switch(Variant::NegativeRatio)),
    ("all_xv_given", Form::Switch(Variant::NegativeXv)),
];

/// Where a little killer may point.
pub(super) const DIRECTIONS: [(&str, Direction); 4] = [
    ("up-left", Direction::UpLeft),
    ("up-right", Direction::UpRight),
    ("down-left", Direction::DownLeft),
    ("down-right", Direction::DownRight),
];

pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().map(|(key, _)| key)
}

pub(super) fn add(document: &Document, mut rules: Rules) -> Result<Rules> {
    let size = rules.size();
    for (key, form) in KEYS {
        let Some(value) = document.get(key) else { continue };
        let with = |rules: Rules, variant, at: Value<'_>| {
            rules.with(variant).map_err(|error| at.error(error))
        };
        match form {
            Form::Switch(variant) if values::switch(value)? => rules = with(rules, variant, value)?,
            Form::Switch(_) => {}
            Form::EachCell(variant) => {
                for cell in cells(value, size)? {
                    rules = with(rules, variant(cell), value)?;
                }
            }
            Form::AllCells(variant) => {
                let cells = cells(value, size)?;
                if !cells.is_empty() {
                    rules = with(rules, variant(cells), value)?;
                }
            }
            Form::Lines(variant) => {
                for item in values::items(value)? {
                    rules = with(rules, variant(line(item, size)?), item)?;
                }
            }
            Form::Items(variant) => {
                for item in values::items(value)? {
                    rules = with(rules, variant(item, size)?, item)?;
                }
            }
        }
    }
    Ok(rules)
}

/// Cells alone, which have the `usual` number, or a mapping of `cells` and a number under `key`.
fn with_number<'a>(item: Value<'a>, key: &str, usual: u32) -> Result<(Value<'a>, u32)> {
    if item.entries().is_none() {
        return Ok((item, usual));
    }
    item.expect_keys(&["cells", key])?;
    match field(item, key)? {
        Some(_) => {
            fields(item, ["cells", key]).and_then(|[cells, value]| Ok((cells, number(value)?)))
        }
        None => fields(item, ["cells"]).map(|[cells]| (cells, usual)),
    }
}

fn white_dot(item: Value<'_>, size: usize) -> Result<Variant> {
    let (pair, difference) = with_number(item, "difference", 1)?;
    Ok(Variant::Difference(exactly(pair, size)?, difference))
}

fn black_dot(item: Value<'_>, size: usize) -> Result<Variant> {
    let (pair, ratio) = with_number(item, "ratio", 2)?;
    Ok(Variant::Ratio(exactly(pair, size)?, ratio))
}

fn whispers(item: Value<'_>, size: usize) -> Result<Variant> {
    let (cells, difference) = with_number(item, "difference", size.div_ceil(2) as u32)?;
    Ok(Variant::Whispers(line(cells, size)?, difference))
}

fn quadruple(item: Value<'_>, size: usize) -> Result<Variant> {
    let [cells, digits] = fields(item, ["cells", "digits"])?;
    Ok(Variant::Quadruple(exactly(cells, size)?, values::digits(digits, size)?))
}

fn clones(item: Value<'_>, size: usize) -> Result<Variant> {
    let [original, copy] = fields(item, ["cells", "copy"])?;
    Ok(Variant::Clones(cells(original, size)?, cells(copy, size)?))
}

fn arrow(item: Value<'_>, size: usize) -> Result<Variant> {
    let [bulb, shaft] = fields(item, ["bulb", "line"])?;
    let (bulb, line) = (cells(bulb, size)?, cells(shaft, size)?);
    if line.first().is_some_and(|first| bulb.contains(first)) {
        return Err(shaft
            .error("this line begins in its bulb")
            .help("begin it at the cell after the bulb"));
    }
    Ok(Variant::Arrow { bulb, line })
}

fn little_killer(item: Value<'_>, size: usize) -> Result<Variant> {
    let [from, direction, sum] = fields(item, ["from", "direction", "sum"])?;
    let ([first], direction) = (exactly(from, size)?, values::one_of(direction, &DIRECTIONS)?);
    Ok(Variant::LittleKiller(Ray { first, direction }, number(sum)?))
}

/// A clue beside a `row` or a `column`, with its number under `key`.
fn outside(
    item: Value<'_>,
    size: usize,
    key: &str,
    variant: fn(Ray, u32) -> Variant,
) -> Result<Variant> {
    item.expect_keys(&["row", "column", "from", key])?;
    let (place, sides) = match (field(item, "row")?, field(item, "column")?) {
        (Some(row), None) => (row, [("left", Direction::Right), ("right", Direction::Left)]),
        (None, Some(column)) => (column, [("top", Direction::Down), ("bottom", Direction::Up)]),
        _ => {
            return Err(item
                .error("this needs either a `row` or a `column`")
                .help(format!("write {{row: 1, {key}: 5}}")));
        }
    };
    let index = match number(place)? as usize {
        index if (1..=size).contains(&index) => index - 1,
        _ => return Err(place.error(format!("expected a number from 1 to {size}"))),
    };
    let direction =
        field(item, "from")?.map_or(Ok(sides[0].1), |side| values::one_of(side, &sides))?;
    let first = match direction {
        Direction::Right => Cell::new(index, 0),
        Direction::Left => Cell::new(index, size - 1),
        Direction::Down => Cell::new(0, index),
        _ => Cell::new(size - 1, index),
    };
    let value =
        field(item, key)?.ok_or_else(|| item.error(format!("this needs the key `{key}`")))?;
    Ok(variant(Ray { first, direction }, number(value)?))
}
