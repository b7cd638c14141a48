//! The files that a report reads: where they may lie, how large they may be, and when they change.

pub mod nbformat;
pub mod root;
pub mod sources;
pub mod typed;
pub mod watched;
