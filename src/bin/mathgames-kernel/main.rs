//! The Jupyter kernel `mathgames`. It speaks the protocol, and evcxr runs the code.
//!
//! ```text
//! Jupyter  ◀─▶  jupyter.rs, session.rs  ◀─▶  evcxr.rs ◀─▶ evcxr_jupyter  ─▶  a cell
//!                          ▲                                                   │
//!                          └────── signals, from src/notebook/hooks.rs ────────┘
//! ```
//!
//! `mathgames notebook` builds this program, and starts it where the compiler finds the library.

mod code;
mod cursor;
mod evcxr;
mod failure;
mod jupyter;
mod outline;
mod session;
#[path = "../../notebook/signal.rs"]
mod signal;
mod sockets;
mod turn;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    // evcxr starts this program again, to run the cells in it.
    if let Some(lifeline) = env::var_os(evcxr::LIFELINE) {
        return evcxr::main(lifeline.into());
    }
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (verb, paths) = arguments.split_first().context("run `mathgames notebook` instead")?;
    match (verb.to_str(), paths) {
        (Some("outline"), [source, outline]) => outline::write(source, outline),
        (Some("serve"), [connection, prelude, folder]) => serve(connection, prelude, folder),
        _ => bail!("run `mathgames notebook` instead"),
    }
}

#[tokio::main(flavor = "current_thread")]
async fn serve(connection: &Path, prelude: &Path, folder: &Path) -> Result<()> {
    let connection = serde_json::from_slice(&std::fs::read(connection)?)?;
    let session = session::Session::new(std::fs::read_to_string(prelude)?, folder);
    jupyter::serve(&connection, session).await
}
