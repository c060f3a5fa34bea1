//! The readers that the C library has.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::tokens::{function, ident};

/// `fn name() -> Option<libc::timespec>`.
pub fn clock(name: &Ident, clock: &str) -> TokenStream {
    let clock = ident(clock);
    function(
        " SAFETY: the pointer is to a local, which the call fills when it returns 0.",
        quote! { #name() -> Option<libc::timespec> },
        quote! {
            let mut now = mem::MaybeUninit::uninit();
            if unsafe { libc::clock_gettime(libc::#clock, now.as_mut_ptr()) } != 0 {
                return None;
            }
            Some(unsafe { now.assume_init() })
        },
    )
}

/// `fn name(seconds: i64) -> Option<i64>`.
pub fn zone(name: &Ident) -> TokenStream {
    function(
        " SAFETY: both pointers are to locals, and the call fills `fields` unless it returns null.",
        quote! { #name(seconds: i64) -> Option<i64> },
        quote! {
            let instant = time_t::try_from(seconds).ok()?;
            let mut fields = mem::MaybeUninit::zeroed();
            let filled = unsafe { libc::localtime_r(&raw const instant, fields.as_mut_ptr()).as_ref() };
            Some(filled?.tm_gmtoff as i64)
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
