use core::arch::asm;

generated!(wii_native, wii_native_generated);

#[unsafe(no_mangle)]
extern "C" fn wii_native_by_hand() -> u64 {
    let (high, low): (u32, u32);
    // SAFETY: reads the time base, and changes only the registers that are listed.
    unsafe {
        asm!(
            "2:",
            "mftbu {high}",
            "mftb {low}",
            "mftbu {again}",
            "cmpw {high}, {again}",
            "bne 2b",
            high = out(reg) high,
            low = out(reg) low,
            again = out(reg) _,
            out("cr0") _,
            options(nomem, nostack),
        );
    }
    u64::from(high) << 32 | u64::from(low)
}
