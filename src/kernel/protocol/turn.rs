//! One piece of code, from our request to its last output.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use jupyter_protocol::{
    ErrorOutput, ExecuteRequest, InputReply, InputRequest, JupyterMessageContent as Content, Media,
    Stdio, StreamContent,
};
use tokio::time::{Duration, Instant, sleep_until};

use crate::evcxr::{self, Evcxr, Request};
use crate::signal::Signal;

/// After an interrupt, how long a running cell has to stop by itself before it is killed.
const TO_STOP: Duration = Duration::from_secs(2);
/// How long evcxr then has to finish compiling, or to get over the kill, before we give it up.
const TO_RECOVER: Duration = Duration::from_secs(10);
/// Lines go out together, since Jupyter drops messages that come too fast.
const GATHERING: Duration = Duration::from_millis(50);

pub enum Output {
    Printed(StreamContent),
    Shown(Media),
    LastLine(Media),
}

/// Whoever a cell is run for.
pub trait Audience {
    fn see(&self, output: Output);

    /// Waits for an interrupt.
    async fn interrupt(&self) {
        std::future::pending().await
    }

    /// Waits for what the student types.
    async fn answer(&self, _question: InputRequest) -> InputReply {
        InputReply::default()
    }
}

/// The audience of the code that we run ourselves.
pub struct Nobody;

impl Audience for Nobody {
    fn see(&self, _: Output) {}
}

/// How it ended.
#[derive(Default)]
pub struct Ending {
    pub was_interrupted: bool,
    pub was_killed: bool,
    /// evcxr's own: the code did not compile, or its process ended.
    pub errors: Vec<ErrorOutput>,
    /// The first signal of a failure.
    pub failure: Option<Signal<Media>>,
    /// The variables of which the cell put by a copy.
    pub spares: Vec<String>,
    has_begun: bool,
    streams_over: u8,
    /// The process ended under the cell.
    pub has_crashed: bool,
}

pub struct Turn<'a, A> {
    evcxr: &'a mut Evcxr,
    audience: &'a A,
    stop_file: &'a Path,
    ending: &'a mut Ending,
    /// Once it is interrupted, when we take the next step to end it.
    deadline: Option<Instant>,
    /// Lines that are being gathered, and when they go out.
    printed: Option<(StreamContent, Instant)>,
}

impl<'a, A: Audience> Turn<'a, A> {
    pub fn new(
        evcxr: &'a mut Evcxr,
        audience: &'a A,
        stop_file: &'a Path,
        ending: &'a mut Ending,
    ) -> Self {
        Self { evcxr, audience, stop_file, ending, deadline: None, printed: None }
    }

    /// Runs the code, and fills in the ending. After an error, this evcxr is of no more use.
    pub async fn run(mut self, code: String) -> Result<()> {
        let mut outcome = self.follow(code).await;
        if outcome.is_ok() && (self.ending.has_crashed || self.ending.was_killed) {
            // It never said that it was over. Its last words come before those of the next cell.
            self.ending.streams_over = 0;
            outcome = self.follow(format!("{}::begin_cell!();", crate::code::LIBRARY)).await;
        }
        self.flush();
        outcome
    }

    async fn follow(&mut self, code: String) -> Result<()> {
        let _ = fs::remove_file(self.stop_file);
        let errors_before = self.ending.errors.len();
        let request = ExecuteRequest { allow_stdin: true, ..ExecuteRequest::new(code) };
        let mut request = self.evcxr.send(request).await?;
        let (audience, mut question) = (self.audience, None);
        while !self.is_over(&request, errors_before) {
            let gathered = self.printed.as_ref().map(|(_, until)| *until);
            tokio::select! {
                biased;
                () = audience.interrupt(), if self.deadline.is_none() => self.ask_to_stop()?,
                () = at(self.deadline) => self.insist().await?,
                () = at(gathered) => self.flush(),
                Some(answer) = async { Some(question.as_mut()?.await) } => {
                    question = None;
                    self.evcxr.answer(answer).await?;
                }
                message = self.evcxr.next() => {
                    let message = message?;
                    if let Content::StreamContent(line) = message.content {
                        self.read(&line);
                    } else if let Some(asked) = self.take(request.follow(message)) {
                        question = Some(Box::pin(audience.answer(asked)));
                    }
                }
            }
            if self.ending.was_interrupted && question.take().is_some() {
                self.evcxr.answer(InputReply::default()).await?;
            }
        }
        Ok(())
    }

    /// evcxr holds its reply back until all but the last line of standard output is sent, so by
    /// then we know whether the cell began.
    fn is_over(&self, request: &Request, errors_before: usize) -> bool {
        let Ending { has_begun, streams_over, errors, .. } = &*self.ending;
        let is_cut_short = errors.len() > errors_before;
        request.outcome().is_some() && (!has_begun || *streams_over >= 2 || is_cut_short)
    }

    fn ask_to_stop(&mut self) -> Result<()> {
        self.ending.was_interrupted = true;
        self.wait_for(if self.ending.has_begun { TO_STOP } else { TO_RECOVER });
        Ok(fs::write(self.stop_file, "")?)
    }

    async fn insist(&mut self) -> Result<()> {
        if self.ending.was_killed || !self.ending.has_begun {
            bail!("evcxr did not stop");
        }
        self.ending.was_killed = true;
        self.wait_for(TO_RECOVER);
        self.evcxr.kill_cell().await
    }

    fn wait_for(&mut self, patience: Duration) {
        self.deadline = Some(Instant::now() + patience);
    }

    /// Deals with an output of evcxr's own, unless it is a question for the student.
    fn take(&mut self, output: Option<Content>) -> Option<InputRequest> {
        match output? {
            Content::InputRequest(question) => {
                self.flush();
                return Some(question);
            }
            Content::ErrorOutput(error) => {
                self.ending.has_crashed |= error.evalue.contains("Subprocess terminated");
                self.ending.errors.push(error);
            }
            Content::ExecuteResult(mut result) => {
                // The hook on the last line leaves an empty text.
                if evcxr::plain_text(&result.data) == Some("") {
                    result.data.content.retain(|form| form.mime_type() != "text/plain");
                }
                if !result.data.content.is_empty() {
                    self.show(Output::LastLine(result.data));
                }
            }
            _ => {}
        }
        None
    }

    /// A line of one of the cell's streams, which may end in a signal.
    fn read(&mut self, line: &StreamContent) {
        let marked = line.text.rsplit_once(&self.evcxr.mark).and_then(|(text, signal)| {
            let json = String::from_utf8(BASE64_STANDARD.decode(signal.trim_end()).ok()?).ok()?;
            Some((text, json5::from_str::<Signal<Media>>(&json).ok()?))
        });
        let Some((text, signal)) = marked else { return self.print(&line.name, &line.text) };
        self.print(&line.name, text);
        match signal {
            Signal::Began { spares } => {
                if self.ending.was_interrupted && !self.ending.has_begun {
                    self.wait_for(TO_STOP);
                }
                self.ending.has_begun = true;
                self.ending.spares.extend(spares);
            }
            Signal::Shown(forms) => self.show(Output::Shown(forms)),
            Signal::LastLine(forms) => self.show(Output::LastLine(forms)),
            Signal::Complained(text) => self.print(&Stdio::Stderr, &text),
            Signal::Failed(_) | Signal::Panicked { .. } => {
                self.ending.failure.get_or_insert(signal);
            }
            Signal::Over => self.ending.streams_over += 1,
        }
    }

    fn print(&mut self, stream: &Stdio, text: &str) {
        let is_error = |stream: &Stdio| matches!(stream, Stdio::Stderr);
        match &mut self.printed {
            // A loop that was killed may have printed far more than anyone is waiting to read.
            _ if text.is_empty() || self.ending.was_killed => {}
            Some((lines, _)) if is_error(&lines.name) == is_error(stream) => lines.text += text,
            _ => {
                self.flush();
                let lines = StreamContent { name: stream.clone(), text: text.to_owned() };
                self.printed = Some((lines, Instant::now() + GATHERING));
            }
        }
    }

    fn show(&mut self, output: Output) {
        self.flush();
        self.audience.see(output);
    }

    fn flush(&mut self) {
        if let Some((lines, _)) = self.printed.take() {
            self.audience.see(Output::Printed(lines));
        }
    }
}

/// Waits until then, or for ever.
async fn at(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment).await,
        None => std::future::pending().await,
    }
}
