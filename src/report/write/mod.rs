//! One walk of the tree for each format. HTML goes on to PDF by the user's browser, and pandoc's
//! JSON to Word by pandoc. Only here is anything escaped.

mod colour;
mod columns;
pub mod html;
mod html_tables;
mod html_words;
mod json;
pub mod markdown;
mod markdown_words;
mod pandoc;
pub mod pdf;
pub mod programs;
pub mod word;
mod word_layout;
mod word_tables;
mod xml;
