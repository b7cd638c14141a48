//! The Jupyter kernel `mathgames`. It speaks the protocol, and evcxr runs the code.
//!
//! ```text
//! Jupyter  ◀─▶  jupyter.rs, session.rs  ◀─▶  evcxr.rs ◀─▶ evcxr_jupyter  ─▶  a cell
//!                          ▲                                                   │
//!                          └────── signals, from src/notebook/hooks.rs ────────┘
//! ```
//!
//! `report --run` comes in by `lines.rs` instead. `mathgames notebook` builds this program, and starts it where the compiler finds the library.

mod code;
mod cursor;
mod evcxr;
mod failure;
mod jupyter;
mod lines;
mod outline;
mod session;
#[path = "../../notebook/signal.rs"]
mod signal;
mod sockets;
mod turn;

use std::path::{Path, PathBuf};
use std::{env, fs};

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
        (Some("serve"), [prelude, folder, connection @ ..]) => {
            serve(prelude, folder, connection.first())
        }
        _ => bail!("run `mathgames notebook` instead"),
    }
}

/// Serves Jupyter if there is a connection file, and otherwise `report --run`.
#[tokio::main(flavor = "current_thread")]
async fn serve(prelude: &Path, folder: &Path, connection: Option<&PathBuf>) -> Result<()> {
    let session = session::Session::new(fs::read_to_string(prelude)?, folder);
    match connection {
        Some(file) => jupyter::serve(&serde_json::from_slice(&fs::read(file)?)?, session).await,
        None => lines::serve(session).await,
    }
}
