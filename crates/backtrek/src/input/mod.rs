//! From the inputs named on the command line to a stream of puzzles.

mod clean;
mod entry;
mod error;
mod lines;
mod opensudoku;
mod source;
mod sudokus;
mod text;
mod yaml;

use std::ffi::OsStr;
use std::path::PathBuf;

pub(crate) use entry::{Entry, Item, PlainLines};
pub use error::InputError;
pub(crate) use error::{printable, suggestion};
use lines::{Halt, Lines, Next};
use source::Source;
use sudokus::SudokuSettings;
pub use text::Text;
pub use yaml::Document;

use crate::cli::InputFlags;
use crate::kinds::Sudoku;
use crate::plugin::{Plugin, Reading};
use crate::status::Abort;

/// The most bytes in one line or one YAML document.
const MAX_BYTES: usize = 16 << 20;

/// Reads every input, and gives `take` the puzzles in order. With `plain_lines`, runs of plain
/// 81-character lines come unparsed.
pub(crate) fn read<'p>(
    flags: &InputFlags,
    plugins: &'p [Plugin],
    plain_lines: bool,
    take: &mut dyn FnMut(Item<'p>) -> Result<(), Abort>,
) -> Result<(), Abort> {
    let settings = SudokuSettings { alphabet: flags.alphabet.clone(), form: flags.from };
    let mut stream =
        Stream { plugins, forced: None, settings, plain_lines, take, count: 0, progress: 0 };
    stream.forced = flags.kind.as_deref().and_then(|name| stream.plugin(name));
    for input in &flags.inputs {
        match stream.read_input(input) {
            Ok(()) => {}
            Err(Halt::Abort(abort)) => return Err(abort),
            Err(Halt::Input(error)) => {
                (stream.take)(Item::Unreadable)?;
                stream.emit(stream.forced.unwrap_or(stream.sudoku()), None, Err(error))?;
            }
        }
    }
    Ok(())
}

/// The size of all the inputs, if they are all files.
pub(crate) fn total_bytes(flags: &InputFlags) -> Option<u64> {
    flags
        .inputs
        .iter()
        .map(|input| {
            std::fs::metadata(input).ok().filter(|file| file.is_file()).map(|file| file.len())
        })
        .sum()
}

struct Stream<'p, 't> {
    plugins: &'p [Plugin],
    /// The kind that `--kind` names.
    forced: Option<&'p Plugin>,
    settings: SudokuSettings,
    plain_lines: bool,
    take: &'t mut dyn FnMut(Item<'p>) -> Result<(), Abort>,
    /// The puzzles so far, and the bytes read since the last of them.
    count: u64,
    progress: u64,
}

enum Syntax {
    Yaml,
    Xml,
    Text,
}

impl<'p> Stream<'p, '_> {
    fn plugin(&self, name: &str) -> Option<&'p Plugin> {
        self.plugins.iter().find(|plugin| plugin.kind.name == name)
    }

    fn sudoku(&self) -> &'p Plugin {
        self.plugin("sudoku").unwrap_or(&self.plugins[0])
    }

    fn emit(
        &mut self,
        plugin: &'p Plugin,
        name: Option<String>,
        puzzle: Reading,
    ) -> Result<(), Abort> {
        self.count += 1;
        let name = name.or_else(|| puzzle.as_ref().ok()?.name());
        let bytes = std::mem::take(&mut self.progress);
        (self.take)(Item::Entry(Entry {
            index: self.count,
            kind: &plugin.kind,
            name,
            puzzle,
            bytes,
        }))
    }

    fn read_input(&mut self, input: &OsStr) -> Result<(), Halt> {
        let source = Source::open(input, self.forced.is_some())?;
        let path = source.path.clone();
        let ending = path
            .as_ref()
            .and_then(|path| path.extension()?.to_str())
            .unwrap_or_default()
            .to_lowercase();
        let by_ending =
            self.plugins.iter().rfind(|plugin| plugin.kind.extensions.contains(&ending.as_str()));
        let plugin = self.forced.or(by_ending).unwrap_or(self.sudoku());
        let is_sudoku = plugin.kind.name == "sudoku";

        let (before, lines) = (self.count, &mut Lines::new(source));
        match sniff(
            lines,
            matches!(ending.as_str(), "yaml" | "yml")
                || self.forced.is_some() && !is_sudoku && plugin.kind.extensions.is_empty(),
        )? {
            Syntax::Yaml => self.read_yaml(lines, plugin)?,
            Syntax::Xml if is_sudoku => {
                let text = Text::read(lines, path)?;
                opensudoku::read(&text, |game| self.emit(plugin, None, game.map(Sudoku::boxed)))?;
            }
            Syntax::Text if is_sudoku => self.read_sudokus(lines)?,
            Syntax::Xml | Syntax::Text => self.read_text(lines, path, plugin)?,
        }
        if self.count == before {
            let error = InputError::in_file(
                &lines.name,
                format!("there is no {} puzzle in this input", plugin.kind.name),
            );
            return Err(error
                .help("for another kind of puzzle, say --kind; `backtrek list` names them")
                .into());
        }
        Ok(())
    }

    fn read_text(
        &mut self,
        lines: &mut Lines,
        path: Option<PathBuf>,
        plugin: &'p Plugin,
    ) -> Result<(), Halt> {
        let puzzles = (plugin.from_text)(&Text::read(lines, path)?);
        let share = lines.take_progress() / puzzles.len().max(1) as u64;
        for puzzle in puzzles {
            self.progress = share;
            self.emit(plugin, None, puzzle)?;
        }
        Ok(())
    }

    fn read_yaml(&mut self, lines: &mut Lines, plugin: &'p Plugin) -> Result<(), Halt> {
        let mut splitter = yaml::Splitter::new(lines.name.clone());
        loop {
            let next = lines.next()?;
            self.progress += lines.take_progress();
            match next {
                Next::Line(number, line) => splitter
                    .read_line(number, &line, &mut |text| self.read_document(text, plugin))?,
                Next::Drained | Next::Paused => {
                    (self.take)(Item::Wait { is_long: matches!(next, Next::Paused) })?
                }
                Next::End => {
                    return Ok(splitter.finish(&mut |text| self.read_document(text, plugin))?);
                }
            }
            splitter.overflow().map_or(Ok(()), Err)?;
        }
    }

    fn read_document(&mut self, text: Text, mut plugin: &'p Plugin) -> Result<(), Abort> {
        let mut name = None;
        let puzzle = Document::new(text, self.settings.clone()).and_then(|document| {
            let value =
                |key| if document.has(key) { document.value::<String>(key) } else { Ok(None) };
            name = value("name")?;
            if let Some(kind) = value("kind")? {
                let known: Vec<_> = self.plugins.iter().map(|plugin| plugin.kind.name).collect();
                let unknown = || {
                    document
                        .error(&["kind"], format!("unknown kind `{kind}`"))
                        .help(suggestion(&kind, &known))
                };
                plugin = self.plugin(&kind).ok_or_else(unknown)?;
                if let Some(forced) = self.forced.filter(|forced| forced.kind.name != kind) {
                    return Err(document.error(
                        &["kind"],
                        format!("this is a {kind} puzzle, but --kind says {}", forced.kind.name),
                    ));
                }
            }
            (plugin.from_yaml)(&document)
        });
        self.emit(plugin, name, puzzle)
    }
}

/// Looks at the first lines that say anything, and leaves them to be read again. With `any_key`,
/// any `key:` means YAML, and not only the built-in ones.
fn sniff(lines: &mut Lines, any_key: bool) -> Result<Syntax, Halt> {
    let (mut seen, mut bytes) = (Vec::new(), 0);
    let mut syntax = None;
    while syntax.is_none() && bytes < 1 << 20 {
        let Some((number, line)) = lines.next_line()? else { break };
        syntax = match yaml::is_start(&line, any_key) {
            _ if opensudoku::is_start(&line) => Some(Syntax::Xml),
            is_yaml => is_yaml.map(|is_yaml| if is_yaml { Syntax::Yaml } else { Syntax::Text }),
        };
        bytes += line.len() + 32;
        seen.push((number, line));
    }
    lines.put_back(seen);
    Ok(syntax.unwrap_or(Syntax::Text))
}

impl From<InputError> for Halt {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}
