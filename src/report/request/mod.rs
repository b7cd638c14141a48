//! What is asked for.

pub mod options;
pub mod paper_file;
