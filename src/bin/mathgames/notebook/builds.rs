//! The folders in which cells are compiled.
//!
//! Set-up builds the library once, in `seed`. Each running kernel then holds a numbered copy of
//! it, so that no kernel waits for a build and several can run at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use mathgames::{Error, Result};

use super::home::Home;
use super::{files, library, programs, tools};

const PROFILE: &str = include_str!("profile.toml");
/// Names what a folder was built from. It is written last, so it also marks the folder as whole.
const STAMP: &str = "stamp";

pub fn folder(home: &Home) -> PathBuf {
    home.join("builds")
}

pub fn seed(home: &Home) -> PathBuf {
    folder(home).join("seed")
}

/// The library, as a line of a manifest.
pub fn dependency(home: &Home) -> String {
    let path = serde_json::Value::from(home.join("library").to_string_lossy());
    format!(r#"mathgames = {{ path = {path}, default-features = false, features = ["polars"] }}"#)
}

/// A package like the one in which evcxr puts a cell.
fn seed_manifest(home: &Home) -> String {
    let package = r#"package = { name = "ctx", version = "1.0.0", edition = "2024" }"#;
    format!("{package}\n\n[dependencies]\n{}\n", dependency(home))
}

pub fn stamp(home: &Home) -> Result<String> {
    let compiler = tools::compiler()?;
    let sysroot = compiler.sysroot.to_string_lossy();
    Ok(library::fingerprint(&[&compiler.description, &sysroot, PROFILE, &seed_manifest(home)]))
}

pub fn is_current(home: &Home) -> bool {
    stamp(home).is_ok_and(|stamp| files::holds(&seed(home).join(STAMP), stamp))
}

pub fn build(home: &Home) -> Result<()> {
    let (seed, compiler) = (seed(home), tools::compiler()?);
    let host = &compiler.host;
    files::remove(&seed.join(STAMP))?;
    library::write(&home.join("library"))?;
    files::write(&folder(home).join(".cargo/config.toml"), PROFILE)?;
    files::write(&seed.join("Cargo.toml"), seed_manifest(home))?;
    files::write(&seed.join("Cargo.lock"), library::LOCK)?;
    files::write(&seed.join("src/lib.rs"), "")?;
    // evcxr reads the sources for every platform, builds each cell, and checks one that has a
    // mistake in it. Any of the three would take minutes in a cell if it were not done here.
    for task in [&["fetch"][..], &["build", "--target", host], &["check", "--target", host]] {
        let mut cargo = Command::new("cargo");
        cargo.args(task).current_dir(&seed).env("RUSTFLAGS", "-Cprefer-dynamic");
        cargo.env("CARGO_TARGET_DIR", "target").env("CARGO_BUILD_BUILD_DIR", "target");
        // evcxr sets this, and some of polars's dependencies are rebuilt whenever it changes.
        cargo.env("RUSTC", compiler.program()).env_remove("CARGO_ENCODED_RUSTFLAGS");
        programs::run(&mut cargo, tools::BUILD_ADVICE)?;
    }
    files::write(&seed.join(STAMP), stamp(home)?)
}

/// A warm folder for one kernel, which is its own for as long as the file stays open.
pub fn take(home: &Home) -> Result<(PathBuf, File)> {
    if !is_current(home) {
        return Err(Error::Failed(
            "the kernel was not built for this Rust; run `mathgames notebook --setup`".to_owned(),
        ));
    }
    let (taken, lock) = first_free(&folder(home))?;
    let stamp = stamp(home)?;
    if files::holds(&taken.join(STAMP), &stamp) {
        let cells = taken.join("target").join(&tools::compiler()?.host).join("debug");
        remove_old_cells(&cells).map_err(files::cannot("tidy", &cells))?;
    } else {
        files::remove(&taken)?;
        copy(&seed(home).join("target"), &taken.join("target"))
            .map_err(files::cannot("write", &taken))?;
        files::write(&taken.join(STAMP), stamp)?;
    }
    Ok((taken, lock))
}

fn first_free(builds: &Path) -> Result<(PathBuf, File)> {
    let mut number = 1;
    loop {
        let path = builds.join(format!("{number}.lock"));
        let lock = files::open_lock(&path)?;
        match lock.try_lock() {
            Ok(()) => return Ok((path.with_extension(""), lock)),
            Err(TryLockError::WouldBlock) => number += 1,
            Err(TryLockError::Error(cause)) => return Err(files::cannot("lock", &path)(cause)),
        }
    }
}

/// evcxr leaves a library behind for each cell that it ran.
fn remove_old_cells(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().trim_start_matches("lib").starts_with("code_") {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// Copies a build with its dates, by which cargo judges it fresh. Large files are linked to save
/// time and space: they come from the compiler, which replaces a file and never edits one.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    const LARGE: u64 = 256 * 1024;
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (about, from, to) = (entry.metadata()?, entry.path(), to.join(entry.file_name()));
        if about.is_dir() {
            copy(&from, &to)?;
        } else if about.len() < LARGE || fs::hard_link(&from, &to).is_err() {
            let mut file = File::create(&to)?;
            io::copy(&mut File::open(&from)?, &mut file)?;
            file.set_modified(about.modified()?)?;
            file.set_permissions(about.permissions())?;
        }
    }
    Ok(())
}
