//! The functions of specs/scripted.toml, for the Rust hooks, as programs/scripted_sdk.c has them.

use std::cell::Cell;
use std::ffi::{c_int, c_long};

/// As in programs/script.h. A value's status is in the slot after it, and 0 is success.
pub const TICK: usize = 0;
pub const REAL: usize = 2;
pub const ZONE: usize = 4;
pub const EXTRA: usize = 6;

thread_local! {
    static SLOTS: [Cell<u64>; 8] = const { [const { Cell::new(0) }; 8] };
    /// What else is to have each value that this thread sets.
    pub static MIRROR: Cell<fn(usize, u64)> = const { Cell::new(|_, _| {}) };
}

pub fn set(slot: usize, value: u64) {
    SLOTS.with(|slots| slots[slot].set(value));
    MIRROR.get()(slot, value);
}

pub fn clear() {
    (0..8).for_each(|slot| set(slot, 0));
}

pub fn get(slot: c_int) -> u64 {
    SLOTS.with(|slots| slots[slot as usize].get())
}

fn status(slot: c_int) -> c_int {
    get(slot + 1) as c_int
}

#[repr(C)]
struct Parts {
    ignored: [u8; 3],
    high: i32,
    low: u16,
}

#[unsafe(no_mangle)]
extern "C" fn ScriptI16(slot: c_int) -> i16 {
    get(slot) as i16
}

#[unsafe(no_mangle)]
pub extern "C" fn ScriptU32(slot: c_int) -> u32 {
    get(slot) as u32
}

#[unsafe(no_mangle)]
extern "C" fn ScriptU64(slot: c_int) -> u64 {
    get(slot)
}

#[unsafe(no_mangle)]
extern "C" fn ScriptI64(slot: c_int) -> i64 {
    get(slot) as i64
}

#[unsafe(no_mangle)]
extern "C" fn ScriptLong(slot: c_int) -> c_long {
    get(slot) as c_long
}

#[unsafe(no_mangle)]
extern "C" fn ScriptSucceeds(slot: c_int) -> bool {
    status(slot) == 0
}

#[unsafe(no_mangle)]
extern "C" fn ScriptF64(slot: c_int) -> f64 {
    f64::from_bits(get(slot))
}

#[unsafe(no_mangle)]
pub extern "C" fn ScriptOut(slot: c_int, out: &mut u64) -> c_int {
    *out = get(slot);
    status(slot)
}

#[unsafe(no_mangle)]
extern "C" fn ScriptHalves(slot: c_int, high: &mut i32, low: &mut u32) -> c_int {
    (*high, *low) = ((get(slot) >> 32) as i32, get(slot) as u32);
    status(slot)
}

#[unsafe(no_mangle)]
extern "C" fn ScriptParts(slot: c_int, out: &mut Parts) {
    *out = Parts {
        ignored: [0xFF; 3],
        high: (get(slot) >> 16) as i32,
        low: get(slot) as u16,
    };
}

#[unsafe(no_mangle)]
extern "C" fn ScriptToLocal(utc: &u64, local: &mut u64) -> c_int {
    *local = utc.wrapping_add(get(ZONE as c_int));
    status(ZONE as c_int)
}

#[unsafe(no_mangle)]
extern "C" fn ScriptZoneAt(reading: f64) -> f64 {
    ScriptF64(ZONE as c_int) + (reading as i64 % 7) as f64
}
