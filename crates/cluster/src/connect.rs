//! Connects every process to every other. Each calls those before it, and is called by those after.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::hash::Identity;
use crate::record::{read_record, write_record};

/// What a connection begins with. The digit is the version of the protocol.
const MAGIC: &[u8] = b"backtrek cluster 1\n";
const RETRY: Duration = Duration::from_millis(20);
/// A caller that has not said who it is by then is taken for some other program.
const CALLER_PATIENCE: Duration = Duration::from_secs(5);
const MOST_HELLO_BYTES: u64 = 64 << 20;

/// What a process tells each of the others.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) identity: Identity,
    pub(crate) process: usize,
    pub(crate) stops_at_goal: bool,
    /// The layers that it could resume from, if it keeps checkpoints.
    pub(crate) resumable: Option<Vec<usize>>,
}

pub(crate) struct Peer {
    pub(crate) stream: TcpStream,
    pub(crate) hello: Hello,
}

/// Gives a peer for each host but this process's own.
pub(crate) fn connect(
    hosts: &[String],
    own: &Hello,
    timeout: Duration,
) -> Result<Vec<Option<Peer>>, Error> {
    let (started, mut peers) = (Instant::now(), Vec::from_iter(hosts.iter().map(|_| None)));
    let fault =
        |process: usize, what| Error::Peer { process, address: hosts[process].clone(), what };
    let listener =
        if own.process + 1 < hosts.len() { Some(listen(&hosts[own.process])?) } else { None };
    for process in 0..own.process {
        let peer = loop {
            match call(&hosts[process], own, timeout) {
                Ok(peer) => break peer,
                Err(error)
                    if started.elapsed() >= timeout
                        || error.kind() == io::ErrorKind::InvalidInput =>
                {
                    return Err(fault(process, format!("cannot be reached: {error}")));
                }
                Err(_) => sleep(RETRY),
            }
        };
        if peer.hello.process != process {
            return Err(fault(process, format!("takes itself for process {}", peer.hello.process)));
        }
        check(own, &peer.hello).map_err(|what| fault(process, what))?;
        peers[process] = Some(peer);
    }
    while let Some(listener) = &listener
        && let Some(missing) =
            (own.process + 1..hosts.len()).find(|&process| peers[process].is_none())
    {
        if started.elapsed() >= timeout {
            return Err(fault(missing, format!("has not joined within {timeout:?}")));
        }
        let Ok(peer) = listener
            .accept()
            .and_then(|(stream, _)| greet(stream, own, timeout.min(CALLER_PATIENCE)))
        else {
            sleep(RETRY);
            continue;
        };
        let process = peer.hello.process;
        let address =
            || peer.stream.peer_addr().map(|address| address.ip().to_string()).unwrap_or_default();
        let fault = |what| Error::Peer {
            process,
            address: hosts.get(process).cloned().unwrap_or_else(address),
            what,
        };
        check(own, &peer.hello).map_err(fault)?;
        if process <= own.process || peers.get(process).is_none_or(Option::is_some) {
            return Err(fault("was started twice".to_owned()));
        }
        peers[process] = Some(peer);
    }
    Ok(peers)
}

fn listen(address: &str) -> Result<TcpListener, Error> {
    let listener = TcpListener::bind(address)
        .and_then(|listener| listener.set_nonblocking(true).map(|()| listener));
    listener.map_err(|error| Error::Listen { address: address.to_owned(), error })
}

fn call(address: &str, own: &Hello, timeout: Duration) -> io::Result<Peer> {
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in address.to_socket_addrs()? {
        result = result.or_else(|_: io::Error| TcpStream::connect_timeout(&address, timeout));
    }
    greet(result?, own, timeout)
}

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
    let hello = read_record(&mut (&stream).take(MOST_HELLO_BYTES))?;
    Ok(Peer { stream, hello })
}

fn check(own: &Hello, other: &Hello) -> Result<(), String> {
    if let Some(difference) = own.identity.difference(&other.identity) {
        Err(format!("was started for {difference}"))
    } else if own.stops_at_goal != other.stops_at_goal {
        Err("was started for another question".to_owned())
    } else if own.resumable.is_some() != other.resumable.is_some() {
        Err("differs from this one in whether it keeps checkpoints".to_owned())
    } else {
        Ok(())
    }
}
