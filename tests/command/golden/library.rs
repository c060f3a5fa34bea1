/// The time hooks of `library`.
#[allow(clippy::doc_markdown)]
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::fmt::Debug,
    ::core::default::Default
)]
pub struct Platform;
impl Platform {
    /// The name of the entry that this was made from.
    pub const NAME: &'static ::core::primitive::str = "library";
}
impl ::dusk_time::TickSource for Platform {}
#[cfg(not(unix))]
::core::compile_error! {
    "`library` uses a POSIX C library, and this build's target has none\nhelp: build for that machine; in tests on the host, use `dusk_time::ManualClock`, and put this invocation under a `#[cfg]`"
}
#[cfg(not(unix))]
impl ::dusk_time::Clock for Platform {}
#[cfg(unix)]
#[allow(
    unused,
    clashing_extern_declarations,
    clippy::all,
    clippy::pedantic,
    clippy::nursery,
    clippy::undocumented_unsafe_blocks,
)]
const _: () = {
    mod dusk_hooks {
        use ::dusk_time::__private::*;
        pub const BITS: u32 = 64;
        #[inline(always)]
        pub fn start() -> Option<Rate> {
            Some(const { constant_rate(1_000_000_000, 1) })
        }
        #[inline(always)]
        pub fn ticks() -> Option<u64> {
            let reading = read_tick()?;
            Some(scale_float(reading, 1000000f64)? as u64)
        }
        #[inline]
        pub fn now() -> Result<Epoch, ClockError> {
            let reading = read_real().ok_or(ClockError::Failed)?;
            let seconds = (reading.tv_sec as i128, reading.tv_nsec as u32);
            let shown = date(seconds, 0, false)?;
            in_zone(shown, read_zone(shown.unix_seconds()))
        }
        #[inline]
        pub fn sleep(span: Span) {
            call_sleep(span);
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_tick() -> Option<f64> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Milliseconds() -> f64;
                }
            }
            let returned = unsafe { sdk::Milliseconds() };
            Some(returned)
        }
        /// SAFETY: the pointer is to a local, which the call fills when it returns 0.
        #[inline(always)]
        fn read_real() -> Option<libc::timespec> {
            let mut now = mem::MaybeUninit::uninit();
            if unsafe { libc::clock_gettime(libc::CLOCK_REALTIME, now.as_mut_ptr()) }
                != 0
            {
                return None;
            }
            Some(unsafe { now.assume_init() })
        }
        /// SAFETY: both pointers are to locals, and the call fills `fields` unless it returns null.
        #[inline(always)]
        fn read_zone(seconds: i64) -> Option<i64> {
            let instant = time_t::try_from(seconds).ok()?;
            let mut fields = mem::MaybeUninit::zeroed();
            let filled = unsafe {
                libc::localtime_r(&raw const instant, fields.as_mut_ptr()).as_ref()
            };
            Some(filled?.tm_gmtoff as i64)
        }
        /// SAFETY: zeros are a valid `timespec`, and the pointers are to a local and null.
        #[inline(always)]
        fn call_sleep(span: Span) {
            let mut request: libc::timespec = unsafe { mem::zeroed() };
            request.tv_sec = time_t::try_from(span.as_secs()).unwrap_or(time_t::MAX);
            request.tv_nsec = (span.as_nanos() % 1_000_000_000) as _;
            unsafe { libc::nanosleep(&raw const request, ptr::null_mut()) };
        }
    }
    impl ::dusk_time::Clock for Platform {
        #[inline(always)]
        fn start(&self) -> ::core::option::Option<::dusk_time::Rate> {
            dusk_hooks::start()
        }
        #[inline(always)]
        fn bits(&self) -> ::core::primitive::u32 {
            dusk_hooks::BITS
        }
        #[inline(always)]
        fn ticks(&self) -> ::core::option::Option<::core::primitive::u64> {
            dusk_hooks::ticks()
        }
        #[inline]
        fn now(
            &self,
        ) -> ::core::result::Result<::dusk_time::Epoch, ::dusk_time::ClockError> {
            dusk_hooks::now()
        }
        #[inline]
        fn sleep(&self, dusk_span: ::dusk_time::Span) {
            dusk_hooks::sleep(dusk_span);
        }
    }
};
