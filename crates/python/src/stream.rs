//! An iterator that Python can keep, over a search that it borrows from.
//!
//! Such an iterator refers to itself. An `async` block may do so safely, so it serves as a generator here:
//! it pauses after each item, and is polled for the next.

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
        poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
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
