//! Each decision that differs between Linux, macOS and Windows. The system is a value, so that
//! all three are tested on any one.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    Mac,
    Windows,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Linux
    };

    pub fn program(self, name: &str) -> String {
        format!("{name}{}", if self == Self::Windows { ".exe" } else { "" })
    }

    /// A program of a Python environment, from that environment's folder.
    pub fn python_program(self, name: &str) -> PathBuf {
        Path::new(if self == Self::Windows { "Scripts" } else { "bin" }).join(self.program(name))
    }

    /// As a shared library, polars is linked and loaded once and not by every cell. A Windows DLL
    /// cannot export so many symbols.
    pub fn crate_type(self) -> &'static str {
        if self == Self::Windows { "rlib" } else { "dylib" }
    }

    /// The variable that lists the folders of shared libraries.
    pub fn library_path(self) -> &'static str {
        match self {
            Self::Linux => "LD_LIBRARY_PATH",
            Self::Mac => "DYLD_LIBRARY_PATH",
            Self::Windows => "PATH",
        }
    }

    /// A lasting place with no space in its path, in which any user may make a folder.
    pub fn shared_folder(self) -> PathBuf {
        match self {
            Self::Windows => env::var_os("ProgramData").unwrap_or(r"C:\ProgramData".into()).into(),
            Self::Linux | Self::Mac => "/var/tmp".into(),
        }
    }

    pub fn how_to_get_a_c_compiler(self) -> &'static str {
        match self {
            Self::Linux => "on Debian and Ubuntu, install the package build-essential",
            Self::Mac => "run `xcode-select --install`",
            Self::Windows => "install Visual Studio's C++ build tools",
        }
    }

    pub fn how_to_get_python(self) -> &'static str {
        match self {
            Self::Linux => "on Debian and Ubuntu, install the package python3-venv",
            Self::Mac | Self::Windows => "install it from https://www.python.org/downloads",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::System::{Linux, Mac, Windows};
    use super::*;

    #[test]
    fn each_system_has_its_own_names() {
        assert_eq!(Windows.python_program("jupyter"), Path::new("Scripts").join("jupyter.exe"));
        assert_eq!(Mac.python_program("jupyter"), Path::new("bin").join("jupyter"));
        let paths = [Linux, Mac, Windows].map(System::library_path);
        assert_eq!(paths, ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PATH"]);
        assert_eq!([Linux, Mac, Windows].map(System::crate_type), ["dylib", "dylib", "rlib"]);
    }
}
