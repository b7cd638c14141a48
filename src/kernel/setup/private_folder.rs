//! A folder of the user's own in a place that all users share, for a home whose path has a space.
//!
//! The kernel runs what is in the folder, so it must never be one that someone else made. If ours
//! is cleaned away, anyone may make another of that name. So ours holds a secret, which the home
//! holds too, and no other user can read either.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// The file in the home that has the secret on its first line, and the folder's path on its second.
const NOTE: &str = "private-folder";
/// The file in the folder that has the secret.
const SECRET: &str = "secret";

/// The folder that was made for this home, if it is still ours.
pub fn find(home: &Path) -> Option<PathBuf> {
    let note = fs::read_to_string(home.join(NOTE)).ok()?;
    let (secret, folder) = note.split_once('\n')?;
    let held = fs::read_to_string(Path::new(folder).join(SECRET)).ok()?;
    (held == secret).then(|| folder.into())
}

/// Makes a new one inside `shared`.
pub fn make(home: &Path, shared: &Path) -> io::Result<PathBuf> {
    let made = Builder::new().prefix("mathgames-").disable_cleanup(true).make_in(shared, create)?;
    let folder = made.path();
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(io::Error::other)?;
    let secret = u128::from_le_bytes(random).to_string();
    fs::write(folder.join(SECRET), &secret)?;

    fs::create_dir_all(home)?;
    // Only its owner can read a temporary file.
    let mut note = NamedTempFile::new_in(home)?;
    write!(note, "{secret}\n{}", folder.display())?;
    note.persist(home.join(NOTE))?;
    Ok(folder.to_owned())
}

/// Makes a folder that is closed to other users from its first moment, or fails if one is there.
#[cfg(unix)]
fn create(folder: &Path) -> io::Result<()> {
    std::os::unix::fs::DirBuilderExt::mode(&mut fs::DirBuilder::new(), 0o700).create(folder)
}

/// Makes a folder that is closed to other users from its first moment, or fails if one is there.
#[cfg(windows)]
#[expect(unsafe_code, reason = "Rust's library cannot give a folder its access list")]
fn create(folder: &Path) -> io::Result<()> {
    use std::os::windows::ffi::OsStrExt;
    use std::ptr::null_mut;

    use windows_sys::Win32::Foundation::LocalFree;
    use windows_sys::Win32::Security::Authorization::{
        ConvertStringSecurityDescriptorToSecurityDescriptorW as read_access_list, SDDL_REVISION_1,
    };
    use windows_sys::Win32::Security::SECURITY_ATTRIBUTES;
    use windows_sys::Win32::Storage::FileSystem::CreateDirectoryW;

    // It inherits nothing (P), and its owner (OW) has full access (FA) to it and all inside (OICI).
    let owner_only = windows_sys::w!("D:P(A;OICI;FA;;;OW)");
    let name: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut access = SECURITY_ATTRIBUTES {
        nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
        ..Default::default()
    };
    // SAFETY: both texts end with a zero, and the list is freed once, after its last use.
    unsafe {
        let list = &raw mut access.lpSecurityDescriptor;
        let is_made = read_access_list(owner_only, SDDL_REVISION_1, list, null_mut()) != 0
            && CreateDirectoryW(name.as_ptr(), &raw const access) != 0;
        let outcome = if is_made { Ok(()) } else { Err(io::Error::last_os_error()) };
        LocalFree(access.lpSecurityDescriptor);
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folder_is_found_again_but_not_another_in_its_place() {
        let root = tempfile::tempdir().unwrap();
        let home = root.path().join("First Last");
        assert_eq!(find(&home), None);
        let folder = make(&home, root.path()).unwrap();
        assert_eq!(find(&home).as_ref(), Some(&folder));
        assert_eq!(create(&folder).unwrap_err().kind(), io::ErrorKind::AlreadyExists);

        fs::remove_dir_all(&folder).unwrap();
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(SECRET), "a guess").unwrap();
        assert_eq!(find(&home), None);
        assert_ne!(make(&home, root.path()).unwrap(), folder);
    }

    #[test]
    #[cfg(unix)]
    fn no_other_user_can_read_the_folder_or_the_secret() {
        use std::os::unix::fs::PermissionsExt;

        let root = tempfile::tempdir().unwrap();
        let folder = make(root.path(), root.path()).unwrap();
        for path in [folder, root.path().join(NOTE)] {
            assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
        }
    }
}
