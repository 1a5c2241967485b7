//! Results as JSON, an object on each line.

use display::Number;
use serde::Serialize;

use super::facts::{Facts, Status, Subject};
use crate::grid::Grid;
use crate::rating::Difficulty;
use crate::response::{Solution, Work};

/// Writes an object straight into a buffer, with its keys in the order in which they are added.
pub(super) struct JsonLine<'a> {
    out: &'a mut Vec<u8>,
    is_empty: bool,
}

impl<'a> JsonLine<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>) -> Self {
        out.push(b'{');
        Self { out, is_empty: true }
    }

    /// An object with the keys that say which puzzle it is about.
    pub(super) fn about(subject: Subject<'_>, out: &'a mut Vec<u8>) -> Self {
        let mut line = Self::new(out);
        line.add("index", subject.index).add_some("name", subject.name).add("kind", subject.kind);
        line
    }

    /// `key` must need no escapes.
    #[inline]
    pub(super) fn add(&mut self, key: &str, value: impl Serialize) -> &mut Self {
        self.add_key(key);
        serde_json::to_writer(&mut *self.out, &value).expect("these values are all JSON");
        self
    }

    #[inline]
    pub(super) fn add_some(&mut self, key: &str, value: Option<impl Serialize>) -> &mut Self {
        match value {
            Some(value) => self.add(key, value),
            None => self,
        }
    }

    pub(super) fn add_facts(&mut self, facts: &Facts<'_>) -> &mut Self {
        self.add("status", facts.status.word());
        match facts.solution {
            Some(Solution::Grid(grid)) => {
                self.add_grid("solution", grid).add("unique", facts.unique)
            }
            Some(Solution::Route(route)) => {
                self.add("cost", Number(route.cost)).add("path", &route.moves)
            }
            None => self,
        };
        if let Some(bound) = facts.bound {
            self.add("bound", Number(bound)).add("optimal", facts.status == Status::Solved);
        }
        if matches!(facts.status, Status::Valid | Status::Invalid) {
            let details: Vec<_> =
                facts.conflicts.iter().map(|conflict| &conflict.details).collect();
            self.add("conflicts", details);
        }
        if let Some((count, complete)) = facts.count {
            self.add("count", count).add("complete", complete);
        }
        match facts.rating {
            Some(Some(difficulty)) => self.add_difficulty(difficulty),
            Some(None) => self.add("rating", ()),
            None => self,
        };
        self.add_some("message", facts.message());
        self.add_some("unread", (!facts.unread.is_empty()).then_some(facts.unread));
        match facts.givens() {
            Some(givens) => self.add_grid("givens", givens),
            None => self,
        }
    }

    fn add_difficulty(&mut self, difficulty: &Difficulty) -> &mut Self {
        let &Difficulty { value, is_exact, level, technique, ref figures } = difficulty;
        self.add("rating", is_exact.then_some(value))
            .add_some("at_least", (!is_exact).then_some(value));
        self.add("level", level).add("technique", technique);
        for (key, figure) in figures {
            self.add(key, figure);
        }
        self
    }

    /// Adds the other fields of a data set's record, and why its answer is wrong.
    pub(super) fn add_fields(&mut self, subject: Subject<'_>, facts: &Facts<'_>) -> &mut Self {
        let Some(row) = subject.fields.filter(|row| row.columns.is_chosen) else { return self };
        if row.columns.answer.is_some() && facts.status == Status::Invalid {
            self.add("message", facts.reasons());
        }
        self.add_key("fields");
        let out = &mut *self.out;
        out.push(b'{');
        for (column, key) in row.columns.keys.iter().enumerate() {
            let value = row.written(column);
            if column == row.columns.puzzle || (row.columns.is_json && value.is_empty()) {
                continue;
            }
            write_string(key, out);
            out.push(b':');
            if row.columns.is_json {
                out.extend_from_slice(value.as_bytes());
            } else {
                write_string(value, out);
            }
            out.push(b',');
        }
        out.extend_from_slice(row.other_members().as_bytes());
        out.pop_if(|last| *last == b',');
        out.push(b'}');
        self
    }

    pub(super) fn add_stats(&mut self, work: &Work) -> &mut Self {
        self.add_key("stats");
        let mut stats = JsonLine::new(self.out);
        stats
            .add("expanded", work.stats.expanded)
            .add("generated", work.stats.generated)
            .add("max_frontier", work.stats.max_frontier)
            .add("stored", work.stats.stored)
            .add("memory", work.stats.memory)
            .add("seconds", work.time.as_secs_f64())
            .add_some("method", work.method.as_ref())
            .add_some("simd", work.simd);
        self.out.push(b'}');
        self
    }

    pub(super) fn end(&mut self) {
        self.out.extend_from_slice(b"}\n");
    }

    /// Adds a grid as a list of rows.
    fn add_grid(&mut self, key: &str, grid: &Grid) -> &mut Self {
        let is_single_digits = grid.cells().iter().fold(0, |most, &cell| cell.max(most)) <= 9;
        if !is_single_digits || grid.cells().is_empty() {
            return self.add(key, grid.rows().collect::<Vec<_>>());
        }
        // Each digit has a known place among the commas. Serde takes four times as long.
        self.add_key(key);
        self.out.push(b'[');
        let (start, row_length) = (self.out.len(), 2 * grid.columns() + 2);
        self.out.resize(start + row_length * grid.rows().len(), b',');
        for (text, row) in self.out[start..].chunks_exact_mut(row_length).zip(grid.rows()) {
            for (pair, cell) in text.chunks_exact_mut(2).zip(row) {
                pair[1] = b'0' + cell;
            }
            (text[0], text[row_length - 2]) = (b'[', b']');
        }
        self.out.pop();
        self.out.push(b']');
        self
    }

    #[inline]
    fn add_key(&mut self, key: &str) {
        if !std::mem::take(&mut self.is_empty) {
            self.out.push(b',');
        }
        self.out.push(b'"');
        self.out.extend_from_slice(key.as_bytes());
        self.out.extend_from_slice(b"\":");
    }
}

fn write_string(text: &str, out: &mut Vec<u8>) {
    serde_json::to_writer(out, text).expect("writing to memory cannot fail");
}
