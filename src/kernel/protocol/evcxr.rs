//! `evcxr_jupyter` as a process of its own, with us for its only client.

use std::collections::VecDeque;
use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::{env, process, thread};

use anyhow::{Result, bail};
use jupyter_protocol::{
    ConnectionInfo, ExecuteRequest, ExecutionState, InputReply, InterruptRequest,
    IsCompleteRequest, JupyterMessage, JupyterMessageContent as Content, Transport,
};
use jupyter_zmq_client as zmq;
use tempfile::NamedTempFile;
use tokio::process::{Child, Command};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Duration, timeout};
use uuid::Uuid;

use crate::{signal, sockets};

/// The variable that names a file which the kernel keeps locked for as long as it wants this evcxr.
pub const LIFELINE: &str = "MATHGAMES_LIFELINE";

/// Is evcxr, or the process in which it runs cells. The system frees a lock however its holder
/// ends, so neither outlives the kernel, even in an endless loop.
pub fn main(lifeline: PathBuf) -> Result<()> {
    let lifeline = File::open(lifeline)?;
    thread::spawn(move || {
        if lifeline.lock_shared().is_ok() {
            process::exit(1);
        }
    });
    evcxr_jupyter::main()
}

/// Dropping it ends its processes.
pub struct Evcxr {
    /// What begins each signal from its cells.
    pub mark: String,
    process: Child,
    shell: zmq::DealerSendConnection,
    stdin: zmq::DealerSendConnection,
    control: zmq::ClientControlConnection,
    /// All that it says, on any socket.
    messages: mpsc::Receiver<JupyterMessage>,
    /// What a thread printed while we waited for something else.
    unread: VecDeque<JupyterMessage>,
    _readers: JoinSet<()>,
    _lifeline: NamedTempFile,
}

impl Evcxr {
    /// It compiles in `folder`, and its cells stop when they see `stop_file`.
    pub async fn start(folder: &Path, stop_file: &Path) -> Result<Self> {
        let addresses = own_sockets().await?;
        // It holds the key, and only this user can read a temporary file.
        let connection = NamedTempFile::new_in(folder)?;
        serde_json::to_writer(&connection, &addresses)?;
        let lifeline = NamedTempFile::new_in(folder)?;
        lifeline.as_file().lock()?;
        let mark = format!("\u{1e}{}", Uuid::new_v4().simple());

        let mut command = Command::new(env::current_exe()?);
        command.arg("--control_file").arg(connection.path()).kill_on_drop(true);
        command.env(LIFELINE, lifeline.path()).env("EVCXR_TMPDIR", folder);
        command.env(signal::MARK, &mark).env(signal::STOP_FILE, stop_file);
        // Under a cell of another kernel, evcxr would take itself for a part of that one.
        command.env_remove("EVCXR_IS_RUNTIME");
        let mut process = command.stdout(process::Stdio::null()).spawn()?;

        let (shell, stdin, control, iopub) = tokio::select! {
            connected = connect(&addresses) => connected?,
            status = process.wait() => bail!("evcxr ended as it began ({})", status?),
        };
        let ((shell, replies), (stdin, questions)) = (shell.split(), stdin.split());
        let (sender, messages) = sockets::inbox();
        let mut readers = JoinSet::new();
        readers.spawn(sockets::read(replies, sender.clone()));
        readers.spawn(sockets::read(questions, sender.clone()));
        readers.spawn(sockets::read(iopub, sender));
        let mut evcxr = Self {
            mark,
            process,
            shell,
            stdin,
            control,
            messages,
            unread: VecDeque::new(),
            _readers: readers,
            _lifeline: lifeline,
        };
        evcxr.wait_until_heard().await?;
        Ok(evcxr)
    }

    /// What is published before a subscription has reached it is lost, so we ask until we hear.
    async fn wait_until_heard(&mut self) -> Result<()> {
        loop {
            self.send(IsCompleteRequest { code: String::new() }).await?;
            if let Content::Status(_) = self.next().await?.content {
                return Ok(());
            }
            while let Ok(message) = timeout(Duration::from_millis(100), self.next()).await {
                if let Content::Status(_) = message?.content {
                    return Ok(());
                }
            }
        }
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.process.try_wait(), Ok(None))
    }

    pub async fn send(&mut self, request: impl Into<Content>) -> Result<Request> {
        let message = JupyterMessage::new(request, None);
        let id = message.header.msg_id.clone();
        self.shell.send(message).await?;
        Ok(Request { id, is_idle: false, reply: None })
    }

    /// The next thing that it says. It is an error if it has ended.
    pub async fn next(&mut self) -> Result<JupyterMessage> {
        match self.unread.pop_front() {
            Some(message) => Ok(message),
            None => self.receive().await,
        }
    }

    async fn receive(&mut self) -> Result<JupyterMessage> {
        tokio::select! {
            biased;
            Some(message) = self.messages.recv() => Ok(message),
            status = self.process.wait() => bail!("evcxr ended ({})", status?),
        }
    }

    /// The reply to a request that runs no code of the student's, and what else it published.
    pub async fn ask(&mut self, request: impl Into<Content>) -> Result<(Content, Vec<Content>)> {
        let mut request = self.send(request).await?;
        let mut published = Vec::new();
        loop {
            let message = self.receive().await?;
            if let Content::StreamContent(_) = message.content {
                self.unread.push_back(message);
            } else {
                published.extend(request.follow(message));
            }
            if let Some(reply) = request.outcome() {
                return Ok((reply.clone(), published));
            }
        }
    }

    /// The name and the type of each variable.
    pub async fn variables(&mut self) -> Result<Vec<(String, String)>> {
        let (_, published) = self.ask(ExecuteRequest::new(":vars".to_owned())).await?;
        let list = published.iter().find_map(|content| match content {
            Content::ExecuteResult(result) => plain_text(&result.data),
            _ => None,
        });
        let lines = list.unwrap_or_default().lines().filter_map(|line| line.split_once(": "));
        Ok(lines.map(|(name, of_type)| (name.to_owned(), of_type.to_owned())).collect())
    }

    pub async fn answer(&mut self, input: InputReply) -> Result<()> {
        Ok(self.stdin.send(input.into()).await?)
    }

    /// Ends the process that runs cells, and with it every variable.
    pub async fn kill_cell(&mut self) -> Result<()> {
        Ok(self.control.send(InterruptRequest {}.into()).await?)
    }
}

/// A request that evcxr is working on.
pub struct Request {
    id: String,
    is_idle: bool,
    reply: Option<Content>,
}

impl Request {
    /// Takes note of a message, and hands it back if it is an output of this request.
    pub fn follow(&mut self, message: JupyterMessage) -> Option<Content> {
        if message.parent_header.is_none_or(|parent| parent.msg_id != self.id) {
            return None;
        }
        match message.content {
            Content::Status(status) => {
                self.is_idle = status.execution_state == ExecutionState::Idle;
            }
            reply if reply.message_type().ends_with("_reply") => self.reply = Some(reply),
            output => return Some(output),
        }
        None
    }

    /// The reply, once nothing more can follow it but streams.
    pub fn outcome(&self) -> Option<&Content> {
        self.reply.as_ref().filter(|_| self.is_idle)
    }
}

pub fn plain_text(media: &jupyter_protocol::Media) -> Option<&str> {
    media.content.iter().find_map(|form| match form {
        jupyter_protocol::MediaType::Plain(text) => Some(text.as_str()),
        _ => None,
    })
}

/// On loopback, and signed with a key of their own.
async fn own_sockets() -> Result<ConnectionInfo> {
    let ports = zmq::peek_ports(Ipv4Addr::LOCALHOST.into(), 5).await?;
    Ok(ConnectionInfo {
        ip: Ipv4Addr::LOCALHOST.to_string(),
        transport: Transport::TCP,
        shell_port: ports[0],
        iopub_port: ports[1],
        stdin_port: ports[2],
        control_port: ports[3],
        hb_port: ports[4],
        key: Uuid::new_v4().to_string(),
        signature_scheme: "hmac-sha256".to_owned(),
        kernel_name: None,
    })
}

type Dealer = zmq::ClientShellConnection;

async fn connect(
    sockets: &ConnectionInfo,
) -> Result<(Dealer, Dealer, Dealer, zmq::ClientIoPubConnection)> {
    let session = Uuid::new_v4().to_string();
    let us = zmq::peer_identity_for_session(&session)?;
    Ok((
        zmq::create_client_shell_connection_with_identity(sockets, &session, us.clone()).await?,
        zmq::create_client_stdin_connection_with_identity(sockets, &session, us).await?,
        zmq::create_client_control_connection(sockets, &session).await?,
        zmq::create_client_iopub_connection(sockets, "", &session).await?,
    ))
}
