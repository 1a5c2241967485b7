//! An iterator that Python can keep between calls.
//!
//! It must own both a search and an iterator that borrows from that search, which a struct cannot do
//! safely. An `async` block can, so one serves as a generator: it pauses after each item, and is polled
//! for the next.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

use pyo3::prelude::*;

type Producer = Pin<Box<dyn Future<Output = PyResult<()>> + Send>>;

/// Items that are found as they are asked for.
#[pyclass(module = "backtrek._core")]
pub(crate) struct Stream(Mutex<Option<(Producer, Receiver<Py<PyAny>>)>>);

/// Hands items to a [`Stream`].
pub(crate) struct Sink(Sender<Py<PyAny>>);

impl Sink {
    /// Gives an item, and pauses until the next is wanted.
    pub(crate) async fn give(&self, item: Py<PyAny>) {
        // The receiver lives as long as the producer does.
        _ = self.0.send(item);
        let mut has_paused = false;
        poll_fn(|_| {
            if has_paused {
                return Poll::Ready(());
            }
            has_paused = true;
            Poll::Pending
        })
        .await;
    }
}

impl Stream {
    pub(crate) fn new<F>(produce: impl FnOnce(Sink) -> F) -> Self
    where
        F: Future<Output = PyResult<()>> + Send + 'static,
    {
        let (sender, items) = mpsc::channel();
        Self(Mutex::new(Some((Box::pin(produce(Sink(sender))), items))))
    }
}

#[pymethods]
impl Stream {
    /// The next item, or `None` at the end.
    fn next(&mut self) -> PyResult<Option<Py<PyAny>>> {
        let running = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some((producer, items)) = running else { return Ok(None) };
        match producer.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Ok(items.try_recv().ok()),
            Poll::Ready(end) => {
                *running = None;
                end.map(|()| None)
            }
        }
    }
}
