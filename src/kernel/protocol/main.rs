//! The Jupyter kernel `mathgames`. It speaks the protocol, and evcxr runs the code.
//!
//! ```text
//! Jupyter  ◀─▶  jupyter.rs, session.rs  ◀─▶  evcxr.rs ◀─▶ evcxr_jupyter  ─▶  a cell
//!                          ▲                                                   │
//!                          └────── signals, from src/notebook/hooks.rs ────────┘
//! ```
//!
//! `report --run` comes in by `lines.rs` instead. `../setup` builds this program, and starts it
//! where the compiler finds the library.

mod code;
mod cursor;
mod evcxr;
mod failure;
mod jupyter;
mod lines;
mod outline;
mod session;
#[path = "../signal.rs"]
mod signal;
mod sockets;
mod turn;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let verb = arguments.first().and_then(|verb| verb.to_str());
    match (verb, &arguments[..]) {
        (Some("outline"), [_, source, outline]) => outline::write(source, outline),
        (Some("serve"), [_, prelude, folder, connection @ ..]) => {
            serve(prelude, folder, connection.first())
        }
        // We start this program again to be evcxr, and evcxr does so to run the cells in it.
        _ => {
            let lifeline = env::var_os(evcxr::LIFELINE);
            evcxr::main(lifeline.context("run `mathgames notebook` instead")?.into())
        }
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
