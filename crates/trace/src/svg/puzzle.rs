//! The puzzle at one step, as the replay page draws it.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::{
    DASHED, Drawing, NOW, Point, SOLVED, TEXT, VISITED, WAITS, filled, outlined, text_width,
};
use super::painter::Painter;
use crate::appearance::{Appearance, Scene};
use crate::recording::{Ending, Exit, Recording};
use crate::shape::{Form, Ink, Shape};

/// A picture is scaled to fit this many pixels, but none of its units takes more than the last.
const LARGEST: (f64, f64) = (900.0, 540.0);
const LARGEST_UNIT: f64 = 110.0;
const LINE_HEIGHT: f64 = 22.0;

/// The puzzle after this step, or else the result.
pub(super) fn draw(recording: &Recording, step: Option<usize>) -> Drawing {
    let scenes = scenes(recording, step);
    let Some(picture) = &recording.picture else {
        return draw_text(recording, scenes.last().copied());
    };
    let [width, height] = picture.extent();
    let scale = (LARGEST.0 / width).min(LARGEST.1 / height).clamp(0.0, LARGEST_UNIT);
    let mut painter = Painter::new(Drawing::new(width * scale, height * scale), scale);

    let dead_end =
        step.and_then(|step| recording.log.steps.get(step.wrapping_sub(1))?.dead_end.as_ref());
    let remarks = scenes.last().and_then(|scene| scene.1.as_ref()).into_iter().chain(dead_end);
    let own =
        state_shapes(&scenes).into_iter().chain(remarks.flat_map(|remark| remark.marks.clone()));
    let mut shapes =
        Vec::from_iter(picture.backdrop.iter().chain(own.map(|shape| &recording.shapes[shape])));
    shapes.sort_by_key(|shape| shape.layer());
    let under = shapes.partition_point(|shape| shape.layer() < (false, Ink::Piece));
    let fresh = match (&scenes[..], step) {
        ([_, .., Scene(Appearance::Change(gained, _), _)], Some(_)) => {
            Vec::from_iter(gained.iter().map(|&shape| &recording.shapes[shape]))
        }
        _ => Vec::new(),
    };
    shapes[..under].iter().for_each(|shape| painter.shape(shape, false));
    painter.places(recording, step);
    shapes[under..].iter().for_each(|shape| painter.shape(shape, fresh.contains(shape)));
    painter.into_drawing(picture)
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

impl Painter {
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
}
