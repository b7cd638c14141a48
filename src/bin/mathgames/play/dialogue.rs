//! The conversation: show the board, read a line, answer it.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::ProgressBar;
use mathgames::Error;
use mathgames::internal::words;

use super::boards::Board;
use super::save::SaveFile;
use crate::output::text as say;
use crate::shared::{Failure, Outcome};

const COMMANDS: &str = "You can also type hint, undo, help or quit.";

/// No move is nearly this long, in bytes.
const LONGEST_LINE: u64 = 1000;

pub fn run<G: Board>(mut game: G, save: Option<PathBuf>) -> Outcome {
    let mut file = save.map(|path| SaveFile::create(path, &game.saved())).transpose()?;
    say(format_args!("{}\n{COMMANDS}", game.rules()))?;
    loop {
        let before = game.played();
        if game.awaits_computer() {
            think(|| game.reply())?;
        } else {
            say(format_args!("\n{}\n{}", game.draw(), game.status()))?;
            if game.is_over() {
                say(think(|| game.review())?)?;
                break;
            }
            if !take_turn(&mut game)? {
                break;
            }
        }
        if let Some(file) = &mut file {
            file.keep(&game.saved());
        }
        say(if game.played() > before { game.describe(before) } else { "Taken back.".into() })?;
    }
    match file {
        Some(file) => say(format_args!("The game is saved in {}.", file.close()?.display())),
        None => Ok(ExitCode::SUCCESS),
    }
}

/// Answers lines until one changes the game. Returns false if the player leaves instead.
fn take_turn<G: Board>(game: &mut G) -> Result<bool, Failure> {
    while let Some(line) = prompt()? {
        let changed = match line.to_lowercase().trim_end_matches(['.', '!']) {
            _ if line.len() as u64 > LONGEST_LINE => {
                Err(Error::Input("that line is too long to be a move".into()))
            }
            _ if line.is_empty() => continue,
            "quit" | "q" | "exit" | "stop" => break,
            "help" | "h" | "?" | "rules" => {
                say(format_args!("{}\n{COMMANDS}", game.rules()))?;
                continue;
            }
            "hint" => {
                say(think(|| game.hint())?.text)?;
                continue;
            }
            "undo" | "u" | "back" => game.undo(),
            _ => game.play_typed(&line),
        };
        match changed {
            Ok(()) => return Ok(true),
            Err(refusal) => say(format_args!("Try again: {refusal}."))?,
        };
    }
    Ok(false)
}

/// Does work that may be slow, with a sign of life if there is a terminal to show it.
fn think<T>(work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message("Thinking…");
    spinner.enable_steady_tick(Duration::from_millis(150));
    let result = work();
    spinner.finish_and_clear();
    result
}

/// The next line, or `None` at the end of input.
fn prompt() -> io::Result<Option<String>> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout());
    write!(out, "> ")?;
    out.flush()?;
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? == 0 {
        return writeln!(out).map(|()| None);
    }
    let mut line = String::from_utf8_lossy(&bytes).into_owned();
    if bytes.len() as u64 > LONGEST_LINE && !line.ends_with('\n') {
        input.skip_until(b'\n')?;
    } else {
        line = line.trim_start_matches('\u{feff}').trim().to_owned();
    }
    // A terminal shows what was typed. A pipe does not, and the output would be hard to follow.
    if !input.is_terminal() {
        let quoted = words::quoted(&line);
        writeln!(out, "{}", &quoted[1..quoted.len() - 1])?;
    }
    Ok(Some(line))
}
