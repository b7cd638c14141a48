//! The window that Windows opens for a program that is double-clicked, and closes as it ends.

use std::env;
use std::io::{self, IsTerminal, Write};

use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Keeps such a window open until what it says has been read.
pub fn hold_open(program: &str) {
    if was_double_clicked() {
        let advice =
            format!("{program} is a command: open a terminal, and type `{program} --help` there.");
        let _ = writeln!(io::stdout(), "\n{advice}\nPress Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// In a terminal that someone opened, their shell shares the console with us.
fn was_double_clicked() -> bool {
    let mut first = 0;
    // SAFETY: there is room for the one id that is asked for.
    let programs = unsafe { GetConsoleProcessList(&raw mut first, 1) };
    programs == 1 && env::args_os().len() == 1 && io::stdin().is_terminal()
}
