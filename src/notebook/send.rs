//! How an output reaches the kernel: ours, or someone's own evcxr.

use std::env;
use std::sync::{LazyLock, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::output::Forms;
use super::{Output, hooks};
use crate::kernel::signal::{self, Signal};

/// There is none outside our kernel.
static MARK: LazyLock<Option<String>> = LazyLock::new(|| env::var(signal::MARK).ok());

/// The end of a line that our kernel takes for this signal.
pub(super) fn marked(signal: &Signal<Forms>) -> String {
    let json = json5::to_string(signal).expect("a signal holds only texts, lists and numbers");
    format!("{}{}", MARK.as_deref().unwrap_or_default(), BASE64_STANDARD.encode(json))
}

pub(super) fn tell(signal: &Signal<Forms>) {
    println!("{}", marked(signal));
}

pub(super) fn shown(output: &dyn Fn() -> Output) {
    if MARK.is_none() {
        return to_evcxr(output);
    }
    let output = output();
    hooks::stop_if_interrupted();
    tell(&Signal::Shown(output.forms()));
    output.errors().take(1).for_each(hooks::fail);
}

pub(super) fn last_line(output: &Output) {
    if MARK.is_none() {
        return to_evcxr(&|| output.clone());
    }
    hooks::stop_if_interrupted();
    if !output.is_only_an_error() && !output.text().is_empty() {
        tell(&Signal::LastLine(output.forms()));
    }
    output.errors().take(1).for_each(hooks::fail);
}

/// Plain evcxr keeps only the last output of a cell, so each is sent with those before it.
fn to_evcxr(output: &dyn Fn() -> Output) {
    /// The work grows as the square of this.
    const MOST: usize = 200;
    /// There each cell has its own copy of this library.
    static SHOWN: Mutex<Vec<Output>> = Mutex::new(Vec::new());
    let shown = || SHOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let count = shown().len();
    let output = match count {
        ..MOST => output(),
        MOST => Output::prose(format!("A cell shows its first {MOST} things only.")),
        _ => return,
    };
    let mut shown = shown();
    shown.push(output);
    let all = if count == 0 { shown[0].clone() } else { Output::stack(shown.iter().cloned()) };
    print!("{}", evcxr_message(&all.forms()));
}

fn evcxr_message(forms: &Forms) -> String {
    let forms = [("text/plain", forms.text), ("text/html", forms.html), ("image/png", forms.png)];
    let block = |(kind, content): (&str, &str)| {
        // A line of someone's text must not pass for one of evcxr's own marks.
        let content = format!("\n{content}").replace("\nEVCXR_", "\n EVCXR_");
        format!("EVCXR_BEGIN_CONTENT {kind}{content}\nEVCXR_END_CONTENT\n")
    };
    forms.into_iter().filter(|(_, content)| !content.is_empty()).map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_cannot_end_its_own_message() {
        assert_eq!(
            evcxr_message(&Output::value("EVCXR_END_CONTENT").forms()),
            "EVCXR_BEGIN_CONTENT text/plain\n EVCXR_END_CONTENT\nEVCXR_END_CONTENT\n"
        );
    }
}
