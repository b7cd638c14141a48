//! Stops a template that would fill the memory, or loop for hours.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use tera::{Kwargs, State, Tera};

/// In MiB, the most that a template may make.
const LARGEST: usize = 16;
/// Of all the loops of one page together.
const MOST_TURNS: u32 = 200_000;

/// What a template has made so far.
pub struct CappedText {
    bytes: Vec<u8>,
    room: usize,
    is_full: bool,
}

impl CappedText {
    pub fn with_room_for(given: usize) -> Self {
        Self { bytes: Vec::new(), room: given + (LARGEST << 20), is_full: false }
    }

    pub fn text(self) -> Result<String, String> {
        if self.is_full {
            Err(format!(
                "makes more than the limit of {LARGEST} MiB; look for a loop that is too long"
            ))
        } else {
            String::from_utf8(self.bytes).map_err(|cause| format!("makes no text: {cause}"))
        }
    }
}

impl io::Write for CappedText {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_full |= self.bytes.len() + bytes.len() > self.room;
        if self.is_full { Err(io::ErrorKind::FileTooLarge.into()) } else { self.bytes.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The turns of loops, which can run long while they write nothing, or write only to a variable.
#[derive(Default)]
pub struct Turns(Arc<AtomicU32>);

impl Turns {
    pub fn count_in(&self, tera: &mut Tera) {
        let turns = self.0.clone();
        tera.register_function("__turn", move |_: Kwargs, _: &State| {
            if turns.fetch_add(1, Ordering::Relaxed) < MOST_TURNS {
                Ok("")
            } else {
                Err(tera::Error::message(format!("the loops pass the limit of {MOST_TURNS} turns")))
            }
        });
    }

    pub fn restart(&self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

/// The template with a call at the start of each loop's body, which counts its turns.
pub fn with_turns_counted(source: &str) -> String {
    let mut counted = String::new();
    let mut is_raw = false;
    for stretch in source.split_inclusive("%}") {
        counted += stretch;
        let Some((_, tag)) = stretch.rsplit_once("{%") else { continue };
        let keyword =
            tag.split(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty());
        match keyword {
            Some("raw") => is_raw = true,
            Some("endraw") => is_raw = false,
            // The call trims the space after it if the tag did.
            Some("for") if !is_raw && tag.ends_with("-%}") => counted += "{{ __turn() -}}",
            Some("for") if !is_raw && tag.ends_with("%}") => counted += "{{ __turn() }}",
            _ => {}
        }
    }
    counted
}
