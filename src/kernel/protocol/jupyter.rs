//! The kernel as Jupyter sees it: its sockets, and an answer to each request.

use std::collections::VecDeque;

use anyhow::Result;
use jupyter_protocol::{
    CommClose, CommInfoReply, ConnectionInfo, DisplayData, ExecuteInput, ExecuteReply,
    ExecuteRequest, ExecuteResult, HistoryReply, InputReply, InputRequest, InterruptReply,
    IsCompleteReply, JupyterMessage, JupyterMessageContent as Content, ReplyError, ReplyStatus,
    ShutdownReply, Status, UnknownMessage,
};
use jupyter_zmq_client as zmq;
use serde_json::{Value, json};
use tokio::sync::{Mutex, mpsc, watch};

use crate::session::Session;
use crate::turn::{Audience, Output};
use crate::{cursor, sockets};

type Outbox = mpsc::UnboundedSender<JupyterMessage>;
type Inbox = mpsc::Receiver<JupyterMessage>;

struct Kernel {
    shell: Outbox,
    iopub: Outbox,
    stdin: Outbox,
    typed: Mutex<Inbox>,
    interrupted: watch::Sender<bool>,
}

/// Serves until it is shut down.
pub async fn serve(connection: &ConnectionInfo, session: Session) -> Result<()> {
    let id = uuid::Uuid::new_v4().to_string();
    let mut heart = zmq::create_kernel_heartbeat_connection(connection).await?;
    tokio::spawn(async move { while heart.single_heartbeat().await.is_ok() {} });
    let iopub = sockets::outbox(zmq::create_kernel_iopub_connection(connection, &id).await?);
    let (stdin, typed) = both_ways(zmq::create_kernel_stdin_connection(connection, &id).await?);
    let control = zmq::create_kernel_control_connection(connection, &id).await?;
    let (shell, requests) = both_ways(zmq::create_kernel_shell_connection(connection, &id).await?);
    let interrupted = watch::Sender::new(false);
    let kernel = Kernel { shell, iopub, stdin, typed: Mutex::new(typed), interrupted };
    tokio::select! {
        () = kernel.serve_shell(requests, session) => Ok(()),
        shut_down = kernel.serve_control(control) => shut_down,
        () = jupyter_is_gone() => Ok(()),
    }
}

fn both_ways(socket: zmq::KernelShellConnection) -> (Outbox, Inbox) {
    let ((sending, receiving), (sender, inbox)) = (socket.split(), sockets::inbox());
    tokio::spawn(sockets::read(receiving, sender));
    (sockets::outbox(sending), inbox)
}

impl Kernel {
    async fn serve_control(&self, control: zmq::KernelControlConnection) -> Result<()> {
        let ((mut replies, receiving), (sender, mut requests)) =
            (control.split(), sockets::inbox());
        tokio::spawn(sockets::read(receiving, sender));
        while let Some(request) = requests.recv().await {
            let reply = match &request.content {
                Content::KernelInfoRequest(_) => kernel_info(),
                Content::InterruptRequest(_) => {
                    self.interrupted.send_replace(true);
                    InterruptReply::new().into()
                }
                Content::ShutdownRequest(asked) => {
                    let reply = ShutdownReply { restart: asked.restart, ..Default::default() };
                    return Ok(replies.send(reply.as_child_of(&request)).await?);
                }
                _ => continue,
            };
            // A client that has gone needs no reply.
            let _ = replies.send(JupyterMessage::new(reply, Some(&request))).await;
        }
        Ok(())
    }

    async fn serve_shell(&self, mut requests: Inbox, mut session: Session) {
        let mut count = 0;
        // What was waiting when a cell failed.
        let mut overtaken = VecDeque::new();
        loop {
            let is_overtaken = !overtaken.is_empty();
            let request = match overtaken.pop_front() {
                Some(request) => request,
                None => session.idle_until(requests.recv()).await.expect("its reader goes on"),
            };
            self.publish(Status::busy(), &request);
            let reply = match &request.content {
                // It has no count, or a notebook would show the cell as run.
                Content::ExecuteRequest(_) if is_overtaken => {
                    Some(reply("execute_reply", json!({ "status": "aborted" })))
                }
                Content::ExecuteRequest(cell) => {
                    count += usize::from(cell.store_history && !cell.silent);
                    let outcome = self.execute(cell, &request, count, &mut session).await;
                    // Before the reply goes, so that nothing sent in answer to it is aborted.
                    if outcome.is_err() && cell.stop_on_error && !cell.silent {
                        overtaken.extend(std::iter::from_fn(|| requests.try_recv().ok()));
                    }
                    Some(ended(outcome, count))
                }
                _ => self.answer(&request, &mut session).await,
            };
            if let Some(reply) = reply {
                let _ = self.shell.send(JupyterMessage::new(reply, Some(&request)));
            }
            self.publish(Status::idle(), &request);
        }
    }

    async fn execute(
        &self,
        cell: &ExecuteRequest,
        request: &JupyterMessage,
        count: usize,
        session: &mut Session,
    ) -> Result<(), ReplyError> {
        self.interrupted.send_replace(false);
        let notebook = Notebook { kernel: self, cell, request, count };
        notebook.publish(ExecuteInput { code: cell.code.clone(), execution_count: count.into() });
        session.run(&cell.code, count, &notebook).await.map_err(|error| {
            notebook.publish(error.clone());
            ReplyError { ename: error.ename, evalue: error.evalue, traceback: error.traceback }
        })
    }

    /// The reply to a request that runs no cell.
    async fn answer(&self, request: &JupyterMessage, session: &mut Session) -> Option<Content> {
        let answer = match &request.content {
            Content::KernelInfoRequest(_) => Ok(kernel_info()),
            Content::InspectRequest(asked) => session.ask(cursor::at_end_of_name(asked)).await,
            Content::CompleteRequest(asked) => match session.ask(cursor::in_graphemes(asked)).await
            {
                Ok(Content::CompleteReply(reply)) => {
                    Ok(cursor::in_characters(reply, &asked.code).into())
                }
                other => other,
            },
            Content::IsCompleteRequest(_) => Ok(IsCompleteReply::complete().into()),
            Content::HistoryRequest(_) => Ok(HistoryReply::default().into()),
            Content::CommInfoRequest(_) => Ok(CommInfoReply::default().into()),
            Content::CommOpen(comm) => {
                let close = CommClose { comm_id: comm.comm_id.clone(), ..Default::default() };
                self.publish(close, request);
                return None;
            }
            _ => return None,
        };
        Some(answer.unwrap_or_else(|cause| {
            let cause = cause.to_string();
            let error =
                json!({ "status": "error", "ename": "Error", "evalue": cause, "traceback": [] });
            reply(&request.message_type().replace("_request", "_reply"), error)
        }))
    }

    fn publish(&self, content: impl Into<Content>, request: &JupyterMessage) {
        let message = JupyterMessage::new(content, Some(request)).with_zmq_identities(Vec::new());
        let _ = self.iopub.send(message);
    }
}

/// The client that asked for a cell.
struct Notebook<'a> {
    kernel: &'a Kernel,
    cell: &'a ExecuteRequest,
    request: &'a JupyterMessage,
    count: usize,
}

impl Notebook<'_> {
    fn publish(&self, content: impl Into<Content>) {
        if !self.cell.silent {
            self.kernel.publish(content, self.request);
        }
    }
}

impl Audience for Notebook<'_> {
    fn see(&self, output: Output) {
        match output {
            Output::Printed(lines) => self.publish(lines),
            Output::Shown(forms) => self.publish(DisplayData::new(forms)),
            Output::LastLine(forms) => {
                // Left out, it would be sent as null, which the protocol does not allow.
                let transient = Some(Default::default());
                self.publish(ExecuteResult {
                    transient,
                    ..ExecuteResult::new(self.count.into(), forms)
                });
            }
        }
    }

    async fn interrupt(&self) {
        let _ = self.kernel.interrupted.subscribe().wait_for(|&interrupted| interrupted).await;
    }

    async fn answer(&self, question: InputRequest) -> InputReply {
        let mut typed = self.kernel.typed.lock().await;
        // An answer to a question that was interrupted is none to this one.
        while typed.try_recv().is_ok() {}
        if self.cell.allow_stdin
            && self.kernel.stdin.send(question.as_child_of(self.request)).is_ok()
            && let Some(Content::InputReply(answer)) = typed.recv().await.map(|reply| reply.content)
        {
            return answer;
        }
        InputReply::default()
    }
}

fn ended(outcome: Result<(), ReplyError>, count: usize) -> Content {
    ExecuteReply {
        status: if outcome.is_ok() { ReplyStatus::Ok } else { ReplyStatus::Error },
        execution_count: count.into(),
        payload: Vec::new(),
        user_expressions: Some(Default::default()),
        error: outcome.err().map(Box::new),
    }
    .into()
}

fn reply(kind: &str, content: Value) -> Content {
    UnknownMessage { msg_type: kind.to_owned(), content }.into()
}

fn kernel_info() -> Content {
    let about = json!({
        "status": "ok",
        "protocol_version": "5.3",
        "implementation": "mathgames",
        "implementation_version": env!("CARGO_PKG_VERSION"),
        "banner": "mathgames: Rust, through evcxr, with three games ready to explore",
        "language_info": {
            "name": "rust",
            "version": "",
            "mimetype": "text/rust",
            "file_extension": ".rs",
            "pygments_lexer": "rust",
            "codemirror_mode": "rust",
        },
        "help_links": [{ "text": "Rust's library", "url": "https://doc.rust-lang.org/std/" }],
    });
    reply("kernel_info_reply", about)
}

/// Waits until a Jupyter that started us has ended without shutting us down.
async fn jupyter_is_gone() {
    #[cfg(unix)]
    if std::env::var_os("JPY_PARENT_PID").is_some() {
        let jupyter = std::os::unix::process::parent_id();
        while std::os::unix::process::parent_id() == jupyter {
            tokio::time::sleep(tokio::time::Duration::from_secs(1)).await;
        }
        return;
    }
    std::future::pending().await
}
