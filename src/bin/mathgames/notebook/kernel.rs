//! The Jupyter kernel named `mathgames`: evcxr, started in a warm folder with our prelude.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use mathgames::{Error, Result};
use serde_json::json;

use super::home::{self, Home};
use super::{builds, files, library, programs, tools};

/// A copy of this binary, so that the kernel outlives `cargo clean` or a deleted clone.
fn launcher(home: &Home) -> PathBuf {
    home.join(format!("kernel/mathgames{EXE_SUFFIX}"))
}

/// Holds the seed's stamp once a cell has run with that build.
fn tried(home: &Home) -> PathBuf {
    home.join("kernel/tried")
}

fn entry(home: &Home) -> Result<PathBuf> {
    let data = programs::ask(tools::jupyter(home)?.arg("--data-dir"))
        .ok_or_else(|| Error::Failed("`jupyter --data-dir` failed; repair Jupyter".to_owned()))?;
    Ok(Path::new(&data).join("kernels").join("mathgames"))
}

fn spec(home: &Home) -> String {
    let text = |path: PathBuf| path.to_string_lossy().into_owned();
    let settings = text(home.join("kernel"));
    let spec = json!({
        "argv": [text(launcher(home)), "notebook", "--kernel", "{connection_file}"],
        "display_name": "mathgames",
        "language": "rust",
        "interrupt_mode": "message",
        "env": {
            home::VARIABLE: home.as_str(),
            "EVCXR_CONFIG_DIR": settings,
            // Or evcxr would find the user's own `rust` kernel, and rewrite it to run our copy.
            "JUPYTER_PATH": settings,
            "RUST_SRC_PATH": tools::rust_src(home).map(text),
            // An editor opened from the desktop may not have Rust on its PATH.
            RUST_TOOLS: tools::compiler().ok().map(|found| text(found.sysroot.join("bin"))),
        },
    });
    format!("{spec:#}\n")
}

const RUST_TOOLS: &str = "MATHGAMES_RUST_TOOLS";
const LIBRARY_PATH: &str =
    if cfg!(target_os = "macos") { "DYLD_LIBRARY_PATH" } else { "LD_LIBRARY_PATH" };

/// The files that evcxr runs at start, in its order.
fn start_up(home: &Home) -> Result<[(PathBuf, String); 2]> {
    let rustc = tools::compiler()?.program();
    let rustc = rustc.display();
    let lock = builds::seed(home).join("Cargo.lock");
    let lock = lock.to_string_lossy();
    // evcxr begins with no dependencies, which empties the lock file. Unless it is put back
    // before `:dep`, any new release of any crate would set off a rebuild of polars.
    let init = format!(
        ":linker system\n:build_env RUSTC={rustc}\n\
         std::fs::write(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/Cargo.lock\"), \
         include_bytes!({lock:?}))?;\n"
    );
    // Unoptimised cells compile sooner, and the work that they call for is done in the library.
    let prelude =
        format!(":opt 0\n:dep {}\nuse mathgames::prelude::*;\n", builds::dependency(home));
    Ok([(home.join("kernel/init.evcxr"), init), (home.join("kernel/prelude.rs"), prelude)])
}

/// Where the kernel is registered, if it is there, up to date, and has been seen to work.
pub fn registered(home: &Home) -> Option<PathBuf> {
    let entry = entry(home).ok()?;
    let is_ready = launcher(home).is_file()
        && files::holds(&tried(home), builds::stamp(home).ok()?)
        && files::holds(&entry.join("kernel.json"), spec(home))
        && start_up(home).ok()?.iter().all(|(path, text)| files::holds(path, text));
    is_ready.then_some(entry)
}

pub fn register(home: &Home) -> Result<()> {
    let launcher = launcher(home);
    files::remove(&tried(home))?;
    start_up(home)?.iter().try_for_each(|(path, text)| files::write(path, text))?;
    // A kernel may be starting from the old copy, which can be replaced but not written over.
    let draft = launcher.with_extension("new");
    env::current_exe()
        .and_then(|this| fs::copy(this, &draft))
        .and_then(|_| fs::rename(&draft, &launcher))
        .map_err(files::cannot("write", &launcher))?;
    files::write(&entry(home)?.join("kernel.json"), spec(home))?;
    try_a_cell(home)?;
    files::write(&tried(home), builds::stamp(home)?)
}

fn try_a_cell(home: &Home) -> Result<()> {
    let notebook = json!({
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": { "kernelspec": { "name": "mathgames", "display_name": "mathgames" } },
        "cells": [{
            "cell_type": "code",
            "source": "let game = factor::Position::new(25)?;\ngame",
            "execution_count": null,
            "metadata": {},
            "outputs": [],
        }],
    });
    let path = home.join("kernel/trial.ipynb");
    files::write(&path, notebook.to_string())?;
    let mut jupyter = tools::jupyter(home)?;
    jupyter.args(["nbconvert", "--execute", "--inplace", "--log-level=WARN"]);
    jupyter.arg("--ExecutePreprocessor.startup_timeout=900").arg(path);
    let advice =
        format!("the kernel could not run a cell: delete {} to start afresh", home.as_str());
    programs::run(&mut jupyter, &advice)
}

/// What Jupyter runs.
pub fn launch(home: &Home, connection_file: &Path) -> Result<ExitCode> {
    if let (Err(_), Some(tools)) = (tools::compiler(), env::var_os(RUST_TOOLS)) {
        let mut again = Command::new(launcher(home));
        again.args(env::args_os().skip(1)).env_remove(RUST_TOOLS);
        return programs::hand_over(put_first(&mut again, "PATH", tools.into()));
    }
    let (folder, lock) = builds::take(home)?;
    let mut evcxr = Command::new(tools::evcxr(home));
    evcxr.arg("--control_file").arg(connection_file).env("EVCXR_TMPDIR", folder);
    // Only rust-analyzer sees these flags: evcxr has its own for building.
    evcxr
        .env("RUSTFLAGS", format!("--cfg {}", library::ANALYSIS))
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    // evcxr moves each cell's library up a folder, which breaks its relative path to Rust's own.
    let compiler = tools::compiler()?;
    let std = compiler.sysroot.join("lib/rustlib").join(&compiler.host).join("lib");
    put_first(&mut evcxr, LIBRARY_PATH, std);
    // evcxr never reads its input. Holding the lock there frees the folder just when it ends.
    programs::hand_over(evcxr.stdin(lock))
}

/// Adds a folder to the front of a search path that the program inherits.
fn put_first<'a>(command: &'a mut Command, variable: &str, folder: PathBuf) -> &'a mut Command {
    let inherited = env::var_os(variable).filter(|path| !path.is_empty());
    let folders = std::iter::once(folder).chain(inherited.iter().flat_map(env::split_paths));
    command.envs(env::join_paths(folders).map(|path| (variable, path)))
}
