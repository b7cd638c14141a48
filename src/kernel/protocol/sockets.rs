//! Jupyter's sockets as channels, which can be waited on together.

use jupyter_protocol::JupyterMessage;
use jupyter_zmq_client::{Connection, RuntimeError};
use tokio::sync::mpsc;
use zeromq::{SocketRecv, SocketSend};

/// Once it is full, its socket is not read, and whoever sends must wait.
pub fn inbox() -> (mpsc::Sender<JupyterMessage>, mpsc::Receiver<JupyterMessage>) {
    mpsc::channel(10_000)
}

/// Passes on each message that is rightly signed.
pub async fn read(mut socket: Connection<impl SocketRecv>, inbox: mpsc::Sender<JupyterMessage>) {
    while !inbox.is_closed() {
        match socket.read().await {
            Ok(message) => drop(inbox.send(message).await),
            // A peer has gone, and another may come.
            Err(RuntimeError::ZmqError(_)) => tokio::task::yield_now().await,
            Err(cause) => eprintln!("The mathgames kernel ignored a message: {cause}"),
        }
    }
}

/// Sends what is put in it, in order. A message for a client that has gone is dropped.
pub fn outbox(
    mut socket: Connection<impl SocketSend + Send + 'static>,
) -> mpsc::UnboundedSender<JupyterMessage> {
    let (outbox, mut messages) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Some(message) = messages.recv().await {
            let _ = socket.send(message).await;
        }
    });
    outbox
}
