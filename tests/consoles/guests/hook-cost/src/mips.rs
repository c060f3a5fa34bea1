generated!(psp, psp_generated);
generated!(psp_native, psp_native_generated);

unsafe extern "C" {
    fn SDL_GetTicks64() -> u64;
    fn sceKernelGetSystemTimeWide() -> i64;
}

#[unsafe(no_mangle)]
extern "C" fn psp_by_hand() -> u64 {
    // SAFETY: the call only reads a clock.
    unsafe { SDL_GetTicks64() }
}

#[unsafe(no_mangle)]
extern "C" fn psp_native_by_hand() -> u64 {
    // SAFETY: the call only reads a clock.
    unsafe { sceKernelGetSystemTimeWide() as u64 }
}
