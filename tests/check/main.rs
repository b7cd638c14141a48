//! The checker, on games as people write and save them.

mod command;
mod conventions;
mod factor;
mod files;
mod frogs;
mod legal;
mod looks;
mod marking;
mod office;
mod printed;
mod properties;
mod pupils;
mod readings;
mod remarks;
mod settings;
mod several;
mod sideways;
mod wythoff;

use std::fmt::Debug;

use mathgames::check::{Checked, Verdict};

/// What a test asks of the checker: a text in, and a result out.
type Check<G> = fn(&str) -> Checked<G>;

/// Fails with every case that is wrong, and not only the first.
#[track_caller]
fn assert_none(wrong: impl Iterator<Item = String>) {
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// The notes that find fault, and do not only say how a text was read.
fn objections<G>(checked: &Checked<G>) -> Vec<&String> {
    let tells_how = |note: &&String| note.contains(" taken as ") || note.starts_with("we take it");
    checked.notes.iter().filter(|note| !tells_how(note)).collect()
}

/// Each of `texts` is the very game that `plain` is, which is legal, and earns no objection.
#[track_caller]
fn assert_same<G: PartialEq + Debug>(check: Check<G>, plain: &str, texts: &[&str]) {
    let expected = check(plain);
    assert_eq!(expected.first_error, None);
    let results = texts.iter().map(|text| (text, check(text)));
    let wrong = results.filter(|(_, checked)| {
        (checked.verdict, &checked.game) != (expected.verdict, &expected.game)
            || !objections(checked).is_empty()
    });
    assert_none(wrong.map(|(text, checked)| format!("{text:?}: {checked}")));
}

/// Each text is illegal at this step, for a reason that holds these words.
#[track_caller]
fn assert_illegal<G>(check: Check<G>, cases: &[(&str, u64, &str)]) {
    assert_none(cases.iter().filter_map(|&(text, step, words)| {
        let checked = check(text);
        let error = checked.first_error.as_ref().filter(|_| checked.verdict == Verdict::Illegal);
        let right = error.is_some_and(|e| e.step == Some(step) && e.reason.contains(words));
        (!right).then(|| format!("{text:?}: {checked}"))
    }));
}

/// Each text is unreadable at this line, for a reason that holds these words.
#[track_caller]
fn assert_unreadable<G>(check: Check<G>, cases: &[(&str, u64, &str)]) {
    assert_none(cases.iter().filter_map(|&(text, line, words)| {
        let checked = check(text);
        let error = checked.first_error.as_ref().filter(|_| checked.verdict == Verdict::Unreadable);
        let right = error.is_some_and(|error| {
            (error.step, error.line) == (None, Some(line)) && error.reason.contains(words)
        });
        (!right).then(|| format!("{text:?}: {checked}"))
    }));
}

/// Each text is legal, with one note that holds these words.
#[track_caller]
fn assert_noted<G>(check: Check<G>, cases: &[(&str, &str)]) {
    assert_none(cases.iter().filter_map(|&(text, words)| {
        let checked = check(text);
        let right = matches!(&checked.notes[..], [note] if note.contains(words));
        (!right || checked.first_error.is_some()).then(|| format!("{text:?}: {checked}"))
    }));
}
