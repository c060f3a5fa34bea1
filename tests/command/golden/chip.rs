/// The time hooks of `chip`.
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
    pub const NAME: &'static ::core::primitive::str = "chip";
}
impl ::dusk_time::TickSource for Platform {}
#[cfg(not(target_arch = "x86_64"))]
::core::compile_error! {
    "`chip` has assembly for x86_64, and this build is for another architecture\nhelp: build for that machine; in tests on the host, use `dusk_time::ManualClock`, and put this invocation under a `#[cfg]`"
}
#[cfg(not(target_arch = "x86_64"))]
impl ::dusk_time::Clock for Platform {}
#[cfg(target_arch = "x86_64")]
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
::core::compile_error! {
    "`chip` uses I/O ports, and this build is not for x86\nhelp: build for that machine; in tests on the host, use `dusk_time::ManualClock`, and put this invocation under a `#[cfg]`"
}
#[cfg(target_arch = "x86_64")]
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
impl ::dusk_time::Clock for Platform {}
#[cfg(target_arch = "x86_64")]
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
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
        pub const BITS: u32 = 32;
        #[inline(always)]
        pub fn start() -> Option<Rate> {
            start_0()?;
            start_1_once()?;
            rate()
        }
        #[inline(always)]
        pub fn rate() -> Option<Rate> {
            read_tick_rate()
                .and_then(|index| {
                    [
                        const { constant_rate(60_000, 1_001) },
                        const { constant_rate(50, 1) },
                    ]
                        .get(index as usize)
                        .copied()
                })
        }
        #[inline(always)]
        pub fn ticks() -> Option<u64> {
            let reading = read_tick()?;
            Some((reading as u64))
        }
        #[inline]
        fn zone(reading: i64) -> Option<i64> {
            Some(
                zone_term(read_zone_0(reading)? as i64, 1, 1)?
                    + zone_term(read_zone_1(reading)? as i64, -60, 1)?,
            )
        }
        #[inline]
        pub fn now() -> Result<Epoch, ClockError> {
            let reading = read_real().ok_or(ClockError::Failed)?;
            let seconds = split_seconds(
                reading as i128,
                Some(const { constant_rate(1, 1) }).ok_or(ClockError::Failed)?,
            );
            let shown = date(seconds, -32_400, false)?;
            in_zone(shown, zone(reading as i64))
        }
        #[inline]
        pub fn sleep(span: Span) {
            for _ in 0..sleep_units(
                    span,
                    Some(const { constant_rate(1_000, 1) }),
                    u64::MAX,
                )
                .unwrap_or(0)
            {
                call_sleep();
            }
        }
        #[inline]
        pub fn refresh_rate() -> Option<Rate> {
            read_display_rate()
                .and_then(|index| {
                    [
                        const { constant_rate(60_000, 1_001) },
                        const { constant_rate(50, 1) },
                    ]
                        .get(index as usize)
                        .copied()
                })
        }
        /// SAFETY: the entry states that this aligned address, or port, is a writable register.
        #[inline(always)]
        fn start_0() -> Option<()> {
            unsafe {
                ptr::with_exposed_provenance_mut::<u32>(0xE000EDFC)
                    .write_volatile(
                        0x100
                            | !0x3
                                & unsafe {
                                    ptr::with_exposed_provenance::<u32>(0xE000EDFC)
                                        .read_volatile()
                                },
                    )
            };
            Some(())
        }
        /// SAFETY: the entry states that this aligned address, or port, is a writable register.
        #[inline(always)]
        fn start_1() -> Option<()> {
            let value: u8 = 52;
            unsafe {
                ::core::arch::asm!(
                    "out dx, al", in ("dx") 0x43 as u16, in ("al") value,
                    options(nostack)
                )
            };
            Some(())
        }
        /// SAFETY: a target with no atomics has no threads, and clocks aren't made in its interrupts.
        #[inline(always)]
        fn start_1_once() -> Option<()> {
            #[cfg(target_has_atomic = "8")]
            {
                static ONCE: Once = Once::new();
                ONCE.run(start_1)?;
            }
            #[cfg(not(target_has_atomic = "8"))]
            unsafe {
                static mut DONE: bool = false;
                if !DONE {
                    start_1()?;
                    DONE = true;
                }
            }
            Some(())
        }
        /// SAFETY: the entry states the variable's type, and no reference to it is made.
        #[inline(always)]
        fn read_tick() -> Option<u32> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub static mut vblanks: u32;
                }
            }
            let variable = &raw const sdk::vblanks;
            for _ in 0..8 {
                let part_0 = unsafe { variable.read_volatile() };
                if is_read_whole::<u32>()
                    || part_0 == unsafe { variable.read_volatile() }
                {
                    return Some(part_0);
                }
            }
            None
        }
        /// SAFETY: the entry states that these aligned addresses, or ports, are registers.
        #[inline(always)]
        fn read_tick_rate() -> Option<i64> {
            for _ in 0..8 {
                let part_0 = unsafe {
                    ptr::with_exposed_provenance::<u16>(0xC00004).read_volatile()
                };
                if part_0
                    == unsafe {
                        ptr::with_exposed_provenance::<u16>(0xC00004).read_volatile()
                    }
                {
                    return match (0x1 & (part_0 as u64)) {
                        0 => Some(0),
                        1 => Some(1),
                        _ => None,
                    };
                }
            }
            None
        }
        /// SAFETY: the entry states that these aligned addresses, or ports, are registers.
        #[inline(always)]
        fn read_real() -> Option<i64> {
            for _ in 0..10_000 {
                let part_0 = {
                    let value: u8 = 10;
                    unsafe {
                        ::core::arch::asm!(
                            "out dx, al", in ("dx") 0x70 as u16, in ("al") value,
                            options(nostack)
                        )
                    };
                    unsafe {
                        let value: u8;
                        ::core::arch::asm!(
                            "in al, dx", in ("dx") 0x71 as u16, out("al") value,
                            options(nostack)
                        );
                        value
                    }
                };
                let part_1 = unsafe {
                    ptr::with_exposed_provenance::<u32>(0x1000).read_volatile()
                };
                let part_2 = unsafe {
                    ptr::with_exposed_provenance::<u32>(0x1004).read_volatile()
                };
                if (0x80 & (part_0 as u64)) == 0
                    && part_0
                        == {
                            let value: u8 = 10;
                            unsafe {
                                ::core::arch::asm!(
                                    "out dx, al", in ("dx") 0x70 as u16, in ("al") value,
                                    options(nostack)
                                )
                            };
                            unsafe {
                                let value: u8;
                                ::core::arch::asm!(
                                    "in al, dx", in ("dx") 0x71 as u16, out("al") value,
                                    options(nostack)
                                );
                                value
                            }
                        }
                    && part_1
                        == unsafe {
                            ptr::with_exposed_provenance::<u32>(0x1000).read_volatile()
                        }
                    && part_2
                        == unsafe {
                            ptr::with_exposed_provenance::<u32>(0x1004).read_volatile()
                        }
                {
                    return if ((part_2 as u64) >> 31) == 0 {
                        None
                    } else {
                        date_seconds([
                            date_number((0xFF & ((part_2 as u64) >> 12)), false, 2_000)?,
                            date_number((0xF & ((part_2 as u64) >> 8)), false, 0)?,
                            date_number((0x1F & (part_2 as u64)), false, 0)?,
                            date_number((0x3F & ((part_1 as u64) >> 16)), true, 0)?,
                            date_number((0x7F & ((part_1 as u64) >> 8)), true, 0)?,
                            date_number((0x7F & (part_1 as u64)), true, 0)?,
                        ])
                    };
                }
            }
            None
        }
        /// Gives a constant.
        #[inline(always)]
        fn read_zone_0(reading: i64) -> Option<i64> {
            Some(3_600)
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_zone_1(reading: i64) -> Option<i32> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Zone(_: *mut i32) -> u32;
                }
            }
            let mut argument_0 = 0 as i32;
            let returned = unsafe { sdk::Zone(&raw mut argument_0) };
            if returned != 0 && returned != 1 && returned != 2 {
                return None;
            }
            if returned != 2 {
                return Some(0);
            }
            Some(argument_0)
        }
        /// SAFETY: the entry states each register that the assembly changes.
        #[inline(always)]
        fn call_sleep() -> Option<()> {
            unsafe {
                ::core::arch::asm!("hlt", options(nostack, att_syntax));
            }
            Some(())
        }
        /// SAFETY: the entry states that these aligned addresses, or ports, are registers.
        #[inline(always)]
        fn read_display_rate() -> Option<i64> {
            match (0x1
                & (unsafe {
                    ptr::with_exposed_provenance::<u16>(0xC00004).read_volatile()
                } as u64))
            {
                0 => Some(0),
                1 => Some(1),
                _ => None,
            }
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
        fn refresh_rate(&self) -> ::core::option::Option<::dusk_time::Rate> {
            dusk_hooks::refresh_rate()
        }
        #[inline]
        fn sleep(&self, dusk_span: ::dusk_time::Span) {
            dusk_hooks::sleep(dusk_span);
        }
    }
};
