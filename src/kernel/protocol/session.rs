//! A notebook's cells, one after another, and the evcxr that runs them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use jupyter_protocol::{
    CompleteRequest, ErrorOutput, ExecuteRequest, JupyterMessageContent as Content,
};
use tokio::task::JoinHandle;
use tokio::time::{Duration, sleep};

use crate::code::{Code, LIBRARY};
use crate::evcxr::Evcxr;
use crate::failure;
use crate::signal::Signal;
use crate::turn::{Audience, Ending, Nobody, Turn};

const ALL_LOST: &str = "A fresh evcxr takes over, with none of your variables, functions or \
                        crates. Run the earlier cells again.";

enum Engine {
    Starting(JoinHandle<Result<Evcxr>>),
    Ready(Box<Evcxr>),
}

pub struct Session {
    prelude: String,
    folder: PathBuf,
    engine: Engine,
    /// The cells that have run, by their numbers. A panic may be in a function of any of them.
    earlier: Vec<(usize, Code)>,
    /// Whether rust-analyzer has read the library.
    is_warm: bool,
}

impl Session {
    /// Starts evcxr, without waiting for it. It compiles in `folder`.
    pub fn new(prelude: String, folder: &Path) -> Self {
        let engine = Engine::Starting(tokio::spawn(start(prelude.clone(), folder.to_owned())));
        Self { prelude, folder: folder.to_owned(), engine, earlier: Vec::new(), is_warm: false }
    }

    fn restart(&mut self) {
        *self = Self::new(self.prelude.clone(), &self.folder);
    }

    async fn evcxr(&mut self) -> Result<&mut Evcxr> {
        if let Engine::Starting(starting) = &mut self.engine {
            let started = starting.await;
            match started.map_err(anyhow::Error::from).flatten() {
                Ok(evcxr) => self.engine = Engine::Ready(Box::new(evcxr)),
                Err(cause) => {
                    self.restart();
                    return Err(cause);
                }
            }
        }
        let Engine::Ready(evcxr) = &mut self.engine else { unreachable!("it has just started") };
        Ok(evcxr)
    }

    /// Waits for the next request. If that takes a while, as when a student is reading, it has
    /// rust-analyzer read what a first cell will need.
    pub async fn idle_until<T>(&mut self, request: impl Future<Output = T>) -> T {
        let warm_up = async {
            if !self.is_warm
                && let Ok(evcxr) = self.evcxr().await
            {
                sleep(Duration::from_millis(100)).await;
                let code = "factor::Position::new(2)?.".to_owned();
                let _ = evcxr.send(CompleteRequest { cursor_pos: code.len(), code }).await;
                self.is_warm = true;
            }
            std::future::pending().await
        };
        tokio::select! {
            biased;
            request = request => request,
            never = warm_up => never,
        }
    }

    /// evcxr's reply to a question about code. If it has ended, the next cell says so.
    pub async fn ask(&mut self, question: impl Into<Content>) -> Result<Content> {
        let evcxr = self.evcxr().await?;
        if evcxr.has_ended() {
            bail!("evcxr has ended");
        }
        Ok(evcxr.ask(question).await?.0)
    }

    pub async fn run(
        &mut self,
        text: &str,
        number: usize,
        audience: &impl Audience,
    ) -> Result<(), ErrorOutput> {
        let ready = tokio::select! {
            ready = self.evcxr() => ready.map(drop),
            () = audience.interrupt() => return Err(failure::interrupted()),
        };
        ready.map_err(|cause| failure::error(&format!("the kernel cannot start: {cause:#}")))?;
        self.is_warm |= !text.is_empty();

        let (code, mut ending) = (Code::new(text), Ending::default());
        let failure = self.run_code(&code, audience, &mut ending).await;
        self.earlier.push((number, code));
        let failure = failure.unwrap_or_else(|cause| {
            self.restart();
            let mut failure = match ending.was_interrupted {
                true => failure::interrupted(),
                false => failure::error(&cause.to_string()),
            };
            failure::add(&mut failure, ALL_LOST);
            Some(failure)
        });
        failure.map_or(Ok(()), Err)
    }

    /// The cell's failure, if it has one. An error is evcxr's.
    async fn run_code(
        &mut self,
        code: &Code,
        audience: &impl Audience,
        ending: &mut Ending,
    ) -> Result<Option<ErrorOutput>> {
        let (stop_file, prelude) = (stop_file(&self.folder), self.prelude.clone());
        let evcxr = self.evcxr().await?;
        let variables = evcxr.variables().await?;
        Turn::new(evcxr, audience, &stop_file, ending).run(code.with_hook(&variables)).await?;
        if code.commands().any(|command| command == ":clear") {
            run_prelude(evcxr, prelude).await?;
        }
        let Some(mut failure) = self.failure(code, ending) else { return Ok(None) };

        let evcxr = self.evcxr().await?;
        let spares = missing(evcxr, &variables).await?;
        let spares = spares.iter().filter(|(name, _)| ending.spares.contains(name));
        let restoring: String = spares.map(restore).collect();
        if !restoring.is_empty() && !ending.has_crashed {
            let restoring = Code::new(&restoring).with_hook(&[]);
            Turn::new(evcxr, &Nobody, &stop_file, &mut Ending::default()).run(restoring).await?;
        }
        let lost = missing(evcxr, &variables).await?;
        let mut lost: Vec<&str> = lost.iter().map(|(name, _)| name.as_str()).collect();
        lost.sort_unstable();
        if !lost.is_empty() {
            let lost = lost.join(", ");
            let sentence = format!("Lost with it: {lost}. Run the cells that made them again.");
            failure::add(&mut failure, &sentence);
        }
        Ok(Some(failure))
    }

    fn failure(&self, code: &Code, ending: &Ending) -> Option<ErrorOutput> {
        if ending.was_interrupted {
            let mut failure = failure::interrupted();
            if ending.was_killed {
                failure::add(&mut failure, "It did not stop when asked, so its process was ended.");
            }
            return Some(failure);
        }
        match &ending.failure {
            Some(Signal::Panicked { message, place }) => {
                let written = fs::read_to_string(self.folder.join("src").join("lib.rs"));
                let written = written.unwrap_or_default();
                Some(failure::panic(message, *place, &written, code, &self.earlier))
            }
            Some(Signal::Failed(message)) => Some(failure::error(message)),
            _ => failure::of_evcxr(ending.errors.clone(), code),
        }
    }
}

fn stop_file(folder: &Path) -> PathBuf {
    folder.join("stop")
}

async fn start(prelude: String, folder: PathBuf) -> Result<Evcxr> {
    let mut evcxr = Evcxr::start(&folder, &stop_file(&folder)).await?;
    run_prelude(&mut evcxr, prelude).await?;
    Ok(evcxr)
}

async fn run_prelude(evcxr: &mut Evcxr, prelude: String) -> Result<()> {
    for output in evcxr.ask(ExecuteRequest::new(prelude)).await?.1 {
        if let Content::ErrorOutput(error) = output {
            bail!("{}", error.evalue);
        }
    }
    Ok(())
}

/// Those of the variables that evcxr no longer has.
async fn missing<'a>(
    evcxr: &mut Evcxr,
    variables: &'a [(String, String)],
) -> Result<Vec<&'a (String, String)>> {
    let left = evcxr.variables().await?;
    Ok(variables.iter().filter(|(name, _)| left.iter().all(|(other, _)| other != name)).collect())
}

/// evcxr does not say whether it was `mut`.
fn restore((name, of_type): &&(String, String)) -> String {
    format!("let mut {name}: {of_type} = {LIBRARY}::internal::hooks::spare(\"{name}\")?;\n")
}
