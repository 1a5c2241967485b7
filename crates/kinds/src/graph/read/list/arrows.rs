//! Lines with a mark after their first node: `A -> B 5`, `A -- B` or `A: B C`.

use crate::graph::read::draft::Draft;
use crate::graph::read::error::{ReadError, Result, check_cancel};
use crate::graph::read::lines::Line;
use crate::graph::read::neighbours::Style;
use crate::graph::read::tokens;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Back,
    Both,
    /// No arrowhead. It is two-way if other lines have arrowheads, and otherwise follows the flags.
    Unstated,
}

/// What stands between a node and its neighbours.
pub(super) type Mark = (&'static str, Direction);

pub(super) const COLON: Mark = (":", Direction::Forward);
pub(super) const HYPHEN: Mark = ("-", Direction::Unstated);
/// They are tried in order, so `<->` must come before `->`.
pub(super) const ARROWS: [Mark; 14] = [
    ("<-->", Direction::Both),
    ("<->", Direction::Both),
    ("<=>", Direction::Both),
    ("↔", Direction::Both),
    ("-->", Direction::Forward),
    ("->", Direction::Forward),
    ("=>", Direction::Forward),
    ("→", Direction::Forward),
    ("<--", Direction::Back),
    ("<-", Direction::Back),
    ("←", Direction::Back),
    ("--", Direction::Unstated),
    (" - ", Direction::Unstated),
    (" – ", Direction::Unstated),
];

/// One line: a node, a mark and the `rest`, which lists the neighbours.
struct Statement<'a> {
    head: &'a str,
    /// The cost inside an arrow, as in `A --5--> B`.
    cost: Option<&'a str>,
    direction: Direction,
    rest: &'a str,
}

/// Reads lines that each have one of the `marks`.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    marks: &[Mark],
    draft: &mut Draft<'_>,
) -> Result<()> {
    let (mut style, mut directions, mut has_repeats) = (Style::default(), Vec::new(), false);
    for line in lines.clone() {
        check_cancel(draft.flags.cancel)?;
        let statement = statement(line, marks)?;
        has_repeats |= !style.observe(statement.head, statement.rest);
        if !directions.contains(&statement.direction) {
            directions.push(statement.direction);
        }
    }
    let rests = lines.clone().filter_map(|line| statement(line, marks).ok()).map(|it| it.rest);
    style.has_number_pairs =
        marks != [COLON] && (has_repeats || has_cost_after_node(rests, &style));
    let has_arrowheads =
        directions.contains(&Direction::Forward) || directions.contains(&Direction::Back);
    draft.assume_direction(has_arrowheads);

    for line @ (offset, _) in lines {
        let Statement { head, cost, direction, rest } = statement(line, marks)?;
        let inner_cost = cost.map(|cost| tokens::cost(offset, cost)).transpose()?;
        draft.builder.add_node(head);
        for neighbour in style.read_text(offset, rest, draft)? {
            let (other, cost) = (&neighbour.name, neighbour.cost.or(inner_cost));
            match direction {
                Direction::Back => draft.add_edge(offset, other, head, cost)?,
                Direction::Both => draft.add_two_way_edge(offset, head, other, cost)?,
                Direction::Unstated if has_arrowheads => {
                    draft.add_two_way_edge(offset, head, other, cost)?
                }
                Direction::Forward | Direction::Unstated => {
                    draft.add_edge(offset, head, other, cost)?
                }
            }
        }
    }
    Ok(())
}

/// Whether the 5 in `1 -> 2 5` is a cost, in an input where no node begins two lines. It is a
/// neighbour if some line has a third number, or if commas separate the numbers and every second one
/// begins a line of its own.
fn has_cost_after_node<'a>(rests: impl Iterator<Item = &'a str>, style: &Style<'_>) -> bool {
    let mut are_all_nodes = style.has_commas();
    for rest in rests {
        match style.pieces(rest)[..] {
            [_, _, _, ..] => return false,
            [_, second] => are_all_nodes &= style.is_head(second),
            _ => {}
        }
    }
    !are_all_nodes
}

fn statement<'a>((offset, line): Line<'a>, marks: &[Mark]) -> Result<Statement<'a>> {
    // Marks inside a first name that is in quotes do not count.
    let line = line.trim();
    let skipped = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |end| end + 2);
    let find = |&(mark, direction): &Mark| {
        Some((skipped + line[skipped..].find(mark)?, mark.len(), direction))
    };
    let Some((at, length, direction)) = marks.iter().find_map(find) else {
        let mark = marks.first().map_or("->", |mark| mark.0.trim());
        return Err(ReadError::new(offset, format!("expected a node, `{mark}` and another node")));
    };
    let (before, rest) = (
        line[..at].trim_end_matches(['-', ' ', '\t']),
        line[at + length..].trim_start_matches('-'),
    );
    let (head, cost) = match before.rsplit_once(" -") {
        Some((head, cost)) if !cost.starts_with(' ') => {
            (head, Some(cost.trim_matches(['-', '(', ')', '[', ']'])))
        }
        _ => (before, None),
    };
    Ok(Statement {
        head: tokens::name(offset, tokens::unquoted(head))?,
        cost,
        direction,
        rest: rest.trim(),
    })
}
