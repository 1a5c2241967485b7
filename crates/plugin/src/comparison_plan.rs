//! The runs of a comparison.

use search::Strategy;

use crate::any::AnyPuzzle;
use crate::settings::Settings;

/// What to compare. Each strategy runs with each node and, if it is informed, with each heuristic.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ComparisonPlan {
    /// With none, all that apply.
    pub strategies: Vec<Strategy>,
    /// With none, the kind's default.
    pub nodes: Vec<String>,
    /// With none, the one in the settings.
    pub heuristics: Vec<String>,
}

impl ComparisonPlan {
    /// The settings for each run on `puzzle`.
    pub fn runs(&self, puzzle: &AnyPuzzle, settings: &Settings) -> Vec<Settings> {
        let with = |strategy| Settings { strategy: Some(strategy), ..settings.clone() };
        let mut strategies = self.strategies.clone();
        if strategies.is_empty() {
            strategies = Strategy::ALL.to_vec();
            strategies.retain(|&each| {
                settings.conventions.suit(each)
                    && (!each.is_bidirectional() || puzzle.applies(&with(each)))
            });
        }
        let chosen = |names: &[String], default: Option<String>| match names {
            [] => vec![default],
            _ => names.iter().cloned().map(Some).collect(),
        };
        let nodes = match puzzle.kind().nodes.first() {
            Some(&(default, _)) => chosen(&self.nodes, Some(default.to_owned())),
            None => vec![None],
        };
        let heuristics = chosen(&self.heuristics, settings.heuristic.clone());
        let mut runs = Vec::new();
        for node in &nodes {
            for &strategy in &strategies {
                let used = if strategy.is_informed() { &heuristics } else { &heuristics[..1] };
                for heuristic in used {
                    runs.push(Settings {
                        node: node.clone(),
                        heuristic: heuristic.clone(),
                        ..with(strategy)
                    });
                }
            }
        }
        runs
    }
}
