//! The memory that one structure may use.

use super::account::Account;
use crate::outcome::Stop;

/// The bytes set aside for one structure. They are given back when this is dropped.
///
/// Make it the structure's last field, so that the memory is freed before it is given back.
#[derive(Debug)]
pub(crate) struct Reservation {
    account: Account,
    bytes: usize,
}

impl Reservation {
    /// A reservation of no bytes.
    pub(crate) fn new(account: &Account) -> Self {
        Self { account: account.clone(), bytes: 0 }
    }

    /// Another of the same size, if the memory limit allows.
    pub(crate) fn try_clone(&self) -> Result<Self, Stop> {
        let mut copy = Self::new(&self.account);
        copy.resize(self.bytes)?;
        Ok(copy)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The largest size to which this could be resized now.
    pub(crate) fn available(&self) -> usize {
        self.account.available(self.bytes)
    }

    /// The largest sum to which this and `other`, of the same account, could be resized now.
    pub(crate) fn available_with(&self, other: &Self) -> usize {
        self.account.available(self.bytes + other.bytes)
    }

    /// Changes the size to `bytes` or, if the memory limit forbids that, leaves it as it is.
    pub(crate) fn resize(&mut self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.bytes {
            self.account.add(bytes - self.bytes)?;
            self.bytes = bytes;
        } else {
            self.shrink_to(bytes);
        }
        Ok(())
    }

    /// Gives back whatever is reserved beyond `bytes`.
    pub(crate) fn shrink_to(&mut self, bytes: usize) {
        if bytes < self.bytes {
            self.account.subtract(self.bytes - bytes);
            self.bytes = bytes;
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}
