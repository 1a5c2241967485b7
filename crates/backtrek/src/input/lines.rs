//! An input as clean lines, in bounded memory.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::source::{Bytes, Source};
use super::{InputError, MAX_BYTES, clean};
use crate::interrupt::INTERRUPT;
use crate::status::Abort;

/// A pipe that has been silent for this long is taken to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(50);

pub(super) enum Next {
    Line(usize, String),
    /// Nothing more has arrived yet, so what has been read should be answered.
    Drained,
    /// Nothing more has arrived for a while, so a grid that looks complete is.
    Paused,
    End,
}

/// Why reading cannot go on.
pub(super) enum Halt {
    /// The rest of this input is unreadable.
    Input(InputError),
    Abort(Abort),
}

impl From<Abort> for Halt {
    fn from(abort: Abort) -> Self {
        Self::Abort(abort)
    }
}

pub(super) struct Lines {
    pub(super) name: Arc<str>,
    bytes: Bytes,
    buffer: Vec<u8>,
    /// Where the next line begins in the buffer, and how far from there no line end is.
    start: usize,
    searched: usize,
    number: usize,
    /// Lines that have been split off but not yet given out.
    queue: VecDeque<(usize, String)>,
    /// Whether the last line ended with a carriage return, which a line feed may still follow.
    after_return: bool,
    /// How many times in a row there has been nothing to read.
    waits: u32,
    has_ended: bool,
    /// The bytes taken since the caller last asked.
    taken: u64,
}

impl Lines {
    pub(super) fn new(source: Source) -> Self {
        Self {
            name: source.name,
            bytes: source.bytes,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            number: 0,
            queue: VecDeque::new(),
            after_return: false,
            waits: 0,
            has_ended: false,
            taken: 0,
        }
    }

    pub(super) fn next(&mut self) -> Result<Next, Halt> {
        loop {
            if let Some((number, line)) = self.queue.pop_front() {
                return Ok(Next::Line(number, line));
            }
            self.finish_line_end();
            let unread = &self.buffer[self.start..];
            let end = memchr::memchr2(b'\n', b'\r', &unread[self.searched..])
                .map(|end| self.searched + end);
            self.searched = unread.len();
            if end.unwrap_or(unread.len()) > MAX_BYTES {
                let start = clean::line(&unread[..200]);
                let error = InputError::at(
                    &self.name,
                    (self.number + 1, 1),
                    &start,
                    1,
                    "this line is longer than 16 MiB",
                );
                return Err(Halt::Input(error.help("put each puzzle on a line of its own")));
            }
            match end {
                Some(end) => self.take_line(end),
                None if self.has_ended && unread.is_empty() => return Ok(Next::End),
                None if self.has_ended => self.take_line(unread.len()),
                None => match self.fill()? {
                    1 => return Ok(Next::Drained),
                    2 => return Ok(Next::Paused),
                    _ => {}
                },
            }
        }
    }

    /// Waits for the next line, however long that takes.
    pub(super) fn next_line(&mut self) -> Result<Option<(usize, String)>, Halt> {
        loop {
            match self.next()? {
                Next::Line(number, line) => return Ok(Some((number, line))),
                Next::End => return Ok(None),
                Next::Drained | Next::Paused => {}
            }
        }
    }

    /// Gives lines back, to be read again.
    pub(super) fn put_back(&mut self, lines: Vec<(usize, String)>) {
        lines.into_iter().rev().for_each(|line| self.queue.push_front(line));
    }

    /// Takes up to `most` lines from the buffer as they are, for as long as each is 81 bytes that
    /// pass `test`. Each comes with a line feed after it.
    pub(super) fn take_plain(
        &mut self,
        most: usize,
        test: impl Fn(&[u8; 81]) -> bool,
    ) -> Vec<[u8; 82]> {
        self.finish_line_end();
        let mut plain = Vec::new();
        let mut unread = if self.queue.is_empty() { &self.buffer[self.start..] } else { &[] };
        let before = unread.len();
        while let Some((line, after)) =
            unread.split_first_chunk::<81>().filter(|_| plain.len() < most)
        {
            let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = after else { break };
            if !test(line) {
                break;
            }
            if plain.is_empty() {
                plain.reserve(most.min(unread.len() / 82));
            }
            let mut copy = [b'\n'; 82];
            copy[..81].copy_from_slice(line);
            plain.push(copy);
            unread = rest;
        }
        let length = before - unread.len();
        (self.start, self.searched) = (self.start + length, self.searched.saturating_sub(length));
        self.taken += length as u64;
        self.number += plain.len();
        plain
    }

    /// The bytes that have been read since the last call, for the progress bar.
    pub(super) fn take_progress(&mut self) -> u64 {
        std::mem::take(&mut self.taken)
    }

    fn finish_line_end(&mut self) {
        if let Some(&next) = self.buffer.get(self.start).filter(|_| self.after_return) {
            self.start += usize::from(next == b'\n');
            self.after_return = false;
        }
    }

    fn take_line(&mut self, length: usize) {
        let unread = &self.buffer[self.start..];
        for line in clean::line(&unread[..length]).split('\n') {
            self.number += 1;
            self.queue.push_back((self.number, line.to_owned()));
        }
        self.after_return = unread.get(length) == Some(&b'\r');
        let length = unread.len().min(length + 1);
        (self.start, self.searched) = (self.start + length, 0);
        self.taken += length as u64;
    }

    /// Reads more, and returns how many times in a row there has been nothing.
    fn fill(&mut self) -> Result<u32, Halt> {
        if INTERRUPT.is_cancelled() {
            return Err(Abort::Interrupted.into());
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        let is_first = self.number == 0 && self.buffer.is_empty();
        let patience = if self.waits == 0 { Duration::ZERO } else { PAUSE };
        let fail = |message: String| Halt::Input(InputError::in_file(&self.name, message));
        let read = self
            .bytes
            .append_to(&mut self.buffer, patience)
            .map_err(|error| fail(format!("cannot be read: {error}")))?;
        if is_first && is_binary(&self.buffer) {
            return Err(fail("this is not a text file".into()));
        }
        self.has_ended = read == Some(0);
        self.waits = if read.is_some() { 0 } else { self.waits.saturating_add(1) };
        Ok(self.waits)
    }
}

/// A stray control character spoils only its line, but text does not begin with many.
fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    controls > 3 && controls * 25 > start.len()
}
