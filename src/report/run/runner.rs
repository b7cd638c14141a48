//! One run of a text's code, from top to bottom, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::kernel::{Failure, Kernel, Reply};
use super::script::{Kind, Script, Step};
use crate::Error;
use crate::report::input::nbformat::Output;
use crate::text::words;

/// Far longer than a kernel takes to start.
const START_TIME: Duration = Duration::from_secs(600);

/// The outputs of each step, or the step at which the run stopped.
type Outcome = Result<Vec<Vec<Output>>, (usize, Stop)>;

#[derive(Clone)]
pub enum Stop {
    Failed(Failure),
    TookOver(Duration),
    /// With the last thing that it said.
    KernelEnded(String),
}

impl Stop {
    pub fn at(&self, script: &Script) -> Error {
        let what = if script.step.kind == Kind::Span { "value" } else { "cell" };
        let mut place = script.place.clone();
        let start = words::quoted(script.step.code.trim());
        let cause = match self {
            Self::Failed(Failure { message, .. }) if script.step.kind == Kind::Span => {
                // The compiler goes on to quote the code that we put around it.
                let message = message.split("\n[E").next().unwrap_or_default();
                format!("cannot work out {start}: {message}")
            }
            Self::Failed(Failure { message, line }) => {
                place.line += line.map_or(0, |line| line - 1);
                format!("the cell failed: {message}")
            }
            Self::TookOver(limit) => {
                let limit = words::count(limit.as_secs(), "second");
                format!("the {what} was stopped after {limit}; allow it longer with --cell-time")
            }
            Self::KernelEnded(said) => {
                format!("the kernel ended; `mathgames notebook --setup` may mend it. {said}")
            }
        };
        Error::Failed(format!("{place}{}", cause.trim_end()))
    }
}

enum News {
    Reached(usize),
    Ended(Outcome),
}

/// Dropping it ends its kernel.
pub struct Run {
    news: mpsc::Receiver<News>,
    step: usize,
    outcome: Option<Outcome>,
    is_unwanted: Arc<AtomicBool>,
}

impl Run {
    pub fn start(kernel: Kernel, steps: Vec<Step>, cell_time: Duration) -> Self {
        let (tell, news) = mpsc::channel();
        let is_unwanted = Arc::<AtomicBool>::default();
        let mut worker = Worker { kernel, cell_time, cells: 0, is_unwanted: is_unwanted.clone() };
        thread::spawn(move || {
            let outcome = worker.all(&steps, |step| drop(tell.send(News::Reached(step))));
            // The kernel has gone before anyone hears of the end.
            drop(worker);
            let _ = tell.send(News::Ended(outcome));
        });
        Self { news, step: 0, outcome: None, is_unwanted }
    }

    /// Waits for news, at most this long. Returns the step that is running, or `None` at the end.
    pub fn wait(&mut self, most: Duration) -> Option<usize> {
        if self.outcome.is_none() {
            match self.news.recv_timeout(most) {
                Ok(News::Reached(step)) => self.step = step,
                Ok(News::Ended(outcome)) => self.outcome = Some(outcome),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => panic!("a run ended with no outcome"),
            }
        }
        self.outcome.is_none().then_some(self.step)
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome.clone().expect("it was waited for")
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
    }
}

/// The thread's side of a run.
struct Worker {
    kernel: Kernel,
    cell_time: Duration,
    cells: usize,
    is_unwanted: Arc<AtomicBool>,
}

impl Worker {
    fn all(&mut self, steps: &[Step], reached: impl Fn(usize)) -> Outcome {
        // Its first reply says that it is ready, so the start is no part of a cell's time.
        self.reply(START_TIME).and_then(unless_failed).map_err(|stop| (0, stop))?;
        let mut outputs = Vec::new();
        for group in steps.chunk_by(|one, next| one.kind == Kind::Span && next.kind == Kind::Span) {
            reached(outputs.len());
            // Each compilation takes a second, so spans that follow each other share one. If that
            // fails, each is tried alone, to find which it was.
            if group.len() > 1 {
                match self.spans(group) {
                    Ok(values) => {
                        outputs.extend(values);
                        continue;
                    }
                    Err(Stop::Failed(_)) => {}
                    Err(stop) => return Err((outputs.len(), stop)),
                }
            }
            for step in group {
                outputs.push(self.one(step).map_err(|stop| (outputs.len(), stop))?);
            }
        }
        Ok(outputs)
    }

    fn one(&mut self, step: &Step) -> Result<Vec<Output>, Stop> {
        if step.kind == Kind::Span {
            return Ok(self.spans(std::slice::from_ref(step))?.concat());
        }
        self.cells += 1;
        let reply = self.run(&step.code)?;
        if step.kind == Kind::FailingCell { Ok(reply.outputs) } else { unless_failed(reply) }
    }

    /// The value of each span is shown as a last line is, and an empty output follows it.
    fn spans(&mut self, spans: &[Step]) -> Result<Vec<Vec<Output>>, Stop> {
        let shown = |span: &Step| format!("mathgames::last_line!(({}\n)); ().show();\n", span.code);
        let outputs = unless_failed(self.run(&spans.iter().map(shown).collect::<String>())?)?;
        let is_end = |output: &Output| {
            output.output_type == "display_data" && output.form("text/plain") == Some("")
        };
        let value = |outputs: &[Output]| {
            outputs
                .iter()
                .filter(|output| output.output_type == "execute_result")
                .cloned()
                .collect()
        };
        Ok(outputs.split(is_end).take(spans.len()).map(value).collect())
    }

    fn run(&mut self, code: &str) -> Result<Reply, Stop> {
        self.kernel.send(self.cells, code);
        self.reply(self.cell_time)
    }

    fn reply(&mut self, limit: Duration) -> Result<Reply, Stop> {
        let began = Instant::now();
        while began.elapsed() < limit && !self.is_unwanted.load(Relaxed) {
            if let Some(reply) = self.kernel.reply(Duration::from_millis(50)) {
                return reply.map_err(Stop::KernelEnded);
            }
        }
        Err(Stop::TookOver(limit))
    }
}

fn unless_failed(reply: Reply) -> Result<Vec<Output>, Stop> {
    reply.failure.map_or(Ok(reply.outputs), |failure| Err(Stop::Failed(failure)))
}
