//! How an output reaches someone's own evcxr kernel.

use std::sync::{Mutex, PoisonError};

use super::output::{Forms, Output};

/// Plain evcxr keeps only the last output of a cell, so each is sent with those before it.
pub(super) fn show(output: &dyn Fn() -> Output) {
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
    use super::{Output, evcxr_message};

    #[test]
    fn a_text_cannot_end_its_own_message() {
        assert_eq!(
            evcxr_message(&Output::value("EVCXR_END_CONTENT").forms()),
            "EVCXR_BEGIN_CONTENT text/plain\n EVCXR_END_CONTENT\nEVCXR_END_CONTENT\n"
        );
    }
}
