//! Cuts an input into decoded lines, in bounded memory.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};
use search::Cancel;

use super::error::InputError;
use super::normalise::{decode, normalise};

/// The most bytes in one line or one YAML document.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// How many bytes are asked for at a time.
const CHUNK: usize = 1 << 17;

/// What an attempt to read gave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    /// There is more: [`Lines::current`] has the next line.
    Ready,
    /// Nothing more has arrived yet.
    Drained,
    /// Nothing more has arrived for a while.
    Paused,
    End,
}

enum Encoding {
    /// Fewer than two bytes have been read.
    Unknown,
    /// UTF-8, or a byte for each character.
    Bytes,
    Utf16(Decoder),
}

pub(crate) struct Lines<'a> {
    bytes: Box<dyn Read + 'a>,
    cancel: Cancel,
    encoding: Encoding,
    /// The unread bytes are `buffer[start..end]`, and the first `searched` of them hold no line end.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    searched: usize,
    /// Whether the last line ended with a carriage return, which a line feed may still follow.
    after_return: bool,
    has_ended: bool,
    /// Whether lines are only decoded, and not normalised.
    pub(crate) is_verbatim: bool,
    /// The bytes that were dropped from the front of the buffer.
    dropped: u64,
    number: usize,
    current: String,
    /// The lines after the first of a line that a form feed or the like cut into several.
    queue: VecDeque<String>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(bytes: Box<dyn Read + 'a>, cancel: &Cancel) -> Self {
        Self {
            bytes,
            cancel: cancel.clone(),
            encoding: Encoding::Unknown,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_return: false,
            has_ended: false,
            is_verbatim: false,
            dropped: 0,
            number: 0,
            current: String::new(),
            queue: VecDeque::new(),
        }
    }

    /// The number and the text of the line that [`advance`](Self::advance) came to.
    pub(crate) fn current(&self) -> (usize, &str) {
        (self.number, &self.current)
    }

    /// How many bytes the lines so far had.
    pub(crate) fn position(&self) -> u64 {
        self.dropped + self.start as u64
    }

    pub(crate) fn advance(&mut self) -> Result<Next, InputError> {
        if let Some(line) = self.queue.pop_front() {
            (self.number, self.current) = (self.number + 1, line);
            return Ok(Next::Ready);
        }
        loop {
            if let Some(length) = self.next_length()? {
                self.current.clear();
                let written = decode(&self.buffer[self.start..][..length]);
                if self.is_verbatim {
                    self.current.push_str(written.trim_start_matches('\u{FEFF}'));
                } else {
                    match normalise(&written) {
                        Cow::Borrowed(plain) => self.current.push_str(plain),
                        Cow::Owned(text) => {
                            let mut lines = text.split('\n');
                            self.current.extend(lines.next());
                            self.queue.extend(lines.map(String::from));
                        }
                    }
                }
                self.consume(length);
                return Ok(Next::Ready);
            }
            match self.fill()? {
                Next::Ready => {}
                other => return Ok(other),
            }
        }
    }

    /// Advances if a whole line is buffered, and otherwise reads more. The result is `None` if that
    /// brought new bytes, so that they can be offered to [`take_raw`](Self::take_raw) first.
    pub(crate) fn advance_if_buffered(&mut self) -> Result<Option<Next>, InputError> {
        if !self.queue.is_empty() || self.next_length()?.is_some() {
            return self.advance().map(Some);
        }
        Ok(Some(self.fill()?).filter(|&next| next != Next::Ready))
    }

    /// Advances to the next line however long that takes, and says whether there is one.
    pub(crate) fn wait_for_line(&mut self) -> Result<bool, InputError> {
        loop {
            match self.advance()? {
                Next::Ready => return Ok(true),
                Next::End => return Ok(false),
                Next::Drained | Next::Paused => {}
            }
        }
    }

    /// Offers `take` the buffered lines, not decoded, until it declines one. That one stays unread.
    #[inline]
    pub(crate) fn take_raw(&mut self, mut take: impl FnMut(&[u8]) -> bool) {
        while self.queue.is_empty()
            && let Ok(Some(length)) = self.next_length()
            && take(&self.buffer[self.start..][..length])
        {
            self.consume(length);
        }
    }

    /// Decodes the whole lines among the next `most` bytes of the buffer, and leaves them unread.
    /// A line that is longer than that is cut.
    pub(crate) fn peek(&self, most: usize) -> String {
        let unread = &self.buffer[self.start..self.end];
        let mut bytes = &unread[..unread.len().min(most)];
        if !self.has_ended || unread.len() > most {
            match memchr::memrchr2(b'\n', b'\r', bytes) {
                Some(last) if unread.len() <= most || last >= most / 2 => bytes = &bytes[..=last],
                None if unread.len() <= most => bytes = &[],
                _ => {}
            }
        }
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').flat_map(|line| {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r')
        });
        lines.map(|line| normalise(&decode(line)).into_owned() + "\n").collect()
    }

    /// How many bytes are buffered and unread.
    pub(crate) fn buffered(&self) -> usize {
        self.end - self.start
    }

    /// Reads more bytes into the buffer.
    pub(crate) fn fill(&mut self) -> Result<Next, InputError> {
        if self.cancel.is_cancelled() {
            return Err(InputError::new("reading was cancelled"));
        }
        if self.has_ended {
            return Ok(Next::End);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        self.dropped += self.start as u64;
        (self.start, self.end) = (0, self.end - self.start);
        // A small input gets a small buffer.
        let room = if self.dropped == 0 { (self.end * 4).clamp(1 << 12, CHUNK) } else { CHUNK };
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let (before, is_first) = (self.end, self.dropped == 0 && self.end < 1024);
        match self.bytes.read(&mut self.buffer[before..before + room]) {
            Ok(length) => (self.end, self.has_ended) = (before + length, length == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(Next::Drained),
            Err(error) if error.kind() == ErrorKind::TimedOut => return Ok(Next::Paused),
            Err(error) => return Err(InputError::new(format!("cannot be read: {error}"))),
        }
        self.transcode(before);
        if is_first && is_binary(&self.buffer[..self.end]) {
            return Err(InputError::new("this is not a text file"));
        }
        // TextEdit and WordPad save this by default.
        if is_first && self.buffer[..self.end].starts_with(br"{\rtf") {
            return Err(InputError::new("this is a rich text file").help("save it as plain text"));
        }
        Ok(Next::Ready)
    }

    /// Turns the bytes from `from` on into UTF-8, if they are UTF-16. Without a byte-order mark,
    /// that is known by the zero in the first character.
    fn transcode(&mut self, mut from: usize) {
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.buffer[..self.end] {
                [] | [_] if !self.has_ended => return,
                [0xFF, 0xFE, ..] | [b'\t'..=b'~', 0, ..] => Encoding::Utf16(UTF_16LE.new_decoder()),
                [0xFE, 0xFF, ..] | [0, b'\t'..=b'~', ..] => Encoding::Utf16(UTF_16BE.new_decoder()),
                _ => Encoding::Bytes,
            };
            from = 0;
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let raw = self.buffer[from..self.end].to_vec();
            let room = decoder.max_utf8_buffer_length(raw.len()).expect("a chunk is small");
            self.buffer.resize(self.buffer.len().max(from + room), 0);
            self.end =
                from + decoder.decode_to_utf8(&raw, &mut self.buffer[from..], self.has_ended).2;
        }
    }

    /// The length of the next line, if all of it is in the buffer.
    #[inline]
    fn next_length(&mut self) -> Result<Option<usize>, InputError> {
        if let Encoding::Unknown = self.encoding {
            return Ok(None);
        }
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
        let unread = &self.buffer[self.start..self.end];
        let found = memchr::memchr2(b'\n', b'\r', &unread[self.searched..]);
        self.searched = found.map_or(unread.len(), |at| self.searched + at);
        if self.searched > MAX_BYTES {
            return Err(self.too_long());
        }
        let is_whole = found.is_some() || (self.has_ended && !unread.is_empty());
        Ok(is_whole.then_some(self.searched))
    }

    #[inline]
    fn consume(&mut self, length: usize) {
        let line_end = self.start + length;
        self.after_return = line_end < self.end && self.buffer[line_end] == b'\r';
        (self.start, self.searched) = (self.end.min(line_end + 1), 0);
        self.number += 1;
    }

    #[cold]
    fn too_long(&self) -> InputError {
        InputError::new("this line is longer than 16 MiB")
            .at(self.number + 1, 1..2, &decode(&self.buffer[self.start..][..200]))
            .help("put each puzzle on a line of its own")
    }
}

/// A stray control character spoils only its line, but text does not begin with many.
fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    controls > 3 && controls * 25 > start.len()
}
