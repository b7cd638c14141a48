//! Running other programs, and telling the user about it.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{Command, ExitCode, Stdio};

use mathgames::{Error, Result};

/// Reports progress. Set-up carries on even if nobody is reading.
pub fn say(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// What a program prints, if it is there and succeeds.
pub fn ask(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The first of these programs that is on PATH and works.
pub fn first_of(names: &[&'static str]) -> Option<&'static str> {
    names.iter().copied().find(|name| ask(Command::new(name).arg("--version")).is_some())
}

/// Runs a program, which shows its own progress. `advice` says what to do if it fails.
pub fn run(command: &mut Command, advice: &str) -> Result<()> {
    let cause = match command.stdin(Stdio::null()).stdout(io::stderr()).status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => status.to_string(),
        Err(cause) => cause.to_string(),
    };
    let program = command.get_program().display();
    Err(Error::Failed(format!("{program} failed ({cause}); {advice}, then run this command again")))
}

/// Becomes the program, so that signals reach it. Windows can only wait for it.
pub fn hand_over(command: &mut Command) -> Result<ExitCode> {
    #[cfg(unix)]
    let cause = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    let cause = match command.status() {
        Ok(status) => return Ok(ExitCode::from(u8::from(!status.success()))),
        Err(cause) => cause,
    };
    let program = command.get_program().display();
    Err(Error::Failed(format!("cannot start {program}: {cause}; run `mathgames notebook --setup`")))
}
