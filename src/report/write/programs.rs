//! Finds and runs the programs that make PDF and Word files.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::text::words;
use crate::{Error, Result, files};

/// Far longer than any paper takes.
const PATIENCE: Duration = Duration::from_secs(600);
const PAUSE: Duration = Duration::from_millis(20);

static SCRATCH_FOLDERS: AtomicUsize = AtomicUsize::new(0);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug)]
pub enum Program {
    Browser,
    Pandoc,
}

/// Reads an environment variable.
type Variables<'a> = &'a dyn Fn(&str) -> Option<OsString>;

impl Program {
    pub fn find(self) -> Result<PathBuf> {
        let variable = match self {
            Self::Browser => "MATHGAMES_BROWSER",
            Self::Pandoc => "MATHGAMES_PANDOC",
        };
        if let Some(named) = env::var_os(variable).filter(|named| !named.is_empty()) {
            let cause = format!("{variable} names {}, which is no program", named.display());
            return which::which(named).map_err(|_| Error::Failed(cause));
        }
        let places = self.places(env::consts::OS, &|name| env::var_os(name));
        places.into_iter().find_map(|place| which::which(place).ok()).ok_or_else(|| {
            let advice = self.advice(env::consts::OS);
            Error::Failed(format!(
                "{advice}, or set {variable} to where it is; nothing was written"
            ))
        })
    }

    /// Names to look for on PATH, and the places of installers that leave PATH alone.
    fn places(self, system: &str, variables: Variables) -> Vec<PathBuf> {
        let under = |roots: &[PathBuf], paths: &[&str]| -> Vec<PathBuf> {
            paths.iter().flat_map(|path| roots.iter().map(move |root| root.join(path))).collect()
        };
        let windows = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"];
        let windows: Vec<PathBuf> =
            windows.into_iter().filter_map(variables).map(Into::into).collect();
        let homes = [Some("/".into()), variables("HOME")];
        let mac: Vec<PathBuf> =
            homes.iter().flatten().map(|home| Path::new(home).join("Applications")).collect();
        let installed = match (self, system) {
            (Self::Browser, "windows") => under(
                &windows,
                &[
                    "Google/Chrome/Application/chrome.exe",
                    "Microsoft/Edge/Application/msedge.exe",
                    "Chromium/Application/chrome.exe",
                ],
            ),
            (Self::Browser, "macos") => under(
                &mac,
                &[
                    "Google Chrome.app/Contents/MacOS/Google Chrome",
                    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
                    "Chromium.app/Contents/MacOS/Chromium",
                ],
            ),
            (Self::Pandoc, "windows") => under(&windows, &["Pandoc/pandoc.exe"]),
            (Self::Pandoc, "macos") => {
                under(&["/opt/homebrew".into(), "/usr/local".into()], &["bin/pandoc"])
            }
            _ => Vec::new(),
        };
        let names = match self {
            Self::Browser => {
                "google-chrome google-chrome-stable chromium chromium-browser \
                 microsoft-edge microsoft-edge-stable chrome msedge"
            }
            Self::Pandoc => "pandoc",
        };
        names.split(' ').map(PathBuf::from).chain(installed).collect()
    }

    fn advice(self, system: &str) -> String {
        let (need, site) = match self {
            Self::Browser => {
                ("a PDF needs Chrome, Chromium or Edge", "https://www.google.com/chrome")
            }
            Self::Pandoc => ("a Word file needs pandoc", "https://pandoc.org/installing.html"),
        };
        let command = match (self, system) {
            (Self::Browser, "windows") => "winget install Google.Chrome",
            (Self::Browser, "macos") => "brew install --cask google-chrome",
            (Self::Browser, _) => "sudo apt install chromium",
            (Self::Pandoc, "windows") => "winget install JohnMacFarlane.Pandoc",
            (Self::Pandoc, "macos") => "brew install pandoc",
            (Self::Pandoc, _) => "sudo apt install pandoc",
        };
        format!("{need}, which was not found; install it from {site} or with `{command}`")
    }
}

/// A temporary folder that a program can read and write, and no other user can.
pub struct ScratchFolder {
    folder: TempDir,
    /// Declared last, so that it ends once the folder is gone.
    _in_use: InUse,
}

impl ScratchFolder {
    pub fn new(program: &Path) -> Result<Self> {
        let in_use = InUse::start();
        let mut start = Vec::new();
        let _ = File::open(program).and_then(|file| file.take(8192).read_to_end(&mut start));
        let own =
            snap_folder(program, &start).and_then(|folder| Some(env::home_dir()?.join(folder)));
        let parent = own.unwrap_or_else(env::temp_dir);
        let mut builder = tempfile::Builder::new();
        builder.prefix("mathgames-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = fs::create_dir_all(&parent)
            .and_then(|()| builder.tempdir_in(std::path::absolute(&parent)?));
        Ok(Self {
            folder: folder.map_err(|cause| Error::writing(&parent, &cause))?,
            _in_use: in_use,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path().join(name);
        files::make_way(&path)?;
        files::replace(&path, bytes)
    }

    /// Runs a command that is to make `product` here. Returns that, and what the command said.
    pub fn run(&self, command: &mut Command, product: &str) -> Result<(Vec<u8>, String)> {
        let program = command.get_program().display().to_string();
        let product = self.path().join(product);
        let log = self.path().join("messages.txt");
        // What it leaves in its own temporary files then goes with the rest.
        command.current_dir(self.path()).env("TMPDIR", ".");
        // A pipe would stay open for as long as any helper that a browser starts.
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let status = File::create(&log).and_then(|log| wait(command.stderr(log).spawn()?));
        let status =
            status.map_err(|cause| Error::Failed(format!("cannot run {program}: {cause}")))?;
        if IS_INTERRUPTED.load(Ordering::SeqCst) {
            return Err(Error::Failed("interrupted, so nothing was written".into()));
        }
        let said = String::from_utf8_lossy(&fs::read(&log).unwrap_or_default()).into_owned();
        match fs::read(&product) {
            Ok(bytes) if status.success() && !bytes.is_empty() => Ok((bytes, said)),
            _ => {
                let last = said.lines().rfind(|line| !line.trim().is_empty());
                let last = last.map_or(words::quoted(""), |line| format!("{:.300}", line.trim()));
                Err(Error::Failed(format!(
                    "{program} made no file ({status}), so nothing was written; it said: {last}"
                )))
            }
        }
    }
}

impl Drop for ScratchFolder {
    /// The helpers of a browser that was stopped go on writing for a moment.
    fn drop(&mut self) {
        if !IS_INTERRUPTED.load(Ordering::SeqCst) {
            return;
        }
        for _ in 0..25 {
            let _ = fs::remove_dir_all(self.path());
            thread::sleep(PAUSE);
        }
    }
}

fn wait(mut child: Child) -> io::Result<ExitStatus> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE && !IS_INTERRUPTED.load(Ordering::SeqCst) {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(PAUSE);
    }
    child.kill().and_then(|()| child.wait())
}

/// Counts a scratch folder for as long as it is there.
struct InUse;

impl InUse {
    fn start() -> Self {
        SCRATCH_FOLDERS.fetch_add(1, Ordering::SeqCst);
        Self
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        SCRATCH_FOLDERS.fetch_sub(1, Ordering::SeqCst);
    }
}

/// For a program that is about to end on Ctrl-C: stops any browser or pandoc that a report has
/// started, and returns once their files are gone.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
    while SCRATCH_FOLDERS.load(Ordering::SeqCst) > 0 {
        thread::sleep(PAUSE);
    }
}

/// A snap sees neither /tmp nor hidden folders, but it has a folder of its own in the user's home.
/// Ubuntu's `chromium-browser` is a script that starts one, and `start` is how the program begins.
fn snap_folder(program: &Path, start: &[u8]) -> Option<PathBuf> {
    let script = if start.starts_with(b"#!") { String::from_utf8_lossy(start) } else { "".into() };
    let text = format!("{} {script}", program.display());
    let (_, name) = text.split_once("/snap/bin/")?;
    let name = name.split(|letter: char| !letter.is_alphanumeric() && letter != '-').next()?;
    Some(["snap", name, "common"].iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_searched_where_its_installers_put_things() {
        let variables = |name: &str| Some(format!("/{name}").into());
        for (program, system, place) in [
            (
                Program::Browser,
                "windows",
                "/ProgramFiles(x86)/Microsoft/Edge/Application/msedge.exe",
            ),
            (Program::Browser, "windows", "/LOCALAPPDATA/Google/Chrome/Application/chrome.exe"),
            (
                Program::Browser,
                "macos",
                "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            ),
            (Program::Browser, "macos", "/HOME/Applications/Chromium.app/Contents/MacOS/Chromium"),
            (Program::Browser, "linux", "chromium-browser"),
            (Program::Pandoc, "windows", "/LOCALAPPDATA/Pandoc/pandoc.exe"),
            (Program::Pandoc, "macos", "/opt/homebrew/bin/pandoc"),
        ] {
            assert!(program.places(system, &variables).contains(&place.into()), "{place}");
        }
        assert!(
            Program::Browser
                .places("windows", &|_| None)
                .iter()
                .all(|place| place.iter().count() == 1)
        );
        for (system, installer) in [("windows", "winget"), ("macos", "brew"), ("linux", "apt")] {
            assert!(Program::Pandoc.advice(system).contains(installer));
        }
    }

    #[test]
    fn a_snap_works_in_its_own_folder() {
        let folder = |program: &str, start: &str| snap_folder(Path::new(program), start.as_bytes());
        let own = Some(PathBuf::from("snap/chromium/common"));
        assert_eq!(folder("/snap/bin/chromium", "\x7fELF"), own);
        assert_eq!(
            folder("/usr/bin/chromium-browser", "#!/bin/sh\nexec /snap/bin/chromium \"$@\""),
            own
        );
        assert_eq!(folder("/usr/bin/chromium", "#!/bin/sh\nexec /usr/lib/chromium/chromium"), None);
    }
}
