use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use dusk_time::{
    Clock, ClockError, Epoch, ManualClock, Rate, RealClock, SharedClock, Span, TickSource, hz,
};

const RATE: Rate = hz!(32_768);

/// No method of it does what the trait's default does. Its counter is the time that it has slept.
#[derive(Default)]
struct Unusual(AtomicU64);

impl Clock for Unusual {
    fn tick_rate(&self) -> Option<Rate> {
        Some(hz!(11))
    }

    fn refresh_rate(&self) -> Option<Rate> {
        Some(hz!(13))
    }

    fn start(&self) -> Option<Rate> {
        Some(RATE)
    }

    fn bits(&self) -> u32 {
        24
    }

    fn ticks(&self) -> Option<u64> {
        Some(self.0.load(Relaxed))
    }

    fn has_stopped(&self) -> bool {
        true
    }

    fn constant_rate(&self) -> Option<&'static Rate> {
        Some(&RATE)
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        Epoch::from_unix(7, 0)
    }

    fn sleep(&self, span: Span) {
        self.0.fetch_add(span.as_nanos(), Relaxed);
    }
}

impl TickSource for Unusual {}

#[test]
fn pointers_forward_every_method() {
    fn check(clock: impl TickSource) {
        clock.sleep(Span::from_nanos(5));
        assert_eq!(
            (clock.start(), clock.constant_rate()),
            (Some(RATE), Some(&RATE))
        );
        assert_eq!(
            (clock.bits(), clock.ticks(), clock.has_stopped()),
            (24, Some(5), true)
        );
        assert_eq!(
            (clock.tick_rate(), clock.refresh_rate()),
            (Some(hz!(11)), Some(hz!(13)))
        );
        assert_eq!(clock.now(), Epoch::from_unix(7, 0));
    }
    check(Box::new(Unusual::default()));
    check(Rc::new(Unusual::default()));
    check(Arc::new(Unusual::default()));
    check(Box::new(Unusual::default()) as Box<dyn TickSource>);
    check(Arc::new(Unusual::default()) as Arc<dyn TickSource + Send + Sync>);
}

#[test]
fn threads_lose_no_time_on_a_shared_clock() {
    let clock = Arc::new(SharedClock::new(ManualClock::new(RATE).with_bits(24)));
    clock.set_ticks(0xFF_FFF0);
    clock.set_date(Epoch::from_unix(100, 0).unwrap());
    let mut real = RealClock::new(Arc::clone(&clock));
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| (0..1000).for_each(|_| clock.advance(Span::from_millis(1))));
            scope.spawn(|| (0..1000).for_each(|_| clock.sleep(Span::from_millis(1))));
        }
    });
    assert_eq!(real.tick() / RATE.period(), 4 * 32_768);
    assert_eq!(clock.now(), Epoch::from_unix(104, 0));

    clock.set_failing(true);
    assert_eq!(
        (clock.ticks(), clock.now()),
        (None, Err(ClockError::Failed))
    );
}
