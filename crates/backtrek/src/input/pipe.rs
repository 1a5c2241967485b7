//! Reads a pipe or a terminal on a thread of its own, so that results can be written while it is silent.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const CHUNK: usize = 1 << 18;
/// After this long without input, the writer is assumed to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(50);

/// When no bytes are ready, a read fails with `WouldBlock`, and each further read with `TimedOut` after a
/// [`PAUSE`]. That is how [`plugin::Input`] learns of a wait.
pub(super) struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    unread: Cursor<Vec<u8>>,
    /// Whether the last read found nothing.
    is_drained: bool,
}

impl Pipe {
    pub(super) fn new(mut input: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(8);
        std::thread::spawn(move || {
            let mut buffer = vec![0; CHUNK];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => return,
                    Ok(length) => Ok(buffer[..length].to_vec()),
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    // Wrapped, so that it cannot be taken for a wait.
                    Err(error) => Err(io::Error::other(error)),
                };
                let has_failed = chunk.is_err();
                if sender.send(chunk).is_err() || has_failed {
                    return;
                }
            }
        });
        Self { chunks, unread: Cursor::default(), is_drained: false }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            match self.chunks.recv_timeout(if self.is_drained { PAUSE } else { Duration::ZERO }) {
                Ok(chunk) => (self.unread, self.is_drained) = (Cursor::new(chunk?), false),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) if self.is_drained => {
                    return Err(ErrorKind::TimedOut.into());
                }
                Err(RecvTimeoutError::Timeout) => {
                    self.is_drained = true;
                    return Err(ErrorKind::WouldBlock.into());
                }
            }
        }
        self.unread.read(buffer)
    }
}
