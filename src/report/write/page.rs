//! What a page is, apart from its text.

use std::path::Path;

use serde::Deserialize;

/// The size of the pages of a PDF or a Word file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PageSize {
    /// 210 by 297 mm
    #[serde(alias = "A4")]
    A4,
    /// 8.5 by 11 inches
    #[default]
    Letter,
}

#[derive(Clone, Copy)]
pub struct PageInfo<'a> {
    /// Its path in the report, without the ending.
    pub name: &'a str,
    pub title: &'a str,
    pub author: &'a str,
    /// Its class in the style sheet.
    pub kind: &'a str,
    /// The file whose paper it is, if it is someone's own.
    pub source: Option<&'a Path>,
}

impl PageInfo<'_> {
    /// The way from the page to the report's folder.
    pub(super) fn way_up(&self) -> String {
        "../".repeat(self.name.matches('/').count())
    }
}
