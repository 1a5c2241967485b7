//! A sudoku's rules as the keys of a document, which the reader turns back into the same rules.

use serde_json::{Map, Value, json};
use sudoku::{Cell, Direction, Group, GroupKind, Part, Ray, Rules, Sudoku, Variant};

use crate::sudoku::cells::{cells, pencil_marks};

/// One label for each of the 64 regions that there can be.
const LABELS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@$";
const NO_REGION: char = '.';

/// What a rule adds to its key.
enum Addition {
    /// An item of its list.
    Item(Value),
    /// All of its value.
    Whole(Value),
}

/// Every key but the grid, or `None` if the keys cannot hold some rule. `regions` is a list of rows.
pub(in crate::sudoku) fn of(sudoku: &Sudoku) -> Option<Map<String, Value>> {
    let mut keys = regions(sudoku.rules())?;
    for part in sudoku.rules().parts() {
        let (key, addition) = match part {
            Part::Group(group) if is_house_of_grid(group) => continue,
            Part::Group(group) => of_group(group, sudoku.rules())?,
            Part::Clue(clue) => of_variant(clue.variant()?)?,
        };
        match addition {
            Addition::Item(item) => keys.entry(key).or_insert(json!([])).as_array_mut()?.push(item),
            // Two `Minimum` rules cannot share their key: one over all their cells is a weaker rule.
            Addition::Whole(value) if keys.get(key).is_some_and(|old| *old != value) => {
                return None;
            }
            Addition::Whole(value) => drop(keys.insert(key.into(), value)),
        }
    }
    let marks = cells(sudoku.size())
        .filter_map(|cell| Some((cell.to_string(), pencil_marks(sudoku, cell)?.into())));
    let marks = Map::from_iter(marks);
    if !marks.is_empty() {
        keys.insert("pencil_marks".into(), marks.into());
    }
    Some(keys)
}

fn regions(rules: &Rules) -> Option<Map<String, Value>> {
    let mut keys = Map::new();
    if Rules::new(rules.size()).is_ok_and(|usual| usual.regions() == rules.regions()) {
        return Some(keys);
    }
    let label = |&region: &u8| match region {
        Rules::NO_REGION => Some(NO_REGION),
        _ => LABELS.get(usize::from(region)).copied().map(char::from),
    };
    let rows = rules.regions().chunks(rules.size()).map(|row| row.iter().map(label).collect());
    keys.insert("regions".into(), rows.collect::<Option<Vec<String>>>()?.into());
    if rules.regions().contains(&Rules::NO_REGION) {
        keys.insert("no_region".into(), NO_REGION.to_string().into());
    }
    Some(keys)
}

fn is_house_of_grid(group: &Group) -> bool {
    matches!(group.kind(), GroupKind::Row | GroupKind::Column | GroupKind::Box | GroupKind::Region)
}

fn of_group(group: &Group, rules: &Rules) -> Option<(&'static str, Addition)> {
    use Addition::{Item, Whole};
    let cells = names(group.cells());
    Some(match (group.kind(), group.sum()) {
        (GroupKind::Cage, Some(sum)) => ("cages", Item(json!({"sum": sum, "cells": cells}))),
        (GroupKind::Cage, None) => ("cages", Item(json!({"cells": cells}))),
        (GroupKind::ExtraRegion, None) => ("extra_regions", Item(cells)),
        (GroupKind::Window, None) => ("windows", Whole(true.into())),
        (GroupKind::Disjoint, None) => ("disjoint_groups", Whole(true.into())),
        (GroupKind::Diagonal, None) => {
            let name = |group: &Group| {
                if group.cells().contains(&Cell::new(0, 0)) { "falling" } else { "rising" }
            };
            let mut diagonals =
                rules.groups().iter().filter(|each| each.kind() == GroupKind::Diagonal);
            let has_both = diagonals.any(|other| name(other) != name(group));
            ("diagonals", Whole(if has_both { true.into() } else { name(group).into() }))
        }
        _ => return None,
    })
}

fn of_variant(variant: &Variant) -> Option<(&'static str, Addition)> {
    use Addition::{Item, Whole};
    use Variant::*;
    let switch = |key| (key, Whole(true.into()));
    let cell = |key, cell: &Cell| (key, Item(cell.to_string().into()));
    let line = |key, cells: &[Cell]| (key, Item(names(cells)));
    let item = |key, value| (key, Item(value));
    Some(match variant {
        AntiKnight => switch("anti_knight"),
        AntiKing => switch("anti_king"),
        NonConsecutive => switch("non_consecutive"),
        NegativeDifference => switch("all_white_dots_given"),
        NegativeRatio => switch("all_black_dots_given"),
        NegativeXv => switch("all_xv_given"),
        Odd(at) => cell("odd", at),
        Even(at) => cell("even", at),
        RowIndexer(at) => cell("row_indexers", at),
        ColumnIndexer(at) => cell("column_indexers", at),
        BoxIndexer(at) => cell("box_indexers", at),
        Minimum(cells) => ("minimum", Whole(names(cells))),
        Maximum(cells) => ("maximum", Whole(names(cells))),
        Difference(pair, 1) => line("white_dots", pair),
        Difference(pair, by) => item("white_dots", json!({"cells": names(pair), "difference": by})),
        Ratio(pair, 2) => line("black_dots", pair),
        Ratio(pair, by) => item("black_dots", json!({"cells": names(pair), "ratio": by})),
        X(pair) => line("x_pairs", pair),
        V(pair) => line("v_pairs", pair),
        Quadruple(cells, digits) => {
            item("quadruples", json!({"cells": names(cells), "digits": digits}))
        }
        Clones(cells, copy) => item("clones", json!({"cells": names(cells), "copy": names(copy)})),
        Arrow { bulb, line } => item("arrows", json!({"bulb": names(bulb), "line": names(line)})),
        LittleKiller(ray, sum) => item("little_killers", little_killer(*ray, *sum)?),
        Sandwich(ray, sum) => item("sandwiches", outside(*ray, "sum", *sum)?),
        XSum(ray, sum) => item("x_sums", outside(*ray, "sum", *sum)?),
        Skyscraper(ray, count) => item("skyscrapers", outside(*ray, "count", *count)?),
        Thermometer(cells) => line("thermometers", cells),
        SlowThermometer(cells) => line("slow_thermometers", cells),
        Palindrome(cells) => line("palindromes", cells),
        Between(cells) => line("between_lines", cells),
        Lockout(cells) => line("lockout_lines", cells),
        Renban(cells) => line("renban_lines", cells),
        Nabner(cells) => line("nabner_lines", cells),
        Whispers(cells, by) => item("whispers", json!({"cells": names(cells), "difference": by})),
        RegionSum(cells) => line("region_sum_lines", cells),
        Entropic(cells) => line("entropic_lines", cells),
        Modular(cells) => line("modular_lines", cells),
        Zipper(cells) => line("zipper_lines", cells),
        DoubleArrow(cells) => line("double_arrows", cells),
        _ => return None,
    })
}

fn little_killer(ray: Ray, sum: u32) -> Option<Value> {
    let (name, _) = super::variants::DIRECTIONS.into_iter().find(|each| each.1 == ray.direction)?;
    Some(json!({"from": ray.first.to_string(), "direction": name, "sum": sum}))
}

fn outside(Ray { first, direction }: Ray, key: &str, number: u32) -> Option<Value> {
    let (axis, index, side) = match direction {
        Direction::Right => ("row", first.row, "left"),
        Direction::Left => ("row", first.row, "right"),
        Direction::Down => ("column", first.column, "top"),
        Direction::Up => ("column", first.column, "bottom"),
        _ => return None,
    };
    Some(json!({axis: index + 1, "from": side, key: number}))
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(Cell::to_string).collect()
}
