//! Our kernel as a child process, which takes a cell on one line and answers on one line.
//! `src/kernel/protocol/lines.rs` is the other end.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use crate::kernel::{SPEC, home};
use crate::report::input::nbformat::Output;
use crate::{Error, Result};

#[derive(Deserialize)]
struct Spec {
    argv: Vec<String>,
    env: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub struct Reply {
    /// As a notebook saves them.
    pub outputs: Vec<Output>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Deserialize)]
pub struct Failure {
    pub message: String,
    /// Of the cell, where that is known.
    pub line: Option<usize>,
}

/// It ends when its input does, and so with this program, however that ends.
pub struct Kernel {
    pub folder: PathBuf,
    process: Child,
    replies: mpsc::Receiver<String>,
    complaints: File,
}

impl Kernel {
    /// Starts it in a folder, without waiting for it.
    pub fn start(folder: &Path) -> Result<Self> {
        let not_set_up = || {
            let advice = "run `mathgames notebook --setup` once";
            Error::Failed(format!("--run needs the kernel, which is not set up; {advice}"))
        };
        let spec = home().and_then(|home| fs::read_to_string(home.join(SPEC)).ok());
        let spec: Spec =
            spec.and_then(|spec| json5::from_str(&spec).ok()).ok_or_else(not_set_up)?;
        let complaints = tempfile::tempfile().and_then(|file| Ok((file.try_clone()?, file)));
        let (theirs, complaints) =
            complaints.map_err(|cause| Error::writing(&env::temp_dir(), &cause))?;
        let mut command = Command::new(spec.argv.first().ok_or_else(not_set_up)?);
        command.args(["notebook", "--cells"]).envs(spec.env).current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(theirs);
        let mut process = command.spawn().map_err(|_| not_set_up())?;

        let lines = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { folder: folder.to_owned(), process, replies, complaints })
    }

    /// If it has ended, its next reply says so.
    pub fn send(&mut self, number: usize, code: &str) {
        if let Some(input) = &mut self.process.stdin {
            let _ = writeln!(input, "{number} {}", BASE64_STANDARD.encode(code));
        }
    }

    /// `None` if there is none yet. An error is the last thing that it said before it ended.
    pub fn reply(&mut self, patience: Duration) -> Option<Result<Reply, String>> {
        match self.replies.recv_timeout(patience) {
            Ok(line) => Some(json5::from_str(&line).map_err(|cause| cause.to_string())),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                let mut said = String::new();
                let _ = self.complaints.rewind().and(self.complaints.read_to_string(&mut said));
                Some(Err(format!("It said: {}", said.lines().last().unwrap_or("nothing"))))
            }
        }
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.process.wait();
    }
}
