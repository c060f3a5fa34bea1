/// The time hooks of `bare`.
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
    pub const NAME: &'static ::core::primitive::str = "bare";
}
impl ::dusk_time::TickSource for Platform {}
#[cfg(not(target_arch = "x86_64"))]
::core::compile_error! {
    "`bare` has assembly for x86_64, and this build is for another architecture\nhelp: build for that machine; in tests on the host, use `dusk_time::ManualClock`, and put this invocation under a `#[cfg]`"
}
#[cfg(not(target_arch = "x86_64"))]
impl ::dusk_time::Clock for Platform {}
#[cfg(target_arch = "x86_64")]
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
        pub const RATE: Rate = const { constant_rate(16_756_991, 32) };
        pub const BITS: u32 = 28;
        #[inline(always)]
        pub fn start() -> Option<Rate> {
            start_0()?;
            rate()
        }
        #[inline(always)]
        pub fn rate() -> Option<Rate> {
            Some(RATE)
        }
        #[inline(always)]
        pub fn ticks() -> Option<u64> {
            let reading = read_tick()?;
            Some(!((reading as u64)))
        }
        #[inline]
        pub fn now() -> Result<Epoch, ClockError> {
            let reading = read_real().ok_or(ClockError::Failed)?;
            let seconds = split_seconds(
                reading as i128,
                Some(const { constant_rate(40_500_000, 1) }).ok_or(ClockError::Failed)?,
            );
            let shown = date(seconds, 0, true)?;
            Ok(shown)
        }
        /// SAFETY: the entry states that this aligned address, or port, is a writable register.
        #[inline(always)]
        fn start_0() -> Option<()> {
            unsafe {
                ptr::with_exposed_provenance_mut::<u16>(0x400010A).write_volatile(128)
            };
            Some(())
        }
        /// SAFETY: the entry states that these aligned addresses, or ports, are registers.
        #[inline(always)]
        fn read_tick() -> Option<u32> {
            for _ in 0..8 {
                let part_0 = (0xFFF
                    & unsafe {
                        ptr::with_exposed_provenance::<u16>(0x400010C).read_volatile()
                    });
                let part_1 = unsafe {
                    ptr::with_exposed_provenance::<u16>(0x4000108).read_volatile()
                };
                if part_0
                    == (0xFFF
                        & unsafe {
                            ptr::with_exposed_provenance::<u16>(0x400010C)
                                .read_volatile()
                        })
                {
                    return Some(((part_0 as u32) << 16) | (part_1 as u32));
                }
            }
            None
        }
        /// SAFETY: the entry states each register that the assembly changes.
        #[inline(always)]
        fn read_real() -> Option<u64> {
            let output_0: u32;
            let output_1: u32;
            let output_2: u32;
            unsafe {
                ::core::arch::asm!(
                    "rdtsc", "mov $0, {output_2:e}", out("edx") output_0, out("eax")
                    output_1, output_2 = out(reg) output_2, out("r8") _, options(nostack,
                    att_syntax)
                );
            }
            Some(
                (output_0 as u64)
                    .wrapping_mul(4_294_967_296)
                    .wrapping_add((output_1 as u64)),
            )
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
        fn has_stopped(&self) -> ::core::primitive::bool {
            ::dusk_time::__private::stands_still(self, dusk_hooks::rate())
        }
        #[inline]
        fn now(
            &self,
        ) -> ::core::result::Result<::dusk_time::Epoch, ::dusk_time::ClockError> {
            dusk_hooks::now()
        }
    }
};
