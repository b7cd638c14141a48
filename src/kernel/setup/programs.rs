//! Running other programs, and telling the user about it.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use crate::{Error, Result};

/// Reports progress. Set-up carries on even if nobody is reading.
pub fn say(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// What a program prints, if it is there and succeeds.
pub fn ask(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The first of these programs that is on PATH and works. Windows has a `python3` that does not.
pub fn first_of(names: &[&str]) -> Option<PathBuf> {
    let mut found = names.iter().filter_map(|name| which::which(name).ok());
    found.find(|program| ask(Command::new(program).arg("--version")).is_some())
}

/// Adds a folder to the front of a search path that the program would have had.
pub fn put_first(command: &mut Command, variable: &str, folder: PathBuf) {
    let set = command.get_envs().find(|(name, _)| *name == variable).and_then(|(_, path)| path);
    let rest =
        set.map(Into::into).or_else(|| env::var_os(variable)).filter(|path| !path.is_empty());
    let folders = std::iter::once(folder).chain(rest.iter().flat_map(env::split_paths));
    command.envs(env::join_paths(folders).map(|path| (variable, path)));
}

/// Runs a program, which shows its own progress, and returns its standard output. `advice` says
/// what to do if it fails.
pub fn run(command: &mut Command, advice: &str) -> Result<String> {
    let cause = match command.stdin(Stdio::null()).stderr(Stdio::inherit()).output() {
        Ok(done) if done.status.success() => {
            return Ok(String::from_utf8_lossy(&done.stdout).into());
        }
        Ok(done) => done.status.to_string(),
        Err(cause) => cause.to_string(),
    };
    let program = command.get_program().display();
    Err(Error::Failed(format!("{program} failed ({cause}); {advice}, then run this command again")))
}

/// The same, for a program that shows its progress on its standard output.
pub fn watch(command: &mut Command, advice: &str) -> Result<()> {
    run(command.stdout(io::stderr()), advice).map(drop)
}

/// Becomes the program, so that signals reach it. Windows can only wait for it.
pub fn hand_over(command: &mut Command) -> Result<ExitCode> {
    #[cfg(unix)]
    let cause = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    // Ctrl-C reaches both there, and is the program's to answer.
    let cause = match ctrlc::set_handler(|| {}).map_err(io::Error::other).and(command.status()) {
        Ok(status) => return Ok(ExitCode::from(u8::from(!status.success()))),
        Err(cause) => cause,
    };
    let program = command.get_program().display();
    Err(Error::Failed(format!("cannot start {program}: {cause}; run `mathgames notebook --setup`")))
}
