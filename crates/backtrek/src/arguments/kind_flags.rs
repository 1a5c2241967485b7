//! The flags and values that the kinds of puzzle bring with them.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, Error};
use kinds::Sudoku;
use plugin::{Kind, KindOption, Options, Puzzle, Registry};

use crate::embed;

/// Whether the command reads puzzles of this kind.
fn takes(command: &str, kind: &Kind) -> bool {
    !matches!(command, "hint" | "explain" | "candidates" | "print")
        || kind.name == Sudoku::kind().name
}

/// The options that the kinds have for a command.
fn declared<'a>(command: &str, registry: &'a Registry) -> Vec<(&'a Kind, &'a KindOption)> {
    let mut declared = Vec::new();
    for kind in registry.kinds().filter(|kind| takes(command, kind)) {
        let options = match command {
            "generate" => &kind.generator_options[..],
            "list" | "completions" => &[],
            _ => &kind.options,
        };
        declared.extend(options.iter().map(|option| (kind, option)));
    }
    declared
}

/// Gives each command the kinds' options as flags, and their names as values of `--kind` and `--expand`.
pub(super) fn add(mut root: Command, registry: &Registry) -> Result<Command, Error> {
    let nodes = registry.kinds().flat_map(|kind| &kind.nodes);
    let nodes: Vec<_> = nodes.map(|&(name, about)| PossibleValue::new(name).help(about)).collect();
    for command in root.get_subcommands_mut() {
        let flags = flags(command, registry)?;
        let kinds = registry.kinds().filter(|kind| takes(command.get_name(), kind));
        let kinds = PossibleValuesParser::new(kinds.map(|kind| kind.name));
        *command =
            std::mem::take(command).args(flags).mut_args(|flag| match flag.get_id().as_str() {
                "kind" => flag.value_parser(kinds.clone()),
                "expand" if !nodes.is_empty() => flag.value_parser(nodes.clone()),
                _ => flag,
            });
    }
    Ok(root)
}

/// A flag for each name. Kinds that declare the same name share the flag.
fn flags(command: &Command, registry: &Registry) -> Result<Vec<Arg>, Error> {
    let declared = declared(command.get_name(), registry);
    let mut flags: Vec<Arg> = Vec::new();
    for &(kind, option) in &declared {
        let has_name =
            |flag: &Arg| flag.get_long() == Some(option.name) || flag.get_id() == option.name;
        if option.variable.is_some() || flags.iter().any(has_name) {
            continue;
        }
        if option.name == "help" || command.get_arguments().any(has_name) {
            let (kind, name, command) = (kind.name, option.name, command.get_name());
            let message = format!(
                "the kind {kind} declares the option `{name}`, which `{command}` has already\n"
            );
            return Err(Error::raw(ErrorKind::ArgumentConflict, message));
        }
        let sharing: Vec<_> =
            declared.iter().copied().filter(|(_, other)| other.name == option.name).collect();
        let heading = if command.get_name() == "generate" { "Puzzle" } else { "Input" };
        flags.push(flag(&sharing).help_heading(heading));
    }
    Ok(flags)
}

/// The flag for the options that share a name, of which there is at least one.
fn flag(sharing: &[(&Kind, &KindOption)]) -> Arg {
    let first = sharing[0].1;
    let help = if sharing.iter().all(|(_, option)| option.about == first.about) {
        first.about.to_owned()
    } else {
        let each = sharing.iter().map(|(kind, option)| format!("{}: {}", kind.name, option.about));
        each.collect::<Vec<_>>().join("\n")
    };
    let mut flag = Arg::new(first.name).long(first.name).help(help);
    let Some(value_name) = first.value_name else {
        return flag.action(ArgAction::Set).num_args(0).default_missing_value("");
    };
    if let Some(implied) = first.implied {
        flag = flag.num_args(0..=1).default_missing_value(implied);
    }
    let flag = flag.value_name(value_name);
    if sharing.len() == 1 && !first.choices.is_empty() {
        return flag.value_parser(first.choices.clone());
    }
    let options: Vec<_> = sharing.iter().map(|&(_, option)| option.clone()).collect();
    flag.value_parser(move |value: &str| {
        KindOption::check_any(&Vec::from_iter(&options), value)?;
        Ok::<_, String>(value.to_owned())
    })
}

/// The values of the kinds' options, from their flags and their environment variables.
pub(super) fn values(matches: &ArgMatches, registry: &Registry) -> Result<Options, Error> {
    let mut options = Options::new();
    let Some((command, matches)) = matches.subcommand() else { return Ok(options) };
    for (_, option) in declared(command, registry) {
        if option.variable.is_none()
            && let Some(value) = matches.get_one::<String>(option.name)
        {
            options = options.with(option.name, value);
        }
    }
    // A variable tunes a kind's own solver or generator, so it is read only where one of those runs.
    let tuned: Vec<&KindOption> = match command {
        "solve" | "count" | "candidates" | "print" => {
            declared(command, registry).into_iter().map(|(_, option)| option).collect()
        }
        // A generator refuses the options of other kinds.
        "generate" => {
            let kind = registry.kind(matches.get_one::<String>("kind").map(String::as_str));
            kind.iter().flat_map(|kind| &kind.generator_options).collect()
        }
        _ => Vec::new(),
    };
    embed::with_variables(options, tuned)
        .map_err(|message| Error::raw(ErrorKind::InvalidValue, format!("{message}\n")))
}
