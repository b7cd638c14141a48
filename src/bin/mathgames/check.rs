//! `mathgames … check`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use mathgames::check::{self, Checked, Verdict};
use mathgames::{Error, limits};

use crate::output;
use crate::shared::{Outcome, size};

#[derive(clap::Args)]
pub struct Factor {
    /// The largest number on the board, 2 to 1000
    #[arg(long, value_name = "N", value_parser = size(limits::PLAY_BOARD))]
    board: u64,
    #[command(flatten)]
    game: Written,
}

#[derive(clap::Args)]
pub struct Frogs {
    /// Green discs, 1 to 100
    #[arg(long, value_name = "X", value_parser = size(limits::PLAY_DISCS))]
    green: u64,
    /// Blue discs, 1 to 100
    #[arg(long, value_name = "Y", value_parser = size(limits::PLAY_DISCS))]
    blue: u64,
    #[command(flatten)]
    game: Written,
}

#[derive(clap::Args)]
pub struct Wythoff {
    /// Kittens at the start, 0 to 10^18
    #[arg(long, value_name = "K", value_parser = size(limits::PILE))]
    kittens: u64,
    /// Puppies at the start, 0 to 10^18
    #[arg(long, value_name = "P", value_parser = size(limits::PILE))]
    puppies: u64,
    #[command(flatten)]
    game: Written,
}

#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 if the game is legal, 1 if illegal, 2 if unreadable.")]
struct Written {
    /// The game as text or CSV, up to 1 MiB; - reads standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn factor(Factor { board, game }: Factor) -> Outcome {
    game.report(&check::factor(game.bytes()?, board)?)
}

pub fn frogs(Frogs { green, blue, game }: Frogs) -> Outcome {
    game.report(&check::frogs(game.bytes()?, green, blue)?)
}

pub fn wythoff(Wythoff { kittens, puppies, game }: Wythoff) -> Outcome {
    game.report(&check::wythoff(game.bytes()?, kittens, puppies)?)
}

impl Written {
    fn bytes(&self) -> Result<Vec<u8>, Error> {
        let bytes = if self.file == Path::new("-") {
            enough_of(io::stdin())
        } else {
            File::open(&self.file).and_then(enough_of)
        };
        bytes.map_err(|cause| Error::Input(format!("cannot read {}: {cause}", self.file.display())))
    }

    fn report(&self, checked: &Checked<impl serde::Serialize>) -> Outcome {
        if self.json { output::json(checked) } else { output::text(checked) }?;
        Ok(ExitCode::from(match checked.verdict {
            Verdict::Finished | Verdict::Unfinished => 0,
            Verdict::Illegal => 1,
            Verdict::Unreadable => 2,
        }))
    }
}

/// One byte past the limit is enough to refuse a text, however long it goes on.
fn enough_of(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(check::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
