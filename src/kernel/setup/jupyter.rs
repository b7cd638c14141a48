//! Finding JupyterLab, or installing it in a private environment.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::disk;
use super::home::Home;
use super::programs::{ask, first_of, watch};
use super::system::System;
use crate::{Error, Result};

const JUPYTERLAB: &str = "jupyterlab>=4.2,<5";

/// The user's own Jupyter if it has JupyterLab, or else our private one.
pub fn command(home: &Home) -> Result<Command> {
    // Asking takes a second, so an answer is kept.
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(program) = FOUND.get() {
        return Ok(in_python(program));
    }
    let private = home.join(PRIVATE_JUPYTER).is_file().then(|| private_program(home, "jupyter"));
    let has_lab =
        |program: &PathBuf| ask(Command::new(program).args(["lab", "--version"])).is_some();
    let found = [Some("jupyter".into()), private].into_iter().flatten().find(has_lab);
    found.map(|program| in_python(FOUND.get_or_init(|| program))).ok_or_else(|| {
        Error::Failed(format!("JupyterLab does not run; try `pip install '{JUPYTERLAB}'`"))
    })
}

/// On Windows, Python would answer in the ANSI code page, and a path with an é would be misread.
fn in_python(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("PYTHONIOENCODING", "utf-8");
    command
}

/// Written last, since an interrupted pip can leave a `jupyter` that only half works.
const PRIVATE_JUPYTER: &str = "python/complete";

fn private_program(home: &Home, name: &str) -> PathBuf {
    home.join("python").join(System::THIS.python_program(name))
}

pub fn python() -> Option<PathBuf> {
    first_of(&["python3", "python", "py"])
}

pub fn install(home: &Home) -> Result<()> {
    let python = python().ok_or_else(|| Error::Failed("Python has gone".to_owned()))?;
    watch(
        Command::new(python).args(["-m", "venv", "--clear"]).arg(home.join("python")),
        "install Python's venv module (on Debian and Ubuntu, the package python3-venv)",
    )?;
    watch(
        Command::new(private_program(home, "python")).args(["-m", "pip", "install", JUPYTERLAB]),
        "check the network, or install JupyterLab yourself",
    )?;
    disk::write(&home.join(PRIVATE_JUPYTER), "")
}
