//! Rounds in which every process sends one message to each, through timely dataflow.
//!
//! No process begins a round before all have finished the one before, which bounds what is in transit.
//! timely's worker has a thread of its own, so the search can borrow its puzzle, and can panic safely.

use std::cell::RefCell;
use std::io;
use std::net::{Shutdown, TcpStream};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use timely::communication::allocator::ProcessBuilder;
use timely::communication::allocator::zero_copy::initialize::initialize_networking_from_sockets;
use timely::communication::{AllocatorBuilder, Hooks, WorkerGuards};
use timely::dataflow::operators::vec::Map;
use timely::dataflow::operators::{Exchange as _, Input, Probe};
use timely::dataflow::{InputHandle, ProbeHandle};
use timely::worker::Worker;
use timely::{ExchangeData, WorkerConfig};

use crate::error::Error;
use crate::link::{Failure, Link};

/// How often a waiting worker checks whether a link has failed.
const POLL: Duration = Duration::from_millis(50);

#[derive(Clone, Serialize, Deserialize)]
struct Envelope<T> {
    to: usize,
    round: u64,
    message: T,
}

/// The order of the fields matters: dropping `outgoing` tells the worker to end, and dropping `_worker`
/// then waits for it.
pub(crate) struct Exchange<'a, T> {
    connections: Connections,
    outgoing: Sender<Vec<T>>,
    incoming: Receiver<Vec<T>>,
    _worker: WorkerGuards<()>,
    hosts: &'a [String],
    failure: Failure,
}

/// Dropping them shuts them down, so that after an error or a panic here the other processes fail at
/// once and do not wait.
struct Connections(Vec<Option<TcpStream>>);

impl Drop for Connections {
    fn drop(&mut self) {
        for stream in self.0.iter().flatten() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

impl<'a, T: ExchangeData + Clone> Exchange<'a, T> {
    /// `streams` has one for each process but this one.
    pub(crate) fn new(
        hosts: &'a [String],
        process: usize,
        streams: Vec<Option<TcpStream>>,
        timeout: Duration,
    ) -> io::Result<Self> {
        let (failure, hooks) = (Failure::default(), Hooks::default());
        let link = |(peer, stream): (usize, &Option<TcpStream>)| {
            stream
                .as_ref()
                .map(|stream| Link::new(stream.try_clone()?, peer, timeout, &failure))
                .transpose()
        };
        let links = streams.iter().enumerate().map(link).collect::<Result<_, _>>()?;
        let local = ProcessBuilder::new_typed_vector(1, hooks.refill.clone(), None);
        let (builders, threads) =
            initialize_networking_from_sockets(local, links, process, 1, hooks)?;
        let builders = builders.into_iter().map(AllocatorBuilder::Tcp).collect();

        let ((outgoing, to_send), (received, incoming)) = (mpsc::channel(), mpsc::channel());
        // timely wants a closure that several threads could call, though there is only one worker.
        let (channels, own_failure) = (Mutex::new(Some((to_send, received))), Arc::clone(&failure));
        let worker = timely::execute::execute_from(
            builders,
            Box::new(threads),
            WorkerConfig::default(),
            move |worker| {
                if let Some((to_send, received)) =
                    channels.lock().unwrap_or_else(PoisonError::into_inner).take()
                {
                    serve(worker, &to_send, &received, &own_failure);
                }
            },
        );
        let _worker = worker.map_err(io::Error::other)?;
        Ok(Self { connections: Connections(streams), outgoing, incoming, _worker, hosts, failure })
    }

    /// Sends each process its message, and gives the messages that they sent here, in any order.
    pub(crate) fn round(&mut self, messages: Vec<T>) -> Result<Vec<T>, Error> {
        let _ = self.outgoing.send(messages);
        self.incoming.recv().map_err(|_| match self.failure.get().cloned() {
            Some((process, what)) => {
                Error::Peer { process, address: self.hosts[process].clone(), what }
            }
            None => Error::Network(io::Error::other("a state could not be sent or received")),
        })
    }

    /// Waits for the other processes to finish too, and leaves the connections for timely to close.
    pub(crate) fn finish(mut self) {
        self.connections.0.clear();
    }
}

/// Does a round for each list of messages, until there are no more or a link fails.
fn serve<T: ExchangeData + Clone>(
    worker: &mut Worker,
    to_send: &Receiver<Vec<T>>,
    received: &Sender<Vec<T>>,
    failure: &Failure,
) {
    // A process that is ahead may already have sent its message of the next round.
    let inbox = Rc::new(RefCell::new(Vec::new()));
    let (mut input, probe, arrived) = (InputHandle::new(), ProbeHandle::new(), Rc::clone(&inbox));
    worker.dataflow::<u64, _, _>(|scope| {
        let envelopes = scope.input_from(&mut input).container::<Vec<Envelope<T>>>();
        let envelopes = envelopes.exchange(|envelope| envelope.to as u64);
        envelopes.map(move |envelope| arrived.borrow_mut().push(envelope)).probe_with(&probe);
    });
    for (round, messages) in (0..).zip(to_send) {
        for (to, message) in messages.into_iter().enumerate() {
            input.send(Envelope { to, round, message });
        }
        input.advance_to(round + 1);
        worker
            .step_or_park_while(Some(POLL), || probe.less_equal(&round) && failure.get().is_none());
        if probe.less_equal(&round) {
            break;
        }
        let mut inbox = inbox.borrow_mut();
        let messages = inbox.extract_if(.., |envelope| envelope.round == round);
        let _ = received.send(messages.map(|envelope| envelope.message).collect());
    }
    // Closing the input lets the dataflow finish. After a failure it never would, so it is dropped.
    drop(input);
    while worker.has_dataflows() && failure.get().is_none() {
        worker.step_or_park(Some(POLL));
    }
    for dataflow in worker.installed_dataflows() {
        worker.drop_dataflow(dataflow);
    }
}
