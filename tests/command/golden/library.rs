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
#[cfg(
    not(
        all(
            any(unix, target_os = "wasi"),
            not(all(target_env = "newlib", target_arch = "powerpc"))
        )
    )
)]
::core::compile_error! {
    "`library` uses a POSIX C library, and this build's target has none\nhelp: build for that machine; in tests on the host, use `dusk_time::ManualClock`, and put this invocation under a `#[cfg]`"
}
#[cfg(
    not(
        all(
            any(unix, target_os = "wasi"),
            not(all(target_env = "newlib", target_arch = "powerpc"))
        )
    )
)]
impl ::dusk_time::Clock for Platform {}
#[cfg(
    all(
        any(unix, target_os = "wasi"),
        not(all(target_env = "newlib", target_arch = "powerpc"))
    )
)]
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
        pub const RATE: Rate = const { constant_rate(1_000_000_000, 1) };
        pub const BITS: u32 = 64;
        #[inline(always)]
        pub fn start() -> Option<Rate> {
            rate()
        }
        #[inline(always)]
        pub fn rate() -> Option<Rate> {
            Some(RATE)
        }
        #[inline(always)]
        pub fn ticks() -> Option<u64> {
            let reading = read_tick()?;
            Some(scale_float(reading, 1000000f64)? as u64)
        }
        #[inline]
        pub fn now() -> Result<Epoch, ClockError> {
            let reading = read_real().ok_or(ClockError::Failed)?;
            let seconds = (reading.0 as i128, reading.1 as u32);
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
        /// SAFETY: each pointer is to a local, which the call fills when it returns 0.
        #[inline(always)]
        fn read_real() -> Option<(i64, i64)> {
            let mut now = mem::MaybeUninit::uninit();
            if unsafe { libc::clock_gettime(libc::CLOCK_REALTIME, now.as_mut_ptr()) }
                == 0
            {
                let now = unsafe { now.assume_init() };
                return Some((now.tv_sec as i64, now.tv_nsec as i64));
            }
            #[cfg(
                all(target_os = "linux", target_env = "gnu", target_pointer_width = "32")
            )]
            unsafe {
                let wide: Option<unsafe extern "C" fn(c_int, *mut [i64; 2]) -> c_int> = mem::transmute(
                    libc::dlsym(
                        libc::RTLD_DEFAULT,
                        b"__clock_gettime64\0".as_ptr().cast(),
                    ),
                );
                let mut now = [0; 2];
                if wide?(libc::CLOCK_REALTIME, &raw mut now) == 0 {
                    return Some((now[0], now[1] as u32 as i64));
                }
            }
            None
        }
        /// SAFETY: both pointers are to locals, and the call fills `fields` unless it returns null.
        #[inline(always)]
        fn read_zone(seconds: i64) -> Option<i64> {
            #[cfg(unix)]
            unsafe {
                unsafe extern "C" {
                    fn tzset();
                }
                tzset();
            }
            let mut fields = mem::MaybeUninit::<libc::tm>::zeroed();
            let filled = match time_t::try_from(seconds) {
                Ok(instant) => {
                    unsafe { libc::localtime_r(&raw const instant, fields.as_mut_ptr()) }
                }
                #[cfg(
                    all(
                        target_os = "linux",
                        target_env = "gnu",
                        target_pointer_width = "32"
                    )
                )]
                Err(_) => {
                    unsafe {
                        let wide: Option<
                            unsafe extern "C" fn(
                                *const i64,
                                *mut libc::tm,
                            ) -> *mut libc::tm,
                        > = mem::transmute(
                            libc::dlsym(
                                libc::RTLD_DEFAULT,
                                b"__localtime64_r\0".as_ptr().cast(),
                            ),
                        );
                        wide?(&raw const seconds, fields.as_mut_ptr())
                    }
                }
                _ => return None,
            };
            let local = unsafe { filled.as_ref() }?;
            Some(
                zone_of(
                    seconds,
                    [local.tm_wday, local.tm_hour, local.tm_min, local.tm_sec],
                ),
            )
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
        fn tick_rate(&self) -> ::core::option::Option<::dusk_time::Rate> {
            dusk_hooks::rate()
        }
        #[inline(always)]
        fn bits(&self) -> ::core::primitive::u32 {
            dusk_hooks::BITS
        }
        #[inline(always)]
        fn ticks(&self) -> ::core::option::Option<::core::primitive::u64> {
            dusk_hooks::ticks()
        }
        #[inline(always)]
        fn constant_rate(&self) -> ::core::option::Option<&'static ::dusk_time::Rate> {
            ::core::option::Option::Some(&dusk_hooks::RATE)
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
