//! The runs of a report. One whose code and data have not changed is not made again.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::kernel::Kernel;
use super::runner::Run;
use super::script::{Kind, Results, Script, Step};
use crate::report::input::watched::{Stamp, Watched};
use crate::text::words;
use crate::{Error, Result};

#[derive(Default)]
pub struct Cache {
    runs: Vec<CachedRun>,
    /// In a preview, a kernel for the next change of code.
    ahead: Option<Kernel>,
}

struct CachedRun {
    folder: PathBuf,
    steps: Vec<Step>,
    run: Run,
    /// The files that the code names, as they were when it ended.
    data: Option<Vec<Stamp>>,
    is_used: bool,
}

impl Cache {
    /// Runs the scripts in order, in a fresh kernel in `folder`. If a file that is `watched` changes
    /// meanwhile, the run goes on, and this returns [`Error::Interrupted`].
    pub fn results(
        &mut self,
        folder: &Path,
        scripts: &[Script],
        cell_time: Duration,
        watched: Option<&Watched>,
    ) -> Result<Results> {
        let folder = Path::new(".").join(folder);
        let steps: Vec<Step> = scripts.iter().map(|script| script.step.clone()).collect();
        self.runs.retain(|kept| !kept.data.iter().flatten().any(Stamp::is_stale));
        let found = self.runs.iter().position(|kept| kept.folder == folder && kept.steps == steps);
        let index = match found {
            Some(index) => index,
            None => self.start(&folder, steps, cell_time)?,
        };
        let kept = &mut self.runs[index];
        kept.is_used = true;

        let mut announced = None;
        while let Some(step) = kept.run.wait(Duration::from_millis(50)) {
            if announced.replace(step) != Some(step) {
                announce(scripts, step);
            }
            if watched.is_some_and(Watched::has_changed) {
                return Err(Error::Interrupted);
            }
        }
        let data = kept.data.get_or_insert_with(|| named_files(&folder, scripts));
        if let Some(watched) = watched {
            watched.keep(data);
        }
        let outputs = kept.run.outcome().map_err(|(step, stop)| stop.at(&scripts[step]));
        if watched.is_some() && self.ahead.is_none() {
            self.ahead = Kernel::start(&folder).ok();
        }
        Ok(Results::new(scripts, outputs?))
    }

    fn start(&mut self, folder: &Path, steps: Vec<Step>, cell_time: Duration) -> Result<usize> {
        // Code that was changed while it ran is of no more use.
        self.runs.retain(|kept| kept.data.is_some());
        let ahead = self.ahead.take().filter(|kernel| kernel.folder == folder);
        let kernel = ahead.map_or_else(|| Kernel::start(folder), Ok)?;
        let run = Run::start(kernel, steps.clone(), cell_time);
        self.runs.push(CachedRun {
            folder: folder.to_owned(),
            steps,
            run,
            data: None,
            is_used: true,
        });
        Ok(self.runs.len() - 1)
    }

    pub fn forget_unused(&mut self) {
        self.runs.retain_mut(|kept| std::mem::take(&mut kept.is_used));
    }
}

fn announce(scripts: &[Script], step: usize) {
    let is_cell = |script: &&Script| script.step.kind != Kind::Span;
    let all = scripts.iter().filter(is_cell);
    let so_far = scripts[..=step].iter().filter(is_cell);
    let Script { step, place } = &scripts[step];
    let what = match step.kind {
        Kind::Span => "working out the values in the text".to_owned(),
        _ => format!("running cell {} of {}", so_far.count(), words::number(all.count() as u64)),
    };
    let _ = writeln!(io::stderr(), "{place}{what}");
}

/// The files whose names stand between quotes in the code, as in `read_csv("class.csv")`.
fn named_files(folder: &Path, scripts: &[Script]) -> Vec<Stamp> {
    let texts = scripts.iter().flat_map(|script| script.step.code.split('"'));
    let paths = texts.filter(|text| text.contains('.')).map(|name| folder.join(name));
    paths.filter(|path| !path.is_dir()).map(|path| Stamp::of(&path)).collect()
}
