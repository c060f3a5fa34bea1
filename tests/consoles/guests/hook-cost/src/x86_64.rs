use core::mem::MaybeUninit;

generated!(linux, linux_generated);
generated!(linux_native, linux_native_generated);

unsafe extern "C" {
    fn SDL_GetTicks64() -> u64;
}

#[unsafe(no_mangle)]
extern "C" fn linux_by_hand() -> u64 {
    // SAFETY: the call only reads a clock.
    unsafe { SDL_GetTicks64() }
}

#[unsafe(no_mangle)]
extern "C" fn linux_native_by_hand() -> u64 {
    let mut now = MaybeUninit::uninit();
    // SAFETY: the pointer is to a `timespec`.
    if unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, now.as_mut_ptr()) } != 0 {
        return 0;
    }
    // SAFETY: the call succeeded, so it wrote both fields.
    let now = unsafe { now.assume_init() };
    now.tv_sec as u64 * 1_000_000_000 + now.tv_nsec as u64
}
