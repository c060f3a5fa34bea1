//! The report goes to a file on the memory stick, which the harness polls.

use core::fmt::{self, Write};
use psp::sys::{self, IoOpenFlags, SceUid};

pub struct ReportFile(SceUid);

impl ReportFile {
    pub fn create() -> Self {
        let path = c"ms0:/report.txt".as_ptr().cast();
        let flags = IoOpenFlags::WR_ONLY | IoOpenFlags::CREAT | IoOpenFlags::TRUNC;
        // SAFETY: the path is a C string.
        Self(unsafe { sys::sceIoOpen(path, flags, 0o644) })
    }
}

impl Write for ReportFile {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the pointer and length are those of `text`.
        let written = unsafe { sys::sceIoWrite(self.0, text.as_ptr().cast(), text.len()) };
        if written < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}

impl Drop for ReportFile {
    fn drop(&mut self) {
        // SAFETY: the file is not used again.
        unsafe { sys::sceIoClose(self.0) };
    }
}
