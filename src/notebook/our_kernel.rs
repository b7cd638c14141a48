//! What a running cell tells our kernel: its outputs, and that it has failed.

use std::fmt::Display;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, panic, thread};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::output::{Forms, Output};
use crate::Error;
use crate::kernel::signal::{self, Signal};
use crate::limits::interrupt;

/// There is none outside our kernel.
static MARK: LazyLock<Option<String>> = LazyLock::new(|| env::var(signal::MARK).ok());
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

pub(super) fn is_listening() -> bool {
    MARK.is_some()
}

/// The end of a line that our kernel takes for this signal.
pub(super) fn marked(signal: &Signal<Forms>) -> String {
    let json = json5::to_string(signal).expect("a signal holds only texts, lists and numbers");
    format!("{}{}", MARK.as_deref().unwrap_or_default(), BASE64_STANDARD.encode(json))
}

pub(super) fn tell(signal: &Signal<Forms>) {
    println!("{}", marked(signal));
}

pub(super) fn show(output: &Output) {
    stop_if_interrupted();
    tell(&Signal::Shown(output.forms()));
    if let Some(cause) = output.first_error() {
        fail(cause);
    }
}

pub(super) fn show_last_line(output: &Output) {
    stop_if_interrupted();
    if !output.is_only_an_error() && !output.text().is_empty() {
        tell(&Signal::LastLine(output.forms()));
    }
    if let Some(cause) = output.first_error() {
        fail(cause);
    }
}

/// Ends the cell as a panic would, so that nothing is shown that an interrupt may have cut short.
pub(super) fn stop_if_interrupted() {
    if interrupt::check().is_err() && !thread::panicking() {
        panic::resume_unwind(Box::new(Error::Interrupted));
    }
}

pub(super) fn fail(cause: impl Display) {
    HAS_FAILED.store(true, Relaxed);
    tell(&Signal::Failed(cause.to_string()));
}

/// Whether the cell that is ending has failed. The next one starts afresh.
pub(super) fn take_failure() -> bool {
    HAS_FAILED.swap(false, Relaxed)
}
