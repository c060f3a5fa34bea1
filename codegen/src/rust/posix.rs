//! The readers that the C library has.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::tokens::{function, ident};

/// The targets on which the runtime has the `libc` crate. Its manifest says the same.
pub fn predicate() -> TokenStream {
    quote! {
        all(any(unix, target_os = "wasi"), not(all(target_env = "newlib", target_arch = "powerpc")))
    }
}

/// There, `time_t` ends in 2038. Versions from 2.34 have wider functions, which are looked up only
/// when they are needed, so that a program still starts with an older version.
fn narrow_glibc() -> TokenStream {
    quote! { #[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "32"))] }
}

/// `fn name() -> Option<(i64, i64)>`, which gives seconds and nanoseconds.
pub fn clock(name: &Ident, clock: &str) -> TokenStream {
    let (clock, narrow_glibc) = (ident(clock), narrow_glibc());
    function(
        " SAFETY: each pointer is to a local, which the call fills when it returns 0.",
        quote! { #name() -> Option<(i64, i64)> },
        quote! {
            let mut now = mem::MaybeUninit::uninit();
            if unsafe { libc::clock_gettime(libc::#clock, now.as_mut_ptr()) } == 0 {
                let now = unsafe { now.assume_init() };
                return Some((now.tv_sec as i64, now.tv_nsec as i64));
            }
            #narrow_glibc
            unsafe {
                let wide: Option<unsafe extern "C" fn(c_int, *mut [i64; 2]) -> c_int> =
                    mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, b"__clock_gettime64\0".as_ptr().cast()));
                let mut now = [0; 2];
                if wide?(libc::#clock, &raw mut now) == 0 {
                    return Some((now[0], now[1] as u32 as i64));
                }
            }
            None
        },
    )
}

/// `fn name(seconds: i64) -> Option<i64>`.
pub fn zone(name: &Ident) -> TokenStream {
    let narrow_glibc = narrow_glibc();
    function(
        " SAFETY: both pointers are to locals, and the call fills `fields` unless it returns null.",
        quote! { #name(seconds: i64) -> Option<i64> },
        quote! {
            // Unlike `localtime`, `localtime_r` need not look at `TZ` again.
            #[cfg(unix)]
            unsafe {
                unsafe extern "C" { fn tzset(); }
                tzset();
            }
            let mut fields = mem::MaybeUninit::<libc::tm>::zeroed();
            let filled = match time_t::try_from(seconds) {
                Ok(instant) => unsafe { libc::localtime_r(&raw const instant, fields.as_mut_ptr()) },
                #narrow_glibc
                Err(_) => unsafe {
                    let wide: Option<unsafe extern "C" fn(*const i64, *mut libc::tm) -> *mut libc::tm> =
                        mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, b"__localtime64_r\0".as_ptr().cast()));
                    wide?(&raw const seconds, fields.as_mut_ptr())
                },
                _ => return None,
            };
            let local = unsafe { filled.as_ref() }?;
            Some(zone_of(seconds, [local.tm_wday, local.tm_hour, local.tm_min, local.tm_sec]))
        },
    )
}

/// `fn name(span: Span)`.
pub fn sleep(name: &Ident) -> TokenStream {
    function(
        " SAFETY: zeros are a valid `timespec`, and the pointers are to a local and null.",
        quote! { #name(span: Span) },
        quote! {
            let mut request: libc::timespec = unsafe { mem::zeroed() };
            request.tv_sec = time_t::try_from(span.as_secs()).unwrap_or(time_t::MAX);
            request.tv_nsec = (span.as_nanos() % 1_000_000_000) as _;
            unsafe { libc::nanosleep(&raw const request, ptr::null_mut()) };
        },
    )
}
