//! `--watch`: writes the report again at each change, and keeps the preview told.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use mathgames::Error;
use mathgames::internal::report::Watch;

use crate::preview::{Notice, Preview};
use crate::shared::Outcome;
use crate::{Arguments, advice};

/// Work that takes longer than this is announced on the page.
const A_MOMENT: Duration = Duration::from_secs(1);

/// Goes on until Ctrl-C.
pub fn run(arguments: &Arguments) -> Outcome {
    // A file that is not there is more likely misspelt than yet to be written.
    for file in given_files(arguments) {
        file.metadata()
            .map_err(|cause| Error::Input(format!("cannot read {}: {cause}", file.display())))?;
    }
    let preview = Preview::start()?;
    let mut watch = Watch::default();
    write(arguments, &mut watch, &preview);
    writeln!(io::stdout(), "{}", preview.address)?;
    say("Watching for changes. Press Ctrl-C to stop.");
    if !arguments.no_open && open::that_detached(&preview.address).is_err() {
        say("No browser could be opened; go to the address above.");
    }
    loop {
        watch.wait();
        write(arguments, &mut watch, &preview);
    }
}

fn given_files(arguments: &Arguments) -> Vec<&PathBuf> {
    arguments.from.iter().chain(&arguments.paper).collect()
}

fn write(arguments: &Arguments, watch: &mut Watch, preview: &Preview) {
    let written = thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(A_MOMENT) == Err(RecvTimeoutError::Timeout) {
                preview.announce(Notice::Working);
            }
        });
        watch.write(&given_files(arguments), || arguments.clone().report())
    });
    match written.map_err(advice::for_a_report) {
        Ok((pages, warnings)) => {
            for warning in &warnings {
                say(&format!("warning: {warning}"));
            }
            preview.show(&pages, warnings);
            if let Some(first) = pages.first() {
                say(&format!("Wrote {}", first.display()));
            }
        }
        // A file was saved while its cells ran, and is about to be read again.
        Err(Error::Interrupted) => {}
        Err(error) => {
            say(&format!("error: {error}"));
            preview.announce(Notice::Error(error.to_string()));
        }
    }
}

/// Watching goes on even if nobody is reading.
fn say(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
