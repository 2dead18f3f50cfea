//! Who may open a file, so that its new version or its copy is open to the same people.

use std::fs::File;
use std::io;
use std::path::Path;

/// Only Unix has these. Elsewhere a new file takes its access from its folder.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct Access {
    mode: u32,
    user_and_group: Option<(u32, u32)>,
}

impl Access {
    /// Only the file's owner may open it.
    pub const PRIVATE: Self = Self { mode: 0o600, user_and_group: None };

    /// The access to the file at `path`, if there is one.
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        let file = path.metadata().ok()?;
        Some(Self { mode: file.mode(), user_and_group: Some((file.uid(), file.gid())) })
    }

    #[cfg(not(unix))]
    pub fn of(path: &Path) -> Option<Self> {
        path.exists().then_some(Self::PRIVATE)
    }

    /// Some drives refuse these changes. That is no reason to refuse a save.
    #[cfg(unix)]
    fn give_to(self, file: &File) {
        use std::os::unix::fs::{PermissionsExt, fchown};
        let mut mode = self.mode | Self::PRIVATE.mode;
        if let Some((user, group)) = self.user_and_group {
            let _ = fchown(file, Some(user), None);
            if fchown(file, None, Some(group)).is_err() {
                // The file now has another group, which gets only what everyone had.
                mode = (mode & !0o070) | ((mode & 0o007) << 3);
            }
        }
        let _ = file.set_permissions(PermissionsExt::from_mode(mode));
    }
}

/// Makes a new file. It is never open to more people than `access` allows.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn create_new(path: &Path, access: Option<Access>) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if let Some(access) = access {
        use std::os::unix::fs::OpenOptionsExt;
        let file = options.mode(Access::PRIVATE.mode).open(path)?;
        access.give_to(&file);
        return Ok(file);
    }
    options.open(path)
}
