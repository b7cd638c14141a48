//! A report that is written again whenever a file that it read is saved.

use std::path::PathBuf;

use super::Report;
use super::input::watched::Watched;
use super::run::Runs;
use super::write::Format;
use crate::Result;

/// What is kept from one writing to the next.
#[derive(Default)]
pub struct Watch {
    watched: Watched,
    runs: Runs,
}

impl Watch {
    /// Writes the report, in HTML and in any other format that was asked for, and returns its pages
    /// and warnings. `report` is called for that, since it may read one of the `given` files afresh.
    pub fn write(
        &mut self,
        given: &[&PathBuf],
        report: impl FnOnce() -> Result<Report>,
    ) -> Result<(Vec<PathBuf>, Vec<String>)> {
        self.watched = Watched::default();
        for path in given {
            self.watched.add(path);
        }
        let mut options = report()?.options;
        options.format.push(Format::Html);
        let written =
            super::write_on_a_large_stack(&options, self.runs.clone(), Some(self.watched.clone()))?;
        self.runs.forget_unused();
        Ok(written)
    }

    /// Waits until one of the files has changed, and its editor has finished with it.
    pub fn wait(&self) {
        self.watched.wait_for_a_change();
    }
}
