//! What is asked for, by the methods of `Report` or by a paper file.

pub mod options;
pub mod paper_file;
mod reach;
