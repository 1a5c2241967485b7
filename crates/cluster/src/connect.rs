//! Connects every process to every other. Each connects to those with lower numbers, and accepts
//! connections from those with higher ones.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::identity::Identity;
use crate::record::{read_record, write_record};

/// What a connection begins with. The digit is the version of the protocol.
const MAGIC: &[u8] = b"backtrek cluster 1\n";
const RETRY: Duration = Duration::from_millis(20);
/// A connection that has sent no [`Hello`] by then is taken for some other program, and dropped.
const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_HELLO_BYTES: u64 = 64 << 20;

/// What a run is to find out.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The size of every layer.
    Layers,
    /// The first layer with a goal.
    Distance,
}

/// What a process tells each of the others.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) identity: Identity,
    pub(crate) process: usize,
    pub(crate) question: Question,
    /// The layers that it could resume from, if it keeps checkpoints.
    pub(crate) resumable: Option<Vec<usize>>,
}

pub(crate) struct Peer {
    pub(crate) stream: TcpStream,
    pub(crate) hello: Hello,
}

/// Gives each process's connection, with `None` for this process.
pub(crate) fn connect(
    hosts: &[String],
    own: &Hello,
    timeout: Duration,
) -> Result<Vec<Option<Peer>>, Error> {
    let connector = Connector { hosts, own, timeout, started: Instant::now() };
    let mut peers = Vec::from_iter((0..hosts.len().max(1)).map(|_| None));
    // Listening comes first, so that later processes can queue up while this one waits for earlier ones.
    let listener =
        if own.process + 1 < hosts.len() { Some(listen(&hosts[own.process])?) } else { None };
    for (process, peer) in peers.iter_mut().enumerate().take(own.process) {
        *peer = Some(connector.call_earlier(process)?);
    }
    if let Some(listener) = listener {
        connector.accept_later(&listener, &mut peers)?;
    }
    Ok(peers)
}

struct Connector<'a> {
    hosts: &'a [String],
    own: &'a Hello,
    /// The time for all the peers together, from `started`.
    timeout: Duration,
    started: Instant,
}

impl Connector<'_> {
    /// Calls a process until it answers, since it may not have been started yet.
    fn call_earlier(&self, process: usize) -> Result<Peer, Error> {
        let peer = loop {
            match call(&self.hosts[process], self.own, self.timeout) {
                Ok(peer) => break peer,
                Err(error) if self.is_late() || error.kind() == io::ErrorKind::InvalidInput => {
                    return Err(self.error(process, format!("cannot be reached: {error}")));
                }
                Err(_) => sleep(RETRY),
            }
        };
        if peer.hello.process != process {
            let what = format!("takes itself for process {}", peer.hello.process);
            return Err(self.error(process, what));
        }
        check(self.own, &peer.hello).map_err(|what| self.error(process, what))?;
        Ok(peer)
    }

    /// Accepts connections until every process after this one is among the `peers`.
    fn accept_later(
        &self,
        listener: &TcpListener,
        peers: &mut [Option<Peer>],
    ) -> Result<(), Error> {
        let later = self.own.process + 1..peers.len();
        while let Some(missing) = later.clone().find(|&process| peers[process].is_none()) {
            if self.is_late() {
                return Err(
                    self.error(missing, format!("has not joined within {:?}", self.timeout))
                );
            }
            let Ok((stream, address)) = listener.accept() else {
                sleep(RETRY);
                continue;
            };
            let Ok(peer) = greet(stream, self.own, self.timeout.min(HELLO_TIMEOUT)) else {
                continue;
            };
            let process = peer.hello.process;
            // A process of another run may have a number that this run lacks.
            let address = self.hosts.get(process).cloned().unwrap_or(address.ip().to_string());
            if let Err(what) = check(self.own, &peer.hello) {
                return Err(Error::Peer { process, address, what });
            }
            if !later.contains(&process) || peers[process].is_some() {
                return Err(Error::Peer { process, address, what: "was started twice".to_owned() });
            }
            peers[process] = Some(peer);
        }
        Ok(())
    }

    fn is_late(&self) -> bool {
        self.started.elapsed() >= self.timeout
    }

    fn error(&self, process: usize, what: String) -> Error {
        Error::Peer { process, address: self.hosts[process].clone(), what }
    }
}

fn listen(address: &str) -> Result<TcpListener, Error> {
    let listener = TcpListener::bind(address)
        .and_then(|listener| listener.set_nonblocking(true).map(|()| listener));
    listener.map_err(|error| Error::Listen { address: address.to_owned(), error })
}

/// Connects to the first of the address's IP addresses that answers.
fn call(address: &str, own: &Hello, timeout: Duration) -> io::Result<Peer> {
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in address.to_socket_addrs()? {
        result = result.or_else(|_: io::Error| TcpStream::connect_timeout(&address, timeout));
    }
    greet(result?, own, timeout)
}

/// Exchanges hellos.
fn greet(mut stream: TcpStream, own: &Hello, timeout: Duration) -> io::Result<Peer> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(timeout))?;
    stream.set_write_timeout(Some(timeout))?;
    stream.write_all(MAGIC)?;
    write_record(&mut stream, own)?;
    let mut magic = [0; MAGIC.len()];
    stream.read_exact(&mut magic)?;
    if magic != MAGIC {
        return Err(io::Error::other("some other program answers there"));
    }
    let hello = read_record(&mut (&stream).take(MAX_HELLO_BYTES))?;
    Ok(Peer { stream, hello })
}

/// If the two processes are not of one run, the error says how the other differs.
fn check(own: &Hello, other: &Hello) -> Result<(), String> {
    if let Some(difference) = own.identity.difference(&other.identity) {
        Err(format!("was started for {difference}"))
    } else if own.question != other.question {
        Err("was started for another question".to_owned())
    } else if own.resumable.is_some() != other.resumable.is_some() {
        Err("differs from this one in whether it keeps checkpoints".to_owned())
    } else {
        Ok(())
    }
}
