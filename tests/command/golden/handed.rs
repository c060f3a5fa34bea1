/// The time hooks of `handed`.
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
    pub const NAME: &'static ::core::primitive::str = "handed";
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
            rate()
        }
        #[inline(always)]
        pub fn rate() -> Option<Rate> {
            read_tick_rate().and_then(|hertz| measured_rate(hertz as i128, 1))
        }
        #[inline(always)]
        pub fn ticks() -> Option<u64> {
            let reading = read_tick()?;
            Some(reading)
        }
        #[inline]
        pub fn now() -> Result<Epoch, ClockError> {
            let reading = read_real().ok_or(ClockError::Failed)?;
            let seconds = split_seconds(
                reading as i128,
                read_real_rate()
                    .and_then(|hertz| measured_rate(hertz as i128, 4))
                    .ok_or(ClockError::Failed)?,
            );
            let shown = date(seconds, 946_684_800, false)?;
            Ok(shown)
        }
        #[inline]
        pub fn sleep(span: Span) {
            sleep_units(
                    span,
                    Some(const { constant_rate(1_000_000_000, 1) }),
                    18_446_744_073_709_551_614,
                )
                .and_then(call_sleep);
        }
        /// SAFETY: the entry vouches for this call, if the function is unsafe.
        #[inline(always)]
        fn read_tick() -> Option<u64> {
            let returned: u64 = unsafe { crate::hal::now()? };
            Some(returned)
        }
        /// Takes a constant.
        #[inline(always)]
        fn read_tick_rate() -> Option<u64> {
            let returned: u64 = ::hal::TICK_HZ;
            Some(returned)
        }
        /// SAFETY: the caller of `set_table` vouches for the table, and the entry states its slots and the function's signature.
        #[inline(always)]
        fn read_real() -> Option<u64> {
            let table = ptr::NonNull::new(unsafe { TABLE }.cast_mut())?;
            let function = unsafe {
                table
                    .cast::<Option<unsafe extern "C" fn(*mut c_uint) -> c_uint>>()
                    .add(6)
                    .read()
            }?;
            let mut argument_0 = 0 as c_uint;
            let returned = unsafe { function(&raw mut argument_0) };
            Some((argument_0 as u64).wrapping_add((returned as u64).wrapping_mul(1_000)))
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn read_real_rate() -> Option<u32> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Info() -> *const c_void;
                }
            }
            let returned = unsafe { sdk::Info() };
            if returned.is_null() {
                return None;
            }
            #[repr(C)]
            struct Pointee {
                field_0: [u32; 1],
            }
            let pointee = returned.cast::<Pointee>();
            Some(unsafe { (&raw const (*pointee).field_0[0]).read_volatile() })
        }
        /// SAFETY: the entry states the function's signature, and each pointer is null or to a local that outlives the call.
        #[inline(always)]
        fn call_sleep(duration: u64) -> Option<()> {
            mod sdk {
                use super::*;
                unsafe extern "C" {
                    pub fn Poll(_: *mut c_void);
                }
            }
            #[repr(C)]
            struct Argument0(u32, u64);
            let mut argument_0 = Argument0(1, duration);
            let returned = unsafe { sdk::Poll((&raw mut argument_0).cast()) };
            Some(())
        }
        pub static mut TABLE: *const c_void = ptr::null();
    }
    impl Platform {
        /// Hands over the table of function pointers. Until then, the hooks that use it fail.
        ///
        /// # Safety
        /// It must be null, or be laid out as the entry says for as long as a hook may run.
        /// No hook may run during this call.
        pub unsafe fn set_table(dusk_table: *const ::core::ffi::c_void) {
            unsafe { dusk_hooks::TABLE = dusk_table };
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
