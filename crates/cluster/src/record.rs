//! A value in a file or on a connection: its length, its CRC-32, and the value in bincode 1.

use std::io::{self, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) fn write_record(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let bytes = bincode::serialize(value).map_err(io::Error::other)?;
    out.write_all(&(bytes.len() as u64).to_le_bytes())?;
    out.write_all(&crc32fast::hash(&bytes).to_le_bytes())?;
    out.write_all(&bytes)
}

pub(crate) fn read_record<T: DeserializeOwned>(input: &mut impl Read) -> io::Result<T> {
    let (mut length, mut checksum, mut bytes) = ([0; 8], [0; 4], Vec::new());
    input.read_exact(&mut length)?;
    input.read_exact(&mut checksum)?;
    let length = u64::from_le_bytes(length);
    if (input.take(length).read_to_end(&mut bytes)? as u64) < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    if crc32fast::hash(&bytes) != u32::from_le_bytes(checksum) {
        return Err(io::Error::other("it is damaged"));
    }
    bincode::deserialize(&bytes).map_err(io::Error::other)
}
