//! The entry by which Jupyter knows the kernel named `mathgames`.

use std::path::{Path, PathBuf};

use super::home::Home;
use super::library::Library;
use super::{disk, jupyter, programs, rust, trial};
use crate::kernel::{HOME_VARIABLE, SPEC};
use crate::text::json;
use crate::{Error, Result};

fn folder(home: &Home) -> Result<PathBuf> {
    let data = programs::ask(jupyter::command(home)?.arg("--data-dir"))
        .ok_or_else(|| Error::Failed("`jupyter --data-dir` failed; repair Jupyter".to_owned()))?;
    Ok(Path::new(&data).join("kernels").join("mathgames"))
}

/// It names the Rust that set-up found, since an editor opened from the desktop has its own PATH.
fn spec(home: &Home, library: &Library) -> Result<String> {
    let launcher = json::string(&library.launcher().to_string_lossy());
    let toolchain = json::string(&rust::compiler()?.sysroot.to_string_lossy());
    let home = json::string(home.as_str());
    let rust_variable = rust::VARIABLE;
    Ok(format!(
        r#"{{
  "argv": [{launcher}, "notebook", "--kernel", "{{connection_file}}"],
  "display_name": "mathgames",
  "language": "rust",
  "interrupt_mode": "message",
  "env": {{ "{HOME_VARIABLE}": {home}, "{rust_variable}": {toolchain} }}
}}
"#
    ))
}

/// Where the kernel is registered, if it is there, up to date, and has been seen to work.
pub fn registered(home: &Home) -> Option<PathBuf> {
    let folder = folder(home).ok()?;
    let spec = spec(home, &Library::of(home).ok()?).ok()?;
    let copies = [folder.join("kernel.json"), home.join(SPEC)];
    copies.iter().all(|path| disk::holds(path, &spec)).then_some(folder)
}

pub fn register(home: &Home) -> Result<()> {
    let library = Library::of(home)?;
    let spec = spec(home, &library)?;
    disk::remove(&home.join(SPEC))?;
    disk::write(&folder(home)?.join("kernel.json"), &spec)?;
    trial::run(home)?;
    disk::write(&home.join(SPEC), spec)?;
    library.remove_others(home)
}
