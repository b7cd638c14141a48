//! The passes that number tables, figures and statements, and lead each reference to its target.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::report::document::formula::Equations;
use crate::report::document::{
    Block, BlockKind, Caption, Document, Inline, Table, Target, Voice, Warnings,
};
use crate::text::misspelling::did_you_mean;

/// By their labels.
pub type Targets = BTreeMap<String, Target>;

/// `@Fig:board` and `@fig-board` name the same thing.
fn plain_label(label: &str) -> String {
    label.to_lowercase().replace(':', "-")
}

/// The name of its kind, how its labels start, and its caption.
fn numbered(kind: &mut BlockKind) -> Option<(&'static str, &'static str, &mut Caption)> {
    match kind {
        BlockKind::Table(Table { caption, .. }) => Some(("Table", "tbl", caption.as_mut()?)),
        BlockKind::Figure { caption, .. } => Some(("Figure", "fig", caption)),
        BlockKind::Statement(statement) => {
            Some((statement.kind.name, statement.kind.prefix?, &mut statement.caption))
        }
        _ => None,
    }
}

pub fn number(document: &mut Document, equations: Equations, warnings: &mut Warnings) -> Targets {
    let mut targets = Targets::new();
    let mut counts = BTreeMap::<&str, usize>::new();
    let mut ours = BTreeMap::<String, String>::new();
    document.each_block(|Block { place, kind }| {
        let Some((kind, prefix, caption)) = numbered(kind) else { return };
        let label = caption.label.as_deref().map(plain_label);
        let our_label = label.clone().filter(|_| place.voice() == Voice::Template);
        // What a template shows twice has one number.
        if let Some(name) = our_label.as_ref().and_then(|label| ours.get(label)) {
            caption.name.clone_from(name);
            return;
        }
        let count = counts.entry(kind).or_default();
        *count += 1;
        caption.name = format!("{kind}\u{a0}{count}");
        ours.extend(our_label.map(|label| (label, caption.name.clone())));

        if let Some(typed) = caption.typed_number.filter(|typed| typed != count) {
            let advice = format!("label it {{#{prefix}-name}}, and refer to it as @{prefix}-name");
            warnings.add(place, format!("{kind} {typed} is numbered afresh; {advice}"));
        }
        match label.map(|label| targets.entry(label)) {
            Some(Entry::Vacant(free)) => drop(free.insert(Target::Named(caption.name.clone()))),
            Some(Entry::Occupied(used)) => warnings.add(place, used_twice(used.key())),
            None => {}
        }
    });
    for (label, number) in equations.by_label {
        targets.entry(plain_label(&label)).or_insert(Target::Equation(format!("({number})")));
    }
    targets
}

pub fn used_twice(label: &str) -> String {
    format!("the label {label} is used twice; references go to the first")
}

pub fn refer(document: &mut Document, targets: &Targets, warnings: &mut Warnings) {
    document.each_inline(|word| {
        let Inline::Reference { label, typed, target, place } = word else { return };
        *target = targets.get(&plain_label(label)).cloned();
        if target.is_none() {
            let advice = did_you_mean(label, targets.keys().map(String::as_str)).unwrap_or_else(|| {
                format!("check its spelling, or put {{#{label}}} after the picture, caption or formula that it means")
            });
            warnings.add(place, format!("{typed} refers to nothing; {advice}"));
        }
    });
}
