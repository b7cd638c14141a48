//! The files that a report reads.

pub mod root;
pub mod sources;
