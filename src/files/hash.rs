//! A name for some bytes, which changes whenever they do.

use sha2::{Digest, Sha256};

/// Their SHA-256, in hex.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
