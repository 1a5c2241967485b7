//! A connection that notices a lost or frozen peer, and hides that from timely.
//!
//! timely would abort the process on any error of a connection, and wait for ever for a frozen peer.
//! So a link sends heartbeats, and if it fails, it records why and gives timely an orderly end.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use timely::communication::allocator::zero_copy::stream::Stream;
use timely::communication::networking::MessageHeader;

/// The first link that failed: the number of its process, and what is wrong with that.
pub(crate) type Failure = Arc<OnceLock<(usize, String)>>;

/// The header with a length of 0, with which timely ends a connection.
const LAST_HEADER: MessageHeader =
    MessageHeader { channel: 0, source: 0, target_lower: 0, target_upper: 0, length: 0, seqno: 0 };
const HEARTBEATS_PER_TIMEOUT: u32 = 4;

/// What timely writes goes out in frames, each with its length first. An empty frame is a heartbeat.
pub(crate) struct Link {
    shared: Arc<Shared>,
    frames: Frames,
    /// The message that timely is reading.
    message: io::Cursor<Vec<u8>>,
    has_ended: bool,
}

/// What the clones of a link, and its heartbeat thread, have in common.
struct Shared {
    stream: TcpStream,
    /// Held while a frame is written.
    writing: Mutex<()>,
    process: usize,
    timeout: Duration,
    failure: Failure,
}

/// Reads the bytes within the frames, and skips heartbeats.
struct Frames {
    stream: BufReader<TcpStream>,
    /// The bytes of the present frame that are yet to be read.
    left: usize,
}

impl Link {
    /// The link to a process that counts as frozen after a silence of `timeout`.
    pub(crate) fn new(
        stream: TcpStream,
        process: usize,
        timeout: Duration,
        failure: &Failure,
    ) -> io::Result<Self> {
        stream.set_read_timeout(Some(timeout))?;
        // A write may block on a frozen peer. The read then times out and shuts the connection down.
        stream.set_write_timeout(None)?;
        let shared = Arc::new(Shared {
            stream,
            writing: Mutex::new(()),
            process,
            timeout,
            failure: Arc::clone(failure),
        });
        let for_heartbeats = Arc::downgrade(&shared);
        std::thread::Builder::new().spawn(move || {
            while for_heartbeats.upgrade().is_some_and(|shared| shared.write_frame(&[]).is_ok()) {
                std::thread::sleep(timeout / HEARTBEATS_PER_TIMEOUT);
            }
        })?;
        Self::with_shared(shared)
    }

    fn with_shared(shared: Arc<Shared>) -> io::Result<Self> {
        let frames = Frames { stream: BufReader::new(shared.stream.try_clone()?), left: 0 };
        Ok(Self { shared, frames, message: io::Cursor::default(), has_ended: false })
    }

    /// Reads a whole message, so that a failure never leaves timely with half of one.
    fn read_message(&mut self) -> io::Result<()> {
        let message = self.message.get_mut();
        message.resize(LAST_HEADER.header_bytes(), 0);
        self.frames.read_exact(message)?;
        // The length is the fifth of the header's six big-endian words.
        let length = u64::from_be_bytes(message[32..40].try_into().expect("eight bytes"));
        self.has_ended = length == 0;
        if ((&mut self.frames).take(length).read_to_end(message)? as u64) < length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(())
    }
}

impl Shared {
    fn write_frame(&self, bytes: &[u8]) -> io::Result<()> {
        let _guard = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        (&self.stream).write_all(&(bytes.len() as u64).to_le_bytes())?;
        (&self.stream).write_all(bytes)
    }

    fn fail(&self, error: &io::Error) {
        let what = match error.kind() {
            io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => {
                format!("has been silent for {:?}", self.timeout)
            }
            _ => "has ended, or the connection to it was lost".to_owned(),
        };
        self.failure.get_or_init(|| (self.process, what));
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

impl Read for Frames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.left == 0 {
            let mut length = [0; 8];
            self.stream.read_exact(&mut length)?;
            self.left = u64::from_le_bytes(length) as usize;
        }
        let wanted = buffer.len().min(self.left);
        let read = self.stream.read(&mut buffer[..wanted])?;
        self.left -= read;
        Ok(read)
    }
}

impl Read for Link {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.message.position() == self.message.get_ref().len() as u64 && !self.has_ended {
            if let Err(error) = self.read_message() {
                self.shared.fail(&error);
                self.message.get_mut().clear();
                LAST_HEADER.write_to(self.message.get_mut())?;
                self.has_ended = true;
            }
            self.message.set_position(0);
        }
        self.message.read(buffer)
    }
}

impl Write for Link {
    /// Errors are ignored here. The reading side fails too, once it has read all that the peer sent.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.shared.write_frame(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Stream for Link {
    fn try_clone(&self) -> io::Result<Self> {
        Self::with_shared(Arc::clone(&self.shared))
    }

    fn set_nonblocking(&self, nonblocking: bool) -> io::Result<()> {
        self.shared.stream.set_nonblocking(nonblocking)
    }

    fn shutdown(&self, how: Shutdown) -> io::Result<()> {
        let _ = self.shared.stream.shutdown(how);
        Ok(())
    }
}
