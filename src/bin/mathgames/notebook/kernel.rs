//! The Jupyter kernel named `mathgames`: its entry in Jupyter, and how it is started.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use mathgames::report::SPEC;
use mathgames::{Error, Result};
use serde_json::json;

use super::home::{self, Home};
use super::library::Library;
use super::{cells, files, programs, tools, trial};

fn entry(home: &Home) -> Result<PathBuf> {
    let data = programs::ask(tools::jupyter(home)?.arg("--data-dir"))
        .ok_or_else(|| Error::Failed("`jupyter --data-dir` failed; repair Jupyter".to_owned()))?;
    Ok(Path::new(&data).join("kernels").join("mathgames"))
}

/// It names the Rust that set-up found, since an editor opened from the desktop has its own PATH.
fn spec(home: &Home, library: &Library) -> Result<String> {
    let text = |path: PathBuf| path.to_string_lossy().into_owned();
    let spec = json!({
        "argv": [text(library.launcher()), "notebook", "--kernel", "{connection_file}"],
        "display_name": "mathgames",
        "language": "rust",
        "interrupt_mode": "message",
        "env": {
            home::VARIABLE: home.as_str(),
            tools::RUST: text(tools::compiler()?.sysroot.clone()),
        },
    });
    Ok(format!("{spec:#}\n"))
}

/// Where the kernel is registered, if it is there, up to date, and has been seen to work.
pub fn registered(home: &Home) -> Option<PathBuf> {
    let (entry, library) = (entry(home).ok()?, Library::of(home).ok()?);
    let spec = spec(home, &library).ok()?;
    let copies = [entry.join("kernel.json"), home.join(SPEC)];
    copies.iter().all(|path| files::holds(path, &spec)).then_some(entry)
}

pub fn register(home: &Home) -> Result<()> {
    let library = Library::of(home)?;
    let spec = spec(home, &library)?;
    files::remove(&home.join(SPEC))?;
    files::write(&entry(home)?.join("kernel.json"), &spec)?;
    trial::run(home)?;
    files::write(&home.join(SPEC), spec)?;
    library.remove_others(home)
}

/// What Jupyter runs, with its connection file, and `report --run`, with none.
pub fn launch(home: &Home, connection_file: Option<&Path>) -> Result<ExitCode> {
    let library = Library::of(home)?;
    let flags = library.flags().ok_or_else(|| {
        Error::Failed("Rust has changed since set-up; run `mathgames notebook --setup`".to_owned())
    })?;
    let (folder, lock) = cells::take(&home.cells()?, &library.name)?;
    let mut kernel = library.kernel()?;
    kernel.arg("serve").args([&library.prelude(), &folder]).args(connection_file);
    // Or evcxr would read the user's own settings, and rewrite their `rust` kernel to run ours.
    kernel.env("EVCXR_CONFIG_DIR", library.join("")).env("JUPYTER_PATH", library.join(""));
    // Cargo prefers these to the RUSTFLAGS that evcxr sets.
    kernel.env("CARGO_ENCODED_RUSTFLAGS", flags.replace('\n', "\x1f"));
    kernel.env("RUST_SRC_PATH", library.rust_outline());
    // Started from a cell of another kernel, it would take itself for a part of that one.
    kernel.env_remove("MATHGAMES_LIFELINE").env_remove("EVCXR_IS_RUNTIME");
    if connection_file.is_none() {
        // The cells come on its input, so we stay to hold the lock.
        let status =
            kernel.status().map_err(files::cannot("run", kernel.get_program().as_ref()))?;
        return Ok(ExitCode::from(u8::from(!status.success())));
    }
    // Neither it nor evcxr reads its input. Holding the lock there frees the folder when both end.
    programs::hand_over(kernel.stdin(lock))
}
