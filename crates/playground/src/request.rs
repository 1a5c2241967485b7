//! What the page may ask.

use plugin::{Entry, GeneratorSettings, Notation};
use serde::Deserialize;
use serde_json::to_string;

use crate::edit::{self, Edit};
use crate::fault::Fault;
use crate::script::{Rules, Script};
use crate::sudokus::{self, Question};
use crate::work::{Flags, REGISTRY, Work};
use crate::{catalogue, overview, searches};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Request {
    Catalogue,
    Overview { work: Work },
    Picture { work: Work },
    Edit { work: Work, edits: Vec<Edit> },
    Generate { kind: String, flags: Flags, seed: u64 },
    Replay { work: Work, is_preview: bool },
    ReplayPage { work: Work },
    Compare { work: Work },
    Audit { work: Work },
    Sudoku { work: Work, question: Question },
    Steps { work: Work, is_hint: bool },
    StepsPage { work: Work, is_hint: bool },
}

impl Request {
    /// The reply, as JSON.
    pub(crate) fn respond(self, rules: Option<Rules>) -> Result<String, Fault> {
        let entry = |work: &Work| -> Result<Entry, Fault> {
            match &rules {
                Some(rules) => Ok(Script::entry(rules.clone())),
                None => work.entry(),
            }
        };
        let reply = match self {
            Self::Catalogue => to_string(&catalogue::json()),
            Self::Overview { work } if rules.is_some() => {
                to_string(&overview::of_script(&entry(&work)?)?)
            }
            Self::Overview { work } => to_string(&overview::of_text(&work)?),
            Self::Picture { work } => {
                to_string(&entry(&work)?.get()?.picture().as_ref().map(trace::embed::picture))
            }
            Self::Edit { work, edits } => to_string(&edit::apply(work, &edits)?),
            Self::Generate { kind, flags, seed } => to_string(&generate(&kind, &flags, seed)?),
            Self::Replay { work, is_preview } => {
                return searches::replay(&entry(&work)?, &work, is_preview);
            }
            Self::ReplayPage { work } => to_string(&searches::replay_page(&entry(&work)?, &work)?),
            Self::Compare { work } => to_string(&searches::compare(&entry(&work)?, &work)?),
            Self::Audit { work } => to_string(&searches::audit(&entry(&work)?, &work)?),
            Self::Sudoku { work, question } => to_string(&sudokus::answer(&work, question)?),
            Self::Steps { work, is_hint } => {
                to_string(&trace::embed::slides(&sudokus::steps(&work, is_hint)?.slides()))
            }
            Self::StepsPage { work, is_hint } => to_string(&sudokus::steps_page(&work, is_hint)?),
        };
        Ok(reply?)
    }
}

/// The first puzzle that the command's `generate` makes with this seed and these flags.
fn generate(kind: &str, flags: &Flags, seed: u64) -> Result<String, Fault> {
    let mut settings = GeneratorSettings::default();
    settings.seed = seed;
    for (name, value) in flags {
        settings.options = settings.options.with(name, value);
    }
    Ok(REGISTRY.generator(kind, &settings)?.puzzles(0..1, Notation::Yaml)?.concat())
}
