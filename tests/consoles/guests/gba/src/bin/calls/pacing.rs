use core::hint::black_box;

use dusk_time::{AfterMiss, FrameStats, Limiter, Pacer, Smoother, Span, SpikeGuard, hz};

use crate::Scene;
use crate::clocks::Counter;

pub fn measure(s: &Scene) {
    let mut guard = SpikeGuard::clamp(Span::from_millis(250));
    let (mut smoother, mut stats) = (Smoother::<8>::new(), FrameStats::<60>::new());
    for number in 0..100 {
        stats.record(s.frame * (1 + number % 3));
    }
    let mut pacer = Pacer::new();
    for number in 0..99 {
        pacer.apply(s.frame + s.frame / 20 - s.frame / 20 * (number % 3));
    }
    assert!(pacer.refresh_rate().is_some());
    let (stall, late) = (s.frame * 60, s.frame + s.frame / 10);
    // Its first reading is past the deadline, or its second is.
    let mut limiter = Limiter::new(Counter::new(s), hz!(40));
    let mut missing = Limiter::new(Counter::new(s), hz!(144));
    measure! { s;
        "SpikeGuard::clamp": SpikeGuard::clamp(s.length);
        "SpikeGuard::breakpoint": SpikeGuard::breakpoint();
        "SpikeGuard::apply": guard.apply(s.frame);
        "SpikeGuard::apply(stall)": guard.apply(stall);
        "SpikeGuard::dropped": guard.dropped();
        "Pacer::new": Pacer::new();
        "Pacer::apply": pacer.apply(late);
        "Pacer::apply(stall)": pacer.apply(stall);
        "Pacer::refresh_rate": pacer.refresh_rate();
        "Pacer::reset": pacer.reset();
        "Pacer::apply(first)": pacer.apply(s.frame);
        "Smoother::new": Smoother::<8>::new();
        "Smoother::over": Smoother::<8>::over(black_box(4));
        "Smoother::apply": smoother.apply(s.frame);
        "Smoother::debt": smoother.debt();
        "FrameStats::new": FrameStats::<60>::new();
        "FrameStats::record": stats.record(s.frame);
        "FrameStats::frame_rate": stats.frame_rate();
        "FrameStats::mean": stats.mean();
        "FrameStats::worst": stats.worst();
        "FrameStats::percentile_99": stats.percentile_99();
        "Limiter::new": Limiter::new(Counter::new(s), s.step);
        "Limiter::with_spin": limiter.clone().with_spin(s.length);
        "Limiter::with_after_miss": limiter.clone().with_after_miss(black_box(AfterMiss::Burst));
        "Limiter::wait": limiter.wait();
        "Limiter::wait(missed)": missing.wait();
        "Limiter::until_deadline": limiter.until_deadline();
        "Limiter::poll": limiter.poll();
        "Limiter::resync": limiter.resync();
        "Limiter::set_rate": limiter.set_rate(s.step);
    }
}
