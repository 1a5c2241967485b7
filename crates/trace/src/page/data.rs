//! Recordings as the page's script reads them. `data.d.ts` describes the same layout.

use std::collections::BTreeMap;

use display::Number;
use search::{GoalTest, Strategy};
use serde::Serialize;

use super::document::{PictureData, ShapeData};
use crate::appearance::{Appearance, Scene, StoredRemark};
use crate::reasons::Reasons;
use crate::recording::{Ending, Node, Recording};
use crate::shape::{Picture, Shape};

#[derive(Serialize)]
pub(super) struct Page<'a> {
    /// Runs of one puzzle share its picture, which can be large.
    pictures: Vec<PictureData<'a>>,
    runs: Vec<Run<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run<'a> {
    strategy: &'static str,
    /// Weighted A*'s weight or a beam's width.
    setting: Option<Number>,
    guarantee: &'a str,
    conventions: String,
    is_informed: bool,
    tests_on_generation: bool,
    depth_limit: Option<u32>,
    reasons: Reasons,
    why_dropped: &'static str,
    move_name: &'static str,
    picture: Option<usize>,
    strings: &'a [String],
    /// The width of the widest line of any state's text, where `駅` counts as two.
    columns: usize,
    shapes: Vec<ShapeData<'a>>,
    nodes: Nodes,
    /// The nodes that joined the frontier, by rank.
    order: &'a [usize],
    /// Each step's node, its number of children or -1 if it was not expanded, and its scene.
    steps: Vec<(usize, isize, &'a Scene)>,
    /// The remarks on dead ends, by step.
    dead_ends: BTreeMap<usize, &'a StoredRemark>,
    /// Each round's first step, and its bound or width.
    rounds: Vec<(usize, Number)>,
    /// The steps that select a better solution than any before.
    improvements: Vec<usize>,
    goals: &'a [usize],
    verdict: String,
    cut: Option<String>,
    solution: Option<SolutionData<'a>>,
    /// Expanded and generated, in the whole search.
    totals: (u64, u64),
}

/// A column for each field, with -1 for none.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Nodes {
    parent: Vec<isize>,
    label: Vec<usize>,
    place: Vec<isize>,
    g: Vec<Number>,
    h: Vec<Number>,
    /// Empty under a strategy that ignores costs.
    f: Vec<Number>,
    backward: Vec<u8>,
    arrival: Vec<u8>,
    generated_at: Vec<usize>,
    left_at: Vec<isize>,
    exit: Vec<u8>,
}

#[derive(Serialize)]
struct SolutionData<'a> {
    labels: &'a [usize],
    places: &'a [usize],
    end: &'a Scene,
    scenes: &'a [Scene],
}

impl<'a> Page<'a> {
    pub(super) fn of(recordings: &'a [Recording]) -> Self {
        let mut pictures = Vec::<&Picture>::new();
        let mut runs = Vec::new();
        for recording in recordings {
            let picture = recording.picture.as_ref();
            if let Some(picture) = picture
                && !pictures.contains(&picture)
            {
                pictures.push(picture);
            }
            let index = pictures.iter().position(|&known| Some(known) == picture);
            runs.push(Run::of(recording, index));
        }
        let pictures = pictures.into_iter().map(PictureData::of);
        Self { pictures: pictures.collect(), runs }
    }
}

impl<'a> Run<'a> {
    fn of(recording: &'a Recording, picture: Option<usize>) -> Self {
        let Recording { method, log, order, stats, .. } = recording;
        let strategy = &method.strategy;
        let steps = log.steps.iter().map(|step| {
            (step.node, signed(step.children.as_ref().map(|children| children.len())), &step.scene)
        });
        let numbered = || (1..).zip(&log.steps);
        let rounds = numbered().filter_map(|(time, step)| Some((time, Number(step.new_bound?))));
        let dead_ends = numbered().filter_map(|(time, step)| Some((time, step.dead_end.as_ref()?)));
        let improvements = numbered().filter(|(_, step)| step.is_improvement).map(|(time, _)| time);
        Self {
            strategy: strategy.name(),
            setting: match *strategy {
                Strategy::WeightedAStar { weight } => Some(Number(weight)),
                Strategy::Beam { width } => Some(Number(width as f64)),
                _ => None,
            },
            guarantee: &method.guarantee,
            conventions: method.conventions_text(),
            is_informed: strategy.is_informed(),
            tests_on_generation: method.conventions.goal_test == Some(GoalTest::Generated),
            depth_limit: method.conventions.depth_limit,
            reasons: Reasons::of(method),
            why_dropped: method.why_dropped(),
            move_name: recording.move_names[0],
            picture,
            strings: &recording.strings,
            columns: text_columns(recording),
            shapes: recording.shapes.iter().map(Shape::parts).collect(),
            nodes: Nodes::of(recording),
            order,
            steps: steps.collect(),
            dead_ends: dead_ends.collect(),
            rounds: rounds.collect(),
            improvements: improvements.collect(),
            goals: &log.goals,
            verdict: recording.verdict(),
            cut: recording.cut_notice(),
            solution: match &recording.ending {
                Ending::Solved(solution) => Some(SolutionData {
                    labels: &solution.labels,
                    places: &solution.places,
                    end: &solution.end,
                    scenes: &solution.scenes,
                }),
                _ => None,
            },
            totals: (stats.expanded, stats.generated),
        }
    }
}

fn text_columns(recording: &Recording) -> usize {
    let mut scenes = Vec::from_iter(recording.log.steps.iter().map(|step| &step.scene));
    if let Ending::Solved(solution) = &recording.ending {
        scenes.extend(solution.scenes.iter().chain([&solution.end]));
    }
    let mut widest = 0;
    for Scene(appearance, _) in scenes {
        if let Appearance::Lines(lines) = appearance {
            for &line in lines {
                widest = widest.max(display::width(&recording.strings[line]));
            }
        }
    }
    widest
}

impl Nodes {
    fn of(recording: &Recording) -> Self {
        fn column<T>(nodes: &[Node], field: impl Fn(&Node) -> T) -> Vec<T> {
            nodes.iter().map(field).collect()
        }
        let nodes = &recording.log.nodes;
        Self {
            parent: column(nodes, |node| signed(node.parent)),
            label: column(nodes, |node| node.label),
            place: column(nodes, |node| signed(node.place)),
            g: column(nodes, |node| Number(node.g)),
            h: column(nodes, |node| Number(node.h)),
            f: nodes.iter().map_while(|node| recording.f(node)).collect(),
            backward: column(nodes, |node| node.backward.into()),
            arrival: column(nodes, |node| node.arrival as u8),
            generated_at: column(nodes, |node| node.generated_at),
            left_at: column(nodes, |node| signed(node.exit.map(|(time, _)| time))),
            exit: column(nodes, |node| node.exit.map_or(0, |(_, exit)| exit as u8)),
        }
    }
}

fn signed(index: Option<usize>) -> isize {
    index.map_or(-1, |index| index as isize)
}
