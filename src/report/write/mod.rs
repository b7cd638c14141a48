//! One walk of the tree for each format. HTML goes on to PDF by the user's browser, and pandoc's
//! JSON to Word by pandoc. Only here is anything escaped.

mod columns;
pub mod html;
pub mod markdown;
pub mod pdf;
pub mod programs;
pub mod word;
