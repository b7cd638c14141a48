//! Set-up: finds what the kernel lacks, and installs it in one folder, the [`Home`].
//!
//! | File | Job |
//! | --- | --- |
//! | `needs`, `parts` | What the user must install, and what set-up installs for them |
//! | `rust`, `jupyter` | Finding those two, and adding what they lack |
//! | `source`, `library`, `facade/` | The source that we carry, its build, and how a cell sees it |
//! | `entry`, `trial`, `launch` | Telling Jupyter of the kernel, trying a cell, and starting it |
//! | `cell_folders`, `private_folder` | Where cells are compiled |
//! | `system` | What differs between Linux, macOS and Windows |

mod cell_folders;
mod disk;
mod entry;
mod home;
mod jupyter;
mod launch;
mod library;
mod needs;
mod parts;
mod private_folder;
mod programs;
mod rust;
mod source;
mod system;
mod trial;

use std::path::Path;
use std::process::ExitCode;

pub use self::home::Home;
pub use self::launch::launch;
pub use self::needs::Need;
pub use self::parts::Part;
use self::programs::say;
use crate::Result;

/// Installs each part that is missing, and tells the user as it goes.
pub fn install(home: &Home) -> Result<()> {
    needs::check(home)?;
    let _lock = home.lock()?;
    let missing: Vec<_> = Part::ALL.into_iter().filter(|part| part.place(home).is_none()).collect();
    if !missing.is_empty() {
        say("Setting up. If this is interrupted, the same command carries on. It will:");
    }
    for part in &missing {
        say(format!("  - {}", part.plan(home)));
    }
    for (number, part) in (1..).zip(&missing) {
        say(format!("\n[{number}/{}] {part}", missing.len()));
        part.install(home)?;
    }
    Ok(())
}

/// Runs JupyterLab in a folder, with one of its notebooks open.
pub fn open_lab(home: &Home, folder: &Path, notebook: &str) -> Result<ExitCode> {
    say("Opening JupyterLab. Press Ctrl-C twice here to stop it.");
    let mut lab = jupyter::command(home)?;
    // In a container the only user may be root, who has no other way to pass Jupyter this flag.
    lab.args(["lab", "--allow-root", notebook]);
    programs::hand_over(lab.current_dir(folder))
}
