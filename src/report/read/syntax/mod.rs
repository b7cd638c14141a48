//! From a text to its `nodes`.
//!
//! `scan` finds what Markdown's parser would misread, and `shield` hides that from it. `markdown`
//! and `html` then build the nodes. `front_matter` and `cell_options` are lines of keys and values.

pub mod attributes;
pub mod cell_options;
pub mod code;
mod delimiters;
pub mod found;
pub mod front_matter;
pub mod html;
pub mod literal_marks;
pub mod markdown;
pub mod nodes;
mod references;
pub mod scan;
mod shield;
