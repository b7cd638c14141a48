//! Finding the user's Rust, and the source of its library.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use super::disk;
use super::home::Home;
use super::programs::{ask, first_of, put_first, say, watch};
use super::system::System;
use crate::{Error, Result};

/// The kernel's entry sets this to the toolchain that set-up found.
pub const VARIABLE: &str = "MATHGAMES_RUST";

pub fn build_advice() -> String {
    let how = System::THIS.how_to_get_a_c_compiler();
    format!("check the network, the free disk space, and that you have a C compiler ({how})")
}

pub struct Compiler {
    /// Such as `rustc 1.95.0 (59807616e 2026-04-14)`.
    pub description: String,
    pub release: String,
    pub host: String,
    pub sysroot: PathBuf,
}

impl Compiler {
    /// A program that uses this toolchain, whichever one rustup or its folder would choose.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        put_first(command.env("RUSTUP_TOOLCHAIN", &self.sysroot), "PATH", self.sysroot.join("bin"));
        command
    }

    pub fn standard_library(&self) -> PathBuf {
        self.sysroot.join("lib").join("rustlib").join(&self.host).join("lib")
    }
}

pub fn compiler() -> Result<&'static Compiler> {
    fn find() -> Option<Compiler> {
        let chosen = env::var_os(VARIABLE).map(|sysroot| Path::new(&sysroot).join("bin"));
        let rustc = chosen.unwrap_or_default().join(System::THIS.program("rustc"));
        let about = ask(Command::new(&rustc).arg("-vV"))?;
        let field = |name| about.lines().find_map(|line| line.strip_prefix(name));
        Some(Compiler {
            description: about.lines().next()?.to_owned(),
            release: field("release: ")?.to_owned(),
            host: field("host: ")?.to_owned(),
            sysroot: ask(Command::new(&rustc).args(["--print", "sysroot"]))?.into(),
        })
    }
    static FOUND: OnceLock<Option<Compiler>> = OnceLock::new();
    FOUND.get_or_init(find).as_ref().ok_or_else(|| {
        Error::Failed("rustc is not on PATH; install Rust from https://rustup.rs".to_owned())
    })
}

/// The source of Rust's own library, from which evcxr works out the types of variables.
pub fn rust_src(home: &Home) -> Option<PathBuf> {
    const LIBRARY: &str = "lib/rustlib/src/rust/library";
    let compiler = compiler().ok()?;
    let places = [
        Some(compiler.sysroot.join(LIBRARY)),
        env::var_os("RUST_SRC_PATH").and_then(|path| std::path::absolute(path).ok()),
        Some(private_rust_src(home, compiler).join(LIBRARY)),
    ];
    places.into_iter().flatten().find(|place| place.join("core/src/lib.rs").is_file())
}

fn private_rust_src(home: &Home, compiler: &Compiler) -> PathBuf {
    home.join(format!("rust-src-{}", compiler.release))
}

pub fn install_rust_src(home: &Home) -> Result<()> {
    let compiler = compiler()?;
    ask(Command::new("rustup").args(["component", "add", "rust-src"]));
    if rust_src(home).is_some() {
        return Ok(());
    }
    let advice = "get `rustup component add rust-src` to work, or set RUST_SRC_PATH to the \
                  `library` folder of Rust's source";
    let conda = first_of(&["micromamba", "mamba", "conda"]).ok_or_else(|| {
        Error::Failed(format!("cannot get rust-src; {advice}, or install micromamba"))
    })?;
    say(format!("rustup could not add it, so {} will fetch it from conda-forge.", conda.display()));
    let unfinished = home.join("rust-src-download");
    disk::remove(&unfinished)?;
    let mut create = Command::new(conda);
    create.args(["create", "--yes", "--no-deps", "--override-channels", "-c", "conda-forge"]);
    watch(create.arg("-p").arg(&unfinished).arg(format!("rust-src={}", compiler.release)), advice)?;
    let finished = private_rust_src(home, compiler);
    disk::remove(&finished)?;
    fs::rename(unfinished, &finished).map_err(disk::cannot("write", &finished))
}
