//! How large a file may be, and reading no more than that.

#[cfg(feature = "papers")]
use std::io::{self, Read};

/// The longest text that is read: 1 MiB. A longer one is unreadable at once.
pub const MAX_BYTES: usize = 1 << 20;
/// The largest workbook or Word file that is read: 16 MiB, since it may hold a photograph.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The most that such a file may unpack to.
#[cfg(feature = "cli")]
pub const MAX_UNPACKED: u64 = 32 << 20;

pub fn within_the_limit(length: usize) -> Result<(), String> {
    if length > MAX_BYTES {
        return Err(format!("the text is over the limit of {} MiB", MAX_BYTES >> 20));
    }
    Ok(())
}

/// Reads up to one byte past the limit, which is enough to refuse a file however long it goes on.
#[cfg(feature = "papers")]
pub fn read_bounded(source: impl Read, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
