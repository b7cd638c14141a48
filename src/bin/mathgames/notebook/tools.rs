//! Finding and installing other people's tools: Rust, Jupyter and rust-src.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use mathgames::{Error, Result};

use super::files;
use super::home::Home;
use super::programs::{ask, first_of, put_first, say, watch};
use super::system::System;

const JUPYTERLAB: &str = "jupyterlab>=4.2,<5";
/// The kernel's entry sets this to the toolchain that set-up found.
pub const RUST: &str = "MATHGAMES_RUST";

pub fn build_advice() -> String {
    let how = System::THIS.how_to_get_a_c_compiler();
    format!("check the network, the free disk space, and that a C compiler is installed ({how})")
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
        let chosen = env::var_os(RUST).map(|sysroot| Path::new(&sysroot).join("bin"));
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

/// The user's own Jupyter if it has JupyterLab, or else our private one.
pub fn jupyter(home: &Home) -> Result<Command> {
    // Asking takes a second, so an answer is kept.
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(program) = FOUND.get() {
        return Ok(in_python(program));
    }
    let private = home.join(PRIVATE_JUPYTER).is_file().then(|| private_program(home, "jupyter"));
    let has_lab =
        |program: &PathBuf| ask(Command::new(program).args(["lab", "--version"])).is_some();
    let found = [Some("jupyter".into()), private].into_iter().flatten().find(has_lab);
    found.map(|program| in_python(FOUND.get_or_init(|| program))).ok_or_else(|| {
        Error::Failed(format!("JupyterLab does not run; try `pip install '{JUPYTERLAB}'`"))
    })
}

/// On Windows, Python would answer in the ANSI code page, and a path with an é would be misread.
fn in_python(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("PYTHONIOENCODING", "utf-8");
    command
}

/// Written last, since an interrupted pip can leave a `jupyter` that only half works.
const PRIVATE_JUPYTER: &str = "python/complete";

fn private_program(home: &Home, name: &str) -> PathBuf {
    home.join("python").join(System::THIS.python_program(name))
}

pub fn install_jupyter(home: &Home) -> Result<()> {
    let python = first_of(&["python3", "python", "py"]).ok_or_else(|| {
        Error::Failed("Jupyter needs Python; install Python 3, then run this command again".into())
    })?;
    watch(
        Command::new(python).args(["-m", "venv", "--clear"]).arg(home.join("python")),
        "install Python's venv module (on Debian and Ubuntu, the package python3-venv)",
    )?;
    watch(
        Command::new(private_program(home, "python")).args(["-m", "pip", "install", JUPYTERLAB]),
        "check the network, or install JupyterLab yourself",
    )?;
    files::write(&home.join(PRIVATE_JUPYTER), "")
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
    files::remove(&unfinished)?;
    let mut create = Command::new(conda);
    create.args(["create", "--yes", "--no-deps", "--override-channels", "-c", "conda-forge"]);
    watch(create.arg("-p").arg(&unfinished).arg(format!("rust-src={}", compiler.release)), advice)?;
    let finished = private_rust_src(home, compiler);
    files::remove(&finished)?;
    fs::rename(unfinished, &finished).map_err(files::cannot("write", &finished))
}
