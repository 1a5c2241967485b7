//! Chooses the kind and the syntax of an input, from its start.

use std::sync::Arc;

use super::kinds::Kinds;
use super::parsers::Parsers;
use crate::dataset::{Layout, RecordFormat};
use crate::input::{ColumnChoice, Context, InputError, Lines, Next, Text};
use crate::kind::Fit;
use crate::yaml::{self, Document};

/// The bytes that are looked at first, and the most that are looked at.
const FIRST_SAMPLE: usize = 1 << 14;
const LARGEST_SAMPLE: usize = 1 << 20;

pub(super) enum Syntax {
    Yaml,
    /// With the start of the text.
    Text(Text),
    Records(Layout),
}

/// For YAML, the kind is the first to try on documents that name none.
type Selection<T> = (Arc<Parsers<T>>, Syntax);

/// Whether more could follow the start of an input that is at hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum More {
    /// More is there to be read.
    Ready,
    /// A live source has sent nothing more yet.
    Awaited { is_long: bool },
    /// Nothing follows, or nothing more will be looked at.
    None,
}

pub(super) struct Selector<'a, T> {
    pub(super) kinds: &'a Kinds<T>,
    pub(super) columns: &'a ColumnChoice,
    pub(super) context: &'a Context,
}

impl<T> Selector<'_, T> {
    /// Looks at as much of the input as it takes, and leaves that unread.
    pub(super) fn select(&self, lines: &mut Lines<'_>) -> Result<Selection<T>, InputError> {
        let (mut size, mut next) = (FIRST_SAMPLE, Next::Ready);
        loop {
            while next == Next::Ready && lines.buffered() <= size {
                next = lines.fill()?;
            }
            let more = match next {
                _ if lines.buffered() > size && size < LARGEST_SAMPLE => More::Ready,
                Next::Drained | Next::Paused if lines.buffered() <= size => {
                    More::Awaited { is_long: next == Next::Paused }
                }
                _ => More::None,
            };
            let start = lines.peek(size);
            let selection = match &self.columns.puzzle {
                Some(column) => self.select_records(&start, column, more)?,
                // If the first line is past the limit, that is the cause.
                None => self
                    .select_puzzles(&start, more)
                    .or_else(|error| lines.wait_for_line().and(Err(error)))?,
            };
            match selection {
                Some(selection) => return Ok(selection),
                None if more == More::Ready => size *= 4,
                None => next = wait_for_more(lines, next)?,
            }
        }
    }

    fn stated(&self) -> Option<&Arc<Parsers<T>>> {
        self.kinds.stated(&self.context.ending())
    }

    /// The selection for an input without a named column, or `None` if more must be seen.
    fn select_puzzles(&self, start: &str, more: More) -> Result<Option<Selection<T>>, InputError> {
        let assumed = self.stated().unwrap_or(&self.kinds.default);
        let selection = match self.is_yaml(start, assumed, more) {
            Some(true) => Some((assumed.clone(), Syntax::Yaml)),
            None if more != More::None => None,
            _ => match Layout::detect(start, self.columns, assumed.recognises_field)? {
                Some(layout) => Some((assumed.clone(), Syntax::Records(layout))),
                None => self.select_text(Text::new(start, self.context), more)?,
            },
        };
        if self.columns.answer.is_some()
            && matches!(selection, Some((_, Syntax::Yaml | Syntax::Text(_))))
        {
            let error = InputError::new(
                "--answers needs to know which column or JSON key holds the puzzles",
            );
            return Err(error.help("name it with --column"));
        }
        Ok(selection)
    }

    fn select_text(&self, start: Text, more: More) -> Result<Option<Selection<T>>, InputError> {
        let (fit, chosen) = match self.stated() {
            Some(stated) => (Fit::Yes, Ok(stated.clone())),
            None => {
                let best = self.kinds.best_fits(&start);
                (best.0, self.kinds.choose(&start, &best))
            }
        };
        let is_settled = match more {
            More::Ready => fit == Fit::Yes && chosen.is_ok(),
            // Waiting does no harm, unless someone may be waiting for an answer.
            More::Awaited { is_long } => {
                let has_result = chosen.as_ref().is_ok_and(|parsers| parsers.has_result(&start));
                has_result && (is_long || fit == Fit::Yes)
            }
            More::None => true,
        };
        if is_settled { Ok(Some((chosen?, Syntax::Text(start)))) } else { Ok(None) }
    }

    /// The selection for a data set with its puzzles in `column`, or `None` if more must be seen.
    fn select_records(
        &self,
        start: &str,
        column: &str,
        more: More,
    ) -> Result<Option<Selection<T>>, InputError> {
        let layout = if let Some(lines) = Layout::json_lines(start) {
            Layout::of_json(&lines, RecordFormat::JsonLines, column, self.columns)
        } else {
            let documents = yaml::documents(start, self.context);
            let objects: Vec<_> = documents.iter().flat_map(Document::to_json).collect();
            let as_json =
                || Layout::of_json(&objects, RecordFormat::Documents, column, self.columns);
            match Layout::of_csv(start, column, self.columns) {
                Ok(layout) if !start.trim_start().starts_with(['[', '{']) => Ok(layout),
                Err(error) if objects.is_empty() => Err(error),
                _ => as_json(),
            }
        };
        let layout = match layout {
            Ok(layout) if layout.first_puzzle.is_some() || more == More::None => layout,
            Err(error) if more == More::None => return Err(error),
            _ => return Ok(None),
        };
        let first = Text::new(layout.first_puzzle.as_deref().unwrap_or_default(), self.context);
        let chosen = match self.stated() {
            Some(stated) => stated.clone(),
            None => match self.kinds.best_fits(&first) {
                // One bad record must not spoil the others.
                (Fit::No, _) => self.kinds.default.clone(),
                best => self.kinds.choose(&first, &best)?,
            },
        };
        Ok(Some((chosen, Syntax::Records(layout))))
    }

    /// Whether the input is YAML, or `None` if more of it could change that.
    fn is_yaml(&self, start: &str, assumed: &Arc<Parsers<T>>, more: More) -> Option<bool> {
        // Documents are the one format that a kind without a file ending is sure to have.
        let expects_yaml = matches!(&*self.context.ending(), "yaml" | "yml")
            || (assumed.kind.extensions.is_empty() && !Arc::ptr_eq(assumed, &self.kinds.default));
        let first = yaml::first_document(start, self.context)?;
        let is_yaml = yaml::is_yaml(&first, expects_yaml, || self.keys(&first))?;
        if !is_yaml || expects_yaml || !has_label_above_row(start) || first.check().is_ok() {
            return Some(is_yaml);
        }
        if let More::Awaited { .. } = more {
            return None;
        }
        // The default kind is left out, since its text reader would pass over any rules that follow.
        let (fit, best) = self.kinds.best_fits(&Text::new(start, self.context));
        Some(fit < Fit::Yes || best.iter().any(|kind| Arc::ptr_eq(kind, &self.kinds.default)))
    }

    /// The keys that the kinds read, or `None` if one of them takes `document` as it is.
    fn keys(&self, document: &Document) -> Option<Vec<&'static str>> {
        let mut keys = Vec::new();
        for parsers in &self.kinds.all {
            let is_read = (parsers.from_yaml)(document).is_ok() && document.check().is_ok();
            if is_read {
                return None;
            }
            keys.extend(document.take_fields());
        }
        Some(keys)
    }
}

/// Whether a text begins like `start:` above the rows of a board, which is no sound YAML.
fn has_label_above_row(text: &str) -> bool {
    let mut lines = text.trim_start().lines();
    lines.next().is_some_and(|line| line.trim_end().ends_with(':'))
        && lines.next().is_some_and(|line| !line.starts_with(' ') && !line.contains(':'))
}

/// Reads until something changes: more has come, the input has ended, or a pause has become long.
fn wait_for_more(lines: &mut Lines<'_>, before: Next) -> Result<Next, InputError> {
    loop {
        let next = lines.fill()?;
        if next != before || next == Next::Ready {
            return Ok(next);
        }
    }
}
