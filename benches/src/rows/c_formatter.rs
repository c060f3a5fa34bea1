//! The generated C formatter, compiled and loaded so that it is measured as the others are.

use std::ffi::c_char;
use std::path::PathBuf;
use std::process::Command;

use libloading::Library;

use crate::{Result, process, workspace};

/// `dusktimeepoch_t`, where `double_t` is `double`.
#[repr(C)]
pub struct CEpoch {
    pub time: f64,
    pub time_zone: f64,
    pub offset_time: f64,
}

pub type Format = unsafe extern "C" fn(CEpoch, *const c_char, *mut c_char, usize) -> usize;

pub fn compile() -> Result<()> {
    let folder = workspace::scratch("c")?;
    process::succeed(
        Command::new(workspace::dusk_time_command()?)
            .args(["c", "linux", "--runtime", "--force", "--out", "."])
            .current_dir(&folder),
    )?;
    // Without the last option, a shared library inlines less than a game's own build would.
    let options = ["-O2", "-shared", "-fPIC", "-fno-semantic-interposition"];
    process::succeed(
        Command::new("cc")
            .args(options)
            .args(["dusk/time/timeepoch.c", "-o"])
            .arg(library_path()?)
            .current_dir(&folder),
    )?;
    Ok(())
}

/// `timeEpochFormat`, once [`compile`] has run.
pub fn load() -> Result<Format> {
    // SAFETY: the library has no initializers, and is never unloaded. `Format` follows its header.
    unsafe {
        let library = Box::leak(Box::new(Library::new(library_path()?)?));
        Ok(*library.get(b"timeEpochFormat")?)
    }
}

fn library_path() -> Result<PathBuf> {
    Ok(workspace::scratch("c")?.join("timeepoch.so"))
}
