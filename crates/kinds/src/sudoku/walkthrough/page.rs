//! Steps as slides: the candidates, the pattern, chains as arrows, and the eliminations.

use sudoku::Cell;
use sudoku::logic::{Candidate, Candidates, Explanation, Link, Obstacle, Step};
use trace::{Ink, Shape, Slideshow};

use super::Walkthrough;
use crate::board::{disc, square};
use crate::sudoku::cells::cells;
use crate::sudoku::rule_text;
use crate::sudoku::shapes::BoardShapes;

const LEGEND: [(Ink, &str); 7] = [
    (Ink::Area, "where to look"),
    (Ink::Focus, "the cells in question"),
    (Ink::On, "in the pattern, or true"),
    (Ink::Off, "false in the chain"),
    (Ink::Removed, "removed"),
    (Ink::WeakLink, "rules out"),
    (Ink::StrongLink, "forces"),
];

const INTRODUCTION: &str = "The small digits in an empty cell are its candidates: the digits that it may still take. \
    Each step fills a cell or removes candidates, by the easiest technique that works.";

/// The room for the numbers of the rows and columns.
const MARGIN: f64 = 0.4;
/// An arrow is drawn as this many straight pieces.
const PIECES: usize = 16;

pub(super) fn slides(walkthrough: &Walkthrough) -> Slideshow {
    let Explanation { start, steps, is_solved, obstacle, .. } = &walkthrough.explanation;
    let (size, board) = (start.size(), BoardShapes::new(start, &walkthrough.alphabet));
    let mut show = Slideshow::new(board.picture().with(labels(size, board.outer_margin())), MARGIN);
    for (ink, meaning) in LEGEND {
        show.legend(ink, meaning);
    }
    let mut candidates = Candidates::new(start);
    let pencil = |cell, digit| board.candidate(Candidate { cell, digit }, Ink::Pencil);
    show.show(
        cells(size).flat_map(|cell| candidates.of(cell).map(move |digit| pencil(cell, digit))),
    );
    let warning = walkthrough.warning().map(|warning| warning + "\n").unwrap_or_default();
    let rules = rule_text::sentences(start.rules()).join(" ");
    let mistakes = Vec::from_iter(
        obstacle.iter().flat_map(Obstacle::cells).map(|cell| filled(cell, Ink::Focus)),
    );
    show.slide(
        "Start",
        "",
        format!("{warning}{INTRODUCTION}\n{}\n{rules}", walkthrough.notation()).trim_end(),
        mistakes.clone(),
    );
    for step in steps {
        // A digit that needs no chain is shown at its full size, in place of its cell's candidates.
        if step.chains.is_empty() {
            for &Candidate { cell, .. } in &step.placements {
                show.hide(candidates.of(cell).map(|digit| pencil(cell, digit)));
            }
        }
        show.slide(
            step.technique.title(),
            &step.rating.to_string(),
            &step.text,
            marks(step, &board, &candidates),
        );
        let before = Vec::from_iter(cells(size).map(|cell| candidates.of(cell)));
        candidates.apply(step);
        for (cell, digits) in cells(size).zip(before) {
            let gone = digits.filter(|&digit| candidates.of(cell).all(|left| left != digit));
            show.hide(gone.map(|digit| pencil(cell, digit)));
        }
        show.show(
            step.placements.iter().map(|placed| board.digit(placed.cell, placed.digit, Ink::Plain)),
        );
    }
    let title = match is_solved {
        true => "Solved",
        false if walkthrough.is_hint => "Result",
        false => "Not solved",
    };
    show.slide(title, "", &walkthrough.summary(), mistakes);
    show
}

/// The names of the rows and columns, outside the `margin` that the clues take.
fn labels(size: usize, margin: f64) -> impl Iterator<Item = Shape> {
    (0..size).flat_map(move |line| {
        let (along, outside) = (line as f64 + 0.5, -0.55 * MARGIN - margin);
        let label = |x, y, axis| Shape::text(x, y, 0.2, format!("{axis}{}", line + 1), Ink::Pencil);
        [label(along, outside, 'c'), label(outside, along, 'r')]
    })
}

fn filled(cell: Cell, ink: Ink) -> Shape {
    square(cell.column, cell.row, 0.0, ink)
}

/// The shapes that highlight a step.
fn marks(step: &Step, board: &BoardShapes<'_>, candidates: &Candidates) -> Vec<Shape> {
    let results = step.placements.iter().chain(&step.eliminations);
    let mut shapes = Vec::from_iter(results.clone().map(|result| filled(result.cell, Ink::Focus)));
    shapes.extend(
        step.houses.iter().flat_map(|house| house.cells()).map(|&cell| filled(cell, Ink::Area)),
    );
    let links = step.chains.iter().flat_map(|chain| &chain.links);
    shapes.extend(links.flat_map(|link| arrow(link, board)));
    let mut marked = Vec::new();
    for (candidate, ink) in roles(step) {
        let (Candidate { cell, .. }, (x, y), radius) =
            (candidate, board.centre(candidate), board.radius());
        if candidates.grid().get(cell).is_some() {
            shapes.push(disc(cell.column, cell.row, 0.38, ink));
        } else if step.chains.is_empty() && step.placements.iter().any(|placed| placed.cell == cell)
        {
            shapes.push(board.digit(cell, candidate.digit, ink));
        } else if !marked.contains(&candidate) {
            marked.push(candidate);
            shapes.push(Shape::circle(x, y, 0.97 * radius, ink));
            shapes.push(board.candidate(candidate, if ink == Ink::Off { Ink::Plain } else { ink }));
            if ink == Ink::Removed {
                let reach = 0.68 * radius;
                shapes.push(Shape::line([(x - reach, y + reach), (x + reach, y - reach)], ink));
            }
        }
    }
    shapes
}

/// The candidates in a step, each with the ink of its role. One with several roles is drawn in the first.
fn roles(step: &Step) -> Vec<(Candidate, Ink)> {
    let links = step.chains.iter().flat_map(|chain| &chain.links);
    let claims = step.chains.iter().map(|chain| chain.assumption).chain(links.map(|link| link.to));
    let (on, off): (Vec<_>, Vec<_>) = claims.partition(|claim| claim.is_on);
    let mut roles = Vec::from_iter(step.eliminations.iter().map(|&each| (each, Ink::Removed)));
    roles.extend(step.placements.iter().chain(&step.pattern).map(|&each| (each, Ink::On)));
    roles.extend(on.iter().map(|claim| (claim.candidate, Ink::On)));
    roles.extend(off.iter().map(|claim| (claim.candidate, Ink::Off)));
    roles
}

/// An arc from one candidate's disc to the other's, which bends so as to miss the candidates between them.
fn arrow(link: &Link, board: &BoardShapes<'_>) -> Vec<Shape> {
    let (from, to, radius) =
        (board.centre(link.from.candidate), board.centre(link.to.candidate), board.radius());
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = across.hypot(down);
    // The arc between neighbours must be long enough to be seen.
    let height =
        if length < 3.0 * radius { 1.5 * radius } else { (0.09 * length).clamp(radius, 0.4) };
    let point = |part: f64| {
        let out = 4.0 * part * (1.0 - part) * height / length;
        (from.0 + part * across + out * down, from.1 + part * down - out * across)
    };
    let is_outside = |&part: &f64| (point(part).0 - from.0).hypot(point(part).1 - from.1) >= radius;
    let skipped = (1..100).map(|step| f64::from(step) / 200.0).find(is_outside).unwrap_or(0.0);
    let points = Vec::from_iter(
        (0..=PIECES)
            .map(|piece| point(skipped + (1.0 - 2.0 * skipped) * piece as f64 / PIECES as f64)),
    );
    let ink = if link.to.is_on { Ink::StrongLink } else { Ink::WeakLink };
    vec![
        Shape::arrow(points[PIECES - 1], points[PIECES], ink),
        Shape::line(points[..PIECES].iter().copied(), ink),
    ]
}
