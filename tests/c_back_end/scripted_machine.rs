//! What specs/machine.toml needs beside the scripted SDK, as programs/scripted_machine.c has it.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{mem, ptr};

use super::scripted_sdk::{MIRROR, ScriptOut, ScriptU32, TICK, get};

const REGISTERS: usize = 0x2000_0000;
const INDEX_PORT: u16 = 0x70;

pub const HZ: u32 = 1000;

#[unsafe(export_name = "slots")]
static VARIABLE: AtomicU32 = AtomicU32::new(0);

/// Makes the registers, the ports and the variable follow this thread's slots. There is one of each.
pub fn take() -> MutexGuard<'static, ()> {
    static MACHINE: Mutex<()> = Mutex::new(());
    static BUILT: Once = Once::new();
    BUILT.call_once(build);
    let turn = MACHINE.lock().unwrap_or_else(PoisonError::into_inner);
    MIRROR.set(|slot, value| {
        // SAFETY: the page is mapped, and this thread has it.
        unsafe { (REGISTERS as *mut u64).add(slot).write_volatile(value) };
        VARIABLE.store(get(TICK as c_int) as u32, Relaxed);
    });
    turn
}

fn build() {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED_NOREPLACE;
    // SAFETY: the mapping replaces nothing, and the handler has the signature that its flag says.
    unsafe {
        let page = libc::mmap(REGISTERS as _, 4096, access, flags, -1, 0);
        assert_eq!(page as usize, REGISTERS);
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = serve_port as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO;
        assert_eq!(libc::sigaction(libc::SIGSEGV, &action, ptr::null_mut()), 0);
    }
}

/// A process has no ports, so `in` and `out` fault before they reach any. This acts them out.
unsafe extern "C" fn serve_port(_: c_int, _: *mut c_void, context: &mut libc::ucontext_t) {
    const IN_AL_DX: u8 = 0xEC;
    const OUT_DX_AL: u8 = 0xEE;
    static INDEX: AtomicU8 = AtomicU8::new(0);

    let registers = &mut context.uc_mcontext.gregs;
    let [ip, ax, dx] = [libc::REG_RIP, libc::REG_RAX, libc::REG_RDX].map(|it| it as usize);
    let index = INDEX.load(Relaxed);
    // SAFETY: the first address is of the faulting instruction, and the second is in the page.
    let (opcode, selected) = unsafe {
        (
            *(registers[ip] as *const u8),
            *(REGISTERS as *const u8).add(index.into()),
        )
    };
    let low_byte = |byte: u8| registers[ax] & !0xFF | i64::from(byte);
    match (opcode, registers[dx] as u16) {
        (IN_AL_DX, INDEX_PORT) => registers[ax] = low_byte(index),
        (IN_AL_DX, 0x71) => registers[ax] = low_byte(selected),
        (OUT_DX_AL, INDEX_PORT) => INDEX.store(registers[ax] as u8, Relaxed),
        _ => std::process::abort(),
    }
    registers[ip] += 1;
}

pub fn table() -> *const c_void {
    let inner = [ptr::null(), ScriptU32 as *const (), ScriptOut as *const ()];
    let outer = [ptr::null(), Box::leak(Box::new(inner)).as_ptr()];
    Box::leak(Box::new(outer)).as_ptr().cast()
}

pub fn read(slot: c_int) -> Option<u64> {
    (get(slot + 1) == 0).then(|| get(slot))
}

#[repr(C)]
struct Request {
    ignored: u8,
    slot: c_int,
}

#[unsafe(no_mangle)]
extern "C" fn ScriptBytes(slot: c_int, out: &mut [u8; 8]) {
    *out = get(slot).to_ne_bytes();
}

#[unsafe(no_mangle)]
extern "C" fn ScriptPointer(slot: c_int) -> *const u64 {
    read(slot).map_or(ptr::null(), |_| {
        (REGISTERS as *const u64).wrapping_add(slot as usize)
    })
}

#[unsafe(no_mangle)]
extern "C" fn ScriptF32(request: &Request) -> f32 {
    get(request.slot) as i32 as f32 / 8.0
}
