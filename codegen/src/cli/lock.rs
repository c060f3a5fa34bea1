//! Makes two commands that change one file take turns.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::diagnostic::Diagnostics;

/// No command holds a lock for this long, so its owner was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(10);

/// A file beside the locked one, which is removed on drop. `File::lock` needs Rust 1.89.
pub struct Lock(PathBuf);

impl Lock {
    /// Waits for its turn. There is no lock in a folder that takes no new file.
    pub fn take(file: &Path) -> Result<Option<Self>, Diagnostics> {
        let real = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
        let mut path = real.into_os_string();
        path.push(".dusk-time-lock");
        let path = PathBuf::from(path);
        loop {
            match File::create_new(&path) {
                Ok(_) => return Ok(Some(Self(path))),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Ok(None),
                Err(_) if is_abandoned(&path) => {
                    return Err(Diagnostics::error(
                        format!("another `dusk-time` has locked {}", file.display()),
                        format!("if none is running, delete {}", path.display()),
                    ));
                }
                Err(_) => thread::sleep(PAUSE),
            }
        }
    }
}

fn is_abandoned(lock: &Path) -> bool {
    let made = fs::symlink_metadata(lock).and_then(|it| it.modified());
    // A time in the future is as far from now, after the system's clock was set back.
    made.is_ok_and(|it| it.elapsed().unwrap_or_else(|ahead| ahead.duration()) > ABANDONED_AFTER)
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
