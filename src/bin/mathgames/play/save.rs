//! The file of `--save`, which always holds a whole game.

use std::io::{self, Write};
use std::path::PathBuf;

use mathgames::Error;
use mathgames::internal::file;

pub struct SaveFile {
    path: PathBuf,
    /// Why the file is behind the game, if it is.
    trouble: Option<Error>,
}

impl SaveFile {
    /// Makes the file, and refuses if there is one already.
    pub fn create(path: PathBuf, game: &str) -> Result<Self, Error> {
        if !file::create(&path, game)? {
            let name = path.display();
            return Err(Error::Input(format!(
                "{name} exists already; give --save the name of a new file"
            )));
        }
        Ok(Self { path, trouble: None })
    }

    /// Saves the game. A failure only warns, since stopping would lose the game altogether.
    pub fn keep(&mut self, game: &str) {
        self.trouble = file::replace(&self.path, game).err();
        if let Some(trouble) = &self.trouble {
            let _ = writeln!(io::stderr(), "warning: {trouble}; trying again after the next move");
        }
    }

    /// The file's path, if it holds the game as it ended.
    pub fn close(self) -> Result<PathBuf, Error> {
        self.trouble.map_or(Ok(self.path), Err)
    }
}
