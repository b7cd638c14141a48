//! Starting the kernel, where its compiler finds the built library.

use std::path::Path;
use std::process::ExitCode;

use super::home::Home;
use super::library::Library;
use super::{cell_folders, disk, programs};
use crate::{Error, Result};

/// What Jupyter runs, with its connection file, and `report --run`, with none.
pub fn launch(home: &Home, connection_file: Option<&Path>) -> Result<ExitCode> {
    let library = Library::of(home)?;
    let flags = library.flags().ok_or_else(|| {
        Error::Failed("Rust has changed since set-up; run `mathgames notebook --setup`".to_owned())
    })?;
    let (folder, lock) = cell_folders::take(&home.cells()?, &library.name)?;
    let mut kernel = library.kernel()?;
    kernel.arg("serve").args([&library.prelude(), &folder]).args(connection_file);
    // Or evcxr would read the user's own settings, and rewrite their `rust` kernel to run ours.
    kernel.env("EVCXR_CONFIG_DIR", library.join("")).env("JUPYTER_PATH", library.join(""));
    // Cargo prefers these to the RUSTFLAGS that evcxr sets.
    kernel.env("CARGO_ENCODED_RUSTFLAGS", flags.replace('\n', "\x1f"));
    kernel.env("RUST_SRC_PATH", library.rust_outline());
    if connection_file.is_none() {
        // The cells come on its input, so we stay to hold the lock.
        let status = kernel.status().map_err(disk::cannot("run", kernel.get_program().as_ref()))?;
        return Ok(ExitCode::from(u8::from(!status.success())));
    }
    // Neither it nor evcxr reads its input. Holding the lock there frees the folder when both end.
    programs::hand_over(kernel.stdin(lock))
}
