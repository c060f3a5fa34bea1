use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use dusk_time::{Epoch, Span, Time, dusk_platform};

dusk_platform!(mybox, dynamic, spec = "consoles.toml", name = MyBox);

static COUNTER: AtomicU32 = AtomicU32::new(0xAB00_1000);

#[unsafe(no_mangle)]
extern "C" fn MyBoxGetTicks() -> u32 {
    COUNTER.load(Relaxed)
}

#[unsafe(no_mangle)]
extern "C" fn MyBoxGetClock(which: i32, micros: &mut u64) -> i32 {
    *micros = 753_315_200_250_000;
    which - 7
}

#[unsafe(no_mangle)]
extern "C" fn MyBoxGetZone() -> i32 {
    300
}

fn main() {
    let mut time = Time::<MyBox>::dynamic();
    // Down through zero, with other bits changing above the 24 that count.
    COUNTER.store(0x12FF_D000, Relaxed);
    time.update();
    assert_eq!(time.dynamic_delta(), Span::from_millis(500));

    let now = Epoch::now::<MyBox>().unwrap();
    assert_eq!(now.format("%F %T %z").to_string(), "2023-11-14 22:13:20 -0500");
    assert_eq!(now.time(), 1_700_018_000.25);
}
