//! The puzzle at one step, as the replay page draws it.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::{
    Accent, DASHED, Drawing, FRONTIER, Point, SELECTED, SOLVED, TEXT, VISITED, filled, outlined,
    text_width,
};
use super::painter::Painter;
use crate::appearance::{Appearance, Scene};
use crate::recording::{Ending, Exit, Recording};
use crate::shape::{Form, Ink, Shape};

/// A picture is scaled to fit this width and height, in pixels.
const LARGEST: (f64, f64) = (900.0, 540.0);
/// The most pixels for one of a picture's units, so that a small puzzle stays small.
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
    let mut painter = Painter::new(picture, scale);

    let shape = |&index: &usize| &recording.shapes[index];
    let mut shapes = Vec::from_iter(&picture.backdrop);
    shapes.extend(state_shapes(&scenes).iter().map(shape));
    if let Some(Scene(_, Some(remark))) = scenes.last() {
        shapes.extend(remark.marks.iter().map(shape));
    }
    if let Some(dead_end) = step.and_then(|step| recording.step_at(step)?.dead_end.as_ref()) {
        shapes.extend(dead_end.marks.iter().map(shape));
    }
    shapes.sort_by_key(|shape| shape.layer());
    let new = match (&scenes[..], step) {
        ([_, .., Scene(Appearance::Change(added, _), _)], Some(_)) => {
            added.iter().map(shape).collect()
        }
        _ => Vec::new(),
    };

    let under = shapes.partition_point(|shape| shape.layer() < (false, Ink::Piece));
    shapes[..under].iter().for_each(|shape| painter.shape(shape, false));
    paint_places(&mut painter, recording, step);
    shapes[under..].iter().for_each(|shape| painter.shape(shape, new.contains(shape)));
    painter.finish()
}

/// The scenes from a start down to the state to draw. At step 0 that is the first state to be selected,
/// and in a result without a solution it is the last.
fn scenes(recording: &Recording, step: Option<usize>) -> Vec<&Scene> {
    if let Ending::Solved(solution) = &recording.ending {
        if step.is_none() {
            return vec![&solution.end];
        }
        // Without steps, only the solution has a scene of the start.
        if recording.steps() == 0 {
            return Vec::from_iter(solution.scenes.first());
        }
    }
    let Some(shown) = recording.step_at(step.unwrap_or(recording.steps()).max(1)) else {
        return Vec::new();
    };
    let scene = |node: usize| {
        let (selected_at, _) = recording.log.nodes[node].exit?;
        Some(&recording.step_at(selected_at)?.scene)
    };
    let mut scenes = Vec::from_iter(recording.ancestry(shown.node).filter_map(scene));
    scenes.reverse();
    scenes
}

/// The shapes of the last scene's state, found by applying each change in turn.
fn state_shapes(scenes: &[&Scene]) -> Vec<usize> {
    let mut counts = BTreeMap::<usize, isize>::new();
    for Scene(appearance, _) in scenes {
        if let Appearance::Change(added, removed) = appearance {
            for &shape in added {
                *counts.entry(shape).or_default() += 1;
            }
            for &shape in removed {
                *counts.entry(shape).or_default() -= 1;
            }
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

/// Paints the visited places, the frontier and the path.
fn paint_places(painter: &mut Painter, recording: &Recording, step: Option<usize>) {
    let (nodes, now) = (&recording.log.nodes, step.unwrap_or(recording.steps()));
    let tree = recording.tree_at(now);
    let places = |exit: Option<Exit>| {
        let those = tree.iter().filter(|&&node| nodes[node].exit_by(now) == exit);
        let distinct = BTreeSet::from_iter(those.filter_map(|&node| nodes[node].place));
        distinct.into_iter().map(|place| &recording.shapes[place].form)
    };
    let (path, accent) = path_back(recording, step);
    let centres = Vec::from_iter(path.iter().map(|place| centre(painter, place)));
    let line = outlined("none", accent.line, (painter.scale / 3.0).clamp(1.0, 4.0));
    // On a graph the path goes under the nodes, and in a maze over the cells.
    let is_maze = path.iter().any(|place| matches!(place.form, Form::Rect([.., a, b]) if a == b));
    if !is_maze && centres.len() > 1 {
        painter.drawing.line(&centres, &line);
    }
    let rim = (painter.scale / 10.0).min(2.0);
    for place in places(Some(Exit::Selected)) {
        painter.form(place, Ink::Spot, &filled(VISITED));
    }
    for place in places(None) {
        painter.form(place, Ink::Spot, &(outlined(FRONTIER.area, FRONTIER.line, rim) + DASHED));
    }
    let highlighted = if is_maze || step.is_some() { 1 } else { path.len() };
    for place in path.iter().take(highlighted) {
        painter.form(&place.form, Ink::Spot, &outlined(accent.area, accent.line, 1.5 * rim));
    }
    if is_maze {
        painter.drawing.line(&centres, &line);
    }
}

/// The places from the selected node, or from the goal, back to a start, and their colours.
fn path_back(recording: &Recording, step: Option<usize>) -> (Vec<&Shape>, Accent) {
    let shape = |place: usize| &recording.shapes[place];
    if let (Ending::Solved(solution), None) = (&recording.ending, step) {
        return (solution.places.iter().rev().copied().map(shape).collect(), SOLVED);
    }
    let Some(selected) = step.and_then(|step| recording.step_at(step)) else {
        return (Vec::new(), SELECTED);
    };
    let places =
        recording.ancestry(selected.node).filter_map(|node| recording.log.nodes[node].place);
    (places.map(shape).collect(), SELECTED)
}

fn centre(painter: &Painter, place: &Shape) -> Point {
    match place.form {
        Form::Rect(numbers) => {
            let [x, y, width, height] = painter.pixels(numbers);
            (x + width / 2.0, y + height / 2.0)
        }
        Form::Circle([x, y, _]) => painter.pixels([x, y]).into(),
        _ => (0.0, 0.0),
    }
}
