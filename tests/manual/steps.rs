//! What a page tells its reader to do. The words after a block's opening fence say what it is:
//!
//! | Fence | The block holds |
//! | --- | --- |
//! | `sh` | Commands, one to a line |
//! | `text` | Lines that the last command prints; one that starts with `> ` is typed |
//! | `LANGUAGE save:FILE` | A file to write |
//! | `LANGUAGE find:FILE` | Text to find in a file, for the next block to change |
//! | `LANGUAGE instead`, `LANGUAGE below` | What replaces that text, or a paragraph to go under it |
//! | `rust`, `markdown` | An illustration, which asks nothing of the reader |

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

pub enum Step {
    Run(String),
    See(String),
    Save { file: String, text: String },
    Edit { file: String, old: String, new: String },
}

pub fn of(page: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut blocks = blocks(page).into_iter();
    while let Some((fence, text)) = blocks.next() {
        let (language, purpose) = fence.split_once(' ').unwrap_or((&fence, ""));
        match (language, purpose.split_once(':').unwrap_or((purpose, ""))) {
            ("sh", ("", _)) => steps.extend(text.lines().map(command)),
            ("text", ("", _)) => steps.push(Step::See(text)),
            ("rust" | "markdown", ("", _)) => {}
            (_, ("save", file)) => steps.push(Step::Save { file: file.into(), text }),
            (_, ("find", file)) => {
                let new = match blocks.next() {
                    Some((fence, new)) if fence.ends_with(" instead") => new,
                    Some((fence, new)) if fence.ends_with(" below") => format!("{text}\n{new}"),
                    _ => panic!("no block says what to do with:\n{text}"),
                };
                steps.push(Step::Edit { file: file.into(), old: text, new });
            }
            _ => panic!("the fence `{fence}` does not say what this block is:\n{text}"),
        }
    }
    steps
}

fn command(line: &str) -> Step {
    let command = line.split_once(" #").map_or(line, |(command, _comment)| command);
    Step::Run(command.trim().into())
}

/// The fence and the text of each code block.
fn blocks(page: &str) -> Vec<(String, String)> {
    let mut blocks = Vec::new();
    let mut events = Parser::new(page);
    while let Some(event) = events.next() {
        let fence = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) => fence.into_string(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => String::new(),
            _ => continue,
        };
        let mut text = String::new();
        while let Some(Event::Text(part)) = events.next() {
            text.push_str(&part);
        }
        blocks.push((fence, text));
    }
    blocks
}
