//! English in and out: `tokens` and `numerals` read what is typed, and the rest writes.

#[cfg(feature = "papers")]
pub mod json;
#[cfg(feature = "papers")]
pub mod misspelling;
pub mod numerals;
pub mod rule_changes;
pub mod tokens;
pub mod words;
