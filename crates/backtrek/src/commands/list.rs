//! `list`: the kinds, the strategies and the heuristics.

use clap::ValueEnum;
use search::Strategy;

use crate::cli::{self, Expand, PlainFormat};
use crate::output::json::Object;
use crate::output::{Output, table};
use crate::plugin::Plugin;
use crate::status::{Abort, Exit};

/// A kind, strategy, sudoku node or heuristic.
struct Line {
    /// The kind that it belongs to, if just one.
    kind: Option<&'static str>,
    name: String,
    about: String,
}

pub(super) fn run(flags: &cli::List, plugins: &[Plugin]) -> Result<Exit, Abort> {
    let line = |kind, name: &str, about: &str| Line {
        kind,
        name: name.to_owned(),
        about: about.to_owned(),
    };
    let kinds = plugins.iter().map(|Plugin { kind, .. }| {
        let endings: Vec<_> = kind.extensions.iter().map(|ending| format!(".{ending}")).collect();
        line(
            None,
            kind.name,
            &if endings.is_empty() {
                kind.about.to_owned()
            } else {
                format!("{} ({})", kind.about, endings.join(", "))
            },
        )
    });
    let strategies =
        Strategy::ALL.iter().map(|strategy| line(None, strategy.name(), strategy.guarantee()));
    let nodes = Expand::value_variants().iter().filter_map(Expand::to_possible_value).map(|node| {
        line(
            Some("sudoku"),
            node.get_name(),
            &node.get_help().map(|help| help.to_string().to_lowercase()).unwrap_or_default(),
        )
    });
    let heuristics = plugins.iter().flat_map(|Plugin { kind, .. }| {
        kind.heuristics.iter().map(|(name, about)| line(Some(kind.name), name, about))
    });
    let sections: [(_, _, Vec<_>); 4] = [
        ("kind", "Kinds (--kind)", kinds.collect()),
        ("strategy", "Strategies (--strategy)", strategies.collect()),
        ("expand", "Nodes (--expand)", nodes.collect()),
        ("heuristic", "Heuristics (--heuristic)", heuristics.collect()),
    ];

    let as_json = |(flag, _, lines): &(&str, &str, Vec<Line>)| {
        let object = |line: &Line| {
            Object::new()
                .with("flag", *flag)
                .with("name", &*line.name)
                .maybe("kind", line.kind)
                .with("about", &*line.about)
        };
        lines.iter().map(|line| object(line).into_line()).collect::<String>()
    };
    let as_text = |(_, heading, lines): &(&str, &str, Vec<Line>)| {
        let cells = |line: &Line| {
            [Some(""), line.kind, Some(&line.name), Some(&line.about)]
                .into_iter()
                .flatten()
                .map(String::from)
                .collect()
        };
        format!(
            "{heading}\n{}",
            table::plain(&lines.iter().map(cells).collect::<Vec<_>>(), usize::MAX)
        )
    };
    Output::during(&flags.destination, &[], None, |output| match flags.format {
        Some(PlainFormat::Json) => output.put_text(sections.each_ref().map(as_json).concat()),
        _ => output.put_text(sections.each_ref().map(as_text).join("\n")),
    })
}
