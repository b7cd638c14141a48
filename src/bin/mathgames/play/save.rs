//! The file of `--save`, which always holds a whole game.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mathgames::Error;
use tempfile::NamedTempFile;

pub struct SaveFile {
    path: PathBuf,
    /// Why the file is behind the game, if it is.
    trouble: Option<Error>,
}

impl SaveFile {
    /// Makes the file, and refuses if there is one already.
    pub fn create(path: PathBuf, game: &str) -> Result<Self, Error> {
        match File::create_new(&path).and_then(|mut file| file.write_all(game.as_bytes())) {
            Ok(()) => Ok(Self { path, trouble: None }),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(Error::Input(
                format!("{} exists already; give --save the name of a new file", path.display()),
            )),
            Err(error) => Err(cannot_save(&path, &error)),
        }
    }

    /// Saves the game. A failure only warns, since stopping would lose the game altogether.
    pub fn keep(&mut self, game: &str) {
        self.trouble = self.replace(game).err().map(|error| cannot_save(&self.path, &error));
        if let Some(trouble) = &self.trouble {
            let _ = writeln!(io::stderr(), "warning: {trouble}; trying again after the next move");
        }
    }

    /// The file's path, if it holds the game as it ended.
    pub fn close(self) -> Result<PathBuf, Error> {
        self.trouble.map_or(Ok(self.path), Err)
    }

    /// Writes beside the file and renames, so that Ctrl-C never leaves half a game.
    fn replace(&self, game: &str) -> io::Result<()> {
        let mut next = NamedTempFile::new_in(self.path.parent().unwrap_or(Path::new(".")))?;
        next.write_all(game.as_bytes())?;
        if let Ok(current) = fs::metadata(&self.path) {
            next.as_file().set_permissions(current.permissions())?;
        }
        next.persist(&self.path)?;
        Ok(())
    }
}

fn cannot_save(path: &Path, cause: &io::Error) -> Error {
    Error::Failed(format!("cannot save to {}: {cause}", path.display()))
}
