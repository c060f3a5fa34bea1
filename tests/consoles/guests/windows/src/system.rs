//! The little of Windows and its C library that the program needs.

use core::ffi::c_void;
use core::fmt::{self, Write};
use core::ptr;

const STD_OUTPUT_HANDLE: i32 = -11;

#[link(name = "kernel32", kind = "raw-dylib")]
unsafe extern "system" {
    pub safe fn ExitProcess(status: u32) -> !;
    safe fn GetStdHandle(which: i32) -> *mut c_void;
    safe fn GetSystemTimePreciseAsFileTime(time: &mut u64);
    fn WriteFile(
        file: *mut c_void,
        bytes: *const u8,
        length: u32,
        written: &mut u32,
        overlapped: *mut c_void,
    ) -> i32;
}

/// Code that uses floating point refers to this.
#[unsafe(export_name = "_fltused")]
static USES_FLOATS: i32 = 0;

/// A clock other than the performance counter.
pub fn reference_nanos() -> u64 {
    let mut hundreds = 0;
    GetSystemTimePreciseAsFileTime(&mut hundreds);
    hundreds * 100
}

pub struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let (file, length) = (GetStdHandle(STD_OUTPUT_HANDLE), text.len() as u32);
        // SAFETY: the pointer and length are those of `text`.
        let status = unsafe { WriteFile(file, text.as_ptr(), length, &mut 0, ptr::null_mut()) };
        if status == 0 { Err(fmt::Error) } else { Ok(()) }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::panic(&mut Stdout, info);
    ExitProcess(1)
}
