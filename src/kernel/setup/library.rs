//! The library as cells use it, and the kernel: built once, and gathered in a folder that then never changes.
//!
//! An update makes a new folder, so it replaces nothing that an open notebook has loaded.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::home::Home;
use super::system::System;
use super::{cell_folders, disk, programs, rust, source};
use crate::text::json;
use crate::{Error, Result};

const KERNEL: &str = "mathgames-kernel";

/// The folder that goes with this binary and this Rust, whether or not it is there yet.
pub struct Library {
    pub name: String,
    folder: PathBuf,
}

impl Library {
    pub fn of(home: &Home) -> Result<Self> {
        let compiler = rust::compiler()?;
        let sysroot = compiler.sysroot.to_string_lossy();
        let name = source::fingerprint(&[&compiler.description, &sysroot, home.as_str()]);
        Ok(Self { folder: home.join("libraries").join(&name), name })
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// Every compiled crate.
    pub fn crates(&self) -> PathBuf {
        self.join("crates")
    }

    /// The kernel's program, with the shared libraries of its cells in reach.
    pub fn kernel(&self) -> Result<Command> {
        let compiler = rust::compiler()?;
        let mut kernel = compiler.command(self.crates().join(System::THIS.program(KERNEL)));
        for shared in [compiler.standard_library(), self.crates()] {
            programs::put_first(&mut kernel, System::THIS.library_path(), shared);
        }
        Ok(kernel)
    }

    /// What evcxr runs before a notebook's first cell.
    pub fn prelude(&self) -> PathBuf {
        self.join("prelude.evcxr")
    }

    /// An outline of Rust's own library, for rust-analyzer.
    pub fn rust_outline(&self) -> PathBuf {
        self.join("rust")
    }

    /// A copy of this binary, so that the kernel outlives `cargo clean` or a deleted clone.
    pub fn launcher(&self) -> PathBuf {
        self.join(System::THIS.program("mathgames"))
    }

    /// What the compiler needs to find the library, one to a line. They are written last, so they
    /// also mark the folder as whole.
    pub fn flags(&self) -> Option<String> {
        fs::read_to_string(self.join("flags")).ok()
    }

    pub fn place(&self) -> Option<PathBuf> {
        self.flags().map(|_| self.folder.clone())
    }

    pub fn build(&self, home: &Home) -> Result<()> {
        let built = compile(&home.join("build"))?;
        disk::remove(&self.folder)?;
        let flags = gather(&built, &self.crates())?;
        disk::write_all(&self.join("facade"), &source::facade())?;
        self.write_outlines(home)?;
        let dependency = json::string(&self.join("facade").to_string_lossy());
        let prelude = include_str!("facade/prelude.evcxr");
        let prelude = format!(":dep mathgames = {{ path = {dependency} }}\n{prelude}");
        disk::write(&self.prelude(), prelude)?;
        std::env::current_exe()
            .and_then(|this| fs::copy(this, self.launcher()))
            .map_err(disk::cannot("write", &self.launcher()))?;
        disk::write(&self.join("flags"), flags.join("\n"))
    }

    fn write_outlines(&self, home: &Home) -> Result<()> {
        let outline = |source: &Path, outline: &Path| {
            let advice = "check the free disk space";
            programs::run(self.kernel()?.arg("outline").args([source, outline]), advice).map(drop)
        };
        let ours = self.join("facade").join("source");
        outline(&ours, &ours)?;
        let theirs = rust::rust_src(home).ok_or(Error::Failed("rust-src has gone".to_owned()))?;
        // The rest of it, for particular processors and for tests, is most of it.
        ["core/src", "alloc/src", "std/src"]
            .into_iter()
            .try_for_each(|part| outline(&theirs.join(part), &self.rust_outline().join(part)))
    }

    /// Removes the libraries of earlier set-ups that no kernel is using. What Windows will not let
    /// go of is left for the next time.
    pub fn remove_others(&self, home: &Home) -> Result<()> {
        let mut kept = vec![self.name.clone()];
        let running = cell_folders::tidy(&home.cells()?);
        kept.extend(running.iter().filter_map(|folder| cell_folders::library_of(folder)));
        let mut others = disk::inside(&home.join("libraries"));
        others.retain(|folder| !kept.iter().any(|name| folder.ends_with(name)));
        others.iter().for_each(|folder| drop(disk::remove(folder)));
        Ok(())
    }
}

/// Builds both in a folder that is kept for the next update, and returns what cargo made.
fn compile(folder: &Path) -> Result<Vec<Message>> {
    let (packages, target) = (source::packages(), folder.join("target"));
    // A module left by an older version could clash with a new one.
    let mut unseen = vec![folder.to_owned()];
    while let Some(path) = unseen.pop() {
        unseen.extend(disk::inside(&path).into_iter().filter(|inner| *inner != target));
        if path.is_file() && !packages.keys().any(|name| path == folder.join(name)) {
            disk::remove(&path)?;
        }
    }
    disk::write_all(folder, &packages)?;

    let compiler = rust::compiler()?;
    let build = |package: &str, what: &[&str]| {
        let mut cargo = compiler.command("cargo");
        cargo.args(["rustc", "--locked", "--no-default-features", "--features", "polars,kernel"]);
        cargo.args(["--target", &compiler.host, "--message-format=json-render-diagnostics"]);
        cargo.args(what).current_dir(folder.join(package));
        cargo.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        messages(&programs::run(&mut cargo, &rust::build_advice())?)
    };
    let shared = ["--lib", "--crate-type", System::THIS.crate_type(), "--", "-Cprefer-dynamic"];
    let mut built = build("library", &shared)?;
    let for_the_kernel = build("kernel", &["--bin", KERNEL])?;
    built.extend(for_the_kernel.into_iter().filter(|message| message.target.name == KERNEL));
    Ok(built)
}

fn messages(printed: &str) -> Result<Vec<Message>> {
    let read = |line| {
        json5::from_str(line)
            .map_err(|cause| Error::Failed(format!("cannot read what cargo built: {cause}")))
    };
    printed.lines().filter(|line| line.starts_with('{')).map(read).collect()
}

/// As much of one of cargo's JSON messages as we use. They name every file that it made, so we
/// need not know how it lays out its folder.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    target: Target,
    filenames: Vec<PathBuf>,
    linked_paths: Vec<String>,
}

#[derive(Default, Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// Links every crate that was built into one folder, and returns the flags that use them.
fn gather(built: &[Message], crates: &Path) -> Result<Vec<String>> {
    fs::create_dir_all(crates).map_err(disk::cannot("write", crates))?;
    let mut flags = vec!["-Cprefer-dynamic".into(), format!("-Ldependency={}", crates.display())];
    for Message { target, filenames, linked_paths } in built {
        flags.extend(linked_paths.iter().map(|path| format!("-L{path}")));
        if target.kind == ["custom-build"] {
            continue;
        }
        for file in filenames.iter().filter(|file| file.is_file()) {
            let kept = crates.join(file.file_name().unwrap_or_default());
            // A link takes no room, and the compiler replaces its files but never edits one.
            fs::hard_link(file, &kept)
                .or_else(|_| fs::copy(file, &kept).map(drop))
                .map_err(disk::cannot("write", &kept))?;
            if target.name == "mathgames" {
                flags.push(format!("--extern=mathgames_built={}", kept.display()));
            }
        }
    }
    Ok(flags)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crates_are_gathered_from_wherever_cargo_put_them() {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in [
            (
                "Cargo.toml",
                "package.name = 'mathgames'\ndependencies.other.path = 'other'\n[workspace]",
            ),
            ("build.rs", r#"fn main() { println!(r"cargo::rustc-link-search=native=C:\a b") }"#),
            ("src/lib.rs", "extern crate other; pub use other::ANSWER;"),
            ("other/Cargo.toml", "package.name = 'other'"),
            ("other/src/lib.rs", "pub const ANSWER: u8 = 13;"),
            ("cell.rs", "extern crate mathgames_built; pub const A: u8 = mathgames_built::ANSWER;"),
        ] {
            disk::write(&root.path().join(name), text).unwrap();
        }
        for is_new_layout in [false, true] {
            let target = root.path().join(is_new_layout.to_string());
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["build", "--message-format=json"]).current_dir(root.path());
            cargo.env("CARGO_TARGET_DIR", &target).env("RUSTC_BOOTSTRAP", "1");
            cargo.env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", is_new_layout.to_string());
            let built = messages(&programs::ask(&mut cargo).unwrap()).unwrap();
            let flags = gather(&built, &target.join("crates")).unwrap();
            assert_eq!(target.join("debug/deps").exists(), !is_new_layout);
            assert_eq!(flags[2], r"-Lnative=C:\a b");

            disk::remove(&target.join("debug")).unwrap();
            let mut rustc = Command::new("rustc");
            rustc.args(["cell.rs", "--crate-type=lib"]).args(flags).current_dir(root.path());
            programs::run(&mut rustc, "the flags do not find the crates").unwrap();
        }
    }

    #[test]
    fn an_update_keeps_the_library_of_an_open_notebook_until_it_is_closed() {
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        let [new, open, closed] = ["new", "open", "closed"].map(|name| {
            let library = Library { name: name.into(), folder: home.join("libraries").join(name) };
            disk::write(&library.join("flags"), "").unwrap();
            library
        });
        let kernel = cell_folders::take(&home.cells().unwrap(), &open.name).unwrap();
        let are_there = || [&new, &open, &closed].map(|library| library.place().is_some());

        new.remove_others(&home).unwrap();
        assert_eq!(are_there(), [true, true, false]);
        drop(kernel);
        new.remove_others(&home).unwrap();
        assert_eq!(are_there(), [true, false, false]);
    }
}
