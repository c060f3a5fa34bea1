use core::hint::black_box;
use core::time::Duration;

use dusk_time::{Rate, SignedSpan, Span, Ticks};

use crate::Scene;

pub fn measure(s: &Scene) {
    let (age, frame, step) = (s.age, s.frame, s.step.period());
    let (number, seconds) = black_box((age.as_secs(), age.as_secs_f64()));
    let (lead, duration) = black_box((age.signed_sub(s.length), Duration::from(age)));
    let (hertz, period) = black_box((s.floats.1 as f32, step.span()));
    let (sum, three) = black_box((frame + step, 3));
    measure! { s;
        "Span::from_nanos": Span::from_nanos(number);
        "Span::from_micros": Span::from_micros(number);
        "Span::from_millis": Span::from_millis(number);
        "Span::from_secs": Span::from_secs(number);
        "Span::try_from_secs_f64": Span::try_from_secs_f64(seconds);
        "Span::as_nanos": age.as_nanos();
        "Span::as_micros": age.as_micros();
        "Span::as_millis": age.as_millis();
        "Span::as_secs": age.as_secs();
        "Span::as_secs_f32": age.as_secs_f32();
        "Span::as_secs_f64": age.as_secs_f64();
        "Span::signed_sub": age.signed_sub(s.length);
        "Span::from(Duration)": Span::from(duration);
        "Duration::from(Span)": Duration::from(age);
        "Span+Span": age + s.length;
        "Span-Span": age - s.length;
        "Span*u64": age * three;
        "Span/u64": age / three;
        "Span/Span": age / period;
        "Span%Span": age % period;
        "SignedSpan::from_nanos": SignedSpan::from_nanos(number as i64);
        "SignedSpan::as_nanos": lead.as_nanos();
        "SignedSpan::as_secs_f32": lead.as_secs_f32();
        "SignedSpan::as_secs_f64": lead.as_secs_f64();
        "SignedSpan::abs": lead.abs();
        "Rate::new": Rate::new(s.step.numerator(), s.step.denominator());
        "Rate::from_period": Rate::from_period(period);
        "Rate::from_decimal": Rate::from_decimal(black_box("59.94"));
        "Rate::from_str": black_box("60000/1001").parse::<Rate>();
        "Rate::try_from(f32)": Rate::try_from(hertz);
        "Rate::try_from(f64)": Rate::try_from(s.floats.1);
        "Rate::numerator": s.step.numerator();
        "Rate::denominator": s.step.denominator();
        "Rate::period": s.step.period();
        "Rate::as_hz_f64": s.step.as_hz_f64();
        "Ticks::new": Ticks::new(black_box(280_896), s.counter);
        "Ticks::from_span": Ticks::from_span(age);
        "Ticks::span": frame.span();
        "Ticks::as_secs_f32": frame.as_secs_f32();
        "Ticks::as_secs_f64": frame.as_secs_f64();
        "Ticks::cmp": frame.cmp(&step);
        "Ticks+Ticks": frame + frame;
        "Ticks+Ticks(step)": frame + step;
        "Ticks+Ticks(span)": frame + Ticks::from_span(age);
        "Ticks-Ticks": sum - frame;
        "Ticks*u64": step * three;
        "Ticks/u64": step / three;
        "Ticks/Ticks": sum / step;
        "Ticks%Ticks": sum % step;
    }
}
