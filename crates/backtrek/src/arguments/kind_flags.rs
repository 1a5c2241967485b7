//! The flags and values that the kinds of puzzle bring with them.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, Error};
use kinds::Sudoku;
use plugin::{Kind, KindOption, Options, Puzzle, Registry};

/// The options that the kinds have for a command.
fn declared<'a>(command: &str, registry: &'a Registry) -> Vec<(&'a Kind, &'a KindOption)> {
    let mut declared = Vec::new();
    for kind in registry.kinds() {
        let options = match command {
            "generate" => &kind.generator_options[..],
            "list" | "completions" => &[],
            "hint" | "explain" | "print" if kind.name != Sudoku::kind().name => &[],
            _ => &kind.options,
        };
        declared.extend(options.iter().map(|option| (kind, option)));
    }
    declared
}

/// Gives each command the kinds' options as flags, and their names as values of `--kind` and `--expand`.
pub(super) fn add(mut root: Command, registry: &Registry) -> Result<Command, Error> {
    let kinds = PossibleValuesParser::new(registry.kinds().map(|kind| kind.name));
    let nodes = registry.kinds().flat_map(|kind| &kind.nodes);
    let nodes: Vec<_> = nodes.map(|&(name, about)| PossibleValue::new(name).help(about)).collect();
    for command in root.get_subcommands_mut() {
        let flags = flags(command, registry)?;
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
    // A value must suit some kind. Each kind tests it again when it is given a puzzle.
    let options: Vec<_> = sharing.iter().map(|&(_, option)| option.clone()).collect();
    flag.value_parser(move |value: &str| {
        if !options[1..].iter().any(|option| option.check(value).is_ok()) {
            options[0].check(value)?;
        }
        Ok::<_, String>(value.to_owned())
    })
}

/// The values of the kinds' options, from their flags and their environment variables.
pub(super) fn values(matches: &ArgMatches, registry: &Registry) -> Result<Options, Error> {
    let mut options = Options::new();
    let Some((command, matches)) = matches.subcommand() else { return Ok(options) };
    for (_, option) in declared(command, registry) {
        let value = match option.variable {
            None => matches.get_one::<String>(option.name).cloned(),
            // Only these commands use a kind's own methods, which is what a variable tunes.
            Some(variable) if matches!(command, "solve" | "count" | "generate") => {
                from_variable(option, variable)?
            }
            Some(_) => None,
        };
        if let Some(value) = value {
            options = options.with(option.name, value);
        }
    }
    Ok(options)
}

fn from_variable(option: &KindOption, variable: &str) -> Result<Option<String>, Error> {
    let Some(value) = std::env::var_os(variable).filter(|value| !value.is_empty()) else {
        return Ok(None);
    };
    let lower = value.to_string_lossy().to_lowercase();
    match option.check(&lower) {
        Ok(()) => Ok(Some(lower)),
        Err(why) => Err(Error::raw(
            ErrorKind::InvalidValue,
            format!("{variable} cannot be {value:?}: {why}\n"),
        )),
    }
}
