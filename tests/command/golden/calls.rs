/// The time hooks of `calls`.
///
/// Requires: a box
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
    pub const NAME: &'static ::core::primitive::str = "calls";
}
impl ::dusk_time::TickSource for Platform {}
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
            start_0()?;
            rate()
        }
        #[inline(always)]
        pub fn rate() -> Option<Rate> {
            read_tick_rate().and_then(|hertz| measured_rate(hertz as i128, 4))
        }
        #[inline(always)]
        pub fn ticks() -> Option<u64> {
            let reading = read_tick()?;
            Some((reading as u64))
        }
        #[inline]
        fn zone(reading: i64) -> Option<i64> {
            Some(
                zone_term(
                    (read_zone_0(reading)? as i64).wrapping_sub(reading),
                    1,
                    1_000_000,
                )? + zone_term(scale_float(read_zone_1(reading)?, -60f64)?, 1, 1)?,
            )
        }
        #[inline]
        pub fn now() -> Result<Epoch, ClockError> {
            let reading = read_real().ok_or(ClockError::Failed)?;
            let seconds = split_seconds(
                reading as i128,
                Some(const { constant_rate(1_000_000, 1) }).ok_or(ClockError::Failed)?,
            );
            let shown = date(seconds, 946_684_800, false)?;
            in_zone(shown, zone(reading as i64))
        }
        #[inline]
        pub fn sleep(span: Span) {
            sleep_units(span, Some(const { constant_rate(1_000, 1) }), 4_294_967_294)
                .and_then(call_sleep);
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn start_0() -> Option<()> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Start(_: u32, _: bool) -> bool;
                }
            }
            let returned = unsafe { sdk::Start(1, true) };
            if !returned {
                return None;
            }
            Some(())
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_tick() -> Option<i64> {
            mod sdk {
                use super::*;
                #[cfg_attr(
                    all(windows, not(target_arch = "x86")),
                    link(name = "box", kind = "raw-dylib")
                )]
                #[cfg_attr(
                    all(windows, target_arch = "x86"),
                    link(
                        name = "box",
                        kind = "raw-dylib",
                        import_name_type = "undecorated"
                    )
                )]
                unsafe extern "system" {
                    pub fn Counter(_: *mut i64, _: *mut c_void) -> c_int;
                }
            }
            let mut argument_0 = 0 as i64;
            let returned = unsafe { sdk::Counter(&raw mut argument_0, ptr::null_mut()) };
            if returned == 0 {
                return None;
            }
            Some(argument_0)
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_tick_rate() -> Option<c_ulong> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Frequency() -> c_ulong;
                }
            }
            let returned = unsafe { sdk::Frequency() };
            if returned == !0 {
                return None;
            }
            Some(returned)
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_real() -> Option<i64> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn TimeOfDay(_: *mut c_void) -> c_int;
                }
            }
            #[repr(C)]
            struct Argument0 {
                field_0: [i64; 1],
                field_1: [u8; 4],
                field_2: [i32; 1],
            }
            let mut argument_0 = Argument0 {
                field_0: [0; 1],
                field_1: [0; 4],
                field_2: [0; 1],
            };
            let returned = unsafe { sdk::TimeOfDay((&raw mut argument_0).cast()) };
            if returned < 0 {
                return None;
            }
            Some(
                argument_0
                    .field_0[0]
                    .wrapping_mul(1_000_000)
                    .wrapping_add((argument_0.field_2[0] as i64)),
            )
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_zone_0(reading: i64) -> Option<u64> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn ToLocal(_: *const u64, _: *mut u64);
                }
            }
            let argument_0 = (reading as u64);
            let mut argument_1 = 0 as u64;
            let returned = unsafe {
                sdk::ToLocal(&raw const argument_0, &raw mut argument_1)
            };
            Some(argument_1)
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_zone_1(reading: i64) -> Option<f64> {
            mod sdk {
                use super::*;
                #[cfg_attr(target_family = "wasm", link(wasm_import_module = "env"))]
                unsafe extern "C" {
                    pub fn Summer(_: f64) -> f64;
                }
            }
            let returned = unsafe { sdk::Summer((reading as f64)) };
            Some(returned)
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn call_sleep(duration: u64) -> Option<()> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Delay(_: u32);
                }
            }
            let returned = unsafe { sdk::Delay((duration as u32)) };
            Some(())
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
        #[inline]
        fn has_stopped(&self) -> ::core::primitive::bool {
            ::dusk_time::__private::stands_still(self, dusk_hooks::rate())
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
