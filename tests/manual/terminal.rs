//! One of our commands while it runs: what is typed to it, and what it prints.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How long a command may print nothing before it counts as stuck.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Running {
    line: String,
    child: Child,
    /// Standard output and standard error, in the order that a terminal would show them.
    output: Receiver<Vec<u8>>,
    printed: Vec<u8>,
    /// How many printed lines the page has got past.
    lines_seen: usize,
}

impl Running {
    pub fn start(line: &str, folder: &Path) -> Self {
        let (screen, writer) = io::pipe().unwrap();
        let (typed, stdout) = match line.split_once(" > ") {
            Some((typed, file)) => (typed, Stdio::from(File::create(folder.join(file)).unwrap())),
            None => (line, Stdio::from(writer.try_clone().unwrap())),
        };
        let mut command = command(typed);
        if is_a_preview(line) {
            command.arg("--no-open");
        }
        command.current_dir(folder).stdin(Stdio::piped()).stdout(stdout).stderr(writer);
        let child = command.spawn().unwrap();
        let output = listen(screen);
        Self { line: line.into(), child, output, printed: Vec::new(), lines_seen: 0 }
    }

    /// Types the answers in `shown`, and waits for all its lines to be printed together.
    pub fn expect(&mut self, shown: &str) {
        for answer in shown.lines().filter_map(|line| line.strip_prefix("> ")) {
            writeln!(self.child.stdin.as_ref().unwrap(), "{answer}").unwrap();
        }
        let end = self.await_lines(shown);
        // An empty prompt is not past yet, since the next answer is typed on its line.
        self.lines_seen = end - usize::from(shown.ends_with("\n>\n"));
    }

    /// After a file was saved: if this is a preview, waits until it has written the paper again.
    pub fn await_update(&mut self) {
        if is_a_preview(&self.line) {
            while self.output.try_recv().map(|bytes| self.printed.extend(bytes)).is_ok() {}
            self.lines_seen = self.lines().len();
            while !self.lines()[self.lines_seen..].iter().any(|line| line.starts_with("Wrote ")) {
                assert!(self.read_more(), "{}", self.complaint("ended after an edit"));
            }
        }
    }

    /// Stops a preview, or lets any other command end. It must have gone well.
    pub fn finish(mut self) {
        if is_a_preview(&self.line) {
            self.lines_seen = 0;
            self.await_lines("Watching for changes. Press Ctrl-C to stop.");
        } else {
            drop(self.child.stdin.take());
            while self.read_more() {}
            let status = self.child.wait().unwrap();
            // The manual shows illegal games too, and status 1 is the verdict on those.
            let found_a_fault = self.line.contains(" check ") && status.code() == Some(1);
            assert!(status.success() || found_a_fault, "{}", self.complaint("failed"));
        }
        let is_trouble = |line: &String| line.starts_with("warning:") || line.starts_with("error:");
        assert!(!self.lines().iter().any(is_trouble), "{}", self.complaint("complained"));
    }

    /// Returns how many lines are printed, up to the end of those shown.
    fn await_lines(&mut self, shown: &str) -> usize {
        let wanted: Vec<_> = shown.lines().map(comparable).collect();
        loop {
            let unseen = self.lines().split_off(self.lines_seen);
            if let Some(start) = unseen.windows(wanted.len()).position(|lines| lines == wanted) {
                return self.lines_seen + start + wanted.len();
            }
            assert!(self.read_more(), "{}", self.complaint(&format!("did not print:\n{shown}")));
        }
    }

    /// Returns false when the command has ended or is stuck.
    fn read_more(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => self.printed.extend(bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                self.child.kill().unwrap();
                return false;
            }
        }
        true
    }

    fn lines(&self) -> Vec<String> {
        String::from_utf8_lossy(&self.printed).lines().map(comparable).collect()
    }

    fn complaint(&self, fault: &str) -> String {
        format!("`{}` {fault}\nIt printed:\n{}", self.line, String::from_utf8_lossy(&self.printed))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Most commands have ended already, so a failure here means nothing.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Splits a line at its spaces, except for those between quotation marks.
fn command(line: &str) -> Command {
    let mut words = Vec::new();
    for (index, part) in line.split('"').enumerate() {
        if index % 2 == 1 {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    let mut command = Command::new(match words[0] {
        "mathgames" => env!("CARGO_BIN_EXE_mathgames"),
        "report" => env!("CARGO_BIN_EXE_report"),
        _ => panic!("no test runs `{line}`"),
    });
    command.args(&words[1..]);
    command
}

fn is_a_preview(line: &str) -> bool {
    line.split(' ').any(|word| word == "--watch")
}

fn listen(mut screen: io::PipeReader) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = screen.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// A line without what differs between runs or systems: the preview's address, and Windows's slash.
fn comparable(line: &str) -> String {
    const LOCAL: &str = "http://127.0.0.1:";
    if line.starts_with(LOCAL) { LOCAL.into() } else { line.trim_end().replace('\\', "/") }
}
