//! Turns each command's flags into plain values.

use kinds::{Booklet, Paper};
use plugin::{
    ComparisonFormat, ComparisonPlan, Notation, Options, Printer, Request, Settings, Trace,
};

use super::flags::{InputFlags, LimitFlags, OutputFlag, SearchFlags};
use super::formats::{
    CompareFormat, CountFormat, ExplainFormat, Figure, Format, GenerateFormat, PlainFormat,
    PrintFormat, TraceFormat, by_document_ending, by_ending,
};
use super::{commands as cli, sudoku};
use crate::invocation::{
    BookletFormat, Command, Generation, GenerationFormat, Inputs, Invocation, Steps, StepsFormat,
};

/// `root` describes the whole command line, for making completions.
pub(super) fn invocation(
    command: cli::Command,
    options: Options,
    root: &mut clap::Command,
) -> Invocation {
    match command {
        cli::Command::Solve(flags) => solve(flags, options),
        cli::Command::Check(flags) => check(flags, options),
        cli::Command::Count(flags) => count(flags, options),
        cli::Command::Compare(flags) => compare(flags, options),
        cli::Command::Trace(flags) => trace(flags, options),
        cli::Command::Grade(flags) => grade(flags, options),
        cli::Command::Audit(flags) => audit(flags, options),
        cli::Command::Explore(flags) => explore(flags, options),
        cli::Command::Rate(flags) => rate(flags, options),
        cli::Command::Hint(flags) => steps(
            Steps::Hint { givens: flags.givens, to_digit: flags.to_digit },
            flags.steps,
            options,
        ),
        cli::Command::Explain(flags) => steps(Steps::All, flags, options),
        cli::Command::Candidates(flags) => candidates(flags, options),
        cli::Command::Print(flags) => print(flags, options),
        cli::Command::Generate(flags) => generate(flags, options),
        cli::Command::List(flags) => {
            new(Command::List(plain_printer(flags.format)), flags.destination)
        }
        cli::Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, root, "backtrek", &mut script);
            new(Command::Completions(script), OutputFlag { output: None })
        }
    }
}

fn solve(flags: cli::Solve, options: Options) -> Invocation {
    let mut printer = printer(flags.format, Request::Solve);
    printer.stats = flags.stats;
    let may_batch = !flags.stats && flags.search.limits.per_puzzle().allow_batches();
    let command = if flags.all || flags.paths.is_some() {
        Command::SolveAll(printer)
    } else {
        Command::Answer { request: Request::Solve, printer, may_batch }
    };
    let mut run =
        new(command, flags.destination).reading(flags.input, options).searching(flags.search);
    run.settings.strategy = flags.strategy;
    run.settings.node = flags.expand;
    run.settings.first_only = flags.first;
    run.settings.paths = flags.paths;
    run.settings.drawings = printer.drawings();
    run.settings.threads = flags.threads.count();
    run
}

fn check(flags: cli::Check, options: Options) -> Invocation {
    let command = Command::Answer {
        request: Request::Check,
        printer: printer(flags.format, Request::Check),
        may_batch: true,
    };
    let mut run = new(command, flags.destination).reading(flags.input, options);
    run.inputs.answers = flags.answers;
    run.settings.threads = flags.threads.count();
    run
}

fn count(flags: cli::Count, options: Options) -> Invocation {
    let request = Request::Count { limit: flags.limit };
    let mut printer = number_printer(flags.format, request);
    printer.stats = flags.stats;
    let may_batch = !flags.stats && flags.search.limits.per_puzzle().allow_batches();
    let command = Command::Answer { request, printer, may_batch };
    let mut run =
        new(command, flags.destination).reading(flags.input, options).searching(flags.search);
    run.settings.strategy = flags.strategy;
    run.settings.node = flags.expand;
    run.settings.paths = flags.paths;
    run.settings.threads = flags.threads.count();
    run
}

fn compare(mut flags: cli::Compare, options: Options) -> Invocation {
    let format = flags.format.or_else(|| by_document_ending(flags.destination.output.as_deref()));
    let format = match format.unwrap_or(CompareFormat::Table) {
        CompareFormat::Table => ComparisonFormat::Table,
        CompareFormat::Json => ComparisonFormat::Json,
        CompareFormat::Csv => ComparisonFormat::Csv,
        CompareFormat::Markdown => ComparisonFormat::Markdown,
        CompareFormat::Html => ComparisonFormat::Html,
    };
    let mut plan = ComparisonPlan::default();
    plan.strategies = flags.strategies;
    plan.nodes = flags.expand;
    if let Some(names) = &flags.search.heuristic {
        plan.heuristics = names.split(',').map(|name| name.trim().to_owned()).collect();
    }
    flags.search.heuristic = plan.heuristics.first().cloned();
    new(Command::Compare { plan, format }, flags.destination)
        .reading(flags.input, options)
        .searching(flags.search)
}

fn trace(flags: cli::Trace, options: Options) -> Invocation {
    let mut trace = Trace::default();
    trace.strategies = flags.strategies;
    trace.steps = flags.max_steps;
    trace.listed = flags.frontier;
    trace.step = flags.step;
    if flags.figure == Some(Figure::Tree) {
        trace.figure = trace::Figure::Tree;
    }
    let format = flags.format.or_else(|| by_document_ending(flags.destination.output.as_deref()));
    trace.format = match format.unwrap_or(TraceFormat::Table) {
        TraceFormat::Table => plugin::TraceFormat::Table,
        TraceFormat::Json => plugin::TraceFormat::Json,
        TraceFormat::Dot => plugin::TraceFormat::Dot,
        TraceFormat::Html => plugin::TraceFormat::Html,
        TraceFormat::Markdown => plugin::TraceFormat::Markdown,
        TraceFormat::Latex => plugin::TraceFormat::Latex,
        TraceFormat::Svg => plugin::TraceFormat::Svg,
    };
    let mut run = new(Command::Trace { trace, puzzle: flags.puzzle }, flags.destination)
        .reading(flags.input, options)
        .searching(flags.search);
    run.settings.node = flags.expand;
    run
}

fn grade(flags: cli::Grade, options: Options) -> Invocation {
    let printer =
        plain_printer(flags.format.or_else(|| by_ending(flags.destination.output.as_deref())));
    let command = Command::Grade { order: flags.order, puzzle: flags.puzzle, printer };
    let mut run =
        new(command, flags.destination).reading(flags.input, options).searching(flags.search);
    run.settings.strategy = flags.strategy;
    run.settings.node = flags.expand;
    run
}

fn audit(flags: cli::Audit, options: Options) -> Invocation {
    let command = Command::Audit(plain_printer(flags.format));
    let mut run =
        new(command, flags.destination).reading(flags.input, options).limited(&flags.limits);
    run.settings.heuristic = flags.heuristic;
    run.settings.node = flags.expand;
    run
}

fn explore(flags: cli::Explore, options: Options) -> Invocation {
    let format = flags.format.or_else(|| by_ending(flags.destination.output.as_deref()));
    let mut printer = plain_printer(format);
    printer.stats = flags.stats;
    let mut run = new(Command::Explore(printer), flags.destination)
        .reading(flags.input, options)
        .limited(&flags.limits);
    run.settings.node = flags.expand;
    run.settings.threads = flags.threads.count();
    run
}

fn rate(flags: sudoku::Rate, options: Options) -> Invocation {
    let format = flags.format.or_else(|| by_ending(flags.destination.output.as_deref()));
    let printer = number_printer(format, Request::Rate);
    let command = Command::Answer { request: Request::Rate, printer, may_batch: true };
    let mut run =
        new(command, flags.destination).reading(flags.input, options).limited(&flags.limits);
    run.settings.threads = flags.threads.count();
    run
}

fn steps(steps: Steps, flags: sudoku::Explain, options: Options) -> Invocation {
    let format = match flags.format.or_else(|| by_ending(flags.destination.output.as_deref())) {
        None | Some(ExplainFormat::Text) => StepsFormat::Printed(plain_printer(None)),
        Some(ExplainFormat::Json) => StepsFormat::Printed(Printer::new(plugin::Format::Json)),
        Some(ExplainFormat::Html) => StepsFormat::Page,
    };
    let command = Command::Steps { steps, puzzle: flags.puzzle, format };
    new(command, flags.destination).reading(flags.input, options).limited(&flags.limits)
}

fn candidates(flags: sudoku::Candidates, options: Options) -> Invocation {
    let format = flags.format.or_else(|| by_ending(flags.destination.output.as_deref()));
    let command = Command::Candidates(plain_printer(format));
    new(command, flags.destination).reading(flags.input, options).limited(&flags.limits)
}

fn print(flags: sudoku::Print, options: Options) -> Invocation {
    let mut booklet = Booklet::default();
    booklet.title = flags.title;
    booklet.per_page = flags.per_page;
    booklet.solutions = flags.solutions;
    if flags.paper == sudoku::Paper::Letter {
        booklet.paper = Paper::Letter;
    }
    let format = match flags.format.or_else(|| by_ending(flags.destination.output.as_deref())) {
        Some(PrintFormat::Pdf) => Some(BookletFormat::Pdf),
        Some(PrintFormat::Svg) => Some(BookletFormat::Svg),
        None => None,
    };
    new(Command::Print { booklet, format }, flags.destination)
        .reading(flags.input, options)
        .limited(&flags.limits)
}

fn generate(flags: cli::Generate, options: Options) -> Invocation {
    let format = match (flags.format, by_document_ending(flags.destination.output.as_deref())) {
        (Some(GenerateFormat::Line), _) => GenerationFormat::Text(Notation::Line),
        (Some(GenerateFormat::Grid), _) => {
            GenerationFormat::Text(Notation::Drawing { colour: false })
        }
        (Some(GenerateFormat::Json), _) => GenerationFormat::Text(Notation::Json),
        (Some(GenerateFormat::Yaml), _) => GenerationFormat::Text(Notation::Yaml),
        (Some(GenerateFormat::Sheet), _) => GenerationFormat::Sheet,
        (None, _) if flags.key.is_some() => GenerationFormat::Sheet,
        (None, Some(GenerateFormat::Sheet)) => GenerationFormat::SheetIfPossible,
        (None, _) => GenerationFormat::Default,
    };
    let cli::Generate { kind, count, seed, strategies, key, .. } = flags;
    let generation = Generation { kind, count, seed, options, strategies, format, key };
    let mut run = new(Command::Generate(generation), flags.destination);
    run.settings.conventions = flags.conventions.resolved();
    run.settings.threads = flags.threads.count();
    run
}

fn new(command: Command, destination: OutputFlag) -> Invocation {
    let (inputs, settings) = (Inputs::default(), Settings::default());
    Invocation { command, inputs, output: destination.output, settings, max_memory: None }
}

impl Invocation {
    fn reading(mut self, flags: InputFlags, options: Options) -> Self {
        self.settings.options = options.clone();
        let keeps_fields = match self.command {
            Command::Answer { printer, .. } | Command::SolveAll(printer) => {
                matches!(printer.format, plugin::Format::Csv(_))
            }
            _ => false,
        };
        let InputFlags { inputs: names, kind, column } = flags;
        self.inputs = Inputs { names, kind, column, answers: None, keeps_fields, options };
        self
    }

    fn searching(mut self, flags: SearchFlags) -> Self {
        self.settings.heuristic = flags.heuristic;
        self.settings.conventions = flags.conventions.resolved();
        self.settings.weight = flags.weight;
        self.settings.width = flags.width.map(usize::from);
        self.limited(&flags.limits)
    }

    fn limited(mut self, flags: &LimitFlags) -> Self {
        let limits = match self.command {
            Command::Compare { .. }
            | Command::Trace { .. }
            | Command::Steps { .. }
            | Command::Print { .. } => flags.per_puzzle().or_default_timeout(),
            _ => flags.per_puzzle(),
        };
        self.settings.limits = limits.add_to(self.settings.limits);
        self.max_memory = flags.max_memory;
        self
    }
}

fn printer(format: Option<Format>, request: Request) -> Printer {
    Printer::new(match format {
        None => plugin::Format::AsRead,
        Some(Format::Grid) => plugin::Format::Grid,
        Some(Format::Line) => plugin::Format::Line,
        Some(Format::Json) => plugin::Format::Json,
        Some(Format::Csv) => plugin::Format::Csv(request),
    })
}

/// The printer for a request whose result is a number.
fn number_printer(format: Option<CountFormat>, request: Request) -> Printer {
    let format = match format {
        None | Some(CountFormat::Text) => None,
        Some(CountFormat::Json) => Some(Format::Json),
        Some(CountFormat::Csv) => Some(Format::Csv),
    };
    printer(format, request)
}

fn plain_printer(format: Option<PlainFormat>) -> Printer {
    let is_json = format == Some(PlainFormat::Json);
    Printer::new(if is_json { plugin::Format::Json } else { plugin::Format::AsRead })
}
