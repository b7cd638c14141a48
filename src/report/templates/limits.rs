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
pub struct Page {
    bytes: Vec<u8>,
    room: usize,
    is_full: bool,
}

impl Page {
    pub fn with_room_for(given: usize) -> Self {
        Self { bytes: Vec::new(), room: given + (LARGEST << 20), is_full: false }
    }

    pub fn text(self) -> Result<String, String> {
        match self.is_full {
            true => Err(format!(
                "makes more than the limit of {LARGEST} MiB; look for a loop that is too long"
            )),
            false => {
                String::from_utf8(self.bytes).map_err(|cause| format!("makes no text: {cause}"))
            }
        }
    }
}

impl io::Write for Page {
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
            match turns.fetch_add(1, Ordering::Relaxed) < MOST_TURNS {
                true => Ok(""),
                false => Err(tera::Error::message(format!(
                    "the loops pass the limit of {MOST_TURNS} turns"
                ))),
            }
        });
    }

    pub fn restart(&self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

/// The template with a call at the start of each loop's body, which counts its turns.
pub fn counting(source: &str) -> String {
    let mut is_raw = false;
    let count = |stretch: &str| {
        let tag = stretch.rsplit_once("{%").map_or("", |(_, tag)| tag.trim_start_matches('-'));
        let word = tag.split(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty());
        is_raw = word == Some("raw") || is_raw && word != Some("endraw");
        match word == Some("for") && !is_raw && tag.ends_with("%}") {
            true => format!(
                "{stretch}{{{{ __turn() {}}}}}",
                if tag.ends_with("-%}") { "-" } else { "" }
            ),
            false => stretch.to_owned(),
        }
    };
    source.split_inclusive("%}").map(count).collect()
}
