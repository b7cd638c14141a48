//! English in and out: `tokens` reads a typed line, and the rest writes sentences.

#[cfg(feature = "papers")]
pub mod json;
#[cfg(feature = "papers")]
pub mod misspelling;
pub mod rule_changes;
pub mod tokens;
pub mod words;
