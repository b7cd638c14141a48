//! Changed rules, in the names of files and in sentences.

/// The stem of a figure's or a table's file, with the flags of its rules.
pub(super) fn name(stem: &str, size: u64, rules: impl ToString) -> String {
    let rules = rules.to_string();
    let parts = rules.split([' ', ',', '-']).filter(|part| !part.is_empty());
    parts.fold(format!("{stem}-{size}"), |name, part| format!("{name}-{part}"))
}

/// "If a disc hops over either colour", to begin a sentence.
pub(super) fn when(is_usual: bool, changes: &str) -> String {
    format!("{} {changes}", if is_usual { "Under" } else { "If" })
}
