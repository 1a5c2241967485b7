//! The puzzle at one step, as the replay page draws it.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::{
    BOLD, DASHED, Drawing, EDGE, MUTED, NOW, PAPER, Point, SOLVED, TEXT, VISITED, WAITS, filled,
    outlined, text_width,
};
use crate::appearance::{Appearance, Scene};
use crate::recording::{Ending, Exit, Recording};
use crate::shape::{Form, Ink, Length, Shape};

/// A picture is scaled to fit this many pixels, but none of its units takes more than the last.
const LARGEST: (f64, f64) = (900.0, 540.0);
const LARGEST_UNIT: f64 = 110.0;
const LINE_HEIGHT: f64 = 22.0;
const ARROWHEAD: f64 = 11.0;

/// The puzzle after this step, or else the result.
pub(super) fn draw(recording: &Recording, step: Option<usize>) -> Drawing {
    let scenes = scenes(recording, step);
    let Some(picture) = &recording.picture else {
        return draw_text(recording, scenes.last().copied());
    };
    let [width, height] = [picture.width, picture.height].map(f64::from);
    let scale = (LARGEST.0 / width).min(LARGEST.1 / height).clamp(0.0, LARGEST_UNIT);
    let mut painter = Painter { drawing: Drawing::new(width * scale, height * scale), scale };

    let dead_end =
        step.and_then(|step| recording.log.steps.get(step.wrapping_sub(1))?.dead_end.as_ref());
    let remarks = scenes.last().and_then(|scene| scene.1.as_ref()).into_iter().chain(dead_end);
    let own =
        state_shapes(&scenes).into_iter().chain(remarks.flat_map(|remark| remark.marks.clone()));
    let mut shapes =
        Vec::from_iter(picture.backdrop.iter().chain(own.map(|shape| &recording.shapes[shape])));
    shapes.sort_by_key(|shape| (matches!(shape.form, Form::Text(..)), shape.ink));
    let under = shapes
        .partition_point(|shape| !matches!(shape.form, Form::Text(..)) && shape.ink < Ink::Piece);
    let fresh = match (&scenes[..], step) {
        ([_, .., Scene(Appearance::Change(gained, _), _)], Some(_)) => {
            Vec::from_iter(gained.iter().map(|&shape| &recording.shapes[shape]))
        }
        _ => Vec::new(),
    };
    shapes[..under].iter().for_each(|shape| painter.shape(shape, false));
    painter.places(recording, step);
    shapes[under..].iter().for_each(|shape| painter.shape(shape, fresh.contains(shape)));
    painter.drawing
}

/// The scenes from a start down to the state on show. Before the first step, that is the first to come.
fn scenes(recording: &Recording, step: Option<usize>) -> Vec<&Scene> {
    let (nodes, steps) = (&recording.log.nodes, &recording.log.steps);
    match &recording.ending {
        Ending::Solved(solution) if step.is_none() || steps.is_empty() => vec![&solution.end],
        _ => {
            let shown = steps.get(step.unwrap_or(steps.len()).max(1) - 1);
            let ancestry = shown.into_iter().flat_map(|shown| recording.ancestry(shown.node));
            let mut scenes = Vec::from_iter(
                ancestry.filter_map(|node| Some(&steps[nodes[node].exit?.0 - 1].scene)),
            );
            scenes.reverse();
            scenes
        }
    }
}

fn state_shapes(scenes: &[&Scene]) -> Vec<usize> {
    let mut counts = BTreeMap::<usize, isize>::new();
    for Scene(appearance, _) in scenes {
        if let Appearance::Change(gained, lost) = appearance {
            gained.iter().for_each(|&shape| *counts.entry(shape).or_default() += 1);
            lost.iter().for_each(|&shape| *counts.entry(shape).or_default() -= 1);
        }
    }
    counts.into_iter().filter(|&(_, count)| count > 0).map(|(shape, _)| shape).collect()
}

fn draw_text(recording: &Recording, scene: Option<&Scene>) -> Drawing {
    let Some(Scene(Appearance::Lines(lines), _)) = scene else { return Drawing::new(0.0, 0.0) };
    let lines = Vec::from_iter(lines.iter().map(|&line| &recording.strings[line]));
    let width = lines.iter().map(|line| text_width(line, 18.0)).fold(0.0, f64::max);
    let mut drawing = Drawing::new(width, LINE_HEIGHT * lines.len() as f64);
    let style =
        filled(TEXT) + r#" font-family="monospace" text-anchor="start" xml:space="preserve""#;
    for (row, line) in lines.iter().enumerate() {
        drawing.text((0.0, LINE_HEIGHT * (row as f64 + 0.5)), 17.0, line, &style);
    }
    drawing
}

/// Draws in a picture's units.
struct Painter {
    drawing: Drawing,
    scale: f64,
}

impl Painter {
    fn pixels<const N: usize>(&self, lengths: [Length; N]) -> [f64; N] {
        lengths.map(|length| f64::from(length) * self.scale)
    }

    /// What has been visited, what waits, and the path.
    fn places(&mut self, recording: &Recording, step: Option<usize>) {
        let (nodes, now) = (&recording.log.nodes, step.unwrap_or(recording.steps()));
        let in_round = recording.round_at(now).filter(|&node| nodes[node].rank.is_some());
        let places = |exit| {
            let those = in_round.clone().filter(|&node| nodes[node].exit_by(now) == exit);
            BTreeSet::from_iter(those.filter_map(|node| nodes[node].place))
        };
        let (path, accent) = match (&recording.ending, step) {
            (Ending::Solved(solution), None) => {
                (solution.places.iter().rev().copied().collect(), SOLVED)
            }
            (_, Some(step @ 1..)) => {
                let ancestry = recording.ancestry(recording.log.steps[step - 1].node);
                (Vec::from_iter(ancestry.filter_map(|node| nodes[node].place)), NOW)
            }
            _ => (Vec::new(), NOW),
        };
        let path = Vec::from_iter(path.into_iter().map(|place| &recording.shapes[place]));
        let centres = Vec::from_iter(path.iter().map(|place| self.centre(place)));
        let line = outlined("none", accent.line, (self.scale / 3.0).clamp(1.0, 4.0));
        // On a graph the path runs along the edges, from rim to rim; in a maze, across the cells.
        let is_maze =
            path.iter().any(|place| matches!(place.form, Form::Rect([.., a, b]) if a == b));
        if !is_maze && centres.len() > 1 {
            self.drawing.line(&centres, &line);
        }
        let rim = (self.scale / 10.0).min(2.0);
        for place in places(Some(Exit::Selected)) {
            self.form(&recording.shapes[place].form, Ink::Spot, &filled(VISITED));
        }
        for place in places(None) {
            self.form(
                &recording.shapes[place].form,
                Ink::Spot,
                &(outlined(WAITS.area, WAITS.line, rim) + DASHED),
            );
        }
        for place in path.iter().take(if is_maze || step.is_some() { 1 } else { path.len() }) {
            self.form(&place.form, Ink::Spot, &outlined(accent.area, accent.line, 1.5 * rim));
        }
        if is_maze {
            self.drawing.line(&centres, &line);
        }
    }

    fn centre(&self, place: &Shape) -> Point {
        match place.form {
            Form::Rect(numbers) => {
                let [x, y, width, height] = self.pixels(numbers);
                (x + width / 2.0, y + height / 2.0)
            }
            Form::Circle([x, y, _]) => self.pixels([x, y]).into(),
            _ => (0.0, 0.0),
        }
    }

    /// `is_fresh` says whether the last move added the shape.
    fn shape(&mut self, &Shape { ref form, ink }: &Shape, is_fresh: bool) {
        let (fill, stroke, width) = match ink {
            _ if is_fresh => (NOW.area, NOW.line, 3.0),
            Ink::Shade => ("#e9ebef", "none", 1.0),
            Ink::Wall => ("#343c4d", "none", 1.0),
            Ink::Grid => ("none", "#b9bec8", 1.0),
            Ink::Cage | Ink::Faint => ("none", MUTED, 1.1),
            Ink::Border => ("none", TEXT, 2.6),
            Ink::Edge => ("none", EDGE, 1.7),
            Ink::Spot => (PAPER, EDGE, 1.5),
            Ink::Piece => ("#f1dfb8", MUTED, 1.4),
            Ink::Token => (TEXT, "none", 1.0),
            Ink::Target => ("none", SOLVED.line, 2.4),
            Ink::Strong => ("none", TEXT, 2.0),
            Ink::Plain => ("none", TEXT, 1.4),
            Ink::Estimate => ("none", WAITS.line, 1.0),
            Ink::Mark => ("none", NOW.line, 3.0),
        };
        let colour = if stroke == "none" { fill } else { stroke };
        let extra = match ink {
            Ink::Cage => DASHED,
            // Smoothed edges would leave a seam between neighbours.
            Ink::Wall | Ink::Shade if matches!(form, Form::Rect(_)) => {
                r#" shape-rendering="crispEdges""#
            }
            _ => "",
        };
        let style = match form {
            Form::Text(..) if ink == Ink::Strong || is_fresh => filled(colour) + BOLD,
            Form::Text(..) => filled(colour),
            Form::Line(_) | Form::Arrow(_) => outlined("none", colour, width) + extra,
            Form::Rect(_) | Form::Circle(_) => outlined(fill, stroke, width) + extra,
        };
        self.form(form, ink, &style);
        if let Form::Arrow(ends) = form {
            let [from_x, from_y, x, y] = self.pixels(*ends);
            let angle = (y - from_y).atan2(x - from_x);
            let corner = |side: f64| {
                (x - ARROWHEAD * (angle + side).cos(), y - ARROWHEAD * (angle + side).sin())
            };
            self.drawing.line(&[corner(-0.4), (x, y), corner(0.4)], &filled(colour));
        }
    }

    fn form(&mut self, form: &Form, ink: Ink, style: &str) {
        match form {
            Form::Rect(numbers) => {
                let [x, y, width, height] = self.pixels(*numbers);
                let rounding = match ink {
                    Ink::Spot | Ink::Target if width != height => 0.5,
                    Ink::Piece => 0.1,
                    _ => 0.0,
                };
                self.drawing.rect((x, y), (width, height), rounding * width.min(height), style);
            }
            Form::Circle(numbers) => {
                let [x, y, radius] = self.pixels(*numbers);
                self.drawing.circle((x, y), radius, style);
            }
            Form::Line(numbers) => self.line(numbers, style),
            Form::Arrow(numbers) => self.line(numbers, style),
            Form::Text(numbers, text) => {
                let [x, y, size] = self.pixels(*numbers);
                match ink {
                    Ink::Faint | Ink::Estimate => {
                        self.drawing.patched_text((x, y), size, text, style)
                    }
                    _ => self.drawing.text((x, y), size, text, style),
                }
            }
        }
    }

    fn line(&mut self, numbers: &[Length], style: &str) {
        let points = Vec::from_iter(
            numbers.as_chunks().0.iter().map(|&point| self.pixels::<2>(point).into()),
        );
        self.drawing.line(&points, style);
    }
}
